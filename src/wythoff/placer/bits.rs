//! Sets of small numbers, a bit each, lowest bit first.

use std::ops::Range;

use crate::memory::{OutOfMemory, zeros};

/// The 64 bits from `start` on. The word after `start`'s must exist.
#[inline]
pub(in crate::wythoff) fn window(words: &[u64], start: usize) -> u64 {
    let (low, high) = (words[start / 64], words[start / 64 + 1]);
    ((u128::from(high) << 64 | u128::from(low)) >> (start % 64)) as u64
}

/// A set that finds its next gap in logarithmic time.
pub(super) struct Bits {
    /// The members, then levels in which a bit says that a word of the level below is full. Each
    /// ends in a word that stays empty, so a search always ends.
    levels: Vec<Vec<u64>>,
}

impl Bits {
    /// An empty set with room for `0..length`.
    pub(super) fn new(length: usize) -> Result<Self, OutOfMemory> {
        let mut words = length / 64 + 2;
        let mut levels = vec![zeros(words)?];
        while words > 2 {
            words = words / 64 + 2;
            levels.push(zeros(words)?);
        }
        Ok(Self { levels })
    }

    pub(super) fn clear(&mut self) {
        self.levels.iter_mut().for_each(|level| level.fill(0));
    }

    /// Like [`clear`](Self::clear), in time for the members alone, which must all be given.
    pub(super) fn clear_members(&mut self, members: &[usize]) {
        for &(mut index) in members {
            for level in &mut self.levels {
                index /= 64;
                level[index] = 0;
            }
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, bit: usize) {
        self.insert_word(bit / 64, 1 << (bit % 64));
    }

    #[inline]
    pub(super) fn insert_all(&mut self, Range { mut start, end }: Range<usize>) {
        while start < end {
            let count = (end - start).min(64 - start % 64);
            self.insert_word(start / 64, u64::MAX >> (64 - count) << (start % 64));
            start += count;
        }
    }

    #[inline]
    fn insert_word(&mut self, mut index: usize, mut bits: u64) {
        for level in &mut self.levels {
            level[index] |= bits;
            if level[index] != u64::MAX {
                break;
            }
            (index, bits) = (index / 64, 1 << (index % 64));
        }
    }

    #[inline]
    fn window(&self, start: usize) -> u64 {
        window(&self.levels[0], start)
    }

    /// The least number from `start` on that is not a member.
    #[inline]
    pub(super) fn next_gap(&self, start: usize) -> usize {
        let (mut bit, mut level) = (start, 0);
        loop {
            let gaps = !self.levels[level][bit / 64] >> (bit % 64);
            if gaps != 0 {
                bit += gaps.trailing_zeros() as usize;
                break;
            }
            if level + 1 == self.levels.len() {
                bit = (bit / 64 + 1) * 64;
            } else {
                (bit, level) = (bit / 64 + 1, level + 1);
            }
        }
        let below = self.levels[..level].iter().rev();
        below.fold(bit, |word, level| {
            word * 64 + level[word].trailing_ones() as usize
        })
    }
}

/// What some sets say about 64 columns of a row.
pub(super) struct Look {
    /// The columns that any of them has.
    pub closed: u64,
    /// How far to go on if that is all 64.
    pub stride: usize,
}

impl Look {
    #[inline]
    pub(super) fn new(closed: u64) -> Self {
        Self { closed, stride: 64 }
    }

    /// Adds a set in which the first column is the bit `start`.
    #[inline]
    pub(super) fn at(&mut self, set: &Bits, start: usize) {
        let members = set.window(start);
        self.closed |= members;
        if members == u64::MAX {
            self.stride = self.stride.max(set.next_gap(start) - start);
        }
    }
}
