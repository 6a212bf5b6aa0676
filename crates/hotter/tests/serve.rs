//! The server's guards and limits. `page-tests/` plays whole games through the page.

mod common;

use std::io::{Read, Write};
use std::net::TcpStream;

use common::Server;
use serde_json::{Value, json};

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
    let (_, open) =
        server.post("/api/hunt", &json!({ "game": "semantle", "saved": discreet["saved"], "advice": true }));
    let likeliest = open["advice"]["candidates"][0]["word"].as_str().unwrap();
    assert!(discreet["hints"][3].is_object() && !discreet.to_string().contains(likeliest));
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

#[test]
fn a_model_that_is_replaced_or_removed_is_noticed() {
    let server = Server::start();
    let request = json!({ "game": "semantle", "model": "tiny", "action": { "paste": "river 64.00" }, "advice": true });
    for word in ["lake", "lagoon"] {
        server.sandbox.write("tiny.txt", format!("river 3 4 0\nsea 1 2 2\n{word} 0 4 3\n"));
        assert_eq!(server.sandbox.run(&["model", "import", "tiny.txt", "--replace"], "").code, 0);
        assert_eq!(server.post("/api/hunt", &request).1["advice"]["guess"], word);
    }
    server.sandbox.run(&["model", "remove", "tiny"], "");
    let (status, failure) = server.post("/api/hunt", &request);
    assert_eq!((status, &failure["kind"]), (422, &json!("model")));
}

#[test]
fn stalled_requests_are_ended_and_hold_nobody_up() {
    let server = Server::start();
    let head = "POST /api/detect HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
    let stall = |sent: String| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    };
    let uploads: Vec<_> = (0..300).map(|_| stall(format!("{head}Content-Length: 100\r\n\r\n{{"))).collect();
    let mut headless = stall(head.into());
    assert_eq!(server.post("/api/detect", &json!({ "text": "river 585" })).0, 200);
    for mut upload in uploads {
        let mut reply = String::new();
        upload.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.1 408"), "{reply}");
    }
    assert_eq!(headless.read(&mut [0]).unwrap(), 0);
}
