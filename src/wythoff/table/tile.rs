//! A tile, 32 steps of a band, and the portable way to work one.

use super::band::{LANES, Step};

/// Room for the diagonals of one parity that cross a tile.
pub(super) const DIAGONALS: usize = LANES + LANES / 2;

/// Some squares of a tile: an item for each step, a bit for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [u32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, step| all | step) == 0
    }
}

pub(super) struct Tile<'a> {
    /// The value of bit 0.
    pub(super) first: usize,
    /// Lane l has the row `62 - l` and, in step t, the column `columns + t + l`.
    pub(super) lines: &'a mut [u64],
    pub(super) columns: usize,
    /// Lane l of step t has `[t % 2][t / 2 + l]`.
    pub(super) diagonals: [&'a mut [u64; DIAGONALS]; 2],
    /// The open squares that may take a value.
    pub(super) hopeful: &'a Lanes,
    pub(super) open: &'a mut Lanes,
    /// A square that stays open may be given any value meanwhile.
    pub(super) values: Option<&'a mut [Step; LANES]>,
}

/// The inner loops, for one kind of processor.
pub(super) trait Kernel: Copy {
    /// A bit for each of the first `COUNT` words that is not full.
    fn live<const COUNT: usize>(self, words: &[u64]) -> u32;

    /// The open squares that are on one of these rows, columns and diagonals each.
    fn sift(self, open: &Lanes, rows: u32, columns: u64, diagonals: [u64; 2]) -> Lanes;

    /// Gives each open square the least value that its row, column and diagonal all lack.
    fn work(self, tile: Tile<'_>);
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline]
    fn live<const COUNT: usize>(self, words: &[u64]) -> u32 {
        words[..COUNT]
            .iter()
            .rfold(0, |bits, &word| 2 * bits + u32::from(word != u64::MAX))
    }

    #[inline]
    fn sift(self, open: &Lanes, rows: u32, columns: u64, diagonals: [u64; 2]) -> Lanes {
        Lanes(std::array::from_fn(|step| {
            open.0[step] & rows & (columns >> step & diagonals[step % 2] >> (step / 2)) as u32
        }))
    }

    fn work(self, tile: Tile<'_>) {
        tile.work_by(|_, _, seen| !seen & seen.wrapping_add(1));
    }
}

impl Tile<'_> {
    /// Visits the hopeful squares in order. `choose` is given the indices of one's row and column
    /// in `lines`, and the values that those and its diagonal have had. It returns a bit, or 0.
    #[inline(always)]
    pub(super) fn work_by(self, mut choose: impl FnMut(usize, usize, u64) -> u64) {
        let Tile {
            first,
            lines,
            columns,
            diagonals,
            hopeful,
            open,
            mut values,
        } = self;
        let lines = &mut lines[..columns + 2 * LANES];
        for step in 0..LANES {
            let diagonals = &mut diagonals[step % 2][step / 2..][..LANES];
            let (mut waiting, mut placed) = (hopeful.0[step], 0);
            while waiting != 0 {
                let lane = waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                let (row, column) = (2 * LANES - 2 - lane, columns + step + lane);
                let seen = lines[row] | lines[column] | diagonals[lane];
                let mex = choose(row, column, seen);
                lines[row] |= mex;
                lines[column] |= mex;
                diagonals[lane] |= mex;
                placed |= u32::from(mex != 0) << lane;
                if let Some(values) = &mut values {
                    values[step].0[lane] = (first + mex.trailing_zeros() as usize) as u16;
                }
            }
            open.0[step] ^= placed;
        }
    }
}
