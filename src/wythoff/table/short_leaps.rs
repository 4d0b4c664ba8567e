//! Leaps that take no more than a tile's length from x + y. They look up where they land.
//!
//! A *sheet* has the bit that each square took, or 0, for the tile at work and the one before it.
//! Its lanes go on past the band's own, into the last rows of the band above: the *halo*. The leap
//! a,b then lands a + b steps back and a lanes on. For the knight:
//!
//! ```text
//! lane     0  1  2  3 ... 31 | 32 33
//! step 0   .  A  A  .     .  |  B  B       a lands on each A, and b on each B
//! step 3   a  .  .  .     b  |
//! ```

use super::band::{LANES, Shape};
use super::words::Words;
use crate::memory::{OutOfMemory, zeros};
use crate::vector::Vector;

/// The sheet's steps, and the lanes of each.
const SIDE: usize = 2 * LANES;
/// The halo is copied in pieces of this many lanes.
const PIECE: usize = 4;

pub(super) struct ShortLeaps {
    /// In both directions.
    leaps: Vec<(usize, usize)>,
    /// How far back in the sheet each lands.
    distances: Vec<usize>,
    /// The most steps that anything looks back.
    reach: usize,
    sheet: Box<Sheet>,
    /// The tile last worked, as its band's first row and its first x + y.
    tile: Option<(usize, usize)>,
    /// What each worked tile leaves for the halo of the tile below, which has the same x + y.
    /// By piece, then by x + y modulo the length.
    edges: Vec<Vec<[u64; PIECE]>>,
    /// For each tile's length of `edges`, the first row of the band that it is meant for, or 0.
    addressees: Vec<usize>,
}

/// By x + y modulo `SIDE`, then by lane. The padding spares a check of bounds.
#[repr(align(64))]
pub(super) struct Sheet([u64; SIDE * SIDE + LANES]);

impl Sheet {
    #[inline(always)]
    fn place(sum: usize, lane: usize) -> usize {
        (sum * SIDE + lane) % (SIDE * SIDE)
    }

    /// The steps of the tile whose first x + y is `sum`.
    #[inline(always)]
    fn tile(&mut self, sum: usize) -> &mut [[u64; SIDE]] {
        &mut self.0.as_chunks_mut().0[sum & LANES..][..LANES]
    }

    /// What each lane of a step lands on by a leap, which must not cross the main diagonal.
    #[inline(always)]
    pub fn landings(&self, sum: usize, distance: usize) -> &[u64] {
        &self.0[(sum * SIDE).wrapping_sub(distance) % (SIDE * SIDE)..][..LANES]
    }

    /// Adds to `words` the landings of several leaps.
    #[inline(always)]
    pub fn add_landings<V: Vector, const PARTS: usize>(
        &self,
        mut words: Words<V, PARTS>,
        sum: usize,
        distances: &[usize],
    ) -> Words<V, PARTS> {
        for &distance in distances {
            words = words.or(Words::load(words.0[0], self.landings(sum, distance)));
        }
        words
    }

    /// Notes the bit that each lane of a step has taken, or 0.
    #[inline(always)]
    pub fn mark_step<V: Vector, const PARTS: usize>(&mut self, sum: usize, mexes: Words<V, PARTS>) {
        mexes.store(&mut self.0[Self::place(sum, 0)..]);
    }
}

/// How far back in the sheet a leap lands.
pub(super) fn distance((a, b): (usize, usize)) -> usize {
    (a + b) * SIDE - a
}

/// The length of `edges`: whole tiles, and more than two bands in a row have between them.
fn sums(shape: Shape) -> usize {
    (shape.width + 6 * LANES).next_multiple_of(LANES)
}

/// The leaps, and the longest that spreading makes under `r-wythoff:R`.
fn looks(leaps: &[(usize, usize)], r: usize) -> impl Iterator<Item = (usize, usize)> {
    leaps.iter().copied().chain([(0, r.saturating_sub(1))])
}

fn pieces(leaps: &[(usize, usize)], r: usize) -> usize {
    let rows = looks(leaps, r).map(|(a, b)| a.max(b));
    rows.fold(0, usize::max).div_ceil(PIECE)
}

impl ShortLeaps {
    /// Each leap stands for its mirror too. The sheet also serves the [spread](super::spread) for `r`.
    pub fn new(leaps: &[(usize, usize)], r: usize, shape: Shape) -> Result<Self, OutOfMemory> {
        let edges = (0..pieces(leaps, r)).map(|_| zeros(sums(shape)));
        let reach = looks(leaps, r).map(|(a, b)| a + b).fold(0, usize::max);
        let leaps = Vec::from_iter(leaps.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
        Ok(Self {
            distances: leaps.iter().copied().map(distance).collect(),
            leaps,
            reach,
            sheet: Box::new(Sheet([0; _])),
            tile: None,
            edges: edges.collect::<Result<_, _>>()?,
            addressees: vec![0; sums(shape) / LANES],
        })
    }

    /// About how many bytes [`new`](Self::new) asks for.
    pub fn bytes(leaps: &[(usize, usize)], r: usize, shape: Shape) -> u64 {
        (8 * PIECE * pieces(leaps, r) * sums(shape)) as u64
    }

    #[inline(always)]
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn clear(&mut self) {
        self.tile = None;
        self.addressees.fill(0);
    }

    /// The sheet, and the distances for its [`landings`](Sheet::landings).
    #[inline(always)]
    pub fn parts(&mut self) -> (&mut Sheet, &[usize]) {
        (&mut self.sheet, &self.distances)
    }

    /// Readies the sheet for the tile whose first x + y is `sum`, in the band from the row `corner`.
    #[inline(always)]
    pub fn enter_tile(&mut self, corner: usize, sum: usize) {
        if self.reach == 0 {
            return;
        }
        // Before the first tile of all, nothing is placed.
        let before = sum.checked_sub(LANES).unwrap_or(LANES);
        if self.tile != Some((corner, before)) {
            self.wipe(corner, before, LANES - self.reach);
        }
        self.wipe(corner, sum, 0);
        self.tile = Some((corner, sum));
    }

    /// Empties a tile's own lanes from a step on, and fetches their halo.
    #[inline(always)]
    fn wipe(&mut self, corner: usize, sum: usize, first_step: usize) {
        let steps = &mut self.sheet.tile(sum)[first_step..];
        for lanes in &mut *steps {
            lanes[..LANES].fill(0);
        }
        let slot = sum / LANES % self.addressees.len();
        let has_halo = corner > 0 && self.addressees[slot] == corner;
        for (piece, edge) in (LANES / PIECE..SIDE / PIECE).zip(&self.edges) {
            let edge = match has_halo {
                true => &edge[slot * LANES..][..LANES],
                false => &[[0; PIECE]; LANES],
            };
            for (lanes, words) in steps.iter_mut().zip(&edge[first_step..]) {
                lanes.as_chunks_mut().0[piece] = *words;
            }
        }
    }

    /// Call once that tile is worked.
    #[inline(always)]
    pub fn leave_tile(&mut self, corner: usize, sum: usize) {
        let (steps, slot) = (self.sheet.tile(sum), sum / LANES % self.addressees.len());
        for (piece, edge) in (0..LANES / PIECE).zip(&mut self.edges) {
            for (lanes, words) in steps.iter().zip(&mut edge[slot * LANES..][..LANES]) {
                *words = lanes.as_chunks().0[piece];
            }
        }
        self.addressees[slot] = corner + LANES;
    }

    /// The values that a square of the tile can leap to.
    #[inline(always)]
    pub fn seen(&self, x: usize, y: usize) -> u64 {
        let (last_row, mut seen) = (x | (LANES - 1), 0);
        for &(a, b) in &self.leaps {
            if a <= x && b <= y {
                // A square left of the diagonal is known by its mirror.
                let lane = last_row - (x - a).min(y - b);
                seen |= self.sheet.0[Sheet::place(x + y - a - b, lane)];
            }
        }
        seen
    }

    /// Notes the bit that a square has taken, or 0.
    #[inline(always)]
    pub fn mark(&mut self, x: usize, y: usize, mex: u64) {
        self.sheet.0[Sheet::place(x + y, LANES - 1 - x % LANES)] = mex;
    }
}
