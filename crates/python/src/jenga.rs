//! Jenga.

use kibitzer::jenga::{Game, Replay, Report, Rules, Tower};
use pyo3::prelude::*;

use crate::faults::{placed, refused, warn_of};
use crate::job;
use crate::values::{Text, Whole, json};

fn rules(house_rule: bool) -> Rules {
    if house_rule {
        Rules::House
    } else {
        Rules::Standard
    }
}

#[pyfunction]
pub fn jenga_analyze(
    py: Python<'_>,
    moves: Option<Text>,
    levels: Option<Whole>,
    tower: Option<&str>,
    width: Whole,
    house_rule: bool,
) -> PyResult<String> {
    let width = width.0.try_into().unwrap_or(u8::MAX);
    let tower = match (levels, tower) {
        (Some(_), Some(_)) => return Err(refused("give levels or a tower, but not both")),
        (_, Some(text)) => Tower::parse(text, width),
        _ => Tower::full(levels.map_or(Tower::default().height(), Whole::size), width),
    };
    let tower = tower.map_err(refused)?;
    let (report, doubts) = job::run(py, move |_| {
        let start = Game::new(tower, rules(house_rule));
        let Some(moves) = moves else {
            return Ok((json(&Report::new(&start)), Vec::new()));
        };
        let replay = Replay::read(moves.bytes(), start).map_err(placed)?;
        Ok((
            json(&Report::of_replay(&replay)),
            replay.warnings().to_vec(),
        ))
    })?;
    warn_of(py, &doubts)?;
    Ok(report)
}

#[pyfunction]
pub fn jenga_picture(py: Python<'_>, tower: &str, width: u8, house_rule: bool) -> PyResult<String> {
    let tower = Tower::parse(tower, width).map_err(refused)?;
    job::run(py, move |_| {
        let report = Report::new(&Game::new(tower, rules(house_rule)));
        Ok(report.picture().to_string())
    })
}
