//! The board's API, and so saved games and links: a route on the first line, then a body.

#![no_main]

use std::time::Duration;

use kibitzer::{Stop, board};

libfuzzer_sys::fuzz_target!(|request: &[u8]| {
    let Some(end) = request.iter().position(|&byte| byte == b'\n') else {
        return;
    };
    let route = String::from_utf8_lossy(&request[..end]);
    let stop = Stop::new().within(Duration::from_millis(20));
    let reply = board::answer(&route, &request[end + 1..], &stop);
    if reply.status != 200 {
        assert!(reply.json.starts_with(r#"{"error":""#) && reply.json.len() < 3000);
        assert!((400..500).contains(&reply.status), "{}", reply.json);
    }
});
