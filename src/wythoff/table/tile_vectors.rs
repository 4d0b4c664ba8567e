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
use super::shelf::Quartets;
use super::tile::Tile;
use super::words::{Words, unrolled};
use crate::vector::Vector;

/// A word for each lane, dealt to as many vectors, or *parts*, as that takes.
#[derive(Clone, Copy)]
pub(super) struct Dealt<V, const PARTS: usize>([V; PARTS]);

// Loops over indices, which the compiler unrolls early enough to keep the parts in registers.
#[expect(clippy::needless_range_loop)]
impl<V: Vector, const PARTS: usize> Dealt<V, PARTS> {
    /// Lane l gets the word `place(l)`. Loading whole vectors first lets shuffles do the dealing.
    #[inline(always)]
    fn deal(vector: V, words: &[u64], place: impl Fn(usize) -> usize) -> Self {
        let (words, mut loaded, mut parts) = (&words[..LANES], [vector; PARTS], [vector; PARTS]);
        for part in 0..PARTS {
            loaded[part] = vector.load(&words[part * V::LANES..]);
        }
        for part in 0..PARTS {
            parts[part] = vector.each(
                #[inline(always)]
                |lane| {
                    let at = place(part + PARTS * lane);
                    loaded[at / V::LANES].lane(at % V::LANES)
                },
            );
        }
        Self(parts)
    }

    #[inline(always)]
    pub fn load(vector: V, words: &[u64]) -> Self {
        Self::deal(vector, words, |lane| lane)
    }

    /// Visits each lane with its word.
    #[inline(always)]
    fn collect(&self, mut visit: impl FnMut(usize, u64)) {
        for part in 0..PARTS {
            for lane in 0..V::LANES {
                visit(part + PARTS * lane, self.0[part].lane(lane));
            }
        }
    }

    #[inline(always)]
    fn store(&self, words: &mut [u64]) {
        let words = &mut words[..LANES];
        self.collect(|lane, word| words[lane] = word);
    }

    /// For each lane in order, where the one bit of its word is, or 64 if it has none.
    #[inline(always)]
    pub fn positions(&self) -> Quartets {
        // Four parts in a row hold four lanes in a row, whose positions fill a word.
        let (vector, groups) = (self.0[0], PARTS / 4);
        let (mut packed, mut quartets) = ([vector; PARTS], [0; LANES / 4]);
        for group in 0..groups {
            packed[group] = V::positions(self.0.as_chunks().0[group]);
        }
        for group in 0..groups {
            let in_order = vector.each(
                #[inline(always)]
                |lane| {
                    let quartet = group * V::LANES + lane;
                    packed[quartet % groups].lane(quartet / groups)
                },
            );
            in_order.store(&mut quartets[group * V::LANES..]);
        }
        quartets
    }

    /// Moves every word down a lane. The first leaves for `words`, from which the last comes.
    #[inline(always)]
    fn shift(&mut self, words: &mut [u64]) {
        let first = self.0[0];
        words[0] = first.lane(0);
        let mut next = first.shift_in(first.splat(words[LANES]));
        for part in (0..PARTS).rev() {
            (self.0[part], next) = (next, self.0[part]);
        }
    }
}

/// Scratch space for the bits that a tile's squares take: by step, and then dealt.
#[repr(align(64))]
pub(super) struct Mexes(pub [[u64; LANES]; LANES]);

impl Tile<'_> {
    /// Like [`work`](Self::work). The tile's rows must not be among its columns.
    #[inline(always)]
    pub fn work_in_vectors<V: Vector>(self, vector: V, mexes: &mut Mexes) {
        match V::LANES {
            8 => self.work_in::<V, { LANES / 8 }>(vector, mexes),
            4 => self.work_in::<V, { LANES / 4 }>(vector, mexes),
            2 => self.work_in::<V, { LANES / 2 }>(vector, mexes),
            _ => self.work(),
        }
    }

    #[inline(always)]
    fn work_in<V: Vector, const PARTS: usize>(mut self, vector: V, mexes: &mut Mexes) {
        let Some(mut keeper) = self.keeper.take() else {
            return self.place::<V, PARTS>(vector, |_, _, _| {});
        };
        keeper.prefetch(self.hopeful);
        let mut placed = *self.open;
        self.place::<V, PARTS>(
            vector,
            #[inline(always)]
            |step, part, mex| mex.store(&mut mexes.0[step % LANES][part * V::LANES..]),
        );
        placed.toggle(self.open);
        for step in set_bits(placed.steps().into()) {
            keeper.put_step(
                vector,
                step,
                Dealt::<V, PARTS>(Words::load(vector, &mexes.0[step]).0).positions(),
            );
        }
    }

    /// `report` is given each step and part, with the bits that its squares take.
    #[inline(always)]
    fn place<V: Vector, const PARTS: usize>(
        &mut self,
        vector: V,
        mut report: impl FnMut(usize, usize, V),
    ) {
        let (before, columns) = self.lines.split_at_mut(self.columns);
        let (rows, columns) = (&mut before[LANES - 1..][..LANES], &mut columns[..2 * LANES]);
        let [even, odd] = &mut self.diagonals;
        // Steps go in pairs, one of each parity, from the first hopeful pair to the last.
        let busy = self.hopeful.steps();
        let start = busy.trailing_zeros() as usize % LANES / 2;
        let end = (busy | 1).ilog2() as usize / 2 + 1;

        // Rows run against the lanes.
        let mut row = Dealt::<V, PARTS>::deal(vector, rows, |lane| LANES - 1 - lane);
        let mut column = Dealt::load(vector, &columns[2 * start..]);
        let mut on_even = Dealt::load(vector, &even[start..]);
        let mut on_odd = Dealt::load(vector, &odd[start..]);
        for pair in start..end {
            // The even step's lanes are the low half of each word, and the odd one's the high half.
            let step = 2 * pair;
            let hopeful =
                u64::from(self.hopeful.0[step]) | u64::from(self.hopeful.0[step + 1]) << LANES;
            let trying = vector
                .splat(hopeful)
                .down(vector.each(|lane| (PARTS * lane) as u64));

            let lines = [&mut row, &mut column, &mut on_even];
            let full = take(
                lines,
                trying,
                0,
                #[inline(always)]
                |part, mex| report(step, part, mex),
            );
            column.shift(&mut columns[step..]);
            on_even.shift(&mut even[pair..]);

            let lines = [&mut row, &mut column, &mut on_odd];
            let also_full = take(
                lines,
                trying,
                LANES,
                #[inline(always)]
                |part, mex| report(step + 1, part, mex),
            );
            column.shift(&mut columns[step + 1..]);
            on_odd.shift(&mut odd[pair..]);

            let placed = hopeful & !full.or(also_full).union();
            self.open.0[step] ^= placed as u32;
            self.open.0[step + 1] ^= (placed >> LANES) as u32;
        }
        row.collect(|lane, word| rows[LANES - 1 - lane] = word);
        column.store(&mut columns[2 * end..]);
        on_even.store(&mut even[end..]);
        on_odd.store(&mut odd[end..]);
    }
}

/// Gives each lane that is `trying`, by the bit `first_bit + part` of its word there, the lowest
/// bit that its three words lack. Marks each lane l that had none left, as bit `first_bit + l`.
#[inline(always)]
fn take<V: Vector, const PARTS: usize>(
    [row, column, diagonal]: [&mut Dealt<V, PARTS>; 3],
    trying: V,
    first_bit: usize,
    mut report: impl FnMut(usize, V),
) -> V {
    let zero = trying.splat(0);
    let mut full = zero;
    unrolled::<PARTS>(
        #[inline(always)]
        |part| {
            let seen = row.0[part].or(column.0[part]).or(diagonal.0[part]);
            // Adding 1 sets the lowest clear bit, and takes a full word to 0.
            let next = seen.add_bit(trying, first_bit + part);
            let mex = next.and_not(seen);
            row.0[part] = row.0[part].or(mex);
            column.0[part] = column.0[part].or(mex);
            diagonal.0[part] = diagonal.0[part].or(mex);
            full = full.or(next
                .equal(zero)
                .and(zero.each(|lane| 1 << (first_bit + part + PARTS * lane))));
            report(part, mex);
        },
    );
    full
}
