//! Perfect play at width 3, computed over Zwick's reduced state ("Jenga", SODA 2002).
//!
//! After a whole move the tower stands exactly when every level under the top is sound (see
//! docs/jenga.md). So the order of the levels and the choice of a slot on top do not matter: only
//! how many levels can still give up two blocks or one, and when the next level comes into play.

use serde::Serialize;

use super::{Block, Rules, Tower};

/// How a game ends for one player, when the winner hurries and the loser stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Outlook {
    /// Whether that player wins.
    pub wins: bool,
    /// The moves of both players, from the next up to and including the one that topples the
    /// tower. It is 0 only where the rules allow no move at all.
    pub moves_left: u32,
}

/// An outlook as one number, greater being better: `WON - n` wins in `n` moves and `n - WON` loses.
type Score = i32;

/// The score of the player whose opponent has just toppled the tower.
const WON: Score = 1 << 30;

/// The score of a move that leaves the opponent with `reply`.
const fn before(reply: Score) -> Score {
    if reply > 0 { 1 - reply } else { -1 - reply }
}

impl Outlook {
    pub(super) const TOPPLES: Self = Self::from_score(before(WON));
    pub(super) const NO_MOVE: Self = Self::from_score(-WON);

    const fn from_score(score: Score) -> Self {
        Self {
            wins: score > 0,
            moves_left: (WON - score.abs()) as u32,
        }
    }

    /// Greater is better for the player.
    pub(super) const fn score(self) -> Score {
        let size = WON - self.moves_left as Score;
        if self.wins { size } else { -size }
    }
}

/// A removal that leaves its level sound.
#[derive(Clone, Copy)]
enum Take {
    /// `ABC` to `AC`.
    Middle,
    /// `ABC` to `AB` or `BC`.
    Side,
    /// `AB` or `BC` to `B`.
    Second,
}

#[derive(Clone, Copy)]
struct State {
    /// Complete levels in play.
    full: usize,
    /// Levels in play with two adjacent blocks.
    pairs: usize,
    /// 0, 1 or 2; the move made at 2 brings one more complete level into play.
    phase: usize,
    /// Pairs that come into play with it. Only a tower not built by legal play has any.
    locked_pairs: usize,
}

impl State {
    fn of(tower: &Tower, rules: Rules) -> Self {
        let (locked, top) = (rules.first_locked(tower), tower.height());
        let is_pair = |&level: &usize| tower.level(level).count() == 2 && tower.level(level).has(1);
        let on_top = tower.level(top).count();
        Self {
            full: (1..locked)
                .filter(|&level| tower.is_complete(level))
                .count(),
            pairs: (1..locked).filter(is_pair).count(),
            // A level is freed when the one above it is completed, or by the house rule, begun.
            phase: match rules {
                Rules::Standard => on_top % 3,
                Rules::House => on_top - 1,
            },
            locked_pairs: (locked..top).filter(is_pair).count(),
        }
    }

    fn after(mut self, take: Take) -> Option<Self> {
        match take {
            Take::Middle | Take::Side => self.full = self.full.checked_sub(1)?,
            Take::Second => self.pairs = self.pairs.checked_sub(1)?,
        }
        self.pairs += usize::from(matches!(take, Take::Side));
        self.phase = (self.phase + 1) % 3;
        if self.phase == 0 {
            self.full += 1;
            self.pairs += std::mem::take(&mut self.locked_pairs);
        }
        Some(self)
    }

    /// Taking a middle block lowers this by 4, and any other move by 1. With `full` it fixes a
    /// state that has no locked pairs.
    const fn potential(self) -> usize {
        6 * self.full + 3 * (self.pairs + self.locked_pairs) + 2 * self.phase
    }
}

/// Enough rows for the three moves that may pass before the locked pairs are freed.
const ROWS: usize = 16;

/// The scores of the positions just after one tower.
pub(super) struct Strategy {
    start: State,
    /// Row `potential % ROWS`, by the number of full levels. Older rows are overwritten, so memory
    /// grows only with the height.
    rows: [Vec<Score>; ROWS],
}

impl Strategy {
    /// For a tower of width 3 whose levels under the top are sound.
    pub(super) fn new(tower: &Tower, rules: Rules) -> Self {
        let mut strategy = Self {
            start: State::of(tower, rules),
            rows: Default::default(),
        };
        for potential in 0..strategy.start.potential() {
            strategy.fill_row(potential);
        }
        strategy
    }

    /// The outlook for the player who takes `block`, which the rules must allow.
    pub(super) fn outlook(&self, tower: &Tower, block: Block) -> Outlook {
        let rest = tower.level(block.height()).without(block.slot());
        let take = match rest.count() {
            _ if !rest.is_sound() => return Outlook::TOPPLES,
            1 => Take::Second,
            _ if block.slot() == 1 => Take::Middle,
            _ => Take::Side,
        };
        Outlook::from_score(self.score_of(self.start, take))
    }

    fn score_of(&self, state: State, take: Take) -> Score {
        before(match state.after(take) {
            None => WON,
            Some(next) if next.locked_pairs == 0 => self.rows[next.potential() % ROWS][next.full],
            Some(next) => [Take::Middle, Take::Side, Take::Second]
                .map(|take| self.score_of(next, take))
                .into_iter()
                .fold(-WON, Score::max),
        })
    }

    /// [`State::after`] for a whole row at once, in a loop that the compiler vectorises.
    fn fill_row(&mut self, potential: usize) {
        let mut row = std::mem::take(&mut self.rows[potential % ROWS]);
        row.clear();
        let phase = 2 * potential % 3;
        if let Some(rest) = potential.checked_sub(2 * phase) {
            let freed = usize::from(phase == 2);
            let replies = |drop: usize| {
                let row = &self.rows[(potential + ROWS - drop) % ROWS];
                row.get(freed..).unwrap_or_default()
            };
            // A side or middle block leads to index `full - 1` of these, a second block to `full`.
            let (near, middle) = (replies(1), replies(4));
            let most_full = rest / 6;
            let second = |full: usize| if rest > 6 * full { near[full] } else { WON };
            row.push(before(second(0)));
            if most_full > 0 {
                let last = most_full - 1;
                let inner = near[..last].iter().zip(&near[1..]).zip(middle);
                row.extend(
                    inner.map(|((&side, &second), &middle)| before(side.min(second).min(middle))),
                );
                row.push(before(near[last].min(second(most_full)).min(middle[last])));
            }
        }
        self.rows[potential % ROWS] = row;
    }
}
