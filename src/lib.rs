//! Exact answers, with the reason, for three tabletop games: [`labyrinth`], sums of [`wythoff`]
//! boards, and [`jenga`]. [`contest`] solves, checks and generates their contest problems,
//! and [`board`] answers the browser's page.
//!
//! ```
//! use kibitzer::contest::{self, Options};
//!
//! let mut answers = Vec::new();
//! contest::solve("2\n3 5\n4 4\n".as_bytes(), &mut answers, &Options::default(), drop)?;
//! assert_eq!(answers, b"L W\n");
//! # Ok::<(), contest::Error>(())
//! ```
//!
//! The library never prints, exits or opens a file: it takes readers and writers, and reports
//! progress through callbacks. The default feature `cli` only builds the command, so turn it off.

pub mod board;
pub mod contest;
pub mod jenga;
pub mod labyrinth;
pub mod memory;
pub mod text;
pub mod wythoff;

mod bits;
mod cpu;
mod parallel;
mod picture;
mod random;
mod saved;
mod stop;
mod vector;

pub use cpu::{UnknownVectors, vectors};
pub use picture::Picture;
pub use saved::SavedGame;
pub use stop::Stop;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
