//! Which lines and diagonals are alive: those that still lack one of a block's values.

use super::band::{LANES, Lanes};
use super::tile::DIAGONALS;
use crate::vector::Vector;
use crate::wythoff::placer::window;

/// A bit for each word that is not full, in the order of the block's words. Each tile starts on a
/// whole item.
pub(super) struct Live {
    lines: Vec<u32>,
    diagonals: [Vec<u16>; 2],
    /// A bit for each of those items that is not 0, in either parity.
    line_items: Vec<u64>,
    diagonal_items: Vec<u64>,
}

/// A bit for each of the first `COUNT` words that is not full.
#[inline(always)]
pub(super) fn alive<V: Vector, const COUNT: usize>(vector: V, words: &[u64]) -> u32 {
    let mut full = 0;
    for words in words[..COUNT].rchunks_exact(V::LANES) {
        full = (full << V::LANES) + vector.load(words).full_lanes();
    }
    !full & u32::MAX >> (32 - COUNT)
}

#[inline(always)]
fn note(items: &mut [u64], item: usize, is_dead: bool) {
    items[item / 64] &= !(u64::from(is_dead) << (item % 64));
}

impl Live {
    pub fn new(items: usize) -> Self {
        Self {
            lines: vec![0; items],
            diagonals: [vec![0; items], vec![0; items]],
            line_items: vec![0; items / 64 + 3],
            diagonal_items: vec![0; items / 64 + 3],
        }
    }

    pub fn revive(&mut self) {
        self.lines.fill(u32::MAX);
        self.diagonals
            .iter_mut()
            .for_each(|live| live.fill(u16::MAX));
        self.line_items.fill(u64::MAX);
        self.diagonal_items.fill(u64::MAX);
    }

    /// The lanes whose rows are alive, given the words from a band's first row on.
    #[inline(always)]
    pub fn rows<V: Vector>(vector: V, words: &[u64]) -> u32 {
        alive::<V, LANES>(vector, words).reverse_bits()
    }

    /// Which of 64 tiles in a row have a live column and a live diagonal. The first starts on the
    /// items `column` and `diagonal`.
    #[inline(always)]
    pub fn tiles(&self, column: usize, diagonal: usize) -> u64 {
        let any = |items: &[u64], first: usize, count: usize| {
            (first..first + count).fold(0, |any, item| any | window(items, item))
        };
        any(&self.line_items, column, 2) & any(&self.diagonal_items, diagonal, DIAGONALS / 16)
    }

    /// A tile's open squares whose row, column and diagonal are alive.
    #[inline(always)]
    pub fn sift<V: Vector>(
        &self,
        vector: V,
        open: &Lanes,
        rows: u32,
        column: usize,
        diagonal: usize,
    ) -> Lanes {
        let pair = &self.lines[column..column + 2];
        let columns = u64::from(pair[0]) | u64::from(pair[1]) << 32;
        let crossing = |parity: usize| {
            let items = &self.diagonals[parity][diagonal..diagonal + DIAGONALS / 16];
            u64::from(items[0]) | u64::from(items[1]) << 16 | u64::from(items[2]) << 32
        };
        let (even, odd) = (vector.splat(crossing(0)), vector.splat(crossing(1)));
        let (columns, rows) = (vector.splat(columns), vector.splat(rows.into()));
        let mut hopeful = *open;
        // Each lane covers an even step and the odd one after it.
        for (index, steps) in hopeful.0.chunks_exact_mut(2 * V::LANES).enumerate() {
            let pair = vector.each(|lane| (index * V::LANES + lane) as u64);
            let columns = columns.down(pair.add(pair));
            let low = columns.and(even.down(pair)).and(rows);
            let high = columns.down(vector.splat(1)).and(odd.down(pair)).and(rows);
            let both = low.or(high.up(vector.splat(32)));
            for (at, step) in steps.iter_mut().enumerate() {
                *step &= (both.lane(at / 2) >> (at % 2 * 32)) as u32;
            }
        }
        hopeful
    }

    /// Notes the deaths among the words of a tile that has just been worked.
    #[inline(always)]
    pub fn update<V: Vector>(
        &mut self,
        vector: V,
        lines: &[u64],
        diagonals: &[Vec<u64>; 2],
        column: usize,
        diagonal: usize,
    ) {
        let (live, words) = (
            &mut self.lines[column..][..2],
            &lines[column * LANES..][..2 * LANES],
        );
        for (at, live) in live.iter_mut().enumerate() {
            *live = alive::<V, LANES>(vector, &words[at * LANES..]);
            note(&mut self.line_items, column + at, *live == 0);
        }
        let [even, odd] = &mut self.diagonals;
        let [even, odd] = [
            &mut even[diagonal..][..DIAGONALS / 16],
            &mut odd[diagonal..][..DIAGONALS / 16],
        ];
        let words = [
            &diagonals[0][diagonal * 16..][..DIAGONALS],
            &diagonals[1][diagonal * 16..][..DIAGONALS],
        ];
        for at in 0..DIAGONALS / 16 {
            even[at] = alive::<V, 16>(vector, &words[0][at * 16..]) as u16;
            odd[at] = alive::<V, 16>(vector, &words[1][at * 16..]) as u16;
            note(
                &mut self.diagonal_items,
                diagonal + at,
                even[at] | odd[at] == 0,
            );
        }
    }
}
