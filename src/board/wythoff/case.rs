//! A position of a contest input, answered whether or not it fits on the board.

use crate::wythoff::method::Method;
use crate::wythoff::{Move, Position, Solver};

use super::super::case::Case;
use super::super::{Refusal, Result};
use super::{square, start_of};

/// The largest coordinate whose table is built in a moment.
const MAX_IN_SUM: usize = 4_000;
const MOST_VALUES_LISTED: usize = 20;

pub fn case_of(position: &Position, solver: &mut Solver) -> Result<Case> {
    let discs = position.discs();
    let (win, reason) = if discs.iter().flat_map(square).all(|each| each <= MAX_IN_SUM) {
        by_values(position, solver)?
    } else if let Method::Formula(disc, losing) = Method::of(solver.rule(), discs) {
        let win = !losing.has(disc);
        let is = if win { "is not" } else { "is" };
        (
            win,
            format!(
                "The disc {is} on one of Wythoff's losing pairs, which the golden ratio gives."
            ),
        )
    } else {
        return Err(Refusal::bad(format_args!(
            "a coordinate is past the board's limit of {MAX_IN_SUM} in a sum; `kibitzer solve` takes larger ones"
        )));
    };
    let answer = if win { "W" } else { "L" }.to_owned();
    Ok(Case {
        start: start_of(position).ok(),
        answer,
        reason,
        ..Case::default()
    })
}

fn by_values(position: &Position, solver: &mut Solver) -> Result<(bool, String)> {
    let analysis = solver.certify(position)?;
    let values = analysis.grundy.iter().flatten().map(ToString::to_string);
    let mut listed: Vec<String> = values.take(MOST_VALUES_LISTED).collect();
    if position.discs().len() > MOST_VALUES_LISTED {
        listed.push("…".to_owned());
    }
    let opening = analysis.nim_sum.map_or_else(String::new, |sum| {
        if let [value] = &listed[..] {
            return format!("The Grundy value is {value}. ");
        }
        format!(
            "The Grundy values are {}, with a nim-sum of {sum}. ",
            listed.join(", ")
        )
    });
    let verdict = match analysis.moves.first() {
        Some(Move { board, from, to }) => {
            format!("wins: moving board {board} from {from} to {to} leaves a nim-sum of 0")
        }
        None => "loses: any move spoils the nim-sum, and the reply restores it".to_owned(),
    };
    Ok((
        analysis.win,
        format!("{opening}The first player {verdict}."),
    ))
}
