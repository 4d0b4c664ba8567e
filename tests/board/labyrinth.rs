//! Labyrinth on the board.

mod boxes;

use kibitzer::labyrinth::bots::{Bot, Greedy};
use kibitzer::labyrinth::boxed::{Game, Goal, Rules};
use kibitzer::labyrinth::{Position, Positions};
use serde_json::{Value, json};

use crate::{ask, easy_moves, reply};

/// After these the goal is one turn away only by the push that would undo the last.
const MID_GAME: &str =
    "7,2:EW:4,7;6,1:ES:4,5;1,4:EW:7,6;1,6:ES:4,6;1,2:NE:1,3;7,6:EW:1,6;7,4:SW:1,4;4,1:EW:1,5";

fn saved(start: &str, moves: &str) -> Value {
    let moves: Vec<&str> = moves.split_terminator(';').collect();
    json!({"version": 1, "game": "labyrinth", "start": start, "moves": moves})
}

fn with(request: &Value, more: Value) -> Value {
    let mut request = request.clone();
    let keys = request.as_object_mut().unwrap();
    keys.extend(more.as_object().unwrap().clone());
    request
}

fn edit(position: Value) -> Value {
    ask("edit", &json!({"game": "labyrinth", "position": position}))
}

fn position(game: &Value) -> Value {
    ask("view", game)["position"].take()
}

/// The first case of a pasted text.
fn paste(text: &str) -> Value {
    let reply = kibitzer::board::answer("read", text.as_bytes(), &kibitzer::Stop::new());
    assert_eq!(reply.status, 200, "{}", reply.json);
    serde_json::from_str::<Value>(&reply.json).unwrap()["cases"][0].take()
}

fn add(game: &mut Value, step: impl ToString) {
    game["moves"]
        .as_array_mut()
        .unwrap()
        .push(step.to_string().into());
}

#[track_caller]
fn assert_refused(route: &str, request: &Value, cause: &str) {
    let (status, answer) = reply(route, request);
    assert_eq!(status, 400, "{request}");
    assert!(
        answer["error"].as_str().unwrap().contains(cause),
        "{answer}"
    );
}

#[test]
fn seeded_engine_moves_are_the_same_on_every_platform() {
    assert_eq!(
        easy_moves("labyrinth", "boxed/2/1"),
        ["7,2:EW:3,6", "7,2:NS:4,7", "7,2:NS:3,6", "1,2:EW:3,6"]
    );
}

#[test]
fn a_copy_carries_the_last_push_to_plan_and_back_to_the_board() {
    let boxed = with(&saved("boxed/2/1", MID_GAME), json!({"hidden": [1]}));
    let puzzle = saved("6ac5f53a9/5/1,1/3,3", "2,1:NS:1,1");
    for (game, insert) in [(boxed, [4, 1]), (puzzle, [2, 1])] {
        let view = ask("view", &game);
        assert_eq!(view["export"]["command"], "kibitzer labyrinth plan");
        let text = view["export"]["text"].as_str().unwrap();
        let read: Position = Positions::new(text.as_bytes())
            .unwrap()
            .next()
            .unwrap()
            .unwrap();
        assert_eq!(read.last_push().unwrap().entry(), insert.into());

        let opened = position(&saved(text, ""));
        for key in [
            "cards",
            "spare",
            "pieces",
            "goal",
            "pushes",
            "last_push",
            "remaining",
        ] {
            assert_eq!(opened[key], view["position"][key], "{key}");
        }
        assert_eq!(paste(text)["start"], text.trim());
    }
}

#[test]
fn a_game_of_a_match_says_who_played_and_how_it_ended() {
    let result = json!({"bots": ["strong", "mine"], "winner": 0, "forfeits": [{"seat": 1, "cause": "it crashed\nTraceback"}]});
    let game = saved("boxed/2/1", "7,2:EW:4,7");
    let case = paste(&with(&game, result).to_string());
    assert_eq!(case["moves"], game["moves"]);
    assert_eq!(case["answer"], "Red (strong) wins");
    assert_eq!(
        case["reason"],
        "It has 1 move, by Red (strong) and Blue (mine). Blue (mine) forfeited: it crashed."
    );
}

#[test]
fn a_puzzle_starts_after_a_push() {
    let shown = position(&saved("6ac5f53a9/5/1,1/3,3", ""));
    let draft = json!({"piece": [1, 1], "target": [3, 3], "last_push": [3, 2]});
    let game = edit(with(&shown, draft));
    assert_eq!(game["start"], "6ac5f53a9/5/1,1/3,3/3,2");
    let advice = ask("analyse", &game);
    let barred = |(text, _): (&String, _)| text.starts_with("1,2:");
    assert!(
        !advice["detail"]["moves"]
            .as_object()
            .unwrap()
            .iter()
            .any(barred)
    );
    assert!(!advice["best"]["move"].as_str().unwrap().starts_with("1,2:"));
    assert_refused(
        "view",
        &with(&game, json!({"moves": ["1,2:NS:3,3"]})),
        "undo",
    );
    assert_refused("view", &saved("6ac5f53a9/5/1,1/3,3/1,1", ""), "last push");
}

#[test]
fn a_move_may_give_its_whole_walk() {
    let view = ask("view", &saved("6ac5f53a9/5/1,1/3,3", "1,2:EW:1,1-1,2"));
    assert_eq!(view["history"][0]["move"], "1,2:EW:1,2");
    assert_refused(
        "view",
        &saved("6ac5f53a9/5/1,1/3,3", "1,2:EW:1,1-3,3"),
        "no corridor",
    );
}

#[test]
fn the_engine_plays_on_where_there_is_no_plan() {
    // The target is walled in.
    let mut game = saved("aaaaaaaaaaaaaaaaaaaaaaaa0/a/1,1/5,5/5,2", "");
    let chosen = ask("engine", &with(&game, json!({"level": "strong"})));
    add(&mut game, chosen["move"].as_str().unwrap());
    assert_eq!(position(&game)["pieces"], json!([[1, 5]]));
}

#[test]
fn the_empty_box_is_what_every_deal_shares() {
    let empty = ask("box", &json!({"game": "labyrinth"}));
    let dealt = position(&saved("boxed/3/9", ""));
    let cards = empty["cards"].as_array().unwrap().iter().enumerate();
    let fixed: Vec<_> = cards.filter(|(_, card)| !card.is_null()).collect();
    assert_eq!(fixed.len(), 16);
    assert!(fixed.iter().all(|&(at, card)| dealt["cards"][at] == *card));
    assert_eq!(
        empty["treasures"],
        json!(dealt["treasures"].as_array().unwrap()[..12])
    );
    assert_eq!(empty["homes"]["3"], dealt["homes"]);
    assert_eq!(empty["loose"][1], json!({"card": "NE", "count": 16}));
}

/// What a person types to name the goals of seat 0.
fn naming(game: &Game) -> String {
    let view = game.view_of(0).unwrap();
    let place = |&goal: &Goal| match (goal, view.place(goal)) {
        (Goal::Home, _) => "home".to_owned(),
        (_, Some(square)) => format!("{},{}", square.row, square.column),
        (_, None) => "spare".to_owned(),
    };
    format!(
        "goal:1:{}",
        Vec::from_iter(view.goals().iter().map(place)).join("/")
    )
}

/// A dealt game stands in for the table, and the board is told only what seat 0 can see.
#[test]
fn a_real_table_follows_a_game_to_its_end() {
    for (players, rules, seed) in [(2, "standard", 1), (4, "standard", 2), (3, "children", 3)] {
        let start = format!("boxed/{players}/{seed}/{rules}");
        let mut truth: Game = start.parse().unwrap();
        let shown = position(&saved(&start, ""));
        let [cards, spare, pieces] = ["cards", "spare", "pieces"].map(|key| &shown[key]);
        let mut real = edit(
            json!({"kind": "boxed", "rules": rules, "cards": cards, "spare": spare, "pieces": pieces}),
        );
        let mut bot = Greedy::new(seed);
        while let Some(turn) = bot.turn(&truth.view()) {
            if position(&real)["real"]["needs_goal"] == true {
                add(&mut real, naming(&truth));
            }
            let (seat, ours, view) = (truth.table().to_move(), position(&real), truth.view());
            if seat == 0 {
                let places =
                    Vec::from_iter(view.goals().iter().map(|&goal| json!(view.place(goal))));
                let goals = ours["goals"].as_array().unwrap().iter();
                assert_eq!(
                    Vec::from_iter(goals.map(|goal| goal["square"].clone())),
                    places
                );
            }
            let left = truth
                .table()
                .players()
                .iter()
                .map(|player| player.remaining);
            assert_eq!(ours["remaining"], json!(Vec::from_iter(left)));

            add(&mut real, &turn);
            if truth.play(&turn).unwrap().is_some() && seat != 0 {
                assert_eq!(position(&real)["real"]["may_find"], seat);
                add(&mut real, "found");
            }
        }
        assert_eq!(
            ask("view", &real)["outcome"]["winner"],
            json!(truth.table().winner())
        );
    }
}

const REAL: &str =
    "v1 standard 63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a ? 63::@47?/35 1 16";

#[test]
fn a_real_table_advises_only_where_the_goal_is_known() {
    let mut game = saved(REAL, "");
    let best = ask("analyse", &game)["best"]["move"].take();
    add(&mut game, best.as_str().unwrap());
    let advice = ask("analyse", &game);
    assert_eq!(
        json!([advice["best"], advice["summary"]]),
        json!([null, "Blue's goal is not known."])
    );
    assert_eq!(position(&game)["goal"]["player"], 0);
    assert_eq!(
        reply("engine", &with(&game, json!({"level": "easy"}))).0,
        400
    );
}

#[test]
fn a_goal_that_was_a_slip_leaves_no_trace() {
    let treasures = |moves| {
        position(&saved(REAL, moves))["treasures"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(
        ["", "goal:1:2,2;goal:1:spare", "goal:1:3,3", "goal:1:"].map(treasures),
        [13, 13, 12, 12]
    );
}

#[test]
fn what_cannot_be_so_at_a_table_is_refused() {
    for (start, moves, cause) in [
        ("boxed/2/1", "goal:1:3,3", "takes only turns"),
        (REAL, "found", "a find follows a turn"),
        (REAL, "6,7:NS:6,2;found", "a find follows a turn"),
        (REAL, "goal:3:3,3", "no such seat"),
        (REAL, "goal:0:3,3", "a seat from 1"),
        (REAL, "goal:1:1,1", "no treasure"),
        (REAL, "goal:1:9,9", "no treasure"),
        (REAL, "goal:1:3,3/3,5", "has 1 to seek now, not 2"),
    ] {
        assert_refused("view", &saved(start, moves), cause);
    }
    let base = json!({"kind": "boxed", "base": saved(REAL, "")});
    for (change, cause) in [
        (json!({"base": null}), "needs cards"),
        (json!({"pieces": [[1, 1]]}), "from 2 players"),
        (json!({"pieces": []}), "from 2 players"),
        (json!({"pieces": [[1, 1], [0, 9]]}), "on the board"),
        (json!({"homes": [[1, 1], [1, 1]]}), "different corner"),
        (json!({"turn": 2}), "seat to move"),
        (json!({"last_push": [3, 3]}), "even row or column"),
        (json!({"remaining": [13, 1]}), "0 to 12"),
        (json!({"rules": "chess"}), "standard, children or face-up"),
        (
            json!({"treasures": [{"id": 24, "square": null}]}),
            "0 to 23",
        ),
        (
            json!({"treasures": [{"id": 2, "square": [7, 7]}]}),
            "corner",
        ),
        (json!({"goals": [{"player": 0}]}), "needs a square"),
    ] {
        assert_refused(
            "edit",
            &json!({"game": "labyrinth", "position": with(&base, change)}),
            cause,
        );
    }
}

#[test]
fn editing_keeps_all_that_it_does_not_change() {
    for base in [
        saved("boxed/2/1", MID_GAME),
        saved("boxed/4/2/children", ""),
        saved(REAL, ""),
    ] {
        let whole = ask("view", &base)["export"]["text"].take();
        let whole = whole.as_str().unwrap().trim();
        let draft = json!({"kind": "boxed", "base": base});
        assert_eq!(edit(draft.clone())["start"], whole);
        // The editor may send back all that it was shown, with a seat hidden.
        let shown = position(&with(&base, json!({"hidden": [1]})));
        assert_eq!(edit(with(&shown, draft.clone()))["start"], whole);

        let changed = edit(with(&draft, json!({"last_push": [1, 4]})));
        assert_eq!(
            changed["start"],
            format!("{} 14", whole.rsplit_once(' ').unwrap().0)
        );
    }
    let goals = json!([{"player": 0, "square": [3, 3]}]);
    let moved = position(&edit(
        json!({"kind": "boxed", "base": saved("boxed/2/1", ""), "goals": goals}),
    ));
    assert_eq!(
        json!([moved["goal"]["square"], moved["real"]]),
        json!([[3, 3], null])
    );
}

#[test]
fn children_see_all_their_goals() {
    let game = ask(
        "new",
        &json!({"game": "labyrinth", "seed": 4, "players": 3, "rules": "children"}),
    );
    assert_eq!(game["start"], "boxed/3/4/children");
    let opened: Game = game["start"].as_str().unwrap().parse().unwrap();
    assert_eq!(opened, Game::new(3, Rules::Children, 4).unwrap());
    let shown = position(&game);
    let pushed = ask(
        "push",
        &with(&game, json!({"insert": [1, 2], "card": shown["spare"]})),
    );
    for goals in [&shown["goals"], &pushed["goals"]] {
        assert_eq!(goals.as_array().unwrap().len(), 8);
    }
}

/// Games that differ only in what is secret must get the same answers.
#[test]
fn no_answer_depends_on_a_secret() {
    let (table, _) = REAL.split_once(" ? ").unwrap();
    let places = "13,15,31,33,35,37,51,53,55,57,73,75,23,47,16,41,62,66,65,74,34,45,26,21";
    let dealt = |hands| format!("{table} {places} {hands} 1 16");
    let one = dealt("63:KW:HRPCIF/35:OAE:STJDN/47:B:GUVLQXM");
    let pairs = [
        (
            json!([1, 2]),
            &one,
            dealt("63:KW:HSGCIF/35:OAE:RTJDN/47:B:PUVLQXM"),
        ),
        (
            json!([0, 1, 2]),
            &one,
            dealt("63:KW:SRPCIF/35:OAE:GTJDN/47:B:HUVLQXM"),
        ),
        (
            json!([0]),
            &one,
            dealt("63:KW:SRPCIF/35:OAE:GTJDN/47:B:HUVLQXM"),
        ),
        (json!([0]), &REAL.to_owned(), REAL.replace("@47", "@22")),
    ];
    for (hidden, one, other) in pairs {
        assert_ne!(
            ask("view", &saved(one, "")),
            ask("view", &saved(&other, ""))
        );
        for route in ["view", "analyse", "push"] {
            let more = json!({"hidden": hidden, "insert": [1, 2], "card": "NS"});
            let [mut one, mut other] =
                [one, &other].map(|start| ask(route, &with(&saved(start, ""), more.clone())));
            // How many marks there are depends on the clock.
            for answer in [&mut one, &mut other] {
                answer["detail"]["moves"].take();
                answer["detail"]["pushes"].take();
            }
            assert_eq!(one, other, "{route} {hidden}");
        }
    }
}

#[test]
fn a_best_move_that_is_marked_slower_has_its_reason() {
    let mut game = saved("boxed/2/3", "");
    for _ in 0..40 {
        let advice = ask("analyse", &game);
        let (best, detail) = (advice["best"]["move"].as_str().unwrap(), &advice["detail"]);
        assert!(detail["moves"][best]["verdict"] != "loss" || detail["slower"] == true);
        if detail["slower"] == true {
            let reason = detail["reason"].as_str().unwrap();
            assert!(reason.contains(", but "), "{reason}");
            assert!(advice["summary"].as_str().unwrap().ends_with(reason));
            add(&mut game, best);
            assert_eq!(ask("analyse", &game)["blunders"], json!([]));
            return;
        }
        add(&mut game, best);
    }
    panic!("no best move of this game is slower, so it shows nothing");
}
