//! Writing what a match says, and reading what a bot replies.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::labyrinth::boxed::{Game, Goal, Move, Played, Table, Treasure, View};
use crate::labyrinth::{Card, Square, Turn};

/// The protocol's version. New keys and new types of message do not change it.
pub const VERSION: u64 = 1;

/// Why a line is not the message that was due.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MessageError(pub(super) String);

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message<'a> {
    Start {
        version: u64,
        seat: usize,
        /// As text, since some languages round large numbers.
        seed: String,
        position: String,
        turn_time: Option<f64>,
    },
    Turn {
        seat: usize,
        moves: Vec<String>,
        goals: Vec<Option<Square>>,
        seeking: Vec<char>,
        rules: &'a str,
        cards: Vec<&'a [Card]>,
        spare: Card,
        last_push: Option<Square>,
        barred: Option<Square>,
        treasures: BTreeMap<char, Option<Square>>,
        players: Vec<Seat>,
        position: String,
        turns: Vec<PastTurn>,
    },
    End {
        winner: Option<usize>,
        turns: Vec<PastTurn>,
    },
}

#[derive(Serialize)]
struct Seat {
    piece: Square,
    home: Square,
    found: Vec<char>,
    remaining: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PastTurn {
    #[serde(default)]
    seat: usize,
    #[serde(rename = "move")]
    pub text: String,
    #[serde(default)]
    path: Vec<Square>,
    pub found: Option<char>,
}

impl Message<'_> {
    fn line(&self) -> String {
        serde_json::to_string(self).expect("plain data")
    }
}

/// The message that opens the viewer's game. It may be written at any point in that game.
pub fn start(view: &View<'_>, seed: u64) -> String {
    start_timed(view, seed, None)
}

/// The same, with the time that the bot has for each move.
pub fn start_timed(view: &View<'_>, seed: u64, turn_time: Option<Duration>) -> String {
    let first = view
        .history()
        .first()
        .map_or(view.table(), |played| &played.before);
    Message::Start {
        version: VERSION,
        seat: view.seat(),
        seed: seed.to_string(),
        position: Game::from_table(first.clone()).to_string(),
        turn_time: turn_time.map(|time| time.as_secs_f64()),
    }
    .line()
}

/// The message that asks the viewer for a move.
pub fn turn(view: &View<'_>) -> String {
    let (table, maze) = (view.table(), view.table().maze());
    let letter = |goal: &Goal| match goal {
        Goal::Treasure(treasure) => Some(treasure.letter()),
        Goal::Home => None,
    };
    let lying = Treasure::all().filter(|&treasure| !table.is_found(treasure));
    let placed = |treasure: Treasure| Some((treasure.letter(), table.known_place(treasure)?));
    let players = table.players().iter().map(|player| Seat {
        piece: player.piece,
        home: player.home,
        found: player.found.iter().map(|found| found.letter()).collect(),
        remaining: player.remaining,
    });
    Message::Turn {
        seat: view.seat(),
        moves: view.moves().iter().map(Move::to_string).collect(),
        goals: view.goals().iter().map(|&goal| view.place(goal)).collect(),
        seeking: view.goals().iter().filter_map(letter).collect(),
        rules: table.rules().name(),
        cards: maze.cards().chunks(maze.side().into()).collect(),
        spare: maze.spare(),
        last_push: table.last_push().map(|push| push.entry()),
        barred: table.barred(),
        treasures: lying.filter_map(placed).collect(),
        players: players.collect(),
        position: view.game().to_string(),
        turns: turns_since(view),
    }
    .line()
}

/// The message that closes the viewer's game. `winner` is a seat.
pub fn end(view: &View<'_>, winner: Option<usize>) -> String {
    let turns = turns_since(view);
    Message::End { winner, turns }.line()
}

/// The other players' turns since the viewer's last.
fn turns_since(view: &View<'_>) -> Vec<PastTurn> {
    let is_own = |played: &Played| played.before.to_move() == view.seat();
    let since = view.history().rsplit(is_own).next().unwrap_or_default();
    let describe = |played: &Played| PastTurn {
        seat: played.before.to_move(),
        text: format!("{:#}", played.turn),
        path: played.turn.path.clone(),
        found: played.found.map(Treasure::letter),
    };
    since.iter().map(describe).collect()
}

pub(super) fn reply(turn: &Turn) -> String {
    json!({ "move": format!("{turn:#}") }).to_string()
}

/// The turn in a bot's reply, if it is legal on `table`.
pub fn read_move(table: &Table, line: &[u8]) -> Result<Turn, MessageError> {
    let reply: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
    let Some(text) = reply["move"].as_str() else {
        let (line, example) = (excerpt(line), r#"{"move": "1,4:NS:3,5"}"#);
        return Err(MessageError(format!(
            "it wrote {line} where a reply such as {example} was due"
        )));
    };
    let refuse = |cause: &dyn std::fmt::Display| {
        MessageError(format!(
            "its move {} is illegal: {cause}",
            excerpt(text.as_bytes())
        ))
    };
    let turn: Turn = text.parse().map_err(|cause| refuse(&cause))?;
    table.after(&turn, None).map_err(|cause| refuse(&cause))?;
    Ok(turn)
}

/// The start of a line from outside, to quote in a message.
fn excerpt(line: &[u8]) -> String {
    const MOST: usize = 80;
    let text = String::from_utf8_lossy(&line[..line.len().min(MOST)]);
    let rest = if line.len() > MOST { "..." } else { "" };
    format!("`{}{rest}`", text.replace(char::is_control, "\u{fffd}"))
}
