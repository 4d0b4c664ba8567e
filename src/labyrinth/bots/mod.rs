//! Computer players for the boxed game, and matches between them.
//!
//! A bot of your own is one method:
//!
//! ```
//! use kibitzer::labyrinth::Turn;
//! use kibitzer::labyrinth::bots::{Bot, Greedy, Match};
//! use kibitzer::labyrinth::boxed::View;
//!
//! struct Idle;
//!
//! impl Bot for Idle {
//!     fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
//!         view.table().turns().into_iter().next()
//!     }
//! }
//!
//! let entrants = |entrant, seed| -> Box<dyn Bot> {
//!     if entrant == 0 { Box::new(Idle) } else { Box::new(Greedy::new(seed)) }
//! };
//! let tally = Match::new(2).games(4).play_through(entrants, |_| {})?;
//! assert_eq!(tally.wins, [0, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod protocol;

mod arena;
mod belief;
mod bot;
mod cards;
mod chance;
mod deprecated;
mod master;
mod one_turn;
mod replies;
mod shifts;
mod simple;
mod standing;
mod strong;
mod tally;

pub use arena::{Entry, Match, MatchError};
pub use bot::Bot;
pub(crate) use chance::{CERTAIN, odds};
#[allow(deprecated)]
pub use deprecated::NAMES;
pub(crate) use master::Appraisal;
pub use master::{Master, Prospects};
pub use simple::{Greedy, Random};
pub(crate) use standing::standings;
pub use strong::Strong;
pub use tally::{Decision, Elo, Forfeit, Record, Tally};

/// The names that [`named`] knows, weakest first. Later releases may add more.
pub const ALL_NAMES: &[&str] = &["random", "greedy", "strong", "master"];

/// One of the built-in bots.
pub fn named(name: &str, seed: u64) -> Option<Box<dyn Bot + Send>> {
    match name {
        "random" => Some(Box::new(Random::new(seed))),
        "greedy" => Some(Box::new(Greedy::new(seed))),
        "strong" => Some(Box::new(Strong::new(seed))),
        "master" => Some(Box::new(Master::new(seed))),
        _ => None,
    }
}
