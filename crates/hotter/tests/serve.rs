//! The server's guards and limits. `page-tests/` plays whole games through the page.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use common::Sandbox;
use serde_json::{Value, json};

struct Server {
    child: Child,
    address: String,
    sandbox: Sandbox,
}

impl Server {
    fn start() -> Self {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(&["serve", "--port", "0"]).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().to_owned(), sandbox }
    }

    fn post_with(&self, headers: &str, path: &str, body: &Value) -> (u16, Value) {
        let (mut stream, body) = (TcpStream::connect(&self.address).unwrap(), body.to_string());
        let head = format!("POST {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Type: application/json");
        // The server may answer and hang up before it has read a body that is too large.
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).ok();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).ok();
        (reply[9..12].parse().unwrap(), serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap())
    }

    fn post(&self, path: &str, body: &Value) -> (u16, Value) {
        self.post_with(&format!("Host: {}", self.address), path, body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn only_this_machine_and_this_page_are_served() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    let status = |headers: &str| server.post_with(headers, "/api/detect", &json!({ "text": "" })).0;
    assert_eq!(status("Host: localhost:1\r\nOrigin: http://localhost:1"), 200);
    for headers in [
        "Host: site.example",
        "Host: localhost.site.example",
        "Host: localhost:1\r\nOrigin: http://localhost:2",
        "Host: localhost\r\nOrigin: null",
    ] {
        assert_eq!(status(headers), 403, "{headers}");
    }
}

#[test]
fn requests_cannot_name_files_or_be_huge() {
    let server = Server::start();
    server.sandbox.write("tiny.txt", "river 3 4\nsea 1 2\n");
    assert_eq!(server.post("/api/hunt", &json!({ "game": "semantle", "model": "tiny.txt" })).0, 422);
    assert_eq!(server.post("/api/models", &json!({ "install": "." })).0, 422);
    assert_eq!(server.post("/api/detect", &json!({ "text": "a".repeat(1 << 20) })).0, 413);
}

#[test]
fn the_answer_is_sent_only_when_asked_for() {
    let server = Server::start();
    let paste = json!({ "paste": include_str!("../examples/semantle.txt") });
    let (_, discreet) =
        server.post("/api/hunt", &json!({ "game": "semantle", "action": paste, "hints": 4, "picture": true }));
    assert!(discreet["hints"][3].is_object() && !discreet.to_string().contains("harbor"));
    let (_, open) =
        server.post("/api/hunt", &json!({ "game": "semantle", "saved": discreet["saved"], "advice": true }));
    assert_eq!(open["advice"]["guess"], "harbor");
}

#[test]
fn a_reply_does_not_depend_on_the_games_that_came_before() {
    let server = Server::start();
    let send = |saved: &Value, text: &str| {
        server
            .post(
                "/api/hunt",
                &json!({ "game": "semantle", "saved": saved, "action": { "paste": text }, "advice": true }),
            )
            .1
    };
    let whole = send(&Value::Null, "river 21.55\nboat 47.61");
    let first = send(&Value::Null, "river 21.55");
    send(&first["saved"], "piano 80.10");
    send(&Value::Null, "river 21.55");
    let by_turns = send(&first["saved"], "boat 47.61");
    assert_eq!((&by_turns["saved"], &by_turns["advice"]), (&whole["saved"], &whole["advice"]));
    assert_ne!(first["advice"], whole["advice"]);
}
