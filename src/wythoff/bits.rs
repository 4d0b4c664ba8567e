//! Sets of small numbers, a bit each, lowest bit first.

use std::ops::Range;

use super::Error;
use super::error::zeros;

/// The 64 bits from `start` on. The word after `start`'s must exist.
#[inline]
pub(super) fn window(words: &[u64], start: usize) -> u64 {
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
    pub(super) fn new(length: usize) -> Result<Self, Error> {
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
    pub(super) fn window(&self, start: usize) -> u64 {
        window(&self.levels[0], start)
    }

    /// The least number from `start` on that is not a member.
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
