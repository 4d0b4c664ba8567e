//! The squares of a band whose values are wanted, and where each is kept.

use super::band::{LANES, Lanes};
use crate::memory::{self, OutOfMemory};

#[derive(Clone, Default)]
pub(super) struct Chosen {
    /// For each tile, one more than its place in `squares`, or 0 if it has none.
    places: Vec<u16>,
    squares: Vec<Lanes>,
    /// Where the values of each of those tiles start.
    starts: Vec<u32>,
}

impl Chosen {
    /// Adds a square, and tells whether it is new.
    #[inline]
    pub fn add(&mut self, step: usize, lane: usize) -> Result<bool, OutOfMemory> {
        if let more @ 1.. = (step / LANES + 1).saturating_sub(self.places.len()) {
            memory::reserve(&mut self.places, more)?;
            self.places.resize(step / LANES + 1, 0);
        }
        let place = &mut self.places[step / LANES];
        if *place == 0 {
            memory::reserve(&mut self.squares, 1)?;
            self.squares.push(Lanes::default());
            *place = self.squares.len() as u16;
        }
        let lanes = &mut self.squares[usize::from(*place) - 1].0[step % LANES];
        let is_new = *lanes >> lane & 1 == 0;
        *lanes |= 1 << lane;
        Ok(is_new)
    }

    /// Ends the choosing.
    pub fn close(&mut self) {
        self.squares.shrink_to_fit();
        let mut next = 0;
        for tile in &self.squares {
            self.starts.push(next);
            next += tile.count();
        }
    }

    /// The place in `squares` of a tile that has any.
    #[inline(always)]
    fn place(&self, tile: usize) -> Option<usize> {
        usize::from(*self.places.get(tile)?).checked_sub(1)
    }

    #[inline(always)]
    pub fn of_tile(&self, tile: usize) -> Option<&Lanes> {
        self.squares.get(self.place(tile)?)
    }
}

/// Where a band keeps a square's value, if it does. With none `chosen`, it keeps every square.
#[inline(always)]
pub(super) fn index(chosen: Option<&Chosen>, step: usize, lane: usize) -> Option<usize> {
    let Some(chosen) = chosen else {
        return Some(step * LANES + lane);
    };
    let place = chosen.place(step / LANES)?;
    let (earlier, rest) = chosen.squares[place].0.split_at(step % LANES);
    (rest[0] >> lane & 1 == 1).then(|| {
        let before: u32 = earlier.iter().map(|lanes| lanes.count_ones()).sum();
        (chosen.starts[place] + before + (rest[0] & ((1 << lane) - 1)).count_ones()) as usize
    })
}
