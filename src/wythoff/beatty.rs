//! The losing positions of `r-wythoff:R` by formula, for numbers of any size.
//!
//! With α = (2 - r + √(r² + 4)) / 2, the n-th is (⌊nα⌋, ⌊nα⌋ + rn), and each number above 0 is in
//! exactly one (Wythoff for r = 1, where α is the golden ratio; Fraenkel for the rest). Flooring a
//! square root before adding an integer and dividing by one changes nothing, so all this is exact.

use dashu_int::UBig;
use dashu_int::ops::SquareRoot;

use super::Disc;

/// The pairs for one R, from 1 up.
#[derive(Clone, Copy)]
pub(super) struct Beatty {
    pub(super) r: usize,
}

impl Beatty {
    /// ⌊n√(r² + 4)⌋.
    fn root(self, n: &UBig) -> UBig {
        (n.sqr() * (self.r * self.r + 4)).sqrt()
    }

    /// ⌊nα⌋.
    fn lower(self, n: &UBig) -> UBig {
        (self.root(n) + n * 2_u8 - n * self.r) >> 1
    }

    /// The other coordinate of the one losing position that has `number`.
    fn partner(self, number: &UBig) -> UBig {
        // ⌊(number + 1) / α⌋ of 1..=number are lower coordinates, and the rest are upper ones.
        let next = number + 1_u8;
        let lowers = (self.root(&next) + &next * self.r - &next * 2_u8) / (2 * self.r);
        if self.lower(&lowers) == *number {
            number + lowers * self.r
        } else {
            number - (number - lowers) * self.r
        }
    }

    pub(super) fn is_losing(self, disc: &Disc) -> bool {
        let (low, high) = disc.sorted();
        let gap = &high.0 - &low.0;
        &gap % self.r == 0 && self.lower(&(gap / self.r)) == low.0
    }

    /// The losing positions on a disc's row and column and within r of its diagonal: a superset of
    /// those that it can move to.
    pub(super) fn in_line_with(self, disc: &Disc) -> Vec<Disc> {
        let (low, high) = disc.sorted();
        let pair = |n: UBig| {
            let lower = self.lower(&n);
            disc.oriented(lower.clone(), lower + n * self.r)
        };
        let n = (&high.0 - &low.0) / self.r;
        vec![
            Disc::at(disc.x.0.clone(), self.partner(&disc.x.0)),
            Disc::at(self.partner(&disc.y.0), disc.y.0.clone()),
            pair(&n + 1_u8),
            pair(n),
        ]
    }
}
