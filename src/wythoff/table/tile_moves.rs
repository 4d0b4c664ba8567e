//! Works a tile under a rule whose moves are not just the queen's.
//!
//! The other moves read their words from memory, where they are in order, so no lane is dealt here.

use std::mem::take;

use super::band::{LANES, Lanes, set_bits};
use super::long_steps::LongSteps;
use super::moves::Moves;
use super::tile::Tile;
use super::tile_vectors::Dealt;
use super::words::Words;
use crate::vector::{Kernel, Vector};

/// In the first tiles of a band, a short leap may cross the main diagonal.
const HEAD_TILES: usize = 3;

pub(super) struct TileWithMoves<'a> {
    pub tile: Tile<'a>,
    /// The band's first row.
    pub corner: usize,
    pub moves: &'a mut Moves,
}

impl Kernel for TileWithMoves<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self, vector: V) {
        let (index, sum) = (self.tile.columns / LANES, self.sum(0));
        self.moves.leaps.enter_tile(self.corner, sum);
        let shaded = self.moves.spread.enter_tile(index);
        let placed = match V::LANES {
            _ if index < HEAD_TILES || !self.tile.is_crowded::<V>() => self.by_squares(shaded),
            8 => self.by_steps::<V, { LANES / 8 }>(vector, shaded),
            4 => self.by_steps::<V, { LANES / 4 }>(vector, shaded),
            2 => self.by_steps::<V, { LANES / 2 }>(vector, shaded),
            _ => unreachable!("no tile is crowded for one lane"),
        };
        self.tile.open.toggle(&placed);
        self.moves.leaps.leave_tile(self.corner, sum);
        self.moves.spread.leave_tile(index, &placed);
    }
}

impl TileWithMoves<'_> {
    /// The x + y of a step.
    #[inline(always)]
    fn sum(&self, step: usize) -> usize {
        2 * self.corner + self.tile.columns + step
    }

    /// Visits the hopeful squares in order, and gives those that took a value. The values of other
    /// tiles spread to the steps `shaded`.
    #[inline(always)]
    fn by_squares(&mut self, mut shaded: u64) -> Lanes {
        let (last_row, first_sum) = (self.corner + LANES - 1, self.sum(0));
        let (tile, moves, mut placed) = (&mut self.tile, &mut *self.moves, Lanes::default());
        let lines = &mut tile.lines[..tile.columns + 2 * LANES];
        for step in 0..LANES {
            let diagonals = &mut tile.diagonals[step % 2][step / 2..][..LANES];
            if shaded >> step & 1 == 1 {
                moves
                    .spread
                    .add_to(diagonals, moves.leaps.sheet(), first_sum + step);
            }
            for lane in set_bits(tile.hopeful.0[step].into()) {
                let (row, column) = (2 * LANES - 2 - lane, tile.columns + step + lane);
                let (x, seen) = (
                    last_row - lane,
                    lines[row] | lines[column] | diagonals[lane],
                );
                let mex = moves.place(x, first_sum + step - x, seen | take(&mut tile.barred));
                lines[row] |= mex;
                lines[column] |= mex;
                diagonals[lane] |= if moves.has_diagonal { mex } else { 0 };
                placed.0[step] |= u32::from(mex != 0) << lane;
                if let Some(keeper) = &mut tile.keeper {
                    keeper.put(step, lane, mex);
                }
            }
            shaded |= moves.spread.shadow(step) * u64::from(placed.0[step] != 0);
        }
        placed
    }

    /// The same, a whole step at a time.
    #[inline(always)]
    fn by_steps<V: Vector, const PARTS: usize>(&mut self, vector: V, shaded: u64) -> Lanes {
        let (x, first_sum) = (self.corner + LANES - 1, self.sum(0));
        let (tile, moves, mut placed) = (&mut self.tile, &mut *self.moves, Lanes::default());
        let (rides, spread, has_diagonal) =
            (&mut moves.rides[..], &moves.spread, moves.has_diagonal);
        let ((sheet, leaps), mut long) = (moves.leaps.parts(), moves.long.as_mut());
        let (shadows, first_shadow) = (spread.distances(), spread.shadow(0) as u32);
        let (before, columns) = tile.lines.split_at_mut(tile.columns);
        let (rows, columns) = (&mut before[LANES - 1..][..LANES], &mut columns[..2 * LANES]);
        if let Some(keeper) = &tile.keeper {
            keeper.prefetch(tile.hopeful);
        }
        let mut busy = tile.hopeful.steps() | shaded as u32;
        let mut step = busy.trailing_zeros() as usize;

        // Rows run against the lanes.
        let mut row = Words::<V, PARTS>::load(vector, rows).reversed();
        let mut column = Words::load(vector, &columns[step..]);
        while step < LANES && busy >> step != 0 {
            let (sum, hopeful) = (first_sum + step, tile.hopeful.0[step]);
            let diagonals = &mut tile.diagonals[step % 2][step / 2..][..LANES];
            let diagonal = sheet.add_landings(Words::load(vector, diagonals), sum, shadows);
            let mut seen = sheet.add_landings(row.or(column).or(diagonal), sum, leaps);
            for ride in &*rides {
                seen = seen.or(ride.seen_by_step(vector, x, sum - x));
            }
            if let Some(long) = &mut long {
                seen = settle(long, (x, sum - x), hopeful, seen);
            }
            let mexes = seen.mexes(hopeful);
            placed.0[step] = hopeful & !seen.full_lanes();
            sheet.mark_step(sum, mexes);
            (row, column) = (row.or(mexes), column.or(mexes));
            column.shift(&mut columns[step..]);
            if has_diagonal {
                diagonal.or(mexes).store(diagonals);
            }
            for ride in &mut *rides {
                ride.mark_step(x, sum - x, mexes);
            }
            busy |= (first_shadow * u32::from(placed.0[step] != 0)) << step;
            step += 1;
        }
        row.reversed().store(rows);
        column.store(&mut columns[step..]);
        if let Some(keeper) = &mut tile.keeper {
            for step in set_bits(placed.steps().into()) {
                let mexes = Dealt::<V, PARTS>::load(vector, sheet.landings(first_sum + step, 0));
                keeper.put_step(vector, step, mexes.positions());
            }
        }
        placed
    }
}

/// Lets the long steps vet each lane that is about to take a value. Lane 0 is on `x,y`.
#[inline(always)]
fn settle<V: Vector, const PARTS: usize>(
    long: &mut LongSteps,
    (x, y): (usize, usize),
    hopeful: u32,
    seen: Words<V, PARTS>,
) -> Words<V, PARTS> {
    let (mut words, mut is_changed) = ([0; LANES], false);
    seen.store(&mut words);
    for lane in set_bits((hopeful & !seen.full_lanes()).into()) {
        let settled = long.settle(x - lane, y + lane, words[lane]);
        is_changed |= settled != words[lane];
        words[lane] = settled;
    }
    match is_changed {
        true => Words::load(seen.0[0], &words),
        false => seen,
    }
}
