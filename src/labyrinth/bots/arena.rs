//! Matches between bots.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Bot;
use crate::Stop;
use crate::labyrinth::IllegalTurn;
use crate::labyrinth::boxed::{Game, PlayerCountError, Rules};
use crate::parallel::{fan_out, thread_count};
use crate::random::Random;

/// A series of games. Each deal is played once for each rotation of the seats.
#[derive(Clone, Debug)]
#[must_use]
pub struct Match {
    entrants: usize,
    games: usize,
    rules: Rules,
    seed: u64,
    threads: usize,
    stop: Stop,
}

/// The result of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many games were played.
    pub games: usize,
    /// How many each entrant won.
    pub wins: Vec<usize>,
    /// How many reached [`Match::MAX_ROUNDS`] with no winner.
    pub draws: usize,
    /// How many turns were played in all.
    pub turns: u64,
}

/// Why a match has no result. Games and entrants count from 0, and from 1 in the message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// There are too few or too many entrants.
    #[error(transparent)]
    Players(#[from] PlayerCountError),
    /// The number of games is out of range.
    #[error("a match has from 1 game to the limit of 1,000,000, not {0}")]
    Games(usize),
    /// A bot broke a rule, or gave no turn.
    #[error("in game {}, bot {} made no legal turn", game + 1, entrant + 1)]
    Forfeit {
        /// The first game in which that happened.
        game: usize,
        /// The bot.
        entrant: usize,
        /// The rule, if it gave a turn.
        #[source]
        rule: Option<IllegalTurn>,
    },
    /// The match's [`Stop`] came due.
    #[error("the match was stopped")]
    Stopped,
}

impl Tally {
    /// Wilson's 95% confidence interval for each entrant's chance of winning a game.
    pub fn intervals(&self) -> Vec<[f64; 2]> {
        const Z: f64 = 1.959_963_984_540_054;
        let games = self.games as f64;
        let interval = |&wins: &usize| {
            let wins = wins as f64;
            let centre = wins + Z * Z / 2.0;
            let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
            [centre - spread, centre + spread].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
        };
        self.wins.iter().map(interval).collect()
    }
}

impl Match {
    /// The most games in a match.
    pub const MAX_GAMES: usize = 1_000_000;
    /// A game is drawn when every player has had this many turns.
    pub const MAX_ROUNDS: usize = 1000;

    /// 100 standard games between this many bots, with seed 0, on every core.
    pub fn new(entrants: usize) -> Self {
        Self {
            entrants,
            games: 100,
            rules: Rules::Standard,
            seed: 0,
            threads: 0,
            stop: Stop::new(),
        }
    }

    /// Plays this many games.
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Plays by these rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Draws the deals and the bots' seeds from this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Uses at most this many threads, or one a core for 0. The result does not depend on it.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Gives up before the next turn once `stop` is due.
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Plays the match. `bot` makes an entrant's bot for one game, given the entrant's number
    /// and a seed. `progress` is told how many games have ended.
    pub fn play(
        &self,
        bot: impl Fn(usize, u64) -> Box<dyn Bot> + Sync,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Tally, MatchError> {
        Game::new(self.entrants, self.rules, self.seed)?;
        if !(1..=Self::MAX_GAMES).contains(&self.games) {
            return Err(MatchError::Games(self.games));
        }
        let tally = Mutex::new(Tally {
            games: 0,
            wins: vec![0; self.entrants],
            draws: 0,
            turns: 0,
        });
        let next = AtomicUsize::new(0);
        let failures = Mutex::new(Vec::new());
        let work = || loop {
            let game = next.fetch_add(1, Relaxed);
            if game >= self.games {
                return;
            }
            let (winner, turns) = match self.play_game(game, &bot) {
                Ok(outcome) => outcome,
                Err(error) => {
                    next.store(self.games, Relaxed);
                    return failures
                        .lock()
                        .expect("no thread panics")
                        .push((game, error));
                }
            };
            let mut tally = tally.lock().expect("no thread panics with the tally");
            match winner {
                Some(entrant) => tally.wins[entrant] += 1,
                None => tally.draws += 1,
            }
            tally.turns += turns as u64;
            tally.games += 1;
            progress(tally.games);
        };
        fan_out(thread_count(self.threads).min(self.games), work, work);
        let failures = failures.into_inner().expect("no thread panics");
        match failures.into_iter().min_by_key(|&(game, _)| game) {
            Some((_, error)) => Err(error),
            None => Ok(tally.into_inner().expect("no thread panics with the tally")),
        }
    }

    /// The entrant who wins a game, and how many turns it takes.
    fn play_game(
        &self,
        number: usize,
        bot: &impl Fn(usize, u64) -> Box<dyn Bot>,
    ) -> Result<(Option<usize>, usize), MatchError> {
        let seats = self.entrants;
        let deal = (number / seats) as u64;
        let mut random = Random::new(Random::new(self.seed).bits().wrapping_add(deal));
        let mut game = Game::new(seats, self.rules, random.bits())?;
        let entrant = |seat: usize| (seat + number) % seats;
        let mut bots: Vec<_> = (0..seats)
            .map(|seat| bot(entrant(seat), random.bits()))
            .collect();
        let most = Self::MAX_ROUNDS * seats;
        for turns in 1..=most {
            if self.stop.is_due() {
                return Err(MatchError::Stopped);
            }
            let seat = game.table().to_move();
            let forfeit = |rule| MatchError::Forfeit {
                game: number,
                entrant: entrant(seat),
                rule,
            };
            let turn = bots[seat].turn(&game.view()).ok_or(forfeit(None))?;
            game.play(&turn).map_err(|rule| forfeit(Some(rule)))?;
            if let Some(seat) = game.table().winner() {
                return Ok((Some(entrant(seat)), turns));
            }
        }
        Ok((None, most))
    }
}
