//! Tables whose values may pass 16 bits.

use serde::Serialize;

use super::store::Store;
use crate::wythoff::limits;

/// Like [`Table`](super::Table), with 32-bit values. Past that one's size it takes `1.5 size²` bytes.
#[derive(Clone, Default)]
pub struct WideTable {
    pub(super) store: Store,
    pub(super) summary: WideSummary,
}

/// What a whole [`WideTable`] comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WideSummary {
    /// The number of rows, and of columns.
    pub size: usize,
    /// The ordinary sum of all values.
    pub sum: u64,
    /// The largest value.
    pub max: u32,
}

impl WideTable {
    /// The largest size.
    pub const MAX_SIZE: usize = limits::WIDE_TABLE_SIZE;

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.summary.size
    }

    /// G(x, y), if the table has it.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Option<u32> {
        self.store.get(x, y)
    }

    /// G(x, 0), G(x, 1) and so on to the table's edge.
    pub fn row(&self, x: usize) -> impl Iterator<Item = u32> {
        (0..).map_while(move |y| self.get(x, y))
    }

    /// Visits every row in order, until one fails: several times faster than [`row`](Self::row).
    pub fn try_for_each_row<E>(&self, visit: impl FnMut(&[u32]) -> Result<(), E>) -> Result<(), E> {
        self.store.try_for_each_row(|value| value, visit)
    }

    /// The table's sum and largest value.
    pub fn summary(&self) -> WideSummary {
        self.summary
    }
}

impl std::fmt::Debug for WideTable {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("WideTable")
            .field("summary", &self.summary)
            .finish_non_exhaustive()
    }
}
