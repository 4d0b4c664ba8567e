//! Runs a long call so that other Python threads go on, and Ctrl-C is heard.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use kibitzer::Stop;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const LISTEN_EVERY: Duration = Duration::from_millis(50);

/// Runs `work` on a thread of its own. On a signal this returns at once, and leaves `work` to
/// notice its `Stop`; so it must own its data, and never call Python.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Stop) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    run_heeding(py, work, Err)
}

/// The same, but after a signal this goes on waiting if `heed` takes the exception.
pub fn run_heeding<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Stop) -> PyResult<T> + Send + 'static,
    heed: impl Fn(PyErr) -> PyResult<()>,
) -> PyResult<T> {
    let (stop, (sender, mut receiver)) = (Stop::new(), mpsc::channel());
    let own_stop = stop.clone();
    std::thread::Builder::new().spawn(move || sender.send(work(own_stop)))?;
    loop {
        let waiting = &mut receiver;
        match py.detach(move || waiting.recv_timeout(LISTEN_EVERY)) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => {
                let signal = py.check_signals().inspect_err(|_| stop.request());
                signal.or_else(&heed)?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err(
                    "a fault in Kibitzer stopped this call",
                ));
            }
        }
    }
}
