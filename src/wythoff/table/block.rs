//! What passes over the bands.

use super::band::Band;
use super::shelf::Shelf;
use crate::memory::OutOfMemory;

/// Consecutive Grundy values, which are placed together a band at a time.
pub(super) trait Block: Send {
    /// What a band remembers from one block to the next: which squares are still open.
    type Open: Send;

    fn all_open(&self, band: Band) -> Result<Self::Open, OutOfMemory>;

    /// How many values it holds.
    fn length(&self) -> usize;

    /// Forgets what it has placed and takes the values from `first` on.
    fn restart(&mut self, first: usize);

    /// Places its values in the next band, which already has all smaller ones.
    fn sweep(&mut self, band: Band, open: &mut Self::Open, shelf: &mut Shelf) -> Tally;
}

/// The number, sum and largest of some values in the rows `0..height`, mirrors included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::wythoff) struct Tally {
    pub(super) squares: u64,
    pub(super) sum: u64,
    pub(super) max: u32,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.squares += other.squares;
        self.sum += other.sum;
        self.max = self.max.max(other.max);
    }
}
