//! What the bot knows and believes as its turn begins, and what each turn would change in that.

use super::styles::ByStyle;
use super::{goals, reading};
use crate::labyrinth::Square;
use crate::labyrinth::bots::belief::{self, Range};
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess};
use crate::labyrinth::bots::shifts::{self, Shift};
use crate::labyrinth::boxed::{Rules, SIDE, View};
use crate::labyrinth::grid::{Grid, Word};
use crate::random::Random;

/// The percent of a watcher's belief that is put on the truth, in case they see through the bot.
const SEEN_THROUGH: i64 = 10;
/// Each treasure that an opponent trails by halves their importance, this many tenths of a time.
const TRAILING: i64 = 7;
/// In a duel, at least this many of the opponent's turns are weighed for their style.
const STYLE_MEMORY: usize = 2;

pub struct Situation {
    pub piece: Word,
    pub goals: Cards,
    pub home: Cards,
    /// How many goals are left to reach, home among them.
    pub goals_left: usize,
    /// Whether this is a standard game for two.
    pub is_duel: bool,
    /// In the order of play.
    pub rivals: Vec<Rival>,
    /// What the goal may be after this one. Empty if the bot's whole hand is in `goals`.
    next_goals: Vec<Guess>,
    /// What a watcher takes the goal to be, each with how near to it this turn can end. Empty if
    /// there is nothing to hide.
    suspected: Vec<(Guess, u32)>,
}

pub struct Rival {
    pub piece: Square,
    pub guesses: Vec<Guess>,
    /// The chance of each style.
    pub style: ByStyle,
    /// The cards that may be their goal after this one.
    pub later: Cards,
    /// How many goals they have left, home among them.
    pub goals_left: usize,
    /// Whether reaching their goal wins.
    pub is_finishing: bool,
    /// The chance that this is the opponent to beat.
    pub importance: i64,
}

/// A turn, and where it leaves the bot.
pub struct Candidate {
    pub shift: Shift,
    pub end: Square,
    pub collects: bool,
    /// Whether reaching the goal next turn wins.
    pub is_finishing: bool,
    /// What the goal is next turn.
    pub aims: Vec<Guess>,
    /// What a watcher takes it to be.
    pub watched: Vec<Guess>,
    /// The same, if they sometimes see through the bot.
    pub suspected: Vec<Guess>,
    /// The chance that they are right.
    pub exposed: i64,
    /// The steps to it if there were no walls, up to a side of the board, times [`CERTAIN`].
    pub steps: i64,
}

impl Situation {
    /// `None` unless it is the viewer's turn.
    pub fn new(view: &View<'_>, random: &mut Random) -> Option<Self> {
        let (piece, goals) = shifts::task(view)?;
        let (table, seat) = (view.table(), view.seat());
        let me = &table.players()[seat];
        let is_standard = table.rules() == Rules::Standard;
        let is_duel = is_standard && table.players().len() == 2;
        let rivals = rivals(view, goals, if is_duel { STYLE_MEMORY } else { 0 }, random);
        let (mut next_goals, mut suspected) = (Vec::new(), Vec::new());
        if is_standard && me.remaining > 0 {
            let unclaimed = |guess: Guess| {
                let claim = |rival: &Rival| chance::chance_of(&rival.guesses, guess.goal);
                let claimed: i64 = rivals.iter().map(claim).sum();
                (guess.goal, guess.chance * (CERTAIN - claimed).max(1))
            };
            next_goals = match me.remaining {
                1 => chance::guesses([(Cards::at([Some(me.home)]), 1)]),
                _ => chance::guesses(
                    goals::possible(table, seat, goals, random)
                        .into_iter()
                        .map(unclaimed),
                ),
            };
            // The turn to come is the last of those that the watcher remembers.
            let watched =
                goals::as_watched(view.history(), table, seat, belief::MEMORY - 1, random);
            let range = Range::new(table);
            let with_nearest = |guess: Guess| (guess, range.nearest(guess.goal));
            suspected = watched.into_iter().map(with_nearest).collect();
        }
        Some(Self {
            piece,
            goals,
            home: Cards::at([Some(me.home)]),
            is_duel,
            goals_left: table.goals_left(me),
            rivals,
            next_goals,
            suspected,
        })
    }

    /// Where the goals lie after `shift`.
    pub fn goal_squares(&self, shift: &Shift) -> Word {
        self.goals.after(shift.slide).squares()
    }

    pub fn collects(&self, shift: &Shift, end: Square) -> bool {
        self.goal_squares(shift).meets(Word::of(end))
    }

    /// Whether the goal after a turn that collects, or one that does not, is the last.
    pub fn is_finishing(&self, collects: bool) -> bool {
        self.goals_left == 1 + usize::from(collects)
    }

    pub fn candidate(&self, shift: Shift, end: Square) -> Candidate {
        let collects = self.collects(&shift, end);
        let aims = if collects && !self.next_goals.is_empty() {
            self.next_goals.clone()
        } else {
            let underfoot = Cards::at([Some(end)]).before(shift.slide);
            chance::guesses([(self.goals.without(underfoot), 1)])
        };
        let [watched, suspected] = match collects || self.suspected.is_empty() {
            true => [aims.clone(), aims.clone()],
            false => self.suspected_after(&shift, end).map(chance::likely),
        };
        let is_finishing = self.is_finishing(collects);
        let exposed = chance::mean(&aims, |goal| chance::chance_of(&suspected, goal));
        let steps = chance::mean(&aims, |goal| {
            let steps = shifts::distance(end, goal.after(shift.slide).squares());
            i64::from(steps.min(SIDE.into())) * CERTAIN
        });
        Candidate {
            shift,
            end,
            collects,
            is_finishing,
            aims,
            watched,
            suspected,
            exposed,
            steps,
        }
    }

    /// What a watcher makes of a turn that collects nothing, and one who sometimes sees through it.
    fn suspected_after(&self, shift: &Shift, end: Square) -> [Vec<Guess>; 2] {
        let revise = |&(guess, nearest): &(Guess, u32)| {
            let chosen = shifts::distance(end, guess.goal.after(shift.slide).squares());
            (
                guess.goal,
                guess.chance * belief::fit_by_distance(chosen, nearest),
            )
        };
        let watched = chance::guesses(self.suspected.iter().map(revise));
        let mut suspected = watched.clone();
        for guess in &mut suspected {
            let truth = i64::from(guess.goal == self.goals) * CERTAIN;
            guess.chance += (truth - guess.chance) * SEEN_THROUGH / 100;
        }
        [watched, suspected]
    }
}

fn rivals(view: &View<'_>, goals: Cards, fewest: usize, random: &mut Random) -> Vec<Rival> {
    let table = view.table();
    let players = table.players();
    let seats = (1..players.len()).map(|later| (view.seat() + later) % players.len());
    let standing =
        |seat: usize| chance::odds(players[seat].remaining as i64 * TRAILING * CERTAIN / 10);
    let total: i64 = seats.clone().map(standing).sum();
    let rival = |seat: usize| {
        let (guesses, style) = reading::read(view, seat, fewest, random);
        Rival {
            piece: players[seat].piece,
            guesses,
            style,
            later: goals::later(table, seat).without(goals),
            goals_left: table.goals_left(&players[seat]),
            is_finishing: table.is_last_goal(&players[seat]),
            importance: standing(seat) * CERTAIN / total,
        }
    };
    seats.map(rival).collect()
}
