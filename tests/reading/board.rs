//! The board's `read` and `check` routes.

use kibitzer::{Stop, board};
use serde_json::{Value, json};

fn ask(route: &str, body: &str) -> (u16, Value) {
    let reply = board::answer(route, body.as_bytes(), &Stop::new());
    (reply.status, serde_json::from_str(&reply.json).unwrap())
}

#[test]
fn read_gives_the_warnings() {
    assert_eq!(ask("read", "1\n3 5\n").1["warnings"], json!([]));
    for (input, case) in [
        ("1\n3 5\nand\n4 4", "position"),
        ("1\n1A 19A\nand\n1B 19B", "move"),
    ] {
        let text = format!("this is skipped as a remark, but it could be a {case}");
        assert_eq!(
            ask("read", input).1["warnings"],
            json!([{"line": 4, "column": 1, "text": text}])
        );
    }
}

#[test]
fn check_compares_pasted_answers() {
    let request = json!({"input": "2\n3 5\n(4 4\n", "answers": "l l w"});
    let (status, answer) = ask("check", &request.to_string());
    assert_eq!((status, &answer["cases"]), (200, &json!(2)));
    assert_eq!(
        answer["wrong"],
        json!([{"case": 2, "expected": "W", "got": "L"}, {"case": 3, "expected": null, "got": "W"}])
    );
    assert_eq!(answer["first"]["start"], "4,4");
    let sources = [0, 1].map(|at| answer["warnings"][at]["source"].as_str());
    assert_eq!(sources, [Some("input"), Some("answers")]);

    let request = json!({"input": "1\n3 -5\n", "answers": "L", "game": "wythoff"});
    let (status, answer) = ask("check", &request.to_string());
    assert_eq!((status, &answer["line"]), (400, &json!(2)));
}

#[test]
fn split_finds_the_answers_beside_an_input() {
    for (input, answers) in [
        ("2\n3 5\n4 4\n", "L W\n"),
        (
            "2\n3 5\n4 4\nSample Output\n",
            "1. L\noops\n2. W\nTime: 3 s",
        ),
        ("1\n1A 19A\n\n", "the tower never collapses"),
        (
            "0 0 0 0\n",
            "Case #1: Bad luck!\nYou can win in one move.\n",
        ),
        ("", "Output:\nLLW\n"),
        ("2\n3 5 L\n4 4 W\n", ""),
        ("Wythoff, or Lose\n", ""),
        ("#v=1&game=jenga&start=18", ""),
    ] {
        let parts = ask("split", &format!("{input}{answers}")).1;
        assert_eq!([&parts["input"], &parts["answers"]], [input, answers]);
        assert_eq!(parts["game"].is_null(), answers.is_empty());
    }
    assert_eq!(
        ask("split", "Mine:\nL W\n2\n3 5\n4 4\n").1,
        json!({"input": "2\n3 5\n4 4\n", "answers": "Mine:\nL W\n", "game": "wythoff"})
    );
}
