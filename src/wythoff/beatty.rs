//! The squares of value 0 under `r-wythoff:R`, and for R above 1 those of value 1, by formula for
//! numbers of any size.
//!
//! With α = (2 - r + √(r² + 4)) / 2, the n-th of value v is (a, a + rn + v), where a = ⌊nα + v/α⌋,
//! and each number is in exactly one (Wythoff for r = 1, where α is the golden ratio; Fraenkel for
//! the rest). Flooring a square root before adding an integer and dividing by one changes nothing,
//! so all this is exact.

use dashu_int::UBig;
use dashu_int::ops::SquareRoot;

use super::rule::Family;
use super::{Disc, Rule};

/// The pairs of one value for one R.
#[derive(Clone, Copy)]
pub(crate) struct Beatty {
    r: usize,
    value: usize,
}

impl Beatty {
    /// The formula for a value under a rule, if there is one.
    pub(super) fn of(rule: &Rule, value: u64) -> Option<Self> {
        match (rule.family(), value) {
            (Family::Wythoff, 0) => Some(Self { r: 1, value: 0 }),
            (Family::RWythoff(r), 0) => Some(Self { r, value: 0 }),
            (Family::RWythoff(r), 1) => Some(Self { r, value: 1 }),
            _ => None,
        }
    }

    /// A disc's value, if it is one that has a formula.
    pub(super) fn value(rule: &Rule, disc: &Disc) -> Option<u64> {
        (0..2).find(|&value| Self::of(rule, value).is_some_and(|pairs| pairs.has(disc)))
    }

    /// ⌊n√(r² + 4)⌋.
    fn root(self, n: &UBig) -> UBig {
        (n.sqr() * (self.r * self.r + 4)).sqrt()
    }

    /// ⌊nα⌋.
    fn times_alpha(self, n: &UBig) -> UBig {
        (self.root(n) + n * 2_u8 - n * self.r) >> 1
    }

    fn lower(self, n: &UBig) -> UBig {
        match self.value {
            0 => self.times_alpha(n),
            // 1/α = (α + r - 2) / r.
            _ => (self.times_alpha(&self.gap(n)) + (self.r - 2)) / self.r,
        }
    }

    fn gap(self, n: &UBig) -> UBig {
        n * self.r + self.value
    }

    /// The other coordinate of the one pair that has `number`.
    fn partner(self, number: &UBig) -> UBig {
        // The last lower coordinate up to `number` has the index ⌊(number + 1) / α⌋, or one less.
        let next = number + 1_u8;
        let mut last = (self.root(&next) + &next * self.r - &next * 2_u8) / (2 * self.r);
        let mut lower = self.lower(&last);
        if lower > *number {
            last -= 1_u8;
            lower = self.lower(&last);
        }
        if lower == *number {
            number + self.gap(&last)
        } else {
            // All the other numbers so far are upper coordinates.
            number - self.gap(&(number - last - self.value))
        }
    }

    pub(crate) fn has(self, disc: &Disc) -> bool {
        let (low, high) = disc.sorted();
        let gap = &high.0 - &low.0;
        &gap % self.r == self.value && self.lower(&(gap / self.r)) == low.0
    }

    /// The squares of this value that a disc can move to, some perhaps twice. They are on its row
    /// or its column, or within r of its diagonal.
    pub(super) fn moves(self, rule: &Rule, disc: &Disc) -> Vec<Disc> {
        let (low, high) = disc.sorted();
        let pair = |n: UBig| {
            let lower = self.lower(&n);
            disc.oriented(lower.clone(), lower + self.gap(&n))
        };
        let n = ((&high.0 - &low.0).max(self.value.into()) - self.value) / self.r;
        let mut squares = vec![
            Disc::at(disc.x.0.clone(), self.partner(&disc.x.0)),
            Disc::at(self.partner(&disc.y.0), disc.y.0.clone()),
            // The one square across the main diagonal that can be so near.
            disc.oriented(self.value, 0_u8),
            pair(&n + 1_u8),
            pair(n),
        ];
        squares.retain(|to| rule.allows(disc, to));
        squares
    }
}
