//! Wythoff's game.

use kibitzer::memory;
use kibitzer::wythoff::{Disc, Error, Position, Solver, Tabulator, WideTable};
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::buffer::Buffer;
use crate::faults::{out_of_memory, refused};
use crate::job;
use crate::values::{Whole, parsed};

/// The rule, and whether play is misère.
type Play = (String, bool);

/// Runs a job whose result is to become an array.
fn tabulate<T: Send + 'static>(
    py: Python<'_>,
    (rule, misere): Play,
    work: impl FnOnce(Tabulator) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    let tabulator = Tabulator::new(parsed(&rule)?).misere(misere);
    // After the job there may be no room left to load numpy.
    py.import("numpy")?;
    job::run(py, |stop| work(tabulator.stop(stop)).map_err(raised))
}

fn raised(error: Error) -> PyErr {
    match error {
        Error::OutOfMemory { .. } => out_of_memory(error),
        other => refused(other),
    }
}

/// Each disc is `x,y` in decimal.
#[pyfunction]
pub fn wythoff_analyze(py: Python<'_>, discs: Vec<PyBackedStr>, play: Play) -> PyResult<Buffer> {
    // The numbers, their values and the moves each take under half a byte a digit.
    let digits: usize = discs.iter().map(|disc| disc.len()).sum();
    memory::check(2 * digits as u64).map_err(out_of_memory)?;
    job::run(py, move |stop| {
        let discs = (1..).zip(&discs).map(|(board, disc): (u64, _)| {
            let blame = |cause| refused(format_args!("board {board}: {cause}"));
            disc.parse::<Disc>().map_err(blame)
        });
        let position = Position::new(discs.collect::<PyResult<_>>()?).map_err(raised)?;
        let mut solver = Solver::new(parsed(&play.0)?).stop(stop);
        let analysis = match play.1 {
            true => solver.analyze_misere(&position),
            false => solver.analyze(&position),
        };
        let mut text = Buffer::default();
        text.json_line(&analysis.map_err(raised)?)?;
        Ok(text)
    })
}

/// Values have 16 bits at the sizes where `.npy` files do.
#[pyfunction]
pub fn wythoff_table(py: Python<'_>, size: Whole, play: Play) -> PyResult<Bound<'_, PyAny>> {
    let size = size.size();
    let is_narrow = size <= WideTable::MAX_U16_SIZE;
    let table = tabulate(py, play, move |tabulator| {
        if size <= WideTable::MAX_SIZE {
            // The array, and the table from which it is filled.
            let squares = (size as u64).pow(2);
            memory::check(if is_narrow {
                squares * 3
            } else {
                squares * 11 / 2
            })?;
        }
        tabulator.table(size, drop)
    })?;
    match is_narrow {
        true => array_of(py, &table, |value| value as u16),
        false => array_of(py, &table, |value| value),
    }
}

fn array_of<'py, T: Element>(
    py: Python<'py>,
    table: &WideTable,
    convert: impl Fn(u32) -> T + Sync,
) -> PyResult<Bound<'py, PyAny>> {
    const ROWS_BETWEEN_SIGNALS: usize = 512;
    let size = table.size();
    let array = py
        .import("numpy")?
        .call_method1("empty", ((size, size), numpy::dtype::<T>(py)))?;
    let mut borrowed = array.cast::<PyArray2<T>>()?.readwrite();
    let pieces = borrowed
        .as_slice_mut()?
        .chunks_mut(ROWS_BETWEEN_SIGNALS * size);
    for (first, rows) in (0..).step_by(ROWS_BETWEEN_SIGNALS).zip(pieces) {
        py.detach(|| table.copy_rows(first, rows, &convert))
            .map_err(raised)?;
        py.check_signals()?;
    }
    drop(borrowed);
    Ok(array)
}

#[pyfunction]
pub fn wythoff_sequence<'py>(
    py: Python<'py>,
    line: &str,
    count: Whole,
    play: Play,
) -> PyResult<Bound<'py, PyArray1<u32>>> {
    let line = parsed(line)?;
    let terms = tabulate(py, play, move |tabulator| {
        tabulator.sequence(line, count.size(), drop)
    })?;
    Ok(terms.into_pyarray(py))
}

/// Each square's x and then its y.
#[pyfunction]
pub fn wythoff_losing(
    py: Python<'_>,
    max_sum: Whole,
    value: Whole,
    play: Play,
) -> PyResult<Bound<'_, PyArray1<u64>>> {
    let pairs = tabulate(py, play, move |tabulator| {
        tabulator.pairs(value.0, max_sum.0)?.in_memory()
    })?;
    Ok(pairs.into_flattened().into_pyarray(py))
}
