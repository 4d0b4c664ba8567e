//! Jenga on the board.

use serde_json::{Value, json};

use crate::{ask, easy_moves, reply};

fn game(start: &str, moves: &[&str]) -> Value {
    json!({ "version": 1, "game": "jenga", "start": start, "moves": moves })
}

#[test]
fn seeded_engine_moves_are_the_same_on_every_platform() {
    assert_eq!(
        easy_moves("jenga", "18"),
        ["5A-19A", "9A-19A", "1B-19C", "4B-19A"]
    );
}

#[test]
fn the_house_rule_is_chosen_kept_by_the_editor_and_copied() {
    let start = |route, request: Value| ask(route, &request)["start"].take();
    let chosen = |rules| json!({ "game": "jenga", "levels": 23, "rules": rules });
    assert_eq!(start("new", chosen("house")), "house/23");
    assert_eq!(start("new", chosen("standard")), "23");
    assert_eq!(reply("new", &chosen("mine")).0, 400);

    let view = ask("view", &game("house/2", &["1B-3A"]));
    let edited = json!({ "game": "jenga", "position": view["position"] });
    assert_eq!(start("edit", edited), "house/AC/ABC/A");
    let command = |view: &Value| view["export"]["text"].as_str().unwrap().to_owned();
    assert_eq!(
        command(&view),
        "kibitzer jenga analyze --tower=AC/ABC/A --house-rule\n"
    );
    // The contest's text would be replayed under the other rule.
    assert!(command(&ask("view", &game("house/18", &[]))).ends_with("--house-rule\n"));
}

#[test]
fn only_the_house_rule_takes_from_the_highest_complete_level() {
    let moves = ["1B-4A", "3B-4B"];
    assert_eq!(reply("view", &game("3", &moves)).0, 400);
    assert_eq!(ask("view", &game("house/3", &moves))["turn"], 0);
}

#[test]
fn every_height_has_the_known_winner_under_both_rules() {
    for levels in 2..=60 {
        let wins = |start: String| ask("analyse", &game(&start, &[]))["verdict"] == "win";
        assert_eq!(wins(format!("{levels}")), levels % 3 != 0, "{levels}");
        assert_eq!(wins(format!("house/{levels}")), levels % 3 != 1, "{levels}");
    }
    assert_eq!(reply("view", &game("house/61", &[])).0, 400);
}

#[test]
fn the_first_height_is_known_to_the_end() {
    for moves in [&[][..], &["1B-6B"], &["1B-6B", "1A-6A"]] {
        assert_eq!(
            ask("view", &game("5", moves))["position"]["first_levels"],
            5
        );
    }
}

#[test]
fn a_tower_exactly_on_the_edge_is_said_to_stand() {
    let joint = |start| ask("view", &game(start, &[]))["position"]["joint"].take();
    let edge = joint("B/B/A");
    assert_eq!(
        (&edge["holds"], &edge["on_edge"]),
        (&json!(true), &json!(true))
    );
    assert!(edge["text"].as_str().unwrap().ends_with("still stands."));
    for start in ["3", "C/B/A"] {
        assert_eq!(joint(start)["on_edge"], false);
    }
}

#[test]
fn a_place_is_safe_exactly_when_the_tower_survives_it() {
    let mut seen = [false; 2];
    for start in ["house/AB/B/A", "house/3"] {
        let view = ask("view", &game(start, &[]));
        let removals = view["position"]["removals"].as_array().unwrap();
        let held = removals
            .iter()
            .filter(|each| each["joint"]["holds"] == true);
        for place in held.flat_map(|each| each["places"].as_array().unwrap()) {
            let after = ask("view", &game(start, &[place["move"].as_str().unwrap()]));
            assert_eq!(place["safe"], after["position"]["standing"], "{place}");
            seen[usize::from(place["safe"] == true)] = true;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_hint_says_when_every_move_loses() {
    for levels in 2..8 {
        let advice = ask("analyse", &game(&levels.to_string(), &[]));
        let hint = advice["best"]["hint"].as_str().unwrap();
        assert_eq!(
            hint.starts_with("Every move loses"),
            advice["verdict"] == "loss"
        );
    }
}
