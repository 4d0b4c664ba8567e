//! The block for rules with the queen's moves: 64 values at once, a bit each.
//!
//! Each line (a row and the column that mirrors it) and each diagonal has a word that says which
//! of the block's values it has had. An open square takes the lowest bit that none of its three
//! words has, or stays open for a later block. A line or diagonal whose word is full is *dead*: no
//! square on it can take anything, so skipping them loses nothing. Open squares with all three
//! alive lie along a few thin fronts, and only the tiles that hold one are worked. That comes to a
//! few tries for each square in all, however large the table.

use super::band::{Band, Block, LANES, Shape, Step, Tally, slot};
use super::rides_and_leaps::RidesAndLeaps;
use super::tile::{DIAGONALS, Kernel, Lanes, Portable, Tile};
use crate::cpu::Vectors;
use crate::wythoff::Error;
use crate::wythoff::error::zeros;

/// Lanes that hang out to the left of column 0 need words too.
const PAD: usize = LANES - 1;
/// In the first tiles of a band its rows are still among the columns.
const HEAD_TILES: usize = 2;

pub(super) struct Queen {
    first: usize,
    /// By coordinate + `PAD`, so that lane l of step t is on the column `corner + t + l`.
    lines: Vec<u64>,
    /// By parity, so that lane l of step t is on the diagonal `[t % 2][t / 2 + l]`.
    diagonals: [Vec<u64>; 2],
    /// A bit for each of those words that is not full. A tile starts on a whole item.
    live_lines: Vec<u32>,
    live_diagonals: [Vec<u16>; 2],
    rides_and_leaps: Option<RidesAndLeaps>,
    vectors: Vectors,
}

pub(super) struct OpenTiles {
    tiles: Vec<Lanes>,
    /// A bit for each tile that has an open square.
    unfinished: Vec<u64>,
}

impl Queen {
    pub(super) fn new(shape: Shape, rides_and_leaps: Option<RidesAndLeaps>) -> Self {
        let tiles = shape.width / LANES + 4;
        Self {
            first: 0,
            lines: vec![0; tiles * LANES],
            diagonals: [0, 1].map(|_| vec![0; tiles * LANES / 2]),
            live_lines: vec![0; tiles],
            live_diagonals: [0, 1].map(|_| vec![0; tiles]),
            rides_and_leaps,
            vectors: Vectors::fastest(),
        }
    }

    #[inline(always)]
    pub(super) fn sweep_with(
        &mut self,
        kernel: impl Kernel,
        band: Band,
        open: &mut OpenTiles,
        values: &mut [Step],
    ) -> Tally {
        let live_rows = |queen: &Self| {
            kernel
                .live::<LANES>(&queen.lines[band.corner + PAD..])
                .reverse_bits()
        };
        let mut rows = live_rows(self);
        let values = values.as_chunks_mut().0;
        for (group, unfinished) in open.unfinished.iter_mut().enumerate() {
            let mut waiting = *unfinished;
            while waiting != 0 && rows != 0 {
                let index = 64 * group + waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                let (column, open) = (band.corner / LANES + index, &mut open.tiles[index]);
                let Some(hopeful) = self.hopeful(kernel, open, rows, column, index) else {
                    continue;
                };
                let [even, odd] = &mut self.diagonals;
                let tile = Tile {
                    first: self.first,
                    lines: &mut self.lines[band.corner..],
                    columns: index * LANES,
                    diagonals: [crossing(even, index), crossing(odd, index)],
                    hopeful: &hopeful,
                    open,
                    values: values.get_mut(index),
                };
                match &mut self.rides_and_leaps {
                    Some(rides_and_leaps) => tile.work_by(|row, column, seen| {
                        rides_and_leaps.place(
                            band.corner + row - PAD,
                            band.corner + column - PAD,
                            seen,
                        )
                    }),
                    None if index < HEAD_TILES => Portable.work(tile),
                    None => kernel.work(tile),
                }
                *unfinished ^= u64::from(open.is_empty()) << (index % 64);
                self.note_deaths(kernel, column, index);
                rows = live_rows(self);
            }
        }
        self.tally(band)
    }

    /// A tile's open squares whose row, column and diagonal are alive, if it has any.
    #[inline(always)]
    fn hopeful(
        &self,
        kernel: impl Kernel,
        open: &Lanes,
        rows: u32,
        column: usize,
        index: usize,
    ) -> Option<Lanes> {
        let pair = &self.live_lines[column..column + 2];
        let columns = u64::from(pair[0]) | u64::from(pair[1]) << 32;
        let window = |parity: usize| {
            let items = &self.live_diagonals[parity][index..index + DIAGONALS / 16];
            u64::from(items[0]) | u64::from(items[1]) << 16 | u64::from(items[2]) << 32
        };
        let diagonals = [window(0), window(1)];
        if columns == 0 || diagonals == [0, 0] {
            return None;
        }
        Some(kernel.sift(open, rows, columns, diagonals)).filter(|lanes| !lanes.is_empty())
    }

    #[inline(always)]
    fn note_deaths(&mut self, kernel: impl Kernel, column: usize, index: usize) {
        for item in column..column + 2 {
            self.live_lines[item] = kernel.live::<LANES>(&self.lines[item * LANES..]);
        }
        for (live, words) in self.live_diagonals.iter_mut().zip(&self.diagonals) {
            for item in index..index + DIAGONALS / 16 {
                live[item] = kernel.live::<16>(&words[item * 16..]) as u16;
            }
        }
    }

    /// Once a band is swept, its lines' words list all that its rows got.
    #[inline(always)]
    fn tally(&self, band: Band) -> Tally {
        // The bits whose position has binary digit 0 set, digit 1, and so on.
        const DIGITS: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        let words = &self.lines[PAD..][band.rows()];
        let Some(highest) = words.iter().fold(0, |all, word| all | word).checked_ilog2() else {
            return Tally::default();
        };
        let (mut squares, mut positions) = (0, 0);
        for word in words {
            squares += u64::from(word.count_ones());
            for (digit, mask) in DIGITS.iter().enumerate() {
                positions += u64::from((word & mask).count_ones()) << digit;
            }
        }
        Tally {
            squares: squares as usize,
            sum: squares * self.first as u64 + positions,
            max: self.first as u16 + highest as u16,
        }
    }
}

/// The words of the diagonals of one parity that cross a tile.
#[inline(always)]
fn crossing(words: &mut [u64], tile: usize) -> &mut [u64; DIAGONALS] {
    words[tile * LANES / 2..].first_chunk_mut().expect("padded")
}

impl Block for Queen {
    type Open = OpenTiles;

    fn all_open(band: Band) -> Result<OpenTiles, Error> {
        let mut tiles: Vec<Lanes> = zeros(band.steps() / LANES)?;
        let mut unfinished = vec![0; tiles.len().div_ceil(64)];
        // A lane is open from its row's first step to its last. Mark the two edges, then fill in.
        for x in band.rows() {
            for (step, lane) in [slot(x, x), slot(x, band.shape.width)] {
                if let Some(tile) = tiles.get_mut(step / LANES) {
                    tile.0[step % LANES] ^= 1 << lane;
                }
            }
        }
        let mut inside = 0;
        for (index, tile) in tiles.iter_mut().enumerate() {
            for step in &mut tile.0 {
                inside ^= *step;
                *step = inside;
            }
            unfinished[index / 64] |= u64::from(!tile.is_empty()) << (index % 64);
        }
        Ok(OpenTiles { tiles, unfinished })
    }

    fn length(&self) -> usize {
        64
    }

    fn restart(&mut self, first: usize) {
        self.first = first;
        self.lines.fill(0);
        self.rides_and_leaps
            .iter_mut()
            .for_each(RidesAndLeaps::clear);
        self.live_lines.fill(u32::MAX);
        self.diagonals.iter_mut().for_each(|words| words.fill(0));
        self.live_diagonals
            .iter_mut()
            .for_each(|live| live.fill(u16::MAX));
    }

    fn sweep(&mut self, band: Band, open: &mut OpenTiles, values: &mut [Step]) -> Tally {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = self.vectors.avx512() {
            return kernel.run(
                #[inline(always)]
                || self.sweep_with(kernel, band, open, values),
            );
        }
        self.sweep_with(Portable, band, open, values)
    }
}

#[cfg(test)]
mod tests {
    use super::super::pipeline::fill;
    use super::super::variants::AnyRule;
    use super::*;
    use crate::Stop;
    use crate::wythoff::Rule;

    #[test]
    fn every_level_of_vectors_agrees_with_placing_value_by_value() {
        for (height, width) in [(1, 1), (33, 65), (70, 1_000), (777, 777)] {
            let (shape, stop) = (Shape { height, width }, Stop::new());
            let by_value = || AnyRule::new(&Rule::WYTHOFF, shape);
            let expected = fill(by_value, shape, true, 0, &stop, |_| {}).unwrap();
            for vectors in Vectors::available() {
                let queen = || {
                    Ok(Queen {
                        vectors,
                        ..Queen::new(shape, None)
                    })
                };
                let table = fill(queen, shape, true, 0, &stop, |_| {}).unwrap();
                assert_eq!(table.summary(), expected.summary(), "{vectors:?}");
                for x in 0..height {
                    assert!(table.row(x).eq(expected.row(x)), "{vectors:?}, row {x}");
                }
            }
        }
    }
}
