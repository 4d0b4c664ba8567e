//! What to generate.

use super::{Game, Variant};
use crate::Stop;

/// What to generate. The same recipe gives the same bytes on every platform.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The problem.
    pub game: Game,
    /// Decides every random choice.
    pub seed: u64,
    /// Games, positions or moves; `None` for a number that suits the kind.
    pub count: Option<u64>,
    /// The name of one of [`Game::kinds`]; `None` for a mix with balanced answers.
    pub kind: Option<String>,
    /// How the problem departs from its statement.
    pub variant: Variant,
    /// Ends the making of an input or a test set in [`Error::Stopped`](super::Error::Stopped).
    /// `==` does not look at it.
    pub stop: Stop,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        (self.game, self.seed, self.count) == (other.game, other.seed, other.count)
            && (&self.kind, &self.variant) == (&other.kind, &other.variant)
    }
}

impl Eq for Recipe {}

impl Recipe {
    /// The default mix.
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            game,
            seed,
            count: None,
            kind: None,
            variant: Variant::default(),
            stop: Stop::new(),
        }
    }
}
