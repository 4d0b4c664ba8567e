//! Which moves a disc has.

use std::fmt;
use std::str::FromStr;

use super::{Disc, Error, Natural, Table};

/// A step toward the origin together with its mirror, so `1,2` and `2,1` are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    short: usize,
    long: usize,
}

impl Step {
    const DIAGONAL: Self = Self { short: 1, long: 1 };
    const KNIGHT: Self = Self { short: 1, long: 2 };

    /// A step other than `0,0`, of up to [`Rule::MAX_STEP`] squares each way.
    pub fn new(a: usize, b: usize) -> Result<Self, Error> {
        match (a.min(b), a.max(b)) {
            (_, 0) => Err(Error::ZeroStep),
            (_, long) if long > Rule::MAX_STEP => Err(Error::StepTooLong),
            (short, long) => Ok(Self { short, long }),
        }
    }

    /// The step and, where it differs, its mirror.
    fn directions(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let both = [(self.short, self.long), (self.long, self.short)];
        both.into_iter()
            .take(if self.short == self.long { 1 } else { 2 })
    }

    fn is_multiple_of(self, other: Self) -> bool {
        self.long.is_multiple_of(other.long) && self.short == self.long / other.long * other.short
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let Disc { x, y } = text.parse().map_err(|error| match error {
            Error::TooManyDigits => Error::StepTooLong,
            _ => Error::Expected("a step A,B: two whole numbers from 0 up, such as 1,2"),
        })?;
        Self::new(saturate(&x), saturate(&y))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.short, self.long)
    }
}

fn saturate(number: &Natural) -> usize {
    number.below(usize::MAX).unwrap_or(usize::MAX)
}

/// The moves of a disc. Every rule has the rook's and is symmetric; the default is Wythoff's.
///
/// In text it is `wythoff`, `nim`, `maharaja` or `r-wythoff:R`, then any number of `+ride:A,B`
/// and `+leap:A,B`. A step that adds no move is dropped.
///
/// ```
/// use kibitzer::wythoff::{Disc, Rule};
///
/// let rule: Rule = "nim+ride:1,1+leap:2,1".parse()?;
/// assert_eq!(rule.to_string(), "maharaja");
/// assert!(rule.allows(&Disc::new(5, 5), &Disc::new(4, 3)));
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    /// A move may take k and l from the two coordinates if |k - l| < r: nim is 0, Wythoff's is 1.
    r: usize,
    rides: Vec<Step>,
    leaps: Vec<Step>,
}

impl Rule {
    /// The queen's moves toward the origin.
    pub const WYTHOFF: Self = Self::plain(1);
    /// The rook's moves alone: each board is two heaps of nim.
    pub const NIM: Self = Self::plain(0);
    /// The largest R of `r-wythoff:R`.
    pub const MAX_R: usize = 100;
    /// The most squares, each way, in a ride's or a leap's step.
    pub const MAX_STEP: usize = 1_000;
    /// The most rides and leaps together.
    pub const MAX_STEPS: usize = 64;

    const fn plain(r: usize) -> Self {
        Self {
            r,
            rides: Vec::new(),
            leaps: Vec::new(),
        }
    }

    /// Adds every multiple of a step.
    pub fn with_ride(mut self, step: Step) -> Result<Self, Error> {
        if step == Step::DIAGONAL {
            self.r = self.r.max(1);
        }
        self.rides.push(step);
        self.tidied()
    }

    /// Adds a single step.
    pub fn with_leap(mut self, step: Step) -> Result<Self, Error> {
        self.leaps.push(step);
        self.tidied()
    }

    /// Drops the steps that add nothing, so that a rule in disguise still gets its fast method.
    fn tidied(mut self) -> Result<Self, Error> {
        for steps in [&mut self.rides, &mut self.leaps] {
            steps.sort_unstable();
            steps.dedup();
            steps.retain(|step| step.short > 0);
        }
        let (r, rides) = (self.r, self.rides.clone());
        self.rides.retain(|&ride| {
            let shorter = |&other: &Step| other != ride && ride.is_multiple_of(other);
            (r == 0 || ride.short != ride.long) && !rides.iter().any(shorter)
        });
        self.leaps.retain(|leap| {
            leap.long - leap.short >= r && !rides.iter().any(|&ride| leap.is_multiple_of(ride))
        });
        if self.rides.len() + self.leaps.len() > Self::MAX_STEPS {
            return Err(Error::TooManySteps);
        }
        Ok(self)
    }

    /// Whether one move takes a disc from one square to the other.
    pub fn allows(&self, from: &Disc, to: &Disc) -> bool {
        if to.x > from.x || to.y > from.y || to == from {
            return false;
        }
        let taken = Disc::at(&from.x.0 - &to.x.0, &from.y.0 - &to.y.0);
        let (Natural(short), Natural(long)) = taken.sorted();
        let is_leap = |leap: &Step| *short == leap.short.into() && *long == leap.long.into();
        let is_ride =
            |ride: &Step| long % ride.long == 0 && long / ride.long * ride.short == *short;
        short.is_zero()
            || long - short < self.r.into()
            || self.leaps.iter().any(is_leap)
            || self.rides.iter().any(is_ride)
    }

    /// Every square that a disc can move to, in rising order. The disc must fit in a [`Table`].
    pub fn moves(&self, from: &Disc) -> Result<Vec<Disc>, Error> {
        let (Some(x), Some(y)) = (from.x.below(Table::MAX_SIZE), from.y.below(Table::MAX_SIZE))
        else {
            return Err(Error::Limit {
                what: "for a list of all moves, a coordinate",
                limit: Table::MAX_SIZE as u64 - 1,
            });
        };
        let mut squares = Vec::new();
        self.each_step(x, y, |a, b| squares.push((x - a, y - b)));
        squares.sort_unstable();
        squares.dedup();
        Ok(squares.into_iter().map(|(x, y)| Disc::at(x, y)).collect())
    }

    /// Visits what each move takes, up to `x` and `y`. Where steps overlap, some come twice.
    pub(super) fn each_step(&self, x: usize, y: usize, mut visit: impl FnMut(usize, usize)) {
        (1..=x).for_each(|a| visit(a, 0));
        (1..=y).for_each(|b| visit(0, b));
        if x == 0 || y == 0 {
            return;
        }
        for gap in 0..self.r.min(y) {
            (1..=x.min(y - gap)).for_each(|k| visit(k, k + gap));
        }
        for gap in 1..self.r.min(x) {
            (1..=y.min(x - gap)).for_each(|k| visit(k + gap, k));
        }
        for (a, b) in self.rides() {
            (1..=(x / a).min(y / b)).for_each(|k| visit(k * a, k * b));
        }
        self.leaps()
            .filter(|&(a, b)| a <= x && b <= y)
            .for_each(|(a, b)| visit(a, b));
    }

    pub(super) fn r(&self) -> usize {
        self.r
    }

    /// The R of a rule with no rides or leaps, whose losing positions have a formula.
    pub(crate) fn plain_r(&self) -> Option<usize> {
        (self.rides.is_empty() && self.leaps.is_empty()).then_some(self.r)
    }

    /// Each ride and its mirror. Both parts are above 0.
    pub(super) fn rides(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.rides.iter().flat_map(|ride| ride.directions())
    }

    /// Each leap and its mirror. Both parts are above 0.
    pub(super) fn leaps(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.leaps.iter().flat_map(|leap| leap.directions())
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::WYTHOFF
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unknown = || Error::Expected("a rule: wythoff, nim, maharaja or r-wythoff:R");
        let text = text.to_ascii_lowercase();
        let mut parts = text.split('+').map(str::trim);
        let base = match parts.next().unwrap_or_default() {
            "wythoff" => Self::WYTHOFF,
            "nim" => Self::NIM,
            "maharaja" => Self::WYTHOFF.with_leap(Step::KNIGHT)?,
            name => match name.strip_prefix("r-wythoff:").ok_or_else(unknown)?.parse() {
                Ok(r @ 1..=Self::MAX_R) => Self::plain(r),
                _ => return Err(Error::BadR),
            },
        };
        parts.try_fold(base, |rule, part| match part.split_once(':') {
            Some(("ride", step)) => rule.with_ride(step.parse()?),
            Some(("leap", step)) => rule.with_leap(step.parse()?),
            _ => Err(Error::Expected(
                "ride:A,B or leap:A,B after each + of a rule",
            )),
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut leaps = self.leaps.as_slice();
        match (self.r, leaps) {
            (0, _) => out.write_str("nim")?,
            (1, [Step::KNIGHT, others @ ..]) => {
                leaps = others;
                out.write_str("maharaja")?;
            }
            (1, _) => out.write_str("wythoff")?,
            (r, _) => write!(out, "r-wythoff:{r}")?,
        }
        self.rides
            .iter()
            .try_for_each(|ride| write!(out, "+ride:{ride}"))?;
        leaps
            .iter()
            .try_for_each(|leap| write!(out, "+leap:{leap}"))
    }
}
