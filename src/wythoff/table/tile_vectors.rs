//! Works a tile a whole step at a time, in vectors of any width.
//!
//! From one step to the next, the columns' words move down a lane, and so do the diagonals' of one
//! parity. To make that nearly free, the lanes are dealt out to the step's vectors like cards. With
//! 8 lanes in vectors of 2, and the words numbered by column:
//!
//! ```text
//! step 0    [0 4] [1 5] [2 6] [3 7]
//! step 1          [1 5] [2 6] [3 7] [4 8]      only this one is new: [0 4] shifted, with 8 added
//! ```

use super::band::{LANES, set_bits};
use super::tile::Tile;
use crate::vector::Vector;

/// The most vectors in a step.
const MAX_PARTS: usize = LANES / 2;

/// Room to work in, made once for many tiles.
pub(super) struct Bench<V> {
    /// Part p of step t is at `t + p`.
    columns: [V; LANES + MAX_PARTS],
    /// Part p of step t is at `[t % 2][t / 2 + p]`.
    diagonals: [[V; LANES / 2 + MAX_PARTS]; 2],
    /// The bit that each part of each step took.
    mexes: Vec<V>,
}

impl<V: Vector> Bench<V> {
    const PARTS: usize = LANES / V::LANES;

    #[inline(always)]
    pub fn new(vector: V) -> Self {
        Self {
            columns: [vector; _],
            diagonals: [[vector; _]; 2],
            mexes: Vec::new(),
        }
    }

    /// Like [`Tile::work`]. The tile's rows must not be among its columns.
    #[inline(always)]
    pub fn work(&mut self, vector: V, mut tile: Tile<'_>) {
        let Some(mut keeper) = tile.keeper.take() else {
            return self.place::<false>(vector, &mut tile);
        };
        self.mexes.resize(LANES * Self::PARTS, vector);
        let before = *tile.open;
        self.place::<true>(vector, &mut tile);
        for (step, mexes) in self.mexes.chunks_exact(Self::PARTS).enumerate() {
            for lane in set_bits((before.0[step] ^ tile.open.0[step]).into()) {
                keeper.put(
                    step,
                    lane,
                    mexes[lane % Self::PARTS].lane(lane / Self::PARTS),
                );
            }
        }
    }

    #[inline(always)]
    fn place<const KEEP: bool>(&mut self, vector: V, tile: &mut Tile<'_>) {
        let parts = Self::PARTS;
        let (before, columns) = tile.lines.split_at_mut(tile.columns);
        let (rows, columns) = (&mut before[LANES - 1..][..LANES], &mut columns[..2 * LANES]);
        // Steps go in pairs, one of each parity, from the first hopeful pair to the last.
        let mut busy = 0_u32;
        for (step, &lanes) in tile.hopeful.0.iter().enumerate() {
            busy |= u32::from(lanes != 0) << step;
        }
        let (start, end) = (
            (busy | 1 << 31).trailing_zeros() as usize / 2,
            (busy | 1).ilog2() as usize / 2 + 1,
        );

        // Rows run against the lanes.
        let mut row = [vector; MAX_PARTS];
        for (part, row) in row[..parts].iter_mut().enumerate() {
            *row = vector.each(|lane| rows[LANES - 1 - part - parts * lane]);
        }
        deal(
            vector,
            &columns[2 * start..],
            &mut self.columns[2 * start..],
        );
        for parity in 0..2 {
            deal(
                vector,
                &tile.diagonals[parity][start..],
                &mut self.diagonals[parity][start..],
            );
        }
        for step in 2 * start..2 * end {
            let column = &mut self.columns[step..][..=parts];
            let diagonal = &mut self.diagonals[step % 2][step / 2..][..=parts];
            let (hopeful, zero) = (vector.splat(tile.hopeful.0[step].into()), vector.splat(0));
            let mut unplaced = zero;
            for part in 0..parts {
                let bits = vector.each(|lane| 1 << (part + parts * lane));
                let trying = hopeful.and(bits);
                let seen = row[part].or(column[part]).or(diagonal[part]);
                // Adding 1 sets the lowest clear bit, and takes a full word to 0.
                let next = seen.sub(trying.equal(bits));
                let mex = next.and_not(seen);
                row[part] = row[part].or(mex);
                column[part] = column[part].or(mex);
                diagonal[part] = diagonal[part].or(mex);
                unplaced = unplaced.or(next.equal(zero).and(trying));
                if KEEP {
                    self.mexes[step * parts + part] = mex;
                }
            }
            tile.open.0[step] ^= tile.hopeful.0[step] ^ unplaced.union() as u32;
            shift(column, &mut columns[step..]);
            shift(diagonal, &mut tile.diagonals[step % 2][step / 2..]);
        }
        collect(&row, |lane, word| rows[LANES - 1 - lane] = word);
        let columns = &mut columns[2 * end..][..LANES];
        collect(&self.columns[2 * end..], |lane, word| columns[lane] = word);
        for parity in 0..2 {
            let diagonals = &mut tile.diagonals[parity][end..][..LANES];
            collect(&self.diagonals[parity][end..], |lane, word| {
                diagonals[lane] = word
            });
        }
    }
}

/// Deals a step's words out to its parts.
#[inline(always)]
fn deal<V: Vector>(vector: V, words: &[u64], parts: &mut [V]) {
    let (words, count) = (&words[..LANES], LANES / V::LANES);
    for (index, part) in parts[..count].iter_mut().enumerate() {
        *part = vector.each(|lane| words[index + count * lane]);
    }
}

/// Visits each lane of a step with its word.
#[inline(always)]
fn collect<V: Vector>(parts: &[V], mut visit: impl FnMut(usize, u64)) {
    let parts = &parts[..LANES / V::LANES];
    for lane in 0..LANES {
        visit(lane, parts[lane % parts.len()].lane(lane / parts.len()));
    }
}

/// Lets lane 0's word leave for `words`, and makes the next step's last part.
#[inline(always)]
fn shift<V: Vector>(parts: &mut [V], words: &mut [u64]) {
    let first = parts[0];
    words[0] = first.lane(0);
    parts[LANES / V::LANES] = first.shift_in(first.splat(words[LANES]));
}
