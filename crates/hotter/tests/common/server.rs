//! Runs `hotter serve` on a free port.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::Value;

use super::Sandbox;

pub struct Server {
    child: Child,
    pub address: String,
    pub sandbox: Sandbox,
}

impl Server {
    pub fn start() -> Self {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(&["serve", "--port", "0"]).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().to_owned(), sandbox }
    }

    pub fn post_with(&self, headers: &str, path: &str, body: &Value) -> (u16, Value) {
        let (mut stream, body) = (TcpStream::connect(&self.address).unwrap(), body.to_string());
        let head = format!("POST {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Type: application/json");
        // The server may answer and hang up before it has read a body that is too large.
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).ok();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).ok();
        (reply[9..12].parse().unwrap(), serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap())
    }

    pub fn post(&self, path: &str, body: &Value) -> (u16, Value) {
        self.post_with(&format!("Host: {}", self.address), path, body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}
