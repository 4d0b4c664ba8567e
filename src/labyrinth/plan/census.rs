//! Counting a board's shortest plans, which tells how near it is to needing one turn more.

use super::grid::Grid;
use super::layout::Slide;
use super::node::Node;
use super::realise;
use super::search::{Moves, Visitor};
use crate::labyrinth::Board;

struct Counter<'a, G> {
    root: &'a Node<G>,
    plans: usize,
    enough: usize,
}

impl<G: Grid> Visitor<G> for Counter<'_, G> {
    fn hit(&mut self, slides: &[Slide<G>]) -> bool {
        self.plans += usize::from(realise::rotations(self.root, slides, &mut || false).is_some());
        self.plans >= self.enough
    }

    fn give_up(&mut self) -> bool {
        false
    }
}

pub(super) fn count<G: Grid>(board: &Board, most: usize, enough: usize) -> Option<(usize, usize)> {
    let root = &Node::<G>::new(board);
    let moves = Moves {
        slides: Slide::all(board.maze.side()),
        allow_undo: false,
        previous: None,
    };
    (1..=most).find_map(|turns| {
        let enough = if turns == most { 1 } else { enough };
        let mut counter = Counter {
            root,
            plans: 0,
            enough,
        };
        moves.search(root, turns, &mut Vec::new(), &mut counter);
        (counter.plans > 0).then_some((turns, counter.plans))
    })
}
