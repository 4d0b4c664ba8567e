//! A tile, 32 steps of a band, and the way to work one square by square.

use std::mem::take;

use super::band::{LANES, Lanes, set_bits};
use super::shelf::{Quartets, Shelf};
use crate::vector::Vector;

/// Room for the diagonals of one parity that cross a tile.
pub(super) const DIAGONALS: usize = LANES + LANES / 2;

/// Vectors pay in a tile with more hopeful squares than this, divided by their lanes.
const CROWDED: usize = 96;

/// A tile and the words of its lines, each of which lists the block's values that it has had.
pub(super) struct Tile<'a> {
    /// Lane l has the row `62 - l` and, in step t, the column `columns + t + l`.
    pub lines: &'a mut [u64],
    pub columns: usize,
    /// Lane l of step t has `[t % 2][t / 2 + l]`.
    pub diagonals: [&'a mut [u64; DIAGONALS]; 2],
    /// The open squares that may take a value.
    pub hopeful: &'a Lanes,
    pub open: &'a mut Lanes,
    /// What the first of them passes over: in misère play, the value 0 on 0,0.
    pub barred: u64,
    /// `None` if no value of this tile is wanted.
    pub keeper: Option<Keeper<'a>>,
}

/// Where a tile's values go. A square that stays open may be given any value meanwhile.
pub(super) struct Keeper<'a> {
    pub shelf: Shelf<'a>,
    pub first_step: usize,
    /// The value of bit 0.
    pub first_value: usize,
}

impl Keeper<'_> {
    #[inline(always)]
    pub fn put(&mut self, step: usize, lane: usize, mex: u64) {
        let value = self.first_value + mex.trailing_zeros() as usize;
        self.shelf.put(self.first_step + step, lane, value);
    }

    /// Puts a whole step, given where each lane's bit is, or 64 for none.
    #[inline(always)]
    pub fn put_step<V: Vector>(&mut self, vector: V, step: usize, positions: Quartets) {
        let step = self.first_step + step;
        (self.shelf).put_step(vector, step, self.first_value, positions);
    }

    /// Starts to fetch the memory of the steps that have one of `squares`.
    #[inline(always)]
    pub fn prefetch(&self, squares: &Lanes) {
        for step in set_bits(squares.steps().into()) {
            self.shelf.prefetch(self.first_step + step);
        }
    }
}

/// The lowest bit that `seen` lacks, or 0 if it is full.
#[inline(always)]
pub(super) fn mex(seen: u64) -> u64 {
    !seen & seen.wrapping_add(1)
}

impl Tile<'_> {
    #[inline(always)]
    pub fn is_crowded<V: Vector>(&self) -> bool {
        V::LANES > 1 && self.hopeful.count() as usize * V::LANES > CROWDED
    }

    /// Gives each hopeful square the least value that its row, column and diagonal all lack.
    #[inline(never)]
    pub fn work(self) {
        let Tile {
            lines,
            columns,
            diagonals,
            hopeful,
            open,
            mut barred,
            mut keeper,
        } = self;
        let lines = &mut lines[..columns + 2 * LANES];
        for step in 0..LANES {
            let diagonals = &mut diagonals[step % 2][step / 2..][..LANES];
            let mut placed = 0;
            for lane in set_bits(hopeful.0[step].into()) {
                let (row, column) = (2 * LANES - 2 - lane, columns + step + lane);
                let mex = mex(lines[row] | lines[column] | diagonals[lane] | take(&mut barred));
                lines[row] |= mex;
                lines[column] |= mex;
                diagonals[lane] |= mex;
                placed |= u32::from(mex != 0) << lane;
                if let Some(keeper) = &mut keeper {
                    keeper.put(step, lane, mex);
                }
            }
            open.0[step] ^= placed;
        }
    }
}
