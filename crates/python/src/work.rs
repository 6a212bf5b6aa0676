//! Running work without the GIL, so that other threads go on and Ctrl-C is heard.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use hotter_coach::{Failure, FailureKind};
use hotter_vectors::{Progress, Unit};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::import_exception;
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

import_exception!(hotter._errors, InputError);
import_exception!(hotter._errors, ModelError);

const SIGNALS_HEARD_EVERY: Duration = Duration::from_millis(25);

#[derive(Default)]
struct Interruption(AtomicBool);

impl Progress for Interruption {
    fn begin(&self, _: &str, _: u64, _: Unit) {}
    fn advance(&self, _: u64) {}
    fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Only Python's own thread can hear a signal, so it listens while another works.
pub fn run<T: Send>(py: Python, work: impl FnOnce(&dyn Progress) -> Result<T, Failure> + Send) -> PyResult<T> {
    let interruption = &Interruption::default();
    py.detach(|| {
        std::thread::scope(|scope| {
            let (sender, outcome) = channel();
            let worker = scope.spawn(move || sender.send(work(interruption)).is_ok());
            loop {
                match outcome.recv_timeout(SIGNALS_HEARD_EVERY) {
                    Ok(outcome) => return outcome.map_err(raised),
                    Err(RecvTimeoutError::Disconnected) => {
                        std::panic::resume_unwind(worker.join().expect_err("only a panic sends nothing"))
                    }
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| interruption.0.store(true, Ordering::Relaxed))?,
                }
            }
        })
    })
}

/// As [`run`], for work whose outcome goes to Python as JSON.
pub fn to_json<T: Serialize>(
    py: Python,
    work: impl FnOnce(&dyn Progress) -> Result<T, Failure> + Send,
) -> PyResult<String> {
    run(py, |progress| serde_json::to_string(&work(progress)?).map_err(Failure::input))
}

pub fn parsed<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json).map_err(|error| {
        // The place in our own JSON would mean nothing to the caller.
        Failure::input(error.to_string().split(" at line ").next().unwrap_or_default())
    })
}

pub fn raised(failure: Failure) -> PyErr {
    match failure.kind {
        FailureKind::Input | FailureKind::Refused | FailureKind::Usage => InputError::new_err(failure.error),
        FailureKind::Model | FailureKind::Needs => ModelError::new_err(failure.error),
        FailureKind::Cancelled => PyKeyboardInterrupt::new_err(()),
    }
}
