//! The rules of the boxed game, and its text forms.

use kibitzer::labyrinth::bots::{Bot, Greedy, Random};
use kibitzer::labyrinth::boxed::{Game, Goal, Rules, Treasure};
use kibitzer::labyrinth::{Card, Direction, IllegalTurn, Square, Turn};
use proptest::prelude::*;

use crate::seeded;

fn shape(card: Card) -> (usize, usize) {
    let open = Direction::ALL
        .into_iter()
        .filter(|&side| card.is_open(side));
    (open.count(), card.rotations().count())
}

const STRAIGHT: (usize, usize) = (2, 2);
const CORNER: (usize, usize) = (2, 4);
const JUNCTION: (usize, usize) = (3, 4);

#[test]
fn the_box_holds_the_real_cards() {
    for seed in 0..20 {
        let game = Game::new(4, Rules::Standard, seed).unwrap();
        let (table, maze) = (game.table(), game.table().maze());
        let is_fixed = |square: &Square| square.row % 2 == 1 && square.column % 2 == 1;
        let fixed = maze
            .squares()
            .filter(is_fixed)
            .map(|square| maze.card(square).glyph());
        assert_eq!(fixed.collect::<String>(), "┌┬┬┐├├┬┤├┴┤┤└┴┴┘");

        let card = |place: Option<Square>| place.map_or(maze.spare(), |square| maze.card(square));
        let loose: Vec<_> = maze
            .squares()
            .filter(|square| !is_fixed(square))
            .map(Some)
            .chain([None])
            .collect();
        let count = |places: &[Option<Square>]| {
            [STRAIGHT, CORNER, JUNCTION].map(|kind| {
                places
                    .iter()
                    .filter(|&&place| shape(card(place)) == kind)
                    .count()
            })
        };
        assert_eq!(count(&loose), [12, 16, 6]);
        let treasures = Treasure::all().map(|treasure| table.place(treasure));
        let (on_loose, on_fixed): (Vec<_>, Vec<_>) =
            treasures.partition(|place| loose.contains(place));
        assert_eq!(
            [count(&on_loose), count(&on_fixed)],
            [[0, 6, 6], [0, 0, 12]]
        );
    }
}

#[test]
fn two_to_four_players_share_the_treasures() {
    for players in 0..7 {
        let shares = Game::new(players, Rules::Children, 1).ok().map(|game| {
            (0..players)
                .map(|seat| game.view_of(seat).unwrap().goals().len())
                .collect::<Vec<_>>()
        });
        assert_eq!(
            shares,
            (2..=4)
                .contains(&players)
                .then(|| vec![24 / players; players])
        );
    }
}

fn perft(game: &Game, depth: usize) -> usize {
    let turns = game.table().turns();
    if depth == 1 {
        return turns.len();
    }
    let below = |turn: &Turn| {
        let mut next = game.clone();
        next.play(turn).unwrap();
        perft(&next, depth - 1)
    };
    turns.iter().map(below).sum()
}

#[test]
fn perft_counts_hold() {
    for line in include_str!("perft.tsv").lines().skip(1) {
        let (position, counts) = line.split_once('\t').unwrap();
        let game: Game = position.parse().unwrap();
        for (depth, count) in (1..).zip(counts.split('\t')) {
            assert_eq!(perft(&game, depth).to_string(), count, "{position}");
        }
    }
}

/// Every card is a cross. Seat 1 seeks K on (1,2), then L on (1,3).
const OPEN: &str = "v1 standard fffffff/fffffff/fffffff/fffffff/fffffff/fffffff/fffffff/f \
    21,22,23,24,25,26,27,31,32,33,12,13,41,42,43,44,45,46,47,51,52,53,54,- \
    11:ABCDEFGHIJ:KL/77::MNOPQRSTUVWX 1 -";

fn play(game: &mut Game, turn: &str) -> Result<Option<char>, IllegalTurn> {
    Ok(game.play(&turn.parse().unwrap())?.map(Treasure::letter))
}

#[test]
fn treasures_come_in_order_and_then_the_way_home() {
    let mut game: Game = OPEN.parse().unwrap();
    let mut round = |path: &str| {
        let found = play(&mut game, &format!("6,1:NESW:{path}")).unwrap();
        let state = (
            found,
            game.view_of(0).unwrap().goals().first() == Some(&Goal::Home),
        );
        let reply = play(&mut game, "6,1:NESW:7,7");
        (state, reply.err(), game.table().winner())
    };
    assert_eq!(round("1,1-1,2-1,3"), ((None, false), None, None));
    assert_eq!(round("1,3-1,2"), ((Some('K'), false), None, None));
    assert_eq!(round("1,2-1,3"), ((Some('L'), true), None, None));
    assert_eq!(
        round("1,3-1,2-1,1"),
        ((None, false), Some(IllegalTurn::GameOver), Some(0))
    );
    assert_eq!(game.table().turns(), []);
}

#[test]
fn a_turn_may_give_its_walk_or_only_the_end() {
    let [mut whole, mut short]: [Game; 2] = [OPEN; 2].map(|text| text.parse().unwrap());
    assert_eq!(play(&mut whole, "6,1:NESW:1,1-1,2"), Ok(Some('K')));
    assert_eq!(play(&mut short, "6,1:NESW:1,2"), Ok(Some('K')));
    assert_eq!(short.view().history(), whole.view().history());
    let turn = &short.view().history()[0].turn;
    assert_eq!(format!("{turn} {turn:#}"), "6,1:NESW:1,1-1,2 6,1:NESW:1,2");
}

#[test]
fn children_collect_in_any_order_and_need_not_return() {
    let mut game: Game = OPEN.replace("standard", "children").parse().unwrap();
    assert_eq!(play(&mut game, "6,1:NESW:1,1-1,2-1,3"), Ok(Some('L')));
    assert_eq!(play(&mut game, "6,1:NESW:7,7"), Ok(None));
    assert_eq!(play(&mut game, "6,1:NESW:1,3-1,2"), Ok(Some('K')));
    assert_eq!(game.table().winner(), Some(0));
}

#[test]
fn face_up_cards_are_collected_in_any_order_and_then_comes_the_way_home() {
    let mut game: Game = OPEN.replace("standard", "face-up").parse().unwrap();
    assert_eq!(game.view().game(), game);
    assert_eq!(play(&mut game, "6,1:NESW:1,3"), Ok(Some('L')));
    assert_eq!(play(&mut game, "6,1:NESW:7,7"), Ok(None));
    assert_eq!(play(&mut game, "6,1:NESW:1,2"), Ok(Some('K')));
    assert_eq!(play(&mut game, "6,1:NESW:7,7"), Ok(None));
    assert_eq!(game.view().goals(), [Goal::Home]);
    assert_eq!(play(&mut game, "6,1:NESW:1,1"), Ok(None));
    assert_eq!(game.table().winner(), Some(0));
}

#[test]
fn a_piece_that_is_pushed_out_wraps_onto_the_inserted_card() {
    let text = OPEN
        .replace("77::MNOPQRSTUVWX 1", "67::XMNOPQRSTUVW 2")
        .replace("11:", "67:");
    let mut game: Game = text.parse().unwrap();
    assert_eq!(play(&mut game, "6,1:NESW:6,1"), Ok(Some('X')));
    assert_eq!(game.table().players()[0].piece, Square::new(6, 1));
}

#[test]
fn an_illegal_turn_names_its_rule_and_changes_nothing() {
    let mut game: Game = OPEN
        .replacen("fffffff", "ff0ffff", 1)
        .replace(" 1 -", " 1 41")
        .parse()
        .unwrap();
    let before = game.clone();
    for (turn, rule) in [
        ("1,3:NESW:1,1", "even row or column"),
        ("0,200:NESW:1,1", "even row or column"),
        ("4,7:NESW:1,1", "may not undo"),
        ("6,1:NS:1,1", "must be the spare"),
        ("6,1:NESW:1,2-1,1", "starts where the piece stands"),
        ("6,1:NESW:1,3", "follows the paths"),
        ("6,1:NESW:1,1-2,2", "follows the paths"),
        ("6,1:NESW:1,1-0,1", "follows the paths"),
        ("6,1:NESW:1,1-1,2-1,3", "follows the paths"),
    ] {
        let error = play(&mut game, turn).unwrap_err().to_string();
        assert!(error.contains(rule), "{turn}: {error}");
        assert_eq!(game, before);
    }
}

#[test]
fn a_view_does_not_depend_on_what_is_hidden() {
    let game: Game = OPEN.parse().unwrap();
    let other: Game = OPEN
        .replace(":KL/77::MNOPQRSTUVWX", ":KX/77::LWVUTSRQPONM")
        .parse()
        .unwrap();
    assert_ne!(game, other);
    assert_eq!(game.view(), other.view());
    assert_ne!(game.view_of(1), other.view_of(1));
}

#[test]
fn a_faulty_position_names_its_field() {
    for (right, wrong, field) in [
        ("v1", "v2", "format version"),
        (" 1 -", " 1", "position"),
        ("standard", "chess", "rules"),
        ("/f ", "/g ", "cards"),
        ("21,22", "22,22", "treasures"),
        ("21,22", "11,22", "treasures"),
        (":KL/", ":KK/", "players"),
        (":KL/77::M", ":KLM/77::", "players"),
        ("11:", "18:", "players"),
        (" 1 -", " 3 -", "seat to move"),
        (" 1 -", " 1 13", "last push"),
    ] {
        let error = OPEN
            .replace(right, wrong)
            .parse::<Game>()
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(field), "{wrong}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn whole_games_round_trip(seed: u64, players in 2..=4usize, rules in 0..3usize) {
        let rules = [Rules::Standard, Rules::Children, Rules::FaceUp][rules];
        let mut game = Game::new(players, rules, seed).unwrap();
        let mut bots: [Box<dyn Bot>; 2] = [Box::new(Greedy::new(seed)), Box::new(Random::new(seed))];
        while let Some(turn) = bots[game.table().to_move() % 2].turn(&game.view()) {
            prop_assert_eq!(&turn.to_string().parse::<Turn>().unwrap(), &turn);
            game.play(&turn).unwrap();
            prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
        }
        let winner = &game.table().players()[game.table().winner().unwrap()];
        prop_assert_eq!(winner.found.len(), 24 / players);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_position_is_refused_or_playable(at in 0..OPEN.len(), cut in 0..3usize, put in "[0-9a-gA-Y:/, é-]{0,2}") {
        let text = format!("{}{put}{}", &OPEN[..at], &OPEN[(at + cut).min(OPEN.len())..]);
        if let Ok(mut game) = text.parse::<Game>() {
            prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
            let turn = Greedy::new(0).turn(&game.view()).unwrap();
            prop_assert!(game.play(&turn).is_ok());
        }
    }
}
