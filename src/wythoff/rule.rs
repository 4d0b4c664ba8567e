//! Which moves a disc has.

use std::fmt;
use std::str::FromStr;

use super::error::within;
use super::limits;
use super::step::{Step, times};
use super::{Disc, Error, Natural};

/// The moves of a disc. Every rule is symmetric; the default is Wythoff's.
///
/// In text it is `wythoff`, `nim`, `maharaja`, `r-wythoff:R` or `none`, then any number of
/// `+ride:A,B` and `+leap:A,B`. A step that adds no move is dropped.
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
    /// Without the rook's moves, `r` is 0.
    has_rook: bool,
    /// A move may take k and l from the two coordinates if |k - l| < r: nim is 0, Wythoff's is 1.
    r: usize,
    rides: Vec<Step>,
    leaps: Vec<Step>,
}

/// The rules that have the same methods.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Nim,
    Wythoff,
    /// With its R, which is above 1.
    RWythoff(usize),
    /// One of those with rides or leaps added.
    RookAndSteps,
    Rookless,
}

/// The rides and leaps that matter in some rows and columns, each in both directions.
pub(super) struct Steps {
    pub rides: Vec<(usize, usize)>,
    /// In rising order.
    pub leaps: Vec<(usize, usize)>,
}

impl Steps {
    /// A ride with room for no more multiples than this is cheaper as so many leaps.
    pub const FEW: usize = 4;

    pub fn is_empty(&self) -> bool {
        self.rides.is_empty() && self.leaps.is_empty()
    }
}

impl Rule {
    /// The queen's moves toward the origin.
    pub const WYTHOFF: Self = Self::plain(1);
    /// The rook's moves alone: each board is two heaps of nim.
    pub const NIM: Self = Self::plain(0);
    /// No moves at all, to which rides and leaps add those of any two-pile subtraction game.
    pub const NONE: Self = Self {
        has_rook: false,
        r: 0,
        rides: Vec::new(),
        leaps: Vec::new(),
    };
    /// The largest R of `r-wythoff:R`.
    pub const MAX_R: usize = limits::R;
    /// The most squares, each way, in a ride's or a leap's step.
    pub const MAX_STEP: usize = limits::STEP_LENGTH;
    /// The most rides and leaps together.
    pub const MAX_STEPS: usize = limits::STEPS;

    const fn plain(r: usize) -> Self {
        Self {
            has_rook: true,
            r,
            rides: Vec::new(),
            leaps: Vec::new(),
        }
    }

    /// Adds every multiple of a step.
    pub fn with_ride(mut self, step: Step) -> Result<Self, Error> {
        self.rides.push(step);
        self.has_rook |= step == Step::ROOK;
        if self.has_rook && self.rides.contains(&Step::DIAGONAL) {
            self.r = self.r.max(1);
        }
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
            steps.retain(|step| step.short > 0 || !self.has_rook);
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
        if let (Ok(short), Ok(long)) = (short.try_into(), long.try_into()) {
            return self.has_step(Step { short, long });
        }
        let is_ride =
            |ride: &Step| long % ride.long == 0 && long / ride.long * ride.short == *short;
        self.has_rook && short.is_zero()
            || long - short < self.r.into()
            || self.rides.iter().any(is_ride)
    }

    /// Whether some move takes this much, which is not nothing.
    #[inline]
    pub(super) fn has_step(&self, step: Step) -> bool {
        self.has_rook && step.short == 0
            || step.long - step.short < self.r
            || self.leaps.contains(&step)
            || self.rides.iter().any(|&ride| step.is_multiple_of(ride))
    }

    /// Every square that a disc can move to, in rising order. Its coordinates must be below
    /// [`WideTable::MAX_U16_SIZE`](super::WideTable::MAX_U16_SIZE).
    pub fn moves(&self, from: &Disc) -> Result<Vec<Disc>, Error> {
        let (x, y) = (from.x.saturated(), from.y.saturated());
        let what = "for a list of all moves, a coordinate";
        within(what, x.max(y) as u64, limits::TABLE_SIZE as u64 - 1)?;
        let mut squares = Vec::new();
        self.each_step(x, y, |a, b| squares.push((x - a, y - b)));
        squares.sort_unstable();
        squares.dedup();
        Ok(squares.into_iter().map(|(x, y)| Disc::at(x, y)).collect())
    }

    /// Visits what each move takes, up to `x` and `y`. Where steps overlap, some come twice.
    pub(super) fn each_step(&self, x: usize, y: usize, mut visit: impl FnMut(usize, usize)) {
        if self.has_rook {
            (1..=x).for_each(|a| visit(a, 0));
            (1..=y).for_each(|b| visit(0, b));
            if x == 0 || y == 0 {
                return;
            }
        }
        for gap in 0..self.r.min(y) {
            (1..=x.min(y - gap)).for_each(|k| visit(k, k + gap));
        }
        for gap in 1..self.r.min(x) {
            (1..=y.min(x - gap)).for_each(|k| visit(k + gap, k));
        }
        for (a, b) in self.rides() {
            (1..=times((a, b), x, y)).for_each(|k| visit(k * a, k * b));
        }
        self.leaps()
            .filter(|&(a, b)| a <= x && b <= y)
            .for_each(|(a, b)| visit(a, b));
    }

    /// How many squares at the start of row `x` have no move. It may be all, as `usize::MAX`.
    pub(super) fn dead_ends(&self, x: usize) -> usize {
        if self.has_rook {
            return usize::from(x == 0);
        }
        let steps = self.rides().chain(self.leaps()).filter(|&(a, _)| a <= x);
        steps.map(|(_, b)| b).min().unwrap_or(usize::MAX)
    }

    /// Whether a disc has no move.
    pub(super) fn is_dead_end(&self, disc: &Disc) -> bool {
        let capped = |number: &Natural| number.below(Self::MAX_STEP).unwrap_or(Self::MAX_STEP);
        capped(&disc.y) < self.dead_ends(capped(&disc.x))
    }

    /// The steps for the rows `0..height` and the columns `0..width`, where `height <= width`.
    pub(super) fn steps_within(&self, height: usize, width: usize) -> Steps {
        let (mut rides, mut leaps) = (Vec::new(), Vec::from_iter(self.leaps()));
        for ride in &self.rides {
            match times((ride.short, ride.long), height - 1, width - 1) {
                room @ ..=Steps::FEW => {
                    let multiples = |(a, b)| (1..=room).map(move |k| (k * a, k * b));
                    leaps.extend(ride.directions().flat_map(multiples));
                }
                _ => rides.extend(ride.directions()),
            }
        }
        for steps in [&mut rides, &mut leaps] {
            steps.retain(|&(a, b)| a < height && b < width);
            steps.sort_unstable();
        }
        Steps { rides, leaps }
    }

    /// Whether it has the rook's moves, as all do that are not built on [`NONE`](Self::NONE).
    pub fn has_rook(&self) -> bool {
        self.has_rook
    }

    pub(super) fn r(&self) -> usize {
        self.r
    }

    #[inline]
    pub(crate) fn family(&self) -> Family {
        match self.r {
            _ if !self.has_rook => Family::Rookless,
            _ if !self.rides.is_empty() || !self.leaps.is_empty() => Family::RookAndSteps,
            0 => Family::Nim,
            1 => Family::Wythoff,
            r => Family::RWythoff(r),
        }
    }

    /// Each ride and its mirror.
    fn rides(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.rides.iter().flat_map(|ride| ride.directions())
    }

    /// Each leap and its mirror.
    fn leaps(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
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
        let unknown = || Error::Expected("a rule: wythoff, nim, maharaja, r-wythoff:R or none");
        let text = text.to_ascii_lowercase();
        let mut parts = text.split('+').map(str::trim);
        let base = match parts.next().unwrap_or_default() {
            "wythoff" => Self::WYTHOFF,
            "nim" => Self::NIM,
            "none" => Self::NONE,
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
            _ if !self.has_rook => out.write_str("none")?,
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
