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

impl Kind {
    pub(super) fn valid(name: &'static str, about: &'static str) -> Self {
        let valid = true;
        Self { name, about, valid }
    }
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

/// A kind, by its index, and whether the case is to be a win.
pub(super) type Order = (usize, bool);

/// What can be asked of kinds that each have one answer, or for `None` either.
pub(super) fn orders(answers: impl IntoIterator<Item = Option<bool>>) -> Vec<Order> {
    let of_kind = |(kind, answer)| {
        let wins = [false, true].into_iter();
        wins.filter(move |&win| answer != Some(!win))
            .map(move |win| (kind, win))
    };
    answers.into_iter().enumerate().flat_map(of_kind).collect()
}

/// The orders for the cases of one input, in rounds. A round has as many wins as losses, if both
/// can be had, and every order unless it is the last, so that even a short input is balanced.
pub(super) struct Schedule {
    /// The wins, and the losses, where there are any.
    sides: Vec<Vec<Order>>,
    round: Vec<Order>,
    left: u64,
}

impl Schedule {
    /// `count` cases of the `only` kind, or of all. `None` if no order is for that kind.
    pub fn new(orders: &[Order], only: Option<usize>, count: u64) -> Option<Self> {
        let orders = orders.iter().copied();
        let asked = orders.filter(|order| only.is_none_or(|only| only == order.0));
        let mut sides = Vec::from(<[Vec<_>; 2]>::from(asked.partition(|order| order.1)));
        sides.retain(|side| !side.is_empty());
        (!sides.is_empty()).then_some(Self {
            sides,
            round: Vec::new(),
            left: count,
        })
    }

    pub fn next(&mut self, random: &mut Random) -> Option<Order> {
        if self.round.is_empty() {
            let longest = self.sides.iter().map(Vec::len).max()? as u64;
            let each = longest.min(self.left.div_ceil(self.sides.len() as u64));
            for side in &mut self.sides {
                random.shuffle(side);
                self.round.extend(side.iter().cycle().take(each as usize));
            }
            random.shuffle(&mut self.round);
        }
        self.left = self.left.checked_sub(1)?;
        self.round.pop()
    }
}
