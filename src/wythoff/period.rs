//! The periods of rows, each proved by a state that comes back.
//!
//! Once a state comes back, all that follows repeats, with the values raised by the distance
//! between the two columns.

use serde::Serialize;

use super::error::{go_on, within};
use super::limits;
use super::rows::Rows;
use super::table::{Shape, Store};
use super::{Error, Rule, Tabulator, WideTable};
use crate::Stop;

/// How a row of the table repeats: G(row, y + period) = G(row, y) + period for every
/// y >= preperiod.
///
/// ```
/// let row = kibitzer::wythoff::Row::new(3)?;
/// assert_eq!((row.preperiod, row.period), (8, 6));
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// Which row, from 0.
    pub row: usize,
    /// The least column from which it repeats.
    pub preperiod: usize,
    /// The least period.
    pub period: usize,
    /// The proof: the automaton that makes this row and all before it is in the same state at these
    /// two columns.
    pub same_state: [usize; 2],
}

impl Row {
    /// The last row whose period can be asked for.
    pub const MAX: usize = limits::PERIODIC_ROW;

    /// Finds and proves a row's least preperiod and period under Wythoff's rule.
    pub fn new(row: usize) -> Result<Self, Error> {
        let found = Tabulator::new(Rule::WYTHOFF).period(row)?;
        Ok(found.expect("the automaton has finitely many states"))
    }

    /// From two columns with the same state, and G(row, y) - y.
    fn least(
        row: usize,
        [start, end]: [usize; 2],
        stop: &Stop,
        mut offset: impl FnMut(usize) -> i64,
    ) -> Result<Self, Error> {
        let cycle: Vec<i64> = (start..end).map(&mut offset).collect();
        // The least period divides every other.
        let length = cycle.len();
        let repeats = |&period: &usize| {
            length.is_multiple_of(period) && cycle[period..] == cycle[..length - period]
        };
        let period = (1..length).find(repeats).unwrap_or(length);
        let mut preperiod = start;
        while preperiod > 0
            && offset(preperiod - 1) == cycle[period - 1 - (start - preperiod) % period]
        {
            go_on(stop)?;
            preperiod -= 1;
        }
        Ok(Self {
            row,
            preperiod,
            period,
            same_state: [start, end],
        })
    }
}

impl Tabulator {
    /// A row's least preperiod and period, if they can be proved. Under Wythoff's rule they always
    /// can. Other rules need the rook's moves, and a repeat within the largest [`WideTable`].
    pub fn period(&self, row: usize) -> Result<Option<Row>, Error> {
        within("the row", row as u64, Row::MAX as u64)?;
        if self.has_automaton() {
            let mut rows = Rows::new(row + 1);
            let cycle = rows.cycle(&self.stop)?;
            return Row::least(row, cycle, &self.stop, |y| rows.offset(row, y).into()).map(Some);
        }
        if !self.rule.has_rook() {
            return Ok(None);
        }
        for width in [4_096, 16_384, WideTable::MAX_SIZE] {
            let mut store = Store::of_all(Shape {
                height: row + 1,
                width,
            });
            self.sweep(&mut store, |_| {})?;
            let value = |x, y| store.get(x, y).expect("all are kept") as usize;
            if let Some(cycle) = same_state(&self.rule, row, width, value) {
                let offset = |y| value(row, y) as i64 - y as i64;
                return Row::least(row, cycle, &self.stop, offset).map(Some);
            }
        }
        Ok(None)
    }

    pub(super) fn has_automaton(&self) -> bool {
        self.rule == Rule::WYTHOFF && !self.misere
    }
}

/// An earlier column at which the rows up to `last` are in the same state as at `width`.
///
/// The state is all that later squares can move to: the values that each row has had, and the
/// columns as far back as a move to an earlier row goes.
fn same_state(
    rule: &Rule,
    last: usize,
    width: usize,
    value: impl Fn(usize, usize) -> usize,
) -> Option<[usize; 2]> {
    let mut reach = 0;
    rule.each_step(last, width, |a, b| {
        reach = reach.max(if a > 0 { b } else { 0 })
    });
    let had = |x, end| {
        let mut had = vec![false; width + last + 2];
        (0..end).for_each(|y| had[value(x, y)] = true);
        had
    };
    let repeats = |&shift: &usize| {
        let start = width - shift;
        // Going back a whole shift as well rules out nearly all others cheaply.
        let columns = start - reach.max(shift)..start;
        let is_shifted = |x| {
            columns
                .clone()
                .all(|y| value(x, y + shift) == value(x, y) + shift)
        };
        let has_had_same = |x| {
            let (earlier, later) = (had(x, start), had(x, width));
            later[..shift].iter().all(|&had| had) && earlier.starts_with(&later[shift..])
        };
        (0..=last).rev().all(is_shifted) && (0..=last).all(has_had_same)
    };
    let shift = (1..width / 2)
        .take_while(|_| reach < width / 2)
        .find(repeats)?;
    Some([width - shift, width])
}
