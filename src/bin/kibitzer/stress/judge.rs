//! Gives a program's verdict on an input, and looks into a failure.

use std::ops::ControlFlow;
use std::time::Duration;

use kibitzer::contest::{self, Comparison, Game, Parts, Variant};

use super::compare::{Difference, first_unequal_bytes};
use super::program::{Ending, Program, Run};
use super::usage::Usage;
use crate::terminal;

pub struct Judge<'a> {
    pub program: Program<'a>,
    pub game: Game,
    pub variant: Variant,
    pub comparison: Comparison,
    pub usage: Usage,
    /// The first accepted output that a stricter judge would reject, in words.
    pub layout_warning: Option<String>,
}

/// An input on which the program fails, and how.
pub struct Finding {
    pub input: String,
    pub expected: Vec<u8>,
    pub run: Run,
    /// For a program that finished.
    pub difference: Option<Difference>,
}

/// Why shrinking ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shrinking {
    Done,
    OutOfTime,
    /// It never began.
    OutOfMemory,
    Interrupted,
}

/// The time for the first so many games, positions or moves; `None` past the limit.
pub type Timing = (usize, Option<Duration>);

impl Judge<'_> {
    pub fn answer(&self, input: &[u8]) -> anyhow::Result<Vec<u8>> {
        let mut answer = Vec::new();
        let mut options = self.variant.options(self.game);
        options.stop = self.program.stop.clone();
        contest::solve(input, &mut answer, &options, drop)?;
        Ok(answer)
    }

    pub fn test(&mut self, input: String) -> anyhow::Result<Option<Finding>> {
        let expected = self.answer(input.as_bytes())?;
        let run = self.program.run(input.as_bytes())?;
        self.usage.record(&run);
        let has_finished = run.ending == Ending::Finished;
        if has_finished && self.comparison.accepts(&expected, &run.stdout) {
            self.mind_layout(&expected, &run.stdout);
            return Ok(None);
        }
        let difference = has_finished.then(|| Difference::between(&expected, &run.stdout));
        Ok(Some(Finding {
            input,
            expected,
            run,
            difference,
        }))
    }

    fn mind_layout(&mut self, expected: &[u8], actual: &[u8]) {
        if self.comparison != Comparison::Words || expected == actual {
            return;
        }
        self.layout_warning.get_or_insert_with(|| {
            let strict = match Comparison::Oj.accepts(expected, actual) {
                true => "a judge that compares bytes would reject it (--compare exact)",
                false => "`oj test` would reject it (--compare oj)",
            };
            format!(
                "the words are right but the layout differs, so {strict}; {}",
                first_unequal_bytes(expected, actual)
            )
        });
    }

    /// The simplest input found within `time` that fails in the same way.
    pub fn shrink(
        &mut self,
        mut best: Finding,
        time: Duration,
    ) -> anyhow::Result<(Finding, Shrinking)> {
        let _bar = terminal::progress(None).with_message("shrinking");
        let stop = self.program.stop.within(time);
        let way = |finding: &Finding| (finding.run.ending, finding.difference);
        let mut failure = None;
        let (variant, input) = (self.variant.clone(), best.input.clone());
        contest::shrink_variant(self.game, &variant, &input, &stop, |candidate| {
            match self.test(candidate.to_owned()) {
                Ok(Some(finding)) if way(&finding) == way(&best) => {
                    best = finding;
                    ControlFlow::Continue(true)
                }
                Ok(_) => ControlFlow::Continue(false),
                Err(error) => {
                    failure = Some(error);
                    ControlFlow::Break(())
                }
            }
        });
        let end = match failure {
            _ if self.program.stop.is_due() => Shrinking::Interrupted,
            Some(error) => return Err(error),
            None if stop.is_due() => Shrinking::OutOfTime,
            None => Shrinking::Done,
        };
        Ok((best, end))
    }

    /// For an input that took too long, the times for ever more of it.
    pub fn timings(&mut self, input: &str) -> anyhow::Result<Vec<Timing>> {
        let _bar = terminal::progress(None).with_message("timing");
        let parts = Parts::read(input.as_bytes(), &self.variant.options(self.game), drop)?;
        let all = parts.count();
        let mut sizes = vec![1, all / 8, all / 4, all / 2];
        sizes.retain(|size| (1..all).contains(size));
        sizes.dedup();
        let mut timings = Vec::new();
        for size in sizes {
            let run = match self.program.run(parts.first(size).as_bytes()) {
                // The failure is still worth saving.
                Err(_) if self.program.stop.is_due() => break,
                run => run?,
            };
            self.usage.record(&run);
            timings.push((size, (run.ending != Ending::TimedOut).then_some(run.time)));
            if run.ending == Ending::TimedOut {
                break;
            }
        }
        timings.push((all, None));
        Ok(timings)
    }
}
