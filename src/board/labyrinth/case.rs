//! What is pasted, as cases for the board.

use super::wording::{NAMES, parts};
use crate::board::case::Case;
use crate::board::counted;
use crate::labyrinth::records::{Records, Saved, decode, holds_records};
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

/// The positions, links and saved games of an input, unless it is a contest's.
pub fn saved_cases(input: &[u8]) -> Option<impl Iterator<Item = Result<Case, text::Error>>> {
    let text = decode(input);
    holds_records(&text).filter(|&holds| holds)?;
    Some(Records::new(text).map(|opened| opened.map(saved_case)))
}

/// No judge has an answer to such a case, so its answer says what it is or how it ended.
fn saved_case((saved, position): (Saved, Position)) -> Case {
    let player = |seat: usize| Some(format!("{} ({})", NAMES.get(seat)?, saved.bots.get(seat)?));
    let players: Vec<String> = (0..NAMES.len()).filter_map(player).collect();
    let answer = match (saved.winner.and_then(player), position) {
        (Some(winner), _) => format!("{winner} wins"),
        _ if !players.is_empty() => "A draw".to_owned(),
        (_, Position::Solo(_)) => "A puzzle".to_owned(),
        (_, Position::Boxed(game)) => format!("A game of {} players", game.table().players().len()),
    };
    let mut reason = format!("It has {}", counted(saved.record.moves.len(), "move"));
    if !players.is_empty() {
        reason += &format!(", by {}", players.join(" and "));
    }
    for forfeit in &saved.forfeits {
        let (who, cause) = (player(forfeit.seat), forfeit.cause.lines().next());
        reason.extend(
            who.zip(cause)
                .map(|(who, cause)| format!(". {who} forfeited: {cause}")),
        );
    }
    Case {
        start: Some(saved.record.start),
        moves: saved.record.moves,
        answer,
        reason: reason + ".",
    }
}
