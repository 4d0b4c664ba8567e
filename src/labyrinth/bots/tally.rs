//! What a match comes to: each game, and the sum of them.

use serde::Serialize;

use crate::labyrinth::Turn;
use crate::labyrinth::boxed::Rules;
pub use crate::saved::Forfeit;
use crate::saved::{Outcome, SavedGame};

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

impl Tally {
    pub(super) fn new(entrants: usize) -> Self {
        Self {
            games: 0,
            wins: vec![0; entrants],
            draws: 0,
            turns: 0,
            forfeits: vec![0; entrants],
        }
    }

    pub(super) fn add(&mut self, record: &Record) {
        self.games += 1;
        self.turns += record.turns.len() as u64;
        match record.winner {
            Some(seat) => self.wins[record.entrants[seat]] += 1,
            None => self.draws += 1,
        }
        for forfeit in &record.forfeits {
            self.forfeits[record.entrants[forfeit.seat]] += 1;
        }
    }

    /// Wilson's 95% confidence interval for each entrant's chance of winning a game.
    pub fn intervals(&self) -> Vec<[f64; 2]> {
        self.wins
            .iter()
            .map(|&wins| self.interval(wins as f64))
            .collect()
    }

    /// The Elo difference, if there were two entrants.
    pub fn elo(&self) -> Option<Elo> {
        let [wins, _] = self.wins[..] else {
            return None;
        };
        let (score, games) = (wins as f64 + self.draws as f64 / 2.0, self.games as f64);
        let points = |share: f64| 400.0 * (share / (1.0 - share)).log10();
        // At a clean sweep, rounding may leave the interval's end just short of the score.
        let ([low, high], share) = (self.interval(score), score / games);
        Some(Elo {
            difference: points(share),
            interval: [low.min(share), high.max(share)].map(points),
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
        }
        Summary {
            tally: self,
            intervals: self.intervals(),
            elo: self.elo(),
        }
    }

    fn interval(&self, score: f64) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        let games = self.games as f64;
        let centre = score + Z * Z / 2.0;
        let spread = Z * (score * (games - score) / games + Z * Z / 4.0).sqrt();
        [centre - spread, centre + spread].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
    }
}
