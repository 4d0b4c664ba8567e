//! A lone board's winning moves under rides and leaps, from the list of losing positions.

use super::error::go_on;
use super::{Disc, Error, LosingPairs, Reach, Rule, Step, Tabulator};

/// The list is kept for later boards up to this x + y, and made afresh past it.
const KEPT_SUM: u64 = 1 << 22;

#[derive(Clone, Default)]
pub(super) struct LosingList {
    max_sum: u64,
    pairs: Vec<[u64; 2]>,
}

impl LosingList {
    /// The losing squares that a disc can move to, some perhaps twice. Every call must be for the
    /// same rule and kind of play.
    pub(super) fn moves(&mut self, tabulator: &Tabulator, disc: &Disc) -> Result<Vec<Disc>, Error> {
        let square = disc
            .to_u64()
            .filter(|&(x, y)| x.saturating_add(y) <= LosingPairs::MAX_SUM);
        let (x, y) = square.ok_or(Error::OutOfReach {
            board: 1,
            reach: Reach::PastLosingPairs,
        })?;
        if x + y > KEPT_SUM {
            let squares = reached(&tabulator.rule, x, y, tabulator.pairs(0, x + y)?);
            return go_on(&tabulator.stop).map(|()| squares);
        }
        if x + y > self.max_sum {
            let max_sum = (x + y).max(2 * self.max_sum).min(KEPT_SUM);
            let pairs = tabulator.pairs(0, max_sum)?.in_memory()?;
            *self = Self { max_sum, pairs };
        }
        let pairs = self.pairs.iter().map(|&pair| pair.into());
        Ok(reached(&tabulator.rule, x, y, pairs))
    }
}

/// The pairs and their mirrors that are a move away from `x,y`.
fn reached(rule: &Rule, x: u64, y: u64, pairs: impl Iterator<Item = (u64, u64)>) -> Vec<Disc> {
    let is_move = |&(to_x, to_y): &(u64, u64)| {
        let (a, b) = (x.wrapping_sub(to_x) as usize, y.wrapping_sub(to_y) as usize);
        let (short, long) = (a.min(b), a.max(b));
        to_x <= x && to_y <= y && long > 0 && rule.has_step(Step { short, long })
    };
    let near = pairs.take_while(|&(low, _)| low <= x.min(y));
    let squares = near.flat_map(|(low, high)| [(low, high), (high, low)]);
    squares
        .filter(is_move)
        .map(|(x, y)| Disc::new(x, y))
        .collect()
}
