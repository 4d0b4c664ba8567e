//! Runs the solutions: first side by side, and then one at a time on whatever timed out, since a
//! neighbour may have been the cause.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;

use super::set::Set;
use crate::judge::{
    self, BuildError, Finding, Judge, Languages, Program, Rules, Shrinking, Shrunk, Verdict,
};
use crate::{child, terminal};

/// More than a solution has unless it exits with a new status each time.
const MAX_FAULTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Passed,
    Failed(Verdict),
}

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Accepted,
    Failed,
    /// For a cause that is not the solution's, such as a missing compiler.
    NotRun,
    Unfinished,
}

/// One way in which a solution fails.
pub struct Fault {
    /// The input that it was found on, or shrunk from.
    pub test: usize,
    pub shrunk: Shrunk,
    is_shrunk: bool,
}

pub struct Grade<'a> {
    pub solution: &'a Path,
    pub judge: Option<Judge<'a>>,
    /// Why it has no marks.
    pub obstacle: Option<BuildError>,
    /// For each input, once it is sure.
    pub marks: Vec<Option<Mark>>,
    pub faults: Vec<Fault>,
}

impl Grade<'_> {
    pub fn passed(&self) -> usize {
        self.marks
            .iter()
            .filter(|&&mark| mark == Some(Mark::Passed))
            .count()
    }

    pub fn standing(&self) -> Standing {
        match self.obstacle {
            Some(BuildError::Unable(_)) => Standing::NotRun,
            Some(BuildError::Refused { .. }) => Standing::Failed,
            None if self.marks.contains(&None) => Standing::Unfinished,
            None if self.faults.is_empty() => Standing::Accepted,
            None => Standing::Failed,
        }
    }
}

struct Job<'a> {
    set: &'a Set,
    rules: &'a Rules,
    languages: &'a Languages,
    shrink_time: Option<Duration>,
    bar: ProgressBar,
}

/// Faults are shrunk only if there is a `shrink_time`. An interrupt leaves some grades unfinished.
pub fn grade<'a>(
    solutions: &'a [PathBuf],
    set: &'a Set,
    rules: &'a Rules,
    languages: &'a Languages,
    shrink_time: Option<Duration>,
) -> Vec<Grade<'a>> {
    let blank = |solution: &'a PathBuf| Grade {
        solution,
        judge: None,
        obstacle: None,
        marks: vec![None; set.tests.len()],
        faults: Vec::new(),
    };
    let mut grades: Vec<Grade> = solutions.iter().map(blank).collect();
    let job = Job {
        set,
        rules,
        languages,
        shrink_time,
        bar: terminal::progress(Some((solutions.len() * set.tests.len()) as u64))
            .with_message("grading"),
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    if let workers @ 2.. = cores.min(solutions.len()) {
        let waiting = Mutex::new(grades.iter_mut());
        let next = || waiting.lock().expect("no thread panics with it").next();
        let work = || std::iter::from_fn(next).for_each(|grade| job.advance(grade, false));
        thread::scope(|scope| (0..workers).for_each(|_| drop(scope.spawn(work))));
    }
    grades.iter_mut().for_each(|grade| job.advance(grade, true));
    grades
}

impl<'a> Job<'a> {
    fn advance(&self, grade: &mut Grade<'a>, is_alone: bool) {
        if grade.standing() != Standing::Unfinished || self.rules.stop.is_due() {
            return;
        }
        match self.run(grade, is_alone) {
            // Whatever was under way has failed because of the signal.
            Err(_) if self.rules.stop.is_due() => {}
            Err(obstacle) => {
                self.bar
                    .inc(grade.marks.iter().filter(|mark| mark.is_none()).count() as u64);
                grade.marks.fill(None);
                (grade.obstacle, grade.faults) = (Some(obstacle), Vec::new());
            }
            Ok(()) => {}
        }
    }

    fn run(&self, grade: &mut Grade<'a>, is_alone: bool) -> Result<(), BuildError> {
        let judge = match &mut grade.judge {
            Some(judge) => judge,
            none => none.insert(Judge::new(self.rules, self.program(grade.solution)?)),
        };
        let mut time = self.rules.limits.time;
        let tests = self.set.tests.iter().zip(&mut grade.marks).enumerate();
        for (index, (test, mark)) in tests.filter(|(_, (_, mark))| mark.is_none()) {
            let finding = judge.test_within(&test.input, &test.expected, time)?;
            let verdict = finding.as_ref().map(Finding::verdict);
            if verdict == Some(Verdict::TimeLimit) && !is_alone {
                // More will follow, and each must be run again, so spend little on them here.
                time = self.rules.limits.time / 10;
                continue;
            }
            judge.usage.mind(finding.as_ref());
            *mark = Some(verdict.map_or(Mark::Passed, Mark::Failed));
            self.bar.inc(1);
            finding
                .into_iter()
                .for_each(|finding| add(&mut grade.faults, index, finding));
        }
        while let Some(time) = self.shrink_time
            && let Some(fault) = grade.faults.iter_mut().find(|fault| !fault.is_shrunk)
        {
            fault.shrunk = judge.shrink(fault.shrunk.finding.clone(), time)?;
            fault.is_shrunk = true;
            let (test, others) = (fault.test, std::mem::take(&mut fault.shrunk.others));
            others
                .into_iter()
                .for_each(|other| add(&mut grade.faults, test, other));
        }
        Ok(())
    }

    fn program(&self, file: &Path) -> Result<Program, BuildError> {
        // With no folder in front, a name would be looked for on the PATH.
        let here = Path::new(".").join(file);
        match self.languages.of(file) {
            Some(language) => judge::build(file, language, &self.rules.stop),
            None if child::is_program(&here) => Ok(Program::new(vec![here.into()])),
            None => Err(anyhow::anyhow!("{}", super::solutions::NEITHER).into()),
        }
    }
}

/// Keeps, of each sort of finding, the best to shrink: the shortest, or for a time-out the longest,
/// which is the furthest past the limit.
fn add(faults: &mut Vec<Fault>, test: usize, finding: Finding) {
    let known = faults
        .iter()
        .position(|fault| fault.shrunk.finding.is_like(&finding));
    let is_better = |old: &Fault| {
        let (new, old_length) = (finding.input.len(), old.shrunk.finding.input.len());
        !old.is_shrunk
            && new != old_length
            && (new > old_length) == (finding.verdict() == Verdict::TimeLimit)
    };
    let is_new_verdict = faults
        .iter()
        .all(|fault| fault.shrunk.finding.verdict() != finding.verdict());
    if !known.map_or(faults.len() < MAX_FAULTS || is_new_verdict, |at| {
        is_better(&faults[at])
    }) {
        return;
    }
    let shrunk = Shrunk {
        finding,
        shrinking: Shrinking::Interrupted,
        others: Vec::new(),
    };
    let fault = Fault {
        test,
        shrunk,
        is_shrunk: false,
    };
    match known {
        Some(at) => faults[at] = fault,
        None => faults.push(fault),
    }
}
