//! The error of every contest job.

use crate::Stop;
use crate::memory::OutOfMemory;

/// Why a contest input was not answered or not made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong, ambiguous or unreadable.
    #[error(transparent)]
    Input(#[from] crate::text::Error),
    /// The output could not be written.
    #[error("cannot write the output")]
    Output(#[from] std::io::Error),
    /// The input could not be read for a strict check, or read back for its answers.
    #[error(transparent)]
    Unreadable(std::io::Error),
    /// The game, kind, count or variant that was asked for does not exist.
    #[error("{0}")]
    Request(String),
    /// The input that was asked for would not fit in memory, or the table that makes it.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// A [`Recipe::stop`](super::Recipe::stop) came due.
    #[error("stopped before the input was made")]
    Stopped,
}

/// Lets a generator give up with `?`.
pub(super) fn go_on(stop: &Stop) -> Result<(), Error> {
    (!stop.is_due()).then_some(()).ok_or(Error::Stopped)
}
