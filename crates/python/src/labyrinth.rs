//! Labyrinth's plans, puzzles and advice.

use std::time::Duration;

use kibitzer::Stop;
use kibitzer::labyrinth::boxed::{self, View};
use kibitzer::labyrinth::{Advice, Planner, Position, Positions, Square, puzzle_until};
use pyo3::prelude::*;

use crate::arena::built_in;
use crate::boxed::Game;
use crate::faults::{placed, refused, warn_of};
use crate::job;
use crate::values::{Text, Whole, json};

/// A text of positions, or a game and the seat that asks.
pub enum Subject {
    Text(Text),
    Seat(Box<boxed::Game>, usize),
}

impl FromPyObject<'_, '_> for Subject {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let Ok((game, seat)) = value.extract::<(PyRef<'_, Game>, Whole)>() else {
            return value.extract().map(Self::Text);
        };
        let seat = game.view_of(seat)?.seat();
        Ok(Self::Seat(Box::new(game.game.clone()), seat))
    }
}

/// By default, the view of the seat to move.
fn view(game: &boxed::Game, seat: Option<usize>) -> View<'_> {
    let asker = seat.and_then(|seat| game.view_of(seat));
    asker.unwrap_or_else(|| game.view())
}

/// Runs `each` on every position of a subject, and gives its results.
fn map_positions(
    py: Python<'_>,
    subject: Subject,
    each: impl Fn(Position, Option<usize>, &Stop) -> PyResult<String> + Send + 'static,
) -> PyResult<Vec<String>> {
    let (results, doubts) = job::run(py, move |stop| {
        let text = match subject {
            Subject::Text(text) => text,
            Subject::Seat(game, seat) => {
                return Ok((
                    vec![each(Position::Boxed(*game), Some(seat), &stop)?],
                    Vec::new(),
                ));
            }
        };
        let mut positions = Positions::new(text.bytes()).map_err(placed)?;
        let wanted = positions.by_ref().take_while(|_| !stop.is_due());
        let results = wanted.map(|position| each(position.map_err(placed)?, None, &stop));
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
    subject: Subject,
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
    map_positions(py, subject, move |mut position, seat, stop| {
        if let Some([row, column]) = last_push {
            position = position.after(Square::new(row, column)).map_err(refused)?;
        }
        let planner = planner
            .clone()
            .stop(stop.clone())
            .after(position.last_push());
        let boards = match &position {
            Position::Boxed(game) => view(game, seat).boards(),
            other => other.boards(),
        };
        let (_, plan) = planner.plan_nearest(&boards.map_err(refused)?, drop);
        Ok(json(&plan))
    })
}

#[pyfunction]
pub fn advise(py: Python<'_>, subject: Subject, bot: String) -> PyResult<Vec<String>> {
    map_positions(py, subject, move |position, seat, stop| {
        let Position::Boxed(game) = position else {
            return Err(refused(
                "this is one piece and one target, which plan() solves",
            ));
        };
        let advice = Advice::new(&view(&game, seat), &mut *built_in(&bot, 0)?, stop);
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
