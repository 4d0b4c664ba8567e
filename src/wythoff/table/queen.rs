//! The block for the queen's moves, and for most rules that have the rook's: 64 values, a bit each.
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
use super::moves::Moves;
use super::shelf::Shelf;
use super::tile::{DIAGONALS, Keeper, Tile};
use super::tile_moves::TileWithMoves;
use super::tile_vectors::Mexes;
use crate::cpu::Vectors;
use crate::memory::{OutOfMemory, zeros};
use crate::vector::{self, Kernel, Vector};
use crate::wythoff::Rule;

/// Lanes that hang out to the left of column 0 need words too.
const PAD: usize = LANES - 1;
/// In the first tiles of a band its rows are still among the columns.
const HEAD_TILES: usize = 2;
const TILES_AHEAD: usize = 3;

pub(super) struct Queen {
    first: usize,
    /// By coordinate + `PAD`, so that lane l of step t is on the column `corner + t + l`.
    lines: Vec<u64>,
    /// By parity, so that lane l of step t is on the diagonal `[t % 2][t / 2 + l]`.
    diagonals: [Vec<u64>; 2],
    live: Live,
    moves: Option<Moves>,
    mexes: Box<Mexes>,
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
    shelf: Shelf<'a>,
}

impl Kernel for Sweep<'_> {
    type Output = Tally;

    #[inline(always)]
    fn run<V: Vector>(mut self, vector: V) -> Tally {
        let band = self.band;
        if let Some(moves) = &mut self.queen.moves {
            moves.spread.enter_band();
        }
        let mut rows = self.live_rows(vector);
        for group in 0..self.open.unfinished.len() {
            let (first, mut waiting) = (64 * group, self.open.unfinished[group]);
            waiting &= match waiting == 0 || rows == 0 {
                true => 0,
                false => self.queen.live.tiles(band.corner / LANES + first, first),
            };
            let tiles = self.open.tiles[first..].as_ptr();
            let mut ahead = set_bits(waiting).map(|bit| tiles.wrapping_add(bit));
            ahead.by_ref().take(TILES_AHEAD).for_each(prefetch);
            loop {
                let owed = self.owed(group);
                waiting = if rows == 0 { owed } else { waiting | owed };
                let Some(bit) = set_bits(waiting).next() else {
                    break;
                };
                waiting &= waiting - 1;
                ahead.next().into_iter().for_each(prefetch);
                let hopeful = self.hopeful(vector, first + bit, rows);
                if !hopeful.is_empty() || owed == 1 << bit {
                    self.work(vector, first + bit, &hopeful);
                    rows = self.live_rows(vector);
                }
            }
        }
        self.queen.tally(band)
    }
}

impl Sweep<'_> {
    #[inline(always)]
    fn live_rows<V: Vector>(&self, vector: V) -> u32 {
        Live::rows(vector, &self.queen.lines[self.band.corner + PAD..])
    }

    /// The bit of the next tile that a [shadow](super::spread) falls on, if it is in a group of 64.
    #[inline(always)]
    fn owed(&self, group: usize) -> u64 {
        let next = self
            .queen
            .moves
            .as_ref()
            .and_then(|moves| moves.spread.next_owed());
        let next = next.filter(|&tile| tile / 64 == group && tile < self.open.tiles.len());
        next.map_or(0, |tile| 1 << (tile % 64))
    }

    /// A tile's open squares that are on no dead line.
    #[inline(always)]
    fn hopeful<V: Vector>(&self, vector: V, index: usize, rows: u32) -> Lanes {
        let (corner, open) = (self.band.corner, &self.open.tiles[index]);
        let mut hopeful = self
            .queen
            .live
            .sift(vector, open, rows, corner / LANES + index, index);
        if let Some(moves) = &self.queen.moves
            && index >= HEAD_TILES
            && !hopeful.is_empty()
        {
            for ride in &moves.rides {
                ride.sift(
                    vector,
                    (corner + PAD, corner + index * LANES - PAD),
                    &mut hopeful,
                );
            }
        }
        hopeful
    }

    #[inline(always)]
    fn work<V: Vector>(&mut self, vector: V, index: usize, hopeful: &Lanes) {
        let (queen, corner) = (&mut *self.queen, self.band.corner);
        let ([even, odd], open) = (&mut queen.diagonals, &mut self.open.tiles[index]);
        let tile = Tile {
            lines: &mut queen.lines[corner..],
            columns: index * LANES,
            diagonals: [crossing(even, index), crossing(odd, index)],
            hopeful,
            open,
            barred: u64::from(queen.misere && queen.first + corner + index == 0),
            keeper: self.shelf.wants(index).then_some(Keeper {
                shelf: self.shelf.reborrow(),
                first_step: index * LANES,
                first_value: queen.first,
            }),
        };
        if let Some(moves) = &mut queen.moves {
            // As a function of its own, this leaves the registers here to the queen.
            queen.vectors.run(TileWithMoves {
                tile,
                corner,
                moves,
            });
        } else if index >= HEAD_TILES && tile.is_crowded::<V>() {
            tile.work_in_vectors(vector, &mut queen.mexes);
        } else {
            tile.work();
        }
        self.open.unfinished[index / 64] &= !(u64::from(open.is_empty()) << (index % 64));
        queen.live.update(
            vector,
            &queen.lines,
            &queen.diagonals,
            corner / LANES + index,
            index,
        );
    }
}

/// The fronts are a few tiles wide, too few for the processor to see the next ones coming.
#[inline(always)]
fn prefetch(tile: *const Lanes) {
    vector::prefetch(tile);
    vector::prefetch(tile.wrapping_byte_add(64));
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
            moves: Moves::new(rule, shape)?,
            mexes: Box::new(Mexes([[0; LANES]; LANES])),
            misere,
            vectors,
        })
    }

    /// About how much memory a sweep takes.
    pub fn bytes(rule: &Rule, shape: Shape, threads: usize) -> u64 {
        let block = 16 * shape.width as u64 + Moves::bytes(rule, shape);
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
        self.moves.iter_mut().for_each(Moves::clear);
        self.diagonals.iter_mut().for_each(|words| words.fill(0));
        self.live.revive();
    }

    fn sweep(&mut self, band: Band, open: &mut OpenTiles, shelf: &mut Shelf) -> Tally {
        self.vectors.run(Sweep {
            queen: self,
            band,
            open,
            shelf: shelf.reborrow(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::by_value::AnyRule;
    use super::super::pipeline::fill;
    use super::super::spread::MAX_R;
    use super::super::store::Store;
    use super::*;
    use crate::Stop;
    use crate::random::Random;

    fn table<B: Block>(
        shape: Shape,
        block: impl Fn() -> Result<B, OutOfMemory> + Sync,
    ) -> (Tally, Store) {
        let mut store = Store::of_all(shape);
        let tally = fill(block, &mut store, 2, &Stop::new(), &mut |_| {}).unwrap();
        (tally, store)
    }

    /// Compares the levels with placing value by value, and some squares with the definition.
    fn compare(rule: &str, misere: bool, height: usize, width: usize, random: &mut Random) {
        let (rule, shape): (Rule, _) = (rule.parse().unwrap(), Shape { height, width });
        let (tally, store) = table(shape, || AnyRule::new(&rule, misere, shape));
        for _ in 0..20 {
            let (x, y) = (random.below(height), random.below(width));
            let mut seen = vec![false; x + y + 2];
            seen[0] = misere && x + y == 0;
            rule.each_step(x, y, |a, b| {
                seen[store.get(x - a, y - b).unwrap() as usize] = true
            });
            let mex = seen.iter().position(|seen| !seen).unwrap();
            assert_eq!(store.get(x, y), Some(mex as u32), "{rule} at {x},{y}");
        }
        for vectors in Vectors::available() {
            let found = table(shape, || Queen::new(&rule, misere, shape, vectors));
            let mut squares = (0..height).flat_map(|x| (x..width).map(move |y| (x, y)));
            let wrong = squares.find(|&(x, y)| found.1.get(x, y) != store.get(x, y));
            assert_eq!(
                (wrong, found.0),
                (None, tally),
                "{rule}, {height} x {width}, {vectors:?}"
            );
        }
    }

    #[test]
    fn every_level_of_vectors_agrees_with_placing_value_by_value() {
        for (rule, misere, height, width) in [
            ("wythoff", false, 1, 1),
            ("wythoff", false, 33, 65),
            ("wythoff", false, 70, 4_500),
            ("wythoff", false, 777, 777),
            ("wythoff", false, 20, 65_700),
            ("maharaja", true, 200, 300),
            ("wythoff+ride:61,70+ride:1,90+ride:200,201", false, 600, 600),
            ("nim+ride:50,50+ride:2,3", false, 400, 500),
            ("nim+leap:900,900", true, 200, 200),
            ("wythoff+leap:1,31+leap:15,17+leap:16,17", false, 300, 300),
            ("r-wythoff:32", false, 300, 333),
            ("r-wythoff:3+ride:1,2", false, 70, 2_300),
        ] {
            compare(rule, misere, height, width, &mut Random::new(1));
        }
    }

    #[test]
    fn every_level_of_vectors_agrees_under_random_rules() {
        let random = &mut Random::new(2);
        for _ in 0..40 {
            let mut rule = match random.below(4) {
                0 => "nim".to_owned(),
                top => format!("r-wythoff:{}", 1 + random.below([1, 4, MAX_R][top - 1])),
            };
            for _ in 0..random.below(4) {
                let (kind, top) = (random.pick(&["ride", "leap"]), random.pick(&[3, 9, 40]));
                rule += &format!(
                    "+{kind}:{},{}",
                    1 + random.below(top),
                    1 + random.below(top)
                );
            }
            let (height, misere) = (1 + random.below(260), random.below(2) == 0);
            compare(&rule, misere, height, height + random.below(200), random);
        }
    }
}
