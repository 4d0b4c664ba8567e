//! The ways in which a move can break the rules.

use super::Block;

/// A rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// Taking from the highest complete level or above it.
    #[error("taking {0} breaks the rule that blocks come from below the highest complete level")]
    TakenTooHigh(Block),
    /// Taking from the top level under the house rule.
    #[error("taking {0} breaks the rule that the top level is not touched")]
    TakenFromTop(Block),
    /// Putting a block back lower down.
    #[error("placing {0} breaks the rule that blocks go on top of the tower")]
    PlacedTooLow(Block),
    /// Putting a block higher than the level that is being built.
    #[error(
        "placing {0} breaks the rule that each level is completed before a higher one is started"
    )]
    PlacedTooHigh(Block),
}
