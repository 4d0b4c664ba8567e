//! Whether an input is exactly as its statement lays it out, byte for byte.

use std::io::{self, Read};

use super::checker::Checker;
use super::{Error, Game, Variant};
use crate::text;

/// Every way in which `input` departs from the layout, ranges and rules of play of the problem, up
/// to 50 of them. Valid input has none. The default `variant` is the statement's own problem.
///
/// A failure to read is no verdict, so it is an [`Error::Unreadable`].
pub fn validate_variant(
    game: Game,
    variant: &Variant,
    mut input: impl Read,
) -> Result<Vec<text::Error>, Error> {
    variant.check(game)?;
    faults(game, variant, &mut input).map_err(Error::Unreadable)
}

pub(super) fn faults(
    game: Game,
    variant: &Variant,
    input: &mut dyn Read,
) -> io::Result<Vec<text::Error>> {
    let mut checker = Checker::new(input);
    let is_whole = game.problem().validate(variant, &mut checker).is_some();
    checker.finish(is_whole)
}
