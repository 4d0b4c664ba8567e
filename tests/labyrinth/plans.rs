//! The planner against its plain twin.

use std::time::Duration;

use kibitzer::labyrinth::{Board, Card, Direction, Maze, Planner, Square, puzzle};
use proptest::prelude::*;

use crate::{plain, seeded};

/// Each side of each card is open with the same chance, from sparse to dense. The target is on
/// the spare or at most `spread` rows and columns from the piece.
fn boards(side: u8, spread: i8) -> impl Strategy<Value = Board> {
    let squares = usize::from(side).pow(2);
    let cards = (0.1..0.7).prop_flat_map(move |chance| {
        let card = prop::array::uniform4(prop::bool::weighted(chance)).prop_map(|open| {
            let sides = Direction::ALL.into_iter().zip(open);
            sides.fold(Card::BLANK, |card, (side, open)| card.with(side, open))
        });
        prop::collection::vec(card, squares + 1)
    });
    let offset = prop::option::weighted(0.9, [-spread..=spread, -spread..=spread]);
    (cards, [1..=side, 1..=side], offset).prop_map(move |(mut cards, piece, offset)| {
        let spare = cards.pop().unwrap();
        let moved = |at: u8, by: i8| (at as i8 - 1 + by).rem_euclid(side as i8) as u8 + 1;
        let target = offset.map(|by| Square::new(moved(piece[0], by[0]), moved(piece[1], by[1])));
        Board::new(
            Maze::new(side.into(), cards, spare).unwrap(),
            piece.into(),
            target,
        )
        .unwrap()
    })
}

/// The plan is as long as the twin's, keeps the rules, walks no farther than it must, and wins.
fn check(board: &Board, most: usize, allow_undo: bool, previous: Option<usize>) {
    let mut previous = previous.and_then(|index| board.maze().pushes().nth(index));
    let planner = Planner::new().max_turns(most).time_limit(None);
    let plan = planner.allow_undo(allow_undo).after(previous).plan(board);
    let fewest = plain::fewest_turns(board, most, allow_undo, previous);
    assert_eq!(plan.turns.as_ref().map(Vec::len), fewest);
    assert_eq!(plan.searched, fewest.map_or(most, |turns| turns - 1));
    let mut board = board.clone();
    for turn in plan.turns.iter().flatten() {
        board = board.play(turn, previous.filter(|_| !allow_undo)).unwrap();
        previous = board.maze().push_at(turn.insert);
        let shortest = board.maze().path(turn.path[0], board.piece()).unwrap();
        assert_eq!(turn.path.len(), shortest.len());
    }
    assert!(fewest.is_none() || board.is_won());
}

fn previous() -> impl Strategy<Value = Option<usize>> {
    prop::option::weighted(0.3, 0..8usize)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn side_3_to_five_turns(board in boards(3, 1), undo: bool, previous in previous()) {
        check(&board, 5, undo, previous);
    }

    #[test]
    fn side_5_to_three_turns(board in boards(5, 2), undo: bool, previous in previous()) {
        check(&board, 3, undo, previous);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn side_5_to_four_turns(board in boards(5, 2), undo: bool, previous in previous()) {
        check(&board, 4, undo, previous);
    }

    #[test]
    fn side_7_to_three_turns(board in boards(7, 3), undo: bool, previous in previous()) {
        check(&board, 3, undo, previous);
    }

    #[test]
    fn every_side_to_two_turns(
        board in (4..=15u8).prop_flat_map(|half| boards(2 * half + 1, 2)),
        undo: bool,
    ) {
        check(&board, 2, undo, None);
    }
}

#[test]
fn threads_do_not_change_the_plan() {
    for seed in 0..3 {
        let board = puzzle(5, 9, seed).unwrap();
        let plan = |threads| {
            Planner::new()
                .time_limit(None)
                .threads(threads)
                .plan(&board)
        };
        let alone = plan(1);
        assert_eq!(alone.searched, 4);
        assert_eq!([plan(2), plan(7)], [alone.clone(), alone]);
    }
}

/// Blank cards but for the fixed ones, so that only pushes move the piece, and never to a corner.
pub fn hopeless(side: u8) -> Board {
    let width = usize::from(side);
    let fixed = |at: usize| (at / width).is_multiple_of(2) && (at % width).is_multiple_of(2);
    let cards = (0..width * width).map(|at| if fixed(at) { Card::CROSS } else { Card::BLANK });
    let maze = Maze::new(width, cards.collect(), Card::BLANK).unwrap();
    Board::new(maze, Square::new(2, 2), Some(Square::new(side, side))).unwrap()
}

#[test]
fn a_search_that_runs_out_of_time_says_how_deep_it_went() {
    for side in [3, 7, 31] {
        let planner = Planner::new().max_turns(usize::MAX);
        let plan = planner
            .time_limit(Duration::from_millis(20))
            .plan(&hopeless(side));
        assert_eq!(plan.turns, None);
        assert!(plan.searched < Planner::MAX_TURNS);
    }
}

#[test]
fn progress_only_goes_forward() {
    let mut reports = Vec::new();
    let planner = Planner::new().max_turns(5).time_limit(None).threads(1);
    let plan = planner.plan_with_progress(&hopeless(5), |progress| {
        assert!(progress.done < progress.tasks);
        reports.push((progress.turns, progress.done));
    });
    assert_eq!(plan.searched, 5);
    assert!(reports.is_sorted());
    assert_eq!(reports.last().map(|report| report.0), Some(5));
}
