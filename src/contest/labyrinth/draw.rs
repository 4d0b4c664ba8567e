//! Random boards that are likely to have some property.
//!
//! Most are drawn as they should lie after a given push, which is then taken back. Chance alone
//! would seldom make a large board on which that push matters.

use crate::labyrinth::{Board, Card, Direction, Maze, Push, Square};
use crate::random::Random;

/// Each side is open with one chance for the whole maze, from a half to three quarters.
pub(super) fn any_maze(side: u8, random: &mut Random) -> Maze {
    let open_in_16 = random.between(8, 12) as u64;
    let mut card = || {
        let dice = random.bits();
        let is_open = |side: u8| dice >> (4 * side) & 15 < open_in_16;
        Card::from_bits((0..4).map(|side| u8::from(is_open(side)) << side).sum())
    };
    let cards = (0..usize::from(side).pow(2)).map(|_| card()).collect();
    maze_of(side, cards, Card::from_bits(random.bits() as u8))
}

fn maze_of(side: u8, cards: Vec<Card>, spare: Card) -> Maze {
    Maze::new(side.into(), cards, spare).expect("the cards fill a valid side")
}

fn board(maze: Maze, piece: Square, target: Square) -> Board {
    Board {
        maze,
        piece,
        target: Some(target),
    }
}

/// The piece and the target anywhere.
pub(super) fn scatter(maze: Maze, random: &mut Random) -> Board {
    let [piece, target] =
        [(); 2].map(|()| Square::from_index(random.below(maze.cards().len()), maze.side()));
    board(maze, piece, target)
}

/// Every shape of card, or as many as the board has squares.
pub(super) fn all_shapes(side: u8, random: &mut Random) -> Board {
    let mut maze = any_maze(side, random);
    let mut squares: Vec<Square> = maze.squares().collect();
    let mut shapes: Vec<Card> = (0..16).map(Card::from_bits).collect();
    random.shuffle(&mut squares);
    random.shuffle(&mut shapes);
    for (square, card) in squares.into_iter().zip(shapes) {
        maze.set_card(Some(square), card);
    }
    scatter(maze, random)
}

/// The board that `push` turns into `after`, with the spare turned at random.
pub(super) fn before(push: Push, after: Board, random: &mut Random) -> Board {
    let mut board = after.shifted(push.reversed(), after.maze.spare());
    let turned = (0..random.below(4)).fold(board.maze.spare(), |card, _| card.rotated());
    board.maze.set_card(None, turned);
    board
}

/// The piece and the target can both walk to `hub`.
pub(super) fn joined_at(hub: Square, side: u8, random: &mut Random) -> Board {
    let maze = any_maze(side, random);
    let reach = maze.reach(hub);
    board(maze, random.pick(&reach), random.pick(&reach))
}

/// They can both walk to a card of the line that `push` slides.
pub(super) fn joined_on_line(push: Push, side: u8, random: &mut Random) -> Board {
    let along = random.between(1, side.into()) as u8;
    let hub = match push.toward() {
        Direction::North | Direction::South => Square::new(along, push.line()),
        Direction::East | Direction::West => Square::new(push.line(), along),
    };
    joined_at(hub, side, random)
}

/// Closes one card toward the other at one step of the shortest walk, if the walk has a step.
pub(super) fn half_closed(mut board: Board, random: &mut Random) -> Option<Board> {
    let walk = board.maze.path(board.piece, board.target?)?;
    let mut step = *walk[random.below(walk.len())..].first_chunk::<2>()?;
    random.shuffle(&mut step);
    let card = board.maze.card(step[0]);
    let closed = card.with(toward(step[0], step[1], board.maze.side()), false);
    board.maze.set_card(Some(step[0]), closed);
    Some(board)
}

/// The piece and the target on opposite rims, open outward. They face each other, or are
/// neighbours in reading order, as the ends of two rows are in a flat array.
pub(super) fn across_the_rim(side: u8, random: &mut Random) -> Board {
    let line = random.between(1, usize::from(side) - 1) as u8;
    let (last, first, outward) = random.pick(&[
        ((line, side), (line, 1), Direction::East),
        ((line, side), (line + 1, 1), Direction::East),
        ((side, line), (1, line), Direction::South),
    ]);
    let mut maze = any_maze(side, random);
    let mut ends = [(last, outward), (first, outward.opposite())].map(|((row, column), open)| {
        let square = Square::new(row, column);
        maze.set_card(Some(square), maze.card(square).with(open, true));
        square
    });
    random.shuffle(&mut ends);
    board(maze, ends[0], ends[1])
}

/// One winding corridor between opposite corners, so that it crosses every line that slides.
pub(super) fn corner_to_corner(side: u8, random: &mut Random) -> Board {
    let piece = Square::new(random.pick(&[1, side]), random.pick(&[1, side]));
    let target = Square::new(side + 1 - piece.row, side + 1 - piece.column);
    // A depth-first search in random order, whose stack ends as the corridor.
    let mut walk = vec![piece];
    let mut seen = vec![false; usize::from(side).pow(2)];
    while let Some(&square) = walk.last().filter(|&&last| last != target) {
        seen[square.index(side)] = true;
        let mut ways = Direction::ALL;
        random.shuffle(&mut ways);
        let mut steps = ways.into_iter().filter_map(|way| square.step(way, side));
        match steps.find(|next| !seen[next.index(side)]) {
            Some(next) => walk.push(next),
            None => walk.truncate(walk.len() - 1),
        }
    }
    corridor(&walk, side, random)
}

/// One corridor through every square.
pub(super) fn through_every_square(side: u8, random: &mut Random) -> Board {
    let by_columns = random.one_in(2);
    let zigzag = (1..=side).flat_map(|line| {
        (1..=side).map(move |step| {
            let along = if line % 2 == 1 { step } else { side + 1 - step };
            match by_columns {
                true => Square::new(along, line),
                false => Square::new(line, along),
            }
        })
    });
    let mut walk: Vec<Square> = zigzag.collect();
    // Joining the end to a neighbour, and cutting the loop that this makes, gives another such
    // corridor: a-b-c-d-e with e next to b becomes a-b-e-d-c.
    for _ in 0..random.below(2 * walk.len()) {
        if random.one_in(2) {
            walk.reverse();
        }
        let neighbour = walk[walk.len() - 1].step(random.pick(&Direction::ALL), side);
        if let Some(at) = walk.iter().position(|&square| Some(square) == neighbour) {
            walk[at + 1..].reverse();
        }
    }
    corridor(&walk, side, random)
}

/// The piece and the target at the ends of `walk`, whose cards lead nowhere else. The other cards
/// are random, and blank more often than not.
fn corridor(walk: &[Square], side: u8, random: &mut Random) -> Board {
    let mut maze = any_maze(side, random);
    for square in maze.squares().filter(|_| !random.one_in(3)) {
        maze.set_card(Some(square), Card::BLANK);
    }
    for &square in walk {
        maze.set_card(Some(square), Card::BLANK);
    }
    for step in walk.windows(2) {
        for (from, to) in [(step[0], step[1]), (step[1], step[0])] {
            let opened = maze.card(from).with(toward(from, to, side), true);
            maze.set_card(Some(from), opened);
        }
    }
    board(maze, walk[0], walk[walk.len() - 1])
}

fn toward(from: Square, neighbour: Square, side: u8) -> Direction {
    let mut ways = Direction::ALL.into_iter();
    ways.find(|&way| from.step(way, side) == Some(neighbour))
        .expect("the squares are a step apart")
}

/// Boards with no path and with every path, between each two corners. An open board whose target
/// is closed makes a search visit every square, and one that backtracks try every walk.
pub(super) fn bare_and_open(side: u8) -> Vec<Board> {
    let corners = [[1, 1], [1, side], [side, 1], [side, side]].map(Square::from);
    let (bare, open) = (Card::BLANK, Card::CROSS);
    let mut boards = Vec::new();
    for [card, at_target, spare] in [[bare; 3], [open; 3], [open, bare, open], [open, open, bare]] {
        for target in corners {
            let mut maze = maze_of(side, vec![card; usize::from(side).pow(2)], spare);
            maze.set_card(Some(target), at_target);
            boards.extend(corners.map(|piece| board(maze.clone(), piece, target)));
        }
    }
    boards
}
