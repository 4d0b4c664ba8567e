//! What a problem setter needs: valid input, and a check of it.

use std::io::Write;

use crate::contest::checker::Checker;
use crate::contest::{Error, Kind};
use crate::random::Random;

pub(in crate::contest) trait Setting {
    /// Reports every departure from the statement, up to where the input should end.
    /// Returning `None` gives up after a fault that leaves the rest meaningless.
    fn validate(&self, checker: &mut Checker) -> Option<()>;

    fn kinds(&self) -> Vec<Kind>;

    /// Writes one input. `kind` is an index into [`kinds`](Self::kinds), or `None` for a mix of
    /// the valid ones. A `count` that cannot be met is refused before anything is written.
    fn generate(
        &self,
        kind: Option<usize>,
        count: Option<u64>,
        random: &mut Random,
        out: &mut dyn Write,
    ) -> Result<(), Error>;
}
