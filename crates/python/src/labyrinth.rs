//! Labyrinth's plans, puzzles and advice.

use std::time::Duration;

use kibitzer::labyrinth::{Advice, Planner, Position, Positions, Square, puzzle_until};
use pyo3::prelude::*;

use crate::arena::built_in;
use crate::faults::{placed, refused, warn_of};
use crate::job;
use crate::values::{Text, Whole, json};

/// Runs `each` on every position of a text, and gives its results.
fn map_positions(
    py: Python<'_>,
    text: Text,
    each: impl Fn(Position, &kibitzer::Stop) -> PyResult<String> + Send + 'static,
) -> PyResult<Vec<String>> {
    let (results, doubts) = job::run(py, move |stop| {
        let mut positions = Positions::new(text.bytes()).map_err(placed)?;
        let wanted = positions.by_ref().take_while(|_| !stop.is_due());
        let results = wanted.map(|position| each(position.map_err(placed)?, &stop));
        Ok((
            results.collect::<PyResult<_>>()?,
            positions.warnings().to_vec(),
        ))
    })?;
    warn_of(py, &doubts)?;
    Ok(results)
}

#[pyfunction]
pub fn plan(
    py: Python<'_>,
    text: Text,
    max_turns: Whole,
    time_limit: Option<f64>,
    last_push: Option<[Whole; 2]>,
    allow_undo: bool,
) -> PyResult<Vec<String>> {
    if !(1..=Planner::MAX_TURNS).contains(&max_turns.size()) {
        let most = Planner::MAX_TURNS;
        return Err(refused(format_args!(
            "max_turns must be from 1 to the limit of {most}"
        )));
    }
    let time_limit = time_limit.map(Duration::try_from_secs_f64).transpose();
    let planner = Planner::new()
        .max_turns(max_turns.size())
        .time_limit(time_limit.map_err(|_| refused("time_limit must be seconds from 0, or None"))?)
        .allow_undo(allow_undo);
    let last_push = last_push.map(|square| square.map(|at| at.0.try_into().unwrap_or(u8::MAX)));
    map_positions(py, text, move |mut position, stop| {
        if let Some([row, column]) = last_push {
            position = position.after(Square::new(row, column)).map_err(refused)?;
        }
        let planner = planner
            .clone()
            .stop(stop.clone())
            .after(position.last_push());
        let (_, plan) = planner.plan_nearest(&position.boards().map_err(refused)?, drop);
        Ok(json(&plan))
    })
}

#[pyfunction]
pub fn advise(py: Python<'_>, text: Text, bot: String) -> PyResult<Vec<String>> {
    map_positions(py, text, move |position, stop| {
        let Position::Boxed(game) = position else {
            return Err(refused(
                "this is one piece and one target, which plan() solves",
            ));
        };
        let advice = Advice::new(&game.view(), &mut *built_in(&bot, 0)?, stop);
        Ok(json(&advice.map_err(refused)?))
    })
}

#[pyfunction]
pub fn puzzle(py: Python<'_>, turns: Whole, size: Whole, seed: Whole) -> PyResult<String> {
    job::run(py, move |stop| {
        let board = puzzle_until(turns.size(), size.size(), seed.0, &stop);
        Ok(board.map_err(refused)?.to_string())
    })
}
