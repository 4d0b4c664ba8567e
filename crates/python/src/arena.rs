//! Matches, with Python's functions among the bots.

use std::sync::{Arc, OnceLock};

use kibitzer::Stop;
use kibitzer::labyrinth::Turn;
use kibitzer::labyrinth::bots::{self, Bot, Match, Record, protocol};
use kibitzer::labyrinth::boxed::View;
use pyo3::prelude::*;

use crate::boxed::rules;
use crate::faults::{InputWarning, refused, warn};
use crate::job;
use crate::values::{Whole, json};

pub fn built_in(name: &str, seed: u64) -> PyResult<Box<dyn Bot + Send>> {
    let names = || bots::ALL_NAMES.join(", ");
    let unknown = || {
        refused(format_args!(
            "{name:?} is no built-in bot; those are {}",
            names()
        ))
    };
    bots::named(name, seed).ok_or_else(unknown)
}

#[derive(FromPyObject)]
pub enum Entrant {
    BuiltIn(String),
    /// From the protocol's `turn` message to its reply.
    Function(Py<PyAny>),
}

/// The first exception of any function, which ends the match.
#[derive(Default)]
struct Escape {
    raised: OnceLock<PyErr>,
    stop: Stop,
}

struct Function {
    function: Py<PyAny>,
    escape: Arc<Escape>,
    fault: Option<String>,
}

impl Bot for Function {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let message = protocol::turn(view);
        let reply = Python::attach(|py| {
            py.check_signals()?;
            self.function.call1(py, (message,))?.extract::<String>(py)
        });
        let reply = reply.map_err(|raised| {
            let _ = self.escape.raised.set(raised);
            self.escape.stop.request();
        });
        let turn = protocol::read_move(view.table(), reply.ok()?.as_bytes());
        turn.map_err(|cause| self.fault = Some(cause.to_string()))
            .ok()
    }

    fn fault(&mut self) -> Option<String> {
        self.fault.take()
    }
}

/// The result as JSON, and what each entrant first forfeited for.
fn play(
    series: Match,
    entrants: &[Entrant],
    escape: &Arc<Escape>,
) -> PyResult<(String, Vec<Option<String>>)> {
    let seat = |entrant: usize, seed| -> Box<dyn Bot> {
        match &entrants[entrant] {
            Entrant::BuiltIn(name) => bots::named(name, seed).expect("the names were checked"),
            Entrant::Function(function) => Box::new(Function {
                function: Python::attach(|py| function.clone_ref(py)),
                escape: Arc::clone(escape),
                fault: None,
            }),
        }
    };
    let mut causes = vec![None; entrants.len()];
    let note_forfeits = |record: &Record| {
        for forfeit in &record.forfeits {
            let (entrant, game) = (record.entrants[forfeit.seat], record.number + 1);
            let cause = || {
                format!(
                    "bot {} forfeits game {game}: {}",
                    entrant + 1,
                    forfeit.cause
                )
            };
            causes[entrant].get_or_insert_with(cause);
        }
    };
    let tally = series.play_through(seat, note_forfeits).map_err(refused)?;
    Ok((json(&tally.summary()), causes))
}

#[pyfunction]
pub fn play_match(
    py: Python<'_>,
    entrants: Vec<Entrant>,
    games: Whole,
    seed: Whole,
    children: bool,
) -> PyResult<String> {
    let mut has_function = false;
    for entrant in &entrants {
        match entrant {
            Entrant::BuiltIn(name) => drop(built_in(name, 0)?),
            Entrant::Function(_) => has_function = true,
        }
    }
    let series = Match::new(entrants.len())
        .games(games.size())
        .seed(seed.0)
        .rules(rules(children));
    let escape = Arc::new(Escape::default());
    let (summary, causes) = if has_function {
        // On the caller's thread, one game after another, so that a function may keep state.
        let series = series.threads(1).stop(escape.stop.clone());
        let played = py.detach(|| play(series, &entrants, &escape));
        escape
            .raised
            .get()
            .map_or(played, |raised| Err(raised.clone_ref(py)))?
    } else {
        job::run(py, move |stop| play(series.stop(stop), &entrants, &escape))?
    };
    for cause in causes.into_iter().flatten() {
        warn(py, InputWarning::new_err((cause,)))?;
    }
    Ok(summary)
}
