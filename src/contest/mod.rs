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
mod check;
mod checker;
mod deprecated;
mod detect;
mod error;
mod fewer;
mod game;
mod generate;
mod kind;
mod options;
mod package;
mod problem;
mod recipe;
mod registry;
mod shrink;
mod solve;
mod test_set;
mod validate;
mod variant;

mod jenga;
mod labyrinth;
mod wythoff;

pub use case::{Case, Reason};
pub(crate) use check::input_and_answers;
pub use check::{CheckError, Checked, Comparison, Difference, check};
#[allow(deprecated)]
pub use deprecated::{shrink, validate};
pub use error::Error;
pub use game::Game;
pub use generate::{generate, nth_seed};
pub use kind::Kind;
pub use options::Options;
pub use recipe::Recipe;
pub use shrink::{Parts, shrink_variant};
pub use solve::{explain, solve};
pub use test_set::{JudgeFormat, SetFile, SetRecord, TestSet};
pub use validate::validate_variant;
pub use variant::Variant;
