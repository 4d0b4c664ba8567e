//! The board's API, and so saved games and links: a route on the first line, then a body.

#![no_main]

#[path = "../../src/bin/kibitzer/serve/api/mod.rs"]
#[allow(dead_code, reason = "the server's own entry points are not used here")]
mod api;

use std::time::Duration;

libfuzzer_sys::fuzz_target!(|request: &[u8]| {
    let Some(end) = request.iter().position(|&byte| byte == b'\n') else {
        return;
    };
    let route = String::from_utf8_lossy(&request[..end]);
    let budget = api::Budget::new(Duration::from_millis(20));
    if let Err(refusal) = api::answer(&route, &request[end + 1..], &budget) {
        assert!(!refusal.error.is_empty() && refusal.error.len() < 1000);
        assert!((400..500).contains(&refusal.status), "{}", refusal.error);
    }
});
