//! Kinds of generated input, and the order in which a mix takes them.

use super::Error;
use crate::random::Random;

/// A named family of inputs that [`generate`](super::generate) can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind {
    /// What to ask for.
    pub name: &'static str,
    /// What its inputs have in common.
    pub about: &'static str,
    /// Whether they keep the statement's rules. Other kinds are made only when named.
    pub valid: bool,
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
