//! The values that a sweep keeps: all, none, or those of some chosen squares.

use super::band::{Band, LANES, Lanes, Shape, slot};
use crate::memory::{self, OutOfMemory, with_capacity};

#[derive(Clone, Default)]
pub(in crate::wythoff) struct Store {
    pub(in crate::wythoff) shape: Shape,
    pub(super) shelves: Vec<Shelf>,
}

/// One band's values, by step and then by lane.
#[derive(Clone, Default)]
pub(super) struct Shelf {
    /// `None` keeps every square.
    chosen: Option<Chosen>,
    length: usize,
    low: Vec<u16>,
    /// Bits 16 and up, which only a large table needs.
    high: Vec<u8>,
}

#[derive(Clone, Default)]
struct Chosen {
    /// For each tile, one more than its place in `squares`, or 0 if it has none.
    places: Vec<u16>,
    squares: Vec<Lanes>,
    /// Where the values of each of those tiles start.
    starts: Vec<u32>,
}

impl Store {
    pub fn of_all(shape: Shape) -> Self {
        let shelf = |band: Band| Shelf {
            length: band.steps() * LANES,
            ..Shelf::default()
        };
        let shelves = shape.bands().map(shelf).collect();
        Self { shape, shelves }
    }

    pub fn of_none(shape: Shape) -> Self {
        let shelf = |_| Shelf {
            chosen: Some(Chosen::default()),
            ..Shelf::default()
        };
        let shelves = shape.bands().map(shelf).collect();
        Self { shape, shelves }
    }

    /// Adds a square of the shape, or the mirror of one, to those that a sweep is to keep.
    #[inline]
    pub fn choose(&mut self, x: usize, y: usize) -> Result<(), OutOfMemory> {
        let (x, y) = (x.min(y), x.max(y));
        let ((step, lane), shelf) = (slot(x, y), &mut self.shelves[x / LANES]);
        let Some(chosen) = &mut shelf.chosen else {
            return Ok(());
        };
        if let more @ 1.. = (step / LANES + 1).saturating_sub(chosen.places.len()) {
            memory::reserve(&mut chosen.places, more)?;
            chosen.places.resize(step / LANES + 1, 0);
        }
        let place = &mut chosen.places[step / LANES];
        if *place == 0 {
            memory::reserve(&mut chosen.squares, 1)?;
            chosen.squares.push(Lanes::default());
            *place = chosen.squares.len() as u16;
        }
        let lanes = &mut chosen.squares[usize::from(*place) - 1].0[step % LANES];
        shelf.length += usize::from(*lanes >> lane & 1 == 0);
        *lanes |= 1 << lane;
        Ok(())
    }

    /// G(x, y) <= x + y + 1, one more than the length of the longest play.
    fn is_wide(&self) -> bool {
        self.shape.height + self.shape.width > 1 << 16
    }

    /// The memory that the values will take.
    pub fn bytes(&self) -> u64 {
        let values: u64 = self.shelves.iter().map(|shelf| shelf.length as u64).sum();
        values * if self.is_wide() { 3 } else { 2 }
    }

    /// Ends the choosing, and asks for the memory without touching it.
    pub(super) fn reserve(&mut self) -> Result<(), OutOfMemory> {
        let is_wide = self.is_wide();
        for shelf in &mut self.shelves {
            if let Some(Chosen {
                squares, starts, ..
            }) = &mut shelf.chosen
            {
                squares.shrink_to_fit();
                let mut next = 0;
                for tile in squares {
                    starts.push(next);
                    next += tile.count();
                }
            }
            shelf.low = with_capacity(shelf.length)?;
            shelf.high = with_capacity(if is_wide { shelf.length } else { 0 })?;
        }
        Ok(())
    }

    /// G(x, y), if it was kept.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Option<u32> {
        let (x, y) = (x.min(y), x.max(y));
        if x >= self.shape.height || y >= self.shape.width {
            return None;
        }
        let ((step, lane), shelf) = (slot(x, y), &self.shelves[x / LANES]);
        Some(shelf.value(shelf.index(step, lane)?))
    }

    /// Visits every row of a square store of all values, gathering a band of rows at once.
    pub fn try_for_each_row<T: Copy + Default, E>(
        &self,
        convert: impl Fn(u32) -> T,
        mut visit: impl FnMut(&[T]) -> Result<(), E>,
    ) -> Result<(), E> {
        let size = self.shape.width;
        let mut rows = vec![T::default(); LANES.min(size) * size];
        for band in self.shape.bands() {
            for first in (0..size).step_by(LANES) {
                for x in band.rows() {
                    let row = &mut rows[x % LANES * size..][first..size.min(first + LANES)];
                    if first == band.corner {
                        for (y, value) in (first..).zip(row) {
                            *value = convert(self.get(x, y).expect("all are kept"));
                        }
                        continue;
                    }
                    // Right of the diagonal, the next y is a step on. Left of it the values are
                    // their mirrors', so the next y is also a lane back.
                    let (upper, lower) = (x.min(first), x.max(first));
                    let ((step, lane), shelf) = (slot(upper, lower), &self.shelves[upper / LANES]);
                    let stride = LANES - usize::from(first < x);
                    shelf.gather(step * LANES + lane, stride, row, &convert);
                }
            }
            rows.chunks_exact(size)
                .take(band.rows().len())
                .try_for_each(&mut visit)?;
        }
        Ok(())
    }
}

impl Shelf {
    /// Touches the reserved memory, if that is still to do.
    #[inline]
    pub fn open(&mut self) {
        if self.low.len() == self.length {
            return;
        }
        self.low.resize(self.length, 0);
        self.high.resize(self.length.min(self.high.capacity()), 0);
    }

    /// Fills `values` from every `stride`th place, in a shelf that keeps all.
    #[inline(always)]
    fn gather<T>(&self, start: usize, stride: usize, values: &mut [T], convert: impl Fn(u32) -> T) {
        for (count, value) in values.iter_mut().enumerate() {
            *value = convert(self.value(start + count * stride));
        }
    }

    #[inline(always)]
    fn value(&self, index: usize) -> u32 {
        let high = self.high.get(index).map_or(0, |&high| u32::from(high));
        high << 16 | u32::from(self.low[index])
    }

    /// Whether it keeps any square of a tile.
    #[inline(always)]
    pub fn wants(&self, tile: usize) -> bool {
        let has_any = |chosen: &Chosen| chosen.places.get(tile).is_some_and(|&place| place > 0);
        self.chosen.as_ref().is_none_or(has_any)
    }

    #[inline(always)]
    fn index(&self, step: usize, lane: usize) -> Option<usize> {
        let Some(chosen) = &self.chosen else {
            return Some(step * LANES + lane);
        };
        let place = usize::from(*chosen.places.get(step / LANES)?).checked_sub(1)?;
        let (earlier, rest) = chosen.squares[place].0.split_at(step % LANES);
        (rest[0] >> lane & 1 == 1).then(|| {
            let before: u32 = earlier.iter().map(|lanes| lanes.count_ones()).sum();
            (chosen.starts[place] + before + (rest[0] & ((1 << lane) - 1)).count_ones()) as usize
        })
    }

    #[inline(always)]
    pub fn put(&mut self, step: usize, lane: usize, value: usize) {
        if let Some(index) = self.index(step, lane) {
            self.low[index] = value as u16;
            if let Some(high) = self.high.get_mut(index) {
                *high = (value >> 16) as u8;
            }
        }
    }
}
