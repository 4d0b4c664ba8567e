//! The three contest problems: detect, solve, validate, generate and shrink.
//!
//! ```
//! use kibitzer::contest::{self, Game, Options};
//!
//! let mut answer = Vec::new();
//! let input = "Sample Input\n2\n5B 19A\n5C 19B\n".as_bytes();
//! let game = contest::solve(input, &mut answer, &Options::default(), |_warning| {})?;
//! assert_eq!(game, Game::Jenga);
//! assert_eq!(answer, b"The tower collapses after removing 5C\n");
//! # Ok::<(), contest::Error>(())
//! ```

mod bulk;
mod case;
mod detect;
mod game;
mod generate;
mod problem;
mod shrink;
mod solve;
mod validate;

mod jenga;
mod labyrinth;
mod wythoff;

pub use case::{Case, Reason};
pub use game::{Game, Kind};
pub use generate::{Recipe, generate};
pub use shrink::shrink;
pub use solve::{Options, explain, solve};
pub use validate::validate;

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
    /// The game, kind or count that was asked for does not exist.
    #[error("{0}")]
    Request(String),
}
