//! One band's part of a [store](super::store), which a sweep fills by step and then by lane.

use std::hint::select_unpredictable;

use bytemuck::{cast_slice_mut, must_cast};

use super::band::{LANES, set_bits};
use super::chosen::{Chosen, index};
use crate::vector::{Vector, prefetch};

/// 16 bits for each lane of a step, four to a word.
pub(super) type Quartets = [u64; LANES / 4];

pub(super) struct Shelf<'a> {
    /// `None` keeps every square.
    pub chosen: Option<&'a Chosen>,
    pub low: &'a mut [u64],
    pub high: &'a mut [u8],
}

impl Shelf<'_> {
    #[inline(always)]
    pub fn reborrow(&mut self) -> Shelf<'_> {
        Shelf {
            chosen: self.chosen,
            low: self.low,
            high: self.high,
        }
    }

    /// Whether it keeps any square of a tile.
    #[inline(always)]
    pub fn wants(&self, tile: usize) -> bool {
        self.chosen
            .is_none_or(|chosen| chosen.of_tile(tile).is_some())
    }

    #[inline(always)]
    pub fn prefetch(&self, step: usize) {
        prefetch(self.low.as_ptr().cast::<Quartets>().wrapping_add(step));
    }

    /// Gives each lane of a step `first`, a multiple of 64, plus its offset, unless that is 64.
    #[inline(always)]
    pub fn put_step<V: Vector>(&mut self, vector: V, step: usize, first: usize, words: Quartets) {
        let offsets: [u16; LANES] = must_cast(words);
        if let Some(chosen) = self.chosen {
            let lanes = (chosen.of_tile(step / LANES)).map_or(0, |tile| tile.0[step % LANES]);
            for lane in set_bits(lanes.into()).filter(|&lane| offsets[lane] < 64) {
                self.put(step, lane, first + usize::from(offsets[lane]));
            }
            return;
        }
        // Given the offsets one by one, the compiler would spend longer on regrouping them.
        let low: &mut Quartets = &mut self.low.as_chunks_mut().0[step];
        let each = |part: u16| vector.splat(must_cast([part; 4]));
        for at in (0..LANES / 4).step_by(V::LANES) {
            let offsets = vector.load(&words[at..]);
            let is_64 = offsets.down(vector.splat(6)).and(each(1));
            // 0 becomes all ones, and 1 becomes 0.
            let is_placed = is_64.add(each(0x7fff)).xor(each(0x8000));
            let placed = offsets.or(each(first as u16)).and(is_placed);
            let kept = vector.load(&low[at..]).and_not(is_placed);
            placed.or(kept).store(&mut low[at..]);
        }
        if first >> 16 > 0 {
            for (high, offset) in self.high[step * LANES..][..LANES].iter_mut().zip(offsets) {
                *high = select_unpredictable(offset < 64, (first >> 16) as u8, *high);
            }
        }
    }

    #[inline(always)]
    pub fn put(&mut self, step: usize, lane: usize, value: usize) {
        if let Some(index) = index(self.chosen, step, lane) {
            cast_slice_mut(self.low)[index] = value as u16;
            if let Some(high) = self.high.get_mut(index) {
                *high = (value >> 16) as u8;
            }
        }
    }
}
