//! Choosing a practice puzzle, and writing one as a token.

use hotter_connections::{Colour, Puzzle, examples};

use super::Request;
use crate::{Failure, token};

/// A puzzle's name, and each category's title, colour and tiles. It has no field names, to keep links short.
type Written = (String, Vec<(String, Option<Colour>, Vec<String>)>);

/// The puzzle that a request starts a practice game on, if it starts one.
pub fn chosen(request: &Request) -> Result<Option<Puzzle>, Failure> {
    let drawn = |seed: u32| {
        let mut puzzles = examples();
        let puzzle = puzzles.swap_remove(seed as usize % puzzles.len());
        Puzzle { board: puzzle.board.shuffled(seed.into()), ..puzzle }
    };
    let shared = request.token.as_deref().map(opened).transpose()?;
    Ok(request.puzzle.clone().or(shared).or_else(|| request.practice.map(drawn)))
}

pub fn token(puzzle: &Puzzle) -> String {
    let categories =
        puzzle.categories.iter().map(|group| (group.title.clone(), group.colour, puzzle.board.names(group.tiles)));
    let written: Written = (puzzle.name.clone(), categories.collect());
    token::scramble(&serde_json::json!(written).to_string())
}

pub fn opened(token: &str) -> Result<Puzzle, Failure> {
    let (name, categories): Written = serde_json::from_str(&token::unscramble(token)?).map_err(|_| token::broken())?;
    Ok(Puzzle::new(name, categories)?)
}
