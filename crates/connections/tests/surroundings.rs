//! Boards with numbers, titles, found groups and shared results around them.

use hotter_connections::{Colour, Paste, Puzzle, TileSet, Verdict, looks_like_board};
use itertools::Itertools;

const TILES: [&str; 16] = [
    "OWL",
    "BEE",
    "ICE CREAM",
    "MARCH",
    "EEL",
    "TIME",
    "GNU",
    "HEN",
    "7 UP",
    "JAY",
    "KOI",
    "LARK",
    "MOLE",
    "NEWT",
    "ANT",
    "PIG",
];

fn read(text: &str) -> Paste {
    assert!(looks_like_board(text), "{text}");
    Paste::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn rows(tiles: &[&str], separator: &str) -> Vec<String> {
    tiles.chunks(4).map(|row| row.join(separator)).collect()
}

fn numbered<T: std::fmt::Display>(items: &[T], pattern: &str, between: &str) -> String {
    items
        .iter()
        .zip(1..)
        .map(|(item, at)| pattern.replace('N', &at.to_string()).replace('X', &item.to_string()))
        .join(between)
}

fn assert_fresh(text: &str) {
    let paste = read(text);
    assert_eq!((paste.board.laid_out(TileSet::ALL), paste.turns), (TILES.map(String::from).to_vec(), vec![]), "{text}");
}

#[test]
fn tiles_and_rows_may_be_numbered() {
    for pattern in ["N\tX", "N,X", "N;X", "N X", "N. X", "N) X", "N: X", "N - X", "N.X", "#N X", "| N | X |"] {
        assert_fresh(&numbered(&TILES, pattern, "\n"));
    }
    for pattern in ["N. X", "N) X", "N: X", "Row N: X", "N, X", "N\tX"] {
        assert_fresh(&numbered(&rows(&TILES, ", "), pattern, "\n"));
    }
    assert_fresh(&numbered(&rows(&TILES, "\t"), "N\tX", "\n"));
    assert_fresh(&numbered(&TILES, "N. X", ", "));
    assert_fresh(&format!("id,word\n{}", numbered(&TILES, "N,X", "\n")));
    assert_fresh(&format!("#\tTile\n{}", numbered(&TILES, "N\tX", "\n")));
}

#[test]
fn titles_and_shared_results_may_stand_above_or_below() {
    let around = [
        "Connections\nMarch 3, 2026",
        "Connections\nTuesday, 3rd March",
        "NYT CONNECTIONS 2026-03-03\nNo. 996",
        "3/3/2026",
        "Today's board:",
        "Archive May 2, 2024\nConnections Puzzle #326\n🟨🟨🟨🟨\n🟪🟦🟪🟪",
        "Connections Puzzle #12 🟨🟨🟨🟨 🟩🟦🟩🟩",
        "Connections\nPuzzle #1,001\n:large_yellow_square::large_blue_square::large_blue_square::large_blue_square:",
        "Connections: Sports Edition\nTime: 02:10\nI solved puzzle #88 with no mistakes.\n🟡🟡🟡🟡\nhttps://example.com/play",
    ];
    for (text, board) in around.iter().cartesian_product([TILES.join("\n"), rows(&TILES, ", ").join("\n")]) {
        assert_fresh(&format!("{text}\n{board}"));
        assert_fresh(&format!("{board}\n\n{text}"));
    }
}

#[test]
fn a_tile_that_reads_like_a_heading_is_kept() {
    for (first, last) in [("PUZZLE", "BOARD"), ("NEW YORK", "MAY 4"), ("CONNECTIONS", "9/11/2001")] {
        let tiles = [&[first], &TILES[1..15], &[last]].concat();
        assert_eq!(
            read(&format!("Connections\nJune 5, 2025\n{}", tiles.join("\n"))).board.laid_out(TileSet::ALL),
            tiles
        );
    }
}

#[test]
fn the_pages_count_of_mistakes_is_kept() {
    let board = TILES.join("\n");
    let counters = [
        ("Mistakes Remaining: 1", 3),
        ("Mistakes remaining:\n2", 2),
        ("Mistakes Remaining: ● ● ●", 1),
        ("Mistakes Remaining:", 0),
    ];
    for (counter, unlisted) in counters {
        assert_eq!(
            read(&format!("{board}\n{counter}\nShuffle\nDeselect All\nSubmit")).unlisted_mistakes,
            unlisted,
            "{counter}"
        );
    }
    assert_eq!(read(&format!("{board}\nMistakes Remaining: 2\nwrong: OWL, BEE, EEL, GNU")).unlisted_mistakes, 1);
}

#[test]
fn a_found_group_keeps_its_title_and_colour_above_any_layout() {
    let (found, rest) = TILES.split_at(4);
    let found = found.join(", ");
    let labelled = [
        (format!("FOUND AT A FAIR\n{found}"), "FOUND AT A FAIR", None),
        (format!("WHAT A CHILD MIGHT GET WRONG\n{found}"), "WHAT A CHILD MIGHT GET WRONG", None),
        (format!("SHADES OF BLUE: {found}"), "SHADES OF BLUE", None),
        (format!("yellow: {found}"), "", Some(Colour::Yellow)),
        (format!("{found}: Purple"), "", Some(Colour::Purple)),
        (format!("🟩 {found}"), "", Some(Colour::Green)),
        (format!("FAIR THINGS (blue): {found}"), "FAIR THINGS", Some(Colour::Blue)),
        (format!("Green - fair things: {found}"), "fair things", Some(Colour::Green)),
    ];
    for (text, title, colour) in labelled {
        for layout in [rest.join("\n"), rows(rest, ", ").join("\n"), rows(rest, "\t").join("\n")] {
            let paste = read(&format!("{text}\n{layout}"));
            assert_eq!(paste.board.laid_out(TileSet::ALL), TILES, "{text}");
            assert_eq!(paste.turns.iter().map(|turn| turn.verdict).collect_vec(), [Verdict::Correct], "{text}");
            assert_eq!((&*paste.found[0].title, paste.found[0].colour), (title, colour));
        }
    }
}

#[test]
fn a_setters_lines_give_a_puzzle_and_a_board_that_hides_it() {
    let groups = rows(&TILES, ", ");
    let titled = numbered(&groups, "GROUP N OF FOUR: X", "\n");
    for text in [
        titled.clone(),
        format!("For Ann\n{titled}"),
        titled.replace(": ", "\n"),
        titled.replace(": ", "\t").replace(", ", "\t"),
    ] {
        let puzzle = Puzzle::parse(&text).unwrap();
        assert_eq!(
            (&*puzzle.categories[2].title, puzzle.board.names(puzzle.categories[2].tiles).join(" ")),
            ("GROUP 3 OF FOUR", "7 UP JAY KOI LARK".into())
        );
    }
    let paste = read(&titled);
    assert!(paste.turns.is_empty() && paste.board.laid_out(TileSet::ALL) != TILES);
    assert!(Puzzle::parse(&titled.replace(", KOI", "")).unwrap_err().to_string().starts_with("line 3"));
}

#[test]
fn number_tiles_do_not_make_a_guessing_game() {
    let tiles = [
        "BAT", "24", "7", "BONES", "BAR", "1984", "BELL", "WEEDS", "360", "CHERRY", "WEB", "10,000", "99", "GOURD",
        "TOMB", "GLEE",
    ];
    assert_eq!(read(&tiles.join("\n")).board.laid_out(TileSet::ALL), tiles);
}
