//! Jenga: whether a tower stands, exactly, and who wins with perfect play.
//!
//! ```
//! use kibitzer::jenga::{Game, Rules, Tower};
//!
//! let mut game = Game::new(Tower::default(), Rules::Standard);
//! assert!(!game.outlook().unwrap().wins, "the second player wins from 18 levels");
//!
//! game.play("6B 19B".parse()?)?;
//! assert!(game.outlook().unwrap().wins);
//! game.play("6A 19A".parse()?)?;
//! let collapse = game.collapse().unwrap();
//! assert_eq!(collapse.to_string(), "The tower collapses after removing 6A");
//! # Ok::<(), kibitzer::jenga::Error>(())
//! ```
//!
//! Lengths are in block widths, from the front left corner of the tower. Odd levels count their
//! slots from left to right, along `x`; even levels from front to back, along `y`.

mod block;
mod collapse;
mod error;
pub(crate) mod format;
mod foul;
mod fraction;
mod game;
mod joint;
mod level;
mod limits;
mod notation;
mod picture;
mod replay;
mod report;
mod rules;
mod statics;
mod strategy;
mod tower;

pub use block::{Block, Move};
pub use collapse::{Action, Collapse};
pub use error::Error;
pub use foul::Foul;
pub use fraction::{Fraction, Point};
pub use game::{Game, Placing, Removal};
pub use joint::{Joint, Support};
pub use replay::{Blunder, Replay};
pub use report::{Choice, Report, Review};
pub use rules::Rules;
pub use statics::{Certificate, Flaw, Force, Motion};
pub use strategy::Outlook;
pub use tower::Tower;
