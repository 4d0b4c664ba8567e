//! Sliding one line of cards.

use std::fmt;

use super::{Direction, Square};

/// An even row or column and the way it slides. A [`Maze`](super::Maze) hands these out, and
/// each belongs to mazes of that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Push {
    line: u8,
    toward: Direction,
    side: u8,
}

/// Writes `column 4 down`.
impl fmt::Display for Push {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, way) = match self.toward {
            Direction::North => ("column", "up"),
            Direction::East => ("row", "right"),
            Direction::South => ("column", "down"),
            Direction::West => ("row", "left"),
        };
        write!(out, "{line} {} {way}", self.line)
    }
}

impl Push {
    /// In the statement's order: from the top, the bottom, the left, the right.
    pub(crate) fn all(side: u8) -> impl Iterator<Item = Self> + Clone {
        use Direction::{East, North, South, West};
        [South, North, East, West]
            .into_iter()
            .flat_map(move |toward| {
                (1..=side / 2).map(move |half| Self {
                    line: 2 * half,
                    toward,
                    side,
                })
            })
    }

    /// The number of the row or column that slides.
    #[inline]
    pub const fn line(self) -> u8 {
        self.line
    }

    /// The way its cards move.
    #[inline]
    pub const fn toward(self) -> Direction {
        self.toward
    }

    /// Where the spare card goes in.
    pub const fn entry(self) -> Square {
        match self.toward {
            Direction::North => Square::new(self.side, self.line),
            Direction::East => Square::new(self.line, 1),
            Direction::South => Square::new(1, self.line),
            Direction::West => Square::new(self.line, self.side),
        }
    }

    /// Where a card falls out.
    pub const fn exit(self) -> Square {
        self.reversed().entry()
    }

    /// The push that undoes this one.
    #[must_use]
    #[inline]
    pub const fn reversed(self) -> Self {
        Self {
            toward: self.toward.opposite(),
            ..self
        }
    }

    /// Whether the rule against undoing a push bars this one after `previous`.
    #[inline]
    pub fn undoes(self, previous: Option<Self>) -> bool {
        previous == Some(self.reversed())
    }

    /// Whether the card on `square` slides.
    pub const fn moves(self, square: Square) -> bool {
        match self.toward {
            Direction::North | Direction::South => square.column == self.line,
            Direction::East | Direction::West => square.row == self.line,
        }
    }

    /// Where a card ends up. `None` is the spare's place, before and after.
    pub fn carry_card(self, place: Option<Square>) -> Option<Square> {
        match place {
            None => Some(self.entry()),
            Some(square) if self.moves(square) => square.step(self.toward, self.side),
            unmoved => unmoved,
        }
    }

    /// Where a piece ends up: one that is pushed out wraps onto the inserted card.
    pub fn carry_piece(self, square: Square) -> Square {
        self.carry_card(Some(square)).unwrap_or(self.entry())
    }
}
