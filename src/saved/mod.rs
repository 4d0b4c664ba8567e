//! A game as its start and its moves. Links, JSON, match records, the page's requests and
//! Python's pickles all spell this one type. docs/api.md describes them.

mod link;
mod look;
mod reading;

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::Doubt;

pub(crate) use look::{holds_games, holds_links};
pub(crate) use reading::Reader;

/// The format of saved games, and so of links.
const VERSION: u64 = 1;
const GAMES: [&str; 3] = ["labyrinth", "wythoff", "jenga"];
pub(crate) const UNKNOWN_GAME: &str = "the game must be labyrinth, wythoff or jenga";
const KEYS: [&str; 4] = ["start", "moves", "ply", "seats"];
const SEATS: [&str; 6] = ["person", "rival", "easy", "medium", "strong", "master"];

/// A game of any of the three kinds: where it starts, and what is played. `Display` gives the
/// fragment of its link to the board, and `Serialize` its JSON.
///
/// ```
/// use kibitzer::SavedGame;
/// use kibitzer::labyrinth::Positions;
///
/// let mut saved = SavedGame::new("labyrinth", "boxed/2/1");
/// saved.moves.push("7,2:EW:4,7".to_owned());
/// let link = saved.to_string();
/// assert_eq!(link, "#v=1&game=labyrinth&start=boxed/2/1&moves=7,2:EW:4,7");
///
/// let (read, _position) = Positions::new(link.as_bytes())?.next_game().unwrap()?;
/// assert_eq!(read.moves, saved.moves);
/// # Ok::<(), kibitzer::text::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct SavedGame {
    pub(crate) version: Option<u64>,
    /// `labyrinth`, `wythoff` or `jenga`.
    pub game: String,
    /// The first position, as text.
    pub start: String,
    /// The moves, as text.
    pub moves: Vec<String>,
    /// How many of the moves are on the board, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    /// Who plays each seat on the board: one of [`SEATS`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) seats: Vec<String>,
    #[serde(flatten)]
    pub(crate) outcome: Option<Outcome>,
}

/// What a match says of one of its games.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Outcome {
    /// Who played each seat.
    pub bots: Vec<Option<String>>,
    pub winner: Option<usize>,
    #[serde(default)]
    pub forfeits: Vec<Forfeit>,
}

/// A bot gave no legal turn, and so lost a game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Forfeit {
    /// Its seat.
    pub seat: usize,
    /// What it did, in one line. Further lines may give detail.
    pub cause: String,
}

/// Why a game cannot be played through.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error("the start: {0}")]
    Start(String),
    /// The first move that fails, from 1.
    #[error("move {0}: {1}")]
    Move(usize, String),
}

impl Damage {
    pub fn move_number(&self) -> Option<usize> {
        match *self {
            Self::Start(_) => None,
            Self::Move(number, _) => Some(number),
        }
    }
}

/// Refuses a version that this release cannot read. `what` is the link or the game that has it.
pub(crate) fn check_version(what: &str, version: Option<u64>) -> Result<(), String> {
    match version {
        None | Some(VERSION) => Ok(()),
        Some(other) => Err(format!(
            "this {what} has format version {other}, and this Kibitzer reads only version {VERSION}"
        )),
    }
}

/// `meant` are those of which it may be a misspelling.
pub(crate) fn doubt_key(key: &str, meant: &[&str]) -> Doubt {
    let meant = meant.join("`, `");
    let cause = format!("the key `{key:.24}` is not known, so it is skipped; try one of `{meant}`");
    Doubt::new(key, cause)
}

impl SavedGame {
    /// A game in which nothing has been played.
    pub fn new(game: impl Into<String>, start: impl Into<String>) -> Self {
        Self {
            version: Some(VERSION),
            game: game.into(),
            start: start.into(),
            ..Self::default()
        }
    }

    /// Reads one JSON object, in which the caller has a use for `other_keys`.
    pub(crate) fn from_json(json: &str, other_keys: &[&str]) -> Result<(Self, Vec<Doubt>), String> {
        /// Judged first, since another version may have other keys.
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u64>,
        }
        #[derive(Deserialize)]
        struct Keys {
            game: Option<String>,
            start: String,
            #[serde(default)]
            moves: Vec<String>,
            ply: Option<usize>,
            seats: Option<Value>,
            #[serde(flatten)]
            outcome: Option<Outcome>,
            #[serde(flatten)]
            others: BTreeMap<String, IgnoredAny>,
        }
        let unreadable = |cause| format!("this game is not understood: {cause}");
        let Versioned { version } = serde_json::from_str(json).map_err(unreadable)?;
        check_version("game", version)?;
        let keys: Keys = serde_json::from_str(json).map_err(unreadable)?;
        // The seats change no answer, so a fault in them is only a doubt.
        let seats = keys.seats.map(serde_json::from_value).transpose();
        let cause = "`seats` is skipped, since it is not a list of names";
        let not_seats = seats.is_err().then(|| Doubt::new("seats", cause));
        let saved = Self {
            version,
            game: keys.game.unwrap_or_default(),
            start: keys.start,
            moves: keys.moves,
            ply: keys.ply,
            seats: seats.ok().flatten().unwrap_or_default(),
            outcome: keys.outcome,
        };
        let others = keys.others.keys();
        let unknown = others.filter(|key| *key != "version" && !other_keys.contains(&key.as_str()));
        let doubts = unknown.map(|key| doubt_key(key, &KEYS)).chain(not_seats);
        let doubts = doubts.chain(saved.doubt_seats()).collect();
        Ok((saved, doubts))
    }

    fn doubt_seats(&self) -> Option<Doubt> {
        let odd = self
            .seats
            .iter()
            .find(|seat| !SEATS.contains(&seat.as_str()))?;
        let cause = format!(
            "the seat `{odd:.24}` is not one of {}, so a person takes it; was this cut short?",
            SEATS.join(", ")
        );
        Some(Doubt::new("seats", cause))
    }

    /// The same game without the moves that come after `ply`.
    pub(crate) fn up_to_ply(mut self) -> Self {
        self.moves.truncate(self.ply.unwrap_or(usize::MAX));
        self.ply.take_if(|&mut ply| ply == self.moves.len());
        self
    }

    /// Plays every move, and gives the position after `ply` of them.
    pub(crate) fn replay<G: Clone, E: Display>(
        &self,
        open: impl FnOnce(&str) -> Result<G, E>,
        mut play: impl FnMut(&mut G, &str) -> Result<(), E>,
    ) -> Result<G, Damage> {
        let mut game = open(&self.start).map_err(|cause| Damage::Start(cause.to_string()))?;
        let mut at_ply = None;
        for (played, text) in self.moves.iter().enumerate() {
            if self.ply == Some(played) {
                at_ply = Some(game.clone());
            }
            play(&mut game, text).map_err(|cause| Damage::Move(played + 1, cause.to_string()))?;
        }
        let length = self.moves.len();
        if let Some(ply) = self.ply.filter(|&ply| ply > length) {
            let cause =
                format!("it is missing; the ply is {ply}, but there are only {length} moves");
            return Err(Damage::Move(length + 1, cause));
        }
        Ok(at_ply.unwrap_or(game))
    }
}
