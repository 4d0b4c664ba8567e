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
mod routes;
mod test_set;
mod wythoff;

use std::fmt::Display;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Stop;
use crate::text::counted;
use refusal::Refusal;

/// The most bytes in a request.
pub const MAX_BODY: usize = 1 << 20;
/// The format of saved games, and so of links.
const VERSION: u64 = 1;
/// No request searches for longer.
const LONGEST: Duration = Duration::from_secs(4);

type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Whether a route searches, and so may take seconds.
pub fn is_search(route: &str) -> bool {
    matches!(route, "analyse" | "engine")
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
    /// As much of a request as picks the game.
    #[derive(Deserialize)]
    struct Address {
        game: String,
    }
    /// A version is judged first, since another version may have other keys.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }

    match route.split_once('/').unwrap_or((route, "")) {
        ("check", "") => return written(check::compare(parse(body)?, stop)?),
        ("read", game) => return written(read::cases(game, body, stop)?),
        ("tests", "") => return written(test_set::zipped(parse(body)?)?),
        ("new" | "edit" | "view" | "analyse" | "engine" | "push" | "box" | "grundy", "") => {}
        _ => return Err(Refusal::new(404, "there is no such route")),
    }
    if let Some(version) = parse::<Versioned>(body)?
        .version
        .filter(|&version| version != VERSION)
    {
        return Err(Refusal::bad(format_args!(
            "this game has format version {version}, and this Kibitzer reads only version {VERSION}"
        )));
    }
    let Address { game } = parse(body)?;
    match game.as_str() {
        "labyrinth" => labyrinth::answer(route, body, stop),
        "wythoff" => routes::answer::<wythoff::Wythoff>(route, body, stop),
        "jenga" => routes::answer::<jenga::Jenga>(route, body, stop),
        _ => Err(Refusal::bad("the game must be labyrinth, wythoff or jenga")),
    }
}

fn parse<T: serde::de::DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .map_err(|error| Refusal::bad(format_args!("the request is not understood: {error}")))
}

fn written(answer: impl Serialize) -> Result<String> {
    serde_json::to_string(&answer).map_err(|error| Refusal::new(500, error))
}
