//! The values of one variant's squares, by whichever method reaches them all.

use std::cell::OnceCell;

use crate::Stop;
use crate::contest::{Error, Variant};
use crate::memory::OutOfMemory;
use crate::wythoff::rule::Family;
use crate::wythoff::{self, Tabulator, WideTable};

/// A square, as `[x, y]`.
pub(super) type Disc = [u64; 2];

/// Every input of a set takes a table to make and another to answer, so they must be quick.
const MAX_TABLE: u64 = 10_000;
/// Answering one position past the table lists the losing squares below it.
const MAX_LISTED: u64 = 100_000;

pub(super) struct Values {
    pub boards: usize,
    pub max: u64,
    /// No square has a greater value.
    pub largest: u64,
    method: Method,
}

enum Method {
    /// Nim's values are `x ^ y`.
    Xor,
    /// With, once it is asked for, the first square of each value.
    Table(WideTable, OnceCell<Vec<Option<Disc>>>),
    /// A lone board needs only its losing squares: they have the value 0, and the rest 1.
    Lone(Losses),
}

/// The losing squares with `x <= y <= max`, by rising `x`.
enum Losses {
    Formula { r: u64, count: u64 },
    Listed(Vec<Disc>),
}

impl Values {
    pub fn of_variant(variant: &Variant, stop: &Stop) -> Result<Self, Error> {
        let (boards, max, rule) = (variant.boards(), variant.max(), variant.rule());
        let tabulator = Tabulator::new(rule.clone()).stop(stop.clone());
        let (method, largest) = match (rule.family(), boards, max) {
            (Family::Nim, ..) => (Method::Xor, (max + 1).next_power_of_two() - 1),
            (Family::Wythoff, 1, _) => (Method::Lone(Losses::formula(1, max)), 1),
            (Family::RWythoff(r), 1, _) => (Method::Lone(Losses::formula(r as u64, max)), 1),
            (_, _, ..=MAX_TABLE) => {
                let table = tabulator.table(max as usize + 1, drop).map_err(refusal)?;
                let largest = table.summary().max.into();
                (Method::Table(table, OnceCell::new()), largest)
            }
            (Family::Rookless, ..) => return Err(too_large("10,000 without the rook's moves")),
            (_, 1, ..=MAX_LISTED) => (
                Method::Lone(Losses::listed(&tabulator, max).map_err(refusal)?),
                1,
            ),
            (_, 1, _) => return Err(too_large("100,000 for one board under this rule")),
            _ => return Err(too_large("10,000 for a sum of boards")),
        };
        Ok(Self {
            boards,
            max,
            largest,
            method,
        })
    }

    /// A square's value. Neither coordinate may be past `max`.
    pub fn of(&self, [x, y]: Disc) -> u64 {
        match &self.method {
            Method::Xor => x ^ y,
            Method::Table(table, _) => {
                let value = table.get(x as usize, y as usize);
                value.expect("the table reaches max").into()
            }
            Method::Lone(losses) => (!losses.contains([x.min(y), x.max(y)])).into(),
        }
    }

    /// 0 exactly for a loss.
    pub fn nim_sum(&self, discs: &[Disc]) -> u64 {
        discs.iter().fold(0, |sum, &disc| sum ^ self.of(disc))
    }

    /// A square of this value, found by way of random squares from `draw`, and like them.
    pub fn square_of(&self, value: u64, mut draw: impl FnMut() -> Disc) -> Option<Disc> {
        match &self.method {
            _ if value > self.largest => None,
            Method::Xor => {
                let [x, _] = draw();
                Some([x, x ^ value]).filter(|&[_, y]| y <= self.max)
            }
            // A value comes about once in a row, if at all.
            Method::Table(..) => std::iter::repeat_with(draw)
                .take(2 * (self.max as usize + 1))
                .find(|&disc| self.of(disc) == value),
            Method::Lone(_) if value > 0 => Some(draw()).filter(|&disc| self.of(disc) == value),
            Method::Lone(losses) => {
                let [share, coin] = draw();
                let index =
                    u128::from(share) * u128::from(losses.count()) / u128::from(self.max + 1);
                let [x, y] = losses.nth(index as u64);
                Some(if coin % 2 == 0 { [x, y] } else { [y, x] })
            }
        }
    }

    /// A square of this value that is near the origin, if one has it.
    pub fn lowest(&self, value: u64) -> Option<Disc> {
        match &self.method {
            Method::Table(_, lowest) => {
                *(lowest.get_or_init(|| self.first_of_each())).get(value as usize)?
            }
            _ if value <= self.max.min(self.largest) => Some([0, value]),
            Method::Xor if value <= self.largest => {
                let top_bit = self.largest / 2 + 1;
                Some([value ^ top_bit, top_bit])
            }
            _ => None,
        }
    }

    fn first_of_each(&self) -> Vec<Option<Disc>> {
        let mut first = vec![None; self.largest as usize + 1];
        for disc in (0..=self.max).flat_map(|y| (0..=y).map(move |x| [x, y])) {
            first[self.of(disc) as usize].get_or_insert(disc);
        }
        first
    }

    /// The losing squares of a lone board that a rounded golden ratio gets wrong first: those whose
    /// index is a Fibonacci number, and the last.
    pub fn closest_calls(&self) -> Vec<Disc> {
        let Method::Lone(losses) = &self.method else {
            return Vec::new();
        };
        let last = losses.count() - 1;
        let fibonacci = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
        let indices = fibonacci
            .map(|pair| pair.0)
            .take_while(|&index| index < last);
        indices
            .chain([last])
            .map(|index| losses.nth(index))
            .collect()
    }
}

impl Losses {
    fn formula(r: u64, max: u64) -> Self {
        // The pair with index n has y >= n, so index `count` is the first that is out of range.
        let (mut within, mut count) = (0, max + 1);
        while count - within > 1 {
            let middle = within.midpoint(count);
            match by_formula(r, middle) {
                Some([_, y]) if y <= max => within = middle,
                _ => count = middle,
            }
        }
        Self::Formula { r, count }
    }

    fn listed(tabulator: &Tabulator, max: u64) -> Result<Self, wythoff::Error> {
        let mut pairs = tabulator.pairs(0, 2 * max)?.in_memory()?;
        pairs.retain(|&[_, y]| y <= max);
        Ok(Self::Listed(pairs))
    }

    fn count(&self) -> u64 {
        match self {
            Self::Formula { count, .. } => *count,
            Self::Listed(pairs) => pairs.len() as u64,
        }
    }

    fn nth(&self, index: u64) -> Disc {
        match self {
            Self::Formula { r, .. } => by_formula(*r, index).expect("it is within max"),
            Self::Listed(pairs) => pairs[index as usize],
        }
    }

    fn contains(&self, [x, y]: Disc) -> bool {
        match self {
            Self::Formula { r, .. } => by_formula(*r, (y - x) / r) == Some([x, y]),
            Self::Listed(pairs) => pairs.binary_search(&[x, y]).is_ok(),
        }
    }
}

/// The solver has this formula for numbers of any size, which would slow the generator by half.
fn by_formula(r: u64, index: u64) -> Option<Disc> {
    let (n, r) = (u128::from(index), u128::from(r));
    let x = ((n * n).checked_mul(r * r + 4)?.isqrt() + 2 * n - r * n) / 2;
    Some([x.try_into().ok()?, (x + r * n).try_into().ok()?])
}

fn refusal(error: wythoff::Error) -> Error {
    match error {
        wythoff::Error::OutOfMemory { mebibytes } => OutOfMemory { mebibytes }.into(),
        wythoff::Error::Stopped => Error::Stopped,
        other => Error::Request(other.to_string()),
    }
}

fn too_large(limit: &str) -> Error {
    Error::Request(format!(
        "the largest coordinate is past the limit of {limit}"
    ))
}
