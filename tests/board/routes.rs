//! What the routes do for every game.

use kibitzer::{Stop, board};
use serde_json::json;

use crate::ask;

#[test]
fn a_seed_deals_the_same_start_on_every_platform() {
    let request = json!({"game": "wythoff", "seed": u64::MAX, "boards": 3, "size": 101});
    assert_eq!(ask("new", &request)["start"], "87,91/90,28/66,41");
}

#[test]
fn a_body_past_the_limit_is_refused() {
    let body = vec![b' '; board::MAX_BODY + 1];
    assert_eq!(board::answer("read", &body, &Stop::new()).status, 413);
}
