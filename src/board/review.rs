//! The review of a game that is solved, in the form that the boxed game's has.

use std::ops::Range;

use serde_json::{Value, json};

use super::playable::{Playable, Status, Verdict};
use super::{Refusal, Result};
use crate::{SavedGame, Stop};

/// Judges the moves in `range`, as far as `stop` allows. `blame` words a blunder, from the
/// positions before and after it.
pub fn exact<G: Playable>(
    saved: &SavedGame,
    range: Range<usize>,
    stop: &Stop,
    blame: impl Fn(&G, &G) -> Option<String>,
) -> Result<Value> {
    let (mut turns, mut plies) = (Vec::new(), 0..);
    let judge = |game: &mut G, text: &str| {
        let ply = plies.next().filter(|ply| range.contains(ply));
        let Some(ply) = ply.filter(|_| !stop.is_due()) else {
            return game.play(text).map(drop);
        };
        let before = game.clone();
        let played = game.play(text)?;
        let (seat, after) = (played.player, chances(game, stop));
        let best = before
            .is_blunder(text, stop)
            .then(|| before.advise(&[], stop).best);
        let best = best.flatten().map(|best| best.text);
        let reason = match (&best, after[seat]) {
            (Some(_), _) => blame(&before, game).unwrap_or_default(),
            (None, 1) => "This wins with best play.".to_owned(),
            (None, _) => "No move would have won against best play.".to_owned(),
        };
        turns.push(json!({
            "ply": ply,
            "seat": seat,
            "move": played.text,
            "best": best.as_ref().unwrap_or(&played.text),
            "loss": chances(&before, stop)[seat].saturating_sub(after[seat]),
            "grade": best.is_some().then_some("blunder"),
            "chances": after,
            "reason": reason,
        }));
        Ok(())
    };
    saved.replay(G::open, judge).map_err(Refusal::damaged)?;
    let start = chances(&G::open(&saved.start)?, stop);
    Ok(json!({ "exact": true, "start": start, "total": saved.moves.len(), "turns": turns }))
}

/// 1 for the seat that wins with best play.
fn chances(game: &impl Playable, stop: &Stop) -> [u8; 2] {
    let winner = match game.status() {
        Status::Over { winner, .. } => winner,
        Status::ToMove(seat) => match game.advise(&[], stop).verdict {
            Verdict::Win => Some(seat),
            Verdict::Loss => Some(1 - seat),
            _ => None,
        },
    };
    [0, 1].map(|seat| u8::from(winner == Some(seat)))
}
