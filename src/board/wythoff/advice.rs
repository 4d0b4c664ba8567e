//! The verdict and the hint in words. One board needs no nim-sum, so its words have none.

use crate::wythoff::Move;

use super::super::counted;
use super::super::playable::{Advice, Best, Playable, Verdict};
use super::{Choice, Wythoff, label, saved};

pub fn of(game: &Wythoff) -> Option<Advice> {
    let Choice {
        played, nim_sum, ..
    } = game.best()?;
    let name = game.players()[game.played % 2].name;
    let winning = game.choices().filter(|choice| choice.nim_sum == 0);
    let ways = counted(winning.count(), "move");
    let (wins, alone) = (nim_sum == 0, game.position.discs().len() == 1);
    let (reason, hint) = match (wins, alone) {
        (true, true) => (
            format!("{ways} can reach a square worth 0"),
            format!("Move {}.", direction(&played)),
        ),
        (true, false) => (
            format!("{ways} can make the nim-sum 0"),
            format!("Look at board {}.", played.board),
        ),
        (false, true) => (
            "the disc is on a square worth 0, and no move reaches another".to_owned(),
            "No move wins. Play for time with a short one.".to_owned(),
        ),
        (false, false) => (
            "the nim-sum is 0, and every move spoils it".to_owned(),
            format!("No move wins. Play for time on board {}.", played.board),
        ),
    };
    let outlook = if wins { "wins with" } else { "loses to" };
    Some(Advice {
        verdict: Verdict::of(wins),
        summary: format!("{name} {outlook} best play: {reason}."),
        best: Some(Best {
            text: saved(&played),
            label: label(&played),
            hint,
        }),
        ..Advice::default()
    })
}

/// Why the move between these two gave up a win.
pub fn blame(before: &Wythoff, after: &Wythoff) -> Option<String> {
    let Move { board, to, .. } = before.best()?.played;
    let (rival, left) = (after.players()[after.played % 2].name, after.sum());
    Some(match before.position.discs().len() {
        1 => format!(
            "This square is worth {left}, so {rival} can reach one worth 0 and win. Moving to {to}, \
             which is worth 0, would have kept the win."
        ),
        _ => format!(
            "This left a nim-sum of {left}, so {rival} can make it 0 and win. Moving disc {board} \
             to {to} would have left 0, and kept the win."
        ),
    })
}

fn direction(Move { from, to, .. }: &Move) -> &'static str {
    match (from.x == to.x, from.y == to.y) {
        (true, _) => "down",
        (_, true) => "left",
        _ => "diagonally",
    }
}
