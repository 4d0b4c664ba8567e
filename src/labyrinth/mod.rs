//! Labyrinth: a maze of cards whose even rows and columns slide.

pub mod bots;
pub mod boxed;

mod board;
mod card;
pub(crate) mod clean;
pub(crate) mod format;
mod maze;
mod one_move;
mod plan;
mod planes;
mod push;
mod puzzle;
mod rules;
mod square;
mod turn;

pub use board::Board;
pub(crate) use boxed::boxed_maze;
pub use card::{Card, Direction};
pub use format::Boards;
pub use maze::{Maze, SetupError};
pub use plan::{Plan, Planner, Progress};
pub use push::Push;
pub use puzzle::{MAX_PUZZLE_TURNS, PuzzleError, puzzle};
pub use rules::IllegalTurn;
pub use square::Square;
pub use turn::Turn;
