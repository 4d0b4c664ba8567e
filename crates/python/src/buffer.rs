//! A result that may be too long for the memory.

use std::io::{self, Write};

use kibitzer::memory;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::faults::out_of_memory;

/// Text on its way to Python. Where there is no room for it, a `MemoryError` comes of that.
#[derive(Default)]
pub struct Buffer(pub Vec<u8>);

impl Buffer {
    pub fn json_line(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        self.write_all(b"\n")
    }
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        memory::reserve(&mut self.0, bytes.len())
            .map_err(|lack| io::Error::new(io::ErrorKind::OutOfMemory, lack))?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<'py> IntoPyObject<'py> for Buffer {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        memory::check(self.0.len() as u64).map_err(out_of_memory)?;
        PyString::from_bytes(py, &self.0)
    }
}
