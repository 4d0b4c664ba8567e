//! Wythoff's first rows at any length, from the [`RowAutomaton`] and a state of it that comes back.

use std::collections::HashMap;

use dashu_int::UBig;

use super::error::go_on;
use super::row_automaton::{RowAutomaton, STRIDE};
use super::{Disc, Error, Natural, Nimber};
use crate::Stop;

/// How many values of replayed laps are kept.
const CACHED_VALUES: usize = 1 << 26;

/// The first rows, run only as far as is asked.
///
/// Late rows settle after millions of columns, too many to store. The automaton's state is kept
/// at the start of each lap, and a lap is replayed when its values are wanted.
#[derive(Clone, Default)]
pub(super) struct Rows {
    height: usize,
    lap_length: usize,
    states: Vec<RowAutomaton>,
    /// The earlier lap that starts in the state in which the last one ends.
    cycle_start: Option<usize>,
    /// G(x, y) - y by lap, then column, then row.
    replayed: HashMap<usize, Vec<i16>>,
}

impl Rows {
    pub(super) fn new(height: usize) -> Self {
        // Any length would do. Periods tend to be 3 times a power of 2, and a lap of that form
        // meets a repeat soonest.
        let lap_length = 3 * STRIDE * (height / 8).next_power_of_two();
        Self {
            height,
            lap_length,
            states: vec![RowAutomaton::new(height)],
            ..Self::default()
        }
    }

    /// About the most memory that some rows take when they are read up to a column.
    pub(super) fn bytes(height: usize, columns: usize) -> u64 {
        2 * height.saturating_mul(columns).min(CACHED_VALUES) as u64
    }

    pub(super) fn height(&self) -> usize {
        self.height
    }

    fn run_lap(&self, lap: usize, mut report: impl FnMut(i16)) -> RowAutomaton {
        let mut automaton = self.states[lap].clone();
        (0..self.lap_length / STRIDE).for_each(|_| automaton.advance(&mut report));
        automaton
    }

    fn add_lap(&mut self, stop: &Stop) -> Result<(), Error> {
        go_on(stop)?;
        let next = self.run_lap(self.states.len() - 1, |_| {});
        self.cycle_start = self.states.iter().rposition(|state| *state == next);
        if self.cycle_start.is_none() {
            self.states.push(next);
        }
        Ok(())
    }

    /// Two columns with the same state. There are finitely many states, so this ends.
    pub(super) fn cycle(&mut self, stop: &Stop) -> Result<[usize; 2], Error> {
        loop {
            match self.cycle_start {
                Some(lap) => return Ok([lap, self.states.len()].map(|lap| lap * self.lap_length)),
                None => self.add_lap(stop)?,
            }
        }
    }

    /// Runs until column `y` is known, by itself or by the cycle.
    pub(super) fn reach(&mut self, y: &UBig, stop: &Stop) -> Result<(), Error> {
        while self.cycle_start.is_none() && *y >= self.columns().into() {
            self.add_lap(stop)?;
        }
        Ok(())
    }

    fn columns(&self) -> usize {
        self.states.len() * self.lap_length
    }

    /// A column that has been run and has the same offsets as column `y`.
    fn fold(&self, y: &UBig) -> usize {
        match usize::try_from(y) {
            Ok(y) if y < self.columns() => y,
            _ => {
                let start = self.cycle_start.expect("y has been reached") * self.lap_length;
                start + (y - start) % (self.columns() - start)
            }
        }
    }

    /// G(x, y) - y, in a column that has been reached.
    pub(super) fn offset(&mut self, x: usize, y: usize) -> i16 {
        let (lap, values) = (y / self.lap_length, self.lap_length * self.height);
        if !self.replayed.contains_key(&lap) {
            if self.replayed.len() * values > CACHED_VALUES {
                self.replayed.clear();
            }
            let mut offsets = Vec::with_capacity(values);
            self.run_lap(lap, |offset| offsets.push(offset));
            self.replayed.insert(lap, offsets);
        }
        self.replayed[&lap][y % self.lap_length * self.height + x]
    }

    /// G(x, y), for x below the height, in a column that has been [reached](Self::reach).
    pub(super) fn value(&mut self, x: usize, y: &UBig) -> Nimber {
        let folded = self.fold(y);
        Nimber(Natural(match self.offset(x, folded) {
            offset @ 0.. => y + offset.unsigned_abs(),
            offset => y - offset.unsigned_abs(),
        }))
    }

    /// The squares of a value that a disc can move to. Its smaller coordinate is `x`.
    pub(super) fn moves_to(&mut self, disc: &Disc, x: usize, value: &Nimber) -> Vec<Disc> {
        let (y, target) = (&disc.sorted().1.0, &value.0.0);
        let column = (0..x).map(|row| (row, y.clone()));
        let diagonal = (1..=x).map(|step| (x - step, y - step));
        // The bounds on G(x, y) leave 3x + 1 columns in which this row can have the value.
        let first = target - UBig::from(x).min(target.clone());
        let row = (0..=3 * x)
            .map(|step| (x, &first + step))
            .take_while(|(_, column)| column < y);
        let hits = column
            .chain(diagonal)
            .chain(row)
            .filter(|(x, y)| self.value(*x, y) == *value);
        hits.map(|(x, y)| disc.oriented(x, y)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wythoff::{
        Row, Tabulator, WideTable,
        table::{Shape, Store},
    };

    #[test]
    fn the_automaton_agrees_with_the_table() {
        // The first height repeats well within the width; the second is the largest.
        for (height, width) in [(41, WideTable::MAX_U16_SIZE), (Row::MAX + 1, 7_000)] {
            let mut table = Store::of_all(Shape { height, width });
            Tabulator::default().sweep(&mut table, |_| {}).unwrap();
            let mut rows = Rows::new(height);
            rows.reach(&width.into(), &Stop::new()).unwrap();
            for x in [height / 2, height - 1] {
                for y in 0..width {
                    let value = table.get(x, y).unwrap();
                    assert_eq!(rows.value(x, &y.into()), u64::from(value).into(), "{x},{y}");
                }
            }
        }
    }
}
