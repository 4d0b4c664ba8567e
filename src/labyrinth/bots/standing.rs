//! How near each player is to their goal, measured for the chance of winning.

use super::cards::Cards;
use super::chance::{self, CERTAIN, Guess};
use super::master::possible_goals;
use super::shifts::{Shift, Stage};
use crate::labyrinth::boxed::Game;
use crate::labyrinth::grid::{Grid, Word};
use crate::random::Random;

/// One player's prospects for their next turn. Each is a mean over what their goal may be and,
/// for a player who waits, over the pushes of the player to move. 1 is [`CERTAIN`].
pub(crate) struct Standing {
    /// The goal is in reach.
    pub ready: i64,
    /// It is in reach whichever push comes.
    pub sure: i64,
    /// The steps by which they fall short of it.
    pub steps: i64,
    /// The share of all cards that are in reach.
    pub room: i64,
}

/// Every player's standing, in the order of play from the one to move.
pub(crate) fn standings(game: &Game) -> Vec<Standing> {
    let table = game.table();
    let (stage, seats) = (Stage::new(table), table.players().len());
    let piece = |seat: usize| Word::of(table.players()[seat].piece);
    let (mover, aims) = (piece(table.to_move()), aims(game, table.to_move()));
    let reached = |shift: &Shift| shift.cards_reached(mover);
    let mut shifts: Vec<Shift> = stage.shifts().collect();
    let first = Standing::new(&aims, &[shifts.iter().map(reached).collect()]);
    // A player who can collect nearly always does, and then has no push to spare for a block.
    if first.sure == CERTAIN {
        shifts.retain(|shift| chance::chance_of(&aims, reached(shift)) > 0);
    }
    let waiting = (1..seats).map(|later| {
        let seat = (table.to_move() + later) % seats;
        let in_reach = |shift: &Shift| {
            let (piece, mut cards) = (shift.slide.carry_pieces(piece(seat)), [Cards::default()]);
            shift.stage.cards_in_reach(&[piece.into()], &mut cards);
            cards[0].before(shift.slide)
        };
        let in_reach = Vec::from_iter(shifts.iter().map(in_reach));
        Standing::new(&self::aims(game, seat), &in_reach)
    });
    [first].into_iter().chain(waiting).collect()
}

/// A seat's goals, or else all that they may be.
fn aims(game: &Game, seat: usize) -> Vec<Guess> {
    let goals = |seat| {
        let view = game.view_of(seat).expect("the seat is taken");
        Cards::at(view.goals().iter().map(|&goal| view.place(goal)))
    };
    if goals(seat).count() > 0 {
        return chance::guesses([(goals(seat), 1)]);
    }
    let known = (0..game.table().players().len()).map(goals).collect();
    possible_goals(game.table(), seat, known, &mut Random::new(0))
}

impl Standing {
    /// `in_reach` has the cards that the player can get to, for each push that may come first.
    fn new(aims: &[Guess], in_reach: &[Cards]) -> Self {
        let mean = |value: &dyn Fn(Cards) -> i64| {
            in_reach.iter().copied().map(value).sum::<i64>() / in_reach.len() as i64
        };
        let always = |goal| in_reach.iter().all(|cards| cards.meets(goal));
        Self {
            ready: mean(&|cards| chance::chance_of(aims, cards)),
            sure: chance::mean(aims, |goal| CERTAIN * i64::from(always(goal))),
            steps: mean(&|cards| chance::steps_short(aims, cards)),
            room: chance::mean_share(in_reach),
        }
    }
}
