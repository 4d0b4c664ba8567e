//! The error of every contest job.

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
}
