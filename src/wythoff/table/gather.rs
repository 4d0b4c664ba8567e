//! Turns the shelves of a whole square table back into rows, 32 x 32 squares at a time.

use std::ops::Range;

use super::band::LANES;
use super::store::Store;
use crate::vector::prefetch;

type Square<T> = [[T; LANES]; LANES];

/// From a square's place on its shelf to that of the next column, and to that of the next row.
const STRIDES: [usize; 2] = [LANES, LANES - 1];
/// The places that a band's rows have in 32 columns lie within so many.
const SPAN: usize = 2 * LANES * LANES;

/// Some values, in their two parts. `high` stays 0 in a table that has none.
#[derive(Default)]
struct Values {
    low: Square<u16>,
    high: Square<u8>,
}

impl Values {
    /// Reads a band's rows in the `index`th 32 of its columns, or else their mirrors.
    fn read<const IS_MIRRORED: bool>(&mut self, store: &Store, band: usize, index: usize) {
        let (low, high) = store.parts(band, index * LANES * LANES);
        straighten::<_, IS_MIRRORED>(low, &mut self.low);
        if !high.is_empty() {
            straighten::<_, IS_MIRRORED>(high, &mut self.high);
        }
    }

    #[inline(always)]
    fn copy<T>(&self, row: usize, values: &mut [T], convert: impl Fn(u32) -> T) {
        for (value, (&low, &high)) in values
            .iter_mut()
            .zip(self.low[row].iter().zip(&self.high[row]))
        {
            *value = convert(u32::from(high) << 16 | u32::from(low));
        }
    }
}

#[inline(never)]
fn straighten<T: Copy, const IS_MIRRORED: bool>(places: &[T], square: &mut Square<T>) {
    let places: &[T; SPAN] = places.first_chunk().expect("a shelf is padded");
    let [across, down] = [IS_MIRRORED, !IS_MIRRORED].map(|stride| STRIDES[usize::from(stride)]);
    for (row, values) in square.iter_mut().enumerate() {
        for (column, value) in values.iter_mut().enumerate() {
            *value = places[LANES - 1 + row * down + column * across];
        }
    }
}

impl Store {
    /// The rows of each band that are among `rows`.
    pub fn by_band(rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let corners = (rows.start / LANES * LANES..rows.end).step_by(LANES);
        corners.map(move |corner| corner.max(rows.start)..rows.end.min(corner + LANES))
    }

    /// Fills `values` with some `rows` of one band, one after another.
    pub fn gather<T>(&self, rows: Range<usize>, values: &mut [T], convert: impl Fn(u32) -> T) {
        let (size, band, mut found) = (self.shape.width, rows.start / LANES, Values::default());
        for (index, first) in (0..size).step_by(LANES).enumerate() {
            if index < band {
                // Each of these is on another shelf, where the processor would not look ahead.
                let (next, _) = self.parts(index + 1, (band - index - 1) * LANES * LANES);
                (next[..SPAN].chunks(LANES)).for_each(|step| prefetch(step.as_ptr()));
                found.read::<true>(self, index, band - index);
            } else {
                found.read::<false>(self, band, index - band);
            }
            for (x, row) in rows.clone().zip(values.chunks_exact_mut(size)) {
                match row[first..].first_chunk_mut::<LANES>() {
                    Some(whole) => found.copy(x % LANES, whole, &convert),
                    None => found.copy(x % LANES, &mut row[first..], &convert),
                }
                if index == band {
                    for (y, value) in (first..).zip(&mut row[first..x]) {
                        *value = convert(self.get(x, y).expect("all are kept"));
                    }
                }
            }
        }
    }

    /// Visits every row in order.
    pub fn try_for_each_row<T: Copy + Default, E>(
        &self,
        convert: impl Fn(u32) -> T,
        mut visit: impl FnMut(&[T]) -> Result<(), E>,
    ) -> Result<(), E> {
        let size = self.shape.width;
        let mut values = vec![T::default(); LANES.min(size) * size];
        Self::by_band(0..size).try_for_each(|rows| {
            self.gather(rows.clone(), &mut values, &convert);
            values
                .chunks_exact(size)
                .take(rows.len())
                .try_for_each(&mut visit)
        })
    }
}
