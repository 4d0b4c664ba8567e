//! What a match comes to: each game, and the sum of them.

mod interval;

use serde::Serialize;

use super::arena::seating::orders;
use crate::labyrinth::Turn;
use crate::labyrinth::boxed::Rules;
pub use crate::saved::Forfeit;
use crate::saved::{Outcome, SavedGame};
use crate::text::counted;
use interval::{Deals, wilson};

/// One game of a [`Match`](super::Match).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Its place in the match, from 0.
    pub number: usize,
    /// Which game was played.
    pub rules: Rules,
    /// The seed that dealt it.
    pub seed: u64,
    /// The entrant in each seat.
    pub entrants: Vec<usize>,
    /// Every turn that was played.
    pub turns: Vec<Turn>,
    /// The seat that won, or `None` for a draw.
    pub winner: Option<usize>,
    /// The seats that forfeited, in order.
    pub forfeits: Vec<Forfeit>,
}

impl Record {
    /// The entrant in the seat that won.
    pub fn winning_entrant(&self) -> Option<usize> {
        self.winner.map(|seat| self.entrants[seat])
    }

    /// The game as the board saves it, in one line of JSON. `names` has each entrant's name.
    pub fn to_json(&self, names: &[impl AsRef<str>]) -> String {
        let name = |&entrant: &usize| Some(names.get(entrant)?.as_ref().to_owned());
        let saved = SavedGame {
            moves: self.turns.iter().map(|turn| format!("{turn:#}")).collect(),
            outcome: Some(Outcome {
                bots: self.entrants.iter().map(name).collect(),
                winner: self.winner,
                forfeits: self.forfeits.clone(),
            }),
            ..SavedGame::new("labyrinth", self.rules.deal(self.entrants.len(), self.seed))
        };
        serde_json::to_string(&saved).expect("plain data")
    }
}

/// The result of a [`Match`](super::Match).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many games were played.
    pub games: usize,
    /// How many each entrant won.
    pub wins: Vec<usize>,
    /// How many reached [`Match::MAX_ROUNDS`](super::Match::MAX_ROUNDS) with no winner.
    pub draws: usize,
    /// How many turns were played in all.
    pub turns: u64,
    /// How many games each entrant forfeited.
    pub forfeits: Vec<usize>,
    /// What a match that was played [until decided](super::Match::until_decided) has shown.
    pub decision: Option<Decision>,
    /// Whether the match was stopped before its end.
    pub interrupted: bool,
    #[serde(skip)]
    deals: Deals,
}

/// What a sequential test shows of two entrants. Its JSON is such as `first-better`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    /// The first is better, by however little.
    FirstBetter,
    /// The second is.
    SecondBetter,
    /// Neither is ahead by the margin.
    Close,
    /// The games ran out first.
    Undecided,
}

/// How many Elo points the first of two entrants is ahead. A clean sweep is infinite, which JSON
/// writes as `null`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Elo {
    /// The difference at which the score is the expected one. A draw counts half.
    pub difference: f64,
    /// The same for each end of the score's 95% interval.
    pub interval: [f64; 2],
}

impl Elo {
    fn of(wins: usize, draws: usize, games: usize) -> Option<Self> {
        let (score, games) = (wins as f64 + draws as f64 / 2.0, games as f64);
        let points = |share: f64| 400.0 * (share / (1.0 - share)).log10();
        // At a clean sweep, rounding may leave the interval's end just short of the score.
        let ([low, high], share) = (wilson(score, games), score / games);
        (games > 0.0).then(|| Self {
            difference: points(share),
            interval: [low.min(share), high.max(share)].map(points),
        })
    }
}

impl Tally {
    pub(super) fn new(entrants: usize) -> Self {
        Self {
            games: 0,
            wins: vec![0; entrants],
            draws: 0,
            turns: 0,
            forfeits: vec![0; entrants],
            decision: None,
            interrupted: false,
            deals: Deals::default(),
        }
    }

    pub(super) fn add(&mut self, record: &Record) {
        self.games += 1;
        self.turns += record.turns.len() as u64;
        let deal = record.number / orders(self.wins.len());
        let winner = record.winning_entrant();
        self.deals.add(deal, &record.turns, winner);
        match winner {
            Some(entrant) => self.wins[entrant] += 1,
            None => self.draws += 1,
        }
        for forfeit in &record.forfeits {
            self.forfeits[record.entrants[forfeit.seat]] += 1;
        }
    }

    /// A 95% confidence interval for each entrant's chance of winning a game. With two entrants
    /// it is Wilson's. With more it is wider, as far as the games of a deal go the same way.
    pub fn intervals(&self) -> Vec<[f64; 2]> {
        let interval = |(entrant, &wins): (usize, &usize)| {
            let per_trial = match self.wins.len() {
                // The luck of a deal goes to each bot once, so it only evens the score.
                2 => 1.0,
                _ => self.deals.games_per_trial(entrant),
            };
            wilson(wins as f64 / per_trial, self.games as f64 / per_trial)
        };
        self.wins.iter().enumerate().map(interval).collect()
    }

    /// The Elo difference, if two entrants played any game.
    pub fn elo(&self) -> Option<Elo> {
        let [wins, _] = self.wins[..] else {
            return None;
        };
        Elo::of(wins, self.draws, self.games)
    }

    /// The same over the games that nobody forfeited.
    pub fn elo_without_forfeits(&self) -> Option<Elo> {
        let (&[wins, _], &[given, taken]) = (&self.wins[..], &self.forfeits[..]) else {
            return None;
        };
        let games = self.games.checked_sub(given + taken)?;
        Elo::of(wins.checked_sub(taken)?, self.draws, games)
    }

    /// A warning, if some deal was not played in every order. A single game draws none, since it
    /// ranks nobody.
    pub fn unevenness(&self) -> Option<String> {
        let (games, each) = (self.games, orders(self.wins.len()));
        let short = self.deals.short_of(each);
        let advice = match self.interrupted {
            true => String::new(),
            false => format!(
                "; play a multiple of {each}, such as {}",
                games.next_multiple_of(each)
            ),
        };
        (short > 0 && games > 1).then(|| {
            format!(
                "{games} games do not come out even: {} went without some of the {each} orders \
                 of the seats, which may favour a bot{advice}",
                counted(short, "deal")
            )
        })
    }

    /// The counts with their `intervals` and `elo`, to write as one JSON object.
    pub fn summary(&self) -> impl Serialize + '_ {
        #[derive(Serialize)]
        struct Summary<'a> {
            #[serde(flatten)]
            tally: &'a Tally,
            intervals: Vec<[f64; 2]>,
            elo: Option<Elo>,
            elo_without_forfeits: Option<Elo>,
        }
        Summary {
            tally: self,
            intervals: self.intervals(),
            elo: self.elo(),
            elo_without_forfeits: self.elo_without_forfeits(),
        }
    }
}
