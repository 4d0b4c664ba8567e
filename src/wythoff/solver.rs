//! Who wins a position, and how.

use std::slice;

use super::beatty::Beatty;
use super::lone::LosingList;
use super::method::{Method, Wait};
use super::misere::{self, Swaps};
use super::values::{Need, Values};
use super::{Analysis, Disc, Error, Move, Nimber, Position, Rule, Tabulator};
use crate::{Stop, memory};

/// Answers questions under one rule. Keep it: its table grows as far as the positions need.
#[derive(Clone, Default)]
pub struct Solver {
    values: Values,
    /// For normal play and for misère.
    losing: [LosingList; 2],
}

impl Solver {
    /// The most positions that a misère search may visit.
    pub const MAX_MISERE_STATES: usize = misere::MAX_STATES;

    /// A solver that has computed nothing yet.
    pub fn new(rule: Rule) -> Self {
        Self {
            values: Values::new(Tabulator::new(rule)),
            losing: Default::default(),
        }
    }

    /// Computes tables on at most this many threads, or one a core for 0.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.values.tabulator = self.values.tabulator.threads(threads);
        self
    }

    /// Makes a long computation end in [`Error::Stopped`] once `stop` is due.
    #[must_use]
    pub fn stop(mut self, stop: Stop) -> Self {
        self.values.tabulator.stop = stop;
        self
    }

    /// Asks `available` how many bytes are free, as [`Tabulator::memory`] does.
    #[must_use]
    pub fn memory(mut self, available: fn() -> u64) -> Self {
        self.values.tabulator = self.values.tabulator.memory(available);
        self
    }

    /// The rule that it plays by.
    pub fn rule(&self) -> &Rule {
        &self.values.tabulator.rule
    }

    /// Whether the player to move wins. With the rook's moves, a board on its own needs no table.
    pub fn wins(&mut self, position: &Position) -> Result<bool, Error> {
        let discs = position.discs();
        let cached = discs
            .iter()
            .try_fold(0, |sum, disc| Some(sum ^ self.values.cached(disc)?));
        if let Some(nim_sum) = cached {
            return Ok(nim_sum != 0);
        }
        Ok(match Method::of(self.rule(), discs) {
            Method::Formula(disc, losing) => !losing.has(disc),
            Method::List(disc) => !self.moves_to_losing(disc, false)?.is_empty(),
            Method::Values => !self.grundies(discs)?.iter().sum::<Nimber>().is_zero(),
        })
    }

    /// One board's Grundy value.
    pub fn grundy(&mut self, disc: &Disc) -> Result<Nimber, Error> {
        match self.values.cached(disc) {
            Some(value) => Ok(u64::from(value).into()),
            None => Ok(self.grundies(slice::from_ref(disc))?.remove(0)),
        }
    }

    /// Many boards' values, in one sweep over the table. Until the next sweep,
    /// [`wins`](Self::wins) answers any position of these boards at once.
    pub fn grundies(&mut self, discs: &[Disc]) -> Result<Vec<Nimber>, Error> {
        self.by_formula(discs)
            .map_or_else(|| self.values.of(discs, Need::Values), Ok)
    }

    /// The outcome, the values and every winning move.
    pub fn analyze(&mut self, position: &Position) -> Result<Analysis, Error> {
        self.by_values(position.discs(), Swaps::NONE, usize::MAX, Wait::Seconds)
    }

    /// Like [`analyze`](Self::analyze), but it stops at the first winning move.
    pub fn certify(&mut self, position: &Position) -> Result<Analysis, Error> {
        self.by_values(position.discs(), Swaps::NONE, 1, Wait::Seconds)
    }

    /// Like [`analyze`](Self::analyze) where the last player to move loses. With no move left
    /// the player to move has won.
    ///
    /// Nim and `r-wythoff:R`, Wythoff's rule among them, are tame, which gives them the reach of
    /// normal play. So has a lone board under any rule with the rook's moves. Other positions are
    /// searched, up to [`MAX_MISERE_STATES`](Self::MAX_MISERE_STATES).
    pub fn analyze_misere(&mut self, position: &Position) -> Result<Analysis, Error> {
        self.misere(position.discs(), Wait::Seconds)
    }

    /// Like [`analyze`](Self::analyze) or [`analyze_misere`](Self::analyze_misere), but a lone
    /// board's value is left out unless it takes only a moment.
    pub fn analyze_quickly(
        &mut self,
        position: &Position,
        misere: bool,
    ) -> Result<Analysis, Error> {
        match misere {
            true => self.misere(position.discs(), Wait::Moment),
            false => self.by_values(position.discs(), Swaps::NONE, usize::MAX, Wait::Moment),
        }
    }

    fn misere(&mut self, discs: &[Disc], patience: Wait) -> Result<Analysis, Error> {
        let mut analysis = if let Some(swaps) = Swaps::of(self.rule()) {
            self.by_values(discs, swaps, usize::MAX, patience)?
        } else {
            let moves = match Method::of(self.rule(), discs) {
                Method::List(disc) => {
                    in_order(0, disc, self.moves_to_losing(disc, true)?).collect()
                }
                _ => misere::search(self.rule(), discs, &self.values.tabulator.stop)?,
            };
            Analysis::new(!moves.is_empty(), self.if_quick(discs, patience)?, moves)
        };
        analysis.win |= discs.iter().all(|disc| self.rule().is_dead_end(disc));
        Ok(analysis)
    }

    /// Finds up to `wanted` moves to a nim-sum of 0, or of 1 if they leave every disc on one of
    /// `swaps`. Normal play has none of those.
    fn by_values(
        &mut self,
        discs: &[Disc],
        swaps: Swaps,
        wanted: usize,
        patience: Wait,
    ) -> Result<Analysis, Error> {
        let method = Method::of(self.rule(), discs);
        let grundy = match (self.by_formula(discs), method) {
            (None, Method::Values) => Some(self.values.of(discs, Need::Moves)?),
            (None, _) => self.if_quick(discs, patience)?,
            (known, _) => known,
        };
        let rule = self.rule().clone();
        let unswapped = discs.iter().filter(|disc| !swaps.has(&rule, disc)).count();
        let nim_sum: Nimber = grundy.iter().flatten().sum();
        let mut moves = Vec::new();
        for (index, from) in discs.iter().enumerate() {
            // The nim-sum of the other boards, which this one has to match.
            let rest = grundy
                .as_ref()
                .map_or_else(Nimber::default, |values| &nim_sum + &values[index]);
            let formula = rest.to_u64().and_then(|value| Beatty::of(&rule, value));
            let mut squares = match (formula, method) {
                // No move keeps a board's value.
                _ if grundy.is_some() && nim_sum.is_zero() => Vec::new(),
                (Some(pairs), _) => pairs.moves(&rule, from),
                (None, Method::List(_)) => self.moves_to_losing(from, false)?,
                (None, _) => self.values.moves_to(from, &rest),
            };
            if unswapped == usize::from(!swaps.has(&rule, from)) {
                squares.retain(|to| !swaps.has(&rule, to));
                squares.extend(swaps.moves(&rule, from, &(rest + 1.into())));
            }
            memory::reserve(&mut moves, squares.len())?;
            moves.extend(in_order(index, from, squares).take(wanted - moves.len()));
            if moves.len() == wanted {
                break;
            }
        }
        // A lone board with no move to a losing square has the value 0, table or no table.
        let lost = || (swaps == Swaps::NONE && moves.is_empty()).then(|| vec![Nimber::default()]);
        Ok(Analysis::new(
            !moves.is_empty(),
            grundy.or_else(lost),
            moves,
        ))
    }

    /// The boards' values, if a formula gives them all.
    fn by_formula(&self, discs: &[Disc]) -> Option<Vec<Nimber>> {
        discs
            .iter()
            .map(|disc| Beatty::value(self.rule(), disc).map(Nimber::from))
            .collect()
    }

    /// Values that the moves do not need, if they take no longer than `patience`.
    fn if_quick(&mut self, discs: &[Disc], patience: Wait) -> Result<Option<Vec<Nimber>>, Error> {
        if (discs.iter()).any(|disc| Wait::of(self.rule(), disc) > patience) {
            return Ok(None);
        }
        match self.values.of(discs, Need::Values) {
            Err(Error::Stopped) => Err(Error::Stopped),
            values => Ok(values.ok()),
        }
    }

    fn moves_to_losing(&mut self, disc: &Disc, misere: bool) -> Result<Vec<Disc>, Error> {
        let tabulator = self.values.tabulator.clone().misere(misere);
        self.losing[usize::from(misere)].moves(&tabulator, disc)
    }
}

/// The moves of the board with this index to some squares, each once.
fn in_order(index: usize, from: &Disc, mut squares: Vec<Disc>) -> impl Iterator<Item = Move> {
    squares.sort_unstable();
    squares.dedup();
    squares.into_iter().map(move |to| Move {
        board: index + 1,
        from: from.clone(),
        to,
    })
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Solver")
            .field("rule", self.rule())
            .finish_non_exhaustive()
    }
}
