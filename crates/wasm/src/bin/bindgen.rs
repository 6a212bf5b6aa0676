//! `bindgen MODULE FOLDER` writes the module and its JavaScript glue.
//!
//! The generator must be of the same release as the `wasm-bindgen` crate, which building it here ensures.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: bindgen MODULE FOLDER")
    };
    Bindgen::new().input_path(module).web(true)?.remove_name_section(true).generate(folder)
}
