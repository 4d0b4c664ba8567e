//! A game of the contest, as a case for the board.

use super::wording::parts;
use crate::board::counted;
use crate::labyrinth::{Board, Solo, Turn};

pub fn start_of(board: &Board) -> String {
    Solo::new(board.clone()).to_string()
}

/// Why one move wins the contest's game, or how near it comes.
pub fn reason(board: &Board, winning: Option<&Turn>) -> String {
    let turn = winning.cloned().unwrap_or_else(|| board.closest_turn());
    let (push, end) = parts(board.maze(), &turn);
    let how = format!("{push} with the spare card as {}", turn.card.glyph());
    match winning {
        Some(_) => format!(
            "Push {how}. The target on {end} is then {} away.",
            counted(turn.path.len() - 1, "step")
        ),
        None => format!(
            "No push joins the piece to the target, however the spare card is turned. The piece gets nearest, to {end}, by pushing {how}."
        ),
    }
}
