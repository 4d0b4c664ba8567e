//! Mazes as bit grids, for the searches of the planner and the bots.
//!
//! A push and a flood are written four times, since each form is the fastest or the plainest for
//! its own job. Property tests hold the others to the first.
//!
//! | where | a maze is | its job |
//! |---|---|---|
//! | [`Maze`](super::Maze) | a list of cards | The rules. It alone gives a walk square by square. |
//! | here | four bit grids, any side | Deep search: one push at a time, from the one before. |
//! | `one_move::bitboard` | a word a direction, to side 7 | All of one turn's pushes at once, each in a vector lane. |
//! | `bots::one_turn` | the same, at side 7 | The same, for every square that a turn reaches and not just one target. |

mod bit_maze;
mod squares;

pub(super) use bit_maze::{BitMaze, Slide};
pub(super) use squares::{Grid, Word, Words};
