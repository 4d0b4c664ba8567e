//! Simpler Labyrinth games: fewer open sides, then the piece and the target nearer the top left.

use super::{END, Labyrinth};
use crate::Stop;
use crate::contest::Variant;
use crate::contest::fewer::Cases;
use crate::contest::problem::Shrinking;
use crate::labyrinth::{Board, Boards, Card, Direction, Square};

impl Shrinking for Labyrinth {
    fn first(&self, input: &[u8], count: usize) -> (String, usize) {
        let cases = cases(read(input).take(count));
        (cases.input(), cases.count())
    }

    fn simpler(&self, input: &str, _: &Variant, stop: &Stop) -> Box<dyn Iterator<Item = String>> {
        let boards = read(input.as_bytes()).take_while(|_| !stop.is_due());
        Box::new(cases(boards).simpler(|alone| {
            let board = read(alone.as_bytes()).next();
            let boards = board.into_iter().flat_map(|board| simpler(&board));
            boards.map(|board| board.to_string())
        }))
    }
}

fn cases(boards: impl Iterator<Item = Board>) -> Cases {
    Cases::new(boards.map(|board| board.to_string()), |_, games| {
        [games, END].concat()
    })
}

fn read(input: &[u8]) -> impl Iterator<Item = Board> {
    Boards::new(input).map_while(Result::ok)
}

fn simpler(board: &Board) -> Vec<Board> {
    let mut candidates = [
        with_cards_blanked(board),
        with_a_shorter_walk(board),
        with_a_side_closed(board),
        nearer_the_corner(board),
    ]
    .concat();
    candidates.retain(|candidate| complexity(candidate) < complexity(board));
    candidates
}

fn complexity(board: &Board) -> (u32, u32) {
    let open_sides = places(board).map(|place| card(board, place).bits().count_ones());
    let markers = [Some(board.piece), board.target].into_iter().flatten();
    let distances = markers.map(|square| square.distance(Square::new(1, 1)));
    (open_sides.sum(), distances.sum())
}

/// Every square, then `None` for the spare.
fn places(board: &Board) -> impl Iterator<Item = Option<Square>> + use<> {
    board.maze.squares().map(Some).chain([None])
}

fn card(board: &Board, place: Option<Square>) -> Card {
    place.map_or(board.maze.spare(), |square| board.maze.card(square))
}

fn blanking(board: &Board, clears: impl Fn(Option<Square>) -> bool) -> Board {
    let mut changed = board.clone();
    for place in places(board).filter(|&place| clears(place)) {
        changed.maze.set_card(place, Card::BLANK);
    }
    changed
}

fn with_ends(board: &Board, piece: Square, target: Option<Square>) -> Board {
    let mut changed = board.clone();
    (changed.piece, changed.target) = (piece, target);
    changed
}

fn with_cards_blanked(board: &Board) -> Vec<Board> {
    let squares = |clears: &dyn Fn(Square) -> bool| blanking(board, |at| at.is_some_and(clears));
    let mut boards = vec![blanking(board, |_| true), squares(&|_| true)];
    for line in 1..=board.maze.side() {
        boards.push(squares(&|square| square.row == line));
        boards.push(squares(&|square| square.column == line));
    }
    boards.extend(places(board).map(|only| blanking(board, |place| place == only)));
    boards
}

/// A corridor cannot lose a card while the walk needs all of it, so move an end and blank the
/// card that it leaves. Near squares count too, since a push may join them.
fn with_a_shorter_walk(board: &Board) -> Vec<Board> {
    let moved = |from: Square, ends: &dyn Fn(&Board, Square) -> Board| -> Vec<Board> {
        let (left, reach) = (
            blanking(board, |at| at == Some(from)),
            board.maze.reach(from),
        );
        let is_near = |square: &Square| square.distance(from) <= 2 && !reach.contains(square);
        let near = board.maze.squares().filter(is_near);
        let squares = reach.iter().copied().rev().chain(near);
        squares.map(|to| ends(&left, to)).collect()
    };
    let mut boards = moved(board.piece, &|left, to| with_ends(left, to, board.target));
    if let Some(target) = board.target {
        boards.extend(moved(target, &|left, to| {
            with_ends(left, board.piece, Some(to))
        }));
    }
    boards
}

fn with_a_side_closed(board: &Board) -> Vec<Board> {
    let closing = |place, side| {
        let (mut changed, closed) = (board.clone(), card(board, place).with(side, false));
        changed.maze.set_card(place, closed);
        changed
    };
    places(board)
        .flat_map(|place| Direction::ALL.map(|side| closing(place, side)))
        .collect()
}

fn nearer_the_corner(board: &Board) -> Vec<Board> {
    let nearer = |Square { row, column }| {
        let (up, left) = ((row - 1).max(1), (column - 1).max(1));
        [[1, 1], [1, column], [row, 1], [up, column], [row, left]].map(Square::from)
    };
    let pieces = nearer(board.piece).into_iter();
    let targets = board.target.map(nearer).into_iter().flatten().map(Some);
    let together = pieces.clone().zip(targets.clone());
    let apart = pieces
        .map(|piece| (piece, board.target))
        .chain(targets.map(|target| (board.piece, target)));
    let moved = |(piece, target)| with_ends(board, piece, target);
    together.chain(apart).map(moved).collect()
}
