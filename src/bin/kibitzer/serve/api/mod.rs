//! The JSON API of docs/api.md, as one function from a route and a body to an answer.
//!
//! It keeps no state, and needs only the library, serde and serde_json.

mod budget;
mod jenga;
mod labyrinth;
mod playable;
mod read;
mod refusal;
mod routes;
mod wythoff;

use serde::{Deserialize, Serialize};

pub use budget::Budget;
pub use refusal::Refusal;

/// The most bytes in a request.
pub const MAX_BODY: usize = 1 << 20;
/// The format of saved games, and so of links.
const VERSION: u64 = 1;

type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Whether a route searches, and so may well use up its [`Budget`].
pub fn is_search(route: &str) -> bool {
    matches!(route, "analyse" | "engine")
}

/// Answers `POST /api/ROUTE` with JSON text.
pub fn answer(route: &str, body: &[u8], budget: &Budget) -> Result<String> {
    /// As much of a request as picks the game.
    #[derive(Deserialize)]
    struct Address {
        game: String,
        #[serde(default)]
        start: String,
        #[serde(default)]
        kind: String,
    }
    /// A version is judged first, since another version may have other keys.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }

    match route.split_once('/').unwrap_or((route, "")) {
        ("read", game) => return written(read::cases(game, body, budget)?),
        ("new" | "edit" | "view" | "analyse" | "engine" | "push" | "grundy", "") => {}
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
    let Address { game, start, kind } = parse(body)?;
    let is_boxed = start.starts_with("boxed") || (route == "new" && kind != "puzzle");
    match game.as_str() {
        "labyrinth" if is_boxed => routes::answer::<labyrinth::Boxed>(route, body, budget),
        "labyrinth" => routes::answer::<labyrinth::Solo>(route, body, budget),
        "wythoff" => routes::answer::<wythoff::Wythoff>(route, body, budget),
        "jenga" => routes::answer::<jenga::Jenga>(route, body, budget),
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

/// `1 turn`, `2 turns`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
