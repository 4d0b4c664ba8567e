//! Makes contest input from a seed.

use std::io::{BufWriter, Write};

use super::game::either;
use super::{Error, Game, Kind, Variant};
use crate::random::Random;

/// What to generate. The same recipe gives the same bytes on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

impl Recipe {
    /// The default mix.
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            game,
            seed,
            count: None,
            kind: None,
            variant: Variant::default(),
        }
    }
}

impl Game {
    /// The kinds of input that can be generated.
    pub fn kinds(self) -> Vec<Kind> {
        self.problem().kinds()
    }
}

/// The seed of the `index`th input of a series. Series from nearby seeds share no input.
pub fn nth_seed(seed: u64, index: u64) -> u64 {
    seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// Writes one input. A recipe that cannot be met is refused before anything is written.
pub fn generate(recipe: &Recipe, output: impl Write) -> Result<(), Error> {
    let mut output = BufWriter::with_capacity(1 << 16, output);
    write(recipe, &mut output)?;
    Ok(output.flush()?)
}

/// Fails if a recipe cannot be met. A writer with no room stops the generator at its first bytes.
pub(super) fn check(recipe: &Recipe) -> Result<(), Error> {
    match write(recipe, &mut &mut [][..]) {
        Err(Error::Output(_)) => Ok(()),
        other => other,
    }
}

fn write(recipe: &Recipe, out: &mut dyn Write) -> Result<(), Error> {
    recipe.variant.check(recipe.game)?;
    let names: Vec<&str> = recipe.game.kinds().iter().map(|kind| kind.name).collect();
    let unknown = || {
        Error::Request(format!(
            "a kind of {} input is {}",
            recipe.game,
            either(&names)
        ))
    };
    let index = |name: &String| {
        names
            .iter()
            .position(|known| known == name)
            .ok_or_else(unknown)
    };
    let kind = recipe.kind.as_ref().map(index).transpose()?;
    let (problem, mut random) = (recipe.game.problem(), Random::new(recipe.seed));
    problem.generate(&recipe.variant, kind, recipe.count, &mut random, out)
}
