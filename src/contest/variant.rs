//! A problem altered a little, so that its solution cannot be looked up.

use super::{Error, Game, Options};
use crate::labyrinth::Maze;
use crate::wythoff::Rule;

/// Where a problem departs from its statement. The default departs nowhere.
///
/// ```
/// use kibitzer::contest::{self, Game, Recipe};
///
/// let mut recipe = Recipe::new(Game::Wythoff, 1);
/// (recipe.variant.boards, recipe.variant.max) = (Some(1), Some(100_000));
/// let mut input = Vec::new();
/// contest::generate(&recipe, &mut input)?;
/// assert!(contest::validate_variant(recipe.game, &recipe.variant, &input[..])?.is_empty());
/// # Ok::<(), contest::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// Wythoff: the boards in a position, in place of 10.
    pub boards: Option<usize>,
    /// Wythoff: the largest coordinate, in place of 100.
    pub max: Option<u64>,
    /// Wythoff: the disc's moves, in place of the queen's.
    pub rule: Option<Rule>,
    /// Labyrinth: the board's side, in place of 7.
    pub size: Option<usize>,
}

impl Variant {
    /// Fails if a part belongs to another game or is past its limit.
    pub fn check(&self, game: Game) -> Result<(), Error> {
        let parts = [
            (self.boards.is_some(), Game::Wythoff, "number of boards"),
            (self.max.is_some(), Game::Wythoff, "largest coordinate"),
            (self.rule.is_some(), Game::Wythoff, "rule"),
            (self.size.is_some(), Game::Labyrinth, "size"),
        ];
        let foreign = parts.iter().find(|part| part.0 && part.1 != game);
        let cause = if let Some((_, owner, what)) = foreign {
            format!("the {what} can be changed for {owner}, but not for {game}")
        } else if !(1..=100).contains(&self.boards()) {
            "the number of boards must be from 1 to the limit of 100".to_owned()
        } else if !(1..=10_u64.pow(18)).contains(&self.max()) {
            "the largest coordinate must be from 1 to the limit of 10^18".to_owned()
        } else if let Some(Err(error)) = self.size.map(Maze::check_side) {
            error.to_string()
        } else {
            return Ok(());
        };
        Err(Error::Request(cause))
    }

    /// The options that answer its input.
    pub fn options(&self, game: Game) -> Options {
        Options {
            game: Some(game),
            rule: self.rule.clone(),
            ..Options::default()
        }
    }

    /// The statement's sample input, unless the problem is altered.
    pub fn sample(&self, game: Game) -> Option<&'static str> {
        let parts = |of: &Self| (of.boards(), of.max(), of.rule(), of.side());
        (parts(self) == parts(&Self::default())).then(|| game.sample())
    }

    pub(super) fn boards(&self) -> usize {
        self.boards.unwrap_or(crate::wythoff::format::BOARDS)
    }

    pub(super) fn max(&self) -> u64 {
        self.max.unwrap_or(100)
    }

    pub(super) fn rule(&self) -> Rule {
        self.rule.clone().unwrap_or_default()
    }

    /// Right once [`check`](Self::check) has passed.
    pub(super) fn side(&self) -> u8 {
        self.size.map_or(7, |size| size as u8)
    }
}
