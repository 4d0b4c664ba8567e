//! The planner's plain twin: every push, every rotation, lists of squares, and no pruning.

use std::collections::{BTreeSet, HashMap};

use kibitzer::labyrinth::{Board, Maze, Push, Square};

/// For each maze, target and last push, the squares where the piece can be.
type Level = HashMap<(Maze, Option<Square>, Option<Push>), BTreeSet<Square>>;

pub fn fewest_turns(
    board: &Board,
    most: usize,
    allow_undo: bool,
    previous: Option<Push>,
) -> Option<usize> {
    let start = (board.maze().clone(), board.target(), previous);
    let mut level = Level::from([(start, BTreeSet::from([board.piece()]))]);
    for turns in 1..=most {
        let mut next = Level::new();
        for ((maze, target, previous), pieces) in level {
            let board = Board::new(maze.clone(), Square::new(1, 1), target).unwrap();
            let previous = previous.filter(|_| !allow_undo);
            for push in maze.pushes() {
                for card in maze.spare().rotations() {
                    let Ok(after) = board.pushed(push.entry(), card, previous) else {
                        continue;
                    };
                    let mut reach = BTreeSet::new();
                    for piece in pieces.iter().map(|&piece| push.carry_piece(piece)) {
                        if !reach.contains(&piece) {
                            reach.extend(after.maze().reach(piece));
                        }
                    }
                    if after.target().is_some_and(|target| reach.contains(&target)) {
                        return Some(turns);
                    }
                    if turns < most {
                        let key = (after.maze().clone(), after.target(), Some(push));
                        next.entry(key).or_default().extend(reach);
                    }
                }
            }
        }
        level = next;
    }
    None
}
