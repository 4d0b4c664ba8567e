//! The Wythoff package's files.

use super::extremes::MOST_POSITIONS;
use crate::contest::package::{Mistake, Sources};
use crate::contest::{Error, Variant};
use crate::wythoff::Rule;

pub(super) fn sources(variant: &Variant) -> Result<Sources, Error> {
    let (boards, max) = (variant.boards() as u64, variant.max());
    let refuse = |cause: &str| Err(Error::Request(format!("a package {cause}")));
    if variant.rule() != Rule::WYTHOFF {
        return refuse("has a statement and solutions only for Wythoff's own rule");
    }
    if boards > 1 && max > 1_000 {
        return refuse(
            "has solutions for a sum of boards only up to the limit of coordinate 1,000",
        );
    }
    let (table, cpp, python, mistakes) = match boards {
        1 => (
            "a single board".to_owned(),
            include_str!("../../../problems/wythoff/solve_one_board.cpp"),
            include_str!("../../../problems/wythoff/solve_one_board.py"),
            &ON_ONE_BOARD[..],
        ),
        _ => (
            format!("${boards}$ boards"),
            include_str!("../../../problems/wythoff/solve_sum.cpp"),
            include_str!("../../../problems/wythoff/solve_sum.py"),
            &IN_A_SUM[..],
        ),
    };
    Ok(Sources {
        source: "After CodeAbbey problems 282 and 283, the latter by Clive Fraser",
        validator: include_str!("../../../problems/wythoff/validate_wythoff.py"),
        statement: include_str!("../../../problems/wythoff/statement.tex")
            .replace("@TABLE@", &table),
        answer: r"[WL]( [WL])*\n",
        cpp,
        python,
        mistakes,
        most_cases: MOST_POSITIONS as u64,
        allowance: (if boards > 1 { 3 * max * max } else { 0 }, 10 + 4 * boards),
        numbers: vec![("BOARDS", boards), ("NUMBERS", 2 * boards), ("MAX", max)],
    })
}

const IN_A_SUM: [Mistake; 3] = [
    Mistake {
        name: "adds_values",
        about: "it adds the values, so any won board wins the sum",
        right: "total ^=",
        wrong: "total +=",
        failed_by: "hidden-loss",
    },
    Mistake {
        name: "no_diagonal",
        about: "it forgets the diagonal move",
        right: " | diagonals[x - y + MAX]",
        wrong: "",
        failed_by: "corners",
    },
    Mistake {
        name: "skips_the_last_board",
        about: "it leaves out one board",
        right: "range(BOARDS)",
        wrong: "range(BOARDS - 1)",
        failed_by: "corners",
    },
];

const ON_ONE_BOARD: [Mistake; 2] = [
    Mistake {
        name: "no_diagonal",
        about: "it forgets the diagonal move",
        right: "min(x, y) == (k + isqrt(5 * k * k)) // 2",
        wrong: "k == 0",
        failed_by: "corners",
    },
    Mistake {
        name: "rounds_up",
        about: "it rounds k * phi up",
        right: "(k + isqrt(5 * k * k)) // 2",
        wrong: "(k + isqrt(5 * k * k)) // 2 + 1",
        failed_by: "loss",
    },
];
