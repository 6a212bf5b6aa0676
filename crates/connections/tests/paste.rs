//! Boards and puzzles as players give them.

use hotter_connections::{Archive, Board, Colour, Error, Paste, TileSet, Verdict, looks_like_board, parse_turn};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

#[rustfmt::skip]
const AWKWARD: [&str; 16] = [
    "ICE CREAM", "20,000", "CAFÉ", "WRONG", "HORNETS’ NEST", "<B>", "R&B", "=SUM",
    "🥓", "ICE", "CREAM SODA", "$", "E.T.", "SO-SO", "SUBMIT", "CORRECT",
];
const JUMBLE: &str = "((wrong|correct|one away|[A-Dé🥓1]{1,2}|[\"\\[{:=(])[ ,;\t\n]{1,2}){0,30}";
const SIMPLE: &str = "ANT BEE COW DOG EEL FOX GNU HEN IBIS JAY KOI LARK MOLE NEWT OWL PIG";

fn shown(text: &str) -> Vec<String> {
    Paste::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}")).board.laid_out(TileSet::ALL)
}

fn message(text: &str) -> String {
    Paste::parse(text).unwrap_err().to_string()
}

fn grid<S: AsRef<str>>(tiles: &[S], separator: &str) -> String {
    tiles.chunks(4).map(|row| row.iter().map(AsRef::as_ref).join(separator)).join("\n")
}

#[test]
fn every_layout_gives_the_same_tiles() {
    let quoted = AWKWARD.map(|tile| format!("\"{tile}\""));
    let layouts = [
        AWKWARD.join("\n"),
        format!("\u{feff}{}\r\n\r\n", AWKWARD.join(" \r\n")),
        AWKWARD.join("\r"),
        AWKWARD.join(", "),
        AWKWARD.join("\t"),
        AWKWARD.join(",\n"),
        AWKWARD.iter().zip(1..).map(|(tile, number)| format!("{number}. {tile}")).join("\n"),
        format!("Connections #571\n{}", AWKWARD.join("\n").replace(' ', "\u{a0}")),
        format!("```csv\n{}\n```", grid(&quoted, ",,")),
        format!("July 1, 2025\n{}", AWKWARD.join("\n")),
        format!("Words: {}", AWKWARD.join(", ")),
        format!("{}\nConnections\nPuzzle #751\n🟨🟨🟨🟨\n🟩🟦🟩🟩", AWKWARD.join("\n")),
        format!("| {} |", grid(&AWKWARD, " | ").replace('\n', " |\n| ").replacen('\n', "\n|---|---|---|---|\n", 1)),
        json!({ "words": AWKWARD }).to_string(),
        quoted.join("\n"),
        quoted.join(" "),
        grid(&AWKWARD, ", "),
        grid(&AWKWARD, "\t"),
        grid(&AWKWARD, " | "),
        grid(&AWKWARD, "   "),
        grid(&quoted, ","),
        format!("Saturday's board;;;\n;;;\n{}", grid(&AWKWARD, ";")),
        format!(
            "Create four groups of four!\n{}\nMistakes Remaining:\nShuffle\nDeselect All\nSubmit",
            AWKWARD.join("\n")
        ),
        json!(AWKWARD).to_string(),
        json!(AWKWARD.chunks(4).collect_vec()).to_string(),
    ];
    for layout in layouts {
        assert_eq!(shown(&layout), AWKWARD, "{layout}");
        assert!(looks_like_board(&layout), "{layout}");
    }
    let words = SIMPLE.split(' ').collect_vec();
    for layout in [SIMPLE.to_owned(), grid(&words, " "), format!("['{}']", words.join("', '"))] {
        assert_eq!(shown(&layout), words, "{layout}");
    }
}

#[test]
fn a_game_in_progress_can_be_typed_or_copied_from_the_page() {
    let rest = SIMPLE.split(' ').skip(4).join("\n");
    let games = [
        format!("{SIMPLE}\none away: EEL, FOX, GNU, JAY\ncorrect: ANT, BEE, COW, DOG"),
        format!("{SIMPLE}\neel fox gnu jay One away...\nant bee cow dog = Correct"),
        format!("{SIMPLE}\nEEL/FOX/GNU/JAY: one away\n2. ANT, BEE, COW, DOG -> correct"),
        format!("{rest}\nEEL\tFOX\tGNU\tJAY\tone away\nANT, BEE, COW, DOG (correct)"),
        format!("FARM, MOSTLY\nANT, BEE, COW, DOG\n{rest}\nONE AWAY, EEL, FOX, GNU, JAY"),
    ];
    for game in games {
        let paste = Paste::parse(&game).unwrap();
        let turns =
            paste.turns.iter().map(|turn| (paste.board.names(turn.guess).join(" "), turn.verdict)).collect_vec();
        assert_eq!(turns, [("EEL FOX GNU JAY".into(), Verdict::OneAway), ("ANT BEE COW DOG".into(), Verdict::Correct)]);
    }
}

#[test]
fn guesses_need_no_commas_capitals_or_accents() {
    let board = Board::new(AWKWARD).unwrap();
    let read = |line| parse_turn(&board, line).map(|turn| (board.laid_out(turn.guess).join("|"), turn.verdict));
    let expected = "ICE CREAM|CAFÉ|HORNETS’ NEST|CREAM SODA".to_owned();
    assert_eq!(read("ice cream cream soda cafe hornets' nest o"), Ok((expected, Verdict::OneAway)));
    assert_eq!(read("wrong, $, 20,000, et: correct"), Ok(("20,000|WRONG|$|E.T.".into(), Verdict::Correct)));
    assert_eq!(read("=sum, $, r&b, <b>: wrong"), Ok(("<B>|R&B|=SUM|$".into(), Verdict::Wrong)));
    assert_eq!(read("ice cream cafe tea et wrong"), Err(Error::UnknownTile("tea".into())));
}

#[test]
fn each_fault_is_named() {
    let lines = SIMPLE.replace(' ', "\n");
    assert!(message(&lines.replace("\nPIG", "")).starts_with("found 15 tiles"));
    assert!(message(&format!("{SIMPLE} YAK")).starts_with("found 17 tiles"));
    assert!(message("").starts_with("found 0 tiles"));
    assert!(message(&lines.replace("ANT\nBEE\nCOW\nDOG", "")).contains("correct: A, B, C, D"));
    assert_eq!(message(&lines.replace("PIG", "owl")), "the tile \"owl\" appears twice");
    assert!(message(&SIMPLE.replace(' ', ",").replace("FOX", "")).starts_with("the board has blank tiles (1)"));
    assert_eq!(message(&format!("{SIMPLE}\nwrong: ANT, BEE, COW, YAK")), "line 2: \"YAK\" is not a tile of this board");
    assert_eq!(message(&format!("{SIMPLE}\nwrong: ANT, BEE, COW")), "line 2: a guess has 4 tiles, but this one has 3");
    assert!(message(&lines.replace("PIG", &"X".repeat(81))).contains("longer than 80 characters"));
    assert_eq!(Paste::parse(&"A\n".repeat(40_000)), Err(Error::LongPaste));
    assert!(message("{\"groups\": ").contains("JSON is not valid"));
}

#[test]
fn guessing_games_do_not_look_like_boards() {
    let words = || SIMPLE.split(' ').zip(100..);
    let games = [
        words().map(|(word, score)| format!("{word} {score}")).join("\n"),
        words().take(8).map(|(word, rank)| format!("{word}\n{rank}")).join("\n"),
        words().take(4).map(|(word, at)| format!("{at}\t{word}\t1.{at}\tcold")).join("\n"),
    ];
    assert!(!games.iter().any(|game| looks_like_board(game)));
    assert!(looks_like_board(&SIMPLE.replace(" PIG", "")));
}

#[test]
fn a_puzzle_is_picked_by_its_date_or_its_place_among_all_of_the_files() {
    let tiles = SIMPLE.split(' ').collect_vec();
    let answers = tiles.chunks(4).map(|members| json!({ "members": members })).collect_vec();
    let puzzles = json!([{ "date": "broken" }, { "date": "second", "answers": answers }, { "answers": answers }]);
    for text in [puzzles.to_string(), json!({ "puzzles": puzzles }).to_string()] {
        let pick = |wanted| Archive::pick(&text, wanted).map(|puzzle| puzzle.name);
        assert_eq!([pick("2"), pick("second"), pick("3")].map(Result::unwrap), ["second", "second", "#3"]);
        assert!(matches!(
            (pick("1"), pick("4")),
            (Err(Error::NotAPuzzle(_)), Err(Error::NoSuchPuzzle { count: 3, .. }))
        ));
    }
    assert!(Archive::parse(&"0 ".repeat(200_001)).unwrap_err().to_string().contains("over 200000"));
}

#[test]
fn all_three_json_shapes_give_one_puzzle_and_faulty_ones_are_listed() {
    let tiles = SIMPLE.split(' ').collect_vec();
    let (groups, backwards) = (tiles.chunks(4).zip(0..).collect_vec(), tiles.iter().rev().collect_vec());
    // Titles run against the levels, so that sorting by title would show.
    let title = |level: i32| format!("T{}", 3 - level);
    let v1 = groups.iter().map(|(tiles, level)| (title(*level), json!({"level": level, "members": tiles})));
    let v1 = json!({"groups": serde_json::Map::from_iter(v1), "startingGroups": backwards.chunks(4).collect_vec()});
    let v2 = |field: &str| {
        let card = |tile: &&str| json!({field: tile, "position": backwards.iter().position(|other| *other == tile)});
        let cards = |tiles: &[&str]| tiles.iter().map(card).collect_vec();
        let category = |&(tiles, level): &_| json!({"title": title(level), "cards": cards(tiles)});
        json!({"categories": groups.iter().map(category).collect_vec()})
    };
    let answer = |(tiles, level): &(&[&str], i32)| json!({"group": title(*level), "level": level, "members": tiles});
    let listed = json!({"answers": groups.iter().map(answer).collect_vec()});

    let archive =
        Archive::parse(&json!([v1, v2("content"), v2("image_alt_text"), listed, v2("url"), 7]).to_string()).unwrap();
    assert!(archive.puzzles.iter().map(|puzzle| &puzzle.categories).all_equal());
    assert_eq!(archive.puzzles[0].categories[3].colour, Some(Colour::Purple));
    let layouts = archive.puzzles.iter().map(|puzzle| puzzle.board.laid_out(TileSet::ALL)).collect_vec();
    assert!(layouts[..3].iter().all(|layout| layout.iter().eq(backwards.iter().copied())));
    assert_ne!(layouts[3], tiles, "a board with no layout must not be shown in the order of its answer");
    assert_eq!(archive.skipped[0], ("#5".to_owned(), Error::BlankTiles(16)));
    assert_eq!(archive.skipped.len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_a_whole_board_or_a_message(text in JUMBLE) {
        match Paste::parse(&text) {
            Ok(paste) => prop_assert_eq!(paste.board.tiles().iter().unique().count(), 16),
            Err(Error::TileCount { found, .. }) => prop_assert_ne!(found, 16),
Err(Error::OnLine { line, .. }) => prop_assert!(line <= text.lines().count()),
Err(_) => {}
        }
    }

    #[test]
    fn a_stray_line_is_refused_or_passed_over_but_changes_no_tile(stray in JUMBLE, at in 0..=16usize) {
        let mut lines = SIMPLE.split(' ').collect_vec();
        lines.insert(at, &stray);
        if let Ok(paste) = Paste::parse(&lines.join("\n")) {
            prop_assert_eq!(paste.board.laid_out(TileSet::ALL).join(" "), SIMPLE);
        }
    }

    #[test]
    fn a_tile_on_each_line_is_always_read_back(tiles in prop::collection::btree_set("[A-ZÉ][A-Z,' -]{0,6}[A-Z]", 16)) {
        if let Ok(board) = Board::new(&tiles) {
            prop_assert_eq!(Paste::parse(&tiles.iter().join("\n")).map(|paste| paste.board), Ok(board));
        }
    }
}
