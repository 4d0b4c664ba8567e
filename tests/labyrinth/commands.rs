//! `kibitzer labyrinth`, run as a user runs it.
#![cfg(feature = "cli")]

use kibitzer::labyrinth::{Board, Boards, Turn, boxed::Game};
use serde_json::{Value, json};

use crate::common::{kibitzer, output};
use crate::plans::hopeless;
use crate::positions::REAL;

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

#[test]
fn a_warning_is_shown_though_a_later_game_is_refused() {
    let input = "#v=1&game=labyrinth&start=boxed/2/1&move=7,2:EW:4,7\nboxed/9/1";
    let (status, out, errors) = run("advise --json", input);
    assert_eq!((status, out.lines().count()), (2, 1));
    assert!(
        errors.starts_with("warning: <stdin>:1:37: the key `move`"),
        "{errors}"
    );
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

/// Its goal is one turn away only by the push that would undo the last, at (4,1).
const MID_GAME: &str = "#v=1&game=labyrinth&start=boxed/2/1&moves=\
    7,2:EW:4,7;6,1:ES:4,5;1,4:EW:7,6;1,6:ES:4,6;1,2:NE:1,3;7,6:EW:1,6;7,4:SW:1,4;4,1:EW:1,5";

#[test]
fn a_plan_does_not_undo_the_last_push() {
    let mut game: Game = "boxed/2/1".parse().unwrap();
    for turn in MID_GAME.rsplit_once('=').unwrap().1.split(';') {
        game.play(&turn.parse().unwrap()).unwrap();
    }
    let board = game.view().boards().unwrap()[0].to_string();
    for (flags, input, length) in [
        ("", &*board, 1),
        (" --last-push 4,1", &board, 2),
        (" --last-push 4,1 --allow-undo", &board, 1),
        ("", &game.to_string(), 2),
        ("", MID_GAME, 2),
        (" --ply 2", MID_GAME, 1),
    ] {
        let line = object(&answer(&format!("plan --json{flags}"), input));
        assert_eq!(
            line["turns"].as_array().unwrap().len(),
            length,
            "{flags} {input}"
        );
    }
}

#[test]
fn advice_is_drawn_with_its_reason() {
    let line = object(&answer("advise --json", REAL));
    let turn: Turn = serde_json::from_value(line["turn"].clone()).unwrap();
    REAL.parse::<Game>().unwrap().play(&turn).unwrap();
    assert_eq!(json!([line["bot"], line["shortest"]]), json!(["master", 2]));
    let out = answer("advise", REAL);
    let heading = format!(
        "Seat 1 plays {turn:#}. {}\n",
        line["reason"].as_str().unwrap()
    );
    assert!(out.starts_with(&heading), "{out}");
    for piece in ["┬2─┘", "┌─T┘", "P──"] {
        assert!(out.contains(piece), "{out}");
    }
}

#[test]
fn a_position_that_cannot_be_answered_says_why() {
    let board = hopeless(3).to_string();
    for (arguments, input, cause) in [
        (
            "advise",
            &*REAL.replace(" 1 16", " 2 16"),
            "seat 2 is to move",
        ),
        (
            "plan",
            &REAL.replace("63::@47?", "11:?:"),
            "the game is over",
        ),
        ("advise", &board, "not a boxed position"),
        (
            "advise",
            &REAL.replace("@47", "@48"),
            "<stdin>:1:73: players",
        ),
        ("plan --last-push 1,1", &board, "even row or column"),
        ("plan --last-push 1,2", REAL, "went in at (1,6)"),
        ("plan --last-push 12", "", "such as 4,1"),
    ] {
        let (status, out, errors) = run(arguments, input);
        assert_eq!((status, &*out), (2, ""), "{arguments}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn colour_changes_no_character_of_a_plan() {
    let input = answer("puzzle --turns 2 --seed 1", "");
    let coloured = output(
        kibitzer(&["labyrinth", "plan"])
            .env_remove("NO_COLOR")
            .env("CLICOLOR_FORCE", "1"),
        &input,
    );
    let coloured = String::from_utf8(coloured.stdout).unwrap();
    assert!(coloured.contains('\x1b'));
    let plain = anstream::adapter::strip_str(&coloured).to_string();
    assert!(
        plain
            .lines()
            .map(str::trim_end)
            .eq(answer("plan", &input).lines())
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

#[test]
fn a_review_has_the_fixed_keys_and_draws_the_costliest_turn() {
    let start =
        "v1 standard 63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a ? 63::@54?/35 1 16";
    let moves = ["1,2:NS:6,3", "1,2:NS:3,5"];
    let bots = json!(["mine", null]);
    let game = json!({"game": "labyrinth", "start": start, "moves": moves, "bots": bots});
    let game = game.to_string();
    let line = object(&answer("review --json", &game));
    let [ours, theirs] = [0, 1].map(|turn| &line["turns"][turn]);
    assert_eq!(json!([ours["seat"], ours["move"]]), json!([0, moves[0]]));
    let best = ours["best"].as_str().unwrap();
    assert!(best.starts_with("1,4:") && best.ends_with(":6,4"), "{best}");
    assert!(ours["grade"].is_string() && ours["loss"].as_f64().unwrap() > 0.04);
    assert_eq!(
        json!([theirs["best"], theirs["loss"], theirs["grade"]]),
        json!([null, null, null])
    );
    assert_eq!(theirs["chances"].as_array().unwrap().len(), 2);

    let text = answer("review", &game);
    for part in [
        "Estimated",
        "Red (seat 1, mine): 1 ",
        "Turn 1: Red played 1,2:NS:6,3",
        "▼",
        "1 turn not judged",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(!answer("review --worst 0", &game).contains('▼'));
    for (input, cause) in [
        ("6ac5f53a9/5/1,1/3,3", "only the boxed game"),
        ("", "the input is empty"),
    ] {
        let (status, _, errors) = run("review", input);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_review_tells_of_a_forfeit() {
    let record = json!({
        "version": 1, "game": "labyrinth", "start": "boxed/2/7", "moves": ["1,2:EW:3,5"],
        "bots": ["greedy", "mine"], "winner": 0, "forfeits": [{"seat": 1, "cause": "it hung\nfor ever"}],
    });
    let text = answer("review", &record.to_string());
    assert!(text.contains("Blue forfeited: it hung\n"), "{text}");
}
