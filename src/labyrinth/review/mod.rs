//! Where a boxed game was lost: each seat's chance of winning, and what each turn gave up.
//! docs/review.md has the method.
//!
//! ```
//! use kibitzer::labyrinth::review::Reviewer;
//! use kibitzer::{SavedGame, Stop};
//!
//! let mut saved = SavedGame::new("labyrinth", "boxed/2/1");
//! saved.moves.push("7,2:EW:4,7".to_owned());
//! let review = Reviewer::new(&saved)?.review(&Stop::new())?;
//! for turn in &review.turns {
//!     println!("{} {}", turn.chances[turn.seat], turn.reason);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod model;

mod chance;
mod picture;
mod reviewer;
mod verdict;
mod weights;
mod wording;

pub use chance::{Chance, chances};
pub use reviewer::{ReviewError, Reviewer};
pub use verdict::{Grade, Review, ReviewedTurn, Summary};
