//! The step of a ride or a leap.

use std::fmt;
use std::str::FromStr;

use super::{Disc, Error, limits};

/// A step toward the origin together with its mirror, so `1,2` and `2,1` are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub(super) short: usize,
    pub(super) long: usize,
}

impl Step {
    pub(super) const ROOK: Self = Self { short: 0, long: 1 };
    pub(super) const DIAGONAL: Self = Self { short: 1, long: 1 };
    pub(super) const KNIGHT: Self = Self { short: 1, long: 2 };

    /// A step other than `0,0`, of up to [`Rule::MAX_STEP`](super::Rule::MAX_STEP) squares each way.
    pub fn new(a: usize, b: usize) -> Result<Self, Error> {
        match (a.min(b), a.max(b)) {
            (_, 0) => Err(Error::ZeroStep),
            (_, long) if long > limits::STEP_LENGTH => Err(Error::StepTooLong),
            (short, long) => Ok(Self { short, long }),
        }
    }

    /// The step and, where it differs, its mirror.
    pub(super) fn directions(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let both = [(self.short, self.long), (self.long, self.short)];
        both.into_iter()
            .take(if self.short == self.long { 1 } else { 2 })
    }

    pub(super) fn is_multiple_of(self, other: Self) -> bool {
        self.long.is_multiple_of(other.long) && self.short == self.long / other.long * other.short
    }
}

/// How many times a disc on `x,y` can take the step `a,b`.
pub(super) fn times((a, b): (usize, usize), x: usize, y: usize) -> usize {
    let room = |length: usize, step| length.checked_div(step).unwrap_or(usize::MAX);
    room(x, a).min(room(y, b))
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Disc { x, y } = text.parse().map_err(|error| match error {
            Error::TooManyDigits => Error::StepTooLong,
            _ => Error::Expected("a step A,B: two whole numbers from 0 up, such as 1,2"),
        })?;
        Self::new(x.saturated(), y.saturated())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.short, self.long)
    }
}
