//! The list of games. A new one is registered here.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::problem::Problem;

/// A contest problem. Its text is its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Reach a target in a shifting maze in one move.
    Labyrinth,
    /// Win or lose a sum of Wythoff boards.
    Wythoff,
    /// Find the move that brings a tower down.
    Jenga,
}

/// A named family of inputs that [`generate`](super::generate) can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind {
    /// What to ask for.
    pub name: &'static str,
    /// What its inputs have in common.
    pub about: &'static str,
    /// Whether they keep the statement's rules. Other kinds are made only when named.
    pub valid: bool,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Labyrinth, Self::Wythoff, Self::Jenga];

    pub(super) fn problem(self) -> &'static dyn Problem {
        match self {
            Self::Labyrinth => &super::labyrinth::Labyrinth,
            Self::Wythoff => &super::wythoff::Wythoff,
            Self::Jenga => &super::jenga::Jenga,
        }
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        self.problem().name()
    }

    /// The kinds of input that can be generated.
    pub fn kinds(self) -> Vec<Kind> {
        self.problem().kinds()
    }

    /// The statement's own sample input.
    pub fn sample(self) -> &'static str {
        self.problem().sample()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL
            .iter()
            .copied()
            .find(|game| game.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| Error::Request(format!("the game must be {}", either(Self::ALL))))
    }
}

/// `a, b or c`.
pub(super) fn either(choices: &[impl fmt::Display]) -> String {
    let names: Vec<String> = choices.iter().map(ToString::to_string).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
