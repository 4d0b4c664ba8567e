//! Blocks of consecutive values, which are placed together a band at a time.

use super::band::{Band, Shape};
use crate::wythoff::placer::Placer;
use crate::wythoff::{Error, Rule};

pub(super) trait Block: Send {
    /// How many values it holds.
    fn length(&self) -> usize;

    /// Forgets what it has placed and takes the values from `first` on.
    fn restart(&mut self, first: usize);

    /// Places its values in the next band, which already has all smaller ones.
    fn sweep(&mut self, band: &mut Band);
}

/// The fastest kind of block for a rule.
pub(super) fn for_rule(rule: &Rule, shape: Shape) -> Result<Box<dyn Block>, Error> {
    Ok(match rule.plain_r() {
        Some(0) => Box::new(Nim { first: 0 }),
        _ => Box::new(AnyRule::new(rule, shape)?),
    })
}

/// Nim's values are x xor y, so there is nothing to search for.
struct Nim {
    first: usize,
}

impl Block for Nim {
    fn length(&self) -> usize {
        1024
    }

    fn restart(&mut self, first: usize) {
        self.first = first;
    }

    fn sweep(&mut self, band: &mut Band) {
        for x in band.rows.clone() {
            for value in self.first..self.first + self.length() {
                if (x..band.shape.width).contains(&(x ^ value)) {
                    band.set(x, x ^ value, value as u16);
                }
            }
        }
    }
}

struct AnyRule {
    first: usize,
    placers: Vec<Placer>,
}

impl AnyRule {
    fn new(rule: &Rule, Shape { height, width }: Shape) -> Result<Self, Error> {
        const BUDGET: u64 = 16 << 20;
        let length = (BUDGET / Placer::bytes(rule, height, width)).clamp(1, 64);
        let placers = (0..length).map(|_| Placer::new(rule, height, width));
        Ok(Self {
            first: 0,
            placers: placers.collect::<Result<_, _>>()?,
        })
    }
}

impl Block for AnyRule {
    fn length(&self) -> usize {
        self.placers.len()
    }

    fn restart(&mut self, first: usize) {
        self.first = first;
        self.placers.iter_mut().for_each(Placer::clear);
    }

    fn sweep(&mut self, band: &mut Band) {
        for (value, placer) in (self.first..).zip(&mut self.placers) {
            for x in band.rows.clone() {
                let (columns, filled) = band.row(x);
                if let Some(y) = placer.place(x, columns, Some(filled)) {
                    band.set(x, y, value as u16);
                }
            }
        }
    }
}
