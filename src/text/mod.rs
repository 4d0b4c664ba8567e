//! Input as people bring it, and the one error type for what is wrong with it.
//!
//! The readers share one rule: text that is skipped, or read in one of two possible ways, draws a
//! warning if the other choice could change the answer.
//!
//! ```
//! use kibitzer::labyrinth::Boards;
//!
//! let error = Boards::new("1 1 7 seven".as_bytes()).next().unwrap().unwrap_err();
//! assert_eq!((error.line(), error.column()), (1, 7));
//! assert_eq!(error.excerpt(), Some(("1 1 7 seven", 6..11)));
//! ```

mod error;
mod fast_reader;
mod glyph;
mod grammar;
mod marks;
mod scanner;
mod source;
mod whole;
mod word;
mod wrapping;

pub use error::Error;
pub(crate) use error::printable;
pub(crate) use fast_reader::{Done, FastReader};
pub(crate) use grammar::Grammar;
pub(crate) use scanner::Scanner;
pub(crate) use whole::{Doubt, Whole, decode, unwrapped};
pub(crate) use word::{Gap, Place, Word, lines, stands_apart};
pub(crate) use wrapping::Trailer;

/// A number with its noun, which takes an `s` in the plural: `1 turn`, `2 turns`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
