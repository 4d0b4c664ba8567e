//! The bot's side of the protocol.

use serde::Deserialize;

use super::messages::{self, MessageError, PastTurn, VERSION};
use crate::labyrinth::bots::bot::Bot;
use crate::labyrinth::boxed::{Game, Played, Table, Treasure};

/// Speaks the protocol for a [`Bot`], which then plays as it does when it is called directly.
pub struct Responder<F> {
    make: F,
    bot: Box<dyn Bot>,
    history: Vec<Played>,
    /// The table to which `history` leads.
    table: Option<Table>,
}

/// The keys that are read. The others say the same again, for bots that parse no position text.
#[derive(Deserialize)]
#[serde(
    tag = "type",
    rename_all = "lowercase",
    expecting = "a JSON object with a type"
)]
enum Message {
    Start {
        version: u64,
        seed: Option<String>,
        position: Option<String>,
    },
    Turn {
        position: String,
        #[serde(default)]
        turns: Vec<PastTurn>,
    },
    #[serde(other)]
    Other,
}

impl<F: Fn(u64) -> Box<dyn Bot>> Responder<F> {
    /// `make` gives the bot for each game, from a seed.
    pub fn new(make: F) -> Self {
        Self {
            bot: make(0),
            make,
            history: Vec::new(),
            table: None,
        }
    }

    /// The reply to one line, if it calls for any.
    pub fn answer(&mut self, line: &[u8]) -> Result<Option<String>, MessageError> {
        if line.trim_ascii().is_empty() {
            return Ok(None);
        }
        match serde_json::from_slice(line).map_err(not_a_message)? {
            Message::Start {
                version: VERSION,
                seed,
                position,
            } => {
                let seed = seed.map_or(Ok(0), |seed| seed.parse());
                self.bot = (self.make)(seed.map_err(|cause| fault("seed", cause))?);
                self.history.clear();
                let game = position.as_deref().map(read_position).transpose()?;
                self.table = game.map(|game| game.table().clone());
                Ok(None)
            }
            Message::Start { version, .. } => Err(fault(
                "version",
                format!("expected {VERSION}, not {version}"),
            )),
            Message::Turn { position, turns } => {
                self.play(read_position(&position)?, &turns).map(Some)
            }
            Message::Other => Ok(None),
        }
    }

    fn play(&mut self, mut game: Game, turns: &[PastTurn]) -> Result<String, MessageError> {
        // The position has the last word. Turns that do not lead to it are no guide to anyone's goal.
        if self.replay(turns).as_ref() != Some(game.table()) {
            self.history.clear();
        }
        let view = game.view().after(&self.history);
        let turn = self
            .bot
            .turn(&view)
            .ok_or_else(|| fault("position", "there is no move to make"))?;
        game.play(&turn)
            .map_err(|cause| fault("the bot's move", cause))?;
        self.history.extend_from_slice(game.view().history());
        self.table = Some(game.table().clone());
        Ok(messages::reply(&turn))
    }

    /// Adds `turns` to the history, and gives the table that they lead to.
    fn replay(&mut self, turns: &[PastTurn]) -> Option<Table> {
        turns.iter().try_fold(self.table.take()?, |before, past| {
            let turn = past.text.parse().ok()?;
            let found = Treasure::all().find(|treasure| Some(treasure.letter()) == past.found);
            let after = before.after(&turn, found).ok()?;
            let turn = before.turn(turn.insert, turn.card, turn.end()?).ok()?;
            self.history.push(Played {
                before,
                turn,
                found,
            });
            Some(after)
        })
    }
}

fn read_position(text: &str) -> Result<Game, MessageError> {
    text.parse().map_err(|cause| fault("position", cause))
}

fn fault(key: &str, cause: impl std::fmt::Display) -> MessageError {
    MessageError(format!("{key}: {cause}"))
}

/// The parser counts lines from the start of this one, so only its column means anything.
fn not_a_message(error: serde_json::Error) -> MessageError {
    let cause = error.to_string().replace(" at line 1 column", " at column");
    fault("not a message of the protocol", cause)
}
