//! Boards whose shortest plan has a given length.

use super::plan::census;
use super::{Board, Maze, SetupError, Square, boxed_maze};
use crate::random::Random;

/// The longest puzzle that can be asked for.
pub const MAX_PUZZLE_TURNS: usize = 5;

/// Changes that may pass without a gain before the climb starts over.
const PATIENCE: usize = 400;
const CLIMBS: usize = 500;
/// Boards with more shortest plans than this are all equally easy.
const MANY_PLANS: usize = 64;

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// No board has that side.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The length is out of range.
    #[error("a puzzle on this board takes from 1 turn to the limit of {limit}, not {turns}")]
    Turns {
        /// The length asked for.
        turns: usize,
        /// The longest that can be asked for.
        limit: usize,
    },
    /// The search ended empty-handed.
    #[error("found no such puzzle; try another seed, a larger board or fewer turns")]
    NotFound,
}

/// A board of the boxed game's cards whose shortest plan under the no-undo rule has exactly
/// `turns` turns. The same arguments give the same board.
pub fn puzzle(turns: usize, side: usize, seed: u64) -> Result<Board, PuzzleError> {
    let side = Maze::check_side(side)?;
    let limit = MAX_PUZZLE_TURNS;
    if !(1..=limit).contains(&turns) {
        return Err(PuzzleError::Turns { turns, limit });
    }
    let mut random = Random::new(seed);
    (0..CLIMBS)
        .find_map(|_| climb(turns, side, &mut random))
        .ok_or(PuzzleError::NotFound)
}

/// Keeps each small change that leaves a longer shortest plan, or no more of the same length.
fn climb(turns: usize, side: u8, random: &mut Random) -> Option<Board> {
    let maze = boxed_maze(side, random);
    let piece = any_square(side, random);
    let mut board = Board {
        maze,
        piece,
        target: Some(piece),
    };
    let mut best = (0, 0);
    let mut idle = 0;
    while idle < PATIENCE {
        idle += 1;
        let next = changed(&board, random);
        if next
            .target
            .is_none_or(|target| next.maze.path(next.piece, target).is_some())
        {
            continue;
        }
        let Some((length, plans)) = census(&next, turns, MANY_PLANS) else {
            continue;
        };
        if length == turns {
            return Some(next);
        }
        let hardness = (length, MANY_PLANS - plans);
        if hardness > best {
            idle = 0;
        }
        if hardness >= best {
            (board, best) = (next, hardness);
        }
    }
    None
}

/// The board with the piece or the target moved, or two loose cards swapped and turned.
fn changed(board: &Board, random: &mut Random) -> Board {
    let side = board.maze.side();
    let mut next = board.clone();
    match random.below(8) {
        0 => next.piece = any_square(side, random),
        1 => next.target = Some(any_square(side, random)),
        _ => {
            let places = [(); 2].map(|()| Some(any_square(side, random)).filter(is_loose));
            let maze = &board.maze;
            let cards = places.map(|place| place.map_or(maze.spare(), |square| maze.card(square)));
            for (place, card) in places.into_iter().zip(cards.into_iter().rev()) {
                let turned = (0..random.below(4)).fold(card, |card, _| card.rotated());
                next.maze.set_card(place, turned);
            }
        }
    }
    next
}

fn is_loose(square: &Square) -> bool {
    square.row.is_multiple_of(2) || square.column.is_multiple_of(2)
}

fn any_square(side: u8, random: &mut Random) -> Square {
    Square::from_index(random.below(usize::from(side).pow(2)), side)
}
