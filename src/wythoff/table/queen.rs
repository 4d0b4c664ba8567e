//! The block for rules with the queen's moves or the rook's: 64 values at once, a bit each.
//!
//! Each line (a row and the column that mirrors it) and each diagonal has a word that says which
//! of the block's values it has had. An open square takes the lowest bit that none of its three
//! words has, or stays open for a later block. A line or diagonal whose word is full is *dead*: no
//! square on it can take anything, so skipping them loses nothing. Open squares with all three
//! alive lie along a few thin fronts, and only the tiles that hold one are worked. That comes to a
//! few tries for each square in all, however large the table.

use super::band::{Band, LANES, Lanes, Shape, set_bits, slot};
use super::block::{Block, Tally};
use super::live::Live;
use super::rides_and_leaps::RidesAndLeaps;
use super::store::Shelf;
use super::tile::{DIAGONALS, Keeper, Tile, mex};
use crate::cpu::Vectors;
use crate::memory::{OutOfMemory, zeros};
use crate::vector::{Kernel, Vector};
use crate::wythoff::Rule;

/// Lanes that hang out to the left of column 0 need words too.
const PAD: usize = LANES - 1;
/// In the first tiles of a band its rows are still among the columns.
const HEAD_TILES: usize = 2;
/// Vectors pay in a tile with more hopeful squares than this, divided by their lanes.
const CROWDED: usize = 96;
const TILES_AHEAD: usize = 3;

pub(super) struct Queen {
    first: usize,
    /// By coordinate + `PAD`, so that lane l of step t is on the column `corner + t + l`.
    lines: Vec<u64>,
    /// By parity, so that lane l of step t is on the diagonal `[t % 2][t / 2 + l]`.
    diagonals: [Vec<u64>; 2],
    live: Live,
    has_diagonal: bool,
    rides_and_leaps: Option<RidesAndLeaps>,
    misere: bool,
    vectors: Vectors,
}

pub(super) struct OpenTiles {
    tiles: Vec<Lanes>,
    /// A bit for each tile that has an open square.
    unfinished: Vec<u64>,
}

/// One block's way along one band.
struct Sweep<'a> {
    queen: &'a mut Queen,
    band: Band,
    open: &'a mut OpenTiles,
    shelf: &'a mut Shelf,
}

impl Kernel for Sweep<'_> {
    type Output = Tally;

    #[inline(always)]
    fn run<V: Vector>(self, vector: V) -> Tally {
        let Self {
            queen,
            band,
            open,
            shelf,
        } = self;
        let (first_column, mut rows) = (
            band.corner / LANES,
            Live::rows(vector, &queen.lines[band.corner + PAD..]),
        );
        let mut mexes = Vec::new();
        for (group, unfinished) in open.unfinished.iter_mut().enumerate() {
            if *unfinished == 0 || rows == 0 {
                continue;
            }
            let waiting = *unfinished & queen.live.tiles(first_column + 64 * group, 64 * group);
            let tiles = open.tiles[64 * group..].as_ptr();
            let mut ahead = set_bits(waiting).map(|bit| tiles.wrapping_add(bit));
            ahead.by_ref().take(TILES_AHEAD).for_each(prefetch);
            for index in set_bits(waiting).map(|bit| 64 * group + bit) {
                if rows == 0 {
                    break;
                }
                ahead.next().into_iter().for_each(prefetch);
                let (column, open) = (first_column + index, &mut open.tiles[index]);
                let hopeful = queen.live.sift(vector, open, rows, column, index);
                if hopeful.is_empty() {
                    continue;
                }
                let [even, odd] = &mut queen.diagonals;
                let tile = Tile {
                    lines: &mut queen.lines[band.corner..],
                    columns: index * LANES,
                    diagonals: [crossing(even, index), crossing(odd, index)],
                    hopeful: &hopeful,
                    open,
                    keeper: shelf.wants(index).then_some(Keeper {
                        shelf,
                        first_step: index * LANES,
                        first_value: queen.first,
                    }),
                };
                if queen.rides_and_leaps.is_some() || !queen.has_diagonal || index < HEAD_TILES {
                    // In misère play 0,0 passes over the value 0.
                    let barred = u64::from(queen.misere && queen.first == 0);
                    tile.work_by(
                        queen.has_diagonal,
                        #[inline(always)]
                        |row, column, seen| {
                            let (x, y) = (band.corner + row - PAD, band.corner + column - PAD);
                            let seen = if y == 0 { seen | barred } else { seen };
                            match &mut queen.rides_and_leaps {
                                Some(steps) => steps.place(x, y, seen),
                                None => mex(seen),
                            }
                        },
                    );
                } else if V::LANES > 1 && hopeful.count() as usize * V::LANES > CROWDED {
                    tile.work_in_vectors(vector, &mut mexes);
                } else {
                    tile.work();
                }
                *unfinished ^= u64::from(open.is_empty()) << (index % 64);
                queen
                    .live
                    .update(vector, &queen.lines, &queen.diagonals, column, index);
                rows = Live::rows(vector, &queen.lines[band.corner + PAD..]);
            }
        }
        queen.tally(band)
    }
}

/// The fronts are a few tiles wide, too few for the processor to see the next ones coming.
#[inline(always)]
fn prefetch(_tile: *const Lanes) {
    #[cfg(target_arch = "x86_64")]
    for line in [0, 64] {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch never faults, whatever the address.
        #[allow(unused_unsafe, reason = "Rust 1.89 needs the block")]
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(_tile.cast::<i8>().wrapping_add(line))
        };
    }
}

impl Queen {
    pub fn new(
        rule: &Rule,
        misere: bool,
        shape: Shape,
        vectors: Vectors,
    ) -> Result<Self, OutOfMemory> {
        let tiles = shape.width / LANES + 4;
        Ok(Self {
            first: 0,
            lines: vec![0; tiles * LANES],
            diagonals: [0, 1].map(|_| vec![0; tiles * LANES / 2]),
            live: Live::new(tiles),
            has_diagonal: rule.r() == 1,
            rides_and_leaps: RidesAndLeaps::new(rule, shape)?,
            misere,
            vectors,
        })
    }

    /// About how much memory a sweep takes.
    pub fn bytes(rule: &Rule, shape: Shape, threads: usize) -> u64 {
        let block = 16 * shape.width as u64 + RidesAndLeaps::bytes(rule, shape);
        let open = shape.bands().map(|band| (band.steps() * LANES / 8) as u64);
        threads as u64 * block + open.sum::<u64>()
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
            squares,
            sum: squares * self.first as u64 + positions,
            max: self.first as u32 + highest,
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

    fn all_open(&self, band: Band) -> Result<OpenTiles, OutOfMemory> {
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
        self.diagonals.iter_mut().for_each(|words| words.fill(0));
        self.live.revive();
    }

    fn sweep(&mut self, band: Band, open: &mut OpenTiles, shelf: &mut Shelf) -> Tally {
        self.vectors.run(Sweep {
            queen: self,
            band,
            open,
            shelf,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::by_value::AnyRule;
    use super::super::pipeline::fill;
    use super::super::store::Store;
    use super::*;
    use crate::Stop;

    /// The tally and every value.
    fn table<B: Block>(
        shape: Shape,
        block: impl Fn() -> Result<B, OutOfMemory> + Sync,
    ) -> (Tally, Vec<Option<u32>>) {
        let mut store = Store::of_all(shape);
        let tally = fill(block, &mut store, 2, &Stop::new(), &mut |_| {}).unwrap();
        let squares = (0..shape.height).flat_map(|x| (x..shape.width).map(move |y| (x, y)));
        (tally, squares.map(|(x, y)| store.get(x, y)).collect())
    }

    #[test]
    fn every_level_of_vectors_agrees_with_placing_value_by_value() {
        for (rule, misere, height, width) in [
            ("wythoff", false, 1, 1),
            ("wythoff", false, 33, 65),
            ("wythoff", false, 70, 4_500),
            ("wythoff", false, 777, 777),
            ("maharaja", true, 200, 300),
            ("wythoff+ride:61,70+ride:1,90+ride:200,201", false, 600, 600),
            ("nim+ride:50,50+ride:2,3", false, 400, 500),
        ] {
            let (rule, shape) = (rule.parse().unwrap(), Shape { height, width });
            let expected = table(shape, || AnyRule::new(&rule, misere, shape));
            for vectors in Vectors::available() {
                let found = table(shape, || Queen::new(&rule, misere, shape, vectors));
                assert!(found == expected, "{rule}, width {width}, {vectors:?}");
            }
        }
    }
}
