//! Labyrinth as a contest problem.

mod kinds;
mod setting;
mod simpler;
mod solving;

/// The statement's board.
const SIDE: u8 = 7;
const END: &str = "0 0 0 0\n";

pub(super) struct Labyrinth;
