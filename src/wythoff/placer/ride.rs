//! The lines of one ride that a value attacks.

use super::bits::{Bits, Look};
use crate::memory::OutOfMemory;

/// The attacked lines in the direction (a, b), for a above 0. Rows that differ by a multiple of
/// `a` share a stretch of the set, and each sees it `b` bits further along than the one before.
pub(super) struct Ride {
    a: usize,
    b: usize,
    last_lap: usize,
    stretch: usize,
    lines: Bits,
    /// The bit of the current row's square 0.
    origin: usize,
    /// The members, while they are few. A long step has far more lines than a value attacks.
    attacked: Vec<usize>,
    few: usize,
}

impl Ride {
    pub fn new((a, b): (usize, usize), height: usize, width: usize) -> Result<Self, OutOfMemory> {
        let last_lap = height / a;
        let stretch = width.saturating_add(last_lap.saturating_mul(b));
        let length = stretch.saturating_mul(a);
        Ok(Self {
            a,
            b,
            last_lap,
            stretch,
            lines: Bits::new(length)?,
            origin: 0,
            attacked: Vec::new(),
            few: length / 1_024,
        })
    }

    pub fn bytes((a, b): (usize, usize), height: usize, width: usize) -> u64 {
        (a as u64 * width as u64 + b as u64 * height as u64) / 8
    }

    pub fn clear(&mut self) {
        match self.attacked.len() < self.few {
            true => self.lines.clear_members(&self.attacked),
            false => self.lines.clear(),
        }
        self.attacked.clear();
    }

    #[inline]
    pub fn enter_row(&mut self, x: usize) {
        self.origin = x % self.a * self.stretch + (self.last_lap - x / self.a) * self.b;
    }

    #[inline]
    pub fn attack_from(&mut self, y: usize) {
        self.lines.insert(self.origin + y);
        if self.attacked.len() < self.few {
            self.attacked.push(self.origin + y);
        }
    }

    #[inline]
    pub fn show(&self, y: usize, look: &mut Look) {
        look.at(&self.lines, self.origin + y);
    }
}
