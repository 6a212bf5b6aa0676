//! Connections through the binary.

mod common;

use common::Sandbox;
use hotter_connections::Paste;
use hotter_connections::study::{Method, Player, TileVectors, VectorPlayer};
use hotter_lexicon::Language;
use serde_json::json;

const BOARD: &str = include_str!("../../connections/examples/boards/fresh.txt");
const IN_PROGRESS: &str = include_str!("../../connections/examples/boards/in-progress.txt");

#[test]
fn a_file_a_pipe_and_arguments_give_the_same_advice() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", BOARD);
    let advice = sandbox.run(&["connections", "board.txt", "--json"], "").json();
    assert!(advice["groups"].as_array().unwrap().contains(&json!(["BLUE", "ELDER", "GOOSE", "STRAW"])));
    assert_eq!(sandbox.run(&["connections", "--json"], BOARD).json(), advice);
    let tiles = BOARD.split([',', ' ', '\n']).filter(|tile| !tile.is_empty());
    let arguments: Vec<_> = ["connections", "--json"].into_iter().chain(tiles).collect();
    assert_eq!(sandbox.run(&arguments, "").json(), advice);
}

#[test]
fn the_line_protocol_plays_a_game_and_survives_bad_lines() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", BOARD);
    let lines = "wrong\nundo\nmaybe\nhint\ncod dart goose rush\ncorrect\ncorrect\ncorrect\ncorrect\ncorrect\nreview\n";
    let replies = sandbox.run(&["connections", "board.txt", "--jsonl"], lines).json_lines();
    assert_eq!(replies[1]["mistakes_left"], 3);
    assert_eq!(replies[2], replies[0]);
    assert!(replies[3]["error"].as_str().unwrap().contains("maybe"));
    assert_eq!(replies[4]["rung"], "beware");
    assert!(replies[5]["correct"].as_f64().unwrap() < 0.01);
    assert_eq!(replies[9]["status"], "won");
    assert!(replies[10]["error"].is_string());
    assert_eq!(replies[11]["turns"].as_array().unwrap().len(), 4);
}

#[test]
fn a_game_in_progress_gets_reasons_hints_odds_and_a_review() {
    let sandbox = Sandbox::new();
    let run = |flags: &[&str]| sandbox.run(&[&["connections"], flags].concat(), IN_PROGRESS).stdout;
    let advice = run(&[]);
    assert!(advice.contains("Mistakes left: 3") && advice.contains("ending with numbers"), "{advice}");
    assert!(run(&["--hint"]).starts_with("Hint 1: "));
    assert!(run(&["--hint=2"]).contains("belong together"));
    assert!(run(&["--odds", "flute goblet mug stein"]).contains("one away >99%"));
    assert!(run(&["--review"]).contains("FLUTE, GOBLET, MUG, STEIN  one away"));
}

#[test]
fn bad_input_names_the_file_and_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("short.txt", BOARD.replace(", CHISEL", ""));
    sandbox.write("clash.txt", format!("{BOARD}correct: cod perch trout haddock\nwrong: cod perch trout dart"));
    for (file, cause) in [("short.txt", "found 15 tiles"), ("clash.txt", "contradicts"), ("absent.txt", "")] {
        let outcome = sandbox.run(&["connections", file], "");
        assert_eq!(outcome.code, 1);
        assert!(outcome.stderr.contains(file) && outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
    assert_eq!(sandbox.run(&["connections", "--jsonl"], BOARD).code, 2);
    assert_eq!(sandbox.run(&["connections", "--hint=5"], BOARD).code, 2);
}

#[test]
fn another_strategy_picks_the_guess_but_not_the_solution() {
    let (sandbox, text) = (Sandbox::new(), format!("{BOARD}one away: chisel hammer pliers wrench"));
    let advice = |strategy| sandbox.run(&["connections", "--json", "--strategy", strategy], &text).json();
    let (own, other) = (advice("auto"), advice("pair-cosine"));
    let Paste { board, turns, .. } = Paste::parse(&text).unwrap();
    let mut player = VectorPlayer::new(
        Method::PairCosine,
        &TileVectors::new(&hotter_data::pack(Language::English).model(), &board),
        0,
    );
    assert_eq!(other["guess"], json!(board.names(player.next_guess(&turns).unwrap())));
    assert_eq!(own["groups"], other["groups"]);
}

#[test]
fn tiles_stay_text() {
    let outcome = Sandbox::new().run(&["connections"], &BOARD.replace("COD", "<B>\u{7}\u{1b}[2J"));
    assert!(outcome.stdout.contains("<B>\u{fffd}\u{fffd}[2J"), "{}", outcome.stdout);
    assert!(!outcome.stdout.contains(['\u{7}', '\u{1b}']));
}

#[test]
fn a_practice_game_keeps_its_secret_until_it_is_over() {
    let sandbox = Sandbox::new();
    let play = |moves: &str| sandbox.run(&["play", "connections", "--board", "1"], moves).stdout;
    let opening = "cod perch trout dart\ncod perch trout dart\ncod perch trout haddock\n";
    let begun = play(opening);
    assert!(begun.contains("Already guessed: one away. Mistakes left: 3") && begun.contains("FISH"), "{begun}");
    assert!(!begun.contains("HURRY"));
    let lost = play(&format!("{opening}bolt dart goose straw\nbolt dash goose straw\nbolt rush goose straw\n"));
    assert!(lost.contains("HURRY") && lost.contains("Out of mistakes") && lost.contains("Skill"), "{lost}");

    assert!(sandbox.run(&["play", "connections", "--auto", "--board", "4"], "").stdout.contains("Solved!"));
    assert_eq!(sandbox.run(&["play", "connections", "--board", "99"], "").code, 1);
}

#[test]
fn hints_follow_the_topic_and_a_colour_is_a_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", BOARD);
    let lines =
        "hint straw\nhint\nhint\nhint yellow\npurple first\npurple\nhint goose\nyellow: cod perch trout haddock\n";
    let replies = sandbox.run(&["connections", "board.txt", "--jsonl"], lines).json_lines();
    assert_eq!([1, 2, 3, 4].map(|at| replies[at]["rung"].clone()), ["pair", "link", "category", "beware"]);
    assert!(replies[3]["text"].as_str().unwrap().contains("___BERRY"));
    assert_eq!(replies[5]["guess"], json!(["BLUE", "ELDER", "GOOSE", "STRAW"]));
    assert!(replies[7]["error"].as_str().unwrap().contains("found"));
    let groups = replies[8]["solutions"][0]["groups"].as_array().unwrap();
    let colour_of = |tile: &str| &groups.iter().find(|group| group["tiles"][0] == tile).unwrap()["colour"];
    assert_eq!([colour_of("BLUE"), colour_of("COD")], ["purple", "yellow"]);

    let category = sandbox.run(&["connections", "board.txt", "--hint=category", "--json"], "").json();
    assert_eq!((&category["rung"], &category["tiles"]), (&json!("category"), &json!([])));
}

#[test]
fn a_setter_gets_a_report_from_lines_or_json() {
    let (sandbox, puzzle) = (Sandbox::new(), hotter_connections::examples().remove(0));
    let named = puzzle.categories.iter().map(|category| (&category.title, puzzle.board.names(category.tiles)));
    let lines: String = named.clone().map(|(title, tiles)| format!("{title}: {}\n", tiles.join(", "))).collect();
    let answers: Vec<_> = named.map(|(title, tiles)| json!({ "group": title, "members": tiles })).collect();
    let check = |text: &str| sandbox.run(&["connections", "--check", "--json"], text).json();
    assert_eq!(check(&lines), check(&json!({ "answers": answers }).to_string()));
    assert_eq!(check(&lines)["groups"][3]["title"], "___BERRY");
    assert!(sandbox.run(&["connections"], &lines).stdout.contains("wins without a mistake"));
    assert!(sandbox.run(&["connections", "--check"], BOARD).stderr.contains("no title"));
    let numbered: String = BOARD.lines().zip(1..).map(|(row, number)| format!("{number}, {row}\n")).collect();
    for grid in [BOARD, &numbered] {
        assert!(sandbox.run(&["connections"], grid).stdout.starts_with("Try "), "a grid's rows are no answer");
    }
}

#[test]
fn a_script_can_play_against_the_referee() {
    let lines = "cod perch trout haddock\ncod bolt dart dash\nhint purple\ngive up\nnew\n";
    let replies = Sandbox::new().run(&["play", "connections", "--board", "1", "--jsonl"], lines).json_lines();
    assert_eq!((&replies[1]["verdict"], &replies[1]["groups"][0]["title"]), (&json!("correct"), &json!("FISH")));
    assert!(replies[2]["error"].as_str().unwrap().contains("already found"));
    assert_eq!(replies[3]["probability"], 1.0);
    assert_eq!(replies[4]["groups"].as_array().unwrap().len(), 4);
    assert_eq!((&replies[5]["status"], replies[5]["tiles"].as_array().unwrap().len()), (&json!("playing"), 16));
}
