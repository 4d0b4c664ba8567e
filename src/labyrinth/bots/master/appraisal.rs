//! What the bot makes of given turns, for advice and for a review.

use super::Master;
use super::duel::Duel;
use super::future::Future;
use super::outlook;
use super::situation::Situation;
use crate::labyrinth::Turn;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN};
use crate::labyrinth::bots::shifts::Stage;
use crate::labyrinth::boxed::{Treasure, View};
use crate::random::Random;

/// With more than two players, a turn is tried in this many futures.
const FUTURES: u64 = 256;

/// What [`Master`] expects of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospects {
    /// Whether the turn reaches the player's goal.
    pub collects: bool,
    /// The chance in percent that the goal is in reach next turn, after the opponents' pushes. If
    /// the turn collects, that is the goal which follows.
    pub next_turn: u8,
    /// The percent of all cards that are in reach then.
    pub room: u8,
    /// The chance in percent that someone who watches the turn guesses that goal.
    pub exposed: u8,
    /// The chance in percent that the next player can reach their goal.
    pub rival: u8,
    /// The percent of all cards that they can reach.
    pub rival_room: u8,
    /// The chance in percent for whichever opponent comes nearest to reaching their goal.
    pub any_rival: u8,
}

/// All that a review needs to know of one turn.
#[derive(Clone)]
pub(crate) struct Appraisal {
    /// With its whole walk.
    pub turn: Turn,
    /// In treasures gained on the others, times [`CERTAIN`].
    pub worth: i64,
    /// The search's own chance of winning after it, which only a duel has.
    pub win: Option<i64>,
    /// Whether it wins at once.
    pub wins: bool,
    pub prospects: Prospects,
    /// The treasures that the next player can then reach and may want, the likeliest first.
    pub exposed_treasures: Vec<Treasure>,
}

impl Master {
    /// What it expects of any turn, or `None` if the viewer may not play that.
    pub fn weigh(&mut self, view: &View<'_>, turn: &Turn) -> Option<Prospects> {
        let situation = Situation::new(view, &mut self.random)?;
        Some(appraise(&situation, view, turn, self.random.bits())?.prospects)
    }

    /// `played`, and then the bot's own choice.
    pub(crate) fn compare(&mut self, view: &View<'_>, played: &Turn) -> Option<[Appraisal; 2]> {
        let situation = Situation::new(view, &mut self.random)?;
        let own = self.choose(&situation, view)?;
        // Fresh futures, so that its choice does not keep the luck that got it chosen.
        let seed = self.random.bits();
        let played = appraise(&situation, view, played, seed)?;
        let own = match own == played.turn {
            true => played.clone(),
            false => appraise(&situation, view, &own, seed)?,
        };
        Some([played, own])
    }
}

fn appraise(situation: &Situation, view: &View<'_>, turn: &Turn, seed: u64) -> Option<Appraisal> {
    let table = view.table();
    let (_, turn) = table.walked(turn).ok()?;
    let shift = Stage::new(table)
        .shifts()
        .find(|shift| shift.begins(&turn))?;
    let candidate = situation.candidate(shift, turn.end()?);
    let first = Future::new(situation, shift);
    let (rival, rival_room, reached) = (first.threat(), first.room(), first.reached());
    let draw = |number| first.drawn(situation, &mut Random::new(seed.wrapping_add(number)));
    let futures = match situation.rivals.len() {
        1 => vec![first],
        _ => (0..FUTURES).map(draw).collect(),
    };
    let outcomes = futures
        .iter()
        .flat_map(|future| future.outcomes(&[&candidate]));
    let outcomes = Vec::from_iter(outcomes);
    let closer = (situation.is_duel).then(|| Duel::new(situation, &shift).expect(&candidate));
    let percent = |chance: i64| ((chance * 100 + CERTAIN / 2) / CERTAIN) as u8;
    let mean = |sum: i64| sum / futures.len() as i64;
    let ready = mean(outcomes.iter().map(|outcome| outcome.ready).sum());

    let card = |&treasure: &Treasure| Cards::at(table.known_place(treasure));
    let wanted = |treasure: &_| chance::chance_of(&situation.rivals[0].guesses, card(treasure));
    let is_exposed = |treasure: &_| card(treasure).meets(reached) && wanted(treasure) > 0;
    let mut exposed_treasures = Vec::from_iter(Treasure::all().filter(is_exposed));
    exposed_treasures.sort_by_key(|treasure| -wanted(treasure));
    let mut worth = mean(outcomes.iter().map(|outcome| outcome.score).sum()) / 100;
    if let Some(closer) = closer {
        // A little of the score stays, to rank turns in a game that is all but over.
        let goals_left = situation.goals_left + situation.rivals[0].goals_left;
        worth = outlook::lead_for(closer.win, goals_left as i64) + worth / 64;
    }
    Some(Appraisal {
        turn,
        worth,
        win: closer.map(|closer| closer.win),
        wins: candidate.collects && situation.goals_left == 1,
        prospects: Prospects {
            collects: candidate.collects,
            next_turn: percent(closer.map_or(ready, |closer| closer.ready)),
            room: percent(mean(outcomes.iter().map(|outcome| outcome.room).sum())),
            exposed: percent(candidate.exposed),
            rival: percent(rival),
            rival_room: percent(rival_room),
            any_rival: percent(mean(futures.iter().map(|future| future.worst_threat).sum())),
        },
        exposed_treasures,
    })
}
