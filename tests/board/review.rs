//! The `review` route, for all three games.

use kibitzer::labyrinth::review::Reviewer;
use kibitzer::{SavedGame, Stop};
use serde_json::{Value, json};

use crate::{ask, reply};

/// A whole game between two engines of one level.
fn played(game: &str, start: &str, level: &str) -> Value {
    let mut saved =
        json!({"version": 1, "game": game, "start": start, "moves": [], "level": level});
    while ask("view", &saved)["outcome"].is_null() {
        let next = ask("engine", &saved)["move"].take();
        saved["moves"].as_array_mut().unwrap().push(next);
    }
    saved
}

fn with(saved: &Value, more: Value) -> Value {
    let mut request = saved.as_object().unwrap().clone();
    request.extend(more.as_object().unwrap().clone());
    request.into()
}

/// The seat that wins from here when both play perfectly.
fn winner(saved: &Value) -> usize {
    let mut saved = with(saved, json!({"level": "strong"}));
    loop {
        if let Some(seat) = ask("view", &saved)["outcome"]["winner"].as_u64() {
            return seat as usize;
        }
        let next = ask("engine", &saved)["move"].take();
        saved["moves"].as_array_mut().unwrap().push(next);
    }
}

#[test]
fn a_solved_game_is_reviewed_exactly() {
    let games = [
        ("wythoff", "30,41"),
        ("wythoff", "4,9/7,7/12,3"),
        ("jenga", "6"),
        ("jenga", "house/5"),
    ];
    let mut blunders = 0;
    for (game, start) in games {
        let saved = played(game, start, "easy");
        let (review, moves) = (ask("review", &saved), saved["moves"].as_array().unwrap());
        let after = |ply: usize, last: &Value| {
            let moves = [&moves[..ply], std::slice::from_ref(last)].concat();
            winner(&with(&saved, json!({ "moves": moves })))
        };
        assert_eq!(
            review["start"][winner(&with(&saved, json!({"moves": []})))],
            1
        );
        assert_eq!(review["turns"].as_array().unwrap().len(), moves.len());
        let marked = ask("analyse", &saved)["blunders"].take();
        for (ply, turn) in review["turns"].as_array().unwrap().iter().enumerate() {
            let (real, best) = (after(ply, &turn["move"]), after(ply, &turn["best"]));
            assert_eq!(
                (&turn["chances"][real], &turn["chances"][1 - real]),
                (&json!(1), &json!(0))
            );
            assert_eq!(turn["loss"], u8::from(real != best));
            assert_eq!(turn["grade"] == "blunder", real != best, "{turn}");
            assert_eq!(
                marked.as_array().unwrap().contains(&json!(ply)),
                real != best
            );
            assert_eq!(
                turn["reason"].as_str().unwrap().contains("kept the win"),
                real != best
            );
            blunders += usize::from(real != best);
        }
    }
    assert!(blunders >= 4);
}

#[test]
fn toppling_with_a_safe_move_left_is_a_blunder() {
    let saved = json!({"version": 1, "game": "jenga", "start": "6", "moves": ["1A-7A", "1B-7B"]});
    let turn = ask("review", &saved)["turns"][1].take();
    assert_eq!(
        (&turn["grade"], &turn["chances"]),
        (&json!("blunder"), &json!([1, 0]))
    );
    assert!(turn["reason"].as_str().unwrap().contains("was safe"));
}

#[test]
fn the_boxed_review_is_the_librarys_in_any_parts() {
    let mut request = played("labyrinth", "boxed/2/5", "medium");
    request["moves"].as_array_mut().unwrap().truncate(10);
    let mut saved = SavedGame::new("labyrinth", "boxed/2/5");
    saved.moves = serde_json::from_value(request["moves"].clone()).unwrap();
    let own = json!(Reviewer::new(&saved).unwrap().review(&Stop::new()).unwrap());
    let part = |from: usize| {
        ask(
            "review",
            &with(&request, json!({"from": from, "count": 4, "ply": 1})),
        )
    };
    let parts = [0, 4, 8, usize::MAX].map(part);
    let turns = parts
        .iter()
        .flat_map(|part| part["turns"].as_array().unwrap());
    assert_eq!(json!(Vec::from_iter(turns)), own["turns"]);
    assert_eq!(
        (&parts[3]["start"], &parts[3]["total"]),
        (&own["start"], &json!(10))
    );
    assert_eq!(
        reply("review", &with(&request, json!({"hidden": [1]}))).0,
        400
    );
}

#[test]
fn a_view_tells_of_the_ending_at_any_ply() {
    let saved = played("wythoff", "30,41", "easy");
    let (first, last) = (
        ask("view", &with(&saved, json!({"ply": 0}))),
        ask("view", &saved),
    );
    assert!(first["outcome"].is_null() && !first["ending"].is_null());
    assert_eq!(first["ending"], last["outcome"]);
    assert!(ask("view", &with(&saved, json!({"moves": []})))["ending"].is_null());
}
