//! A way in which a program fails, and its JSON.

use kibitzer::contest::Comparison;
use serde::Serialize;

use super::place::Place;
use super::program::{Ending, Run};
use super::{BuildError, Difference, Rules, report};

/// An input on which the program fails, and how.
#[derive(Clone)]
pub struct Finding {
    pub input: String,
    pub expected: Vec<u8>,
    pub run: Run,
    /// For a program that finished.
    pub difference: Option<Difference>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    LeftChildren,
    CompileError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "Wrong answer",
            Self::Crash => "Crash",
            Self::TimeLimit => "Time limit exceeded",
            Self::MemoryLimit => "Memory limit exceeded",
            Self::OutputLimit => "Output limit exceeded",
            Self::LeftChildren => "Child processes left running",
            Self::CompileError => "Compile error",
        }
    }
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::Crash,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded => Verdict::OutputLimit,
            Ending::LeftChildren => Verdict::LeftChildren,
        }
    }

    /// As a C program with `void main` may.
    pub fn fails_only_at_exit(&self) -> bool {
        self.verdict() == Verdict::Crash
            && Comparison::Words.accepts(&self.expected, &self.run.stdout)
    }

    /// Whether the two may come from one fault. Crashes differ by their signal or status, and a
    /// wrong answer differs from a right one that is badly laid out.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.run.ending, self.difference) == (other.run.ending, other.difference)
    }
}

/// A finding or a failed build, as `--json` has it.
#[derive(Serialize)]
pub struct Fault {
    verdict: Verdict,
    input: Option<String>,
    expected: Option<String>,
    got: Option<String>,
    summary: String,
    reason: Option<String>,
    errors: Option<String>,
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Fault {
    pub fn of(rules: &Rules, finding: &Finding) -> Self {
        let (verdict, run) = (finding.verdict(), &finding.run);
        let has_output = run.ending == Ending::Finished || !run.stdout.is_empty();
        let case = Place::find(rules, finding).reason;
        let headline = format!("{}{}.", verdict.name(), report::detail(rules, finding));
        Self {
            verdict,
            input: Some(finding.input.clone()),
            expected: Some(text(&finding.expected)),
            got: has_output.then(|| text(&run.stdout)),
            summary: [vec![headline], report::clues(finding)].concat().join(" "),
            reason: case.map(|case| case.picture().to_string()),
            errors: (!run.stderr.is_empty()).then(|| text(&run.stderr)),
        }
    }

    pub fn of_build(error: &BuildError) -> Self {
        Self {
            verdict: Verdict::CompileError,
            input: None,
            expected: None,
            got: None,
            summary: format!("{error:#}"),
            reason: None,
            errors: match error {
                BuildError::Refused { errors, .. } => Some(text(errors)),
                BuildError::Unable(_) => None,
            },
        }
    }
}
