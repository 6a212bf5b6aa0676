use crate::{Colour, MAX_PASTE_BYTES, MAX_TILE_CHARS, MAX_TURNS, Verdict};

/// What is wrong with a board, a puzzle or a move. The message is meant for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Error {
    #[error("found {found} tiles, but a board has 16. {advice}")]
    TileCount { found: usize, advice: &'static str },
    #[error("the tile \"{0}\" appears twice")]
    RepeatedTile(String),
    #[error("the board has blank tiles ({0}). For a picture board, type a word for each picture")]
    BlankTiles(usize),
    #[error("the tile that starts \"{0}\" is longer than {MAX_TILE_CHARS} characters")]
    LongTile(String),
    #[error("the text is longer than {} KiB, which is too long for a board", MAX_PASTE_BYTES / 1024)]
    LongPaste,
    #[error("\"{0}\" is not a tile of this board")]
    UnknownTile(String),
    #[error("a guess has 4 tiles, but this one has {0}")]
    GuessSize(usize),
    #[error("\"{0}\" is in a group that is already found")]
    AlreadyFound(String),
    #[error("{guess} cannot be {verdict}: that contradicts {earlier}")]
    Contradiction { guess: String, verdict: Verdict, earlier: String },
    #[error("expected \"correct\", \"one away\" or \"wrong\", but got \"{0}\"")]
    UnknownVerdict(String),
    #[error("a game can have at most {MAX_TURNS} verdicts")]
    ManyTurns,
    #[error("the board is solved, so there is nothing to guess")]
    Solved,
    #[error("the game is over")]
    GameOver,
    #[error("only a practice game can judge a guess")]
    NoAnswer,
    #[error("two groups cannot both be {}", .0.name())]
    RepeatedColour(Colour),
    #[error("the {} group is already found", .0.name())]
    ColourFound(Colour),
    #[error("there is no guess number {0}")]
    NoSuchTurn(usize),
    #[error("\"{0}\" is not a tile, a colour or four tiles")]
    UnknownTopic(String),
    #[error("this board was saved by a newer hotter")]
    NewerSave,
    #[error("the saved board is damaged: {0}")]
    DamagedSave(String),
    #[error("the saved game is of another board")]
    OtherBoard,
    #[error("the Connections data is damaged, or from another version: {0}")]
    Data(&'static str),
    #[error("not a puzzle with its answers: {0}")]
    NotAPuzzle(String),
    #[error("the file holds {0} puzzles, but one board is needed")]
    ManyPuzzles(usize),
    #[error("\"{wanted}\" is neither a puzzle's date nor a place from 1 to {count}")]
    NoSuchPuzzle { wanted: String, count: usize },
    #[error("line {line}: {cause}")]
    OnLine { line: usize, cause: Box<Error> },
}
