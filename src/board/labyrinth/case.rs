//! What is pasted, as cases for the board.

use super::wording::parts;
use crate::board::case::Case;
use crate::board::counted;
use crate::labyrinth::records::{Records, decode, holds_records};
use crate::labyrinth::{Board, Position, Solo, Turn};
use crate::text;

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

/// The positions, links and saved games of an input, unless it is a contest's. No judge has an
/// answer to them, so a case's answer only says what it is.
pub fn saved_cases(input: &[u8]) -> Option<impl Iterator<Item = Result<Case, text::Error>>> {
    let text = decode(input);
    holds_records(&text).filter(|&holds| holds)?;
    Some(Records::new(text).map(|opened| {
        let (record, position) = opened?;
        let answer = match position {
            Position::Solo(_) => "A puzzle".to_owned(),
            Position::Boxed(game) => format!("A game of {} players", game.table().players().len()),
        };
        Ok(Case {
            reason: format!("It has {}.", counted(record.moves.len(), "move")),
            start: Some(record.start),
            moves: record.moves,
            answer,
        })
    }))
}
