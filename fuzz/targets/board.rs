//! Any text, as a Connections board, a typed turn and a puzzle archive.
#![no_main]

use std::sync::LazyLock;

use hotter_connections::{Archive, Board, GROUP_SIZE, Paste, TILES, examples, looks_like_board, parse_turn};

static BOARD: LazyLock<Board> = LazyLock::new(|| examples().remove(0).board);

fn check(board: &Board) {
    assert_eq!(board.tiles().len(), TILES);
    for (place, tile) in board.tiles().iter().enumerate() {
        assert_eq!(board.find(tile), Some(place), "a tile must be found by its own spelling");
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    looks_like_board(text);
    if let Ok(Paste { board, turns, .. }) = Paste::parse(text) {
        check(&board);
        assert!(turns.iter().all(|turn| turn.guess.len() == GROUP_SIZE));
    }
    if let Ok(turn) = parse_turn(&BOARD, text) {
        assert_eq!(turn.guess.len(), GROUP_SIZE);
    }
    for puzzle in Archive::parse(text).unwrap_or_default().puzzles {
        check(&puzzle.board);
        assert!(puzzle.categories.iter().all(|category| category.tiles.len() == GROUP_SIZE));
    }
});
