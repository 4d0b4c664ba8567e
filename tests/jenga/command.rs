use std::process::Output;

use crate::common::{kibitzer, output};

use serde_json::{Value, json};

fn run(args: &str, input: &str) -> Output {
    output(&mut kibitzer(&args.split(' ').collect::<Vec<_>>()), input)
}

fn text(args: &str, input: &str) -> String {
    let output = run(args, input);
    assert!(
        output.status.success(),
        "{args}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn analysis(args: &str, input: &str) -> Value {
    serde_json::from_str(&text(
        format!("jenga analyze --json {args}").trim_end(),
        input,
    ))
    .unwrap()
}

#[test]
fn the_default_is_the_boxed_tower_unless_a_game_is_piped_in() {
    let fresh = analysis("", "");
    assert_eq!(
        (&fresh["standing"], &fresh["win"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(fresh["moves"].as_array().unwrap().len(), 51);
    assert_eq!(fresh, analysis("--levels 18", ""));
    assert_eq!(analysis("--house-rule", "")["win"], true);

    let game = analysis("-", "1\n6B 19B\n");
    assert_eq!((&game["played"], &game["win"]), (&json!(1), &json!(true)));
    assert_eq!(
        game["moves"][15],
        json!({"remove": "6A", "safe": false, "win": false, "moves_left": 1})
    );
    assert_eq!(game, analysis("", "1\n6B 19B\n"));
}

#[test]
fn a_fallen_tower_has_a_motion_and_no_moves() {
    let game = analysis("samples/jenga.txt", "");
    assert_eq!(
        (&game["standing"], &game["win"], &game["moves"]),
        (&json!(false), &Value::Null, &json!([]))
    );
    assert_eq!(game["weakest_joint"]["margin"], "-1/2");
    assert_eq!(
        game["blunders"].as_array().unwrap().last().unwrap()["move"],
        4
    );
    assert_eq!(game["certificate"]["motion"].as_array().unwrap().len(), 6);
    assert_eq!(
        analysis("-", "1 5A 21B")["certificate"]["motion"][0]["block"],
        "21B"
    );
    assert_eq!(analysis("-", "1 5A 99999999B")["certificate"], Value::Null);
}

#[test]
fn other_widths_are_marked_but_not_solved() {
    let wide = analysis("--tower CD/ABCDE --width 5", "");
    assert_eq!(wide["win"], Value::Null);
    let marks: Vec<_> = wide["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mark| (mark["remove"].as_str().unwrap(), mark["safe"] == true))
        .collect();
    assert_eq!(marks, [("1C", false), ("1D", true)]);
    assert!(text("jenga analyze --width 5", "").contains("not solved at width 5"));
    assert_eq!(analysis("- --width 5", "1\n3E 19D\n")["standing"], true);
}

#[test]
fn tall_towers_are_drawn_short() {
    assert!(text("jenga analyze --levels 1000", "").lines().count() < 30);
    assert!(text("solve --explain", "1 5A 29000B").lines().count() < 40);
}

#[test]
fn solve_gives_the_joint_that_fails() {
    let case: Value = serde_json::from_str(&text("solve --json samples/jenga.txt", "")).unwrap();
    let joint = json!({
        "level": 17, "load": 6, "margin": "-1/2",
        "centre_of_gravity": {"x": "3/2", "y": "3/2"}, "support": {"x": [2, 3], "y": [0, 3]},
    });
    assert_eq!(
        case["collapse"],
        json!({"move": 4, "after": "removing", "block": "17A", "joint": joint})
    );
}

#[test]
fn refusals_name_the_cause() {
    for (args, cause) in [
        ("--levels 0", "at least one block"),
        (
            "--levels 10001",
            "limit of 30000 blocks (10000 full levels)",
        ),
        ("--levels 999999999999999999999999", "limit of 30000 blocks"),
        ("--levels 34 --width 9", "limit of 300 blocks"),
        ("--width 10", "2 to 9"),
        ("--tower AB/DE", "--width"),
        ("--tower AB//C", "level 2"),
        ("--tower A --levels 3", "cannot be used with"),
    ] {
        let output = run(&format!("jenga analyze {args}"), "");
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{args}"
        );
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{args}"
        );
    }
}
