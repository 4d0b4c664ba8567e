//! What the messages hold, and what `labyrinth bot` makes of odd ones.

use std::collections::BTreeSet;

use kibitzer::labyrinth::bots::{Bot, Greedy, protocol};
use kibitzer::labyrinth::boxed::{Game, Rules};
use serde_json::{Value, json};

use crate::common::{kibitzer, output};

#[test]
fn a_turn_has_every_legal_move_the_goals_and_the_turns_between() {
    for (players, rules) in [(2, Rules::Standard), (4, Rules::Children)] {
        let (mut game, mut bot) = (Game::new(players, rules, 5).unwrap(), Greedy::new(5));
        let mut played: Vec<String> = Vec::new();
        while let Some(turn) = bot.turn(&game.view()) {
            let view = game.view();
            let message: Value = protocol::turn(&view).parse().unwrap();
            let moves: Vec<String> = serde_json::from_value(message["moves"].clone()).unwrap();
            let legal = view.table().turns();
            assert_eq!(moves.len(), legal.len());
            assert_eq!(
                BTreeSet::from_iter(moves),
                legal.iter().map(|turn| format!("{turn:#}")).collect()
            );
            let goals = Vec::from_iter(view.goals().iter().map(|&goal| view.place(goal)));
            assert_eq!(message["goals"], json!(goals));
            let mut entries = view.table().maze().pushes().map(|push| push.entry());
            let barred = entries.find(|&entry| legal.iter().all(|turn| turn.insert != entry));
            assert_eq!(message["barred"], json!(barred));
            let between = message["turns"]
                .as_array()
                .unwrap()
                .iter()
                .map(|past| &past["move"]);
            assert!(between.eq(&played[played.len().saturating_sub(players - 1)..]));
            played.push(format!("{turn:#}"));
            game.play(&turn).unwrap();
        }
        let end: Value = protocol::end(&game.view(), game.table().winner())
            .parse()
            .unwrap();
        assert_eq!(end["winner"], (played.len() - 1) % players);
    }
}

#[test]
fn no_message_depends_on_a_hidden_card() {
    let dealt = Game::new(2, Rules::Standard, 5).unwrap().to_string();
    let (before, hands) = dealt.split_once(" 11::").unwrap();
    // The mover's last card changes places with the opponent's first.
    let mut hands = hands.as_bytes().to_vec();
    hands.swap(11, "ABCDEFGHIJKL/77::".len());
    let other = format!("{before} 11::{}", String::from_utf8(hands).unwrap());
    let [one, other] = [dealt, other].map(|text| text.parse::<Game>().unwrap());
    assert_ne!(one, other);
    let messages = |game: &Game| {
        [
            protocol::start(&game.view(), 1),
            protocol::turn(&game.view()),
        ]
    };
    assert_eq!(messages(&one), messages(&other));
}

fn speak(input: &str) -> (Option<i32>, String, String) {
    let done = output(&mut kibitzer(&["labyrinth", "bot", "greedy"]), input);
    let [out, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code(), out, errors)
}

#[test]
fn a_bot_answers_only_turns_and_ignores_what_it_does_not_know() {
    let game = Game::new(2, Rules::Standard, 5).unwrap();
    let turn = protocol::turn(&game.view()).replacen('{', r#"{"clock": [1], "#, 1);
    let game_lines = format!(
        "{{\"type\":\"start\",\"version\":1}}\r\n\n{{\"type\":\"chat\",\"position\":3}}\n{turn}\n{{\"type\":\"end\"}}\n"
    );
    let (status, out, errors) = speak(&game_lines.repeat(2));
    assert_eq!(
        (status, out.lines().count(), errors.as_str()),
        (Some(0), 2, "")
    );
    for reply in out.lines() {
        protocol::read_move(game.table(), reply.as_bytes()).unwrap();
    }
}

#[test]
fn a_bad_message_is_refused_with_its_line_and_cause() {
    for (line, cause) in [
        (
            "hello",
            "not a message of the protocol: expected value at column 1",
        ),
        ("{}", "missing field `type`"),
        (
            r#"{"type":"start","version":2}"#,
            "version: expected 1, not 2",
        ),
        (r#"{"type":"turn"}"#, "missing field `position`"),
        (r#"{"type":"turn","position":"v1"}"#, "position: "),
        (&" ".repeat(2 << 20), "past the limit of 1 MiB"),
    ] {
        let (status, out, errors) = speak(&format!("\n{line}\n"));
        assert_eq!((status, out.as_str()), (Some(2), ""));
        assert!(
            errors.contains("<stdin>:2") && errors.contains(cause),
            "{errors}"
        );
    }
}
