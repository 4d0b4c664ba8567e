//! The bot that looks ahead.
//!
//! It scores each push and last square by the turns that it saves itself and costs the next
//! player: own turn, the opponents' pushes, then its own next turn.

use super::belief::{self, CERTAIN, Guess};
use super::bot::Bot;
use super::cards::Cards;
use super::shifts::{self, SHIFTS, SQUARES, Shift, Stage};
use crate::labyrinth::Turn;
use crate::labyrinth::boxed::{Rules, SIDE, View};
use crate::labyrinth::grid::{Grid, Marks, Word};
use crate::random::Random;

// What each event is worth, in tenths of a turn.
/// Collecting a treasure now.
const COLLECT: i64 = 25;
/// Being able to reach the goal on the next turn.
const READY: i64 = 15;
/// The next player reaching their goal, in a game of two.
const THREAT: i64 = 16;
/// Anyone winning.
const WIN: i64 = 200;

/// Plans a turn ahead, allows for the opponents' pushes, and hinders the next player, whose goal
/// it guesses from [`View::history`].
#[derive(Clone, Debug)]
pub struct Strong {
    random: Random,
    nodes: usize,
}

impl Strong {
    /// The budget of a new bot.
    pub const DEFAULT_NODES: usize = 500_000;

    /// The same seed and budget give the same play.
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            nodes: Self::DEFAULT_NODES,
        }
    }

    /// Looks at about this many positions a turn, at most. However small the budget, it weighs
    /// one reply to each of its pushes.
    #[must_use]
    pub fn nodes(self, nodes: usize) -> Self {
        Self { nodes, ..self }
    }

    /// Ways in which the opponents' pushes may go after `shift`, each with a weight.
    fn futures(&mut self, replies: &[(Shift, i64)], players: usize) -> Vec<Future> {
        let affordable = (self.nodes / SHIFTS.pow(2)).max(1);
        // Two players have no more futures than replies. With more, the rest is sampled.
        let repeats = SHIFTS.pow(players as u32 - 2);
        let future = |&(reply, weight): &(Shift, i64)| {
            let mut shifts = vec![reply];
            for later in 0..players - 2 {
                shifts.push(shifts[later].stage.random_shift(&mut self.random));
            }
            Future { shifts, weight }
        };
        let count = affordable.min(replies.len() * repeats);
        replies.iter().cycle().take(count).map(future).collect()
    }
}

impl Bot for Strong {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let (piece, goals) = shifts::task(view)?;
        let table = view.table();
        let players = table.players();
        let rival_seat = (view.seat() + 1) % players.len();
        let (me, rival) = (&players[view.seat()], &players[rival_seat]);
        let guesses = belief::guesses(view, rival_seat);
        let threat_cost = match table.is_last_goal(rival) {
            true => WIN,
            false => THREAT / (players.len() as i64 - 1),
        };

        let mut shifts: Vec<Shift> = Stage::new(table).shifts().collect();
        self.random.shuffle(&mut shifts);
        let mut choices = Vec::new();
        for shift in shifts {
            let (mut replies, threat) = replies(&shift, Word::of(rival.piece), &guesses);
            self.random.shuffle(&mut replies);
            let futures = self.futures(&replies, players.len());
            let goals = shift.slide.carry_marks(goals);
            let ready = readiness(&futures, goals);
            for end in shifts::squares(shift.reach(piece)) {
                let gain = if !goals.squares.meets(Word::of(end)) {
                    READY * ready[end.index(SIDE)]
                } else if table.is_last_goal(me) {
                    return shift.turn(table, end);
                } else {
                    let next = shift.slide.carry_marks(next_goals(view));
                    COLLECT * CERTAIN + READY * coverage(&futures, Word::of(end), next) / 2
                };
                let nearness = -i64::from(shifts::distance(end, goals.squares)) * CERTAIN / 8;
                choices.push((gain + nearness - threat_cost * threat, shift, end));
            }
        }
        let (_, shift, end) = choices.into_iter().max_by_key(|&(score, ..)| score)?;
        shift.turn(table, end)
    }
}

/// The cards that may be the viewer's goal after this one.
fn next_goals(view: &View<'_>) -> Marks<Word> {
    let table = view.table();
    let me = &table.players()[view.seat()];
    match (table.rules(), me.remaining) {
        (Rules::Children, _) => Marks::new(view.goals().iter().map(|&goal| view.place(goal))),
        (_, 1) => Marks::new([Some(me.home)]),
        _ => Marks::new(belief::unseen(view).map(|treasure| table.place(treasure))),
    }
}

/// The next player's pushes after `shift`, weighted toward those that reach a likely goal, and
/// the chance that one does reach their goal.
fn replies(shift: &Shift, rival: Word, guesses: &[Guess]) -> (Vec<(Shift, i64)>, i64) {
    let rival = shift.slide.carry_pieces(rival);
    let mut replies: Vec<(Shift, i64)> = shift.stage.shifts().map(|reply| (reply, 0)).collect();
    let reached: Vec<Marks<Word>> = replies
        .iter()
        .map(|(reply, _)| reply.cards_reached(rival))
        .collect();
    let mut threat = 0;
    for guess in guesses {
        let goal = shift.slide.carry_marks(guess.goal);
        let ways = reached.iter().filter(|cards| cards.meets(goal)).count() as i64;
        threat += guess.chance * ways.min(1);
        for ((_, weight), _) in replies
            .iter_mut()
            .zip(&reached)
            .filter(|(_, cards)| cards.meets(goal))
        {
            *weight += guess.chance / ways;
        }
    }
    // The guesses may be wrong, so every reply keeps some weight.
    let even = (CERTAIN - threat + CERTAIN / 8) / replies.len() as i64;
    replies.iter_mut().for_each(|(_, weight)| *weight += even);
    (replies, threat)
}

/// One push by each opponent.
struct Future {
    shifts: Vec<Shift>,
    weight: i64,
}

impl Future {
    fn stage(&self) -> &Stage {
        &self.shifts[self.shifts.len() - 1].stage
    }

    fn carry_marks(&self, marks: Marks<Word>) -> Marks<Word> {
        self.shifts
            .iter()
            .fold(marks, |marks, shift| shift.slide.carry_marks(marks))
    }
}

fn total_weight(futures: &[Future]) -> i64 {
    futures.iter().map(|future| future.weight).sum()
}

/// For each square, the chance that a piece left there can reach one of `goals` next turn.
fn readiness(futures: &[Future], goals: Marks<Word>) -> [i64; SQUARES] {
    let mut weights = [0; SQUARES];
    for future in futures {
        let then = future
            .stage()
            .winning_squares(future.carry_marks(goals).into());
        let back = future.shifts.iter().rev();
        let now = back.fold(then, |squares, shift| {
            shift.slide.carry_pieces_back(squares)
        });
        now.indices().for_each(|at| weights[at] += future.weight);
    }
    let total = total_weight(futures);
    weights.map(|weight| weight * CERTAIN / total)
}

/// The share of `cards` that a piece left on `piece` can expect to have in reach next turn.
fn coverage(futures: &[Future], piece: Word, cards: Marks<Word>) -> i64 {
    let covered = |future: &Future| {
        let shifts = future.shifts.iter();
        let piece = shifts.fold(piece, |piece, shift| shift.slide.carry_pieces(piece));
        let mut reached = [Cards::default()];
        future.stage().cards_in_reach(&[piece.into()], &mut reached);
        future.weight
            * (reached[0].squares() & future.carry_marks(cards).squares)
                .indices()
                .count() as i64
    };
    let count = cards.squares.indices().count() as i64 + i64::from(cards.on_spare);
    futures.iter().map(covered).sum::<i64>() * CERTAIN / (total_weight(futures) * count.max(1))
}
