//! What each release promised to programs and to stored data.
//!
//! A folder holds what the commit of that name answered or wrote. Its files are never recorded
//! again: a later release may add keys, and must keep all these. `"…"` stands for any text and
//! `"*"` for any value, where the wording or an engine's choice was no promise. Python's tests
//! open the pickle, and the page's tests the browser's storage.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../serve/server.rs"]
#[allow(dead_code, reason = "only requests are needed here")]
mod server;

use kibitzer::labyrinth::bots::protocol;
use kibitzer::labyrinth::boxed::{Game, Rules};
use kibitzer::labyrinth::{Position, Positions};
use kibitzer::{Stop, board};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use common::{kibitzer, output};
use server::Server;

/// The file of this name from each release.
macro_rules! released {
    ($name:literal) => {
        concat!(
            include_str!(concat!("5bb2f13/", $name)),
            include_str!(concat!("1a31598/", $name)),
        )
    };
}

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
        (Value::String(any), _) if any == "*" => {}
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
        // The last bit of a logarithm differs between systems.
        (Value::Number(old), Value::Number(new)) if old.is_f64() && new.is_f64() => {
            let (old, new) = (old.as_f64().unwrap(), new.as_f64().unwrap());
            assert!((old - new).abs() <= 1e-12 * old.abs(), "{place}: {new}");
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
    for Record { command, flags } in records(released!("flags.jsonl")) {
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
    for record in records::<Record>(released!("commands.jsonl")) {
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
    for record in records::<Record>(released!("routes.jsonl")) {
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
    for record in records::<Record>(include_str!("5bb2f13/positions.jsonl")) {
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

fn opened(saved: &str, ply: Option<usize>) -> Game {
    match Positions::new(saved.as_bytes()).unwrap().ply(ply).next() {
        Some(Ok(Position::Boxed(game))) => game,
        other => panic!("{saved}: {other:?}"),
    }
}

#[test]
fn match_records_and_a_real_tables_link_open_whole() {
    #[derive(Deserialize)]
    struct Record {
        saved: String,
        moves: usize,
        answer: String,
        position: String,
    }
    for record in records::<Record>(include_str!("1a31598/games.jsonl")) {
        assert_eq!(opened(&record.saved, None).to_string(), record.position);
        let reply = board::answer("read", record.saved.as_bytes(), &Stop::new());
        let read: Value = reply.json.parse().unwrap();
        assert_eq!(read["warnings"], serde_json::json!([]));
        assert_eq!(read["cases"][0]["answer"], record.answer);
        assert_eq!(
            read["cases"][0]["moves"].as_array().unwrap().len(),
            record.moves
        );
    }
}

#[test]
fn a_match_writes_the_same_record() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.jsonl");
    let mut command = kibitzer(&[
        "labyrinth",
        "match",
        "strong",
        "greedy",
        "--games=2",
        "--seed=5",
    ]);
    output(command.arg("--record").arg(&path), "");
    let today: Vec<Value> = records(&std::fs::read_to_string(path).unwrap());
    let released: Vec<Value> = records(include_str!("1a31598/games.jsonl"));
    assert_eq!(today.len(), 2);
    for (released, today) in released.iter().zip(&today) {
        let released = released["saved"].as_str().unwrap().parse().unwrap();
        assert_keeps(&released, today, "the record");
    }
}

/// The first three turns of seat 0, which `strong` plays.
#[test]
fn the_protocol_says_and_understands_the_same() {
    #[derive(Deserialize)]
    struct Exchange {
        saved: String,
        start: Value,
        turns: Vec<Value>,
        replies: Value,
        end: Value,
    }
    let exchange: Exchange = serde_json::from_str(include_str!("1a31598/protocol.jsonl")).unwrap();
    let at = |ply| opened(&exchange.saved, ply);
    let seed = exchange.start["seed"].as_str().unwrap().parse().unwrap();
    let mut said = vec![protocol::start(&at(Some(0)).view(), seed)];
    said.extend([0, 2, 4].map(|ply| protocol::turn(&at(Some(ply)).view())));
    let over = at(None);
    said.push(protocol::end(
        &over.view_of(0).unwrap(),
        over.table().winner(),
    ));

    let messages = [vec![exchange.start], exchange.turns, vec![exchange.end]].concat();
    let lines: String = messages.iter().map(|each| format!("{each}\n")).collect();
    assert_keeps(
        &messages.into(),
        &Value::Array(records(&said.join("\n"))),
        "the messages",
    );
    let done = output(&mut kibitzer(&["labyrinth", "bot", "strong"]), &lines);
    let replies = records(&String::from_utf8(done.stdout).unwrap());
    assert_keeps(&exchange.replies, &Value::Array(replies), "the replies");
}
