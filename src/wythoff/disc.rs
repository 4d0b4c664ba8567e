//! One board's disc.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Error, Natural};

/// The square of one board's disc: `X,Y` in text and `[x, y]` in JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disc {
    /// The first coordinate.
    pub x: Natural,
    /// The second coordinate.
    pub y: Natural,
}

impl Disc {
    /// A disc with small coordinates.
    #[inline]
    pub fn new(x: u64, y: u64) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
        }
    }

    /// Both coordinates, if they fit.
    #[inline]
    pub fn to_u64(&self) -> Option<(u64, u64)> {
        self.x.to_u64().zip(self.y.to_u64())
    }

    pub(super) fn at(x: impl Into<UBig>, y: impl Into<UBig>) -> Self {
        Self {
            x: Natural(x.into()),
            y: Natural(y.into()),
        }
    }

    /// The smaller coordinate, then the larger. Every rule is symmetric, so the value is the same.
    pub(super) fn sorted(&self) -> (&Natural, &Natural) {
        if self.x <= self.y {
            (&self.x, &self.y)
        } else {
            (&self.y, &self.x)
        }
    }

    /// Undoes [`sorted`](Self::sorted) for a square that was worked out from its result.
    pub(super) fn oriented(&self, low: impl Into<UBig>, high: impl Into<UBig>) -> Self {
        if self.x <= self.y {
            Self::at(low, high)
        } else {
            Self::at(high, low)
        }
    }
}

impl FromStr for Disc {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = Error::Expected("X,Y: two whole numbers from 0 up, such as 4,39");
        let coordinate = |text: &str| match text.trim().parse() {
            Err(Error::Expected(_)) => Err(malformed.clone()),
            other => other,
        };
        let (x, y) = text.split_once(',').ok_or(malformed.clone())?;
        Ok(Self {
            x: coordinate(x)?,
            y: coordinate(y)?,
        })
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

impl Serialize for Disc {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (&self.x, &self.y).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Disc {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(input).map(|(x, y)| Self { x, y })
    }
}
