//! The command, the line protocol, the prompts and the server are shells over one coach.
#![cfg(unix)]

mod common;

use common::{Sandbox, Server};
use rexpect::session::{PtySession, spawn_command};
use serde_json::{Value, json};

const BOARD: &str = include_str!("../../connections/examples/boards/fresh.txt");
const GAMES: [(&str, &str); 6] = [
    ("semantle", "boat 47.61 978/1000\nmusic 3.49 cold\nxqzxq 5.10\ncity 36.47 898/1000"),
    ("cemantix", "bateau 47,61 978\nmusique 3,49\nrivière 40,71 944\ntravail 5,10"),
    ("pimantle", "boat 47.61 #22\nmusic 3.49 Cool\nship 43.60 #34"),
    ("contexto", "boat 23\nmusic 21631\nship 35\nwharf unknown"),
    ("contexto", "cachorro 23\ndinheiro 21631\ncoelho 35\nfazenda 90"),
    ("proximity", "boat 23\nmusic cold\nship 35"),
];

/// A person at a terminal.
struct Prompt {
    terminal: PtySession,
    label: String,
}

impl Prompt {
    fn start(sandbox: &Sandbox, game: &str) -> Self {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hotter"));
        let sandboxed = sandbox.command(&[]);
        command.arg(game).current_dir(sandbox.path("")).env("TERM", "dumb").env("NO_COLOR", "1");
        command.envs(sandboxed.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let mut prompt = Self { terminal: spawn_command(command, Some(120_000)).unwrap(), label: format!("{game}> ") };
        prompt.shown();
        prompt
    }

    /// The pause is what tells typing from a paste.
    fn enter(&mut self, line: &str) -> String {
        std::thread::sleep(std::time::Duration::from_millis(150));
        self.terminal.send_line(line).unwrap();
        self.shown()
    }

    /// The terminal gives each byte as a character.
    fn shown(&mut self) -> String {
        let bytes = self.terminal.exp_string(&self.label).unwrap().chars().map(|byte| byte as u8).collect();
        String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
    }
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["text"].as_str().or(item.as_str()).unwrap()).collect()
}

/// Replies pass through different JSON writers, which agree on a float only to its own precision.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-3,
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(a), Value::Object(b)) => a.len() == b.len() && a.iter().all(|(key, a)| same(a, &b[key])),
        _ => a == b,
    }
}

#[test]
fn every_shell_gives_the_same_advice_hints_notes_and_review() {
    let server = Server::start();
    let sandbox = &server.sandbox;
    for (game, paste) in GAMES {
        let request = json!({ "game": game, "action": { "paste": paste }, "advice": true, "hints": 2, "review": true });
        let page = server.post("/api/hunt", &request).1;
        let command = |flags: &[&str]| sandbox.run(&[&[game, "--json"], flags].concat(), paste).json();
        let mut protocol = sandbox.run(&[game, "--jsonl"], &format!("{paste}\nhint\nhint\nreview\nnew\n")).json_lines();
        assert_eq!(protocol.pop().unwrap()["count"], 0);
        let [.., advice, _, hints, review] = &protocol[..] else { panic!("{protocol:?}") };

        for (advice, hints, review) in
            [(advice, hints, review), (&command(&[]), &command(&["--hint=2"]), &command(&["--review"]))]
        {
            for field in ["guess", "probability", "candidates"] {
                assert!(same(&advice[field], &page["advice"][field]), "{game} {field}: {advice} {page}");
            }
            assert_eq!((&advice["language"], &advice["guesses"]), (&page["language"], &page["saved"]["clues"]));
            assert_eq!(advice["notes"].as_array().unwrap().len(), texts(&page["notes"]).len());
            assert_eq!((&hints["hints"], &review["summary"]), (&page["hints"], &page["review"]["summary"]));
        }

        let mut prompt = Prompt::start(sandbox, game);
        let shown = paste.lines().map(|line| prompt.enter(line)).last().unwrap();
        assert!(shown.ends_with(&sandbox.run(&[game], paste).stdout), "{shown}");
        assert!(prompt.enter("hint").contains(texts(&page["hints"])[0]));
        assert!(prompt.enter("review").contains(texts(&page["review"]["summary"])[1]));
    }
}

#[test]
fn every_shell_coaches_a_board_alike() {
    let server = Server::start();
    let (sandbox, turn) = (&server.sandbox, "one away: cod perch trout dart");
    let paste = format!("{BOARD}{turn}");
    let page = server.post("/api/connections", &json!({ "action": { "paste": paste }, "advice": true, "hints": 1 })).1;
    sandbox.write("board.txt", BOARD);
    sandbox.write("saved.json", page["saved"].to_string());
    let protocol = sandbox.run(&["connections", "board.txt", "--jsonl"], &format!("{turn}\nhint\nnew\n")).json_lines();
    assert_eq!((&protocol[1], &protocol[2]), (&page["advice"], &page["hints"][0]));
    assert_eq!(protocol[3]["tiles_needed"], 16);
    assert_eq!(sandbox.run(&["connections", "--json"], &paste).json(), page["advice"]);
    assert_eq!(sandbox.run(&["connections", "saved.json", "--json"], "").json(), page["advice"]);

    let mut prompt = Prompt::start(sandbox, "connections");
    let rows: Vec<_> = BOARD.lines().map(|row| prompt.enter(row)).collect();
    assert!(rows[0].contains("4 of 16 tiles"));
    assert!(prompt.enter(turn).ends_with(&sandbox.run(&["connections"], &paste).stdout));
    assert!(prompt.enter("hint").contains(texts(&page["hints"])[0]));
}

#[test]
fn every_shell_referees_alike() {
    let server = Server::start();
    let guess = |word| {
        server.post("/api/hunt", &json!({ "game": "semantle", "secret": "river", "action": { "guess": word } })).1
    };
    let protocol = server
        .sandbox
        .run(&["play", "semantle", "--secret", "river", "--jsonl"], "lake\nxqzxq\n/hint\nriver\n/new\n")
        .json_lines();
    assert_eq!(protocol[1]["value"], guess("lake")["latest"]["value"]);
    assert_eq!(protocol[2], guess("xqzxq"));
    assert!(
        protocol[3]["hints"][0].is_object() && !protocol[..4].iter().any(|line| line.to_string().contains("river"))
    );
    assert_eq!((&protocol[4]["solved"], &protocol[5]["solved"]), (&json!("river"), &Value::Null));

    let begun = server.post("/api/connections", &json!({ "practice": 0, "action": "step" })).1;
    let found =
        json!({ "guess": [begun["groups"][0]["tiles"][0], begun["tiles"][0], begun["tiles"][1], begun["tiles"][2]] });
    let (status, failure) = server.post("/api/connections", &json!({ "saved": begun["saved"], "action": found }));
    assert!(status == 422 && failure["error"].as_str().unwrap().contains("already found"), "{failure}");
}

#[test]
fn saving_and_loading_at_the_prompt_lose_nothing() {
    let sandbox = Sandbox::new();
    let mut contexto = Prompt::start(&sandbox, "contexto");
    contexto.enter("boat 23");
    assert!(contexto.enter("save '~/my game.json'").contains("Saved"));
    let kept = std::fs::read(sandbox.path("user/my game.json")).unwrap();
    assert!(Prompt::start(&sandbox, "semantle").enter("save ~/my game.json").contains("another game"));

    contexto.enter("new");
    contexto.enter("air 4");
    assert!(contexto.enter("save ~/my game.json").contains("another game"));
    assert_eq!(std::fs::read(sandbox.path("user/my game.json")).unwrap(), kept);
    let loaded = contexto.enter("load \"~/my game.json\"");
    assert!(
        loaded.contains("takes the place") && loaded.contains("Read 1 guess in English; the best is \"boat\""),
        "{loaded}"
    );
    assert!(contexto.enter("undo").contains("the best is \"air\""));
    assert!(contexto.enter("save 3").contains("the best is \"save\""));
}
