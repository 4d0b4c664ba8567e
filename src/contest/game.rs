//! The list of games.

use std::fmt;
use std::str::FromStr;

use super::Error;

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

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Labyrinth, Self::Wythoff, Self::Jenga];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Labyrinth => "labyrinth",
            Self::Wythoff => "wythoff",
            Self::Jenga => "jenga",
        }
    }

    /// The statement's own sample input.
    pub fn sample(self) -> &'static str {
        match self {
            Self::Labyrinth => include_str!("../../samples/labyrinth.txt"),
            Self::Wythoff => include_str!("../../samples/wythoff.txt"),
            Self::Jenga => include_str!("../../samples/jenga.txt"),
        }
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
