//! Compiles `crates/wasm`.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::read_bytes;
use crate::root;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Code {
    pub module: Vec<u8>,
    /// The JavaScript that wasm-bindgen writes for it.
    pub glue: Vec<u8>,
}

pub fn compile() -> Result<Code> {
    // Messages of panics name source files, and a public site should not name its builder's home.
    let unnamed = std::env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display()));
    let flags: Vec<_> = ["-Ctarget-feature=+simd128".into()].into_iter().chain(unnamed).collect();
    let mut build = cargo("build");
    build.args(["--lib", "--profile", "site", "--target", TARGET]).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    output_of(&mut build).with_context(|| format!("the site needs Rust's {TARGET} target: see docs/site.md"))?;

    let (compiled, bound) = (work_folder().join(TARGET).join("site/hotter_wasm.wasm"), work_folder().join("bound"));
    let mut bind = cargo("run");
    // It runs for a second, so optimising it would only take longer.
    bind.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    output_of(bind.args(["--features", "bindgen", "--bin", "bindgen"]).arg(compiled).arg(&bound))?;
    Ok(Code {
        module: read_bytes(&bound.join("hotter_wasm_bg.wasm"))?,
        glue: read_bytes(&bound.join("hotter_wasm.js"))?,
    })
}

/// A line for each library of others in the module, with its licence and its source.
pub fn libraries() -> Result<String> {
    let mut tree = cargo("tree");
    tree.args(["--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"]);
    let lines = output_of(tree.args(["--format", "{p}: {l}, {r}"]))?;
    Ok(lines.lines().filter(|line| !line.starts_with("hotter-")).sorted().dedup().join("\n"))
}

fn work_folder() -> PathBuf {
    root().join("target/wasm")
}

/// Whichever is on the `PATH`, as the toolchain for WebAssembly may be another than this task's.
fn cargo(verb: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(root()).env("CARGO_TARGET_DIR", work_folder()).stderr(Stdio::inherit());
    cargo.args([verb, "--locked", "--package", "hotter-wasm"]);
    cargo
}

fn output_of(cargo: &mut Command) -> Result<String> {
    let output = cargo.output()?;
    ensure!(output.status.success(), "cargo failed");
    Ok(String::from_utf8(output.stdout)?)
}
