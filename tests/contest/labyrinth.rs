//! The one-move search against its plain twin, and the generator's promises.

use kibitzer::contest::Game;
use kibitzer::labyrinth::{Board, Boards, Card, Direction, Maze, Square};
use proptest::prelude::*;

use crate::{contestant, generated, seeded, solved};

fn board() -> impl Strategy<Value = Board> {
    let side = prop_oneof![6 => prop::sample::select(vec![3_u8, 5, 7]), 1 => (1..=15_u8).prop_map(|half| 2 * half + 1)];
    (side, 0.3..0.8).prop_flat_map(|(side, openness)| {
        let card = |openness| {
            [prop::bool::weighted(openness); 4].prop_map(|open| {
                Direction::ALL
                    .into_iter()
                    .zip(open)
                    .fold(Card::BLANK, |card, (side, open)| card.with(side, open))
            })
        };
        let square = || (1..=side, 1..=side).prop_map(|(row, column)| Square::new(row, column));
        let cards = prop::collection::vec(card(openness), usize::from(side).pow(2));
        (
            cards,
            card(0.5),
            square(),
            prop::option::weighted(0.9, square()),
        )
            .prop_map(move |(cards, spare, piece, target)| {
                Board::new(Maze::new(side.into(), cards, spare).unwrap(), piece, target).unwrap()
            })
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn answers_match_the_plain_search_and_replay(board in board()) {
        let text = format!("{board}0 0 0 0\n");
        prop_assert_eq!(&text.parse::<Board>().unwrap(), &board);
        prop_assert_eq!(solved(&text).unwrap(), contestant::solve("labyrinth", "", &text));
        let turn = board.winning_turn();
        prop_assert_eq!(turn.is_some(), board.wins());
        let after = board.play(&turn.unwrap_or_else(|| board.closest_turn()), None).unwrap();
        prop_assert_eq!(after.is_won(), board.wins());
    }
}

fn kind(name: &str) -> (String, Vec<Board>) {
    let input = generated(Game::Labyrinth, 5, Some(name), Some(30));
    let boards: Vec<Board> = Boards::new(input.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(boards.len(), 30);
    (input, boards)
}

#[test]
fn kinds_break_the_programs_that_they_aim_at() {
    for (name, mistake) in [
        ("wrap", "piece-never-wraps"),
        ("target-falls", "target-wraps"),
        ("broken-path", "push-is-optional"),
    ] {
        let (input, _) = kind(name);
        let (right, wrong) = (
            solved(&input).unwrap(),
            contestant::solve("labyrinth", mistake, &input),
        );
        assert!(
            right
                .lines()
                .zip(wrong.lines())
                .all(|(right, wrong)| right != wrong),
            "{name}"
        );
    }
}

#[test]
fn kinds_have_as_few_wins_as_they_say() {
    let winning_pushes = |board: &Board| {
        let tries = board.maze().pushes().flat_map(|push| {
            board
                .maze()
                .spare()
                .rotations()
                .map(move |card| (push.entry(), card))
        });
        let wins = tries.filter(|&(insert, card)| {
            let after = board.pushed(insert, card, None).unwrap();
            after
                .target()
                .is_some_and(|target| after.maze().reach(after.piece()).contains(&target))
        });
        wins.map(|(insert, _)| insert).collect::<Vec<_>>()
    };
    for board in kind("one-rotation").1 {
        assert_eq!(winning_pushes(&board).len(), 1);
    }
    for board in kind("one-push").1 {
        let mut pushes = winning_pushes(&board);
        pushes.dedup();
        assert_eq!(pushes.len(), 1);
    }
    assert!(
        kind("on-target")
            .1
            .iter()
            .all(|board| board.target() == Some(board.piece()))
    );
}
