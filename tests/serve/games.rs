//! What the API says about games, against what playing them shows.

use serde_json::{Value, json};

use crate::server::{Server, saved, with};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn after(game: &Value, next: &Value) -> Value {
    let mut game = game.clone();
    game["moves"].as_array_mut().unwrap().push(next.clone());
    game
}

/// The pages of web/tests pin the links that carry these.
#[test]
fn saved_games_of_version_1_keep_their_meaning() {
    let server = Server::start();
    let position =
        |game, start, moves| server.ask("view", &saved(game, start, moves))["position"].take();

    let boxed = position(
        "labyrinth",
        "boxed/2/7",
        &["1,2:EW:3,6", "7,6:NW:4,6", "2,7:SW:6,5", "4,7:EW:2,1"],
    );
    assert_eq!(boxed["pieces"], json!([[6, 5], [2, 1]]));
    assert_eq!(boxed["found"], json!([[19], [23]]));

    let solo = position("labyrinth", "012483c5f/6/1,3/0,0", &[]);
    assert_eq!(
        solo["cards"],
        json!(["", "N", "E", "S", "W", "NE", "SW", "NS", "NESW"])
    );
    assert_eq!(
        json!([solo["spare"], solo["pieces"], solo["goal"]["square"]]),
        json!(["ES", [[1, 3]], null])
    );

    let discs = position("wythoff", "4,39/3,5", &["1:4,7"]);
    assert_eq!(
        json!([discs["boards"][0]["disc"], discs["nim_sum"]]),
        json!([[4, 7], 0])
    );

    let tower = position("jenga", "AC/ABC/ABC", &["2A-4C"]);
    assert_eq!(
        tower["levels"],
        json!([
            [true, false, true],
            [false, true, true],
            [true, true, true],
            [false, false, true]
        ])
    );
}

#[test]
fn the_strong_engine_wins_every_won_game_without_a_blunder() {
    let server = Server::start();
    for seed in 0..8 {
        for choices in [
            json!({ "game": "wythoff", "boards": 3, "size": 9 }),
            json!({ "game": "jenga", "levels": 2 + seed }),
        ] {
            let mut game = server.ask("new", &with(&choices, json!({ "seed": seed })));
            let winner = usize::from(server.ask("analyse", &game)["verdict"] == "loss");
            let mut levels = ["easy"; 2];
            levels[winner] = "strong";
            server.play_on(&mut game, &levels, 100);
            assert_eq!(
                server.ask("view", &game)["outcome"]["winner"],
                winner,
                "{game}"
            );
            let advice = server.ask("analyse", &game);
            assert_eq!(advice["blunders"], json!([]), "{game}");
        }
    }
}

#[test]
fn jenga_marks_match_what_each_move_leads_to() {
    let server = Server::start();
    let game = saved("jenga", "6", &["2B-7A", "3A-7C"]);
    let view = server.ask("view", &game);
    let mut seen = Vec::new();
    for removal in list(&view["position"]["removals"]) {
        let next = after(&game, &removal["places"][0]["move"]);
        let reply = server.ask("analyse", &next);
        let expected = match reply["verdict"].as_str().unwrap() {
            "win" => "loss",
            "loss" => "win",
            _ => "topple",
        };
        assert_eq!(removal["verdict"], expected);
        assert_eq!(
            removal["joint"]["holds"],
            server.ask("view", &next)["position"]["standing"]
        );
        seen.push(expected);
    }
    assert!(seen.contains(&"topple") && seen.contains(&"loss"));
}

#[test]
fn labyrinth_marks_match_the_plans_that_follow() {
    let server = Server::start();
    let game = server.ask(
        "new",
        &json!({ "game": "labyrinth", "kind": "puzzle", "turns": 2, "side": 5, "seed": 3 }),
    );
    let advice = server.ask("analyse", &game);
    assert_eq!(advice["detail"]["par"], 2);
    let marks = advice["detail"]["moves"].as_object().unwrap();
    assert_eq!(
        marks[advice["best"]["move"].as_str().unwrap()]["verdict"],
        "win"
    );
    for verdict in ["win", "loss"] {
        let known = marks
            .iter()
            .filter(|(_, mark)| mark["verdict"] == verdict && mark["distance"].is_u64());
        let sample: Vec<_> = known.take(6).collect();
        assert!(!sample.is_empty());
        for (next, mark) in sample {
            let reply = server.ask("analyse", &after(&game, &json!(next)));
            assert_eq!(mark["distance"], list(&reply["plan"]).len() + 1, "{next}");
            assert_eq!(
                list(&reply["blunders"]).is_empty(),
                verdict == "win",
                "{next}"
            );
        }
    }
}

#[test]
fn a_hidden_seat_keeps_its_goal() {
    let server = Server::start();
    let game = saved("labyrinth", "boxed/3/1", &[]);
    let goal = |hidden: Value| {
        server.ask("view", &with(&game, json!({ "hidden": hidden })))["position"]["goal"]["player"]
            .take()
    };
    assert_eq!(goal(json!([])), 0);
    assert_eq!(goal(json!([0, 1])), 2);
    assert_eq!(goal(json!([0])), Value::Null);
    let advice = server.ask("analyse", &with(&game, json!({ "hidden": [0] })));
    assert_eq!(
        json!([advice["best"], advice["summary"], advice["detail"]["moves"]]),
        json!([null, "", {}])
    );
}

#[test]
fn a_sample_is_read_and_comes_back_as_the_same_text() {
    let server = Server::start();
    for game in ["labyrinth", "wythoff", "jenga"] {
        let sample = server
            .request(&format!("GET /samples/{game}.txt"), b"")
            .body;
        let input = server.request("POST /api/read", sample.as_bytes()).json();
        assert_eq!(input["game"], game);
        for case in list(&input["cases"]) {
            let view = server.ask("view", &with(case, json!({ "version": 1, "game": game })));
            let again = server.request(
                "POST /api/read",
                view["export"]["text"].as_str().unwrap().as_bytes(),
            );
            assert_eq!(again.json()["cases"], json!([case]));
        }
    }
    let fault = server
        .request("POST /api/read", b"2\n6B 19B\n  6B 19A\n")
        .json();
    assert_eq!(json!([fault["line"], fault["column"]]), json!([3, 3]));
}
