//! Why a question about the game has no answer.

use super::limits;
use crate::Stop;
use crate::memory::OutOfMemory;

/// Text that is no number, disc, move or rule; an illegal move; or a size past its limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not in the form that this describes.
    #[error("expected {0}")]
    Expected(&'static str),
    /// A number has more than [`Natural::MAX_DIGITS`](super::Natural::MAX_DIGITS) digits.
    #[error("a number is past the limit of {} digits", limits::DIGITS)]
    TooManyDigits,
    /// A position has no board, or more than [`Position::MAX_BOARDS`](super::Position::MAX_BOARDS).
    #[error("a position has from 1 board up to the limit of {}", limits::BOARDS)]
    BoardCount,
    /// A ride or leap of `0,0`.
    #[error("a step of 0,0 goes nowhere, so play would never end")]
    ZeroStep,
    /// A ride or leap is longer than [`Rule::MAX_STEP`](super::Rule::MAX_STEP).
    #[error("a step is past the limit of {} squares each way", limits::STEP_LENGTH)]
    StepTooLong,
    /// A rule has more than [`Rule::MAX_STEPS`](super::Rule::MAX_STEPS) rides and leaps.
    #[error("the rule is past the limit of {} rides and leaps", limits::STEPS)]
    TooManySteps,
    /// The R of `r-wythoff:R` is 0 or above [`Rule::MAX_R`](super::Rule::MAX_R).
    #[error("r-wythoff:R takes R from 1 up to the limit of {}", limits::R)]
    BadR,
    /// A move that the position or the rule does not allow.
    #[error("illegal move: {0}")]
    IllegalMove(&'static str),
    /// The size of a deprecated 16-bit table is 0 or above its limit.
    #[error("a table's size runs from 1 up to the limit of {}", limits::TABLE_SIZE)]
    TableSize,
    /// Something other than a board is too large.
    #[error("{what} is past the limit of {limit}")]
    Limit {
        /// What is too large.
        what: &'static str,
        /// The most that it may be.
        limit: u64,
    },
    /// No method reaches this board.
    #[error("board {board}: {reach}")]
    OutOfReach {
        /// Which board, from 1.
        board: usize,
        /// The limit that it passes.
        reach: Reach,
    },
    /// The job would not fit in memory.
    #[error("{}", OutOfMemory { mebibytes: *mebibytes })]
    OutOfMemory {
        /// How much was asked for.
        mebibytes: u64,
    },
    /// The job's [`Stop`] came due.
    #[error("stopped before the answer was found")]
    Stopped,
}

impl Error {
    /// The board at fault, from 1, where the error is about one.
    pub fn board(&self) -> Option<usize> {
        match self {
            Self::OutOfReach { board, .. } => Some(*board),
            _ => None,
        }
    }
}

impl From<OutOfMemory> for Error {
    fn from(OutOfMemory { mebibytes }: OutOfMemory) -> Self {
        Self::OutOfMemory { mebibytes }
    }
}

/// Why no method reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reach {
    /// Both coordinates are past the table.
    #[error(
        "both coordinates are past the table's limit of {}; a sum needs each board's Grundy \
         value, and no fast method is known for it (a board on its own may be of any size)",
        limits::WIDE_TABLE_SIZE - 1
    )]
    BothLarge,
    /// One coordinate is past the table, and the other past the rows whose periods are proved.
    #[error(
        "one coordinate is past the table's limit of {} and the other past the limit of {} for \
         periodic rows; a sum needs each board's Grundy value, and no fast method is known for it",
        limits::WIDE_TABLE_SIZE - 1,
        limits::PERIODIC_ROW
    )]
    PastRows,
    /// A coordinate is past the table, which is all that this rule has.
    #[error(
        "a coordinate is past the table's limit of {}, and no faster method is known for the \
         Grundy values of this rule",
        limits::WIDE_TABLE_SIZE - 1
    )]
    PastTable,
    /// A lone board is past the list of losing positions, and its rule has no formula for them.
    #[error(
        "x + y is past the limit of {}, and no formula is known for the losing positions of this \
         rule",
        limits::PAIR_SUM
    )]
    PastLosingPairs,
}

/// Lets a long job give up with `?`.
pub(super) fn go_on(stop: &Stop) -> Result<(), Error> {
    match stop.is_due() {
        true => Err(Error::Stopped),
        false => Ok(()),
    }
}

/// Refuses a `number` above `limit`.
pub(super) fn within(what: &'static str, number: u64, limit: u64) -> Result<(), Error> {
    match number <= limit {
        true => Ok(()),
        false => Err(Error::Limit { what, limit }),
    }
}
