//! A page for a solution's author.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use kibitzer::text::counted;

use super::grading::{Grade, Standing};
use super::set::Set;
use super::table::failures;
use crate::files;
use crate::judge::report::{self, Input};
use crate::judge::{Judge, Shrinking};
use crate::terminal::{self, GOOD, HEADING};

/// An input of up to this many lines is given whole.
const WHOLE: usize = 200;

/// The file for each solution: its path from the folder that they all share, as one name.
pub fn names(solutions: &[PathBuf]) -> Vec<String> {
    let parts = |file: &PathBuf| -> Vec<String> {
        let named = file
            .components()
            .filter(|part| matches!(part, Component::Normal(_)));
        named.map(|part| terminal::path(part.as_ref())).collect()
    };
    let paths: Vec<Vec<String>> = solutions.iter().map(parts).collect();
    let is_shared = |&at: &usize| {
        paths
            .iter()
            .all(|path| at + 1 < path.len() && path[at] == paths[0][at])
    };
    let shared = (0..).take_while(is_shared).count();
    let mut taken = BTreeSet::new();
    let name = |path: &Vec<String>| {
        let mut stem = path[shared..].join("-");
        // A file system allows 255 bytes, and may not tell capitals from small letters.
        while stem.len() > 240 {
            stem.pop();
        }
        let numbered = (2..).map(|number| format!("{stem}-{number}.txt"));
        let mut names = [format!("{stem}.txt")].into_iter().chain(numbered);
        names
            .find(|name| taken.insert(name.to_lowercase()))
            .expect("numbers do not run out")
    };
    paths.iter().map(name).collect()
}

pub fn write(
    folder: &Path,
    solutions: &[PathBuf],
    grades: &[Grade],
    set: &Set,
) -> anyhow::Result<()> {
    let (mut written, mut stale) = (0, Vec::new());
    for (grade, name) in grades.iter().zip(names(solutions)) {
        let (file, mut text) = (folder.join(&name), Vec::new());
        if grade.standing() == Standing::Unfinished {
            stale.extend(file.exists().then_some(file));
            continue;
        }
        page(&mut text, grade, set, &name)?;
        let plain = anstream::adapter::strip_bytes(&text).into_vec();
        files::write_whole(&file, |out| Ok(out.write_all(&plain)?))?;
        written += 1;
    }
    terminal::warn_of_files("left from an earlier run", &stale);
    let (pages, name) = (counted(written, "page"), terminal::path(folder));
    terminal::note(format_args!("wrote {pages} of feedback to {name}"));
    Ok(())
}

/// `name` is one of [`names`].
pub fn page(out: &mut impl Write, grade: &Grade, set: &Set, name: &str) -> io::Result<()> {
    let name = name.strip_suffix(".txt").unwrap_or(name);
    let (passed, total) = (grade.passed(), counted(set.tests.len(), "input"));
    match grade.standing() {
        Standing::Accepted => writeln!(
            out,
            "{GOOD}Accepted{GOOD:#}: {name} passed {passed} of {total}."
        )?,
        Standing::Failed => writeln!(
            out,
            "{HEADING}{name} passed {passed} of {total}.{HEADING:#}"
        )?,
        _ => writeln!(
            out,
            "{HEADING}{name} has no score, which need not be its fault.{HEADING:#}"
        )?,
    }
    match (&grade.obstacle, &grade.judge) {
        (Some(obstacle), _) => report::unbuilt(out, obstacle),
        (None, judge) => judge
            .iter()
            .try_for_each(|judge| findings(out, grade, judge, set)),
    }
}

fn findings(out: &mut impl Write, grade: &Grade, judge: &Judge, set: &Set) -> io::Result<()> {
    for (verdict, tests) in failures(grade) {
        let names = tests.iter().map(|&test| set.tests[test].name.clone());
        writeln!(
            out,
            "  {} on {}: {}",
            verdict.name(),
            tests.len(),
            terminal::some_of(names, 3)
        )?;
    }
    judge.usage.show(out, judge.rules.game)?;
    if let Some(caution) = &judge.caution {
        writeln!(out, "Take care: on an input that passed, {}.", caution.text)?;
    }
    for (number, fault) in (1..).zip(&grade.faults) {
        writeln!(
            out,
            "\n{HEADING}== Fault {number} of {} =={HEADING:#}\n",
            grade.faults.len()
        )?;
        let (test, finding) = (&set.tests[fault.test], &fault.shrunk.finding);
        let origin = match fault.shrunk.shrinking {
            _ if finding.input == test.input => test.name.clone(),
            Shrinking::Done => format!("the input below, the simplest found from {}", test.name),
            _ => format!("the input below, which is cut down from {}", test.name),
        };
        report::summary(out, judge.rules, &fault.shrunk, &origin)?;
        // One that is neither short nor in the set has no other copy.
        let is_whole = finding.input.lines().count() <= WHOLE || finding.input != test.input;
        report::evidence(
            out,
            judge.rules,
            finding,
            if is_whole {
                &Input::Whole
            } else {
                &Input::Part
            },
        )?;
    }
    Ok(())
}
