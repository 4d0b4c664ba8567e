//! The Jenga package's files.

use super::extremes::MOST_MOVES;
use crate::contest::package::{Mistake, Sources};

pub(super) fn sources() -> Sources {
    Sources {
        source: "After Jengaism, 2004 Canadian Computing Competition, Stage 2",
        validator: include_str!("../../../problems/jenga/validate_jenga.py"),
        statement: include_str!("../../../problems/jenga/statement.tex").to_owned(),
        answer: r"The tower (never collapses|collapses after removing [1-9][0-9]*[ABC])\n",
        cpp: include_str!("../../../problems/jenga/solve_jenga.cpp"),
        python: include_str!("../../../problems/jenga/solve_jenga.py"),
        mistakes: &MISTAKES,
        most_cases: MOST_MOVES as u64,
        allowance: (0, 0),
        numbers: Vec::new(),
    }
}

const MISTAKES: [Mistake; 4] = [
    Mistake {
        name: "empty_level_stands",
        about: "it looks for a lone side block, and forgets a level with no block",
        right: "\"B\" not in left and left != {\"A\", \"C\"}",
        wrong: "left in ({\"A\"}, {\"C\"})",
        failed_by: "empty-level",
    },
    Mistake {
        name: "needs_the_middle",
        about: "it does not let two side blocks hold the tower",
        right: "\"B\" not in left and left != {\"A\", \"C\"}",
        wrong: "\"B\" not in left",
        failed_by: "side-of-two-sides",
    },
    Mistake {
        name: "needs_two_blocks",
        about: "it does not let the middle block hold the tower alone",
        right: "\"B\" not in left and left != {\"A\", \"C\"}",
        wrong: "len(left) < 2",
        failed_by: "empty-level",
    },
    Mistake {
        name: "first_levels_only",
        about: "it checks only the levels that the tower starts with",
        right: "\"B\" not in left and left != {\"A\", \"C\"}",
        wrong: "int(taken[:-1]) <= 18 and \"B\" not in left and left != {\"A\", \"C\"}",
        failed_by: "new-level",
    },
];
