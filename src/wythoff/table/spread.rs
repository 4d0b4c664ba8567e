//! The moves of `r-wythoff:R` that pass beside the diagonal, for a small R.
//!
//! Each is fewer than R squares along a row or a column, and then any way down a diagonal. So a
//! value *spreads*: each square in its *shadow* adds it to the word of its own diagonal. For R = 3:
//!
//! ```text
//! v s s . .      v has the value, and each s is in its shadow
//! s d d d .      each d then finds the value on its diagonal
//! s d d d d
//! . d d d d
//! ```
//!
//! A shadow can fall on a tile where no square is hopeful. That tile is *owed* a visit all the same.

use std::collections::VecDeque;

use super::band::{LANES, Lanes};
use super::short_leaps::{Sheet, distance};

/// A shadow must end within the next tile, and within the next band.
pub(super) const MAX_R: usize = LANES;

pub(super) struct Spread {
    /// R - 1.
    length: usize,
    /// How far back in the sheet the squares are whose shadows fall on a square.
    distances: Vec<usize>,
    /// The tiles that are owed in this band and in the next, in order, with a bit for each step.
    owed: VecDeque<(usize, u32)>,
    owed_below: VecDeque<(usize, u32)>,
}

impl Spread {
    /// It adds no move for an R below 2.
    pub fn new(r: usize) -> Self {
        let steps = (1..r).flat_map(|gap| [(0, gap), (gap, 0)]);
        Self {
            length: r.saturating_sub(1),
            distances: steps.map(distance).collect(),
            owed: VecDeque::new(),
            owed_below: VecDeque::new(),
        }
    }

    pub fn clear(&mut self) {
        self.owed_below.clear();
    }

    /// Call before each band, in order.
    pub fn enter_band(&mut self) {
        std::mem::swap(&mut self.owed, &mut self.owed_below);
        self.owed_below.clear();
    }

    /// The band's next tile that is owed a visit.
    #[inline(always)]
    pub fn next_owed(&self) -> Option<usize> {
        self.owed.front().map(|&(tile, _)| tile)
    }

    /// The steps of a tile that are in the shadow of other tiles.
    #[inline(always)]
    pub fn enter_tile(&mut self, tile: usize) -> u64 {
        let owed = (self.next_owed() == Some(tile)).then(|| self.owed.pop_front());
        owed.flatten().map_or(0, |(_, steps)| steps.into())
    }

    /// The steps in the shadow of one step. They may go on into the next tile.
    #[inline(always)]
    pub fn shadow(&self, step: usize) -> u64 {
        ((1 << self.length) - 1) << (step + 1)
    }

    /// Adds the values that spread to a step to the words of its `diagonals`.
    #[inline(always)]
    pub fn add_to(&self, diagonals: &mut [u64], sheet: &Sheet, sum: usize) {
        let mut words: [u64; LANES] = *diagonals.first_chunk().expect("a step's words");
        for &distance in &self.distances {
            let mexes = sheet.landings(sum, distance);
            for lane in 0..LANES {
                words[lane] |= mexes[lane];
            }
        }
        diagonals.copy_from_slice(&words);
    }

    /// For [`Sheet::add_landings`], which does the same in vectors.
    #[inline(always)]
    pub fn distances(&self) -> &[usize] {
        &self.distances
    }

    /// Notes the tiles that are owed for the squares that one has `placed`.
    #[inline(always)]
    pub fn leave_tile(&mut self, tile: usize, placed: &Lanes) {
        if self.length == 0 {
            return;
        }
        let shadows = |squares: &Lanes| {
            let steps = u64::from(squares.steps());
            (1..=self.length).fold(0, |all, gap| all | steps << gap)
        };
        let last_rows = Lanes(placed.0.map(|lanes| lanes & ((1 << self.length) - 1)));
        let (along, below) = (shadows(placed), shadows(&last_rows));
        if let steps @ 1.. = (along >> LANES) as u32 {
            let steps = steps | self.enter_tile(tile + 1) as u32;
            self.owed.push_front((tile + 1, steps));
        }
        // The next band starts two tiles further along x + y.
        for (tile, steps) in [(tile, below as u32), (tile + 1, (below >> LANES) as u32)] {
            match (
                tile.checked_sub(2).filter(|_| steps != 0),
                self.owed_below.back_mut(),
            ) {
                (Some(tile), Some((last, earlier))) if *last == tile => *earlier |= steps,
                (Some(tile), _) => self.owed_below.push_back((tile, steps)),
                (None, _) => {}
            }
        }
    }
}
