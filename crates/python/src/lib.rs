//! The native half of the Python package. Requests and replies cross as JSON, and `hotter/` makes objects of them.
#![cfg(feature = "extension")]

mod board;
mod game;
mod model;
mod work;

use std::ffi::OsString;
use std::sync::{Arc, OnceLock};

use hotter::Machine;
use hotter_coach::{Coach, Failure};
use hotter_models::Catalogue;
use pyo3::prelude::*;

/// One for the process, so that every game shares its solvers.
struct Shared {
    machine: Arc<Machine>,
    coach: Arc<Coach>,
}

fn shared() -> Result<&'static Shared, Failure> {
    static SHARED: OnceLock<Result<Shared, Failure>> = OnceLock::new();
    let open = || {
        let machine = Arc::new(Machine::for_user(Catalogue::from_env().map_err(Failure::model)?));
        Ok(Shared { coach: Arc::new(Coach::new(machine.clone())), machine })
    };
    SHARED.get_or_init(open).as_ref().map_err(Failure::clone)
}

/// Runs the `hotter` command, and gives its exit code.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| hotter::run(arguments))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(main, module)?)?;
    module.add_function(wrap_pyfunction!(game::watch, module)?)?;
    module.add_function(wrap_pyfunction!(game::write, module)?)?;
    module.add_class::<game::Game>()?;
    module.add_class::<game::Referee>()?;
    module.add_class::<board::Board>()?;
    module.add_class::<model::Model>()
}
