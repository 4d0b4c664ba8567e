//! The contest problems.

use kibitzer::Stop;
use kibitzer::contest::{self, CheckError, Game, Options, Recipe, Variant};
use pyo3::prelude::*;

use crate::buffer::Buffer;
use crate::faults::{of_contest, placed, refused, warn_of};
use crate::job;
use crate::values::{Text, Whole, json, parsed};

/// The most bytes that `generate` returns.
const MAX_GENERATED: usize = 1 << 30;

/// The game, the rule and whether warnings are errors.
type Reading = (Option<String>, Option<String>, bool);
/// Boards, the largest coordinate, the rule and the maze's side.
type Departures = (Option<Whole>, Option<Whole>, Option<String>, Option<Whole>);

fn options((game, rule, strict): Reading, stop: Stop) -> PyResult<Options> {
    let mut options = Options::default();
    options.game = game.as_deref().map(parsed).transpose()?;
    options.rule = rule.as_deref().map(parsed).transpose()?;
    (options.strict, options.stop) = (strict, stop);
    Ok(options)
}

fn variant((boards, max, rule, size): Departures) -> PyResult<Variant> {
    let mut variant = Variant::default();
    (variant.boards, variant.size) = (boards.map(Whole::size), size.map(Whole::size));
    variant.max = max.map(|max| max.0);
    variant.rule = rule.as_deref().map(parsed).transpose()?;
    Ok(variant)
}

/// Runs a job that reads contest input, and passes its warnings on.
fn read<T: Send + 'static>(
    py: Python<'_>,
    reading: Reading,
    work: impl FnOnce(Options, &mut Vec<kibitzer::text::Error>) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (result, doubts) = job::run(py, |stop| {
        let mut doubts = Vec::new();
        Ok((work(options(reading, stop)?, &mut doubts)?, doubts))
    })?;
    warn_of(py, &doubts)?;
    Ok(result)
}

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    text: Text,
    reading: Reading,
    case: Option<Whole>,
) -> PyResult<Buffer> {
    read(py, reading, move |mut options, doubts| {
        options.case = case.map(|case| case.0);
        let mut answers = Buffer::default();
        contest::solve(text.bytes(), &mut answers, &options, |doubt| {
            doubts.push(doubt)
        })
        .map_err(of_contest)?;
        Ok(answers)
    })
}

/// A line of JSON for each case.
#[pyfunction]
pub fn explain(py: Python<'_>, text: Text, reading: Reading) -> PyResult<Buffer> {
    read(py, reading, move |options, doubts| {
        let mut cases = Buffer::default();
        let keep = |case| cases.json_line(&case);
        contest::explain(text.bytes(), &options, |doubt| doubts.push(doubt), keep)
            .map_err(of_contest)?;
        Ok(cases)
    })
}

#[pyfunction]
pub fn check(py: Python<'_>, text: Text, answers: Text, reading: Reading) -> PyResult<String> {
    read(py, reading, move |options, doubts| {
        let warn = |doubt| doubts.push(doubt);
        let checked = contest::check(text.bytes(), answers.bytes(), &options, warn);
        let checked = checked.map_err(|error| match error {
            CheckError::Input(error) => of_contest(error),
            other => refused(format_args!("the answers: {other}")),
        })?;
        doubts.extend_from_slice(&checked.warnings);
        Ok(json(&checked))
    })
}

#[pyfunction]
pub fn validate(
    py: Python<'_>,
    text: Text,
    game: &str,
    departures: Departures,
) -> PyResult<Vec<PyErr>> {
    let (game, variant) = (parsed(game)?, variant(departures)?);
    job::run(py, move |_| {
        let faults = contest::validate_variant(game, &variant, text.bytes()).map_err(of_contest)?;
        Ok(faults.into_iter().map(placed).collect())
    })
}

#[pyfunction]
pub fn generate(
    py: Python<'_>,
    game: &str,
    seed: Whole,
    count: Option<Whole>,
    kind: Option<String>,
    departures: Departures,
) -> PyResult<Buffer> {
    let mut recipe = Recipe::new(parsed(game)?, seed.0);
    (recipe.count, recipe.kind) = (count.map(|count| count.0), kind);
    recipe.variant = variant(departures)?;
    job::run(py, move |stop| {
        recipe.stop = stop;
        let text = recipe
            .in_memory(MAX_GENERATED)
            .map_err(|error| match error {
                contest::Error::Output(_) => refused("this input is past the limit of 1 GiB"),
                other => of_contest(other),
            })?;
        Ok(Buffer(text.into()))
    })
}

#[pyfunction]
pub fn sample(game: &str) -> PyResult<&'static str> {
    parsed(game).map(Game::sample)
}
