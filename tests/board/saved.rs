//! Every front reads a saved game alike.

use kibitzer::labyrinth::Positions;
use kibitzer::{SavedGame, Stop, board};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{ask, reply};

const LINK: &str = "http://127.0.0.1:8642/#v=1&game=labyrinth&start=boxed/2/1";
const MOVE: &str = "7,2:EW:4,7";

fn post(route: &str, bytes: impl AsRef<[u8]>) -> Value {
    let reply = board::answer(route, bytes.as_ref(), &Stop::new());
    reply.json.parse().unwrap()
}

/// The moves of the one game in `text` and the warnings, on which the library and the page agree.
#[track_caller]
fn read(text: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let mut positions = Positions::new(text.as_ref()).unwrap();
    let (saved, _) = positions.next_game().unwrap().unwrap();
    assert!(positions.next().is_none());
    let causes = positions
        .warnings()
        .iter()
        .map(|each| each.cause().to_owned());
    let causes: Vec<String> = causes.collect();

    let page = post("read", &text);
    assert_eq!(page["cases"][0]["moves"], json!(saved.moves), "{page}");
    let texts = page["warnings"].as_array().unwrap().iter();
    assert!(texts.map(|each| &each["text"]).eq(&causes));
    (saved.moves, causes)
}

#[test]
fn what_is_skipped_draws_a_warning() {
    let json =
        |key: &str| json!({"version": 1, "game": "labyrinth", "start": "boxed/2/1", key: [MOVE]});
    for (text, cause) in [
        (format!("{LINK}&move={MOVE}"), "the key `move`"),
        (format!("{LINK}&Moves={MOVE}"), "the key `Moves`"),
        (format!("{LINK}&amp;moves={MOVE}"), "the key `amp;moves`"),
        (
            format!("{LINK}&moves={MOVE}&moves="),
            "`moves` is given twice",
        ),
        (format!("{LINK}&seats=person,stro"), "the seat `stro`"),
        (json("movse").to_string(), "the key `movse`"),
        (json("seats").to_string(), "the seat `7,2:EW:4,7`"),
    ] {
        let (moves, warnings) = read(&text);
        assert!(moves.is_empty(), "{text}");
        assert!(
            matches!(&warnings[..], [only] if only.contains(cause)),
            "{text}: {warnings:?}"
        );
    }
    let base = json!({"game": "labyrinth", "position": {"kind": "boxed", "base": json("movse")}});
    for (route, request) in [
        ("view", json("movse")),
        ("analyse", json("movse")),
        ("edit", base),
    ] {
        let warning = &ask(route, &request)["warnings"][0]["text"];
        assert!(warning.as_str().unwrap().contains("`movse`"), "{route}");
    }
    assert_eq!(ask("view", &json("moves")).get("warnings"), None);
}

#[test]
fn every_route_warns_of_a_key_that_it_does_not_know() {
    let tower = json!({"levels": [[true, true, true]], "rule": "house"});
    for (route, request, key) in [
        ("new", json!({"game": "jenga", "level": 5}), "`level`"),
        ("new", json!({"game": "labyrinth", "player": 4}), "`player`"),
        ("new", json!({"game": "wythoff", "sede": 4}), "`sede`"),
        (
            "edit",
            json!({"game": "jenga", "position": tower}),
            "`rule`",
        ),
        (
            "tests",
            json!({"game": "jenga", "layuot": "icpc"}),
            "`layuot`",
        ),
        (
            "check",
            json!({"input": "1\n3 5", "answers": "L", "gmae": ""}),
            "`gmae`",
        ),
    ] {
        let warnings = ask(route, &request)["warnings"].clone();
        assert_eq!(warnings.as_array().unwrap().len(), 1, "{request}");
        assert!(warnings[0]["text"].as_str().unwrap().contains(key));
    }
    for (game, start, more) in [
        ("jenga", "5", json!({})),
        ("wythoff", "4,6", json!({"discs": [[1, 2]]})),
        (
            "labyrinth",
            "boxed/2/1",
            json!({"kind": "boxed", "turn": 1}),
        ),
        (
            "labyrinth",
            "6ac5f53a9/5/1,1/3,3",
            json!({"piece": [1, 1], "target": null}),
        ),
    ] {
        let view = ask("view", &json!({"version": 1, "game": game, "start": start}));
        let mut position = view["position"].as_object().unwrap().clone();
        position.extend(more.as_object().unwrap().clone());
        let edited = ask("edit", &json!({"game": game, "position": position}));
        assert_eq!(edited.get("warnings"), None, "{start}");
    }
}

#[test]
fn keys_that_change_no_answer_may_be_null_or_mistyped() {
    for (more, warned) in [
        (r#""game": "labyrinth", "seats": null"#, 0),
        (r#""game": "labyrinth", "seats": "person,strong""#, 1),
        (r#""game": "labyrinth", "seats": [1, 2]"#, 1),
    ] {
        let (moves, warnings) = read(format!(
            r#"{{"start": "boxed/2/1", "moves": ["{MOVE}"], {more}}}"#
        ));
        assert_eq!((moves.len(), warnings.len()), (1, warned), "{more}");
    }
    let unnamed = post(
        "read",
        "boxed/2/2\n{\"start\": \"boxed/2/1\", \"game\": null}",
    );
    assert_eq!(unnamed["cases"][1]["start"], "boxed/2/1");
}

#[test]
fn text_that_is_joined_to_a_link_is_pointed_out() {
    let warning = &post("read", format!("{LINK}\n2"))["warnings"][0];
    assert_eq!(
        (&warning["line"], &warning["column"]),
        (&json!(2), &json!(1))
    );
    let refusal = post("read", format!("{LINK}&moves={MOVE} thanks"));
    assert!(
        refusal["error"]
            .as_str()
            .unwrap()
            .contains("other text follows")
    );
}

#[test]
fn a_link_opens_as_people_pass_it_on() {
    let link = format!("{LINK}&moves={MOVE}");
    let in_windows_1252 = [b"\xa0\x93", link.as_bytes(), b"\x94\xa0\r\n"].concat();
    for text in [
        format!("{link}.").into_bytes(),
        format!("<{link}>.\n").into_bytes(),
        format!("“{link}.”").into_bytes(),
        format!("```\n{link};\n```").into_bytes(),
        link.replace("v=1&", "").into_bytes(),
        link.replace("game=labyrinth&", "").into_bytes(),
        in_windows_1252,
    ] {
        assert_eq!(read(text), (vec![MOVE.to_owned()], vec![]));
    }
}

#[test]
fn a_link_that_is_broken_anywhere_opens_with_a_warning() {
    let puzzle = format!("{}/5/1,1/3,5&moves=1,2:NS:1,1", "a".repeat(25));
    for link in [
        format!("{LINK}&moves={MOVE}"),
        LINK.replace("boxed/2/1", &puzzle),
    ] {
        for at in 1..link.len() {
            let (moves, warnings) = read(format!("{}\r\n{}", &link[..at], &link[at..]));
            assert_eq!((moves.len(), warnings.len()), (1, 1), "{at}");
        }
    }
    for two in [format!("{LINK}\nboxed/2/2"), format!("boxed/2/2\n{LINK}")] {
        assert_eq!(post("read", two)["cases"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_heading_with_slashes_is_no_start() {
    let read = post("read", "home/tests/week/one/sums\n1\n3 5\n");
    assert_eq!(read["cases"][0]["answer"], "L");
}

#[test]
fn a_cut_link_offers_the_moves_before_the_cut() {
    for (tail, moves) in [
        ("ply=3&moves=6B-19B;7B-1", json!(["6B-19B"])),
        ("ply=3&moves=6B-19B", json!(["6B-19B"])),
        ("ply=0&moves=6B-19B;7", json!(["6B-19B"])),
        ("ply=3&mov", json!([])),
    ] {
        let refusal = post("read/link", format!("#v=1&game=jenga&start=18&{tail}"));
        assert_eq!(refusal["playable"]["moves"], moves, "{tail}");
        assert_eq!(reply("view", &refusal["playable"]).0, 200);
    }
}

#[test]
fn each_game_is_read_from_its_link_and_its_json() {
    for (game, start, played) in [
        ("labyrinth", "boxed/2/1", MOVE),
        ("wythoff", "4,39/3,5", "1:4,7"),
        ("jenga", "house/5", "4B-6A"),
        ("jenga", "18", "18A-19A!"),
    ] {
        let mut saved = SavedGame::new(game, start);
        (saved.moves, saved.ply) = (vec![played.to_owned()], Some(0));
        for text in [saved.to_string(), json!(saved).to_string()] {
            let read = post("read", &text);
            let case = &read["cases"][0];
            let found = json!([read["game"], case["start"], case["moves"], case["ply"]]);
            assert_eq!(
                found,
                json!([game, start, saved.moves, 0]),
                "{text}: {read}"
            );
        }
    }
    let mixed = post("read", format!("{LINK}\n#v=1&game=jenga&start=18"));
    assert_eq!(mixed["line"], 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The page shows a file as the `text` route gives it, and then sends that text.
    #[test]
    fn the_text_of_a_file_is_read_as_its_bytes_are(
        odd in prop::sample::select(&b"\xa0\xff\xad\x85\x93\x95\x96\xa6\xe9\0\r "[..]),
        at in 0..12usize,
        wide: bool,
    ) {
        let mut bytes = b"2\r\n1 2\r\n4 4\n".to_vec();
        bytes.insert(at, odd);
        if wide && odd.is_ascii() {
            bytes = bytes.into_iter().flat_map(|byte| [byte, 0]).collect();
        }
        let text = post("text", &bytes)["text"].take();
        let [direct, decoded] = [&bytes[..], text.as_str().unwrap().as_bytes()].map(|each| post("read", each));
        prop_assert_eq!(&direct["cases"], &decoded["cases"]);
    }
}
