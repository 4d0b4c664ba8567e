//! What the browser's page asks, as one function from a route and a body to a reply. It keeps no
//! state and knows no transport. docs/api.md has the routes.
//!
//! ```
//! use kibitzer::{Stop, board};
//!
//! let request = r#"{"version": 1, "game": "wythoff", "start": "4,6", "level": "strong"}"#;
//! let reply = board::answer("engine", request.as_bytes(), &Stop::new());
//! assert_eq!((reply.status, reply.json.as_str()), (200, r#"{"move":"1:3,5"}"#));
//! ```

mod case;
mod check;
mod jenga;
mod labyrinth;
mod playable;
mod read;
mod refusal;
mod review;
mod routes;
mod saved_cases;
mod test_set;
mod wythoff;

use std::fmt::Display;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::Stop;
use crate::saved::{SavedGame, UNKNOWN_GAME, check_version, doubt_key};
use crate::text::{self, Doubt, Whole, counted};
use read::Warning;
use refusal::Refusal;
use routes::Routes;

/// The most bytes in a request.
pub const MAX_BODY: usize = 1 << 20;
/// No request searches for longer.
const LONGEST: Duration = Duration::from_secs(4);

type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Whether a route searches, and so may take seconds.
pub fn is_search(route: &str) -> bool {
    matches!(route, "analyse" | "engine" | "review")
}

/// The answer to a request, or why it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// As in HTTP: 200 for an answer, and 400 or above for an error.
    pub status: u16,
    /// The body.
    pub json: String,
}

impl Reply {
    /// An error of the transport's own, in the same form as the board's.
    pub fn error(status: u16, cause: impl Display) -> Self {
        Self::refusing(Refusal::new(status, cause))
    }

    fn refusing(refusal: Refusal) -> Self {
        Self {
            status: refusal.status,
            json: serde_json::to_string(&refusal).expect("text and numbers serialize"),
        }
    }
}

/// Answers one request. A search ends when `stop` is due, or after four seconds.
pub fn answer(route: &str, body: &[u8], stop: &Stop) -> Reply {
    if body.len() > MAX_BODY {
        return Reply::error(413, "the request is past the limit of 1 MiB");
    }
    let answered = dispatch(route, body, &stop.within(LONGEST));
    answered.map_or_else(Reply::refusing, |json| Reply { status: 200, json })
}

fn dispatch(route: &str, body: &[u8], stop: &Stop) -> Result<String> {
    let with_keys =
        |answer, keys| warned(written(answer)?, body, unknown_keys(&parse(body)?, keys));
    match route.split_once('/').unwrap_or((route, "")) {
        ("check", "") => with_keys(check::compare(parse(body)?, stop)?, &["input", "answers"]),
        ("read", game) => written(read::cases(game, body, stop)?),
        ("text", "") => written(json!({ "text": text::decode(body) })),
        ("split", "") => written(check::split(&text::decode(body))),
        ("tests", "") => with_keys(test_set::zipped(parse(body)?)?, &["seed", "layout"]),
        ("new" | "edit" | "box", "") => begin(route, body),
        ("view" | "analyse" | "engine" | "review" | "push" | "grundy", "") => {
            let read = SavedGame::from_json(str::from_utf8(body)?, &routes::KEYS);
            let (saved, doubts) = read.map_err(Refusal::bad)?;
            if saved.version.is_none() {
                return Err(Refusal::bad("the request needs the key `version`"));
            }
            let answer = (routes_of(&saved)?.answer)(route, &saved, body, stop)?;
            warned(answer, body, doubts)
        }
        _ => Err(Refusal::new(404, "there is no such route")),
    }
}

/// The routes that have no game yet.
fn begin(route: &str, body: &[u8]) -> Result<String> {
    #[derive(Deserialize)]
    struct Request {
        version: Option<u64>,
        game: String,
        #[serde(default)]
        kind: String,
        #[serde(default)]
        position: Value,
    }
    let request: Request = parse(body)?;
    check_version("game", request.version).map_err(Refusal::bad)?;
    let is_boxed = match route {
        "box" if request.game == "labyrinth" => return written(labyrinth::empty_box()),
        "box" => return Err(playable::no_such_query()),
        "new" => request.kind != "puzzle",
        _ => request.position["kind"] == "boxed",
    };
    let base = SavedGame::from_json(&request.position["base"].to_string(), &routes::KEYS);
    let mut doubts = base.map_or(Vec::new(), |(_, doubts)| doubts);
    let start = (routes_for(&request.game, is_boxed)?.begin)(route, body, &mut doubts)?;
    warned(written(SavedGame::new(request.game, start))?, body, doubts)
}

/// A doubt for each key of `object` but the `known` ones, and the two that any request may have.
fn unknown_keys(object: &Value, known: &[&str]) -> Vec<Doubt> {
    let keys = object.as_object().into_iter().flat_map(Map::keys);
    let is_unknown = |key: &&String| {
        !["game", "version"]
            .iter()
            .chain(known)
            .any(|own| own == key)
    };
    Vec::from_iter(keys.filter(is_unknown).map(|key| doubt_key(key, known)))
}

/// Adds to an answer's `warnings`, if there are doubts about its request.
fn warned(answer: String, body: &[u8], doubts: Vec<Doubt>) -> Result<String> {
    if doubts.is_empty() {
        return Ok(answer);
    }
    let mut request = Whole::new(text::decode(body));
    request.doubt(0..request.text.len(), doubts);
    let mut answer: Value = parse(answer.as_bytes())?;
    let own = answer["warnings"].as_array().into_iter().flatten().cloned();
    let more = request
        .warnings
        .iter()
        .map(|each| json!(Warning::from(each)));
    answer["warnings"] = own.chain(more).collect();
    written(answer)
}

fn routes_of(saved: &SavedGame) -> Result<Routes> {
    routes_for(&saved.game, labyrinth::is_boxed(&saved.start))
}

fn routes_for(game: &str, is_boxed: bool) -> Result<Routes> {
    match game {
        "labyrinth" if is_boxed => Ok(Routes::of::<labyrinth::Boxed>()),
        "labyrinth" => Ok(Routes::of::<labyrinth::Solo>()),
        "wythoff" => Ok(Routes::of::<wythoff::Wythoff>()),
        "jenga" => Ok(Routes::of::<jenga::Jenga>()),
        _ => Err(Refusal::bad(UNKNOWN_GAME)),
    }
}

fn parse<T: serde::de::DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .map_err(|error| Refusal::bad(format_args!("the request is not understood: {error}")))
}

fn written(answer: impl Serialize) -> Result<String> {
    serde_json::to_string(&answer).map_err(|error| Refusal::new(500, error))
}
