//! The guessing games and the model commands, from outside.

mod common;

use std::fs;

use common::Sandbox;

const VECTORS: &str = "river 3 4 0\nsea 1 2 2\nlake 0 4 3\npiano 0 0 1\n";
const EXAMPLE: &str = include_str!("../examples/semantle.txt");

#[test]
fn the_example_is_solved_on_a_fresh_machine_and_a_hint_spoils_nothing() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run(&["semantle"], EXAMPLE);
    assert!(shown.stdout.starts_with("Try harbor") && shown.stderr.contains("google-news"), "{}", shown.stdout);
    assert!(shown.stdout.contains("Read 14 guesses in English; the best is \"bay\" (48.60 981/1000)."));
    let hints = sandbox.run(&["semantle", "--hint=4"], EXAMPLE).stdout;
    assert!(hints.contains("Hint 4 of 5") && hints.contains("H and ha") && !hints.contains("harbor"), "{hints}");
    assert!(!sandbox.path("home").exists());
}

#[test]
fn the_line_protocol_answers_every_line_and_survives_a_bad_one() {
    let sandbox = Sandbox::new();
    sandbox.write("tiny.txt", VECTORS);
    let replies = sandbox
        .run(&["semantle", "--jsonl", "--model", "tiny.txt"], "river 64.00\nnonsense\nlake unknown\nundo\n")
        .json_lines();
    let guesses: Vec<_> = replies.iter().map(|reply| reply["guess"].as_str()).collect();
    assert_eq!((guesses.len(), guesses[1], guesses[4]), (5, Some("lake"), Some("lake")));
    assert!(replies[2]["error"].is_string() && guesses[3].is_some_and(|guess| guess != "lake"));
}

#[test]
fn a_protocol_line_over_the_limit_gets_an_error_and_the_talk_goes_on() {
    let lines = format!("{}\nriver 585\n", "x".repeat(70_000));
    let replies = Sandbox::new().run(&["contexto", "--jsonl"], &lines).json_lines();
    assert!(replies[1]["error"].as_str().unwrap().contains("longer than"));
    assert_eq!((replies.len(), &replies[2]["guesses"][0]["word"]), (3, &"river".into()));
}

#[test]
fn under_json_an_error_is_json_too() {
    for (arguments, code, kind) in [
        (&["semantle", "--json"][..], 1, "input"),
        (&["semantle", "--json", "--model", "absent"], 1, "model"),
        (&["semantle", "--json", "--no-such-flag"], 2, "usage"),
        (&["connections", "--json"], 1, "input"),
    ] {
        let outcome = Sandbox::new().run(arguments, if kind == "input" { "prose" } else { "" });
        let failure: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert_eq!((outcome.code, &failure["kind"]), (code, &kind.into()));
        assert!(outcome.stderr.contains(failure["error"].as_str().unwrap()));
    }
}

#[test]
fn bad_input_exits_with_1_naming_the_file_and_bad_usage_with_2() {
    let sandbox = Sandbox::new();
    sandbox.write("prose.txt", "no scores here");
    sandbox.write("latin.txt", b"\xe9t\xe9 21,55");
    for file in ["prose.txt", "latin.txt", "missing.txt"] {
        let outcome = sandbox.run(&["semantle", file], "");
        assert!(outcome.code == 1 && outcome.stderr.contains(file), "{}", outcome.stderr);
    }
    assert_eq!(sandbox.run(&["contexto", "--strategy", "trilaterate"], "").code, 2);
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let outcome = Sandbox::new().run(&["semantle"], "ev\u{1b}[2Jil\u{202e}x 12.50\nriver 3.20");
    assert!(outcome.stderr.contains("ev\u{fffd}[2Jil\u{fffd}x"), "{}", outcome.stderr);
}

#[test]
fn a_closed_output_pipe_is_no_error() {
    let mut child = Sandbox::new().command(&["semantle", "--jsonl"]).current_dir(".").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn models_are_imported_listed_preferred_and_removed() {
    let sandbox = Sandbox::new();
    sandbox.write("tiny.txt", VECTORS);
    let import = ["model", "import", "tiny.txt", "--name", "google-news", "--limit", "3", "--json"];
    assert_eq!(sandbox.run(&import, "").json()["words"], 3);
    assert_eq!(sandbox.run(&import, "").code, 1);
    assert_eq!(sandbox.run(&["semantle", "--json"], "").json()["model"], "google-news");

    fs::write(sandbox.path("home/models/google-news.hvs"), "damaged").unwrap();
    assert!(sandbox.run(&["model", "list"], "").stdout.contains("damaged"));
    assert!(sandbox.run(&["semantle"], "").stderr.contains("google-news.hvs"));
    assert_eq!(sandbox.run(&["model", "remove", "google-news"], "").code, 0);
    assert_eq!(sandbox.run(&["model", "remove", "../tiny"], "").code, 1);
    assert_eq!(sandbox.run(&["semantle", "--json"], "").json()["model"], "builtin");
}

#[test]
fn a_vector_file_is_imported_again_when_it_changes() {
    let sandbox = Sandbox::new();
    for (vectors, expected) in [(VECTORS.to_owned(), "lake"), (VECTORS.replace("lake", "lagoon"), "lagoon")] {
        sandbox.write("tiny.txt", vectors);
        assert_eq!(
            sandbox.run(&["semantle", "--json", "--model", "tiny.txt"], "river 64.00").json()["guess"],
            expected
        );
    }
}

#[test]
fn a_practice_game_can_be_watched_or_played() {
    let sandbox = Sandbox::new();
    let playout = sandbox.run(&["play", "semantle", "--auto", "--secret", "medical", "--json"], "").json();
    let last = playout["rounds"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["clue"]["word"], &last["secret_rank"]), (&"medical".into(), &1.into()));
    let played = sandbox.run(&["play", "contexto", "--secret", "river"], "xyzzy\nlake\nriver\n").stdout;
    assert!(played.contains("do not know") && played.contains("You found \"river\" in 2 guesses"), "{played}");
}
