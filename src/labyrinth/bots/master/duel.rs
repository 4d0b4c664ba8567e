//! The closer look that a standard game for two allows: the bot's turn, the whole turn that the
//! opponent is likely to play for each goal that they may have, and the outlook after that.

use super::options::Options;
use super::outlook::Outlook;
use super::situation::{Candidate, Situation};
use super::styles::{self, ByStyle, Follower, Mover};
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess};
use crate::labyrinth::bots::shifts::Shift;
use crate::labyrinth::grid::{Grid, Word};

/// An opponent's push that is less likely than this is not followed.
const UNLIKELY: i64 = CERTAIN / 100;

/// One of the bot's pushes, and the opponent's options after it. Cards are named by where they
/// lie after that push.
pub struct Duel<'a> {
    situation: &'a Situation,
    options: Options,
    mover: Mover,
}

/// What the bot expects of a turn.
#[derive(Clone, Copy)]
pub struct Expectation {
    /// The chance of winning the game.
    pub win: i64,
    /// The chance that the goal is in reach next turn.
    pub ready: i64,
}

impl<'a> Duel<'a> {
    pub fn new(situation: &'a Situation, shift: &Shift) -> Self {
        let rival = &situation.rivals[0];
        let piece = shift.slide.carry_pieces(Word::of(rival.piece));
        let goals = (rival.guesses.iter()).map(|guess| guess.goal.after(shift.slide));
        Self {
            situation,
            options: Options::new(&shift.stage, piece, goals.collect()),
            mover: Mover {
                later: rival.later.after(shift.slide),
                is_finishing: rival.is_finishing,
            },
        }
    }

    /// `candidate` begins with this duel's push.
    pub fn expect(&self, candidate: &Candidate) -> Expectation {
        let (situation, rival) = (self.situation, &self.situation.rivals[0]);
        let own_left = situation.goals_left as i64 - i64::from(candidate.collects);
        if own_left == 0 {
            return Expectation {
                win: CERTAIN,
                ready: CERTAIN,
            };
        }
        // `besides` is the opponent's goal, which cannot be the bot's next one too.
        let moved = |guesses: &[Guess], besides: Cards| {
            let all = guesses
                .iter()
                .map(|guess| (guess.goal.after(candidate.shift.slide), guess.chance));
            chance::guesses(all.filter(|&(goal, _)| guesses.len() == 1 || goal != besides))
        };
        let follower = Follower {
            piece: candidate.end,
            suspected: &moved(&candidate.watched, Cards::default()),
            aims: &moved(&candidate.aims, Cards::default()),
            is_finishing: candidate.is_finishing,
        };
        let forecast = styles::forecast(&self.options, &self.mover, &follower);
        let pushes = &self.options.pushes;
        let mut answers = vec![None; pushes.len()];
        let (mut win, mut ready, mut total) = (0, 0, 0);
        for (number, (guess, turns)) in rival.guesses.iter().zip(forecast).enumerate() {
            let goal = self.options.goals[number];
            let aims = moved(&candidate.aims, goal);
            for (push, walk, chance) in self.likely_turns(&turns) {
                let walk = &pushes[push].walks[walk];
                let own = answers[push].get_or_insert_with(|| pushes[push].answered(candidate.end));
                let collects = walk.steps[number] == 0;
                let outlook = Outlook {
                    own,
                    theirs: &walk.in_reach,
                    own_left,
                    their_left: rival.goals_left as i64 - i64::from(collects),
                    home: situation.home,
                    their_goals: if collects {
                        self.mover.later.without(goal)
                    } else {
                        goal
                    },
                    exposed: candidate.exposed,
                };
                let weight = guess.chance * chance;
                if outlook.their_left > 0 {
                    win += weight * outlook.chance(&aims);
                }
                ready += weight * chance::chance_of(&aims, own.iter().copied().collect());
                total += weight;
            }
        }
        let [win, ready] = [win, ready].map(|sum| sum / total.max(1));
        Expectation { win, ready }
    }

    /// The opponent's likely pushes, each with its likeliest walk to stand for all, and its chance.
    fn likely_turns(&self, turns: &[ByStyle]) -> Vec<(usize, usize, i64)> {
        let style = self.situation.rivals[0].style;
        let mixed = |turn: &ByStyle| {
            let parts = turn.iter().zip(style).map(|(turn, style)| turn * style);
            parts.sum::<i64>() / CERTAIN
        };
        let (mut chances, mut likely) = (turns.iter().map(mixed), Vec::new());
        for (push, opening) in self.options.pushes.iter().enumerate() {
            let (mut sum, mut likeliest) = (0, (0, 0));
            for (walk, chance) in chances.by_ref().take(opening.walks.len()).enumerate() {
                (sum, likeliest) = (sum + chance, likeliest.max((chance, walk)));
            }
            if sum >= UNLIKELY {
                likely.push((push, likeliest.1, sum));
            }
        }
        likely
    }
}
