//! The games of a match's record, and the review of one.

use std::io::Cursor;

use kibitzer::labyrinth::review::Reviewer;
use kibitzer::labyrinth::{Position, Positions};
use pyo3::prelude::*;

use crate::boxed::Game;
use crate::faults::{placed, refused, warn_of};
use crate::job;
use crate::values::{Text, json};

/// Replays one game at a time, since a long record's games would not fit in memory together.
#[pyclass(module = "kibitzer._native")]
pub struct Games(Positions<Cursor<Vec<u8>>>);

#[pymethods]
impl Games {
    #[new]
    fn new(text: Text) -> PyResult<Self> {
        let positions = Positions::new(Cursor::new(text.bytes().to_vec()));
        positions.map(Self).map_err(placed)
    }

    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Game>> {
        let warned = self.0.warnings().len();
        let game = self.0.next_game();
        warn_of(py, &self.0.warnings()[warned..])?;
        match game.transpose().map_err(placed)? {
            None => Ok(None),
            Some((saved, Position::Boxed(game))) => Ok(Some(Game::of(game, saved))),
            Some(_) => Err(refused("expected a position of the boxed game")),
        }
    }
}

#[pyfunction]
pub fn review(py: Python<'_>, game: PyRef<'_, Game>) -> PyResult<String> {
    let saved = game.saved();
    job::run(py, move |stop| {
        let review = Reviewer::new(&saved).and_then(|reviewer| reviewer.review(&stop));
        Ok(json(&review.map_err(refused)?))
    })
}
