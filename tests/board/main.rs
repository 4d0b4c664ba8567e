//! The board's routes, asked of the library with no server between.

mod jenga;
mod labyrinth;
mod review;
mod routes;
mod saved;
mod wythoff;

use kibitzer::{Stop, board};
use serde_json::{Value, json};

/// The status and the body.
fn reply(route: &str, request: &Value) -> (u16, Value) {
    let reply = board::answer(route, request.to_string().as_bytes(), &Stop::new());
    (reply.status, serde_json::from_str(&reply.json).unwrap())
}

/// The answer to a request that must succeed.
#[track_caller]
fn ask(route: &str, request: &Value) -> Value {
    let (status, answer) = reply(route, request);
    assert_eq!(status, 200, "{route} {request}: {answer}");
    answer
}

/// What the easy engine plays first, for each of the seeds 0 to 3.
fn easy_moves(game: &str, start: &str) -> Vec<Value> {
    let request =
        |seed| json!({"version": 1, "game": game, "start": start, "level": "easy", "seed": seed});
    (0..4)
        .map(|seed| ask("engine", &request(seed))["move"].take())
        .collect()
}
