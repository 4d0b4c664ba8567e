//! Matches between bots.

pub(super) mod seating;
mod sequential;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::bot::Bot;
use super::shifts;
use super::tally::{Decision, Forfeit, Record, Tally};
use crate::Stop;
use crate::labyrinth::boxed::{Game, PlayerCountError, Rules, View};
use crate::labyrinth::{IllegalTurn, Turn};
use crate::parallel::{fan_out, thread_count};
use crate::random::Random;
use sequential::Sequential;

/// A series of games. Each deal is played once in every order of the seats.
#[derive(Clone, Debug)]
#[must_use]
pub struct Match {
    entrants: usize,
    games: usize,
    rules: Rules,
    seed: u64,
    threads: usize,
    stop: Stop,
    /// In Elo points, if the match ends once it is decided.
    margin: Option<u32>,
}

/// One entrant's place in one game. Each number counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The game's place in the match.
    pub game: usize,
    /// Where the entrant sits.
    pub seat: usize,
    /// Whose bot is wanted.
    pub entrant: usize,
    /// For the bot's own choices.
    pub seed: u64,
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
    /// [`Match::until_decided`] was given this many entrants.
    #[error("only a match of two bots can be played until it is decided, not one of {0}")]
    NotTwo(usize),
    /// The margin of [`Match::until_decided`] is out of range.
    #[error("a margin is from 1 Elo point to the limit of 400, not {0}")]
    Margin(u32),
}

impl Match {
    /// The most games in a match.
    pub const MAX_GAMES: usize = 1_000_000;
    /// A game is drawn when every player has had this many turns.
    pub const MAX_ROUNDS: usize = 1000;
    /// The usual margin for [`Self::until_decided`]. It takes some hundreds of games.
    pub const MARGIN: u32 = 50;
    /// The widest margin.
    pub const MAX_MARGIN: u32 = 400;

    /// 100 standard games between this many bots, with seed 0, on every core.
    pub fn new(entrants: usize) -> Self {
        Self {
            entrants,
            games: 100,
            rules: Rules::Standard,
            seed: 0,
            threads: 0,
            stop: Stop::new(),
            margin: None,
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

    /// Ends a match of two early, with a [`Tally::decision`]: once one is shown better, or they
    /// are shown to be within `margin` Elo points. Equal bots are told apart in at most 5% of
    /// matches, and bots a margin apart are called close in at most 5%. `None` plays every game.
    pub fn until_decided(self, margin: impl Into<Option<u32>>) -> Self {
        let margin = margin.into();
        Self { margin, ..self }
    }

    /// How many games it takes to play a deal in every order: 2, 6 or 24. Only a multiple of this
    /// is fair to every entrant.
    pub fn games_per_deal(&self) -> usize {
        seating::orders(self.entrants)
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
        self.play_whole(bot, true, each)
    }

    /// The same, but a [`Stop`] is no error: the tally is [`interrupted`](Tally::interrupted),
    /// and it and `each` have every game that was finished.
    pub fn play_until_stopped(
        &self,
        bot: impl Fn(Entry) -> Box<dyn Bot> + Sync,
        mut each: impl FnMut(&Record) + Send,
    ) -> Result<Tally, MatchError> {
        let (mut tally, uncounted) = self.run(&bot, true, &mut each)?;
        for record in &uncounted {
            tally.add(record);
            each(record);
        }
        Ok(tally)
    }

    pub(super) fn play_whole(
        &self,
        bot: impl Fn(usize, u64) -> Box<dyn Bot> + Sync,
        outlasts_forfeits: bool,
        each: impl FnMut(&Record) + Send,
    ) -> Result<Tally, MatchError> {
        let bot = |entry: Entry| bot(entry.entrant, entry.seed);
        let (tally, _) = self.run(&bot, outlasts_forfeits, each)?;
        match tally.interrupted {
            true => Err(MatchError::Stopped),
            false => Ok(tally),
        }
    }

    fn check(&self) -> Result<(), MatchError> {
        Game::new(self.entrants, self.rules, self.seed)?;
        match self.margin {
            _ if !(1..=Self::MAX_GAMES).contains(&self.games) => Err(MatchError::Games(self.games)),
            Some(_) if self.entrants != 2 => Err(MatchError::NotTwo(self.entrants)),
            Some(1..=Self::MAX_MARGIN) | None => Ok(()),
            Some(margin) => Err(MatchError::Margin(margin)),
        }
    }

    /// The tally up to the first game that was stopped, and the finished games after that one.
    fn run(
        &self,
        bot: &(impl Fn(Entry) -> Box<dyn Bot> + Sync),
        outlasts_forfeits: bool,
        each: impl FnMut(&Record) + Send,
    ) -> Result<(Tally, Vec<Record>), MatchError> {
        self.check()?;
        let (mut tally, test) = (Tally::new(self.entrants), self.margin.map(Sequential::new));
        tally.decision = self.margin.map(|_| Decision::Undecided);
        // Games end in any order, and wait in the map until those before them are counted.
        let books = Mutex::new((tally, test, BTreeMap::new(), each));
        let (next, decided) = (AtomicUsize::new(0), Stop::new());
        let is_over = || self.stop.is_due() || decided.is_due();
        let work = || loop {
            let number = next.fetch_add(1, Relaxed);
            if number >= self.games || is_over() {
                return;
            }
            let result = self.play_game(number, bot, outlasts_forfeits, is_over);
            if result.is_err() {
                next.store(self.games, Relaxed);
            }
            let (tally, test, waiting, each) = &mut *books.lock().expect("no thread panics");
            waiting.insert(number, result);
            while let Some(Ok(record)) = waiting.get(&tally.games).filter(|_| !decided.is_due()) {
                let number = record.number;
                tally.add(record);
                each(record);
                tally.decision = test.as_mut().map(|test| test.add(record.winning_entrant()));
                if tally.decision.is_some_and(|end| end != Decision::Undecided) {
                    decided.request();
                }
                waiting.remove(&number);
            }
        };
        fan_out(thread_count(self.threads).min(self.games), work, work);
        let (mut tally, _, waiting, _) = books.into_inner().expect("no thread panics");
        // Which games got ahead of the decision depends on the threads, so none of them counts.
        if decided.is_due() {
            return Ok((tally, Vec::new()));
        }
        tally.interrupted = tally.games < self.games;
        let ended = waiting.into_values();
        let ended = ended.filter(|result| *result != Err(MatchError::Stopped));
        Ok((tally, ended.collect::<Result<_, _>>()?))
    }

    fn play_game(
        &self,
        number: usize,
        bot: &impl Fn(Entry) -> Box<dyn Bot>,
        outlasts_forfeits: bool,
        is_over: impl Fn() -> bool,
    ) -> Result<Record, MatchError> {
        let seats = self.entrants;
        let deal = (number / self.games_per_deal()) as u64;
        let mut random = Random::new(Random::new(self.seed).bits().wrapping_add(deal));
        let seed = random.bits();
        let mut game = Game::new(seats, self.rules, seed)?;
        let entrants = seating::entrants(seats, number);
        let seat_bot = |seat| {
            Some(bot(Entry {
                game: number,
                seat,
                entrant: entrants[seat],
                seed: random.bits(),
            }))
        };
        let mut bots: Vec<Option<Box<dyn Bot>>> = (0..seats).map(seat_bot).collect();
        let (mut winner, mut forfeits) = (None, Vec::new());
        while winner.is_none() && game.view().history().len() < Self::MAX_ROUNDS * seats {
            if is_over() {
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
            // A bot that was cut off in mid-thought is not at fault.
            if rule.is_none() && is_over() {
                return Err(MatchError::Stopped);
            }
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
