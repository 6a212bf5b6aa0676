//! `hotter words`, `hotter graph` and `hotter bench`.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};

use common::{Outcome, Sandbox};
use serde_json::{Value, json};

const GROUPS: [[&str; 4]; 4] = [
    ["<B>", "R&B", "=SUM", "A\"B"],
    ["OAK", "ELM", "ASH", "FIR"],
    ["RED", "BLUE", "PINK", "GREEN"],
    ["DOG", "CAT", "COW", "PIG"],
];

/// Holds `groups.vec`, where each of [`GROUPS`] lies along its own axis, and `royal.vec`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    let row = |(tile, word): (usize, &&str)| {
        let mut vector = [0.1; 20];
        (vector[tile / 4], vector[4 + tile]) = (2.0, 0.3 + 0.05 * tile as f32);
        format!("{} {}\n", word.to_lowercase(), vector.map(|value| value.to_string()).join(" "))
    };
    sandbox.write("groups.vec", GROUPS.as_flattened().iter().enumerate().map(row).collect::<String>());
    sandbox.write("royal.vec", "king 3 0 4\nman 1 0 0\nwoman 0 1 0\nqueen 0 3 4\nemperor 30 1 40\nprince 3 1 3\n");
    sandbox
}

fn run(sandbox: &Sandbox, command: &str, input: &str) -> Outcome {
    sandbox.run(&command.split(' ').collect::<Vec<_>>(), input)
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

fn puzzle(date: &str) -> Value {
    let answer = |level: usize| json!({ "level": level, "group": format!("=<G{level}>"), "members": GROUPS[level] });
    json!({ "date": date, "answers": (0..4).map(answer).collect::<Vec<_>>() })
}

fn sorted<T: Ord>(groups: impl IntoIterator<Item = Vec<T>>) -> Vec<Vec<T>> {
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.iter_mut().for_each(|group| group.sort());
    groups.sort();
    groups
}

fn assert_finds_the_groups(found: &Value) {
    let found: Vec<Vec<String>> = serde_json::from_value(found.clone()).unwrap();
    assert_eq!(sorted(found), sorted(GROUPS.map(|group| group.map(String::from).to_vec())));
}

#[test]
fn similarity_gives_all_three_measures() {
    let reply = run(&sandbox(), "words similarity King queen --model royal.vec --json", "").json();
    for (measure, expected) in [("cosine", 0.64), ("dot", 16.0), ("euclidean", 18_f64.sqrt())] {
        assert!((reply[measure].as_f64().unwrap() - expected).abs() < 1e-5, "{reply}");
    }
}

#[test]
fn the_nearest_word_depends_on_the_measure() {
    let sandbox = sandbox();
    let nearest = |word: &str, by: &str| {
        let reply = run(&sandbox, &format!("words near {word} --distance {by} --model royal.vec --json"), "").json();
        reply["neighbours"][0]["word"].clone()
    };
    assert_eq!([nearest("king", "cosine"), nearest("king", "euclidean")], ["emperor", "prince"]);
    assert_eq!([nearest("man", "cosine"), nearest("man", "dot")], ["prince", "emperor"]);
}

#[test]
fn the_line_protocol_answers_each_line_and_survives_an_unknown_word() {
    let replies = run(&sandbox(), "words near --jsonl", "river\r\nzzzqqq\nIce  Cream\nPIANO").json_lines();
    assert_eq!((replies.len(), replies[0]["neighbours"].as_array().unwrap().len()), (4, 10));
    assert!(replies[1]["error"].as_str().unwrap().contains("zzzqqq"));
    assert_eq!(replies[3]["query"], "piano");
}

#[test]
fn waiting_lines_get_the_answers_that_each_would_alone_and_a_lone_line_is_not_kept_waiting() {
    let sandbox = sandbox();
    let long = "x".repeat(70_000);
    let lines = ["oak", "elm", "zzzqqq", "red", "", "dog", "cat", &long, "pig"];
    let together = run(&sandbox, "words near --jsonl --model groups.vec", &lines.join("\n")).json_lines();
    assert!(together[7]["error"].as_str().unwrap().contains("longer") && together[8]["query"] == "pig");

    let mut child = sandbox.command(&["words", "near", "--jsonl", "--model", "groups.vec"]).spawn().unwrap();
    let (mut input, mut replies) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (line, expected) in lines.iter().zip(together) {
        writeln!(input, "{line}").unwrap();
        assert_eq!(serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap(), expected);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_analogy_leaves_out_its_own_words() {
    let sandbox = sandbox();
    let reply = run(&sandbox, "words analogy king - man + woman --model royal.vec --json", "").json();
    assert_eq!(reply["neighbours"][0]["word"], "queen");
    assert_eq!(reply["neighbours"].as_array().unwrap().len(), 3);
    assert!(run(&sandbox, "words analogy king - king", "").stderr.contains("cancels out"));
}

#[test]
fn every_method_clusters_a_clear_board() {
    let (sandbox, board) = (sandbox(), GROUPS.as_flattened().join("\n"));
    for method in ["equal-kmeans", "hierarchical", "hierarchical --distance dot", "dbscan", "louvain", "leiden"] {
        let reply = run(&sandbox, &format!("words cluster --model groups.vec --json --method {method}"), &board).json();
        assert_finds_the_groups(&reply["clusters"]);
    }
    let by_k_means = run(&sandbox, "words cluster --model groups.vec --json --method kmeans -k 3", &board).json();
    assert_eq!(by_k_means["clusters"].as_array().unwrap().len(), 3);
    assert_eq!(run(&sandbox, "words cluster --radius 0.5", &board).code, 2);
}

#[test]
fn a_graph_keeps_odd_tiles_as_text_in_all_its_files() {
    let sandbox = sandbox();
    sandbox.write("archive.json", json!([puzzle("first"), puzzle("second")]).to_string());
    assert!(run(&sandbox, "graph archive.json", "").stderr.contains("archive.json: it holds 2 boards"));
    let reply = run(&sandbox, "graph archive.json --board 2 --model groups.vec --json --out g.svg", "").json();
    assert_finds_the_groups(&reply["communities"]);
    for markup in [read(&sandbox, "g.svg"), read(&sandbox, "g.gexf")] {
        assert!(markup.contains("&lt;B&gt;") && markup.contains("R&amp;B") && !markup.contains("<B>"));
    }
    assert!(read(&sandbox, "g.csv").contains("\n\"'=SUM\";"));
    assert_eq!(reply["answers_found"], 4);
    let svg = read(&sandbox, "g.svg");
    assert!(svg.contains("Connections second: 16 words") && svg.contains("=&lt;G1&gt;: "), "{svg}");
}

#[test]
fn a_graph_reads_lists_and_games_and_says_what_it_left_out() {
    let sandbox = sandbox();
    let words_of = |text: &str| {
        let reply = run(&sandbox, "graph --json", text).json();
        let words = reply["nodes"].as_array().unwrap().iter().map(|node| node["word"].clone());
        json!([words.collect::<Vec<_>>(), reply["unknown"]])
    };
    let expected = json!([["river", "cold", "piano"], ["qxqxq"]]);
    assert_eq!(words_of("river, cold, qxqxq, piano"), expected);
    assert_eq!(
        words_of("1\triver\t21.55\t(cold)\n2\tcold\t3.10\t(cold)\n3\tqxqxq\t1.00\n4\tpiano\t48.20\t990/1000"),
        expected
    );

    for text in ["river 585\ncold 32\nqxqxq 900\npiano 12\nboat", r#"["river", "cold", "qxqxq", "piano"]"#] {
        assert_eq!(words_of(text), expected, "{text}");
    }

    let too_many: String = (0..5001).map(|number| format!("w{number}x\n")).collect();
    assert!(run(&sandbox, "graph", &too_many).stderr.contains("it has 5001 words, and the limit is 5000"));
    assert!(run(&sandbox, "graph", "sea").stderr.contains("standard input: it takes two words"));
}

#[test]
fn result_files_are_never_overwritten_unasked() {
    let sandbox = sandbox();
    sandbox.write("graph.csv", "mine");
    assert_eq!(run(&sandbox, "graph", "sea lake piano").code, 0);
    assert!(read(&sandbox, "graph-2.svg").contains("piano"));
    assert!(run(&sandbox, "graph --out graph", "sea lake").stderr.contains("graph.csv: it exists already"));
    assert_eq!(read(&sandbox, "graph.csv"), "mine");
    assert_eq!(run(&sandbox, "graph --out graph --replace", "sea lake").code, 0);
    assert!(read(&sandbox, "graph.csv").starts_with(r#";"sea";"lake""#));
}

#[test]
fn a_bench_records_each_attempt_and_skips_malformed_boards() {
    let sandbox = sandbox();
    sandbox.write("archive.json", json!([puzzle("a"), { "date": "broken", "answers": [] }, puzzle("b")]).to_string());
    let outcome = run(&sandbox, "bench connections archive.json --strategy article --model groups.vec --out r", "");
    assert!(outcome.stderr.contains("archive.json: skipped board broken"), "{}", outcome.stderr);
    assert!(outcome.stdout.contains("100.0 (34.2–100.0)"), "{}", outcome.stdout);

    let bench: Value = serde_json::from_str(&read(&sandbox, "r.json")).unwrap();
    assert_eq!((&bench["boards"], &bench["skipped"][0]["board"]), (&json!(2), &json!("broken")));
    assert_eq!(bench["results"][0]["histogram"], json!([0, 0, 0, 2]));
    let csv = read(&sandbox, "r.csv");
    assert_eq!(csv.lines().count(), 1 + 4 * 2);
    assert!(csv.contains("\nbrute-euclidean,groups.vec,a,4,'=<G0>,yellow,\"<B> | =SUM | A\"\"B | R&B\",,,true,0,4,"));
    let html = read(&sandbox, "r.html");
    assert!(html.contains("=&lt;G0&gt;") && !html.contains("<B>") && !html.contains("<script"));
    assert_eq!(html.matches("<svg").count(), 5);
}

#[test]
fn a_bench_needs_no_files_and_repeats_with_its_seed() {
    let sandbox = sandbox();
    let bench = |seed: u8| run(&sandbox, &format!("bench --games 3 --json --seed {seed}"), "").json();
    let first = bench(1);
    assert_eq!(first["results"].as_array().unwrap().last().unwrap()["strategy"], "auto");
    assert_eq!(first, bench(1));
    assert_ne!(first["results"], bench(2)["results"]);
    assert!(!sandbox.path("bench-connections.html").exists());
    assert_eq!(run(&sandbox, "bench connections --order-only", "").code, 2);
    assert_eq!(run(&sandbox, "bench contexto --strategy trilaterate", "").code, 2);
}

#[test]
fn a_guessing_bench_sets_the_games_model_apart_from_the_solvers() {
    let sandbox = sandbox();
    sandbox.write("secrets.txt", "oak\nqxqxq\npig\n");
    let models = "--game-model groups.vec --model groups.vec --model royal.vec";
    let bench =
        run(&sandbox, &format!("bench semantle secrets.txt {models} --strategy auto --json --out r"), "").json();
    assert_eq!((&bench["secrets"], &bench["skipped"]), (&json!(2), &json!(["qxqxq"])));
    let (own, other) = (&bench["results"][0], &bench["results"][1]);
    assert_eq!(own["records"][1]["guesses"].as_array().unwrap().last().unwrap(), "pig");
    assert_eq!(own["solved_by_turn"].as_array().unwrap().last().unwrap(), 1.0);
    // The other model knows none of the game's words.
    assert_eq!((&other["solved"]["value"], &other["guesses"]["value"]), (&json!(0.0), &json!(100.0)));
    assert_eq!(read(&sandbox, "r.html").matches("<svg").count(), 4);
}

#[test]
fn a_bench_refuses_a_named_file_with_no_board_but_not_one_in_a_folder() {
    let sandbox = sandbox();
    std::fs::create_dir(sandbox.path("boards")).unwrap();
    sandbox.write("boards/good.json", puzzle("2025-01-01").to_string());
    sandbox.write("boards/bad.json", "{}");
    let refused =
        run(&sandbox, "bench connections boards/good.json boards/bad.json --strategy brute-cosine --json", "");
    assert!(
        refused.code == 1 && refused.stderr.contains("bad.json: it has no well-formed board"),
        "{}",
        refused.stderr
    );
    assert_eq!(run(&sandbox, "bench connections boards --strategy brute-cosine --json", "").json()["boards"], 1);
}

#[test]
fn half_spaces_close_in_on_the_secret_of_a_game_or_an_order() {
    let sandbox = sandbox();
    let picture = |text: &str, more: &str| run(&sandbox, &format!("graph --half-spaces --json{more}"), text).json();
    let ordered = picture("surgeon > biology > philosophy", " --secret medical --out h");
    let inside = |stage: usize| ordered["stages"][stage]["words_inside"].as_u64().unwrap();
    assert!(inside(0) > inside(1) && ordered["stages"][1]["holds_centre"] == true, "{ordered}");
    assert!(read(&sandbox, "h.svg").contains("biology &gt; philosophy"));
    assert_eq!(picture("surgeon\nbiology\nphilosophy", " --secret medical"), ordered);
    assert_eq!(picture("surgeon 45.10\nbiology 26.03\nphilosophy 3.09\nmedical 100.00", ""), ordered);
    assert!(run(&sandbox, "graph --half-spaces", "river 21.55").stderr.contains("it takes two guesses"));
}

#[test]
fn an_installed_model_says_its_language_and_which_game_now_uses_it() {
    let sandbox = sandbox();
    let installed = run(&sandbox, "model import royal.vec --name semantle --language en", "");
    assert!(installed.stdout.contains("now the default model of Semantle in English"), "{}", installed.stdout);
    sandbox.write("latin.vec", b"caf\xe9 1 2\nrivi\xe8re 2 1\n");
    assert!(run(&sandbox, "model import latin.vec", "").stderr.contains("--encoding"));
    let french = run(&sandbox, "model import latin.vec --encoding latin1 --language fr --json", "").json();
    assert_eq!((&french["language"], &french["default_for"]), (&json!("fr"), &json!([])));
    assert_eq!(run(&sandbox, "words near café --model latin --json", "").json()["neighbours"][0]["word"], "rivière");
    assert!(
        run(&sandbox, "model list", "").stdout.lines().any(|line| line.starts_with("latin") && line.contains("French"))
    );
}

#[test]
fn asking_for_a_games_model_by_the_games_name_says_what_to_get() {
    let sandbox = sandbox();
    for (game, advice) in
        [("cemantix", "model get frwac"), ("Semantle", "model get google-news"), ("contexto", "no public model")]
    {
        let refusal = run(&sandbox, &format!("model get {game}"), "");
        assert!(refusal.code == 1 && refusal.stderr.contains(advice), "{}", refusal.stderr);
    }
}

#[test]
fn the_built_in_model_is_that_of_the_language_in_play() {
    let sandbox = sandbox();
    assert_eq!(run(&sandbox, "words near riviere --language fr --json", "").json()["query"], "rivière");
    let graph = run(&sandbox, "graph --json", "cachorro, praia, chuva, floresta, manhã, coração").json();
    assert_eq!(graph["unknown"], json!([]));
    for (game, language) in [("cemantix", "fr"), ("cemantle", "en"), ("contexto --language es", "es")] {
        let bench = run(&sandbox, &format!("bench {game} --games 1 --max-guesses 2 --strategy auto --json"), "").json();
        assert_eq!(bench["language"], language);
    }
}
