//! Arguments on their way in, and results on their way out.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyString;

use crate::faults::refused;

/// A `str` or `bytes`, shared with Python and not copied.
pub enum Text {
    Str(PyBackedStr),
    Bytes(PyBackedBytes),
}

impl Text {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Str(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return value.extract().map(Self::Str).map_err(refused);
        }
        let kind = value.get_type().name()?;
        let wrong =
            |_| PyTypeError::new_err(format!("expected the text, as str or bytes, not {kind}"));
        value.extract().map(Self::Bytes).map_err(wrong)
    }
}

/// An `int` from 0. One out of range is bad input like any other, and no `OverflowError`.
#[derive(Clone, Copy)]
pub struct Whole(pub u64);

impl Whole {
    /// A number too large to hold is left for the library to refuse, which names the limit.
    pub fn size(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }
}

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        value.extract().map(Self).map_err(|error: PyErr| {
            match error.is_instance_of::<PyOverflowError>(value.py()) {
                true => refused("a size, count or seed must be from 0 to the limit of 2**64 - 1"),
                false => error,
            }
        })
    }
}

pub fn parsed<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(refused)
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results are plain data")
}
