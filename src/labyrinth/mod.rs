//! Labyrinth: a maze of cards whose even rows and columns slide.
//!
//! A [`Board`] is one piece looking for one target. It answers the contest's one-move question,
//! and a [`Planner`] finds the fewest turns, which [`Solo`] plays out. [`boxed`] is the full
//! game, [`bots`] play it, and [`review`] says where it was lost.
//!
//! ```
//! use kibitzer::labyrinth::{Board, Square};
//!
//! let board: Board = "1 1 1 3
//!     ... ... ...   .O- .O. -O.   ... ... ...
//!     ... ... ...   .O. .O. .O.   ... ... ...
//!     ... ... ...   .O. .O. .O.   ... ... ...
//!     .|. .O. .|."
//!     .parse()?;
//! let turn = board.winning_turn().expect("the spare bridges the gap");
//! assert_eq!((turn.insert, turn.card.glyph()), (Square::new(1, 2), '─'));
//! assert!(board.play(&turn, None)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bots;
pub mod boxed;
pub mod encoding;
pub mod review;

pub(crate) mod advice;
mod board;
mod card;
mod direction;
pub(crate) mod fast_reader;
pub(crate) mod format;
mod grid;
mod maze;
mod notation;
mod notation_error;
mod one_move;
mod picture;
mod plan;
pub(crate) mod position;
mod positions;
mod push;
mod puzzle;
mod rules;
mod setup_error;
mod solo;
mod square;
mod turn;

pub use advice::Advice;
pub use board::Board;
pub(crate) use boxed::boxed_maze;
pub use card::Card;
pub use direction::Direction;
pub use format::Boards;
pub use maze::Maze;
pub use notation_error::NotationError;
pub use plan::{Plan, Planner, Progress};
pub use position::{NoGoal, Position};
pub use positions::Positions;
pub use push::Push;
pub use puzzle::{MAX_PUZZLE_TURNS, PuzzleError, puzzle, puzzle_until};
pub use rules::IllegalTurn;
pub use setup_error::SetupError;
pub use solo::Solo;
pub use square::Square;
pub use turn::Turn;
