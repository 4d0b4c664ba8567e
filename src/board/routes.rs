//! The routes that every game has, written once over [`Playable`].

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::playable::{Entry, Export, Level, Playable, Player, Status};
use super::refusal::limited;
use super::{Refusal, Result, parse, unknown_keys, written};
use crate::Stop;
use crate::random::seed_from;
use crate::saved::{Damage, SavedGame};
use crate::text::Doubt;

pub const MAX_MOVES: usize = 5_000;
/// What a request may hold beside its game.
pub const KEYS: [&str; 5] = ["hidden", "level", "seed", "insert", "card"];
const MAX_SEATS: usize = 4;
const BLUNDERS_TIME: Duration = Duration::from_millis(700);

/// One game's part in each route.
pub struct Routes {
    /// The start that `new` or `edit` asks for.
    pub begin: fn(route: &str, body: &[u8], &mut Vec<Doubt>) -> Result<String>,
    pub answer: fn(route: &str, &SavedGame, body: &[u8], &Stop) -> Result<String>,
    /// How many play, if the game can be played through.
    pub players: fn(&SavedGame) -> Result<usize, Damage>,
}

impl Routes {
    pub fn of<G: Playable>() -> Self {
        Self {
            begin: begin::<G>,
            answer: answer::<G>,
            players: |saved| Ok(replay::<G>(saved)?.0.players().len()),
        }
    }
}

fn answer<G: Playable>(route: &str, saved: &SavedGame, body: &[u8], stop: &Stop) -> Result<String> {
    #[derive(Deserialize)]
    struct Request {
        #[serde(default)]
        hidden: Vec<usize>,
    }
    let Request { hidden } = parse(body)?;
    limited("the number of hidden seats", hidden.len(), 0..=MAX_SEATS)?;
    limited("the number of moves", saved.moves.len(), 0..=MAX_MOVES)?;
    let (game, history) = replay::<G>(saved).map_err(Refusal::damaged)?;
    match route {
        "view" => written(view(&game, &history, &hidden)),
        "analyse" => {
            let mut advice = game.advise(&hidden, stop);
            advice.blunders = blunders::<G>(saved, &hidden, &stop.within(BLUNDERS_TIME))?;
            written(advice)
        }
        "engine" => written(engine(&game, saved, body, stop)?),
        _ => written(game.query(route, body, &hidden)?),
    }
}

fn begin<G: Playable>(route: &str, body: &[u8], doubts: &mut Vec<Doubt>) -> Result<String> {
    #[derive(Deserialize)]
    struct Request {
        #[serde(default)]
        seed: u64,
        #[serde(default)]
        position: Value,
    }
    let Request { seed, position } = parse(body)?;
    let (start, keys) = match route {
        "new" => (G::deal(body, seed)?, [&["seed"], G::CHOICES].concat()),
        _ => (G::edited(position.clone())?, vec!["position"]),
    };
    let game = G::open(&start)?;
    doubts.extend(unknown_keys(&parse(body)?, &keys));
    if !unknown_keys(&position, G::DRAFT).is_empty() {
        // A position may come back whole from `view`.
        let drawn = json!(game.position(&[]));
        let drawn = drawn.as_object().into_iter().flat_map(Map::keys);
        let keys = G::DRAFT.iter().copied().chain(drawn.map(String::as_str));
        doubts.extend(unknown_keys(&position, &Vec::from_iter(keys)));
    }
    Ok(start)
}

/// The position after `ply` moves, and the list of all the moves.
fn replay<G: Playable>(saved: &SavedGame) -> Result<(G, Vec<Entry>), Damage> {
    let mut history = Vec::with_capacity(saved.moves.len());
    let game = saved.replay(G::open, |game, text| {
        check_open(game)?;
        history.push(game.play(text)?);
        Ok(())
    })?;
    Ok((game, history))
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

fn blunders<G: Playable>(saved: &SavedGame, hidden: &[usize], stop: &Stop) -> Result<Vec<usize>> {
    let mut verdicts = Vec::new();
    saved.replay(G::open, |game, text| {
        let is_secret = matches!(game.status(), Status::ToMove(seat) if G::HAS_SECRETS && hidden.contains(&seat));
        verdicts.push(!is_secret && !stop.is_due() && game.is_blunder(text, stop));
        game.play(text).map(drop)
    })?;
    Ok((0..verdicts.len())
        .filter(|&place| verdicts[place])
        .collect())
}

fn engine(game: &impl Playable, saved: &SavedGame, body: &[u8], stop: &Stop) -> Result<Value> {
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
