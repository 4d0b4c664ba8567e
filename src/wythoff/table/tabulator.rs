//! The settings of a sweep over the table, and the choice of its block.

use super::band::Shape;
use super::block::Tally;
use super::by_value::{AnyRule, Nim};
use super::pipeline::{fill, useful_threads};
use super::queen::Queen;
use super::spread::MAX_R;
use super::store::Store;
use super::stored::{WideSummary, WideTable};
use crate::Stop;
use crate::cpu::Vectors;
use crate::memory::{self, OutOfMemory};
use crate::wythoff::error::within;
use crate::wythoff::rule::Family;
use crate::wythoff::{Error, Rule};

/// Computes Grundy values in bulk under one rule. Each method's `progress` is told the share of
/// the work done, from 0 to 1.
///
/// ```
/// use kibitzer::wythoff::{Rule, Tabulator};
///
/// let misere = Tabulator::new(Rule::WYTHOFF).misere(true);
/// assert_eq!(misere.table(3, |_| {})?.row(0).collect::<Vec<_>>(), [1, 0, 2]);
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tabulator {
    pub(in crate::wythoff) rule: Rule,
    pub(in crate::wythoff) misere: bool,
    pub(in crate::wythoff) stop: Stop,
    threads: usize,
    memory: Option<fn() -> u64>,
}

impl Tabulator {
    /// For normal play, on every core.
    pub fn new(rule: Rule) -> Self {
        Self {
            rule,
            ..Self::default()
        }
    }

    /// Gives the values of misère play, where a square with no move has the value 1 and not 0.
    #[must_use]
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Uses at most this many threads, or one a core for 0.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Makes a job end in [`Error::Stopped`] once `stop` is due.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// A job that would not fit is always refused before it starts. This makes it ask `available`
    /// how many bytes are free, in place of the system.
    #[must_use]
    pub fn memory(self, available: fn() -> u64) -> Self {
        let memory = Some(available);
        Self { memory, ..self }
    }

    /// Sums up the squares with `x, y < size` without storing them, in `size² / 16` bytes.
    pub fn summary(&self, size: usize, progress: impl FnMut(f64)) -> Result<WideSummary, Error> {
        Ok(self.summary_and_values(size, [], progress)?.0)
    }

    /// Like [`summary`](Self::summary), and keeps the values of `squares`, which must be in the table.
    pub fn summary_and_values(
        &self,
        size: usize,
        squares: impl IntoIterator<Item = (usize, usize), IntoIter: Clone>,
        progress: impl FnMut(f64),
    ) -> Result<(WideSummary, Vec<u32>), Error> {
        let (shape, squares) = (square(size)?, squares.into_iter());
        if squares.clone().any(|(x, y)| x.max(y) >= size) {
            return Err(Error::Expected("squares within the table"));
        }
        let (Tally { sum, max, .. }, values) = self.values(shape, squares, progress)?;
        Ok((WideSummary { size, sum, max }, values))
    }

    /// Computes and stores the squares with `x, y < size`.
    pub fn table(&self, size: usize, progress: impl FnMut(f64)) -> Result<WideTable, Error> {
        let mut store = Store::of_all(square(size)?);
        let Tally { sum, max, .. } = self.sweep(&mut store, progress)?;
        let summary = WideSummary { size, sum, max };
        let threads = useful_threads(store.shape, self.threads);
        Ok(WideTable {
            store,
            summary,
            threads,
        })
    }

    /// Sweeps a shape for some of its squares.
    pub(in crate::wythoff) fn values(
        &self,
        shape: Shape,
        squares: impl Iterator<Item = (usize, usize)> + Clone,
        progress: impl FnMut(f64),
    ) -> Result<(Tally, Vec<u32>), Error> {
        let mut store = Store::of_none(shape);
        squares.clone().try_for_each(|(x, y)| store.choose(x, y))?;
        let tally = self.sweep(&mut store, progress)?;
        let mut values = Vec::new();
        memory::reserve(&mut values, squares.clone().count())?;
        values.extend(squares.map(|(x, y)| store.get(x, y).expect("it was chosen")));
        Ok((tally, values))
    }

    /// Fills a store, with the fastest kind of block for the rule.
    pub(in crate::wythoff) fn sweep(
        &self,
        store: &mut Store,
        mut progress: impl FnMut(f64),
    ) -> Result<Tally, Error> {
        let Self {
            rule, misere, stop, ..
        } = self;
        let (shape, misere, progress) = (store.shape, *misere, &mut progress);
        let threads = useful_threads(shape, self.threads);
        let stored = store.bytes();
        if rule.family() == Family::Nim {
            let block = || Ok(Nim::new(misere));
            self.within_memory(stored, || fill(block, store, threads, stop, progress))
        } else if rule.has_rook() && rule.r() <= MAX_R.min(shape.height) {
            // Spreading costs R for each step, however few of its lanes have rows.
            let block = || Queen::new(rule, misere, shape, Vectors::fastest());
            let bytes = stored + Queen::bytes(rule, shape, threads);
            self.within_memory(bytes, || fill(block, store, threads, stop, progress))
        } else {
            let block = || AnyRule::new(rule, misere, shape);
            let bytes = stored + AnyRule::bytes(rule, shape, threads);
            self.within_memory(bytes, || fill(block, store, threads, stop, progress))
        }
    }

    /// Runs a job that needs about `bytes`, if there is room. A refusal names the whole need.
    pub(in crate::wythoff) fn within_memory<T>(
        &self,
        bytes: u64,
        job: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        memory::check_against(self.memory, bytes)?;
        job().map_err(|error| match error {
            Error::OutOfMemory { .. } => OutOfMemory::of(bytes).into(),
            other => other,
        })
    }
}

fn square(size: usize) -> Result<Shape, Error> {
    if size == 0 {
        return Err(Error::Expected(
            "a table's size from 1 up to the limit of 100001",
        ));
    }
    within("a table's size", size as u64, WideTable::MAX_SIZE as u64)?;
    let (height, width) = (size, size);
    Ok(Shape { height, width })
}
