//! The routes that every game has, written once over [`Playable`].

use std::ops::Range;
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
pub const KEYS: [&str; 7] = ["hidden", "level", "seed", "insert", "card", "from", "count"];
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
            players: |saved| Ok(replay::<G>(saved)?.game.players().len()),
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
    let replayed = replay::<G>(saved).map_err(Refusal::damaged)?;
    let game = &replayed.game;
    match route {
        "view" => written(view(&replayed, &hidden)),
        "analyse" => {
            let mut advice = game.advise(&hidden, stop);
            advice.blunders = blunders::<G>(saved, &hidden, &stop.within(BLUNDERS_TIME))?;
            written(advice)
        }
        "engine" => written(engine(game, saved, body, stop)?),
        "review" if G::HAS_SECRETS && !hidden.is_empty() => Err(Refusal::bad(
            "a review tells every goal, so no seat can be hidden",
        )),
        "review" => written(G::review(saved, turns_asked(body)?, stop)?),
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

fn turns_asked(body: &[u8]) -> Result<Range<usize>> {
    #[derive(Deserialize)]
    struct Request {
        #[serde(default)]
        from: usize,
        count: Option<usize>,
    }
    let Request { from, count } = parse(body)?;
    Ok(from..from.saturating_add(count.unwrap_or(MAX_MOVES)))
}

struct Replayed<G> {
    /// After `ply` moves.
    game: G,
    /// All the moves, and where they lead.
    history: Vec<Entry>,
    last: Status,
}

fn replay<G: Playable>(saved: &SavedGame) -> Result<Replayed<G>, Damage> {
    let (mut history, mut last) = (Vec::with_capacity(saved.moves.len()), None);
    let game = saved.replay(G::open, |game, text| {
        check_open(game)?;
        history.push(game.play(text)?);
        last = (history.len() == saved.moves.len()).then(|| game.status());
        Ok(())
    })?;
    Ok(Replayed {
        last: last.unwrap_or_else(|| game.status()),
        game,
        history,
    })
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
    outcome: Value,
    ending: Value,
    history: &'a [Entry],
    export: Export,
    position: Position,
}

fn view(replayed: &Replayed<impl Playable>, hidden: &[usize]) -> impl Serialize {
    let (game, status) = (&replayed.game, replayed.game.status());
    View {
        players: game.players(),
        turn: match status {
            Status::ToMove(seat) => Some(seat),
            Status::Over { .. } => None,
        },
        outcome: status.outcome(),
        ending: replayed.last.outcome(),
        history: &replayed.history,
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
