//! Places in the tower, and moves between them.

use std::fmt;

use serde::{Serialize, Serializer};

use super::limits;

/// The place of a block, written `17A`: a level from 1 at the bottom, and a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    level: u64,
    slot: u8,
}

impl Block {
    /// `None` for level 0, or a slot that no tower has. Slot 0 is `A`.
    pub const fn new(level: u64, slot: u8) -> Option<Self> {
        if level > 0 && slot < limits::MAX_WIDTH {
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
