//! What a searching bot is given: the moves, and whole games that fit a view.

use std::collections::BTreeMap;

use kibitzer::labyrinth::bots::{Bot, Greedy};
use kibitzer::labyrinth::boxed::{Game, Rules, Setup, Sought, Treasure};
use kibitzer::labyrinth::{Position, Positions, Turn, encoding};

/// Every fifth position of some games, and the last.
fn positions() -> Vec<Game> {
    let mut positions = Vec::new();
    for (players, rules) in [
        (2, Rules::Standard),
        (3, Rules::Standard),
        (4, Rules::Children),
    ] {
        let (mut game, mut bot) = (Game::new(players, rules, 3).unwrap(), Greedy::new(3));
        while let Some(turn) = bot.turn(&game.view()) {
            positions.extend((game.view().history().len() % 5 == 0).then(|| game.clone()));
            game.play(&turn).unwrap();
        }
        positions.push(game);
    }
    positions
}

fn open(link: &str) -> Game {
    match Positions::new(link.as_bytes()).unwrap().next() {
        Some(Ok(Position::Boxed(game))) => game,
        other => panic!("{link}: {other:?}"),
    }
}

#[test]
fn goal_moves_are_those_that_collect_or_win_and_each_move_has_its_action() {
    for game in positions() {
        let mut arriving = Vec::new();
        for legal in game.view().moves() {
            let (mut next, turn) = (game.clone(), Turn::from(legal));
            if next.play(&turn).unwrap().is_some() || next.table().winner().is_some() {
                arriving.push(legal);
            }
            let action = encoding::action(game.table(), &turn).unwrap();
            let turn = encoding::turn(game.table(), action).unwrap();
            assert_eq!(format!("{turn:#}"), legal.to_string());
        }
        assert_eq!(game.view().goal_moves(), arriving);
    }
}

#[test]
fn a_sample_shows_the_same_and_would_have_played_out_the_same() {
    for (seed, game) in (0..).zip(positions()) {
        for seat in 0..game.table().players().len() {
            let view = game.view_of(seat).unwrap();
            let sample = view.sample(seed);
            assert_eq!(sample.view_of(seat).unwrap(), view);
            for made in [view.game_with_history(), sample.clone()] {
                let replayed = open(&made.saved().to_string());
                assert_eq!(replayed, made);
                assert_eq!(replayed.view_of(seat).unwrap(), view);
            }
            // Other hidden cards behind the same view change nothing.
            assert_eq!(sample.view_of(seat).unwrap().sample(99), view.sample(99));
        }
    }
}

#[test]
fn a_rivals_goal_is_any_treasure_that_it_has_not_passed_up() {
    let mut game: Game = "boxed/2/1".parse().unwrap();
    assert_eq!(game.play(&"7,2:NS:1,3".parse().unwrap()), Ok(None));
    let mut counts = BTreeMap::new();
    for seed in 0..4400 {
        let Sought::Treasure(goal) = Setup::from(&game.view().sample(seed)).seats[0].hand[0] else {
            panic!("a sample has no unknown card");
        };
        *counts.entry(goal.letter()).or_insert(0) += 1;
    }
    // It ended on A, and the viewer holds one more. The other 22 should come 200 times each.
    assert!(
        counts.len() == 22 && !counts.contains_key(&'A'),
        "{counts:?}"
    );
    assert!(
        counts.values().all(|count| (150..250).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_real_table_is_filled_in() {
    let cards = "63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a";
    let start = format!("#v=1&game=labyrinth&start=v1+standard+{cards}+?+63::@54?/35+1+16");
    let played = "1,4:EW:6,4;goal:1:5,1;2,1:NES:3,5;found";
    for (moves, kept) in [(played.to_owned(), 2), (format!("{played};goal:2:home"), 0)] {
        let game = open(&format!("{start}&moves={moves}"));
        let sample = game.view().sample(1);
        assert!(Treasure::all().all(|each| sample.table().known_place(each).is_some()));
        assert_eq!(sample.view().goals(), game.view().goals());
        let saved = sample.saved();
        assert_eq!(
            (saved.moves.len(), open(&saved.to_string())),
            (kept, sample)
        );
    }
}
