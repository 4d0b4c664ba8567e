//! Labyrinth games that catch particular mistakes. Each is drawn at random until it has its
//! property, so the property is checked and not assumed.

use super::draw::{self, before};
use crate::contest::kind::{Schedule, orders};
use crate::labyrinth::{Board, Card, Push, boxed_maze};
use crate::random::Random;

pub(super) struct Kind {
    pub name: &'static str,
    pub about: &'static str,
    /// The answer that every game of the kind has, if they share one.
    win: Option<bool>,
    /// One try, on a board of this side, where this push is to matter if any does.
    draw: fn(u8, Push, &mut Random) -> Option<Board>,
    holds: fn(&Board) -> bool,
}

/// `count` games of one kind, or of all. The pushes take turns, so that none goes untested.
pub(super) fn games(
    side: u8,
    kind: Option<usize>,
    count: u64,
    random: &mut Random,
) -> impl Iterator<Item = Board> {
    let mut schedule = Schedule::new(&orders(ALL.map(|kind| kind.win)), kind, count)
        .expect("every kind gives some answer");
    let mut pushes: Vec<Push> = Push::all(side).collect();
    random.shuffle(&mut pushes);
    pushes.into_iter().cycle().map_while(move |push| {
        let (kind, win) = schedule.next(random)?;
        let Kind { draw, holds, .. } = ALL[kind];
        // The statement has no target on the spare card.
        let fits = |board: &Board| board.target.is_some() && board.wins() == win && holds(board);
        std::iter::repeat_with(|| draw(side, push, random))
            .flatten()
            .find(fits)
    })
}

pub(super) const ALL: [Kind; 13] = [
    Kind {
        name: "boxed",
        about: "the boxed game's cards",
        win: None,
        draw: |side, _, random| Some(draw::scatter(boxed_maze(side, random), random)),
        holds: |_| true,
    },
    Kind {
        name: "all-shapes",
        about: "all 16 card shapes on one board, if it has room",
        win: None,
        draw: |side, _, random| Some(draw::all_shapes(side, random)),
        holds: |_| true,
    },
    Kind {
        name: "one-push",
        about: "only one of the pushes wins",
        win: Some(true),
        draw: |side, push, random| {
            let after = draw::joined_on_line(push, side, random);
            Some(before(push, after, random))
        },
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
        draw: |side, push, random| Some(by_the_entry(side, push, random)),
        holds: |board| {
            // The middle test follows from the last, and is much faster.
            board.maze.spare().rotations().count() > 1
                && !with_spare(board.clone(), Card::BLANK).wins()
                && board.winning_turns().take(2).count() == 1
        },
    },
    Kind {
        name: "wrap",
        about: "wins only because the piece wraps around",
        win: Some(true),
        draw: |side, push, random| {
            Some(Board {
                piece: push.exit(),
                ..by_the_entry(side, push, random)
            })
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
        draw: |side, push, random| {
            Some(Board {
                target: Some(push.exit()),
                ..by_the_entry(side, push, random)
            })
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
        draw: |side, _, random| Some(draw::corner_to_corner(side, random)),
        holds: |_| true,
    },
    Kind {
        name: "on-target",
        about: "the piece starts on the target, often on a card with no path",
        win: Some(true),
        draw: |side, _, random| {
            let mut board = draw::scatter(draw::any_maze(side, random), random);
            board.target = Some(board.piece);
            if random.one_in(2) {
                board.maze.set_card(board.target, Card::BLANK);
            }
            Some(board)
        },
        holds: |_| true,
    },
    Kind {
        name: "long-walk",
        about: "every winning walk has at least 16 steps, or a third of the squares",
        win: Some(true),
        draw: |side, push, random| Some(before(push, draw::corner_to_corner(side, random), random)),
        holds: |board| walks_past(board, board.maze.cards().len() / 3),
    },
    Kind {
        name: "longest-walk",
        about: "every winning walk visits all the squares",
        win: Some(true),
        draw: |side, push, random| {
            let after = draw::through_every_square(side, random);
            Some(before(push, after, random))
        },
        holds: |board| walks_past(board, board.maze.cards().len() - 1),
    },
    Kind {
        name: "half-open",
        about: "loses only because one card of two is closed toward the other",
        win: Some(false),
        draw: |side, push, random| {
            let after = draw::half_closed(draw::joined_on_line(push, side, random), random)?;
            Some(before(push, after, random))
        },
        holds: |_| true,
    },
    Kind {
        name: "poor-spare",
        about: "loses, but would win with a spare that is open on every side",
        win: Some(false),
        draw: |side, push, random| {
            let spare = Card::from_bits(random.bits() as u8);
            Some(with_spare(by_the_entry(side, push, random), spare))
        },
        holds: |board| with_spare(board.clone(), Card::CROSS).wins(),
    },
    Kind {
        name: "off-the-rim",
        about: "loses, but would win if a walk could leave the board and come in opposite",
        win: Some(false),
        draw: |side, _, random| Some(draw::across_the_rim(side, random)),
        holds: |_| true,
    },
];

/// After `push`, the piece and the target can both walk to the card that went in.
fn by_the_entry(side: u8, push: Push, random: &mut Random) -> Board {
    before(push, draw::joined_at(push.entry(), side, random), random)
}

fn with_spare(mut board: Board, spare: Card) -> Board {
    board.maze.set_card(None, spare);
    board
}

/// Whether every winning walk has more than so many squares.
fn walks_past(board: &Board, squares: usize) -> bool {
    board.winning_turns().all(|turn| turn.path.len() > squares)
}
