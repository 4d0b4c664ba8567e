//! Makes contest input from a seed.

use std::io::{self, BufWriter, Write};

use super::error::go_on;
use super::game::either;
use super::problem::Pieces;
use super::{Error, Game, Kind, Recipe};
use crate::memory;
use crate::random::Random;

impl Recipe {
    /// What [`generate`] writes. An input that would not fit in memory is refused as soon as its
    /// first cases show that. So is one past `max_bytes`, with an [`Error::Output`].
    pub fn in_memory(&self, max_bytes: usize) -> Result<String, Error> {
        /// So many cases tell the length of the rest to well within a tenth.
        const SAMPLE: u64 = 1_024;
        let mut text = Vec::new();
        for (made, piece) in (1..).zip(self.pieces(&mut Random::new(self.seed))?) {
            go_on(&self.stop)?;
            let length = (text.len() + piece.len()) as u64;
            let mut to_come = 0;
            if made >= SAMPLE && made.is_power_of_two() {
                to_come = length / made * self.count.unwrap_or(0).saturating_sub(made) / 10 * 9;
            }
            if length + to_come > max_bytes as u64 {
                return Err(io::Error::from(io::ErrorKind::FileTooLarge).into());
            }
            memory::check(to_come)?;
            memory::reserve(&mut text, piece.len())?;
            text.extend_from_slice(piece.as_bytes());
        }
        Ok(String::from_utf8(text).expect("each piece is text"))
    }

    /// Fails if it cannot be met.
    pub(super) fn check(&self) -> Result<(), Error> {
        self.pieces(&mut Random::new(self.seed)).map(drop)
    }

    fn pieces<'a>(&self, random: &'a mut Random) -> Result<Pieces<'a>, Error> {
        self.variant.check(self.game)?;
        let names: Vec<&str> = self.game.kinds().iter().map(|kind| kind.name).collect();
        let index = |name: &String| {
            let unknown = || format!("a kind of {} input is {}", self.game, either(&names));
            let index = names.iter().position(|known| known == name);
            index.ok_or_else(|| Error::Request(unknown()))
        };
        let kind = self.kind.as_ref().map(index).transpose()?;
        self.game.problem().generate(self, kind, random)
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
    for piece in recipe.pieces(&mut Random::new(recipe.seed))? {
        go_on(&recipe.stop)?;
        output.write_all(piece.as_bytes())?;
    }
    Ok(output.flush()?)
}
