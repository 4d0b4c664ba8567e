//! Tables of Grundy values.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod band;
mod pipeline;
mod queen;
mod rides_and_leaps;
mod tile;
mod variants;

use serde::Serialize;

use super::{Error, Rule};
use crate::Stop;
use band::{LANES, Shape, Step, slot};
use queen::Queen;
use rides_and_leaps::RidesAndLeaps;
use variants::{AnyRule, Nim};

/// The Grundy value G(x, y) of every square with `x, y < size`, in `size²` bytes.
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
pub struct Table {
    shape: Shape,
    /// The squares with y >= x, a band of rows at a time. G(x, y) <= x + y, the length of the
    /// longest play, so 16 bits hold it.
    bands: Vec<Vec<Step>>,
    summary: Summary,
}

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

impl Summary {
    /// Sums up a table without storing it, in a sixteenth of its memory. `progress` is told the
    /// share of the work done, from 0 to 1.
    pub fn new(rule: &Rule, size: usize, progress: impl FnMut(f64)) -> Result<Self, Error> {
        Self::until(rule, size, &Stop::new(), progress)
    }

    /// Like [`new`](Self::new), but it gives up once `stop` is due.
    pub fn until(
        rule: &Rule,
        size: usize,
        stop: &Stop,
        progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        Ok(fill(rule, Shape::square(size)?, false, 0, stop, progress)?.summary)
    }
}

impl Table {
    /// The largest size.
    pub const MAX_SIZE: usize = 32_768;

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
        Self::until(rule, size, &Stop::new(), progress)
    }

    /// Like [`with_progress`](Self::with_progress), but it gives up once `stop` is due.
    pub fn until(
        rule: &Rule,
        size: usize,
        stop: &Stop,
        progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        fill(rule, Shape::square(size)?, true, 0, stop, progress)
    }

    /// Only the squares whose smaller coordinate is below `height` and larger below `width`.
    pub(super) fn trapezoid(
        rule: &Rule,
        height: usize,
        width: usize,
        threads: usize,
        stop: &Stop,
    ) -> Result<Self, Error> {
        fill(rule, Shape { height, width }, true, threads, stop, |_| {})
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.shape.width
    }

    pub(super) fn height(&self) -> usize {
        self.shape.height
    }

    /// G(x, y), if the table has it.
    #[inline]
    pub fn get(&self, x: usize, y: usize) -> Option<u16> {
        let (x, y) = (x.min(y), x.max(y));
        (x < self.shape.height && y < self.shape.width).then(|| self.stored(x, y))
    }

    #[inline]
    fn stored(&self, x: usize, y: usize) -> u16 {
        let (step, lane) = slot(x, y);
        self.bands[x / LANES][step].0[lane]
    }

    /// G(x, 0), G(x, 1) and so on to the table's edge.
    pub fn row(&self, x: usize) -> impl Iterator<Item = u16> {
        (0..).map_while(move |y| self.get(x, y))
    }

    /// Visits every row in order, until one fails. This is several times faster than
    /// [`row`](Self::row) on a large table, as it gathers a band of rows at once.
    pub fn try_for_each_row<E>(
        &self,
        mut visit: impl FnMut(&[u16]) -> Result<(), E>,
    ) -> Result<(), E> {
        let size = self.size();
        let mut rows = vec![0; LANES.min(size) * size];
        for band in self.shape.bands() {
            for y in 0..size {
                for x in band.rows() {
                    rows[x % LANES * size + y] = self.stored(x.min(y), x.max(y));
                }
            }
            rows.chunks_exact(size)
                .take(band.rows().len())
                .try_for_each(&mut visit)?;
        }
        Ok(())
    }

    /// The table's sum and largest value.
    pub fn summary(&self) -> Summary {
        self.summary
    }
}

/// Fills a table with the fastest kind of block for its rule.
fn fill(
    rule: &Rule,
    shape: Shape,
    keep_values: bool,
    threads: usize,
    stop: &Stop,
    progress: impl FnMut(f64),
) -> Result<Table, Error> {
    match rule.plain_r() {
        Some(0) => pipeline::fill(
            || Ok(Nim::default()),
            shape,
            keep_values,
            threads,
            stop,
            progress,
        ),
        Some(1) => pipeline::fill(
            || Ok(Queen::new(shape, None)),
            shape,
            keep_values,
            threads,
            stop,
            progress,
        ),
        _ if RidesAndLeaps::suit(rule, shape.width) => {
            let block = || {
                Ok(Queen::new(
                    shape,
                    Some(RidesAndLeaps::new(rule, shape.width)?),
                ))
            };
            pipeline::fill(block, shape, keep_values, threads, stop, progress)
        }
        _ => pipeline::fill(
            || AnyRule::new(rule, shape),
            shape,
            keep_values,
            threads,
            stop,
            progress,
        ),
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Table")
            .field("summary", &self.summary)
            .finish_non_exhaustive()
    }
}
