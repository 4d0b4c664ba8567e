//! An opponent's possible pushes, some way into the future.
//!
//! Cards are always named by where they lie on the table, before any of these pushes. A goal is
//! then the same word in every future.

use super::cards::Cards;
use super::shifts::{SHIFTS, Shift, carry_pieces};
use crate::labyrinth::Square;
use crate::labyrinth::grid::{Grid, Word};
use crate::random::Random;

/// A push that passes up the player's goal is this many times less likely than one that takes it.
const PASSING: i64 = 512;

/// A value for each reply, and zeros after them.
pub type ByReply<T> = [T; SHIFTS];

pub struct Replies {
    /// The pushes that come first, from the one being judged.
    line: Vec<Shift>,
    /// Each with the cards that the opponent can then walk to.
    pub replies: Vec<(Shift, Cards)>,
}

impl Replies {
    /// The replies to `line` of an opponent whose piece is now on `piece`.
    pub fn new(line: Vec<Shift>, piece: Square) -> Self {
        let piece = carry_pieces(&line, Word::of(piece));
        let mut replies = Vec::with_capacity(SHIFTS);
        line[line.len() - 1].stage.shifts().for_each(|reply| {
            replies.push((reply, on_the_table(&line, reply.cards_reached(piece))));
        });
        Self { line, replies }
    }

    pub fn count(&self) -> usize {
        self.replies.len()
    }

    /// The cards that some reply takes the opponent to.
    pub fn reached(&self) -> Cards {
        self.replies.iter().map(|&(_, cards)| cards).collect()
    }

    /// The odds of each reply, for an opponent who thinks only of `goal`.
    pub fn odds(&self, goal: Cards) -> ByReply<i64> {
        let mut odds = [0; SHIFTS];
        for (odds, (_, cards)) in odds.iter_mut().zip(&self.replies) {
            *odds = if cards.meets(goal) { PASSING } else { 1 };
        }
        odds
    }

    /// Up to `most` of the replies, drawn from those that reach `goal` if any do.
    pub fn sample(&self, goal: Cards, most: usize, random: &mut Random) -> Self {
        let can_reach = self.reached().meets(goal);
        let serves = |(_, cards): &&(Shift, Cards)| cards.meets(goal) == can_reach;
        let mut left: Vec<_> = self.replies.iter().filter(serves).collect();
        let draws = 0..most.min(left.len());
        let replies = draws
            .map(|_| *left.swap_remove(random.below(left.len())))
            .collect();
        Self {
            line: self.line.clone(),
            replies,
        }
    }

    /// The next opponent's replies to the first of these.
    pub fn then(mut self, piece: Square) -> Self {
        self.line.push(self.replies[0].0);
        Self::new(self.line, piece)
    }

    /// For a piece left on each of `ends` by the line's first turn, the cards that it can get to
    /// in its next turn, after each reply.
    pub fn cards_in_reach(&self, ends: &[Square]) -> Vec<ByReply<Cards>> {
        let carried = |&end: &Square| carry_pieces(&self.line[1..], Word::of(end));
        let ends: Vec<Word> = ends.iter().map(carried).collect();
        let mut table = vec![[Cards::default(); SHIFTS]; ends.len()];
        let (mut pieces, mut reached) = (Vec::new(), vec![Cards::default(); ends.len()]);
        for (number, (reply, _)) in self.replies.iter().enumerate() {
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

/// Where cards lay before `line`.
#[inline]
fn on_the_table(line: &[Shift], cards: Cards) -> Cards {
    line.iter()
        .rfold(cards, |cards, shift| cards.before(shift.slide))
}
