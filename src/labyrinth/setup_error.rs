//! What can be wrong with a board as it is given.

use super::Square;

/// Why cards and squares do not make a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The side is even or out of range.
    #[error("a board's side must be odd and from 3 to the limit of 31, not {0}")]
    Side(usize),
    /// The cards do not fill the board.
    #[error("a {side} x {side} board needs {} cards, not {cards}", side * side)]
    CardCount {
        /// The board's side.
        side: usize,
        /// How many cards were given.
        cards: usize,
    },
    /// A piece or a target is not on the board.
    #[error("{square} is not on a {side} x {side} board")]
    OffBoard {
        /// The square that was given.
        square: Square,
        /// The board's side.
        side: u8,
    },
    /// A card's text is not a set of sides.
    #[error("a card is written as its open sides, each of N, E, S and W at most once")]
    CardLetters,
}
