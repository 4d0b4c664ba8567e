//! A tile, 32 steps of a band, and the way to work one square by square.

use super::band::{LANES, Lanes, set_bits};
use super::store::Shelf;

/// Room for the diagonals of one parity that cross a tile.
pub(super) const DIAGONALS: usize = LANES + LANES / 2;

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
    /// `None` if no value of this tile is wanted.
    pub keeper: Option<Keeper<'a>>,
}

/// Where a tile's values go. A square that stays open may be given any value meanwhile.
pub(super) struct Keeper<'a> {
    pub shelf: &'a mut Shelf,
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
}

/// The lowest bit that `seen` lacks, or 0 if it is full.
#[inline(always)]
pub(super) fn mex(seen: u64) -> u64 {
    !seen & seen.wrapping_add(1)
}

impl Tile<'_> {
    /// Gives each hopeful square the least value that its row, column and diagonal all lack.
    #[inline(never)]
    pub fn work(self) {
        self.work_by(true, |_, _, seen| mex(seen));
    }

    /// Visits the hopeful squares in order. `choose` is given the indices of one's row and column
    /// in `lines`, and the values that those and its diagonal have had. It returns a bit, or 0.
    #[inline(always)]
    pub fn work_by(self, has_diagonal: bool, mut choose: impl FnMut(usize, usize, u64) -> u64) {
        let Tile {
            lines,
            columns,
            diagonals,
            hopeful,
            open,
            mut keeper,
        } = self;
        let lines = &mut lines[..columns + 2 * LANES];
        for step in 0..LANES {
            let diagonals = &mut diagonals[step % 2][step / 2..][..LANES];
            let mut placed = 0;
            for lane in set_bits(hopeful.0[step].into()) {
                let (row, column) = (2 * LANES - 2 - lane, columns + step + lane);
                let mex = choose(row, column, lines[row] | lines[column] | diagonals[lane]);
                lines[row] |= mex;
                lines[column] |= mex;
                diagonals[lane] |= if has_diagonal { mex } else { 0 };
                placed |= u32::from(mex != 0) << lane;
                if let Some(keeper) = &mut keeper {
                    keeper.put(step, lane, mex);
                }
            }
            open.0[step] ^= placed;
        }
    }
}
