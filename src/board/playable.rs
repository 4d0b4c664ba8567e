//! What a game provides in order to be played on the board.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Refusal, Result};
use crate::random::Random;
use crate::{SavedGame, Stop};

/// A position of one game. Starts and moves are text, so that saving them is written once.
///
/// `hidden` lists the seats whose secrets the answer must keep.
pub trait Playable: Clone {
    /// Whether a remark on a hidden seat's moves could give its secret away.
    const HAS_SECRETS: bool = false;
    /// The keys that `deal` reads, and those that `edited` reads besides the keys of `position`.
    const CHOICES: &[&str];
    const DRAFT: &[&str];

    /// The start of a new game, from the choices in the request.
    fn deal(request: &[u8], seed: u64) -> Result<String>;

    fn open(start: &str) -> Result<Self>;

    /// The start that a position from the editor has.
    fn edited(position: Value) -> Result<String>;

    /// Plays a move of a game that is not over.
    fn play(&mut self, text: &str) -> Result<Entry>;

    /// The seat to move, or how the game ended.
    fn status(&self) -> Status;

    fn players(&self) -> Vec<Player> {
        ["Red", "Blue"]
            .map(|name| Player { name, score: None })
            .into()
    }

    /// Everything that the page draws, legal moves included.
    fn position(&self, hidden: &[usize]) -> impl Serialize;

    fn export(&self, hidden: &[usize]) -> Export;

    fn advise(&self, hidden: &[usize], stop: &Stop) -> Advice;

    /// Whether a legal move is known to throw something away.
    fn is_blunder(&self, text: &str, stop: &Stop) -> bool;

    /// The verdicts on a range of a game's turns, as many as `stop` allows.
    fn review(_saved: &SavedGame, _turns: Range<usize>, _stop: &Stop) -> Result<Value> {
        Err(no_such_query())
    }

    /// The engine's move in a game that is not over.
    fn choose(&self, level: Level, seed: u64, stop: &Stop) -> Option<String>;

    /// A route that only this game has.
    fn query(&self, _route: &str, _request: &[u8], _hidden: &[usize]) -> Result<Value> {
        Err(no_such_query())
    }
}

pub fn no_such_query() -> Refusal {
    Refusal::new(404, "this game has no such route")
}

pub enum Status {
    ToMove(usize),
    Over { winner: Option<usize>, text: String },
}

impl Status {
    /// How the game ended, or null.
    pub fn outcome(&self) -> Value {
        match self {
            Self::ToMove(_) => Value::Null,
            Self::Over { winner, text } => json!({ "winner": winner, "text": text }),
        }
    }
}

#[derive(Serialize)]
pub struct Player {
    pub name: &'static str,
    pub score: Option<String>,
}

/// A line of the move list.
#[derive(Serialize)]
pub struct Entry {
    /// The move in its one saved spelling.
    #[serde(rename = "move")]
    pub text: String,
    pub label: String,
    pub player: usize,
    pub note: Option<String>,
}

/// The position as input for `command`, or without one as a whole command.
#[derive(Serialize)]
pub struct Export {
    pub text: String,
    pub command: Option<&'static str>,
    /// What gives the page's best move, where `command` does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adviser: Option<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Loss,
    Topple,
    #[default]
    Unknown,
}

impl Verdict {
    pub fn of(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

#[derive(Default, Serialize)]
pub struct Advice {
    pub verdict: Verdict,
    pub summary: String,
    pub best: Option<Best>,
    pub plan: Vec<String>,
    pub blunders: Vec<usize>,
    pub detail: Value,
}

#[derive(Serialize)]
pub struct Best {
    #[serde(rename = "move")]
    pub text: String,
    pub label: String,
    /// Points toward the move without giving it away.
    pub hint: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Strong,
    Master,
}

impl Level {
    /// In a solved game, whether the engine passes over the best move this time.
    pub fn slips(self, seed: u64) -> bool {
        let percent = match self {
            Self::Easy => 75,
            Self::Medium => 30,
            Self::Strong | Self::Master => 0,
        };
        // Not the stream that picks the move, or a slip would favour the first moves.
        Random::new(!seed).below(100) < percent
    }
}

pub fn pick<T>(choices: impl IntoIterator<Item = T>, seed: u64) -> Option<T> {
    let choices: Vec<T> = choices.into_iter().collect();
    let place = Random::new(seed).below(choices.len());
    choices.into_iter().nth(place)
}
