//! The values that a sweep keeps: all, none, or those of some chosen squares.

use std::hint::select_unpredictable;

use super::band::{Band, LANES, Lanes, Shape, set_bits, slot};
use crate::memory::{self, OutOfMemory, with_capacity};
use crate::vector::prefetch;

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
            // The columns are gathered 32 at a time, and those lie on two tiles.
            length: ((shape.width - band.corner).div_ceil(LANES) + 1) * LANES * LANES,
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
}

impl Shelf {
    /// Touches the reserved memory.
    pub fn open(&mut self) {
        self.low.resize(self.length, 0);
        self.high.resize(self.length.min(self.high.capacity()), 0);
    }

    /// The low 16 bits of each value, and the rest if the table is wide.
    #[inline]
    pub fn parts(&self) -> (&[u16], &[u8]) {
        (&self.low, &self.high)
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
    pub fn prefetch(&self, step: usize) {
        prefetch(self.low.as_ptr().wrapping_add(step * LANES));
    }

    /// Gives each lane of a step `first`, a multiple of 64, plus its offset, unless that is 64.
    #[inline(always)]
    pub fn put_step(&mut self, step: usize, first: usize, offsets: [u16; LANES]) {
        if let Some(chosen) = &self.chosen {
            let place = usize::from(chosen.places[step / LANES]) - 1;
            for lane in set_bits(chosen.squares[place].0[step % LANES].into()) {
                if offsets[lane] < 64 {
                    self.put(step, lane, first + usize::from(offsets[lane]));
                }
            }
            return;
        }
        for (low, offset) in self.low.as_chunks_mut::<LANES>().0[step]
            .iter_mut()
            .zip(offsets)
        {
            *low = select_unpredictable(offset < 64, first as u16 | offset, *low);
        }
        if let Some(high) = self.high.get_mut(step * LANES..(step + 1) * LANES) {
            for (high, offset) in high.iter_mut().zip(offsets) {
                *high = select_unpredictable(offset < 64, (first >> 16) as u8, *high);
            }
        }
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
