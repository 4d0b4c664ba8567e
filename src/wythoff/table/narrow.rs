//! Tables whose values fit 16 bits.

use serde::Serialize;

use super::tabulator::Tabulator;
use super::wide::{WideSummary, WideTable};
use crate::wythoff::limits;
use crate::wythoff::{Error, Rule};

/// The Grundy value G(x, y) of every square with `x, y < size`, in `size²` bytes. [`Tabulator`]
/// makes larger ones, and has more settings.
///
/// ```
/// use kibitzer::wythoff::{Rule, Table};
///
/// let table = Table::new(&Rule::WYTHOFF, 101)?;
/// assert_eq!(table.get(3, 5), Some(0));
/// assert_eq!(table.summary().sum, 639_716);
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Table(WideTable);

/// What a whole table comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The number of rows, and of columns.
    pub size: usize,
    /// The ordinary sum of all values.
    pub sum: u64,
    /// The largest value.
    pub max: u16,
}

fn tabulator(rule: &Rule, size: usize) -> Result<Tabulator, Error> {
    match size {
        1..=Table::MAX_SIZE => Ok(Tabulator::new(rule.clone())),
        _ => Err(Error::TableSize),
    }
}

#[inline]
fn narrow(value: u32) -> u16 {
    value
        .try_into()
        .expect("G(x, y) <= x + y, the length of the longest play")
}

impl Summary {
    /// Sums up a table without storing it, in a sixteenth of its memory. `progress` is told the
    /// share of the work done, from 0 to 1.
    pub fn new(rule: &Rule, size: usize, progress: impl FnMut(f64)) -> Result<Self, Error> {
        tabulator(rule, size)?.summary(size, progress).map(Self::of)
    }

    fn of(WideSummary { size, sum, max }: WideSummary) -> Self {
        let max = narrow(max);
        Self { size, sum, max }
    }
}

impl Table {
    /// The largest size.
    pub const MAX_SIZE: usize = limits::TABLE_SIZE;

    /// Computes a table. A large one uses every core.
    pub fn new(rule: &Rule, size: usize) -> Result<Self, Error> {
        Self::with_progress(rule, size, |_| {})
    }

    /// Like [`new`](Self::new), and tells `progress` the share of the work done, from 0 to 1.
    pub fn with_progress(
        rule: &Rule,
        size: usize,
        progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        tabulator(rule, size)?.table(size, progress).map(Self)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// G(x, y), if the table has it.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Option<u16> {
        self.0.get(x, y).map(narrow)
    }

    /// G(x, 0), G(x, 1) and so on to the table's edge.
    pub fn row(&self, x: usize) -> impl Iterator<Item = u16> {
        self.0.row(x).map(narrow)
    }

    /// Visits every row in order, until one fails. This is several times faster than
    /// [`row`](Self::row) on a large table, as it gathers a band of rows at once.
    pub fn try_for_each_row<E>(&self, visit: impl FnMut(&[u16]) -> Result<(), E>) -> Result<(), E> {
        self.0.store.try_for_each_row(narrow, visit)
    }

    /// The table's sum and largest value.
    pub fn summary(&self) -> Summary {
        Summary::of(self.0.summary())
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Table")
            .field("summary", &self.summary())
            .finish_non_exhaustive()
    }
}
