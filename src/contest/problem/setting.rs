//! What a problem setter needs: valid input, a check of it, and the rest of a package.

use crate::contest::checker::Checker;
use crate::contest::package::Sources;
use crate::contest::{Error, Kind, Recipe, Variant};
use crate::random::Random;

/// An input in pieces of about a case each, which are made only as they are taken.
pub(in crate::contest) type Pieces<'a> = Box<dyn Iterator<Item = String> + 'a>;
/// Whole inputs, as `(name, text)`.
pub(in crate::contest) type Named = Vec<(String, String)>;

/// Every variant here has passed its check for the game.
pub(in crate::contest) trait Setting {
    /// Reports every departure from the statement, up to where the input should end.
    /// Returning `None` gives up after a fault that leaves the rest meaningless.
    fn validate(&self, variant: &Variant, checker: &mut Checker) -> Option<()>;

    fn kinds(&self) -> Vec<Kind>;

    /// One input. `kind` is an index into [`kinds`](Self::kinds), or `None` for a mix of the valid
    /// ones.
    fn generate<'a>(
        &self,
        recipe: &Recipe,
        kind: Option<usize>,
        random: &'a mut Random,
    ) -> Result<Pieces<'a>, Error>;

    /// The inputs that a test set needs besides its kinds: the least and the most of each quantity,
    /// which chance would seldom reach.
    fn extremes(&self, recipe: &Recipe, random: &mut Random) -> Result<Named, Error>;

    /// The statement and the programs of a package, or why the variant has none.
    fn sources(&self, variant: &Variant) -> Result<Sources, Error>;
}
