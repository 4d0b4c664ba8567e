//! What the routes do for every game.

use std::io::{Cursor, read_to_string};

use base64::prelude::{BASE64_STANDARD, Engine};
use kibitzer::contest::{Game, JudgeFormat, Recipe, TestSet};
use kibitzer::{Stop, board};
use serde_json::json;

use crate::{ask, reply};

#[test]
fn a_seed_deals_the_same_start_on_every_platform() {
    let request = json!({"game": "wythoff", "seed": u64::MAX, "boards": 3, "size": 101});
    assert_eq!(ask("new", &request)["start"], "87,91/90,28/66,41");
}

#[test]
fn a_body_past_the_limit_is_refused() {
    let body = vec![b' '; board::MAX_BODY + 1];
    assert_eq!(board::answer("read", &body, &Stop::new()).status, 413);
}

#[test]
fn master_plays_the_solved_games_perfectly() {
    for (game, start) in [("wythoff", "4,39/3,5"), ("jenga", "4")] {
        for seed in 0..20 {
            let mut request = json!({"version": 1, "game": game, "start": start, "level": "master", "seed": seed});
            request["moves"] = json!([ask("engine", &request)["move"]]);
            assert_eq!(ask("analyse", &request)["verdict"], "loss", "{request}");
        }
    }
}

#[test]
fn a_refusal_numbers_the_move_at_fault() {
    let game = json!({"version": 1, "game": "jenga", "start": "18", "moves": ["6B-19B", "7B-1"]});
    let (status, refusal) = reply("view", &game);
    assert_eq!((status, &refusal["move"]), (400, &json!(2)));
}

#[test]
fn a_zip_holds_the_files_of_its_test_set() {
    for (layout, version, name, folder) in [
        ("oj", None, "jenga-oj-5.zip", "jenga/"),
        ("icpc", None, "jenga-icpc-5.zip", "jenga/"),
        ("package", None, "jenga.zip", ""),
        ("package", Some("2025-09"), "jenga.zip", ""),
    ] {
        let request = json!({"game": "jenga", "seed": 5, "layout": layout, "format": version});
        let answer = ask("tests", &request);
        assert_eq!(answer["name"], name);
        let bytes = BASE64_STANDARD.decode(answer["zip"].as_str().unwrap());
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes.unwrap())).unwrap();

        let format = version.map_or(layout.parse().unwrap(), |_| JudgeFormat::Package2025);
        let set = TestSet::plan(&Recipe::new(Game::Jenga, 5), format, None);
        let files = set.unwrap().in_memory(8 << 20).unwrap();
        assert_eq!(zip.len(), files.len() + 1);
        assert!(zip.by_name(&format!("{folder}kibitzer-set")).is_ok());
        for (path, bytes) in files {
            let file = zip.by_name(&format!("{folder}{path}")).unwrap();
            assert_eq!(read_to_string(file).unwrap().as_bytes(), bytes, "{path}");
        }
    }
    let (status, refusal) = reply("tests", &json!({"game": "jenga", "layout": "tar"}));
    assert_eq!(status, 400);
    assert_eq!(refusal["error"], "the layout must be oj, icpc or package");
}
