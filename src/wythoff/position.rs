//! Sums of boards and the moves between them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::limits;
use super::{Disc, Error, Rule};

/// One disc's move: `3: 4,39 -> 4,7` in text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move {
    /// Which board, from 1.
    pub board: usize,
    /// Where its disc is.
    pub from: Disc,
    /// Where the disc goes.
    pub to: Disc,
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = || Error::Expected("a move such as `3: 4,39 -> 4,7`");
        let (board, squares) = text.split_once(':').ok_or_else(malformed)?;
        let (from, to) = squares.split_once("->").ok_or_else(malformed)?;
        Ok(Self {
            board: board.trim().parse().map_err(|_| malformed())?,
            from: from.parse()?,
            to: to.parse()?,
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {} -> {}", self.board, self.from, self.to)
    }
}

/// A sum of one or more boards, each with its disc: `4,39 87,44` in text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Disc>")]
pub struct Position(Vec<Disc>);

impl Position {
    /// The most boards in one position.
    pub const MAX_BOARDS: usize = limits::BOARDS;

    /// A position of 1 to [`MAX_BOARDS`](Self::MAX_BOARDS) boards.
    pub fn new(discs: Vec<Disc>) -> Result<Self, Error> {
        if discs.is_empty() || discs.len() > Self::MAX_BOARDS {
            return Err(Error::BoardCount);
        }
        Ok(Self(discs))
    }

    /// A disc for each board, in order.
    pub fn discs(&self) -> &[Disc] {
        &self.0
    }

    /// The position after a move, if `rule` allows it here.
    pub fn play(&self, rule: &Rule, played: &Move) -> Result<Self, Error> {
        let index = played.board.wrapping_sub(1);
        let disc = self
            .0
            .get(index)
            .ok_or(Error::IllegalMove("there is no such board"))?;
        if *disc != played.from {
            return Err(Error::IllegalMove("the board's disc is on another square"));
        }
        if !rule.allows(disc, &played.to) {
            return Err(Error::IllegalMove("the rule has no such step toward 0,0"));
        }
        let mut after = self.clone();
        after.0[index] = played.to.clone();
        Ok(after)
    }
}

impl From<Disc> for Position {
    fn from(disc: Disc) -> Self {
        Self(vec![disc])
    }
}

impl TryFrom<Vec<Disc>> for Position {
    type Error = Error;

    fn try_from(discs: Vec<Disc>) -> Result<Self, Error> {
        Self::new(discs)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let discs = text.split_whitespace().take(Self::MAX_BOARDS + 1);
        Self::new(discs.map(str::parse).collect::<Result<_, _>>()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0[0].fmt(out)?;
        self.0[1..]
            .iter()
            .try_for_each(|disc| write!(out, " {disc}"))
    }
}
