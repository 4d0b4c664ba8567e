//! A run of rows small enough to stay in cache while a block of values passes over it.

use std::ops::Range;

use super::Table;
use crate::wythoff::Error;
use crate::wythoff::error::zeros;

pub(super) const BAND_ROWS: usize = 64;

/// The squares with `x <= y`, `x < height` and `y < width`. The rest are their mirrors.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub(super) height: usize,
    pub(super) width: usize,
}

impl Shape {
    pub(super) fn square(size: usize) -> Result<Self, Error> {
        match size {
            1..=Table::MAX_SIZE => Ok(Self {
                height: size,
                width: size,
            }),
            _ => Err(Error::TableSize),
        }
    }

    /// A square's place among its band's values: a rectangle that starts on the diagonal.
    #[inline]
    pub(super) fn slot(self, x: usize, y: usize) -> usize {
        let corner = x - x % BAND_ROWS;
        (x - corner) * (self.width - corner) + (y - corner)
    }

    pub(super) fn squares(self, rows: Range<usize>) -> usize {
        rows.map(|x| self.width - x).sum()
    }
}

pub(super) struct Band {
    pub(super) shape: Shape,
    pub(super) rows: Range<usize>,
    /// A bit for each square that has its value, `stride` words a row.
    filled: Vec<u64>,
    stride: usize,
    /// Each row's first square from the diagonal on that has no value yet.
    first_open: [usize; BAND_ROWS],
    /// Empty when only a summary is wanted.
    pub(super) values: Vec<u16>,
    pub(super) open_squares: usize,
    pub(super) sum: u64,
    pub(super) max: u16,
}

impl Band {
    pub(super) fn new(shape: Shape, first_row: usize, keep_values: bool) -> Result<Self, Error> {
        let rows = first_row..shape.height.min(first_row + BAND_ROWS);
        let stride = shape.width / 64 + 2;
        Ok(Self {
            shape,
            filled: zeros(rows.len() * stride)?,
            stride,
            first_open: std::array::from_fn(|row| first_row + row),
            values: zeros(usize::from(keep_values) * rows.len() * (shape.width - first_row))?,
            open_squares: shape.squares(rows.clone()),
            rows,
            sum: 0,
            max: 0,
        })
    }

    /// The columns in which row `x` may have open squares, and its filled ones.
    pub(super) fn row(&self, x: usize) -> (Range<usize>, &[u64]) {
        let row = x % BAND_ROWS;
        (
            self.first_open[row]..self.shape.width,
            &self.filled[row * self.stride..][..self.stride],
        )
    }

    pub(super) fn set(&mut self, x: usize, y: usize, value: u16) {
        let row = x % BAND_ROWS;
        let filled = &mut self.filled[row * self.stride..][..self.stride];
        filled[y / 64] |= 1 << (y % 64);
        let first = &mut self.first_open[row];
        while filled[*first / 64] >> (*first % 64) & 1 == 1 {
            *first += 1;
        }
        if let Some(slot) = self.values.get_mut(self.shape.slot(x, y)) {
            *slot = value;
        }
        self.open_squares -= 1;
        self.sum += u64::from(value) << u32::from(x != y);
        self.max = self.max.max(value);
    }
}
