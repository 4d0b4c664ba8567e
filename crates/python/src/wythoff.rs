//! Wythoff's game.

use kibitzer::Stop;
use kibitzer::wythoff::{Disc, Error, Position, Solver, Table, Tabulator, WideTable};
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::faults::refused;
use crate::values::{Whole, json, parsed};
use crate::{job, memory};

/// The rule, and whether play is misère.
type Play = (String, bool);

fn tabulator((rule, misere): Play, stop: Stop) -> PyResult<Tabulator> {
    let tabulator = Tabulator::new(parsed(&rule)?).misere(misere);
    Ok(tabulator.stop(stop).memory(memory::available))
}

fn raised(error: Error) -> PyErr {
    match error {
        Error::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
        other => refused(other),
    }
}

/// Each disc is `x,y` in decimal.
#[pyfunction]
pub fn wythoff_analyze(py: Python<'_>, discs: Vec<String>, play: Play) -> PyResult<String> {
    job::run(py, move |stop| {
        let discs = (1..).zip(&discs).map(|(board, disc): (u64, _)| {
            let blame = |cause| refused(format_args!("board {board}: {cause}"));
            disc.parse::<Disc>().map_err(blame)
        });
        let position = Position::new(discs.collect::<PyResult<_>>()?).map_err(raised)?;
        let mut solver = Solver::new(parsed(&play.0)?)
            .stop(stop)
            .memory(memory::available);
        let analysis = match play.1 {
            true => solver.analyze_misere(&position),
            false => solver.analyze(&position),
        };
        Ok(json(&analysis.map_err(raised)?))
    })
}

/// Values have 16 bits at the sizes where `.npy` files do.
#[pyfunction]
pub fn wythoff_table(py: Python<'_>, size: Whole, play: Play) -> PyResult<Bound<'_, PyAny>> {
    let size = size.size();
    let is_narrow = size <= Table::MAX_SIZE;
    if !is_narrow && size <= WideTable::MAX_SIZE {
        // The array, and the table from which it is filled.
        let bytes = (size as u64).pow(2) * 11 / 2;
        if bytes > memory::available() {
            return Err(raised(Error::OutOfMemory {
                mebibytes: bytes >> 20,
            }));
        }
    }
    let table = job::run(py, move |stop| {
        tabulator(play, stop)?.table(size, drop).map_err(raised)
    })?;
    match is_narrow && u16::try_from(table.summary().max).is_ok() {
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
    let mut rows = borrowed
        .as_slice_mut()?
        .chunks_exact_mut(size.max(1))
        .enumerate();
    py.detach(|| {
        table.try_for_each_row(|values| {
            let (x, row) = rows.next().expect("the array has every row");
            row.iter_mut()
                .zip(values)
                .for_each(|(to, &value)| *to = convert(value));
            match (x + 1) % ROWS_BETWEEN_SIGNALS {
                0 => Python::attach(|py| py.check_signals()),
                _ => Ok(()),
            }
        })
    })?;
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
    let terms = job::run(py, move |stop| {
        tabulator(play, stop)?
            .sequence(line, count.size(), drop)
            .map_err(raised)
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
) -> PyResult<Bound<'_, PyArray1<i64>>> {
    let coordinates: Vec<i64> = job::run(py, move |stop| {
        let pairs = tabulator(play, stop)?
            .pairs(value.0, max_sum.0)
            .map_err(raised)?;
        Ok(pairs.flat_map(|(x, y)| [x as i64, y as i64]).collect())
    })?;
    Ok(coordinates.into_pyarray(py))
}
