//! Labyrinth as a contest problem.

mod draw;
mod kinds;
mod package;
mod setting;
mod simpler;
mod solving;

use crate::labyrinth::Board;

/// The length of the longest input in a default test set.
const MOST_GAMES: u64 = 300;
const END: &str = "0 0 0 0\n";

pub(super) struct Labyrinth;

/// A whole input.
fn text_of(boards: &[Board]) -> String {
    boards.iter().map(Board::to_string).collect::<String>() + END
}
