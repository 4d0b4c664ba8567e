//! Boards whose shortest plan has a given length.

use super::plan::census;
use super::{Board, Card, Maze, SetupError, Square, boxed_maze};
use crate::Stop;
use crate::random::Random;

/// The longest puzzle that can be asked for. Above side 9 it is 5 turns, and above side 15 it is 4.
pub const MAX_PUZZLE_TURNS: usize = 6;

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
    /// The search was told to give up.
    #[error("the search for a puzzle was stopped")]
    Stopped,
}

/// A board whose shortest plan under the no-undo rule has exactly `turns` turns. Up to four
/// turns and from side 7 it is made of the boxed game's cards; other puzzles may have any card.
/// The same arguments give the same board.
pub fn puzzle(turns: usize, side: usize, seed: u64) -> Result<Board, PuzzleError> {
    puzzle_until(turns, side, seed, &Stop::new())
}

/// The same [`puzzle`], unless `stop` is due before it is found.
pub fn puzzle_until(
    turns: usize,
    side: usize,
    seed: u64,
    stop: &Stop,
) -> Result<Board, PuzzleError> {
    let side = Maze::check_side(side)?;
    let limit = match side {
        ..=9 => MAX_PUZZLE_TURNS,
        10..=15 => 5,
        16.. => 4,
    };
    if !(1..=limit).contains(&turns) {
        return Err(PuzzleError::Turns { turns, limit });
    }
    let mut random = Random::new(seed);
    (0..CLIMBS)
        .find_map(|_| climb(turns, side, &mut random, stop).transpose())
        .unwrap_or(Err(PuzzleError::NotFound))
}

/// Keeps each small change that leaves a longer shortest plan, or no more of the same length.
fn climb(
    turns: usize,
    side: u8,
    random: &mut Random,
    stop: &Stop,
) -> Result<Option<Board>, PuzzleError> {
    let maze = boxed_maze(side, random);
    let piece = any_square(side, random);
    let mut board = Board {
        maze,
        piece,
        target: Some(piece),
    };
    // The boxed cards leave a maze too open for a long puzzle on a small board.
    let any_cards = side < 7 || turns > 4;
    let mut best = (0, 0);
    let mut idle = 0;
    while idle < PATIENCE {
        idle += 1;
        let next = changed(&board, any_cards, random);
        if next
            .target
            .is_none_or(|target| next.maze.path(next.piece, target).is_some())
        {
            continue;
        }
        let counted = census(&next, turns, MANY_PLANS, stop);
        if stop.is_due() {
            return Err(PuzzleError::Stopped);
        }
        let Some((length, plans)) = counted else {
            continue;
        };
        if length == turns {
            return Ok(Some(next));
        }
        let hardness = (length, MANY_PLANS - plans);
        if hardness > best {
            idle = 0;
        }
        if hardness >= best {
            (board, best) = (next, hardness);
        }
    }
    Ok(None)
}

/// The board with the piece or the target moved a little, or with a card near one of them
/// exchanged. Changes elsewhere on a large board would seldom matter.
fn changed(board: &Board, any_cards: bool, random: &mut Random) -> Board {
    let side = board.maze.side();
    let target = board.target.unwrap_or(board.piece);
    let mut next = board.clone();
    let here = near(random.pick(&[board.piece, target]), side, random);
    match random.below(6) {
        0 => next.piece = near(board.piece, side, random),
        1 => next.target = Some(near(target, side, random)),
        2 | 3 if any_cards => {
            let place = Some(here).filter(|_| !random.one_in(10));
            next.maze
                .set_card(place, Card::from_bits(random.below(15) as u8));
        }
        _ => {
            // The spare stands in for a fixed card.
            let places = [here, any_square(side, random)]
                .map(|square| Some(square).filter(|square| !square.is_fixed()));
            let maze = &board.maze;
            let cards = places.map(|place| place.map_or(maze.spare(), |square| maze.card(square)));
            for (place, card) in places.into_iter().zip(cards.into_iter().rev()) {
                let card = (0..random.below(4)).fold(card, |card, _| card.rotated());
                next.maze.set_card(place, card);
            }
        }
    }
    next
}

fn near(square: Square, side: u8, random: &mut Random) -> Square {
    let mut nudge = |at: u8| {
        let (low, high) = (at.saturating_sub(2).max(1), (at + 2).min(side));
        random.between(low.into(), high.into()) as u8
    };
    Square::new(nudge(square.row), nudge(square.column))
}

fn any_square(side: u8, random: &mut Random) -> Square {
    Square::from_index(random.below(usize::from(side).pow(2)), side)
}
