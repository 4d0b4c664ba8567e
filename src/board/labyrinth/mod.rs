//! Labyrinth, alone or in the boxed game. A move is `1,4:NS:3,5`: where the card goes in, its
//! open sides, and where the walk ends.

mod boxed;
mod picture;
mod search;
mod solo;
mod start;

use crate::labyrinth::{Card, Direction, Push, Square, Turn};

pub use boxed::Boxed;
pub use solo::{Solo, reason};
pub use start::start_of;

use super::playable::Best;
use super::{Refusal, Result};

/// A turn without the squares along its walk.
#[derive(Clone, Copy)]
struct Move {
    insert: Square,
    card: Card,
    end: Square,
}

impl Move {
    fn read(text: &str) -> Result<Self> {
        match text.trim().splitn(4, ':').collect::<Vec<_>>()[..] {
            [insert, card, end] => Ok(Self {
                insert: read_square(insert)?,
                card: card.parse()?,
                end: read_square(end)?,
            }),
            _ => Err(Refusal::bad(
                "expected where the card goes in, its open sides and where the walk ends, such as 1,4:NS:3,5",
            )),
        }
    }

    fn of(turn: &Turn) -> Self {
        Self {
            insert: turn.insert,
            card: turn.card,
            end: *turn.path.last().expect("a walk has its first square"),
        }
    }

    /// For the move list: `↓4 │ to 3,5`.
    fn label(self, push: Push) -> String {
        format!(
            "{}{} {} to {}",
            way(push.toward()).arrow,
            push.line(),
            self.card.glyph(),
            square_text(self.end)
        )
    }

    fn as_best(self, push: Push) -> Best {
        let Self { card, end, .. } = self;
        Best {
            text: self.to_string(),
            label: format!(
                "push {} with the card as {}, then walk to {end}",
                describe(push),
                card.glyph()
            ),
            hint: format!("Try to push {}.", describe(push)),
        }
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            out,
            "{}:{}:{}",
            square_text(self.insert),
            self.card,
            square_text(self.end)
        )
    }
}

fn read_square(text: &str) -> Result<Square> {
    let read = || {
        let (row, column) = text.split_once(',')?;
        Some(Square::new(
            row.trim().parse().ok()?,
            column.trim().parse().ok()?,
        ))
    };
    read().ok_or_else(|| Refusal::bad("expected a square as its row and column, such as 3,5"))
}

fn square_text(Square { row, column }: Square) -> String {
    format!("{row},{column}")
}

/// The names of a way to slide.
struct Way {
    letter: char,
    arrow: char,
    line: &'static str,
    word: &'static str,
}

fn way(toward: Direction) -> Way {
    let (letter, arrow, line, word) = match toward {
        Direction::North => ('N', '↑', "column", "up"),
        Direction::East => ('E', '→', "row", "right"),
        Direction::South => ('S', '↓', "column", "down"),
        Direction::West => ('W', '←', "row", "left"),
    };
    Way {
        letter,
        arrow,
        line,
        word,
    }
}

/// `column 4 down`.
fn describe(push: Push) -> String {
    let Way { line, word, .. } = way(push.toward());
    format!("{line} {} {word}", push.line())
}
