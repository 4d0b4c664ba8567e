//! How long the board's ordinary requests take, idle and beside searches: `cargo bench --bench serve`.

#[allow(dead_code)]
#[path = "../tests/serve/server.rs"]
mod server;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use serde_json::{Value, json};
use server::{Server, endless_search, saved, with};

const ROUNDS: usize = 200;

/// Each is timed from connecting to the last byte of the reply.
fn time(server: &Server, route: &str, request: &Value) -> String {
    let (line, body) = (format!("POST /api/{route}"), request.to_string());
    let once = |_| {
        let start = Instant::now();
        let reply = server.request(&line, body.as_bytes());
        let millis = start.elapsed().as_secs_f64() * 1e3;
        assert_eq!(reply.status, 200, "{}", reply.body);
        millis
    };
    let mut times: Vec<f64> = (0..ROUNDS).map(once).collect();
    times.sort_by(f64::total_cmp);
    format!(
        "median {:6.2} ms, 99th percentile {:6.2} ms",
        times[ROUNDS / 2],
        times[ROUNDS * 99 / 100 - 1]
    )
}

fn main() {
    let server = Server::start();
    let played = |mut game: Value, moves| {
        server.play_on(&mut game, &["easy"; 4], moves);
        game
    };
    let boxed = played(saved("labyrinth", "boxed/4/1", &[]), 40);
    let position = server.ask("view", &boxed)["position"].take();
    let pushes = position["pushes"].as_array().expect("a list of pushes");
    let push = pushes
        .iter()
        .find(|push| push["allowed"] == true)
        .expect("the game goes on");
    let pushing = with(
        &boxed,
        json!({ "insert": push["insert"], "card": position["spare"] }),
    );
    let discs = server.ask(
        "new",
        &json!({ "game": "wythoff", "boards": 10, "size": 101, "seed": 1 }),
    );
    let requests = [
        ("boxed Labyrinth after 40 turns", "view", boxed),
        ("a push in that game", "push", pushing),
        ("a 31 x 31 maze", "view", endless_search()),
        ("ten Wythoff boards of 101 x 101", "view", discs.clone()),
        (
            "twenty at the limit of 255,255",
            "view",
            saved("wythoff", &["255,255"; 20].join("/"), &[]),
        ),
        ("the heat map of 101 x 101", "grundy", discs),
        (
            "Jenga from 18 levels after 20 moves",
            "view",
            played(saved("jenga", "18", &[]), 20),
        ),
    ];
    let report = |title| {
        println!("{title}");
        for (name, route, request) in &requests {
            println!("  {name:36} {route:6} {}", time(&server, route, request));
        }
    };

    report("With nothing else running");
    let searching = AtomicBool::new(true);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                while searching.load(Ordering::Relaxed) {
                    server.ask("analyse", &endless_search());
                }
            });
        }
        report("While four clients keep searches running");
        searching.store(false, Ordering::Relaxed);
    });
}
