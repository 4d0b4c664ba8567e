//! A ride with few enough [lines](super::lines) to have a word for each, as the diagonals have.

use super::band::{LANES, Lanes, Shape};
use super::lines::Lines;
use super::live::alive;
use super::long_steps::shared_words;
use super::words::Words;
use crate::memory::{OutOfMemory, zeros};
use crate::vector::Vector;

/// A ride that takes more from x + y has so many lines that few of them die.
const LONGEST_SIFTED: usize = 6;

pub(super) struct ShortRide {
    step: (usize, usize),
    lines: Lines,
    /// The block's values that each line has had.
    words: Vec<u64>,
}

impl ShortRide {
    /// Whether words of their own cost a ride's lines no more than shared ones, or else spare it
    /// many walks down dead lines.
    pub fn suits((a, b): (usize, usize), shape: Shape) -> bool {
        Lines::count((a, b), shape) <= shared_words((a, b), shape)
            || a + b <= LONGEST_SIFTED && shape.height > LANES
    }

    pub fn new(step: (usize, usize), shape: Shape) -> Result<Self, OutOfMemory> {
        Ok(Self {
            step,
            lines: Lines::new(step, shape),
            words: zeros(Lines::count(step, shape))?,
        })
    }

    /// About how many bytes [`new`](Self::new) asks for.
    pub fn bytes(step: (usize, usize), shape: Shape) -> u64 {
        Lines::bytes(shape) + 8 * Lines::count(step, shape) as u64
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The values that a square can ride to.
    #[inline(always)]
    pub fn seen(&self, x: usize, y: usize) -> u64 {
        let [line, mirror] = self.lines.through(x, y);
        self.words[line] | self.words[mirror]
    }

    /// Notes the bit that a square has taken, or 0.
    #[inline(always)]
    pub fn mark(&mut self, x: usize, y: usize, mex: u64) {
        for line in self.lines.through(x, y) {
            self.words[line] |= mex;
        }
    }

    /// Drops the squares on dead lines from a tile whose first step has its lane 0 on `x,y`.
    #[inline(always)]
    pub fn sift<V: Vector>(&self, vector: V, (x, y): (usize, usize), hopeful: &mut Lanes) {
        let ((a, b), lap) = (self.step, self.step.0 + self.step.1);
        if lap > LONGEST_SIFTED {
            return;
        }
        for first_step in 0..lap {
            // From lap to lap the lines move on, by fewer than `LANES` in all.
            let [line, mirror] = self.lines.through(x, y + first_step);
            let mut lines = self.alive(vector, line);
            let mut mirrors = self.alive(vector, mirror + 1 - 2 * LANES).reverse_bits();
            let mut step = first_step;
            while step < LANES {
                hopeful.0[step] &= (lines & mirrors) as u32;
                (lines, mirrors, step) = (lines >> a, mirrors >> b, step + lap);
            }
        }
    }

    /// Which of 64 lines in a row still lack a value.
    #[inline(always)]
    fn alive<V: Vector>(&self, vector: V, first: usize) -> u64 {
        let (low, high) = self.words[first..][..2 * LANES].split_at(LANES);
        u64::from(alive::<V, LANES>(vector, low)) | u64::from(alive::<V, LANES>(vector, high)) << 32
    }

    /// Where the words of a step whose lane 0 is on `x,y` start, and where those of its mirrors do.
    /// These run from the last lane to the first.
    #[inline(always)]
    fn firsts(&self, x: usize, y: usize) -> [usize; 2] {
        let [line, mirror] = self.lines.through(x, y);
        [line, mirror - (LANES - 1)]
    }

    /// [`seen`](Self::seen) for each lane, in order, of such a step.
    #[inline(always)]
    pub fn seen_by_step<V: Vector, const PARTS: usize>(
        &self,
        vector: V,
        x: usize,
        y: usize,
    ) -> Words<V, PARTS> {
        let [lines, mirrors] = self.firsts(x, y);
        let mirrored = Words::load(vector, &self.words[mirrors..]).reversed();
        Words::load(vector, &self.words[lines..]).or(mirrored)
    }

    /// [`mark`](Self::mark), likewise.
    #[inline(always)]
    pub fn mark_step<V: Vector, const PARTS: usize>(
        &mut self,
        x: usize,
        y: usize,
        mexes: Words<V, PARTS>,
    ) {
        let [lines, mirrors] = self.firsts(x, y);
        mexes.add_to(&mut self.words[lines..]);
        mexes.reversed().add_to(&mut self.words[mirrors..]);
    }
}
