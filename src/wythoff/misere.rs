//! Misère play, in which the last player to move loses.

use super::error::{go_on, zeros};
use super::{Disc, Error, Move, Rule};
use crate::Stop;

/// The most positions that a search may visit.
pub(super) const MAX_STATES: usize = 1 << 24;

/// A square whose values 0 and 1 change places in misère play: x, y and its normal value.
pub(super) type Swap = (u64, u64, u64);

/// The swapped squares of a rule that is known to be tame. A sum under such a rule is lost when
/// its nim-sum is 0, unless every disc is on one of these: then it is lost when its nim-sum is 1.
pub(super) fn swaps(rule: &Rule) -> Option<&'static [Swap]> {
    match rule.plain_r()? {
        0 => Some(&[(0, 0, 0), (1, 1, 0), (0, 1, 1), (1, 0, 1)]),
        1 => Some(&[
            (0, 0, 0),
            (1, 2, 0),
            (2, 1, 0),
            (0, 1, 1),
            (1, 0, 1),
            (2, 2, 1),
        ]),
        _ => None,
    }
}

/// One board's part in the number of a position: its disc counts `x * x_unit + y * y_unit`.
struct Digit {
    board: usize,
    x: usize,
    y: usize,
    x_unit: usize,
    y_unit: usize,
}

/// Whether the player to move wins, and every winning move, under any rule.
///
/// This is a sieve. Moves lower a position's number, so one that is still unmarked when its turn
/// comes is lost, and marks as won all that can move to it.
pub(super) fn search(rule: &Rule, discs: &[Disc], stop: &Stop) -> Result<(bool, Vec<Move>), Error> {
    let (digits, states) = digits(discs).ok_or(Error::Limit {
        what: "misère play under this rule is not known to be tame, so it takes a search, and the \
               number of positions (the product of x + 1 and y + 1 over all boards)",
        limit: MAX_STATES as u64,
    })?;
    let mut won: Vec<u64> = zeros(states.div_ceil(64))?;
    let is_won = |won: &[u64], state: usize| won[state / 64] >> (state % 64) & 1 == 1;
    // With no move left, the opponent has made the last one.
    won[0] = 1;
    for state in 0..states {
        if is_won(&won, state) {
            continue;
        }
        go_on(stop)?;
        for digit in &digits {
            let (x, y) = (
                state / digit.x_unit % (digit.x + 1),
                state / digit.y_unit % (digit.y + 1),
            );
            rule.each_step(digit.x - x, digit.y - y, |a, b| {
                let before = state + a * digit.x_unit + b * digit.y_unit;
                won[before / 64] |= 1 << (before % 64);
            });
        }
    }
    let (start, mut moves) = (states - 1, Vec::new());
    for &Digit {
        board,
        x,
        y,
        x_unit,
        y_unit,
    } in &digits
    {
        rule.each_step(x, y, |a, b| {
            if !is_won(&won, start - a * x_unit - b * y_unit) {
                moves.push(Move {
                    board,
                    from: Disc::at(x, y),
                    to: Disc::at(x - a, y - b),
                });
            }
        });
    }
    moves.sort_unstable();
    moves.dedup();
    Ok((is_won(&won, start), moves))
}

/// The boards that still have moves and the number of positions, if it is within the limit.
fn digits(discs: &[Disc]) -> Option<(Vec<Digit>, usize)> {
    let (mut digits, mut states) = (Vec::new(), 1_usize);
    for (disc, board) in discs.iter().zip(1..) {
        let (x, y) = (disc.x.below(MAX_STATES)?, disc.y.below(MAX_STATES)?);
        let (y_unit, x_unit) = (states, states.checked_mul(y + 1)?);
        states = x_unit
            .checked_mul(x + 1)
            .filter(|&states| states <= MAX_STATES)?;
        if x + y > 0 {
            digits.push(Digit {
                board,
                x,
                y,
                x_unit,
                y_unit,
            });
        }
    }
    Some((digits, states))
}
