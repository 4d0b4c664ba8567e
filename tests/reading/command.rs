//! `check`, `solve`'s choices, and the warnings of every command that reads contest input.

use kibitzer::contest::Game;
use serde_json::{Value, json};

use crate::common::{kibitzer, output};

const RIGHT: &str = "L L W L L W W L W W L W W L\n";

fn run(command: &str, input: &str) -> (i32, String, String) {
    let arguments: Vec<&str> = command.split(' ').collect();
    let output = output(&mut kibitzer(&arguments), input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    (status, text(output.stdout), text(output.stderr))
}

#[test]
fn check_lets_no_answer_steer_the_terminal() {
    for flag in ["", " --json"] {
        let check = format!("check samples/wythoff.txt -{flag}");
        let (status, stdout, stderr) = run(&check, "L \u{9b}2J\u{202e}x L");
        assert!(status == 1 && stdout.contains("2J"), "{stdout}");
        assert!(!(stdout + &stderr).contains(['\u{9b}', '\u{202e}']));
    }
}

#[test]
fn check_names_each_difference_and_explains_the_first() {
    let check = "check samples/wythoff.txt -";
    let all_right = "All right: 14 cases checked.\n".to_owned();
    assert_eq!(run(check, RIGHT), (0, all_right, String::new()));

    let answers = "L L L L L W W L W W L W W";
    let (status, stdout, _) = run(check, answers);
    let start = "Case 3: you said \"L\", and \"W\" is right\n\
        Case 14: the answer is missing, and \"L\" is right\n\
        14 cases checked: 1 wrong answer, 1 missing answer.\n";
    let reason = run("solve samples/wythoff.txt --case 3 --explain", "").1;
    assert!(reason.starts_with("Case 3: W\n") && reason.contains("Winning move"));
    assert!(
        status == 1 && stdout.starts_with(start) && stdout.ends_with(&reason),
        "{stdout}"
    );
    assert!(
        run(check, &RIGHT.repeat(2))
            .1
            .starts_with("Case 15: \"L\" is a surplus")
    );

    let (status, stdout, _) = run(&format!("{check} --json"), answers);
    let found: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!((status, &found["cases"]), (1, &json!(14)));
    assert_eq!(
        found["wrong"],
        json!([{"case": 3, "expected": "W", "got": "L"}, {"case": 14, "expected": "L", "got": null}])
    );
}

#[test]
fn bad_usage_exits_2_and_answers_nothing() {
    for (command, cause) in [
        ("check - -", "cannot both be standard input"),
        (
            "check samples/jenga.txt no-such-file",
            "cannot read no-such",
        ),
        ("check - LICENSE-MIT", "<stdin>:1:1: this does not look"),
        ("check samples/jenga.txt - --rule nim", "only for wythoff"),
        ("solve samples/jenga.txt --rule wythoff", "only for wythoff"),
        ("solve samples/labyrinth.txt --leap 1,2", "only for wythoff"),
        ("solve samples/wythoff.txt --case 15", "the input has 14"),
        ("solve samples/wythoff.txt --case 0", "--case"),
    ] {
        let (status, stdout, stderr) = run(command, RIGHT);
        assert!(
            status == 2 && stdout.is_empty() && stderr.contains(cause),
            "{command}: {stderr}"
        );
    }
}

#[test]
fn the_rule_flags_change_the_answers() {
    // 1,3 is Maharaja Nim's first losing pair, and 1,2 is Wythoff's.
    for flags in ["--rule maharaja", "--leap 1,2"] {
        assert_eq!(run(&format!("solve {flags}"), "1 3\n1 2\n").1, "L W\n");
    }
    let as_nim = run("solve samples/wythoff.txt --rule nim", "").1;
    assert_eq!(run("check samples/wythoff.txt - --rule nim", &as_nim).0, 0);
    assert_eq!(run("check samples/wythoff.txt -", &as_nim).0, 1);
}

#[test]
fn a_number_that_json_readers_round_comes_with_its_digits() {
    let (_, stdout, _) = run("solve --json", "1\n0 9007199254740993 0 2\n");
    let case: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!(case["nim_sum_exact"], "9007199254740995");
}

#[test]
fn every_command_passes_the_warnings_on() {
    let maze = format!("# -O- -O- -O-\n{}", Game::Labyrinth.sample());
    for (command, input) in [
        ("solve", "1\n(6 16"),
        ("solve --json", "1\n(6 16"),
        ("solve --case 1", &maze),
        ("check - LICENSE-MIT", "1\n(6 16"),
        ("labyrinth plan --max-turns 1", &maze),
        ("jenga analyze -", "1\n1A 19A # first\n1B 19B"),
        ("wythoff analyze -", "1,618;2,618"),
    ] {
        let (status, _, stderr) = run(command, input);
        assert!(
            status < 2 && stderr.starts_with("warning: <stdin>:"),
            "{command}: {stderr}"
        );
    }
    let (status, stdout, _) = run("solve --strict", "1\n(6 16");
    assert_eq!((status, stdout.as_str()), (2, ""));
}

#[test]
fn files_in_the_wrong_order_are_named_as_that() {
    let (status, _, stderr) = run("check - samples/wythoff.txt", RIGHT);
    assert!(
        status == 2 && stderr.contains("the input comes first"),
        "{stderr}"
    );
}

#[test]
fn a_disc_that_could_be_one_number_draws_a_warning() {
    let (status, _, stderr) = run("wythoff analyze 10,000 16,180", "");
    assert!(
        status == 0 && stderr.contains("the one number 10000"),
        "{stderr}"
    );
    assert_eq!(run("wythoff analyze 004,039 16,180", "").2, "");
    // Arguments and standard input are judged by one rule.
    for (discs, is_doubtful) in [
        ("1,618 2,618", true),
        ("1,618 3,5", false),
        ("1,618", false),
    ] {
        for (command, input) in [(discs, ""), ("-", discs)] {
            let (_, _, stderr) = run(&format!("wythoff analyze {command}"), input);
            assert_eq!(stderr.contains("one number 1618"), is_doubtful, "{discs}");
        }
    }
}

#[test]
#[cfg(unix)]
fn stress_keeps_the_input_that_its_result_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let given = "3\n1A 19A\n1C 19B\n1B 19C\n";
    std::fs::write(folder.path().join("failing.in"), given).unwrap();
    let mut stress = kibitzer(&["stress", "--input", "failing.in", "--", "false"]);
    assert_eq!(
        output(stress.current_dir(&folder), "").status.code(),
        Some(1)
    );
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("failing.in").len() < given.len());
    assert_eq!(read("failing.old.in"), given);
}
