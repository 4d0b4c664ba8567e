//! Whether an input is exactly as its statement lays it out, byte for byte.

use std::io::{self, Read};

use super::Game;
use super::checker::Checker;
use crate::text::Error;

/// Every way in which `input` departs from the statement's layout, ranges and rules of play,
/// up to 50 of them. Valid input has none. A failure to read is no verdict, so it is an error.
pub fn validate(game: Game, mut input: impl Read) -> io::Result<Vec<Error>> {
    let mut checker = Checker::new(&mut input);
    let is_whole = game.problem().validate(&mut checker).is_some();
    checker.finish(is_whole)
}
