//! Blocks for the rules that the queen's does not serve.

use super::band::{Band, Block, LANES, Shape, Step, Tally, slot};
use crate::wythoff::error::zeros;
use crate::wythoff::placer::Placer;
use crate::wythoff::{Error, Rule};

fn record(band: Band, values: &mut [Step], (x, y): (usize, usize), value: usize) -> Tally {
    let (step, lane) = slot(x, y);
    if let Some(Step(values)) = values.get_mut(step) {
        values[lane] = value as u16;
    }
    let squares = 1 + usize::from(x != y && y < band.shape.height);
    Tally {
        squares,
        sum: (squares * value) as u64,
        max: value as u16,
    }
}

/// Nim's values are x xor y, so there is nothing to search for.
#[derive(Default)]
pub(super) struct Nim {
    first: usize,
}

impl Block for Nim {
    type Open = ();

    fn all_open(_: Band) -> Result<(), Error> {
        Ok(())
    }

    fn length(&self) -> usize {
        256
    }

    fn restart(&mut self, first: usize) {
        self.first = first;
    }

    fn sweep(&mut self, band: Band, (): &mut (), values: &mut [Step]) -> Tally {
        let mut tally = Tally::default();
        for x in band.rows() {
            let start = (x ^ self.first) / self.length() * self.length();
            for y in start.max(x)..band.shape.width.min(start + self.length()) {
                tally += record(band, values, (x, y), x ^ y);
            }
        }
        tally
    }
}

/// A [`Placer`] for each value.
pub(super) struct AnyRule {
    first: usize,
    placers: Vec<Placer>,
}

pub(super) struct FilledRow {
    /// A bit for each column that has its value.
    filled: Vec<u64>,
    /// The first column from the diagonal on that has none.
    first_open: usize,
}

impl AnyRule {
    pub(super) fn new(rule: &Rule, Shape { height, width }: Shape) -> Result<Self, Error> {
        const BUDGET: u64 = 16 << 20;
        let length = (BUDGET / Placer::bytes(rule, height, width)).clamp(1, LANES as u64);
        let placers = (0..length).map(|_| Placer::new(rule, height, width));
        Ok(Self {
            first: 0,
            placers: placers.collect::<Result<_, _>>()?,
        })
    }
}

impl Block for AnyRule {
    type Open = Vec<FilledRow>;

    fn all_open(band: Band) -> Result<Self::Open, Error> {
        let row = |x| {
            Ok(FilledRow {
                filled: zeros(band.shape.width / 64 + 2)?,
                first_open: x,
            })
        };
        band.rows().map(row).collect()
    }

    fn length(&self) -> usize {
        self.placers.len()
    }

    fn restart(&mut self, first: usize) {
        self.first = first;
        self.placers.iter_mut().for_each(Placer::clear);
    }

    fn sweep(&mut self, band: Band, rows: &mut Self::Open, values: &mut [Step]) -> Tally {
        let mut tally = Tally::default();
        for (value, placer) in (self.first..).zip(&mut self.placers) {
            for (x, FilledRow { filled, first_open }) in band.rows().zip(rows.iter_mut()) {
                let Some(y) = placer.place(x, *first_open..band.shape.width, Some(filled)) else {
                    continue;
                };
                filled[y / 64] |= 1 << (y % 64);
                while filled[*first_open / 64] >> (*first_open % 64) & 1 == 1 {
                    *first_open += 1;
                }
                tally += record(band, values, (x, y), value);
            }
        }
        tally
    }
}
