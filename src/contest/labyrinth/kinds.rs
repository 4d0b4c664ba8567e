//! Labyrinth games that catch particular mistakes. Each is drawn at random until it has its
//! property, so the property is checked and not assumed.

use super::SIDE;
use crate::labyrinth::{Board, Card, Direction, Maze, Push, Square, boxed_maze};
use crate::random::Random;

pub(super) struct Kind {
    pub name: &'static str,
    pub about: &'static str,
    /// The answer that every game of the kind has, if they share one.
    pub win: Option<bool>,
    draw: fn(&mut Random) -> Board,
    holds: fn(&Board) -> bool,
}

impl Kind {
    pub fn make(&self, win: bool, random: &mut Random) -> Board {
        loop {
            let board = (self.draw)(random);
            if board.wins() == win && (self.holds)(&board) {
                return board;
            }
        }
    }
}

pub(super) const ALL: [Kind; 9] = [
    Kind {
        name: "boxed",
        about: "the boxed game's cards",
        win: None,
        draw: |random| scatter(boxed_maze(SIDE, random), random),
        holds: |_| true,
    },
    Kind {
        name: "all-shapes",
        about: "all 16 card shapes on one board",
        win: None,
        draw: |random| scatter(any_maze(random), random),
        holds: |board| (0..16).all(|bits| board.maze.cards().contains(&Card::from_bits(bits))),
    },
    Kind {
        name: "one-push",
        about: "only one of the 12 pushes wins",
        win: Some(true),
        draw: |random| scatter(any_maze(random), random),
        holds: |board| {
            let mut pushes = board.winning_turns().map(|turn| turn.insert);
            pushes
                .next()
                .is_some_and(|first| pushes.all(|push| push == first))
        },
    },
    Kind {
        name: "one-rotation",
        about: "only one push wins, with only one way to turn the spare",
        win: Some(true),
        draw: |random| near_an_entry(random).0,
        holds: |board| {
            let mut without_spare = board.clone();
            without_spare.maze.set_card(None, Card::BLANK);
            // The middle test follows from the last, and is much faster.
            board.maze.spare().rotations().count() > 1
                && !without_spare.wins()
                && board.winning_turns().take(2).count() == 1
        },
    },
    Kind {
        name: "wrap",
        about: "wins only because the piece wraps around",
        win: Some(true),
        draw: |random| {
            let (board, push) = near_an_entry(random);
            Board {
                piece: push.exit(),
                ..board
            }
        },
        holds: |board| {
            board
                .winning_turns()
                .all(|turn| turn.path[0] == turn.insert)
        },
    },
    Kind {
        name: "target-falls",
        about: "loses only because the target falls out and does not wrap",
        win: Some(false),
        draw: |random| {
            let (board, push) = near_an_entry(random);
            Board {
                target: Some(push.exit()),
                ..board
            }
        },
        holds: |board| {
            board.outcomes().any(|(push, _, after)| {
                after.target.is_none() && after.maze.path(after.piece, push.entry()).is_some()
            })
        },
    },
    Kind {
        name: "broken-path",
        about: "a path exists before the push, and every push breaks it",
        win: Some(false),
        draw: corner_to_corner,
        holds: |board| {
            board
                .target
                .is_some_and(|target| board.maze.path(board.piece, target).is_some())
        },
    },
    Kind {
        name: "on-target",
        about: "the piece starts on the target",
        win: Some(true),
        draw: |random| {
            let board = scatter(any_maze(random), random);
            Board {
                target: Some(board.piece),
                ..board
            }
        },
        holds: |_| true,
    },
    Kind {
        name: "long-walk",
        about: "every winning walk has at least 16 steps",
        win: Some(true),
        draw: corner_to_corner,
        holds: |board| board.winning_turns().all(|turn| turn.path.len() > 16),
    },
];

/// Each side is open with one chance for the whole maze, from a half to three quarters.
fn any_maze(random: &mut Random) -> Maze {
    let open_in_16 = random.between(8, 12) as u64;
    let mut card = || {
        let dice = random.bits();
        Card::from_bits(
            (0..4)
                .map(|side| u8::from(dice >> (4 * side) & 15 < open_in_16) << side)
                .sum(),
        )
    };
    let cards = (0..SIDE * SIDE).map(|_| card()).collect();
    Maze::new(SIDE.into(), cards, Card::from_bits(random.bits() as u8))
        .expect("the cards fill a valid side")
}

fn any_square(random: &mut Random) -> Square {
    Square::from_index(random.below(usize::from(SIDE * SIDE)), SIDE)
}

fn scatter(maze: Maze, random: &mut Random) -> Board {
    Board {
        maze,
        piece: any_square(random),
        target: Some(any_square(random)),
    }
}

/// A board with the piece and the target close to where some push inserts the spare.
fn near_an_entry(random: &mut Random) -> (Board, Push) {
    let maze = any_maze(random);
    let push = random.pick(&maze.pushes().collect::<Vec<_>>());
    let near: Vec<Square> = maze
        .squares()
        .filter(|square| square.distance(push.entry()) <= 3)
        .collect();
    (
        Board {
            maze,
            piece: random.pick(&near),
            target: Some(random.pick(&near)),
        },
        push,
    )
}

/// One winding corridor between opposite corners, so that it crosses every line that slides.
/// The other cards are random, and blank more often than not.
fn corner_to_corner(random: &mut Random) -> Board {
    let piece = Square::new(random.pick(&[1, SIDE]), random.pick(&[1, SIDE]));
    let target = Square::new(SIDE + 1 - piece.row, SIDE + 1 - piece.column);
    let mut maze = any_maze(random);
    for square in maze.squares() {
        if !random.one_in(3) {
            maze.set_card(Some(square), Card::BLANK);
        }
    }
    // A depth-first search in random order, whose stack ends as the corridor.
    let mut corridor = vec![(piece, None)];
    let mut seen = [false; (SIDE * SIDE) as usize];
    while let Some(&(square, _)) = corridor.last().filter(|last| last.0 != target) {
        seen[square.index(SIDE)] = true;
        let mut ways = Direction::ALL;
        random.shuffle(&mut ways);
        let mut steps = ways
            .into_iter()
            .filter_map(|toward| Some((square.step(toward, SIDE)?, Some(toward))));
        match steps.find(|(next, _)| !seen[next.index(SIDE)]) {
            Some(step) => corridor.push(step),
            None => corridor.truncate(corridor.len() - 1),
        }
    }
    for (index, &(square, entered)) in corridor.iter().enumerate() {
        let leaves = corridor.get(index + 1).and_then(|next| next.1);
        let sides = [entered.map(Direction::opposite), leaves]
            .into_iter()
            .flatten();
        maze.set_card(
            Some(square),
            sides.fold(Card::BLANK, |card, side| card.with(side, true)),
        );
    }
    Board {
        maze,
        piece,
        target: Some(target),
    }
}
