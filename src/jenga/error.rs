//! What can be wrong with a tower or a move.

use super::{Block, Foul, limits};

/// A tower that cannot be built or a move that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text that is not a [`Block`].
    #[error("expected a level from 1 and a slot's letter, such as 17A")]
    NotABlock,
    /// Text that is not a [`Move`](super::Move).
    #[error("expected the block to take and the place to put it, such as 6B 19B")]
    NotAMove,
    /// Text that is not a [`Fraction`](super::Fraction).
    #[error("expected a whole number or a fraction, such as -3/2")]
    NotAFraction,
    /// A level of a written tower that is neither letters nor `-`.
    #[error(
        "level {0} should be the letters of its blocks, each once, or - for none, as in ABC/B/AC"
    )]
    NotALevel(usize),
    /// A width out of range.
    #[error("the width is outside the limits of 2 to {}", limits::MAX_WIDTH)]
    Width,
    /// A tower without a block.
    #[error("a tower needs at least one block")]
    Empty,
    /// A tower of more blocks or levels than [`Tower::max_blocks`](super::Tower::max_blocks).
    #[error(
        "the tower is past the limit of {blocks} blocks ({} full levels) at width {width}",
        limits::max_blocks(*.width) / usize::from(*.width),
        blocks = limits::max_blocks(*.width)
    )]
    #[non_exhaustive]
    TooLarge {
        /// The tower's width.
        width: u8,
    },
    /// A slot beyond the tower's width.
    #[error("there is no slot {block}: at width {width} the slots are A to {}", char::from(b'A' + .width - 1))]
    #[non_exhaustive]
    NoSuchSlot {
        /// The place that was named.
        block: Block,
        /// The tower's width.
        width: u8,
    },
    /// Taking from an empty slot.
    #[error("there is no block at {0} to take")]
    Absent(Block),
    /// Filling a slot that has a block.
    #[error("there is already a block at {0}")]
    Occupied(Block),
    /// A move that hands could make but the rules forbid.
    #[error(transparent)]
    Foul(#[from] Foul),
    /// A move after the end of the game.
    #[error("the tower has already fallen")]
    Fallen,
}
