//! The bot that looks ahead.
//!
//! It scores each push and last square by the turns that it saves itself and costs the next
//! player: own turn, the opponents' pushes, then its own next turn.

use super::belief;
use super::bot::Bot;
use super::cards::Cards;
use super::chance::{self, CERTAIN, Guess};
use super::replies::Replies;
use super::shifts::{self, SHIFTS, SQUARES, Shift, Stage};
use crate::labyrinth::boxed::{SIDE, View};
use crate::labyrinth::grid::{Grid, Word};
use crate::labyrinth::{Square, Turn};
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

/// One push by each opponent, and how likely that is.
type WeighedLine = (Vec<Shift>, i64);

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

    /// Ways in which the opponents' pushes may go, each starting with one of `replies`.
    fn lines(&mut self, replies: &[(Shift, i64)], players: usize) -> Vec<WeighedLine> {
        let affordable = (self.nodes / SHIFTS.pow(2)).max(1);
        // Two players have no more lines than replies. With more, the rest is sampled.
        let repeats = SHIFTS.pow(players as u32 - 2);
        let go_on = |&(reply, weight): &(Shift, i64)| {
            let mut line = Vec::with_capacity(players - 1);
            line.push(reply);
            for later in 0..players - 2 {
                line.push(line[later].stage.random_shift(&mut self.random));
            }
            (line, weight)
        };
        let count = affordable.min(replies.len() * repeats);
        replies.iter().cycle().take(count).map(go_on).collect()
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
            let (mut replies, threat) = replies(shift, rival.piece, &guesses);
            self.random.shuffle(&mut replies);
            let lines = self.lines(&replies, players.len());
            let goals = goals.after(shift.slide);
            let ready = readiness(&lines, goals);
            for end in shifts::squares(shift.reach(piece)) {
                let gain = if !goals.meets(Word::of(end).into()) {
                    READY * ready[end.index(SIDE)]
                } else if table.is_last_goal(me) {
                    return shift.turn(table, end);
                } else {
                    let next = next_goals(view).after(shift.slide);
                    COLLECT * CERTAIN + READY * coverage(&lines, Word::of(end), next) / 2
                };
                let nearness = -i64::from(shifts::distance(end, goals.squares())) * CERTAIN / 8;
                choices.push((gain + nearness - threat_cost * threat, shift, end));
            }
        }
        let (_, shift, end) = choices.into_iter().max_by_key(|&(score, ..)| score)?;
        shift.turn(table, end)
    }
}

/// The cards that may be the viewer's goal after this one.
fn next_goals(view: &View<'_>) -> Cards {
    let table = view.table();
    let me = &table.players()[view.seat()];
    match (table.rules(), me.remaining) {
        (rules, 1) if rules.ends_at_home() => Cards::at([Some(me.home)]),
        (rules, _) if rules.is_any_order() => {
            Cards::at(view.goals().iter().map(|&goal| view.place(goal)))
        }
        _ => Cards::at(belief::unseen(view).map(|treasure| table.place(treasure))),
    }
}

/// The next player's pushes after `shift`, weighted toward those that reach a likely goal, and
/// the chance that one does reach their goal.
fn replies(shift: Shift, rival: Square, guesses: &[Guess]) -> (Vec<(Shift, i64)>, i64) {
    let all = Replies::new(vec![shift], rival);
    let threat = chance::chance_of(guesses, all.reached());
    // The guesses may be wrong, so every reply keeps some weight.
    let even = (CERTAIN - threat + CERTAIN / 8) / all.count() as i64;
    let mut weighed = Vec::from_iter(all.replies.iter().map(|&(reply, _)| (reply, even)));
    for guess in guesses {
        let serves = |&reply: &usize| all.replies[reply].1.meets(guess.goal);
        let ways = (0..all.count()).filter(serves);
        let count = ways.clone().count() as i64;
        ways.for_each(|reply| weighed[reply].1 += guess.chance / count);
    }
    (weighed, threat)
}

/// Where cards lie after a line of pushes.
fn carry_cards(line: &[Shift], cards: Cards) -> Cards {
    (line.iter()).fold(cards, |cards, shift| cards.after(shift.slide))
}

fn total_weight(lines: &[WeighedLine]) -> i64 {
    lines.iter().map(|(_, weight)| weight).sum()
}

/// For each square, the chance that a piece left there can reach one of `goals` next turn.
fn readiness(lines: &[WeighedLine], goals: Cards) -> [i64; SQUARES] {
    let mut weights = [0; SQUARES];
    for (line, weight) in lines {
        let stage = &line[line.len() - 1].stage;
        let then = stage.winning_squares(carry_cards(line, goals));
        let now = (line.iter()).rfold(then, |later, shift| shift.slide.carry_pieces_back(later));
        now.indices().for_each(|at| weights[at] += weight);
    }
    let total = total_weight(lines);
    weights.map(|weight| weight * CERTAIN / total)
}

/// The share of `cards` that a piece left on `piece` can expect to have in reach next turn.
fn coverage(lines: &[WeighedLine], piece: Word, cards: Cards) -> i64 {
    let covered = |(line, weight): &WeighedLine| {
        let (piece, mut reached) = (shifts::carry_pieces(line, piece), [Cards::default()]);
        let stage = &line[line.len() - 1].stage;
        stage.cards_in_reach(&[piece.into()], &mut reached);
        weight * Cards::from(reached[0].squares() & carry_cards(line, cards).squares()).count()
    };
    lines.iter().map(covered).sum::<i64>() * CERTAIN / (total_weight(lines) * cards.count().max(1))
}
