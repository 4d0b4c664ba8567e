//! Discs, sums of boards and the moves between them.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Error, Natural, Rule};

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

/// One disc's move: `3: 4,39 -> 4,7` in text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move {
    /// Which board, from 1.
    pub board: usize,
    /// Where its disc is.
    pub from: Disc,
    /// Where the disc goes.
    pub to: Disc,
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = || Error::Expected("a move such as `3: 4,39 -> 4,7`");
        let (board, squares) = text.split_once(':').ok_or_else(malformed)?;
        let (from, to) = squares.split_once("->").ok_or_else(malformed)?;
        Ok(Self {
            board: board.trim().parse().map_err(|_| malformed())?,
            from: from.parse()?,
            to: to.parse()?,
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {} -> {}", self.board, self.from, self.to)
    }
}

/// A sum of one or more boards, each with its disc: `4,39 87,44` in text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Disc>")]
pub struct Position(Vec<Disc>);

impl Position {
    /// The most boards in one position.
    pub const MAX_BOARDS: usize = 1_000_000;

    /// A position of 1 to [`MAX_BOARDS`](Self::MAX_BOARDS) boards.
    pub fn new(discs: Vec<Disc>) -> Result<Self, Error> {
        if discs.is_empty() || discs.len() > Self::MAX_BOARDS {
            return Err(Error::BoardCount);
        }
        Ok(Self(discs))
    }

    /// A disc for each board, in order.
    pub fn discs(&self) -> &[Disc] {
        &self.0
    }

    /// The position after a move, if `rule` allows it here.
    pub fn play(&self, rule: &Rule, played: &Move) -> Result<Self, Error> {
        let index = played.board.wrapping_sub(1);
        let disc = self
            .0
            .get(index)
            .ok_or(Error::IllegalMove("there is no such board"))?;
        if *disc != played.from {
            return Err(Error::IllegalMove("the board's disc is on another square"));
        }
        if !rule.allows(disc, &played.to) {
            return Err(Error::IllegalMove("the rule has no such step toward 0,0"));
        }
        let mut after = self.clone();
        after.0[index] = played.to.clone();
        Ok(after)
    }
}

impl From<Disc> for Position {
    fn from(disc: Disc) -> Self {
        Self(vec![disc])
    }
}

impl TryFrom<Vec<Disc>> for Position {
    type Error = Error;

    fn try_from(discs: Vec<Disc>) -> Result<Self, Error> {
        Self::new(discs)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let discs = text.split_whitespace().take(Self::MAX_BOARDS + 1);
        Self::new(discs.map(str::parse).collect::<Result<_, _>>()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0[0].fmt(out)?;
        self.0[1..]
            .iter()
            .try_for_each(|disc| write!(out, " {disc}"))
    }
}
