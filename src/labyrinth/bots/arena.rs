//! Matches between bots.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::bot::Bot;
use super::shifts;
use super::tally::{Forfeit, Record, Tally};
use crate::Stop;
use crate::labyrinth::boxed::{Game, PlayerCountError, Rules, View};
use crate::labyrinth::{IllegalTurn, Turn};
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
    /// A bot broke a rule or gave no turn. Only the deprecated [`Match::play`] ends with this.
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

    /// Plays the match. `bot` makes an entrant's bot for one game, given the entrant's number and
    /// a seed. `each` is given the games in order.
    ///
    /// A bot that gives no legal turn loses only that game. If more than one other is left they
    /// play it out, and a stand-in who never wins pushes at random in its seat.
    pub fn play_through(
        &self,
        bot: impl Fn(usize, u64) -> Box<dyn Bot> + Sync,
        each: impl FnMut(&Record) + Send,
    ) -> Result<Tally, MatchError> {
        self.run(&bot, true, each)
    }

    pub(super) fn run(
        &self,
        bot: &(impl Fn(usize, u64) -> Box<dyn Bot> + Sync),
        outlasts_forfeits: bool,
        each: impl FnMut(&Record) + Send,
    ) -> Result<Tally, MatchError> {
        Game::new(self.entrants, self.rules, self.seed)?;
        if !(1..=Self::MAX_GAMES).contains(&self.games) {
            return Err(MatchError::Games(self.games));
        }
        // Games end in any order, and wait in the map until those before them are counted.
        let books = Mutex::new((Tally::new(self.entrants), BTreeMap::new(), each));
        let next = AtomicUsize::new(0);
        let work = || loop {
            let number = next.fetch_add(1, Relaxed);
            if number >= self.games {
                return;
            }
            let result = self.play_game(number, bot, outlasts_forfeits);
            if result.is_err() {
                next.store(self.games, Relaxed);
            }
            let (tally, waiting, each) = &mut *books.lock().expect("no thread panics");
            waiting.insert(number, result);
            while let Some(Ok(record)) = waiting.get(&tally.games) {
                let number = record.number;
                tally.add(record);
                each(record);
                waiting.remove(&number);
            }
        };
        fan_out(thread_count(self.threads).min(self.games), work, work);
        let (tally, waiting, _) = books.into_inner().expect("no thread panics");
        waiting
            .into_values()
            .find_map(Result::err)
            .map_or(Ok(tally), Err)
    }

    fn play_game(
        &self,
        number: usize,
        bot: &impl Fn(usize, u64) -> Box<dyn Bot>,
        outlasts_forfeits: bool,
    ) -> Result<Record, MatchError> {
        let seats = self.entrants;
        let deal = (number / seats) as u64;
        let mut random = Random::new(Random::new(self.seed).bits().wrapping_add(deal));
        let seed = random.bits();
        let mut game = Game::new(seats, self.rules, seed)?;
        let entrants: Vec<usize> = (0..seats).map(|seat| (seat + number) % seats).collect();
        let seat_bot = |&entrant: &usize| Some(bot(entrant, random.bits()));
        let mut bots: Vec<Option<Box<dyn Bot>>> = entrants.iter().map(seat_bot).collect();
        let (mut winner, mut forfeits) = (None, Vec::new());
        while winner.is_none() && game.view().history().len() < Self::MAX_ROUNDS * seats {
            if self.stop.is_due() {
                return Err(MatchError::Stopped);
            }
            let seat = game.table().to_move();
            let Some(bot) = &mut bots[seat] else {
                game.play(&stand_in(&game.view(), &mut random))
                    .expect("the turn is legal");
                // A stand-in that could not help winning leaves a draw.
                if game.table().winner().is_some() {
                    break;
                }
                continue;
            };
            let turn = bot.turn(&game.view()).ok_or(None);
            let Err(rule) = turn.and_then(|turn| game.play(&turn).map_err(Some)) else {
                winner = game.table().winner();
                continue;
            };
            if !outlasts_forfeits {
                let entrant = entrants[seat];
                return Err(MatchError::Forfeit {
                    game: number,
                    entrant,
                    rule,
                });
            }
            let cause = match rule {
                Some(rule) => format!("it broke a rule: {rule}"),
                None => bot.fault().unwrap_or_else(|| "it gave no turn".to_owned()),
            };
            forfeits.push(Forfeit { seat, cause });
            bots[seat] = None;
            if forfeits.len() + 1 == seats {
                winner = bots.iter().position(Option::is_some);
            }
        }
        for (seat, bot) in bots.iter_mut().enumerate() {
            if let Some((bot, view)) = bot.as_mut().zip(game.view_of(seat)) {
                bot.game_over(&view, winner);
            }
        }
        let history = game.view().history().iter();
        Ok(Record {
            number,
            rules: self.rules,
            seed,
            entrants,
            turns: history.map(|played| played.turn.clone()).collect(),
            winner,
            forfeits,
        })
    }
}

/// A random turn, which ends on none of the viewer's goals if any does not.
fn stand_in(view: &View<'_>, random: &mut Random) -> Turn {
    let mut turns = view.table().turns();
    random.shuffle(&mut turns);
    let collects = |turn: &Turn| {
        let push = shifts::slide_of(turn).push;
        let is_end = |&goal| push.carry_card(view.place(goal)) == turn.end();
        view.goals().iter().any(is_end)
    };
    turns
        .into_iter()
        .min_by_key(collects)
        .expect("the game is not over")
}
