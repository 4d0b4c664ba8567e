//! A whole table, and what it comes to.

use serde::Serialize;

use super::store::Store;
use crate::wythoff::limits;

/// The Grundy value G(x, y) of every square with `x, y < size`. It takes `size²` bytes, or half as
/// much again past [`MAX_U16_SIZE`](Self::MAX_U16_SIZE).
///
/// ```
/// use kibitzer::wythoff::{Rule, Tabulator};
///
/// let table = Tabulator::new(Rule::WYTHOFF).table(101, |_| {})?;
/// assert_eq!(table.get(3, 5), Some(0));
/// assert_eq!(table.summary().sum, 639_716);
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct WideTable {
    pub(in crate::wythoff) store: Store,
    pub(super) summary: WideSummary,
    /// As many as made it.
    pub(super) threads: usize,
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
    /// The largest size at which every value fits 16 bits, under any rule.
    pub const MAX_U16_SIZE: usize = limits::TABLE_SIZE;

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
