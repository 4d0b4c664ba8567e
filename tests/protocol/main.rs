//! Bots in other programs: the messages, `labyrinth bot`, forfeits and records.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod forfeits;
mod messages;

use common::{kibitzer, output};
use kibitzer::labyrinth::boxed::Game;
use serde_json::{Value, json};

/// The `--json` result of a seeded match, and its standard error.
fn play(arguments: &[&str]) -> (Value, String) {
    let mut command = kibitzer(&["labyrinth", "match", "--seed", "1", "--json"]);
    let done = output(command.args(arguments), "");
    let errors = String::from_utf8(done.stderr).unwrap();
    assert_eq!(done.status.code(), Some(0), "{errors}");
    (serde_json::from_slice(&done.stdout).unwrap(), errors)
}

/// The same, with its records.
fn recorded(arguments: &[&str]) -> (Value, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.jsonl");
    let (result, _) = play(&[arguments, &["--record", path.to_str().unwrap()]].concat());
    let lines = std::fs::read_to_string(path).unwrap();
    (
        result,
        lines.lines().map(|line| line.parse().unwrap()).collect(),
    )
}

fn through_the_protocol(name: &str) -> String {
    format!(
        "cmd:'{}' labyrinth bot {name}",
        env!("CARGO_BIN_EXE_kibitzer")
    )
}

#[test]
fn built_in_bots_play_the_same_through_the_protocol() {
    for (names, rules) in [
        (&["master", "strong"][..], &[][..]),
        (&["random", "greedy", "greedy"], &["--children"]),
    ] {
        let moves = |names: &[&str]| {
            let (result, games) =
                recorded(&[names, rules, &["--games", "1", "--turn-time", "600"]].concat());
            assert_eq!(result["forfeits"], json!(vec![0; names.len()]));
            games[0]["moves"].clone()
        };
        let outside: Vec<String> = names
            .iter()
            .map(|name| through_the_protocol(name))
            .collect();
        assert_eq!(
            moves(&Vec::from_iter(outside.iter().map(String::as_str))),
            moves(names)
        );
    }
}

#[test]
fn the_board_replays_every_record() {
    for rules in [&[][..], &["--children"]] {
        let (result, games) =
            recorded(&[&["greedy", "random", "greedy", "--games", "6"], rules].concat());
        assert_eq!(games.len(), 6);
        let mut turns = 0;
        for (number, saved) in games.iter().enumerate() {
            assert_eq!(saved["bots"][(7 - number) % 3], "random");
            let answer = kibitzer::board::answer(
                "view",
                saved.to_string().as_bytes(),
                &kibitzer::Stop::new(),
            );
            let view: Value = answer.json.parse().unwrap();
            assert!(saved["winner"].is_u64());
            assert_eq!(view["outcome"]["winner"], saved["winner"]);
            assert!(saved["start"].as_str().unwrap().parse::<Game>().is_ok());
            turns += saved["moves"].as_array().unwrap().len();
        }
        assert_eq!(result["turns"], turns);
    }
}

#[test]
fn a_bot_that_cannot_run_is_refused_and_an_old_record_is_kept() {
    let record = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&record, "old").unwrap();
    for (bot, cause) in [
        ("cmd:no-such-program", "cannot start no-such-program"),
        ("cmd:", "expected a command"),
        ("cmd:bot 'unclosed", "unclosed quote"),
        ("bot.py", "\"cmd:python3 bot.py\""),
    ] {
        let mut command = kibitzer(&["labyrinth", "match", "greedy", bot, "--record"]);
        let done = output(command.arg(record.path()), "");
        let errors = String::from_utf8(done.stderr).unwrap();
        assert_eq!(done.status.code(), Some(2));
        assert!(
            errors.contains(cause) && !errors.contains("cannot write"),
            "{errors}"
        );
        assert_eq!(std::fs::read_to_string(&record).unwrap(), "old");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_beats_random() {
    for rules in [&[][..], &["--children"]] {
        let bots = [
            "cmd:python3 examples/bot.py",
            "random",
            "--games",
            "4",
            "--turn-time",
            "600",
        ];
        let (result, errors) = play(&[&bots, rules].concat());
        assert_eq!((&result["wins"], errors.as_str()), (&json!([4, 0]), ""));
    }
}
