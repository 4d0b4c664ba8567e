//! From a promising sequence of pushes to real turns: first the rotations, then the walks.

use super::moves::Moves;
use super::node::Node;
use crate::labyrinth::grid::{Grid, Slide};
use crate::labyrinth::{Board, Card, Turn};

/// The first rotations, last turn first, with which `trail` wins. `give_up` is asked often.
pub(super) fn rotations<G: Grid>(
    moves: &Moves<G>,
    node: &Node<G>,
    trail: &[usize],
    give_up: &mut impl FnMut() -> bool,
) -> Option<Vec<Card>> {
    let Some((&first, later)) = trail.split_first() else {
        return node.is_won().then(Vec::new);
    };
    node.maze.spare.rotations().find_map(|card| {
        let next = node.after(&moves.slides[first], card);
        let hope = later.iter().fold(next, |node, &number| {
            node.after_relaxed(&moves.slides[number])
        });
        if !hope.is_won() || give_up() {
            return None;
        }
        let mut cards = rotations(moves, &next, later, give_up)?;
        cards.push(card);
        Some(cards)
    })
}

/// The turns of a winning sequence. Each walk is the shortest that keeps the win.
pub(super) fn turns<G: Grid>(board: &Board, pushes: &[(Slide<G>, Card)]) -> Vec<Turn> {
    let mut node = Node::<G>::new(board);
    let mut links = Vec::new();
    for (slide, card) in pushes {
        node = node.after(slide, *card);
        links.push(node.maze.links());
    }
    let mut stops = vec![node.target; pushes.len()];
    for turn in (1..pushes.len()).rev() {
        let (slide, _) = pushes[turn];
        stops[turn - 1] = slide.carry_pieces_back(links[turn].flood(stops[turn]));
    }

    let mut board = board.clone();
    let play = |(&(slide, card), stops): (&(Slide<G>, Card), G)| {
        board = board.shifted(slide.push, card);
        let mut reach = board.maze.reach(board.piece).into_iter();
        let stop = reach.find(|&square| stops.meets(G::of(square)));
        let stop = stop.expect("the sequence wins");
        let turn = Turn::walking(&board.maze, slide.push, board.piece, stop);
        board.piece = stop;
        turn
    };
    pushes.iter().zip(stops).map(play).collect()
}
