//! What `stress` and `grade` share: building a program, its verdict on an input, and the report.

mod args;
mod compare;
mod finding;
mod given;
mod language;
mod listing;
mod place;
mod problem;
mod program;
pub mod report;
mod shrinking;
mod source;
mod stack;
mod usage;

use std::time::Duration;

use kibitzer::Stop;
use kibitzer::contest::{self, Comparison, Game, Variant};

pub use args::JudgeArgs;
pub use compare::{Caution, Difference};
pub use finding::{Fault, Finding, Verdict};
pub use given::Given;
pub use language::Languages;
pub use problem::ProblemArgs;
pub use program::{Ending, Interrupted, Limits, Program};
pub use shrinking::{Shrinking, Shrunk, Timing};
pub use source::{BuildError, build};
pub use usage::{Usage, seconds};

/// What every program is held to.
pub struct Rules {
    pub game: Game,
    pub variant: Variant,
    pub comparison: Comparison,
    pub limits: Limits,
    /// Ends whatever is under way with an error.
    pub stop: Stop,
}

impl Rules {
    pub fn answer(&self, input: &[u8]) -> anyhow::Result<Vec<u8>> {
        let mut answer = Vec::new();
        let mut options = self.variant.options(self.game);
        options.stop = self.stop.clone();
        contest::solve(input, &mut answer, &options, drop)?;
        Ok(answer)
    }
}

/// One program, and what has been seen of it so far.
pub struct Judge<'a> {
    pub rules: &'a Rules,
    program: Program,
    pub usage: Usage,
    /// About the first accepted output that a stricter judge would reject.
    pub caution: Option<Caution>,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Rules, program: Program) -> Self {
        Self {
            rules,
            program,
            usage: Usage::default(),
            caution: None,
        }
    }

    pub fn test(&mut self, input: &str) -> anyhow::Result<Option<Finding>> {
        let expected = self.rules.answer(input.as_bytes())?;
        let finding = self.test_within(input, &expected, self.rules.limits.time)?;
        self.usage.mind(finding.as_ref());
        Ok(finding)
    }

    /// With `time` in place of the limit. A run that it cuts short is left out of the usage, since
    /// it may say nothing of the program.
    pub fn test_within(
        &mut self,
        input: &str,
        expected: &[u8],
        time: Duration,
    ) -> anyhow::Result<Option<Finding>> {
        let run = self.run(input.as_bytes(), expected, time)?;
        let has_finished = run.ending == Ending::Finished;
        if has_finished && self.rules.comparison.accepts(expected, &run.stdout) {
            if self.caution.is_none() {
                self.caution = Caution::of(self.rules.comparison, expected, &run.stdout);
            }
            return Ok(None);
        }
        Ok(Some(Finding {
            input: input.to_owned(),
            expected: expected.to_owned(),
            difference: has_finished.then(|| Difference::between(expected, &run.stdout)),
            run,
        }))
    }

    fn run(
        &mut self,
        input: &[u8],
        expected: &[u8],
        time: Duration,
    ) -> anyhow::Result<program::Run> {
        let mut limits = self.rules.limits;
        (limits.time, limits.output) = (time, limits.output.max(2 * expected.len()));
        let run = self.program.run(input, limits, &self.rules.stop)?;
        if run.ending != Ending::TimedOut {
            self.usage.record(&run);
        }
        Ok(run)
    }
}
