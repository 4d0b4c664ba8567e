//! Labyrinth, alone or in the boxed game. docs/api-labyrinth.md has the JSON.

mod boxed;
mod case;
mod editing;
mod marks;
mod picture;
mod solo;
mod wording;

use serde::Deserialize;

pub use case::{reason, saved_cases, start_of};

use self::{boxed::Boxed, solo::Solo};
use super::{Result, parse, routes, written};
use crate::Stop;
use crate::labyrinth::position::is_boxed;

/// Answers a route for whichever of the two games the request is about.
pub fn answer(route: &str, body: &[u8], stop: &Stop) -> Result<String> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Address {
        start: String,
        kind: String,
        position: serde_json::Value,
    }
    let Address {
        start,
        kind,
        position,
    } = parse(body)?;
    let is_boxed = match route {
        "box" => return written(editing::empty_box()),
        "new" => kind != "puzzle",
        "edit" => position["kind"] == "boxed",
        _ => is_boxed(&start),
    };
    match is_boxed {
        true => routes::answer::<Boxed>(route, body, stop),
        false => routes::answer::<Solo>(route, body, stop),
    }
}
