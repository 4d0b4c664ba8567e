//! Makes contest input from a seed.

use std::io::{BufWriter, Write};

use super::game::either;
use super::{Error, Game, Kind};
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
}

impl Recipe {
    /// The default mix.
    pub fn new(game: Game, seed: u64) -> Self {
        Self {
            game,
            seed,
            count: None,
            kind: None,
        }
    }
}

impl Game {
    /// The kinds of input that can be generated.
    pub fn kinds(self) -> Vec<Kind> {
        self.problem().kinds()
    }
}

/// Writes one input. A recipe that cannot be met is refused before anything is written.
pub fn generate(recipe: &Recipe, output: impl Write) -> Result<(), Error> {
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
    let mut output = BufWriter::with_capacity(1 << 16, output);
    recipe.game.problem().generate(
        kind,
        recipe.count,
        &mut Random::new(recipe.seed),
        &mut output,
    )?;
    Ok(output.flush()?)
}
