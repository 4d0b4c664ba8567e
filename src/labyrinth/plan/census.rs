//! Counting a board's shortest plans, which tells how near it is to needing one turn more.

use super::moves::Moves;
use super::node::Node;
use super::realise;
use super::search::{Scope, Visitor};
use crate::Stop;
use crate::labyrinth::Board;
use crate::labyrinth::grid::Grid;

struct Counter<'a, G> {
    root: &'a Node<G>,
    moves: &'a Moves<G>,
    plans: usize,
    enough: usize,
    stop: &'a Stop,
}

impl<G: Grid> Visitor for Counter<'_, G> {
    fn hit(&mut self, trail: &[usize]) -> bool {
        self.plans +=
            usize::from(realise::rotations(self.moves, self.root, trail, &mut || false).is_some());
        self.plans >= self.enough
    }

    fn give_up(&mut self) -> bool {
        self.stop.is_due()
    }
}

pub(super) fn count<G: Grid>(
    board: &Board,
    most: usize,
    enough: usize,
    stop: &Stop,
) -> Option<(usize, usize)> {
    let root = &Node::<G>::new(board);
    let moves = &Moves::new(board.maze.side(), false, None);
    (1..=most).find_map(|turns| {
        let enough = if turns == most { 1 } else { enough };
        let mut counter = Counter {
            root,
            moves,
            plans: 0,
            enough,
            stop,
        };
        moves.search(root, turns, &mut Vec::new(), Scope::Full, &mut counter);
        (counter.plans > 0).then_some((turns, counter.plans))
    })
}
