//! Makes contest input from a seed.

use std::io::{BufWriter, Write};

use super::game::either;
use super::{Error, Game};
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

/// The number of cases to make, for a game whose inputs are lists of independent cases.
pub(super) fn case_count(asked: Option<u64>) -> Result<u64, Error> {
    const DEFAULT: u64 = 100;
    match asked.unwrap_or(DEFAULT) {
        count @ 1..=100_000_000 => Ok(count),
        _ => Err(Error::Request(
            "the count must be from 1 to the limit of 100,000,000".to_owned(),
        )),
    }
}

/// An endless series of `(kind, win)`. Each round has as many wins as losses and every pair
/// that is possible, in random order, so that even a short input is balanced.
pub(super) struct Schedule {
    pairs: Vec<(usize, bool)>,
    round: Vec<(usize, bool)>,
}

impl Schedule {
    /// `answers` has each kind's only answer, or `None` if it can give both.
    pub fn new(answers: impl IntoIterator<Item = Option<bool>>, only: Option<usize>) -> Self {
        let kinds = answers
            .into_iter()
            .enumerate()
            .filter(|&(kind, _)| only.is_none_or(|only| only == kind));
        let pairs = kinds.flat_map(|(kind, answer)| {
            [false, true]
                .into_iter()
                .filter(move |&win| answer != Some(!win))
                .map(move |win| (kind, win))
        });
        Self {
            pairs: pairs.collect(),
            round: Vec::new(),
        }
    }

    pub fn next(&mut self, random: &mut Random) -> (usize, bool) {
        if self.round.is_empty() {
            let (wins, losses): (Vec<_>, Vec<_>) = self.pairs.iter().partition(|pair| pair.1);
            let each = wins.len().max(losses.len());
            for mut pairs in [wins, losses] {
                random.shuffle(&mut pairs);
                self.round.extend(pairs.iter().cycle().take(each));
            }
            random.shuffle(&mut self.round);
        }
        self.round.pop().expect("every kind gives some answer")
    }
}
