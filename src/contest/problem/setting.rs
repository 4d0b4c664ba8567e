//! What a problem setter needs: valid input, a check of it, and the rest of a package.

use std::io::Write;

use crate::contest::checker::Checker;
use crate::contest::package::Sources;
use crate::contest::{Error, Kind, Variant};
use crate::random::Random;

/// Every `variant` here has passed its check for the game.
pub(in crate::contest) trait Setting {
    /// Reports every departure from the statement, up to where the input should end.
    /// Returning `None` gives up after a fault that leaves the rest meaningless.
    fn validate(&self, variant: &Variant, checker: &mut Checker) -> Option<()>;

    fn kinds(&self) -> Vec<Kind>;

    /// Writes one input. `kind` is an index into [`kinds`](Self::kinds), or `None` for a mix of
    /// the valid ones. What cannot be met is refused before anything is written.
    fn generate(
        &self,
        variant: &Variant,
        kind: Option<usize>,
        count: Option<u64>,
        random: &mut Random,
        out: &mut dyn Write,
    ) -> Result<(), Error>;

    /// The inputs that a test set needs besides its kinds, as `(name, text)`: the least and the
    /// most of each quantity, which chance would seldom reach.
    fn extremes(
        &self,
        variant: &Variant,
        random: &mut Random,
    ) -> Result<Vec<(String, String)>, Error>;

    /// The statement and the programs of a package, or why the variant has none.
    fn sources(&self, variant: &Variant) -> Result<Sources, Error>;
}
