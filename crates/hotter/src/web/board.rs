//! `/api/connections`: one step of a Connections board.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hotter_cluster::Resolution;
use hotter_connections::{
    Advice, Board, GROUP_SIZE, Hint, MAX_TURNS, Odds, Puzzle, Review, Rung, Session, Status, Turn, Verdict, examples,
    tile_vector,
};
use hotter_models::builtin;
use hotter_report::{Backdrop, GraphOptions, WordGraph};
use hotter_vectors::Matrix;
use serde::{Deserialize, Serialize};

use super::Engine;
use super::hunt::Wants;

const SAVE_VERSION: u32 = 1;

#[derive(Deserialize)]
pub struct Request {
    saved: Option<Saved>,
    /// Chooses a practice board and its layout.
    practice: Option<u32>,
    action: Option<Action>,
    /// Four tiles to give the odds of.
    odds: Option<Vec<String>>,
    #[serde(flatten)]
    wants: Wants,
}

#[derive(Deserialize, Serialize)]
struct Saved {
    version: u32,
    tiles: Vec<String>,
    turns: Vec<SavedTurn>,
}

#[derive(Deserialize, Serialize)]
struct SavedTurn {
    tiles: Vec<String>,
    verdict: Verdict,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    /// Starts a game.
    Paste(String),
    Record(SavedTurn),
    /// A turn, counted from 0.
    Remove(usize),
    /// In a practice game.
    Guess(Vec<String>),
    /// In a practice game, the solver makes one guess.
    Step,
}

#[derive(Serialize)]
pub struct Reply {
    saved: Saved,
    status: Status,
    mistakes_left: usize,
    /// The tiles still in play.
    tiles: Vec<String>,
    /// The groups found, and all of them once a practice game is lost.
    groups: Vec<Group>,
    hints: Vec<Hint>,
    advice: Option<Advice>,
    odds: Option<Odds>,
    graph: Option<String>,
    review: Option<Review>,
}

#[derive(Serialize)]
struct Group {
    title: String,
    tiles: Vec<String>,
}

pub fn answer(engine: &Arc<Engine>, Request { saved, practice, action, odds, wants }: Request) -> Result<Reply> {
    let (solver, puzzles) = (engine.connections(), examples());
    let mut session = match (saved, &action, practice) {
        (_, Some(Action::Paste(text)), _) => solver.resume(text)?,
        (Some(saved), ..) => {
            ensure!(saved.version <= SAVE_VERSION, "this board was saved by a newer hotter");
            ensure!(saved.turns.len() <= MAX_TURNS, hotter_connections::Error::ManyTurns);
            let mut session = solver.start(Board::new(saved.tiles)?);
            session.replay(&saved.turns.iter().map(|turn| turn.on(session.board())).collect::<Result<Vec<_>>>()?)?;
            session
        }
        (None, _, seed) => {
            let seed = seed.context("paste a board first")?;
            solver.start(puzzles[seed as usize % puzzles.len()].board.shuffled(seed.into()))
        }
    };
    let is_this_board =
        |puzzle: &&Puzzle| puzzle.board.tiles().iter().all(|tile| session.board().tiles().contains(tile));
    let puzzle = practice.and_then(|_| puzzles.iter().find(is_this_board));
    action.map_or(Ok(()), |action| act(&mut session, action, puzzle))?;

    let board = session.board();
    let turns = session.turns().iter().map(|turn| SavedTurn { tiles: board.names(turn.guess), verdict: turn.verdict });
    let is_revealed = puzzle.is_some() && session.status() == Status::Lost;
    Ok(Reply {
        saved: Saved { version: SAVE_VERSION, tiles: board.tiles().to_vec(), turns: turns.collect() },
        status: session.status(),
        mistakes_left: session.mistakes_left(),
        tiles: if is_revealed { Vec::new() } else { board.laid_out(Turn::remaining(session.turns())) },
        groups: groups(&session, puzzle, is_revealed)?,
        hints: Rung::ALL.into_iter().take(wants.hints).filter_map(|rung| session.hint(rung)).collect(),
        advice: wants.advice.then(|| session.advice()),
        odds: odds.map(|tiles| session.odds(board.group(&tiles)?)).transpose()?,
        graph: wants.picture.then(|| graph(board)),
        review: wants.review.then(|| session.review()),
    })
}

impl SavedTurn {
    fn on(&self, board: &Board) -> Result<Turn> {
        Ok(Turn { guess: board.group(&self.tiles)?, verdict: self.verdict })
    }
}

fn act(session: &mut Session, action: Action, puzzle: Option<&Puzzle>) -> Result<()> {
    let judged = |tiles: Vec<String>| -> Result<SavedTurn> {
        let puzzle = puzzle.context("only a practice game can judge a guess")?;
        Ok(SavedTurn { verdict: puzzle.judge(puzzle.board.group(&tiles)?), tiles })
    };
    let turn = match action {
        Action::Paste(_) => return Ok(()),
        Action::Remove(at) => {
            let kept = session.turns().iter().enumerate().filter(|(turn, _)| *turn != at).map(|(_, turn)| *turn);
            return Ok(session.replay(&kept.collect::<Vec<_>>())?);
        }
        Action::Record(turn) => turn,
        Action::Guess(tiles) => judged(tiles)?,
        Action::Step => judged(session.board().names(session.guess().context("the board is solved")?))?,
    };
    Ok(session.record(turn.on(session.board())?)?)
}

fn groups(session: &Session, puzzle: Option<&Puzzle>, is_revealed: bool) -> Result<Vec<Group>> {
    let categories = puzzle.iter().flat_map(|puzzle| {
        puzzle
            .categories
            .iter()
            .map(|category| Group { title: category.title.clone(), tiles: puzzle.board.names(category.tiles) })
    });
    if is_revealed {
        return Ok(categories.collect());
    }
    let found = session.turns().iter().filter(|turn| turn.verdict == Verdict::Correct).map(|turn| {
        let tiles = session.board().names(turn.guess);
        let reasoned = || Ok(Group { title: session.reason(turn.guess)?.text, tiles: tiles.clone() });
        categories.clone().find(|category| category.tiles == tiles).map_or_else(reasoned, Ok)
    });
    found.collect()
}

fn graph(board: &Board) -> String {
    let model = builtin();
    let vectors = board.tiles().iter().map(|tile| tile_vector(&model, tile).unwrap_or_else(|| vec![0.0; model.dims()]));
    let options =
        GraphOptions { resolution: Resolution::ForCount(board.tiles().len() / GROUP_SIZE), ..GraphOptions::default() };
    WordGraph::new(board.tiles().to_vec(), &Matrix::from_rows(model.dims(), vectors), &options).svg(Backdrop::Page)
}
