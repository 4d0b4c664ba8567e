//! What commit 5bb2f13 promised to programs and to stored data.
//!
//! The `.jsonl` files hold what that commit's binary answered. They are never recorded again: a
//! later release may add keys, and must keep all these. `"…"` stands for any text, where the
//! wording or an engine's choice was no promise.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../serve/server.rs"]
#[allow(dead_code, reason = "only requests are needed here")]
mod server;

use kibitzer::labyrinth::boxed::{Game, Rules};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use common::{kibitzer, output};
use server::Server;

fn records<T: DeserializeOwned>(lines: &str) -> Vec<T> {
    let records = serde_json::Deserializer::from_str(lines).into_iter();
    let records: Vec<T> = records.map(Result::unwrap).collect();
    assert!(!records.is_empty());
    records
}

#[track_caller]
fn assert_keeps(released: &Value, today: &Value, place: &str) {
    match (released, today) {
        (Value::String(any), Value::String(_)) if any == "…" => {}
        (Value::Object(released), Value::Object(today)) => {
            for (key, value) in released {
                let place = format!("{place}.{key}");
                let kept = today.get(key).unwrap_or_else(|| panic!("{place} is gone"));
                assert_keeps(value, kept, &place);
            }
        }
        (Value::Array(released), Value::Array(today)) if released.len() == today.len() => {
            for (at, (value, kept)) in released.iter().zip(today).enumerate() {
                assert_keeps(value, kept, &format!("{place}[{at}]"));
            }
        }
        _ => assert_eq!(released, today, "{place}"),
    }
}

#[test]
fn commands_keep_their_flags() {
    #[derive(Deserialize)]
    struct Record {
        command: String,
        flags: Vec<String>,
    }
    for Record { command, flags } in records(include_str!("flags.jsonl")) {
        let words: Vec<&str> = command.split(' ').chain(["--help"]).collect();
        let help = String::from_utf8(output(&mut kibitzer(&words), "").stdout).unwrap();
        for flag in flags {
            let is_listed = |line: &str| line.split_whitespace().next() == Some(&flag);
            assert!(help.lines().any(is_listed), "{command} has lost {flag}");
        }
    }
}

#[test]
fn commands_keep_their_status_text_and_keys() {
    #[derive(Deserialize)]
    struct Record {
        command: String,
        input: String,
        status: i32,
        text: Option<String>,
        json: Option<Value>,
    }
    for record in records::<Record>(include_str!("commands.jsonl")) {
        let command = &record.command;
        let words: Vec<&str> = command.split(' ').collect();
        let done = output(&mut kibitzer(&words), &record.input);
        assert_eq!(done.status.code(), Some(record.status), "{command}");
        let printed = String::from_utf8(done.stdout).unwrap();
        if let Some(text) = record.text {
            assert_eq!(printed, text, "{command}");
        }
        if let Some(json) = record.json {
            assert_keeps(&json, &Value::Array(records(&printed)), command);
        }
    }
}

/// A link's fields are a request's, so this holds version 1 links too.
#[test]
fn routes_keep_their_status_and_keys() {
    #[derive(Deserialize)]
    struct Record {
        route: String,
        body: String,
        status: u16,
        answer: Value,
    }
    let server = Server::start();
    for record in records::<Record>(include_str!("routes.jsonl")) {
        let line = format!("POST /api/{}", record.route);
        let reply = server.request(&line, record.body.as_bytes());
        let place = format!("{} {}", record.route, record.body);
        assert_eq!(reply.status, record.status, "{place}");
        assert_keeps(&record.answer, &reply.json(), &place);
    }
    for file in ["", "samples/jenga.txt", "icon.svg"] {
        assert_eq!(server.request(&format!("GET /{file}"), b"").status, 200);
    }
}

#[test]
fn version_1_positions_open_whole_and_seeds_deal_the_same_games() {
    #[derive(Deserialize)]
    struct Record {
        players: usize,
        seed: u64,
        turns: Vec<String>,
        position: String,
    }
    for record in records::<Record>(include_str!("positions.jsonl")) {
        let rules = match record.position.contains("children") {
            true => Rules::Children,
            false => Rules::Standard,
        };
        let mut dealt = Game::new(record.players, rules, record.seed).unwrap();
        for turn in &record.turns {
            dealt.play(&turn.parse().unwrap()).unwrap();
        }
        let opened: Game = record.position.parse().unwrap();
        assert_eq!(opened.table(), dealt.table());
        assert_eq!(opened.to_string(), record.position);
        assert_eq!(dealt.to_string(), record.position);
    }
}
