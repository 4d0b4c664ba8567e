//! Coordinates and Grundy values of any size.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::Error;
use super::limits;

/// A whole number from 0 up. Small ones need no allocation, and JSON has it as a plain number.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(super) UBig);

impl Natural {
    /// The most digits that text may give, leading zeros aside.
    pub const MAX_DIGITS: usize = limits::DIGITS;

    /// The number, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The number, if it is less than `bound`.
    #[inline]
    pub(super) fn below(&self, bound: usize) -> Option<usize> {
        usize::try_from(&self.0).ok().filter(|&small| small < bound)
    }

    /// The number, or `usize::MAX` if it is larger, for a limit to refuse.
    pub(super) fn saturated(&self) -> usize {
        usize::try_from(&self.0).unwrap_or(usize::MAX)
    }
}

impl From<u64> for Natural {
    #[inline]
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl FromStr for Natural {
    type Err = Error;

    /// Decimal digits and nothing else.
    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = Error::Expected("a whole number from 0 up, in decimal digits");
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(malformed);
        }
        if let Ok(small) = text.parse::<u64>() {
            return Ok(small.into());
        }
        let digits = text.trim_start_matches('0');
        if digits.len() > Self::MAX_DIGITS {
            return Err(Error::TooManyDigits);
        }
        digits.parse().map(Self).map_err(|_| malformed)
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_u64() {
            Some(small) => small.fmt(out),
            None => self.0.fmt(out),
        }
    }
}

impl Serialize for Natural {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(small) => out.serialize_u64(small),
            None => RawValue::from_string(self.to_string())
                .map_err(serde::ser::Error::custom)?
                .serialize(out),
        }
    }
}

impl<'de> Deserialize<'de> for Natural {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(input)?;
        raw.get().parse().map_err(serde::de::Error::custom)
    }
}

/// A Grundy value. Its `+` is the nim-sum: addition in binary without carries.
///
/// ```
/// use kibitzer::wythoff::Nimber;
///
/// assert_eq!(Nimber::from(6) + Nimber::from(3), Nimber::from(5));
/// assert_eq!(format!("{:04b}", Nimber::from(5)), "0101");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Nimber(pub(super) Natural);

impl Nimber {
    /// Whether this is the value of a lost position.
    pub fn is_zero(&self) -> bool {
        self.0.0.is_zero()
    }

    /// The value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }
}

impl From<u64> for Nimber {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl From<Natural> for Nimber {
    fn from(value: Natural) -> Self {
        Self(value)
    }
}

impl std::ops::Add for &Nimber {
    type Output = Nimber;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nimbers add by xor")]
    fn add(self, other: Self) -> Nimber {
        Nimber(Natural(&self.0.0 ^ &other.0.0))
    }
}

impl std::ops::Add for Nimber {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        &self + &other
    }
}

impl<'a> std::iter::Sum<&'a Nimber> for Nimber {
    fn sum<I: Iterator<Item = &'a Self>>(values: I) -> Self {
        values.fold(Self::default(), |sum, value| &sum + value)
    }
}

impl FromStr for Nimber {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl fmt::Binary for Nimber {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Binary::fmt(&self.0.0, out)
    }
}
