//! A place on the board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;

/// A square, counted from 1 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Square {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub column: u8,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Steps to `other` if there were no walls.
    pub const fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) as u32 + self.column.abs_diff(other.column) as u32
    }

    pub(crate) fn is_within(self, side: u8) -> bool {
        (1..=side).contains(&self.row) && (1..=side).contains(&self.column)
    }

    /// Whether no push moves its card.
    pub(crate) const fn is_fixed(self) -> bool {
        self.row % 2 == 1 && self.column % 2 == 1
    }

    /// The next square in a direction, unless that is off the board.
    pub(crate) fn step(self, toward: Direction, side: u8) -> Option<Self> {
        let Self { row, column } = self;
        let next = match toward {
            Direction::North => Self::new(row.wrapping_sub(1), column),
            Direction::East => Self::new(row, column.wrapping_add(1)),
            Direction::South => Self::new(row.wrapping_add(1), column),
            Direction::West => Self::new(row, column.wrapping_sub(1)),
        };
        next.is_within(side).then_some(next)
    }

    /// The place in reading order, from 0.
    pub(crate) const fn index(self, side: u8) -> usize {
        (self.row as usize - 1) * side as usize + self.column as usize - 1
    }

    pub(crate) const fn from_index(index: usize, side: u8) -> Self {
        let side = side as usize;
        Self::new((index / side) as u8 + 1, (index % side) as u8 + 1)
    }
}

impl From<[u8; 2]> for Square {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.column]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({},{})", self.row, self.column)
    }
}
