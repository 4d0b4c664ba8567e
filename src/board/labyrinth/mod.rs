//! Labyrinth, alone or in the boxed game. A move is `1,4:NS:3,5`: where the card goes in, its
//! open sides, and where the walk ends.

mod boxed;
mod picture;
mod search;
mod solo;

use crate::labyrinth::{Direction, Push, Turn};

pub use boxed::Boxed;
pub use solo::{Solo, reason, start_of};

use super::playable::Best;

/// For the move list: `↓4 │ to 3,5`.
fn label(turn: &Turn, push: Push) -> String {
    let end = turn.end().unwrap_or(turn.insert);
    format!(
        "{}{} {} to {},{}",
        way(push.toward()).arrow,
        push.line(),
        turn.card.glyph(),
        end.row,
        end.column
    )
}

fn as_best(turn: &Turn, push: Push) -> Best {
    Best {
        text: format!("{turn:#}"),
        label: format!(
            "push {} with the card as {}, then walk to {}",
            describe(push),
            turn.card.glyph(),
            turn.end().unwrap_or(turn.insert)
        ),
        hint: format!("Try to push {}.", describe(push)),
    }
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
