//! A turn for a player of the boxed game, and the reason for it.

use serde::Serialize;

use super::bots::{Bot, Master, Prospects};
use super::boxed::{Goal, View};
use super::{Board, NoGoal, Planner, Push, Square, Turn};
use crate::Stop;

/// The others push too, so a longer plan would mean little.
const DEEPEST_PLAN: usize = 4;

/// A bot's turn, set beside the shortest way to the goal.
///
/// ```
/// use kibitzer::Stop;
/// use kibitzer::labyrinth::{Advice, bots::Master, boxed::Game};
///
/// let mut game: Game = "boxed/2/1".parse()?;
/// let advice = Advice::new(&game.view(), &mut Master::new(0), &Stop::new())?;
/// assert_eq!(advice.shortest, Some(2));
/// game.play(&advice.turn)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// What to play.
    pub turn: Turn,
    /// Why, in a sentence. Where the turn is not a shortest way, it says what is gained.
    pub reason: String,
    /// The turns that the goal takes this way if nobody else pushes, or `None` for more than 4.
    pub distance: Option<usize>,
    /// The same for the shortest way.
    pub shortest: Option<usize>,
}

impl Advice {
    /// Asks `bot` for the turn of the viewer, who is to move. Distances that are not found
    /// before `stop` is due are `None`.
    pub fn new(view: &View<'_>, bot: &mut dyn Bot, stop: &Stop) -> Result<Self, NoGoal> {
        let (table, boards) = (view.table(), view.boards()?);
        let unadvised = || NoGoal::NoTurn;
        let turn = bot
            .turn(view)
            .filter(|_| view.seat() == table.to_move())
            .ok_or_else(unadvised)?;
        let (_, turn) = table.walked(&turn).map_err(|_| unadvised())?;
        let (push, end) = table
            .maze()
            .push_at(turn.insert)
            .zip(turn.end())
            .ok_or_else(unadvised)?;

        let shifted: Vec<Board> = boards
            .iter()
            .map(|board| board.shifted(push, turn.card))
            .collect();
        let distance = turns_by_way_of(&shifted, push, end, DEEPEST_PLAN, stop).flatten();
        let planner = lone_planner(table.last_push(), DEEPEST_PLAN, stop);
        let plan = planner.plan_nearest(&boards, |_| {}).1.turns;
        let mut advice = Self {
            turn,
            reason: String::new(),
            distance,
            shortest: plan.as_ref().map(Vec::len),
        };
        let weigh = |turn| Master::new(0).weigh(view, turn).ok_or_else(unadvised);
        let ours = weigh(&advice.turn)?;
        advice.reason = match &plan {
            Some(plan) if advice.is_slower() => advice.trade(plan.len(), ours, weigh(&plan[0])?),
            _ => advice.merit(view, ours),
        };
        Ok(advice)
    }

    /// Whether another turn would reach the goal sooner, if nobody else pushed.
    pub fn is_slower(&self) -> bool {
        self.shortest
            .is_some_and(|shortest| self.distance != Some(shortest))
    }

    /// Why a turn is good that no other beats for speed.
    fn merit(&self, view: &View<'_>, Prospects { next_turn, .. }: Prospects) -> String {
        let table = view.table();
        let chance = format!("the chance to arrive next turn is about {next_turn}%");
        match self.distance {
            Some(1) if view.goals() == [Goal::Home] => {
                "It reaches home and wins the game.".to_owned()
            }
            Some(1) if table.is_last_goal(&table.players()[view.seat()]) => {
                "It collects the last treasure and wins the game.".to_owned()
            }
            Some(1) => "It collects the treasure at once.".to_owned(),
            Some(turns) => {
                format!(
                    "It starts a shortest way, of {turns} turns, and with the others' pushes {chance}."
                )
            }
            None => {
                format!("No way of up to {DEEPEST_PLAN} turns was found, and {chance}.")
            }
        }
    }

    /// What a slower turn gains on the `direct` one, which starts a plan of `shortest` turns.
    fn trade(&self, shortest: usize, ours: Prospects, direct: Prospects) -> String {
        let loss = match self.distance {
            _ if shortest == 1 => "The advised move passes up the goal",
            Some(distance) if distance == shortest + 1 => "The advised move is a turn slower",
            _ => "The advised move is slower",
        };
        let rise = |what, of: fn(Prospects) -> u8| {
            (of(ours).saturating_sub(of(direct)), "raises", what, of)
        };
        let fall =
            |what, of: fn(Prospects) -> u8| (of(direct).saturating_sub(of(ours)), "cuts", what, of);
        let mut chief = vec![
            fall("any rival's chance of their goal", |turn| turn.any_rival),
            fall("the next player's chance of their goal", |turn| turn.rival),
        ];
        let mut lesser = vec![fall("the next player's share of cards in reach", |turn| {
            turn.rival_room
        })];
        // After a turn that collects, one's own prospects are about another goal.
        if !direct.collects {
            chief.push(rise(
                "the chance to arrive after the others' pushes",
                |turn| turn.next_turn,
            ));
            lesser.push(fall("the chance that the goal is guessed", |turn| {
                turn.exposed
            }));
        }
        lesser.push(rise("the share of cards in reach next turn", |turn| {
            turn.room
        }));
        let largest = |gains: Vec<(u8, _, _, _)>| {
            gains
                .into_iter()
                .filter(|gain| gain.0 > 0)
                .max_by_key(|gain| gain.0)
        };
        match largest(chief).or_else(|| largest(lesser)) {
            Some((_, changes, what, of)) => {
                format!(
                    "{loss}, but {changes} {what} from about {}% to {}%.",
                    of(direct),
                    of(ours)
                )
            }
            None => format!("{loss}, and gains nothing that shows within a round."),
        }
    }
}

/// A search on one thread, so that a core stays free for other requests.
pub(crate) fn lone_planner(previous: Option<Push>, max_turns: usize, stop: &Stop) -> Planner {
    Planner::new()
        .after(previous)
        .max_turns(max_turns)
        .threads(1)
        .stop(stop.clone())
}

/// The turns to the nearest goal, this one included, if its `push` made `shifted` and its walk
/// ends on `end`. It is `Some(None)` for more than `most`, and `None` if the time runs out.
pub(crate) fn turns_by_way_of(
    shifted: &[Board],
    push: Push,
    end: Square,
    most: usize,
    stop: &Stop,
) -> Option<Option<usize>> {
    let arrives = shifted.iter().any(|board| board.target == Some(end));
    if arrives || most == 1 {
        return Some(arrives.then_some(1));
    }
    if stop.is_due() {
        return None;
    }
    let walked: Vec<Board> = shifted
        .iter()
        .map(|board| Board {
            piece: end,
            ..board.clone()
        })
        .collect();
    let (_, plan) = lone_planner(Some(push), most - 1, stop).plan_nearest(&walked, |_| {});
    (plan.turns.is_some() || plan.searched + 1 >= most)
        .then(|| plan.turns.map(|turns| turns.len() + 1))
}
