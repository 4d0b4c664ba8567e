//! [`kibitzer::board`] for JavaScript. A worker runs it, and is ended to stop a search.

use kibitzer::{Stop, board};
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request with the JSON text `{"status": 200, "json": ...}`.
#[wasm_bindgen]
pub fn answer(route: &str, body: &[u8]) -> String {
    let board::Reply { status, json, .. } = board::answer(route, body, &Stop::new());
    format!(r#"{{"status":{status},"json":{json}}}"#)
}
