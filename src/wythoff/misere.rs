//! Misère play, in which the last player to move loses.

use super::beatty::Beatty;
use super::error::go_on;
use super::rule::Family;
use super::{Disc, Error, Move, Nimber, Rule};
use crate::Stop;
use crate::memory::zeros;

/// The most positions that a search may visit.
pub(super) const MAX_STATES: usize = 1 << 24;

/// The squares whose values 0 and 1 change places in misère play, under a tame rule. A sum is
/// then lost when its nim-sum is 0, unless every disc is on one of these: then when it is 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Swaps {
    /// x, y and the normal value of each.
    Listed(&'static [(u64, u64, u64)]),
    /// Every square of value 0 or 1 (Gurvich, for `r-wythoff:R` with R above 1).
    All,
}

impl Swaps {
    /// Those of normal play.
    pub(super) const NONE: Self = Self::Listed(&[]);

    /// `None` if the rule is not known to be tame.
    pub(super) fn of(rule: &Rule) -> Option<Self> {
        Some(match rule.family() {
            Family::Nim => Self::Listed(&[(0, 0, 0), (1, 1, 0), (0, 1, 1), (1, 0, 1)]),
            Family::Wythoff => Self::Listed(&[
                (0, 0, 0),
                (1, 2, 0),
                (2, 1, 0),
                (0, 1, 1),
                (1, 0, 1),
                (2, 2, 1),
            ]),
            Family::RWythoff(_) => Self::All,
            Family::RookAndSteps | Family::Rookless => return None,
        })
    }

    pub(super) fn has(self, rule: &Rule, disc: &Disc) -> bool {
        match self {
            Self::Listed(swaps) => swaps.iter().any(|&(x, y, _)| disc.to_u64() == Some((x, y))),
            Self::All => Beatty::value(rule, disc).is_some(),
        }
    }

    /// Those of a normal value that a disc can move to.
    pub(super) fn moves(self, rule: &Rule, disc: &Disc, value: &Nimber) -> Vec<Disc> {
        let Self::Listed(swaps) = self else {
            let pairs = value.to_u64().and_then(|value| Beatty::of(rule, value));
            return pairs.map_or_else(Vec::new, |pairs| pairs.moves(rule, disc));
        };
        let squares = swaps.iter().filter(|swap| Some(swap.2) == value.to_u64());
        let squares = squares.map(|&(x, y, _)| Disc::new(x, y));
        squares.filter(|to| rule.allows(disc, to)).collect()
    }
}

/// One board's part in the number of a position: a digit for y, worth `unit`, and above it one for
/// x. `x,y` is where the disc starts, and so the largest that each digit can be.
struct Digits {
    board: usize,
    x: usize,
    y: usize,
    unit: usize,
}

impl Digits {
    /// What a disc on a square adds to the number.
    fn worth(&self, x: usize, y: usize) -> usize {
        (x * (self.y + 1) + y) * self.unit
    }

    /// The disc's square in the position with this number.
    fn square(&self, state: usize) -> (usize, usize) {
        let own = state / self.unit;
        (own / (self.y + 1) % (self.x + 1), own % (self.y + 1))
    }
}

/// Every winning move, under any rule.
///
/// This is a sieve. Moves lower a position's number, so one that is still unmarked when its turn
/// comes is lost, and marks as won all that can move to it.
pub(super) fn search(rule: &Rule, discs: &[Disc], stop: &Stop) -> Result<Vec<Move>, Error> {
    let (digits, states) = digits(discs).ok_or(Error::Limit {
        what: "misère play under this rule is not known to be tame, so it takes a search, and the \
               number of positions (the product of x + 1 and y + 1 over all boards)",
        limit: MAX_STATES as u64,
    })?;
    let mut won: Vec<u64> = zeros(states.div_ceil(64))?;
    let is_won = |won: &[u64], state: usize| won[state / 64] >> (state % 64) & 1 == 1;
    for state in 0..states {
        if is_won(&won, state) {
            continue;
        }
        go_on(stop)?;
        // With no move left, the opponent has made the last one.
        let mut squares = digits.iter().map(|digit| digit.square(state));
        if squares.all(|(x, y)| y < rule.dead_ends(x)) {
            won[state / 64] |= 1 << (state % 64);
            continue;
        }
        for digit in &digits {
            let (x, y) = digit.square(state);
            rule.each_step(digit.x - x, digit.y - y, |a, b| {
                let before = state + digit.worth(a, b);
                won[before / 64] |= 1 << (before % 64);
            });
        }
    }
    let (start, mut moves) = (states - 1, Vec::new());
    for digit in &digits {
        let Digits { board, x, y, .. } = *digit;
        rule.each_step(x, y, |a, b| {
            if !is_won(&won, start - digit.worth(a, b)) {
                let (from, to) = (Disc::at(x, y), Disc::at(x - a, y - b));
                moves.push(Move { board, from, to });
            }
        });
    }
    moves.sort_unstable();
    moves.dedup();
    Ok(moves)
}

/// The boards that still have moves and the number of positions, if it is within the limit.
fn digits(discs: &[Disc]) -> Option<(Vec<Digits>, usize)> {
    let (mut digits, mut states) = (Vec::new(), 1_usize);
    for (disc, board) in discs.iter().zip(1..) {
        let (x, y) = (disc.x.below(MAX_STATES)?, disc.y.below(MAX_STATES)?);
        let unit = states;
        states = unit.checked_mul(y + 1)?.checked_mul(x + 1)?;
        if x + y > 0 {
            digits.push(Digits { board, x, y, unit });
        }
    }
    (states <= MAX_STATES).then_some((digits, states))
}
