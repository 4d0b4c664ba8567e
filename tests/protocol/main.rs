//! Bots in other programs: the messages, `labyrinth bot`, forfeits and records.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod endings;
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

#[cfg(unix)]
fn shell(script: &str) -> String {
    format!("cmd:sh -c {}", shlex::try_quote(script).unwrap())
}

fn through_the_protocol(name: &str) -> String {
    format!("cmd:'{}' labyrinth bot {name}", *common::KIBITZER)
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
        for (saved, seat) in games.iter().zip([1, 0, 2, 2, 1, 0]) {
            assert_eq!(saved["bots"][seat], "random");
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
        ("=greedy", "expected a name"),
        ("a\tb=greedy", "expected a name"),
        #[cfg(unix)]
        ("bot.py", "\"cmd:python3 bot.py\""),
        #[cfg(windows)]
        ("bot.py", "\"cmd:python bot.py\""),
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
fn a_name_stands_for_its_bot_in_the_result_and_the_record() {
    let bot = format!("my bot={}", through_the_protocol("greedy"));
    let (result, games) = recorded(&[&bot, "old=random", "--games=1", "--turn-time=600"]);
    assert_eq!(
        [&result["bots"], &games[0]["bots"]],
        [&json!(["my bot", "old"]); 2]
    );
    assert_eq!(result["wins"], json!([1, 0]));
}

#[test]
fn games_that_do_not_come_out_even_draw_a_warning() {
    let errors = |games| play(&["greedy", "greedy", "greedy", "--games", games]).1;
    assert!(errors("9").contains("a multiple of 6, such as 12"));
    assert_eq!(errors("12"), "");
}

#[test]
fn a_match_until_decided_says_which_whatever_the_threads() {
    for (bots, decision) in [
        (["greedy", "random", "--margin=200"], "first-better"),
        (["random", "greedy", "--margin=200"], "second-better"),
        (["greedy", "greedy", "--margin=50"], "close"),
        (["greedy", "random", "--games=2"], "undecided"),
    ] {
        let run = |threads| recorded(&[&bots[..], &["--until-decided", threads]].concat());
        let (result, games) = run("--threads=1");
        assert_eq!(result["decision"], decision);
        assert_eq!(result["games"], games.len());
        assert_eq!((result, games), run("--threads=4"));
    }
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_beats_random() {
    for rules in [&[][..], &["--children"]] {
        let bots = [
            match cfg!(windows) {
                true => r"cmd:python examples\bot.py",
                false => "cmd:python3 examples/bot.py",
            },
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
