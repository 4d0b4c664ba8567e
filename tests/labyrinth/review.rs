//! The chance of winning, and the review of a game.

use kibitzer::labyrinth::bots::{self, Bot, Greedy};
use kibitzer::labyrinth::boxed::{Game, Rules};
use kibitzer::labyrinth::review::{Chance, Review, ReviewError, Reviewer, chances};
use kibitzer::{SavedGame, Stop};

/// Up to `turns` turns between these bots.
fn played(start: &str, names: &[&str], turns: usize) -> (SavedGame, Game) {
    let (mut saved, mut game) = (
        SavedGame::new("labyrinth", start),
        start.parse::<Game>().unwrap(),
    );
    let mut bots = Vec::from_iter(names.iter().map(|name| bots::named(name, 1).unwrap()));
    while saved.moves.len() < turns
        && let Some(turn) = bots[game.table().to_move()].turn(&game.view())
    {
        game.play(&turn).unwrap();
        saved.moves.push(format!("{turn:#}"));
    }
    (saved, game)
}

fn review(saved: &SavedGame) -> Review {
    Reviewer::new(saved).unwrap().review(&Stop::new()).unwrap()
}

#[test]
fn chances_come_to_one_favour_the_leader_and_end_with_the_winner() {
    for (players, rules) in [
        (2, Rules::Standard),
        (3, Rules::Standard),
        (2, Rules::Children),
        (4, Rules::Children),
        (2, Rules::FaceUp),
    ] {
        let mut game = Game::new(players, rules, 3).unwrap();
        let (mut leader, mut others) = (Greedy::new(0), bots::Random::new(0));
        let mut seen = Vec::new();
        while game.table().winner().is_none() {
            let bot: &mut dyn Bot = if game.table().to_move() == 1 {
                &mut leader
            } else {
                &mut others
            };
            game.play(&bot.turn(&game.view()).unwrap()).unwrap();
            let all = chances(&game);
            assert!((all.iter().map(|chance| chance.fraction()).sum::<f64>() - 1.0).abs() < 1e-9);
            seen.push(all[1]);
        }
        let [first, late, last] = [0, seen.len() * 4 / 5, seen.len() - 1].map(|turn| seen[turn]);
        assert!(first.percent() < 75 && late > first, "{first}, then {late}");
        assert_eq!(last, Chance::CERTAIN);
    }
}

#[test]
fn a_range_of_turns_and_a_game_with_history_get_the_verdicts_of_the_whole() {
    for (start, names, turns) in [
        ("boxed/2/5", &["greedy", "strong"][..], 16),
        ("boxed/3/5/children", &["greedy"; 3][..], 5),
    ] {
        let (saved, game) = played(start, names, turns);
        let (whole, stop) = (review(&saved), Stop::new());
        let reviewer = Reviewer::of_game(&game).unwrap();
        assert_eq!(
            reviewer.turns(3..usize::MAX, &stop).unwrap(),
            whole.turns[3..]
        );
        assert_eq!(reviewer.turns(0..3, &stop).unwrap(), whole.turns[..3]);
        assert_eq!(
            (reviewer.start(), reviewer.turn(turns)),
            (whole.start, None)
        );
        stop.request();
        assert_eq!(reviewer.review(&stop), Err(ReviewError::Stopped));
    }
}

#[test]
fn the_best_turn_is_legal_and_loses_nothing() {
    let (saved, _) = played("boxed/2/8", &["greedy", "random"], 12);
    let turns = review(&saved).turns;
    for (index, turn) in turns.iter().enumerate() {
        let mut retried = saved.clone();
        retried.moves[index] = format!("{:#}", turn.best.as_ref().unwrap());
        retried.moves.truncate(index + 1);
        let again = Reviewer::new(&retried).unwrap().turn(index).unwrap();
        assert_eq!((again.loss, again.grade), (Some(Chance::default()), None));
        assert_eq!(again.best.as_ref(), Some(&again.played));
    }
    assert!(turns.iter().any(|turn| turn.grade.is_some()));
}

/// Seat 1 has the same treasures in both games, and the same first goal. All else is dealt anew.
#[test]
fn a_verdict_does_not_depend_on_what_its_player_could_not_see() {
    let text = Game::new(2, Rules::Standard, 4).unwrap().to_string();
    let mut fields = Vec::from_iter(text.split_whitespace().map(String::from));
    let (own, rival) = fields[4].split_once('/').unwrap();
    let (head, hand) = rival.rsplit_once(':').unwrap();
    fields[4] = format!("{own}/{head}:{}", String::from_iter(hand.chars().rev()));
    let (mut saved, _) = played(&text, &["random", "random"], 9);
    let one = review(&saved);
    saved.start = fields.join(" ");
    let other = review(&saved);
    let verdicts = |review: &Review, seat| {
        let own = review.turns.iter().filter(|turn| turn.seat == seat);
        Vec::from_iter(own.map(|turn| (turn.best.clone(), turn.loss, turn.reason.clone())))
    };
    assert_eq!(verdicts(&one, 0), verdicts(&other, 0));
    assert_ne!(verdicts(&one, 1), verdicts(&other, 1));
}

#[test]
fn mean_loss_ranks_the_bots() {
    let loss = |name| {
        let games = (1..4).map(|seed| played(&format!("boxed/2/{seed}"), &[name, "strong"], 20).0);
        games
            .map(|saved| review(&saved).seats[0].mean_loss.unwrap().fraction())
            .sum::<f64>()
    };
    let [greedy, strong, master] = ["greedy", "strong", "master"].map(loss);
    assert!(
        greedy > strong && strong > master,
        "{greedy} {strong} {master}"
    );
}

const CARDS: &str = "v1 standard 63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a ?";

fn table(players: &str, moves: &[&str]) -> SavedGame {
    let mut saved = SavedGame::new("labyrinth", format!("{CARDS} {players} 1 16"));
    saved.moves = moves.iter().map(|&text| text.to_owned()).collect();
    saved
}

#[test]
fn at_a_real_table_only_turns_with_a_known_goal_are_judged() {
    let moves = [
        "1,4:EW:6,4",
        "2,1:NES:3,5",
        "found",
        "goal:1:5,1",
        "1,4:NS:7,4",
    ];
    let review = review(&table("63::@54?/35", &moves));
    let judged = review
        .turns
        .iter()
        .map(|turn| (turn.ply, turn.best.is_some(), turn.loss.is_some()));
    assert_eq!(
        Vec::from_iter(judged),
        [(0, true, true), (1, false, false), (4, true, true)]
    );
    assert_eq!(
        review.turns[1].reason,
        "This turn is not judged, since Blue's goal is not known."
    );
    assert_eq!(
        (review.seats[1].judged, review.seats[1].mean_loss),
        (0, None)
    );
}

#[test]
fn a_missed_treasure_is_named_with_the_way_to_it() {
    let review = review(&table("63::@54?/35", &["1,2:NS:6,3"]));
    assert_eq!(
        review.turns[0].reason,
        "Red could have taken the treasure by pushing column 4 down and walking to (6,4)."
    );
    assert_eq!(review.costliest(3), [0]);
}

/// In games between two of `greedy`, which never blocks, with one turn of each made at random.
#[test]
fn missing_a_win_and_allowing_one_are_marked() {
    let (mut missed, mut allowed) = (0, 0);
    for seed in 0..12 {
        let (mut saved, _) = played(&format!("boxed/2/{seed}"), &["greedy"; 2], 500);
        let last = saved.moves.len() - 1;
        let reviewer = Reviewer::new(&saved).unwrap();
        let before = reviewer.turn(last - 1).unwrap();
        if before.reason.contains("get home and win") {
            assert_eq!(before.chances[before.seat].percent(), 0);
            allowed += usize::from(before.grade.is_some());
        }
        let astray = bots::Random::new(seed)
            .turn(&reviewer.view(last).unwrap())
            .unwrap();
        saved.moves[last] = format!("{astray:#}");
        let turn = Reviewer::new(&saved).unwrap().turn(last).unwrap();
        if turn.best != Some(turn.played) {
            assert!(turn.reason.contains("could have won by"), "{}", turn.reason);
            missed += 1;
        }
    }
    assert!(
        missed > 9 && allowed > 0,
        "{missed} missed, {allowed} allowed"
    );
}

#[test]
fn what_has_no_review_is_refused() {
    let refusal = |saved: &SavedGame| Reviewer::new(saved).unwrap_err();
    assert_eq!(
        refusal(&SavedGame::new("wythoff", "3,5")),
        ReviewError::NotBoxed
    );
    assert_eq!(
        refusal(&SavedGame::new("labyrinth", "6ac5f53a9/5/1,1/3,3")),
        ReviewError::NotBoxed
    );
    let damaged = refusal(&table("63/35", &["1,4:EW:6,4", "7,4:NES:3,5"])).to_string();
    assert!(
        damaged.starts_with("move 2: a push may not undo"),
        "{damaged}"
    );
    let long = table("63/35", &["found"; Reviewer::MAX_MOVES + 1]);
    assert_eq!(refusal(&long), ReviewError::TooLong(5001));
}
