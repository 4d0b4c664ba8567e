//! `solve`, `validate`, `generate` and `completions` as commands.

use std::fs;

use kibitzer::contest::Game;
use serde_json::{Value, json};

use crate::{kibitzer, run, run_in, solved};

#[test]
fn solve_reads_files_in_order_and_standard_input() {
    let (status, stdout, stderr) = run(&["solve", "samples/jenga.txt", "-"], "1\n3 5\n");
    assert_eq!(
        (status, stdout.as_str(), stderr.as_str()),
        (0, "The tower collapses after removing 17A\nL\n", "")
    );
}

#[test]
fn json_has_the_fixed_keys() {
    let first = |game: Game| {
        serde_json::from_str::<Value>(
            run(&["solve", "--json"], game.sample())
                .1
                .lines()
                .next()
                .unwrap(),
        )
        .unwrap()
    };
    let labyrinth = first(Game::Labyrinth);
    assert_eq!(
        (&labyrinth["game"], &labyrinth["case"], &labyrinth["win"]),
        (&json!("labyrinth"), &json!(1), &json!(true))
    );
    assert_eq!(
        (&labyrinth["turn"]["insert"], &labyrinth["turn"]["card"]),
        (&json!([7, 4]), &json!("EW"))
    );
    assert_eq!(labyrinth["turn"]["path"].as_array().unwrap().len(), 49);
    let collapse = &first(Game::Jenga)["collapse"];
    assert_eq!(
        (&collapse["move"], &collapse["after"], &collapse["block"]),
        (&json!(4), &json!("removing"), &json!("17A"))
    );
    assert_eq!(
        serde_json::from_str::<Value>(&run(&["solve", "--json"], "1\n0 2 0 1\n").1).unwrap(),
        json!({"game": "wythoff", "case": 1, "win": true, "grundy": [2, 1], "nim_sum": 3, "move": {"board": 1, "from": [0, 2], "to": [0, 1]}})
    );
}

#[test]
fn an_error_marks_its_line_and_leaks_no_control_character() {
    let (status, stdout, stderr) = run(&["solve"], "2\n1 2\n3 \x1b[2Jx\n");
    assert_eq!((status, stdout.as_str()), (2, ""));
    assert!(
        stderr.starts_with("error: <stdin>:3:3: a coordinate must be"),
        "{stderr}"
    );
    assert!(
        stderr.contains("3 | 3 \u{fffd}[2Jx\n  |   ^") && !stderr.contains('\x1b'),
        "{stderr}"
    );
}

#[test]
fn an_ambiguous_input_names_the_flag_that_settles_it() {
    for input in ["0\n", "hello there\n"] {
        let (status, _, stderr) = run(&["solve"], input);
        assert!(
            status == 2 && stderr.contains("choose the game with --game"),
            "{stderr}"
        );
    }
    assert_eq!(run(&["solve", "--game", "wythoff"], "0\n").0, 0);
}

#[test]
fn a_bad_argument_is_quoted_safely_and_briefly() {
    let (status, _, stderr) = run(&["solve", "--game", &"a\r\u{9b}".repeat(1000)], "");
    assert!(
        status == 2 && stderr.len() < 1000 && !stderr.contains(['\r', '\u{9b}']),
        "{stderr}"
    );
}

#[test]
fn a_rule_breaking_move_warns_unless_strict() {
    let (status, stdout, stderr) = run(&["solve"], "1\n18A 19B\n");
    assert!(
        status == 0 && !stdout.is_empty() && stderr.starts_with("warning: <stdin>:2:1:"),
        "{stderr}"
    );
    assert_eq!(run(&["solve", "--strict"], "1\n18A 19B\n").0, 2);
}

#[test]
fn a_missing_file_or_a_folder_is_a_usage_error() {
    for command in [
        &["solve"][..],
        &["validate", "--game", "jenga"],
        &["labyrinth", "plan"],
        &["jenga", "analyze"],
    ] {
        for path in ["no-such-file", "samples"] {
            let (status, _, stderr) = run(&[command, &[path]].concat(), "");
            assert!(
                status == 2 && stderr.starts_with(&format!("error: cannot read {path}")),
                "{stderr}"
            );
        }
    }
}

const WRITERS: &[&[&str]] = &[
    &["solve", "samples/labyrinth.txt"],
    &["solve", "samples/wythoff.txt", "--explain"],
    &["solve", "samples/jenga.txt", "--json"],
    &["validate", "samples/jenga.txt", "--game", "jenga"],
    &["generate", "--game", "wythoff", "--seed", "1"],
    &["labyrinth", "plan", "samples/labyrinth.txt"],
    &["labyrinth", "puzzle", "--turns", "1", "--seed", "1"],
    &[
        "labyrinth",
        "match",
        "greedy",
        "greedy",
        "--games",
        "2",
        "--seed",
        "1",
        "--json",
    ],
    &["wythoff", "analyze", "3,4", "--json"],
    &["wythoff", "table", "5"],
    &["wythoff", "losing", "--max-sum", "100"],
    &["wythoff", "row", "3"],
    &["jenga", "analyze", "--levels", "18"],
    &["completions", "bash"],
    &["notices"],
];

fn written_to(arguments: &[&str], stdout: impl Into<std::process::Stdio>) -> (Option<i32>, String) {
    let output = kibitzer(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdout(stdout)
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in WRITERS {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(
            written_to(arguments, writer),
            (Some(0), String::new()),
            "{arguments:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in WRITERS {
        let (status, stderr) = written_to(arguments, fs::File::create("/dev/full").unwrap());
        assert!(
            status == Some(2) && stderr.contains("No space left"),
            "{arguments:?}: {stderr}"
        );
    }
}

#[test]
fn every_command_shows_an_example() {
    let others = [
        &["stress"][..],
        &["serve"],
        &["labyrinth"],
        &["wythoff"],
        &["jenga"],
        &[],
    ];
    let named = WRITERS.iter().map(|arguments| {
        &arguments[..if arguments[0].parse::<Game>().is_ok() {
            2
        } else {
            1
        }]
    });
    for command in named.chain(others) {
        let (status, help, _) = run(&[command, &["--help"]].concat(), "");
        let example = help.split("Example").nth(1).unwrap_or_default();
        assert!(
            status == 0 && example.contains(&format!("kibitzer {}", command.join(" "))),
            "{command:?}"
        );
    }
    let (status, stdout, _) = run(&[], "");
    assert!(status == 0 && stdout.contains("kibitzer serve"), "{stdout}");
}

#[test]
fn a_commands_help_opens_with_its_line_in_the_list() {
    for parent in [&[][..], &["labyrinth"], &["wythoff"], &["jenga"]] {
        let help = |name: &[&str]| run(&[parent, name, &["-h"]].concat(), "").1;
        let list = help(&[]);
        let lines = list.lines().skip_while(|&line| line != "Commands:").skip(1);
        let listed = lines.map_while(|line| line.trim().split_once("  "));
        let listed: Vec<_> = listed.filter(|&(name, _)| name != "help").collect();
        assert!(!listed.is_empty());
        for (name, summary) in listed {
            assert!(
                help(&[name]).starts_with(summary.trim()),
                "{parent:?} {name}"
            );
        }
    }
}

#[test]
fn validate_gives_its_verdict_as_a_status() {
    let status =
        |flags: &[&str], input| run(&[&["validate", "--game", "jenga"], flags].concat(), input).0;
    let (valid, invalid) = (Game::Jenga.sample(), "1\n18A 19B\n");
    assert_eq!(
        [
            status(&[], valid),
            status(&[], invalid),
            status(&["--icpc"], valid),
            status(&["--icpc"], invalid)
        ],
        [0, 1, 42, 43]
    );
}

#[test]
fn a_fresh_seed_is_reported_and_repeats() {
    let generate = ["generate", "--game", "wythoff", "--count", "5"];
    let (_, first, stderr) = run(&generate, "");
    let seed = stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(
        run(&[&generate[..], &["--seed", seed]].concat(), "").1,
        first
    );
    assert_ne!(run(&generate, "").1, first);
}

#[test]
fn a_test_set_has_answers_and_overwrites_nothing_unasked() {
    for (game, (layout, subfolders, extension)) in Game::ALL.iter().flat_map(|game| {
        [
            ("oj", &["."][..], "out"),
            ("icpc", &["data/sample", "data/secret"], "ans"),
        ]
        .map(|layout| (game, layout))
    }) {
        let folder = tempfile::tempdir().unwrap();
        let generate = |extra: &[&str]| {
            let arguments = [
                "generate",
                "--game",
                game.name(),
                "--seed",
                "1",
                "--out",
                "set",
                "--files",
                "4",
                "--layout",
                layout,
            ];
            run_in(folder.path(), &[&arguments, extra].concat(), "").0
        };
        assert_eq!(generate(&["--kind", "nonsense"]), 2);
        assert!(!folder.path().join("set").exists());
        assert_eq!(generate(&[]), 0);
        let entries = subfolders
            .iter()
            .flat_map(|name| fs::read_dir(folder.path().join("set").join(name)).unwrap());
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| !path.ends_with("kibitzer-set"));
        assert_eq!(paths.len(), 8);
        for input in paths
            .iter()
            .filter(|path| path.extension().unwrap() == "in")
        {
            assert_eq!(
                solved(fs::read(input).unwrap()).unwrap(),
                fs::read_to_string(input.with_extension(extension)).unwrap()
            );
        }
        fs::write(&paths[3], "mine").unwrap();
        assert_eq!(
            (generate(&[]), fs::read(&paths[3]).unwrap()),
            (2, b"mine".to_vec())
        );
        assert_eq!(generate(&["--force"]), 0);
        assert_ne!(fs::read(&paths[3]).unwrap(), b"mine");
    }
}
