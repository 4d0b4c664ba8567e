//! The library's errors and warnings, as Python's.

use std::fmt::Display;

use kibitzer::{contest, text};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

pyo3::import_exception!(kibitzer._errors, InputError);
pyo3::import_exception!(kibitzer._errors, InputWarning);

/// A fault in what was asked.
pub fn refused(cause: impl Display) -> PyErr {
    InputError::new_err((cause.to_string(),))
}

pub fn out_of_memory(lack: impl Display) -> PyErr {
    PyMemoryError::new_err(lack.to_string())
}

/// A fault at a place in a text.
pub fn placed(fault: text::Error) -> PyErr {
    let how = if fault.asks_for_format() {
        " with game="
    } else {
        ""
    };
    InputError::new_err((
        format!("{}{how}", fault.cause()),
        fault.line(),
        fault.column(),
    ))
}

pub fn of_contest(error: contest::Error) -> PyErr {
    match error {
        contest::Error::Input(fault) => placed(fault),
        contest::Error::OutOfMemory(lack) => out_of_memory(lack),
        contest::Error::Output(error) => error.into(),
        other => refused(other),
    }
}

pub fn warn_of(py: Python<'_>, doubts: &[text::Error]) -> PyResult<()> {
    doubts.iter().try_for_each(|doubt| {
        let place = (doubt.cause().to_owned(), doubt.line(), doubt.column());
        warn(py, InputWarning::new_err(place))
    })
}

/// Blames the line that called the module's Python function.
pub fn warn(py: Python<'_>, warning: PyErr) -> PyResult<()> {
    let arguments = (warning.into_value(py), py.None(), 2);
    py.import("warnings")?.call_method1("warn", arguments)?;
    Ok(())
}
