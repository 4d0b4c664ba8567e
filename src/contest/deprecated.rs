//! Outgrown names, which keep working.

use std::io::{self, Read};
use std::ops::ControlFlow;

use super::validate::faults;
use super::{Game, Variant, shrink_variant};
use crate::{Stop, text};

/// [`validate_variant`](super::validate_variant) for the statement's own problem.
#[deprecated(note = "use `validate_variant` with `Variant::default()`")]
pub fn validate(game: Game, mut input: impl Read) -> io::Result<Vec<text::Error>> {
    faults(game, &Variant::default(), &mut input)
}

/// [`shrink_variant`] for the statement's own problem, with no [`Stop`].
#[deprecated(note = "use `shrink_variant` with `Variant::default()`")]
pub fn shrink(game: Game, input: &str, fails: impl FnMut(&str) -> ControlFlow<(), bool>) -> String {
    shrink_variant(game, &Variant::default(), input, &Stop::new(), fails)
}
