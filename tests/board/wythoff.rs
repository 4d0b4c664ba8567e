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
