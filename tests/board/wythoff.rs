//! Wythoff on the board.

use serde_json::json;

use crate::{ask, easy_moves, reply};

#[test]
fn seeded_engine_moves_are_the_same_on_every_platform() {
    assert_eq!(
        easy_moves("wythoff", "14,9/7,12"),
        ["1:14,5", "1:9,9", "1:12,7", "2:3,8"]
    );
}

#[test]
fn a_winnable_opening_is_won_but_not_at_once() {
    let choices = |boards, size, seed| json!({ "game": "wythoff", "boards": boards, "size": size, "opening": "winnable", "seed": seed });
    for seed in 0..60 {
        let mut game = ask("new", &choices(1 + seed % 2, 8, seed));
        let advice = ask("analyse", &game);
        assert_eq!(advice["verdict"], "win", "{game}");
        game["moves"] = json!([advice["best"]["move"]]);
        assert_eq!(ask("view", &game)["turn"], 1, "{game}");
    }
    assert_eq!(reply("new", &choices(1, 2, 0)).0, 400);
}

#[test]
fn one_board_is_explained_without_the_nim_sum() {
    for (start, hint) in [
        ("7,1", "Move left."),
        ("1,7", "Move down."),
        ("7,7", "Move diagonally."),
        ("7,4", "No move wins. Play for time with a short one."),
    ] {
        let game = json!({ "version": 1, "game": "wythoff", "start": start });
        let advice = ask("analyse", &game);
        assert_eq!(advice["best"]["hint"], hint);
        assert!(advice["summary"].as_str().unwrap().contains("worth 0"));
    }
}

#[test]
fn a_move_is_read_as_people_type_it_or_refused_in_plain_words() {
    let view = |start: &str, typed: &str| {
        let request = json!({"version": 1, "game": "wythoff", "start": start, "moves": [typed]});
        crate::reply("view", &request).1
    };
    for typed in ["2,1", " 2, 1 ", "1:2,1", "1: 4,3 → 2,1", "4,3->2,1"] {
        assert_eq!(view("4,3", typed)["history"][0]["move"], "1:2,1", "{typed}");
    }
    for (start, typed, cause) in [
        ("4,3", "left", "the square to go to, such as 2,1"),
        ("4,3/1,1", "2,1", "the board's number and the square"),
        ("4,3", "2:2,1", "no board 2; this game has 1 board"),
        ("4,3", "4,4 → 2,2", "is on 4,3, not on 4,4"),
        ("4,3", "4,3", "somewhere else"),
        ("4,3", "2,2", "left, down, or equally far both ways"),
        ("4,3", "5,3", "cannot go to 5,3"),
    ] {
        let error = view(start, typed)["error"].to_string();
        assert!(error.contains(cause), "{typed}: {error}");
    }
}
