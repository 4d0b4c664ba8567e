//! Outgrown names, which keep working.
#![allow(deprecated)]

use serde::Serialize;

use super::{Error, Rule, Tabulator, WideSummary, WideTable};

/// A [`WideTable`] of normal play, with 16-bit values.
#[deprecated(note = "use `Tabulator::table`, which gives a `WideTable`")]
#[derive(Clone, Debug, Default)]
pub struct Table(WideTable);

/// A [`WideSummary`] with a 16-bit largest value.
#[deprecated(note = "use `Tabulator::summary`, which gives a `WideSummary`")]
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
    u16::try_from(value).expect("G(x, y) <= x + y, the length of the longest play")
}

impl Summary {
    /// As [`Tabulator::summary`].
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
    pub const MAX_SIZE: usize = WideTable::MAX_U16_SIZE;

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

    /// As [`WideTable::try_for_each_row`].
    pub fn try_for_each_row<E>(&self, visit: impl FnMut(&[u16]) -> Result<(), E>) -> Result<(), E> {
        self.0.store.try_for_each_row(narrow, visit)
    }

    /// The table's sum and largest value.
    pub fn summary(&self) -> Summary {
        Summary::of(self.0.summary())
    }
}
