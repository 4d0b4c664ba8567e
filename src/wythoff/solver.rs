//! Who wins a position, and how.

use serde::Serialize;

use super::beatty::Beatty;
use super::error::go_on;
use super::misere::{self, Swap};
use super::values::Values;
use super::{Disc, Error, LosingPairs, Move, Nimber, Position, Reach, Rule};
use crate::Stop;

/// A position's outcome, with the reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// Whether the player to move wins.
    pub win: bool,
    /// Each board's Grundy value in normal play. A lone board and a misère search do not need it,
    /// so there it is left out if it is out of reach or takes a large table of a variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<Vec<Nimber>>,
    /// The nim-sum of those values.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nim_sum: Option<Nimber>,
    /// Winning moves, by board and then by the square moved to.
    pub moves: Vec<Move>,
}

impl Analysis {
    fn new(win: bool, grundy: Option<Vec<Nimber>>, moves: Vec<Move>) -> Self {
        let nim_sum = grundy.as_ref().map(|values| values.iter().sum());
        Self {
            win,
            grundy,
            nim_sum,
            moves,
        }
    }
}

/// Answers questions under one rule. Keep it: its table grows as far as the positions need.
#[derive(Clone, Default)]
pub struct Solver {
    values: Values,
}

impl Solver {
    /// The most positions that a misère search may visit.
    pub const MAX_MISERE_STATES: usize = misere::MAX_STATES;

    /// A solver that has computed nothing yet.
    pub fn new(rule: Rule) -> Self {
        Self {
            values: Values::new(rule),
        }
    }

    /// Computes tables on at most this many threads, or one a core for 0.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.values.threads = threads;
        self
    }

    /// Makes a long computation end in [`Error::Stopped`] once `stop` is due.
    #[must_use]
    pub fn stop(mut self, stop: Stop) -> Self {
        self.values.stop = stop;
        self
    }

    /// The rule that it plays by.
    pub fn rule(&self) -> &Rule {
        &self.values.rule
    }

    /// Whether the player to move wins. A board on its own needs no table.
    pub fn wins(&mut self, position: &Position) -> Result<bool, Error> {
        let discs = position.discs();
        let cached = discs
            .iter()
            .try_fold(0, |sum, disc| Some(sum ^ self.values.cached(disc)?));
        Ok(match (cached, discs, self.rule().plain_r()) {
            (Some(nim_sum), ..) => nim_sum != 0,
            (_, [disc], Some(r @ 1..)) => !Beatty { r }.is_losing(disc),
            (_, [disc], None) => !self.moves_to_losing(disc)?.is_empty(),
            _ => !self.values.of(discs)?.iter().sum::<Nimber>().is_zero(),
        })
    }

    /// One board's Grundy value.
    pub fn grundy(&mut self, disc: &Disc) -> Result<Nimber, Error> {
        if let Some(value) = self.values.cached(disc) {
            return Ok(u64::from(value).into());
        }
        match self.rule().plain_r() {
            Some(r @ 1..) if (Beatty { r }).is_losing(disc) => Ok(Nimber::default()),
            _ => Ok(self.values.of(std::slice::from_ref(disc))?.remove(0)),
        }
    }

    /// The outcome, the values and every winning move.
    pub fn analyze(&mut self, position: &Position) -> Result<Analysis, Error> {
        self.by_values(position.discs(), &[], usize::MAX)
    }

    /// Like [`analyze`](Self::analyze), but it stops at the first winning move.
    pub fn certify(&mut self, position: &Position) -> Result<Analysis, Error> {
        self.by_values(position.discs(), &[], 1)
    }

    /// Like [`analyze`](Self::analyze) where the last player to move loses. With every disc on
    /// 0,0 the player to move has won, and has no move.
    ///
    /// Wythoff's rule and nim are tame, which gives them the reach of normal play. Other rules
    /// are searched, up to [`MAX_MISERE_STATES`](Self::MAX_MISERE_STATES) positions.
    pub fn analyze_misere(&mut self, position: &Position) -> Result<Analysis, Error> {
        let discs = position.discs();
        let Some(swaps) = misere::swaps(self.rule()) else {
            let (win, moves) = misere::search(self.rule(), discs, &self.values.stop)?;
            let is_quick = discs.iter().all(|disc| self.is_quick(disc));
            let grundy = match is_quick {
                true => if_in_reach(self.values.of(discs))?,
                false => None,
            };
            return Ok(Analysis::new(win, grundy, moves));
        };
        let mut analysis = self.by_values(discs, swaps, usize::MAX)?;
        analysis.win |= discs.iter().all(|disc| *disc == Disc::default());
        Ok(analysis)
    }

    /// Finds up to `wanted` moves to a nim-sum of 0, or of 1 if they leave every disc on one of
    /// `swaps`. Normal play has none of those.
    fn by_values(
        &mut self,
        discs: &[Disc],
        swaps: &[Swap],
        wanted: usize,
    ) -> Result<Analysis, Error> {
        let grundy = match discs {
            [disc] if !self.is_quick(disc) => None,
            [disc] => if_in_reach(self.grundy(disc))?.map(|value| vec![value]),
            _ => Some(self.values.of(discs)?),
        };
        let is_swap = |disc: &Disc| swaps.iter().any(|&(x, y, _)| disc.to_u64() == Some((x, y)));
        let unswapped = discs.iter().filter(|disc| !is_swap(disc)).count();
        let nim_sum: Nimber = grundy.iter().flatten().sum();
        let mut moves = Vec::new();
        for (index, from) in discs.iter().enumerate() {
            // The nim-sum of the other boards, which this one has to match.
            let rest = grundy
                .as_ref()
                .map_or_else(Nimber::default, |values| &nim_sum + &values[index]);
            let mut squares = match &grundy {
                // No move keeps a board's value.
                Some(_) if nim_sum.is_zero() => Vec::new(),
                Some(_) => self.values.moves_to(from, &rest),
                None => self.moves_to_losing(from)?,
            };
            if unswapped == usize::from(!is_swap(from)) {
                squares.retain(|to| !is_swap(to));
                let odd = swaps.iter().filter(|swap| Nimber::from(swap.2 ^ 1) == rest);
                let odd = odd.map(|&(x, y, _)| Disc::new(x, y));
                squares.extend(odd.filter(|to| self.rule().allows(from, to)));
            }
            squares.sort_unstable();
            squares.dedup();
            let found = squares.into_iter().take(wanted - moves.len());
            moves.extend(found.map(|to| Move {
                board: index + 1,
                from: from.clone(),
                to,
            }));
            if moves.len() == wanted {
                break;
            }
        }
        // A lone board with no move to a losing square has the value 0, table or no table.
        let lost = || (swaps.is_empty() && moves.is_empty()).then(|| vec![Nimber::default()]);
        Ok(Analysis::new(
            !moves.is_empty(),
            grundy.or_else(lost),
            moves,
        ))
    }

    /// Whether a board's value is worth computing where the moves do not need it.
    fn is_quick(&self, disc: &Disc) -> bool {
        const QUICK_WORK: u32 = 1 << 24;
        matches!(self.rule().plain_r(), Some(0 | 1))
            || &disc.x.0 * &disc.y.0 * self.rule().r().max(1) <= QUICK_WORK.into()
    }

    /// The losing squares that a disc can move to, found without a table.
    fn moves_to_losing(&self, disc: &Disc) -> Result<Vec<Disc>, Error> {
        let rule = self.rule();
        let allowed = |to: &Disc| rule.allows(disc, to);
        if let Some(r @ 1..) = rule.plain_r() {
            return Ok(Beatty { r }
                .in_line_with(disc)
                .into_iter()
                .filter(allowed)
                .collect());
        }
        let sum = u64::try_from(&disc.x.0 + &disc.y.0).ok();
        let sum = sum.filter(|&sum| sum <= LosingPairs::MAX_SUM);
        let sum = sum.ok_or(Error::OutOfReach {
            board: 1,
            reach: Reach::PastLosingPairs,
        })?;
        let low = disc.sorted().0;
        let pairs = LosingPairs::new(rule, sum)?.stop(self.values.stop.clone());
        let squares = pairs
            .take_while(|&(x, _)| *low >= x.into())
            .flat_map(|(x, y)| [Disc::new(x, y), Disc::new(y, x)])
            .filter(allowed)
            .collect();
        go_on(&self.values.stop).map(|()| squares)
    }
}

/// Values that an answer can do without. Only a stop ends the answer too.
fn if_in_reach<T>(values: Result<T, Error>) -> Result<Option<T>, Error> {
    match values {
        Err(Error::Stopped) => Err(Error::Stopped),
        _ => Ok(values.ok()),
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Solver")
            .field("rule", self.rule())
            .finish_non_exhaustive()
    }
}
