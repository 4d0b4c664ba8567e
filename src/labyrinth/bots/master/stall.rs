//! Getting a game moving again. Two players who each block the other may otherwise go round for
//! ever, and a draw is a poor result for the one who is ahead.

use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::shifts::{self, Shift, Stage};
use crate::labyrinth::boxed::View;
use crate::labyrinth::grid::Word;

/// How many rounds without a treasure the bot puts up with, if no position repeats.
const PATIENCE: usize = 12;

/// The pushes that the viewer should choose among, each with the squares where the walk may end.
///
/// That is every turn, unless the game has stalled while they are not behind and nobody is about to
/// win. Then they take their goal if they can, and else a push that they have tried least here.
pub fn choices(view: &View<'_>, piece: Word, goals: Cards) -> Vec<(Shift, Word)> {
    let (table, stage) = (view.table(), Stage::new(view.table()));
    let mut choices = Vec::from_iter(stage.shifts().map(|shift| (shift, shift.reach(piece))));

    let players = table.players();
    let mut rivals = (0..players.len()).filter(|&seat| seat != view.seat());
    let can_afford_it = rivals.all(|seat| {
        players[seat].remaining >= players[view.seat()].remaining
            && !table.is_last_goal(&players[seat])
    });
    let barren = (view.history().iter().rev()).take_while(|played| played.found.is_none());
    let repeats = barren.clone().filter(|played| played.before == *table);
    let tried = Vec::from_iter(repeats.map(|played| shifts::slide_of(&played.turn).push));
    if !can_afford_it || tried.is_empty() && barren.count() < PATIENCE * players.len() {
        return choices;
    }

    let collecting = choices.iter().filter_map(|&(shift, ends)| {
        let ends = ends & goals.after(shift.slide).squares();
        (ends.bits() != 0).then_some((shift, ends))
    });
    let collecting = Vec::from_iter(collecting);
    if !collecting.is_empty() {
        return collecting;
    }
    let tries = |shift: &Shift| {
        tried
            .iter()
            .filter(|&&push| push == shift.slide.push)
            .count()
    };
    let fewest = choices.iter().map(|(shift, _)| tries(shift)).min();
    choices.retain(|(shift, _)| Some(tries(shift)) == fewest);
    choices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labyrinth::boxed::Game;

    /// How many different pushes Red may choose from after `rounds` in which both players push the
    /// second column down and stay put. Its cards are all alike, and Red is walled in.
    fn pushes_allowed(players: &str, rounds: usize) -> usize {
        let cards = "1511111/1511111/1511111/1511111/1511111/1511111/1511111/5";
        let text = format!("v1 standard {cards} ? {players} 1 12");
        let mut game: Game = text.parse().unwrap();
        for turn in ["1,2:NS:1,7", "1,2:NS:7,1"].repeat(rounds) {
            game.play(&turn.parse().unwrap()).unwrap();
        }
        let (piece, goals) = shifts::task(&game.view()).unwrap();
        let mut choices = choices(&game.view(), piece, goals);
        choices.dedup_by_key(|(shift, _)| shift.slide.push);
        choices.len()
    }

    /// Blue leads, and passes up its goal to block Red. From the fifth turn, positions repeat.
    #[test]
    fn a_leader_must_take_its_goal_once_a_position_repeats() {
        let cards = "69e5e7c/ac9ac39/7e79e5d/357a9c3/79b5d9d/5a3a9da/3eb9bb9/a";
        let text = format!("v1 standard {cards} ? 16:??:@13?/76:?????:@16? 1 14");
        let mut game: Game = text.parse().unwrap();
        let turns = "1,4:EW:1,6 1,4:NW:7,6 1,4:EW:1,6 1,4:NS:7,6 1,4:EW:1,6".split(' ');
        let must_collect = turns.map(|turn| {
            game.play(&turn.parse().unwrap()).unwrap();
            let (piece, goals) = shifts::task(&game.view()).unwrap();
            let collects =
                |(shift, ends): (Shift, Word)| goals.after(shift.slide).squares() == ends;
            choices(&game.view(), piece, goals)
                .into_iter()
                .all(collects)
        });
        assert_eq!(
            Vec::from_iter(must_collect),
            [false, false, false, false, true]
        );
    }

    #[test]
    fn only_a_player_who_can_afford_it_must_try_another_push() {
        assert_eq!(pushes_allowed("17:??:@53?/71", 0), 11);
        assert_eq!(pushes_allowed("17:??:@53?/71", 1), 10);
        assert_eq!(pushes_allowed("17::@53?/71:??:?", 1), 11);
        assert_eq!(pushes_allowed("17:?:/71:?:", 1), 11);
    }
}
