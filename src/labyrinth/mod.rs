//! Labyrinth: a maze of cards whose even rows and columns slide.

mod board;
mod card;
mod maze;
mod push;
mod square;
mod turn;

pub use board::Board;
pub use card::{Card, Direction};
pub use maze::{Maze, SetupError};
pub use push::Push;
pub use square::Square;
pub use turn::Turn;
