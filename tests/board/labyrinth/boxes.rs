//! Real boxes and real tables differ: other rules, fewer cards, and finds that were missed.

use kibitzer::labyrinth::bots::{Bot, Master};
use kibitzer::labyrinth::boxed::Game;
use serde_json::json;

use super::{assert_refused, edit, paste, position, saved, with};
use crate::ask;

fn table(rules: &str, players: &str) -> String {
    format!("v1 {rules} 63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a ? {players} 1 16")
}

#[test]
fn a_missed_find_is_counted_later_and_keeps_the_goal() {
    let start = table("standard", "63::@47?/35");
    let game = saved(&start, "1,4:EW:6,3;2,1:NES:3,5;found:2;found:1;found:2");
    assert_eq!(position(&game)["remaining"], json!([11, 10]));
    assert_eq!(position(&game)["goal"]["square"], json!([4, 7]));
    assert_eq!(ask("view", &game)["history"][3]["player"], 0);
    assert_eq!(ask("review", &game)["total"], 2);

    let last = table("standard", "63:?:@47/35");
    assert_refused("view", &saved(&last, "found:1"), "no unknown treasure");
    assert_refused("view", &saved(&start, "found:3"), "no such seat");
    assert_refused("view", &saved(&start, "found:0"), "a seat from 1");
    assert_refused("view", &saved("boxed/2/1", "found:1"), "only turns");
}

#[test]
fn a_short_deal_is_entered_written_and_played_to_its_end() {
    let base = saved(&table("standard", "63:?:@54/35"), "");
    let short = edit(json!({"kind": "boxed", "base": base, "share": 3, "remaining": [1, 2]}));
    let view = ask("view", &short);
    assert_eq!(view["players"][0]["score"], "2 of 3 found");
    assert_eq!(view["players"][1]["score"], "1 of 3 found");
    let text = view["export"]["text"].as_str().unwrap();
    assert!(text.starts_with("v1 standard:3 "), "{text}");
    assert_eq!(paste(text)["start"], short["start"]);
    let again = edit(json!({"kind": "boxed", "base": short}));
    assert_eq!(again["start"], short["start"]);

    let mut game = text.parse::<Game>().unwrap().view().sample(1);
    while let Some(turn) = Master::new(0).turn(&game.view()) {
        game.play(&turn).unwrap();
    }
    assert!(game.table().winner().is_some());
    assert_eq!(game.table().share(), 3);

    for share in ["0", "13", "x"] {
        let start = table(&format!("standard:{share}"), "63/35");
        assert_refused("view", &saved(&start, ""), "rules: expected");
    }
    let request =
        json!({"game": "labyrinth", "position": {"kind": "boxed", "base": base, "share": 13}});
    assert_refused("edit", &request, "from 1 to 12");
}

#[test]
fn fewer_cards_keep_the_count_of_finds() {
    let base = saved(&table("standard", "63:??:@54?/35:?:?"), "");
    let short = edit(json!({"kind": "boxed", "base": base, "share": 4}));
    assert_eq!(position(&short)["remaining"], json!([2, 3]));
    assert_eq!(position(&short)["goal"]["square"], json!([5, 4]));
}

#[test]
fn face_up_cards_are_shown_to_all_and_the_winner_returns_home() {
    let dealt = ask(
        "new",
        &json!({"game": "labyrinth", "rules": "face-up", "players": 3}),
    );
    let seen = position(&with(&dealt, json!({"hidden": [1, 2]})));
    assert_eq!(seen["goals"].as_array().unwrap().len(), 8);
    assert_eq!(seen["face_up"][2].as_array().unwrap().len(), 8);
    let secret = position(&saved("boxed/3/0/children", ""));
    assert_eq!(secret["face_up"], json!([null, null, null]));

    let last = saved(&table("face-up", "63:?:@54/35"), "1,4:EW:6,4");
    assert_eq!(ask("view", &last)["outcome"], json!(null));
    let seen = position(&with(&last, json!({"hidden": [1]})));
    assert_eq!(seen["goal"]["kind"], "home");
}

#[test]
fn a_rivals_seat_is_read_from_a_link() {
    let case = paste("#v=1&game=jenga&start=18&seats=rival,person");
    assert_eq!(case["seats"], json!(["rival", "person"]));
}
