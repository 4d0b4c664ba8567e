//! Links, positions and the records of matches, as cases for the board.

use super::case::Case;
use super::labyrinth::NAMES;
use super::read::placed;
use super::{Refusal, Result, counted, routes_of};
use crate::contest::Game;
use crate::saved::{Reader, SavedGame};

/// Gives `keep` each game of a text, and says of which kind they all are.
pub fn read(
    games: &mut Reader,
    is_link: bool,
    mut keep: impl FnMut(Case) -> Result<()>,
) -> Result<Game> {
    let mut kind = None;
    let mut next = if is_link {
        Some(games.rest_as_link())
    } else {
        games.next()
    };
    while let Some(saved) = next {
        let saved = saved.map_err(placed)?;
        let players = play_through(games, &saved)?;
        let own = saved.game.parse()?;
        if *kind.get_or_insert(own) != own {
            return Err(placed(
                games.refuse("the games of one input must be of one kind"),
            ));
        }
        keep(case_of(saved, players))?;
        next = games.next();
    }
    kind.ok_or_else(|| Refusal::bad("this input has no case to show"))
}

/// How many play the game, or else its fault, with the part that can be played.
fn play_through(games: &mut Reader, saved: &SavedGame) -> Result<usize> {
    (routes_of(saved)?.players)(saved).map_err(|damage| {
        let playable = damage.move_number().map(|number| SavedGame {
            ply: Some(number - 1),
            ..saved.clone()
        });
        Refusal {
            move_number: damage.move_number(),
            playable: playable.map(|game| Box::new(game.up_to_ply())),
            ..placed(games.blame(&damage))
        }
    })
}

/// No judge has an answer to such a case, so its answer says what it is or how it ended.
fn case_of(saved: SavedGame, players: usize) -> Case {
    let mut answer = match players {
        1 => "A puzzle".to_owned(),
        _ => format!("A game of {players} players"),
    };
    let mut reason = format!("It has {}", counted(saved.moves.len(), "move"));
    if let Some(outcome) = (saved.outcome.as_ref()).filter(|outcome| !outcome.bots.is_empty()) {
        let player = |seat: usize| {
            Some(format!(
                "{} ({})",
                NAMES.get(seat)?,
                outcome.bots.get(seat)?.as_ref()?
            ))
        };
        let winner = outcome.winner.and_then(player);
        answer = winner.map_or("A draw".to_owned(), |winner| format!("{winner} wins"));
        reason += &format!(
            ", by {}",
            Vec::from_iter((0..players).filter_map(player)).join(" and ")
        );
        for forfeit in &outcome.forfeits {
            if let Some((who, cause)) = player(forfeit.seat).zip(forfeit.cause.lines().next()) {
                reason += &format!(". {who} forfeited: {cause}");
            }
        }
    }
    Case {
        start: Some(saved.start),
        moves: saved.moves,
        ply: saved.ply,
        seats: saved.seats,
        bots: saved.outcome.map_or(Vec::new(), |outcome| outcome.bots),
        answer,
        reason: reason + ".",
    }
}
