//! The routes that every game has, written once over [`Playable`].

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::playable::{Entry, Export, Level, Playable, Player, Status};
use super::refusal::limited;
use super::{Refusal, Result, VERSION, parse, written};
use crate::Stop;
use crate::random::seed_from;

pub const MAX_MOVES: usize = 5_000;
const MAX_SEATS: usize = 4;
const BLUNDERS_TIME: Duration = Duration::from_millis(700);

#[derive(Deserialize)]
struct Saved {
    /// Required here, and judged before the request gets this far.
    #[serde(rename = "version")]
    _version: u64,
    start: String,
    #[serde(default)]
    moves: Vec<String>,
    ply: Option<usize>,
    #[serde(default)]
    hidden: Vec<usize>,
}

pub fn answer<G: Playable>(route: &str, body: &[u8], stop: &Stop) -> Result<String> {
    if let "new" | "edit" = route {
        return written(begin::<G>(route, body)?);
    }
    let saved: Saved = parse(body)?;
    limited(
        "the number of hidden seats",
        saved.hidden.len(),
        0..=MAX_SEATS,
    )?;
    let (game, history) = replay::<G>(&saved)?;
    match route {
        "view" => written(view(&game, &history, &saved.hidden)),
        "analyse" => {
            let mut advice = game.advise(&saved.hidden, stop);
            advice.blunders = blunders::<G>(&saved, &history, &stop.within(BLUNDERS_TIME))?;
            written(advice)
        }
        "engine" => written(engine(&game, &saved, body, stop)?),
        _ => written(game.query(route, body, &saved.hidden)?),
    }
}

fn begin<G: Playable>(route: &str, body: &[u8]) -> Result<Value> {
    #[derive(Deserialize)]
    struct Request {
        game: String,
        #[serde(default)]
        seed: u64,
        #[serde(default)]
        position: Value,
    }
    let Request {
        game,
        seed,
        position,
    } = parse(body)?;
    let start = if route == "new" {
        G::deal(body, seed)?
    } else {
        G::edited(position)?
    };
    G::open(&start)?;
    Ok(json!({ "version": VERSION, "game": game, "start": start, "moves": [] }))
}

/// The position after `ply` moves, and the list of all the moves.
fn replay<G: Playable>(saved: &Saved) -> Result<(G, Vec<Entry>)> {
    let length = limited("the number of moves", saved.moves.len(), 0..=MAX_MOVES)?;
    let ply = limited("the ply", saved.ply.unwrap_or(length), 0..=length)?;
    let mut game = G::open(&saved.start).map_err(|refusal| refusal.within("the start"))?;
    let mut at_ply = None;
    let mut history = Vec::with_capacity(length);
    for (place, text) in saved.moves.iter().enumerate() {
        if place == ply {
            at_ply = Some(game.clone());
        }
        let played = check_open(&game).and_then(|()| game.play(text));
        history.push(played.map_err(|refusal| refusal.at_move(place + 1))?);
    }
    Ok((at_ply.unwrap_or(game), history))
}

fn check_open(game: &impl Playable) -> Result<()> {
    match game.status() {
        Status::ToMove(_) => Ok(()),
        Status::Over { .. } => Err(Refusal::bad("the game is over")),
    }
}

#[derive(Serialize)]
struct View<'a, Position> {
    players: Vec<Player>,
    turn: Option<usize>,
    outcome: Option<Value>,
    history: &'a [Entry],
    export: Export,
    position: Position,
}

fn view(game: &impl Playable, history: &[Entry], hidden: &[usize]) -> impl Serialize {
    let (turn, outcome) = match game.status() {
        Status::ToMove(seat) => (Some(seat), None),
        Status::Over { winner, text } => (None, Some(json!({ "winner": winner, "text": text }))),
    };
    View {
        players: game.players(),
        turn,
        outcome,
        history,
        export: game.export(hidden),
        position: game.position(hidden),
    }
}

fn blunders<G: Playable>(saved: &Saved, history: &[Entry], stop: &Stop) -> Result<Vec<usize>> {
    let mut game = G::open(&saved.start)?;
    let mut found = Vec::new();
    for (place, entry) in history.iter().enumerate().take_while(|_| !stop.is_due()) {
        if !(G::HAS_SECRETS && saved.hidden.contains(&entry.player))
            && game.is_blunder(&entry.text, stop)
        {
            found.push(place);
        }
        game.play(&entry.text)?;
    }
    Ok(found)
}

fn engine(game: &impl Playable, saved: &Saved, body: &[u8], stop: &Stop) -> Result<Value> {
    #[derive(Deserialize)]
    struct Request {
        level: Level,
        #[serde(default)]
        seed: u64,
    }
    let Request { level, seed } = parse(body)?;
    check_open(game)?;
    let played = &saved.moves[..saved.ply.unwrap_or(saved.moves.len())];
    let seed = seed_from(
        seed,
        format!("{} {}", saved.start, played.join(";")).as_bytes(),
    );
    let chosen = game.choose(level, seed, stop);
    Ok(json!({ "move": chosen.ok_or_else(|| Refusal::bad("the engine has no move"))? }))
}
