//! Exact lengths and forces.

use std::fmt;
use std::str::FromStr;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use serde::{Serialize, Serializer};

use super::Error;

/// An exact rational number in lowest terms, written `3/2` or `2`. In JSON it is that string.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(super) RBig);

impl Fraction {
    pub(super) fn ratio(numerator: i64, denominator: i64) -> Self {
        Self(RBig::from_parts_signed(
            numerator.into(),
            denominator.into(),
        ))
    }

    /// The nearest float, for drawing.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    /// Whether it is below zero.
    pub fn is_negative(&self) -> bool {
        self.0 < RBig::ZERO
    }

    /// Whether it is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0.to_string())
    }
}

impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        match (numerator.parse::<IBig>(), denominator.parse::<UBig>()) {
            (Ok(numerator), Ok(denominator)) if !denominator.is_zero() => {
                Ok(Self(RBig::from_parts(numerator, denominator)))
            }
            _ => Err(Error::NotAFraction),
        }
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A point seen from above, in block widths from the tower's front left corner.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Point {
    /// From left to right.
    pub x: Fraction,
    /// From front to back.
    pub y: Fraction,
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({}, {})", self.x, self.y)
    }
}
