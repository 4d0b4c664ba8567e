//! An opponent's possible pushes, some way into the future.
//!
//! Cards are always named by where they lie on the table, before any of these pushes. A goal is
//! then the same word in every future.

use super::chance;
use crate::labyrinth::Direction::{East, North, South, West};
use crate::labyrinth::Square;
use crate::labyrinth::bots::belief::CERTAIN;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::shifts::{SHIFTS, Shift};
use crate::labyrinth::grid::{Grid, Word};

/// Distances to a goal are told apart up to this.
const FAR: usize = 5;
const ALL_SQUARES: Word = Word::from_bits(Cards::SPARE.0 - 1);

// How a player picks a push, in tenths of a halving of its odds.
/// For each step that it leaves them from their goal.
const REPLY_STEP: i64 = 15;
/// For passing up their goal.
const REPLY_PASS: i64 = 100;

/// A value for each reply, and zeros after them.
pub type ByReply<T> = [T; SHIFTS];

pub struct Replies {
    /// The pushes that come first, from the one being judged.
    line: Vec<Shift>,
    shifts: Vec<Shift>,
    /// For each reply, the cards that the opponent can get within 0, 1, 2... steps of.
    within: Vec<[Cards; FAR]>,
}

impl Replies {
    /// The replies to `line` of an opponent whose piece is now on `piece`.
    pub fn new(line: Vec<Shift>, piece: Square) -> Self {
        let piece = carry_piece(&line, Word::of(piece));
        let shifts: Vec<Shift> = line[line.len() - 1].stage.shifts().collect();
        let within = |reply: &Shift| {
            let mut squares = reply.reach(piece);
            [(); FAR].map(|()| {
                let cards = Cards::from(squares).before(reply.slide);
                squares = widened(squares);
                on_the_table(&line, cards)
            })
        };
        let within = shifts.iter().map(within).collect();
        Self {
            line,
            shifts,
            within,
        }
    }

    pub fn count(&self) -> usize {
        self.shifts.len()
    }

    /// The line that goes on with one of the replies.
    pub fn followed_by(&self, reply: usize) -> Vec<Shift> {
        [&self.line[..], &[self.shifts[reply]]].concat()
    }

    /// The cards that some reply takes the opponent to.
    pub fn reached(&self) -> Cards {
        self.within.iter().map(|within| within[0]).collect()
    }

    /// How near to `goal` each reply lets the opponent get.
    fn distances(&self, goal: Cards) -> impl Iterator<Item = i64> + Clone {
        let distance = move |within: &[Cards; FAR]| {
            within
                .iter()
                .map(|cards| i64::from(!cards.meets(goal)))
                .sum()
        };
        self.within.iter().map(distance)
    }

    /// How near to `goal` any reply lets the opponent get.
    pub fn nearest(&self, goal: Cards) -> i64 {
        self.distances(goal).min().unwrap_or(0)
    }

    /// The odds of each reply, for an opponent who thinks only of `goal`.
    pub fn odds(&self, goal: Cards) -> ByReply<i64> {
        let cost = |steps: i64| (steps * REPLY_STEP + steps.min(1) * REPLY_PASS) * CERTAIN / 10;
        let least = cost(self.nearest(goal));
        let mut odds = [0; SHIFTS];
        for (odds, steps) in odds.iter_mut().zip(self.distances(goal)) {
            *odds = chance::odds(cost(steps) - least);
        }
        odds
    }

    /// For a piece left on each of `ends` by the line's first turn, the cards that it can get to
    /// in its next turn, after each reply.
    pub fn cards_in_reach(&self, ends: &[Square]) -> Vec<ByReply<Cards>> {
        let carried = |&end: &Square| carry_piece(&self.line[1..], Word::of(end));
        let ends: Vec<Word> = ends.iter().map(carried).collect();
        let mut table = vec![[Cards::default(); SHIFTS]; ends.len()];
        let (mut pieces, mut reached) = (Vec::new(), vec![Cards::default(); ends.len()]);
        for (number, reply) in self.shifts.iter().enumerate() {
            pieces.clear();
            pieces.extend(
                ends.iter()
                    .map(|&end| Cards::from(reply.slide.carry_pieces(end))),
            );
            reply.stage.cards_in_reach(&pieces, &mut reached);
            for (row, cards) in table.iter_mut().zip(&reached) {
                row[number] = on_the_table(&self.line, cards.before(reply.slide));
            }
        }
        table
    }
}

fn carry_piece(line: &[Shift], piece: Word) -> Word {
    line.iter()
        .fold(piece, |piece, shift| shift.slide.carry_pieces(piece))
}

/// Where cards lay before `line`.
#[inline]
fn on_the_table(line: &[Shift], cards: Cards) -> Cards {
    line.iter()
        .rfold(cards, |cards, shift| cards.before(shift.slide))
}

/// `squares` and their neighbours, through walls too.
fn widened(squares: Word) -> Word {
    let sideways = (squares & Word::HAS_EAST).step(East) | squares.step(West) & Word::HAS_EAST;
    (squares | sideways | squares.step(North) | squares.step(South)) & ALL_SQUARES
}
