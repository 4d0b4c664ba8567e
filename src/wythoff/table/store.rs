//! The values that a sweep keeps: all, none, or those of some chosen squares.

use bytemuck::{cast_slice, cast_slice_mut};

use super::band::{Band, LANES, Shape, slot};
use super::chosen::{Chosen, index};
use super::shelf::Shelf;
use crate::memory::{OutOfMemory, untouched_zeros};

#[derive(Clone, Default)]
pub(in crate::wythoff) struct Store {
    pub(in crate::wythoff) shape: Shape,
    bands: Vec<Layout>,
    /// The low 16 bits of each value, four to a word.
    low: Vec<u64>,
    /// Bits 16 and up, which only a large table needs.
    high: Vec<u8>,
}

/// Which values a band keeps, and where they are among all.
#[derive(Clone, Default)]
struct Layout {
    /// `None` keeps every square.
    chosen: Option<Chosen>,
    start: usize,
    length: usize,
}

impl Store {
    pub fn of_all(shape: Shape) -> Self {
        Self::of(shape, |band| Layout {
            // The columns are gathered 32 at a time, and those lie on two tiles.
            length: ((shape.width - band.corner).div_ceil(LANES) + 1) * LANES * LANES,
            ..Layout::default()
        })
    }

    pub fn of_none(shape: Shape) -> Self {
        Self::of(shape, |_| Layout {
            chosen: Some(Chosen::default()),
            ..Layout::default()
        })
    }

    fn of(shape: Shape, layout: impl Fn(Band) -> Layout) -> Self {
        Self {
            shape,
            bands: shape.bands().map(layout).collect(),
            ..Self::default()
        }
    }

    /// Adds a square of the shape, or the mirror of one, to those that a sweep is to keep.
    #[inline]
    pub fn choose(&mut self, x: usize, y: usize) -> Result<(), OutOfMemory> {
        let (x, y) = (x.min(y), x.max(y));
        let ((step, lane), band) = (slot(x, y), &mut self.bands[x / LANES]);
        if let Some(chosen) = &mut band.chosen {
            band.length += usize::from(chosen.add(step, lane)?);
        }
        Ok(())
    }

    /// G(x, y) <= x + y + 1, one more than the length of the longest play.
    fn is_wide(&self) -> bool {
        self.shape.height + self.shape.width > 1 << 16
    }

    /// The memory that the values will take.
    pub fn bytes(&self) -> u64 {
        let values: u64 = self.bands.iter().map(|band| band.length as u64).sum();
        values * if self.is_wide() { 3 } else { 2 }
    }

    /// Ends the choosing, and asks for the memory without touching it.
    pub(super) fn reserve(&mut self) -> Result<(), OutOfMemory> {
        let mut end = 0;
        for band in &mut self.bands {
            band.chosen.iter_mut().for_each(Chosen::close);
            (band.start, band.length) = (end, band.length.next_multiple_of(4));
            end = end.saturating_add(band.length);
        }
        self.low = untouched_zeros(end / 4)?;
        self.high = untouched_zeros(if self.is_wide() { end } else { 0 })?;
        Ok(())
    }

    /// That memory in pieces of 8 MiB. Two threads that touch one huge page would both clear it.
    pub(super) fn pieces(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let parts = [cast_slice_mut(&mut self.low), &mut self.high[..]];
        parts.into_iter().flat_map(|part| part.chunks_mut(8 << 20))
    }

    /// Each band's part of that memory.
    pub(super) fn shelves(&mut self) -> impl ExactSizeIterator<Item = Shelf<'_>> {
        let (mut low, mut high) = (&mut self.low[..], &mut self.high[..]);
        self.bands.iter().map(move |band| Shelf {
            chosen: band.chosen.as_ref(),
            low: low.split_off_mut(..band.length / 4).expect("reserved"),
            high: high.split_off_mut(..band.length).unwrap_or_default(),
        })
    }

    /// The values from a place in a band on: their low 16 bits, and the rest if the table is wide.
    #[inline]
    pub(super) fn parts(&self, band: usize, place: usize) -> (&[u16], &[u8]) {
        let start = self.bands[band].start + place;
        let high = self.high.get(start..).unwrap_or_default();
        (&cast_slice(&self.low)[start..], high)
    }

    /// G(x, y), if it was kept.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Option<u32> {
        let (x, y) = (x.min(y), x.max(y));
        if x >= self.shape.height || y >= self.shape.width {
            return None;
        }
        let ((step, lane), band) = (slot(x, y), x / LANES);
        let (low, high) = self.parts(band, index(self.bands[band].chosen.as_ref(), step, lane)?);
        Some(high.first().map_or(0, |&high| u32::from(high)) << 16 | u32::from(low[0]))
    }
}
