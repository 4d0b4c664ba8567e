//! Puzzles take exactly as long as they claim.

use kibitzer::Stop;
use kibitzer::labyrinth::{Board, Planner, PuzzleError, puzzle, puzzle_until};

use crate::plain;

#[test]
fn the_plain_search_agrees_on_the_length() {
    for (side, most) in [(3, 6), (5, 4), (7, 4), (9, 3), (13, 3), (21, 2), (31, 2)] {
        for turns in 1..=most {
            let board = puzzle(turns, side, 11).unwrap();
            assert_eq!(usize::from(board.maze().side()), side);
            assert_eq!(plain::fewest_turns(&board, turns - 1, false, None), None);
            let plan = Planner::new().time_limit(None).plan(&board).turns.unwrap();
            assert_eq!(plan.len(), turns);
            assert!(board.replay(&plan).unwrap().is_won());
        }
    }
}

#[test]
fn the_seed_decides() {
    let make = |seed| -> Board { puzzle(3, 7, seed).unwrap() };
    assert_eq!(make(1), make(1));
    assert_ne!(make(1), make(2));
}

#[test]
fn a_stop_ends_the_search() {
    let stop = Stop::new();
    assert_eq!(puzzle_until(3, 7, 1, &stop), puzzle(3, 7, 1));
    stop.request();
    assert_eq!(puzzle_until(6, 9, 1, &stop), Err(PuzzleError::Stopped));
}

#[test]
fn sizes_out_of_range_are_refused() {
    assert!(matches!(puzzle(0, 7, 1), Err(PuzzleError::Turns { .. })));
    assert!(matches!(
        puzzle(usize::MAX, 7, 1),
        Err(PuzzleError::Turns { .. })
    ));
    for side in [0, 1, 8, 33, 263] {
        assert!(matches!(puzzle(2, side, 1), Err(PuzzleError::Setup(_))));
    }
}
