//! The choice of method. Nothing else decides how a position is answered.
//!
//! | rule | a lone board's [`Method`] | a value's [`Source`] |
//! |---|---|---|
//! | nim | values | xor |
//! | Wythoff's | formula | the table, or a periodic row |
//! | `r-wythoff:R` | formula | the table |
//! | the rook's moves, with rides or leaps | list | the table |
//! | no rook's moves | values | the table |

use super::beatty::Beatty;
use super::rule::Family;
use super::{Disc, Reach, Row, Rule, WideTable};

/// How a position's outcome and moves are found.
#[derive(Clone, Copy)]
pub(crate) enum Method<'a> {
    /// A lone board of any size, from the formula for the losing squares.
    Formula(&'a Disc, Beatty),
    /// A lone board, from the list of losing squares, which has one a row at most.
    List(&'a Disc),
    /// From each board's Grundy value, as every sum is.
    Values,
}

impl<'a> Method<'a> {
    pub(crate) fn of(rule: &Rule, discs: &'a [Disc]) -> Self {
        match (discs, Beatty::of(rule, 0)) {
            ([disc], Some(losing)) => Self::Formula(disc, losing),
            ([disc], None) if rule.family() == Family::RookAndSteps => Self::List(disc),
            _ => Self::Values,
        }
    }
}

/// Where a board's value comes from. `low` and `high` are its smaller and its larger coordinate.
pub(super) enum Source {
    Xor,
    Table { low: usize, high: usize },
    Rows { low: usize },
}

impl Source {
    pub(super) fn of(rule: &Rule, disc: &Disc) -> Result<Self, Reach> {
        let (low, high) = disc.sorted();
        let [low, high] = [low, high].map(|number| number.below(WideTable::MAX_SIZE));
        match (rule.family(), low, high) {
            (Family::Nim, ..) => Ok(Self::Xor),
            (Family::Wythoff, Some(low @ ..=Row::MAX), None | Some(WideTable::MAX_U16_SIZE..)) => {
                Ok(Self::Rows { low })
            }
            (_, Some(low), Some(high)) => Ok(Self::Table { low, high }),
            (Family::Wythoff, Some(_), _) => Err(Reach::PastRows),
            (Family::Wythoff, None, _) => Err(Reach::BothLarge),
            _ => Err(Reach::PastTable),
        }
    }
}

/// About how long a board's value takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wait {
    Moment,
    Seconds,
    /// Or the value is out of reach.
    Long,
}

impl Wait {
    pub(super) fn of(rule: &Rule, disc: &Disc) -> Self {
        const QUICK_WORK: u32 = 1 << 24;
        const QUICK_ROWS: usize = 64;
        let is_short = || &disc.x.0 * &disc.y.0 * rule.r().max(1) <= QUICK_WORK.into();
        let is_wythoff = rule.family() == Family::Wythoff;
        match Source::of(rule, disc) {
            Err(_) => Self::Long,
            Ok(Source::Xor | Source::Rows { low: ..QUICK_ROWS }) => Self::Moment,
            Ok(_) if is_short() => Self::Moment,
            Ok(Source::Rows { .. }) => Self::Seconds,
            Ok(Source::Table { high, .. }) if is_wythoff && high < WideTable::MAX_U16_SIZE => {
                Self::Seconds
            }
            Ok(Source::Table { .. }) => Self::Long,
        }
    }
}

/// Whether a sum may take a sweep over a table that is too large to keep, so that it pays to work
/// out the values of many sums at once.
pub(crate) fn takes_large_sweep(rule: &Rule, discs: &[Disc]) -> bool {
    const LARGE: usize = 2_000;
    let is_large = |disc: &&Disc| disc.x.below(LARGE).is_none() && disc.y.below(LARGE).is_none();
    let mut large = discs.iter().filter(is_large);
    discs.len() > 1 && large.any(|disc| matches!(Source::of(rule, disc), Ok(Source::Table { .. })))
}
