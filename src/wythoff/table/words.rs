//! A word for each lane of a step, held in vectors.

use super::band::LANES;
use crate::vector::Vector;

/// Visits `0..PARTS`. The compiler leaves a long loop rolled, and its vectors in memory.
#[inline(always)]
pub(super) fn unrolled<const PARTS: usize>(mut visit: impl FnMut(usize)) {
    macro_rules! each {
        ($($part:literal)*) => { $(if const { $part < PARTS } { visit($part) })* };
    }
    each!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

/// As many vectors, or *parts*, as that takes. The lanes are in order.
#[derive(Clone, Copy)]
pub(super) struct Words<V, const PARTS: usize>(pub [V; PARTS]);

// Loops over indices, which the compiler unrolls early enough to keep the parts in registers.
#[expect(clippy::needless_range_loop)]
impl<V: Vector, const PARTS: usize> Words<V, PARTS> {
    #[inline(always)]
    pub fn load(vector: V, words: &[u64]) -> Self {
        let (words, mut parts) = (&words[..LANES], [vector; PARTS]);
        for part in 0..PARTS {
            parts[part] = vector.load(&words[part * V::LANES..]);
        }
        Self(parts)
    }

    #[inline(always)]
    pub fn store(self, words: &mut [u64]) {
        let words = &mut words[..LANES];
        for part in 0..PARTS {
            self.0[part].store(&mut words[part * V::LANES..]);
        }
    }

    #[inline(always)]
    pub fn or(mut self, other: Self) -> Self {
        for part in 0..PARTS {
            self.0[part] = self.0[part].or(other.0[part]);
        }
        self
    }

    #[inline(always)]
    pub fn add_to(self, words: &mut [u64]) {
        Self::load(self.0[0], words).or(self).store(words);
    }

    /// With the last lane first.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        let mut parts = self.0;
        for part in 0..PARTS {
            parts[part] = self.0[PARTS - 1 - part].reversed();
        }
        Self(parts)
    }

    /// Moves every word down a lane. The first leaves for `words`, from which the last comes.
    #[inline(always)]
    pub fn shift(&mut self, words: &mut [u64]) {
        words[0] = self.0[0].lane(0);
        let mut next = self.0[0].splat(words[LANES]);
        for part in (0..PARTS).rev() {
            (self.0[part], next) = (self.0[part].shift_in(next), self.0[part]);
        }
    }

    /// A bit for each word that is all ones.
    #[inline(always)]
    pub fn full_lanes(self) -> u32 {
        let mut full = 0;
        for part in 0..PARTS {
            full |= self.0[part].full_lanes() << (part * V::LANES);
        }
        full
    }

    /// The lowest bit that each word lacks in some `lanes`, and 0 in the others.
    #[inline(always)]
    pub fn mexes(mut self, lanes: u32) -> Self {
        let vector = self.0[0];
        let trying = vector
            .splat(lanes.into())
            .down(vector.each(|lane| lane as u64));
        for part in 0..PARTS {
            // Adding 1 sets the lowest clear bit, and takes a full word to 0.
            self.0[part] = self.0[part]
                .add_bit(trying, part * V::LANES)
                .and_not(self.0[part]);
        }
        self
    }
}
