//! Plans with the fewest turns.

mod census;
mod deepen;
mod moves;
mod node;
mod realise;
mod search;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::grid::{Word, Words};
use super::{Board, Push, Turn};
use crate::Stop;

/// Calls a function that is generic in its grid with the smallest grid that holds a side.
macro_rules! with_grid {
    ($side:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $side {
            ..=7 => $($function)::+::<Word>($($argument),*),
            8..=11 => $($function)::+::<Words<2, 11>>($($argument),*),
            12..=13 => $($function)::+::<Words<3, 13>>($($argument),*),
            14..=15 => $($function)::+::<Words<4, 15>>($($argument),*),
            16..=21 => $($function)::+::<Words<7, 21>>($($argument),*),
            22.. => $($function)::+::<Words<16, 31>>($($argument),*),
        }
    };
}

/// Finds plans with the fewest turns.
///
/// ```
/// use kibitzer::labyrinth::{Planner, puzzle};
///
/// let board = puzzle(3, 7, 1)?;
/// let plan = Planner::new().max_turns(4).plan(&board);
/// let turns = plan.turns.expect("a puzzle has a plan");
/// assert_eq!(turns.len(), 3);
/// assert!(board.replay(&turns)?.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Planner {
    max_turns: usize,
    time_limit: Option<Duration>,
    allow_undo: bool,
    previous: Option<Push>,
    threads: usize,
    stop: Option<Stop>,
}

/// What a [`Planner`] found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Plan {
    /// A shortest plan, of at least one turn since pushing is compulsory. `None` means that a
    /// limit ran out, not that there is no plan.
    pub turns: Option<Vec<Turn>>,
    /// No plan has this many turns or fewer.
    pub searched: usize,
}

/// How far a [`Planner`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The length of the plans being tried.
    pub turns: usize,
    /// How many parts of that search have been begun before this one.
    pub done: usize,
    /// How many parts it has.
    pub tasks: usize,
}

impl Default for Planner {
    fn default() -> Self {
        Self::new()
    }
}

impl Planner {
    /// The longest plan that can be asked for.
    pub const MAX_TURNS: usize = 64;
    /// The longest plan that a new planner looks for.
    pub const DEFAULT_TURNS: usize = 8;
    /// How long a new planner spends on a board.
    pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

    /// A planner with the default limits and the no-undo rule, on every core.
    pub const fn new() -> Self {
        Self {
            max_turns: Self::DEFAULT_TURNS,
            time_limit: Some(Self::DEFAULT_TIME),
            allow_undo: false,
            previous: None,
            threads: 0,
            stop: None,
        }
    }

    /// Looks for plans of up to this many turns, or [`Self::MAX_TURNS`] if that is fewer.
    pub fn max_turns(mut self, turns: usize) -> Self {
        self.max_turns = turns.min(Self::MAX_TURNS);
        self
    }

    /// Gives up on a board after this long, or never for `None`.
    pub fn time_limit(mut self, limit: impl Into<Option<Duration>>) -> Self {
        self.time_limit = limit.into();
        self
    }

    /// Gives up when `stop` is due, as it does at the time limit.
    pub fn stop(mut self, stop: Stop) -> Self {
        self.stop = Some(stop);
        self
    }

    /// Whether a push may undo the one before it.
    pub fn allow_undo(mut self, allow: bool) -> Self {
        self.allow_undo = allow;
        self
    }

    /// The push that led to the board, which the plan's first turn may not undo.
    pub fn after(mut self, previous: impl Into<Option<Push>>) -> Self {
        self.previous = previous.into();
        self
    }

    /// Uses at most this many threads, or one a core for 0. The plan does not depend on it.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Searches one board.
    pub fn plan(&self, board: &Board) -> Plan {
        self.plan_with_progress(board, |_| {})
    }

    /// A shortest plan for whichever of `boards` has one, and that board's place among them. The
    /// limits are for all of them together.
    pub fn plan_nearest(
        &self,
        boards: &[Board],
        mut progress: impl FnMut(Progress),
    ) -> (usize, Plan) {
        if let [board] = boards {
            return (0, self.plan_with_progress(board, progress));
        }
        let shared = self.clone().stop(self.deadline());
        for most in 1..=self.max_turns {
            let planner = shared.clone().max_turns(most);
            for (place, board) in boards.iter().enumerate() {
                let plan = planner.plan_with_progress(board, &mut progress);
                if plan.turns.is_some() || plan.searched < most {
                    let searched = most - 1;
                    return (place, Plan { searched, ..plan });
                }
            }
        }
        let (turns, searched) = (None, self.max_turns);
        (0, Plan { turns, searched })
    }

    /// What ends a search that starts now.
    fn deadline(&self) -> Stop {
        let stop = self.stop.clone().unwrap_or_default();
        stop.within(self.time_limit.unwrap_or(Duration::MAX))
    }

    /// Searches one board, and reports on the calling thread as it goes.
    pub fn plan_with_progress(&self, board: &Board, mut progress: impl FnMut(Progress)) -> Plan {
        with_grid!(board.maze.side(), deepen::plan(self, board, &mut progress))
    }
}

/// The fewest turns that win, if `most` suffice, and how many push sequences of that length do.
/// Counting stops at `enough`, and at 1 for plans of `most` turns. Once `stop` is due, the answer
/// means nothing.
pub(super) fn census(
    board: &Board,
    most: usize,
    enough: usize,
    stop: &Stop,
) -> Option<(usize, usize)> {
    with_grid!(board.maze.side(), census::count(board, most, enough, stop))
}
