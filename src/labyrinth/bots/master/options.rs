//! Every turn that a player has, and where each leaves them once the next player has pushed.
//!
//! That push is called the *answer*. Cards are named by where they lie before the turn.

use crate::labyrinth::Square;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::share_of_all;
use crate::labyrinth::bots::shifts::{self, SHIFTS, Shift, Stage};
use crate::labyrinth::grid::{Grid, Word};

pub struct Options {
    /// What the player may be heading for.
    pub goals: Vec<Cards>,
    pub pushes: Vec<Opening>,
}

/// A push, and what can follow it.
pub struct Opening {
    pub shift: Shift,
    pub walks: Vec<Walk>,
    answers: Vec<Shift>,
}

pub struct Walk {
    pub end: Square,
    /// For each answer, the cards that the player's next turn can get to.
    pub in_reach: Vec<Cards>,
    /// The mean share of all cards that those are.
    pub room: i64,
    /// For each goal, the steps to it if there were no walls. It is 0 if the walk collects it.
    pub steps: Vec<u32>,
    /// For each goal, the answers that leave it in reach, as from [`holding`].
    pub ways: Vec<u64>,
}

impl Options {
    pub fn new(stage: &Stage, piece: Word, goals: Vec<Cards>) -> Self {
        let opening = |shift| Opening::new(shift, piece, &goals);
        let pushes = stage.shifts().map(opening).collect();
        Self { goals, pushes }
    }

    /// Every turn, push by push.
    pub fn turns(&self) -> impl Iterator<Item = (&Shift, &Walk)> {
        (self.pushes.iter()).flat_map(|push| push.walks.iter().map(|walk| (&push.shift, walk)))
    }
}

impl Opening {
    fn new(shift: Shift, piece: Word, goals: &[Cards]) -> Self {
        let steps = |end, goal: &Cards| shifts::distance(end, goal.after(shift.slide).squares());
        let mut walks = Vec::from_iter(shifts::squares(shift.reach(piece)).map(|end| Walk {
            end,
            in_reach: Vec::with_capacity(SHIFTS),
            room: 0,
            steps: goals.iter().map(|goal| steps(end, goal)).collect(),
            ways: Vec::new(),
        }));
        let (mut pieces, mut reached) = (Vec::new(), vec![Cards::default(); walks.len()]);
        let mut answers = Vec::with_capacity(SHIFTS);
        shift.stage.shifts().for_each(|answer| answers.push(answer));
        let is_same_push = |one: &Shift, other: &Shift| one.slide.push == other.slide.push;
        for (number, rotations) in answers.chunk_by(is_same_push).enumerate() {
            // The card goes in on the rim, so its rotation seldom matters. One stands for all.
            let answer = rotations[number % rotations.len()];
            let carried = |walk: &Walk| Cards::from(answer.slide.carry_pieces(Word::of(walk.end)));
            pieces.clear();
            pieces.extend(walks.iter().map(carried));
            answer.stage.cards_in_reach(&pieces, &mut reached);
            for (walk, cards) in walks.iter_mut().zip(&reached) {
                let cards = cards.before(answer.slide).before(shift.slide);
                walk.in_reach.extend(rotations.iter().map(|_| cards));
                walk.room += share_of_all(cards) * rotations.len() as i64 / answers.len() as i64;
            }
        }
        for walk in &mut walks {
            let ever: Cards = walk.in_reach.iter().copied().collect();
            let ways = |&goal: &Cards| match ever.meets(goal) {
                true => holding(&walk.in_reach, goal),
                false => 0,
            };
            walk.ways = goals.iter().map(ways).collect();
        }
        Self {
            shift,
            walks,
            answers,
        }
    }

    /// For each answer, the cards that the next player can then walk to, whose piece is on `piece`.
    pub fn answered(&self, piece: Square) -> Vec<Cards> {
        let piece = self.shift.slide.carry_pieces(Word::of(piece));
        let reached = |answer: &Shift| answer.cards_reached(piece).before(self.shift.slide);
        self.answers.iter().map(reached).collect()
    }
}

/// A bit for each of `sets` that holds `goal`, the first set lowest.
pub fn holding(sets: &[Cards], goal: Cards) -> u64 {
    (sets.iter()).rfold(0, |bits, cards| bits << 1 | u64::from(cards.meets(goal)))
}
