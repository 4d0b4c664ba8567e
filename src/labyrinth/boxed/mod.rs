//! The boxed game: two to four players race for 24 treasures.
//!
//! A [`Game`] knows everything. Its [`Table`] is what lies open to all, and a [`View`] adds one
//! player's own goals. A [`Setup`] lays one out by hand. Seats count from 0 here, and from 1 in text.
//!
//! ```
//! use kibitzer::labyrinth::boxed::{Game, Rules};
//!
//! let mut game = Game::new(2, Rules::Standard, 7)?;
//! let turn = game.table().turns().pop().expect("there is always a push");
//! game.play(&turn)?;
//! assert_eq!(game.table().to_move(), 1);
//! assert_eq!(game.to_string().parse::<Game>()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod game;
mod moves;
mod rewind;
mod sample;
mod setup;
mod table;
mod unknowns;
mod view;

pub use super::notation_error::NotationError;
pub use cards::Treasure;
pub(crate) use cards::{LOOSE_CARDS, OLDER_MIX, Place, boxed_maze, fixed_card, fixed_treasures};
pub(crate) use game::{CORNERS, homes};
pub use game::{Game, PlayerCountError};
pub use moves::Move;
pub(crate) use setup::checked_share;
pub use setup::{Seat, Setup, Sought};
pub use table::{Player, Rules, Table};
pub(crate) use unknowns::Step;
pub use view::{Goal, Played, View};

/// The side of the boxed board.
pub(crate) const SIDE: u8 = 7;
