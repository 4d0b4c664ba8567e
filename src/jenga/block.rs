//! Places in the tower, and moves between them.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Error, Tower};

/// The place of a block, written `17A`: a level from 1 at the bottom, and a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    level: u64,
    slot: u8,
}

impl Block {
    /// `None` for level 0, or a slot that no tower has. Slot 0 is `A`.
    pub const fn new(level: u64, slot: u8) -> Option<Self> {
        if level > 0 && slot < Tower::MAX_WIDTH {
            Some(Self { level, slot })
        } else {
            None
        }
    }

    pub(crate) const fn at(level: usize, slot: u8) -> Self {
        Self {
            level: level as u64,
            slot,
        }
    }

    /// The level, from 1 at the bottom.
    pub const fn level(self) -> u64 {
        self.level
    }

    /// The slot, from 0.
    pub const fn slot(self) -> u8 {
        self.slot
    }

    /// The slot's letter.
    pub const fn letter(self) -> char {
        (b'A' + self.slot) as char
    }

    /// The level as an index. One too high for that is above any tower.
    pub(crate) fn height(self) -> usize {
        usize::try_from(self.level).unwrap_or(usize::MAX)
    }
}

impl fmt::Display for Block {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.level, self.letter())
    }
}

impl FromStr for Block {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let digits = text.strip_suffix(|c: char| c.is_ascii_alphabetic())?;
            let letter = text.as_bytes()[digits.len()].to_ascii_uppercase();
            let level = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Self::new(level, letter - b'A')
        };
        parse().ok_or(Error::NotABlock)
    }
}

impl Serialize for Block {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A block taken out and put back, written `6B 19B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move {
    /// The block that is taken.
    pub from: Block,
    /// Where it is put.
    pub to: Block,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut words = text.split_whitespace();
        match (words.next(), words.next(), words.next()) {
            (Some(from), Some(to), None) => Ok(Self {
                from: from.parse()?,
                to: to.parse()?,
            }),
            _ => Err(Error::NotAMove),
        }
    }
}
