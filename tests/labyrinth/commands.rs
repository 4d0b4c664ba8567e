//! `kibitzer labyrinth`, run as a user runs it.
#![cfg(feature = "cli")]

use kibitzer::labyrinth::{Board, Boards, Turn};
use serde_json::{Value, json};

use crate::common::{kibitzer, output};
use crate::plans::hopeless;

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let output = output(kibitzer(&["labyrinth"]).args(arguments.split(' ')), input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn answer(arguments: &str, input: &str) -> String {
    let (status, out, errors) = run(arguments, input);
    assert_eq!((status, &*errors), (0, ""));
    out
}

fn object(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

/// Each board of `input` gets a legal, winning plan of `length` turns.
fn check_plans(input: &str, length: usize) {
    let boards: Vec<Board> = Boards::new(input.as_bytes()).map(Result::unwrap).collect();
    let out = answer("plan --json --time-limit 1000", input);
    assert_eq!(out.lines().count(), boards.len());
    for ((case, board), line) in (1..).zip(boards).zip(out.lines().map(object)) {
        let turns: Vec<Turn> = serde_json::from_value(line["turns"].clone()).unwrap();
        assert_eq!(
            line,
            json!({"case": case, "turns": turns, "searched": length - 1})
        );
        assert_eq!(turns.len(), length);
        assert!(board.replay(&turns).unwrap().is_won());
    }
}

#[test]
#[ignore = "needs ../shared/cases"]
fn the_outside_cases_take_the_turns_in_their_names() {
    for entry in crate::outside::cases("labyrinth-plans").read_dir().unwrap() {
        let path = entry.unwrap().path();
        if let Some((_, length)) = path
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .split_once("turns-")
        {
            check_plans(
                &std::fs::read_to_string(&path).unwrap(),
                length.parse().unwrap(),
            );
        }
    }
}

#[test]
fn a_puzzle_pipes_into_plan() {
    for (turns, size) in [(1, 7), (4, 3), (4, 7), (5, 9), (3, 31)] {
        check_plans(
            &answer(
                &format!("puzzle --turns {turns} --size {size} --seed 2"),
                "",
            ),
            turns,
        );
    }
}

#[test]
fn a_plan_is_drawn_turn_by_turn() {
    let out = answer("plan", &answer("puzzle --turns 3 --seed 1", ""));
    assert!(out.starts_with("Case 1: the shortest plan takes 3 turns."));
    assert_eq!(
        out.lines().filter(|line| line.starts_with("Turn ")).count(),
        3
    );
}

#[test]
fn a_limit_that_runs_out_is_named() {
    let input = format!("{}0 0 0 0\n", hopeless(7));
    let line = object(&answer("plan --max-turns 3 --json", &input));
    assert_eq!(line, json!({"case": 1, "turns": null, "searched": 3}));
    assert!(answer("plan --max-turns 3", &input).contains("up to 3 turns. Raise --max-turns"));
    assert!(answer("plan --max-turns 64 --time-limit 0.01", &input).contains("Raise --time-limit"));
}

#[test]
fn boards_before_a_fault_are_answered() {
    let (status, out, errors) = run(
        "plan --json --max-turns 1",
        &format!("{}1 1 x", hopeless(3)),
    );
    assert_eq!((status, out.lines().count()), (2, 1));
    assert!(errors.contains("<stdin>"), "{errors}");
}

#[test]
fn a_match_counts_each_bots_wins_in_order() {
    let line = object(&answer(
        "match random greedy random --games 6 --seed 1 --json",
        "",
    ));
    assert_eq!(
        (&line["games"], &line["wins"]),
        (&json!(6), &json!([0, 6, 0]))
    );
}

#[test]
fn sizes_past_a_limit_are_refused_by_name() {
    for arguments in [
        "plan --max-turns 65",
        "plan --max-turns 0",
        "plan --time-limit 0",
        "puzzle --turns 7",
        "puzzle --turns 5 --size 31",
        "puzzle --turns 2 --size 33",
        "match greedy",
        "match greedy greedy greedy greedy greedy",
        "match greedy greedy --games 100000000000000",
    ] {
        let (status, out, errors) = run(arguments, "");
        assert_eq!((status, &*out), (2, ""), "{arguments}");
        assert!(errors.contains("limit of"), "{arguments}: {errors}");
    }
}
