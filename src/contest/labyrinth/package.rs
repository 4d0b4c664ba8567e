//! The Labyrinth package's files.

use super::MOST_GAMES;
use crate::contest::package::{Mistake, Sources};

pub(super) fn sources(side: u8) -> Sources {
    Sources {
        source: "After Interesting Maze Game",
        validator: include_str!("../../../problems/labyrinth/validate_labyrinth.py"),
        statement: include_str!("../../../problems/labyrinth/statement.tex").to_owned(),
        answer: r"(You can win in one move\.\n|Bad luck!\n)+",
        cpp: include_str!("../../../problems/labyrinth/solve_labyrinth.cpp"),
        python: include_str!("../../../problems/labyrinth/solve_labyrinth.py"),
        mistakes: &MISTAKES,
        most_cases: MOST_GAMES,
        allowance: (0, 60 * u64::from(side).pow(2)),
        numbers: vec![("SIDE", side.into())],
    }
}

const MISTAKES: [Mistake; 4] = [
    Mistake {
        name: "piece_never_wraps",
        about: "it makes no push that would drop the piece's card",
        right: "if target == line[-1]:",
        wrong: "if line[-1] in (piece, target):",
        failed_by: "wrap",
    },
    Mistake {
        name: "target_wraps",
        about: "the treasure wraps around as the piece does",
        right: "        if target == line[-1]:\n            continue\n",
        wrong: "",
        failed_by: "target-falls",
    },
    Mistake {
        name: "push_is_optional",
        about: "it may walk without a push",
        right: "    return False",
        wrong: "    return target in reach(board, piece)",
        failed_by: "broken-path",
    },
    Mistake {
        name: "looks_at_one_card",
        about: "a step needs an open side only on the card that it leaves, or only on the other",
        right: "board[here][side] and board[there][side - 2]",
        wrong: "(board[here][side] or board[there][side - 2])",
        failed_by: "half-open",
    },
];
