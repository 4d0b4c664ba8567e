//! Matches, with Python's functions among the bots.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use kibitzer::Stop;
use kibitzer::labyrinth::Turn;
use kibitzer::labyrinth::bots::{self, Bot, Entry, Match, Record, protocol};
use kibitzer::labyrinth::boxed::View;
use pyo3::prelude::*;

use crate::boxed::{Game, rules};
use crate::faults::refused;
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
    /// From the game as a seat sees it, and that seat, to a reply of the protocol.
    Function(Py<PyAny>),
}

/// The first exception of any function or signal, which ends the match.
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
        let seen = (Game::of(view.game_with_history(), None), view.seat());
        let reply = Python::attach(|py| {
            py.check_signals()?;
            self.function.call1(py, seen)?.extract::<String>(py)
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

/// What came of a match, however it ended.
#[derive(IntoPyObject)]
pub struct Outcome {
    /// As JSON.
    tally: String,
    /// What each entrant first forfeited for.
    forfeits: Vec<String>,
    unevenness: Option<String>,
    /// Why the record is not whole.
    unrecorded: Option<String>,
    raised: Option<PyErr>,
}

fn play(
    series: Match,
    entrants: &[Entrant],
    escape: &Arc<Escape>,
    record: Option<(PathBuf, Vec<String>)>,
) -> PyResult<Outcome> {
    let seat = |entry: Entry| -> Box<dyn Bot> {
        match &entrants[entry.entrant] {
            Entrant::BuiltIn(name) => {
                bots::named(name, entry.seed).expect("the names were checked")
            }
            Entrant::Function(function) => Box::new(Function {
                function: Python::attach(|py| function.clone_ref(py)),
                escape: Arc::clone(escape),
                fault: None,
            }),
        }
    };
    let (path, names) = record.unzip();
    let mut file = path.map(File::create).transpose()?.map(BufWriter::new);
    let (mut causes, mut written) = (vec![None; entrants.len()], Ok(()));
    let each = |record: &Record| {
        for forfeit in &record.forfeits {
            let (entrant, game) = (record.entrants[forfeit.seat], record.number + 1);
            let (bot, cause) = (entrant + 1, &forfeit.cause);
            causes[entrant]
                .get_or_insert_with(|| format!("bot {bot} forfeits game {game}: {cause}"));
        }
        if let (Some(file), Some(names), Ok(())) = (&mut file, &names, &written) {
            written = writeln!(file, "{}", record.to_json(names));
        }
    };
    let tally = series.play_until_stopped(seat, each).map_err(refused)?;
    let written = written.and_then(|()| file.as_mut().map_or(Ok(()), Write::flush));
    Ok(Outcome {
        tally: json(&tally.summary()),
        forfeits: causes.into_iter().flatten().collect(),
        unevenness: tally.unevenness(),
        unrecorded: written.err().map(|error| error.to_string()),
        raised: None,
    })
}

/// `record` is a file to fill, and the entrants' names for it.
#[pyfunction]
pub fn play_match(
    py: Python<'_>,
    entrants: Vec<Entrant>,
    games: Whole,
    seed: Whole,
    children: bool,
    margin: Option<Whole>,
    record: Option<(PathBuf, Vec<String>)>,
) -> PyResult<Outcome> {
    let mut has_function = false;
    for entrant in &entrants {
        match entrant {
            Entrant::BuiltIn(name) => drop(built_in(name, 0)?),
            Entrant::Function(_) => has_function = true,
        }
    }
    let series = Match::new(entrants.len())
        .games(games.size())
        .until_decided(margin.map(|margin| margin.0.try_into().unwrap_or(u32::MAX)))
        .seed(seed.0)
        .rules(rules(children));
    let escape = Arc::new(Escape::default());
    let outcome = if has_function {
        // On the caller's thread, one game after another, so that a function may keep state.
        let series = series.threads(1).stop(escape.stop.clone());
        py.detach(|| play(series, &entrants, &escape, record))?
    } else {
        let shared = Arc::clone(&escape);
        let work = move |stop| play(series.stop(stop), &entrants, &shared, record);
        job::run_heeding(py, work, |raised| escape.raised.set(raised))?
    };
    let raised = escape.raised.get().map(|raised| raised.clone_ref(py));
    Ok(Outcome { raised, ..outcome })
}
