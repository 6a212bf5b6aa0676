//! Runs the binary in a home of its own.
#![allow(dead_code, reason = "each test file uses a part of this")]

mod server;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

#[allow(unused_imports)]
pub use server::Server;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Commands run in the sandbox, so they find the file by its name.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hotter"));
        command.args(arguments).current_dir(self.0.path());
        command.env("HOTTER_HOME", self.path("home")).env("HF_HOME", self.path("hub")).env("HF_HUB_OFFLINE", "1");
        command.env("HOME", self.path("user")).env("USERPROFILE", self.path("user"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str], input: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        // The command may rightly exit without reading.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Outcome {
    /// Each line of a successful run, parsed.
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        assert_eq!(self.code, 0, "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn json(&self) -> serde_json::Value {
        self.json_lines().pop().unwrap()
    }
}
