//! NYT Connections, which is played in English.

mod kept;
mod practice;
mod reply;
mod request;
mod talk;

use hotter_cluster::Resolution;
use hotter_connections::{
    Board, Check, Error, GROUP_SIZE, Paste, Puzzle, SavedBoard, Session, Solver, Status, TileSet, Topic, Turn,
    tile_vector,
};
use hotter_report::{Backdrop, GraphOptions, WordGraph};
use hotter_vectors::{Matrix, Model, Progress};
use itertools::Itertools;

use crate::{Coach, Failure};
pub(crate) use kept::Kept;
pub use reply::{Group, Practice, Reply, WordedReview};
pub use request::{About, Action, Request, Saved};
pub use talk::{Answer, Talk};

/// A game before the request's move is made.
struct Game {
    paste: Paste,
    practice: Option<Puzzle>,
    is_given_up: bool,
    answers: Option<Puzzle>,
    is_new: bool,
}

impl Coach {
    /// Takes one step of a Connections game.
    pub fn board(&self, request: Request, progress: &dyn Progress) -> Result<Reply, Failure> {
        let game = Game::of(&request)?;
        let solver = self.board_solver(request.model.as_deref(), progress)?;
        let mut session =
            configured(self.boards.session(&solver, game.paste, game.practice.as_ref())?, &solver, &request);
        let turns_before = session.turns().to_vec();
        let played = act(&mut session, request.action.as_ref(), game.is_given_up)?;
        let is_given_up = game.is_given_up || request.action == Some(Action::GiveUp);
        let is_over = is_given_up || session.status() != Status::Playing;

        let (board, saved) = (session.board(), session.save());
        let topic = request.about.as_ref().map_or(Ok(Topic::Any), |about| about.on(board))?;
        let revealed = game.practice.as_ref().filter(|_| is_over);
        let practice = game.practice.as_ref().map(|puzzle| Practice {
            name: puzzle.name.clone(),
            token: practice::token(puzzle),
            is_over,
        });
        Ok(Reply {
            is_new_game: game.is_new,
            status: if is_given_up { Status::Lost } else { session.status() },
            mistakes_left: session.mistakes_left(),
            tiles: if revealed.is_some() { Vec::new() } else { board.laid_out(Turn::remaining(session.turns())) },
            groups: groups(&session, &saved, revealed),
            turns: saved.turns.clone(),
            latest: session.turns().iter().position(|turn| Some(*turn) == played).map(|at| saved.turns[at].clone()),
            repeated: played.is_some_and(|turn| turns_before.contains(&turn)),
            unknown_tiles: session.unknown_tiles(),
            rungs: topic.rungs().len(),
            hints: session.hints_about(topic, request.hints).unwrap_or_default(),
            advice: request.advice.then(|| session.advice()),
            odds: request.odds.map(|tiles| session.odds(board.group(&tiles)?)).transpose()?,
            graph: request.picture.then(|| graph(board, solver.model())),
            review: request.review.then(|| session.review().into()),
            check: game.answers.as_ref().map(|puzzle| solver.check(puzzle)),
            saved: Saved {
                board: saved,
                practice: practice.as_ref().map(|practice| practice.token.clone()),
                is_given_up,
                answers: game.answers.as_ref().map(practice::token),
            },
            practice,
        })
    }

    /// The setter's report on a puzzle with its answers.
    pub fn check(&self, puzzle: &Puzzle, model: Option<&str>, progress: &dyn Progress) -> Result<Check, Failure> {
        Ok(self.board_solver(model, progress)?.check(puzzle))
    }
}

impl Game {
    fn of(request: &Request) -> Result<Self, Failure> {
        let kept = request.saved.clone().map(|saved| Self::resumed(saved, request.practice.is_some())).transpose()?;
        match (kept, &request.action) {
            (Some(kept), Some(Action::Paste(text))) => Ok(kept.followed_by(Self::pasted(text)?)),
            (None, Some(Action::Paste(text))) => Self::pasted(text),
            (Some(kept), _) => Ok(kept),
            (None, _) => {
                let puzzle = practice::chosen(request)?.ok_or_else(|| Failure::input("paste a board first"))?;
                let paste = puzzle.board.clone().into();
                Ok(Self { practice: Some(puzzle), ..Self::new(paste) })
            }
        }
    }

    fn new(paste: Paste) -> Self {
        Self { paste, practice: None, is_given_up: false, answers: None, is_new: false }
    }

    /// A puzzle in JSON holds its answers too, but its player has not seen them, and so gets no report.
    fn pasted(text: &str) -> Result<Self, Failure> {
        if let Some(saved) = serde_json::from_str::<Saved>(text).ok().filter(|saved| saved.practice.is_some()) {
            return Self::resumed(saved, false);
        }
        let paste = Paste::parse(text)?;
        // The layouts agree only if the paste too was read as a list of answers, and so was shuffled.
        let answers = Puzzle::parse(text).ok().filter(|puzzle| puzzle.board == paste.board && !text.contains('{'));
        Ok(Self { answers, ..Self::new(paste) })
    }

    /// A saved board of version 1 does not say that it is practice: its request does, and its puzzle is an example.
    fn resumed(saved: Saved, is_practice: bool) -> Result<Self, Failure> {
        let paste = Paste::try_from(saved.board)?;
        let [practice, answers] =
            [saved.practice, saved.answers].map(|token| token.as_deref().map(practice::opened).transpose());
        let example =
            || hotter_connections::examples().into_iter().find(|puzzle| puzzle.board.has_tiles_of(&paste.board));
        let practice = practice?.or_else(|| is_practice.then(example)?);
        Ok(Self { practice, is_given_up: saved.is_given_up, answers: answers?, ..Self::new(paste) })
    }

    /// The game's page shows its found groups and counts its mistakes, so a fresh copy only adds to what we know.
    fn followed_by(mut self, pasted: Self) -> Self {
        if !pasted.paste.board.has_tiles_of(&self.paste.board) || self.practice.is_some() {
            return Self { is_new: true, ..pasted };
        }
        let mistakes = |paste: &Paste| Turn::mistakes(&paste.turns) + paste.unlisted_mistakes;
        let most = mistakes(&self.paste).max(mistakes(&pasted.paste));
        self.paste.turns = self.paste.turns.into_iter().chain(pasted.paste.turns).unique().collect();
        self.paste.found.extend(pasted.paste.found);
        self.paste.unlisted_mistakes = most.saturating_sub(Turn::mistakes(&self.paste.turns));
        self.paste.board = pasted.paste.board;
        Self { answers: pasted.answers.or(self.answers), ..self }
    }
}

impl About {
    fn on(&self, board: &Board) -> Result<Topic, Error> {
        match self {
            Self::Tile(tile) => board.find(tile).map(Topic::Tile).ok_or_else(|| Error::UnknownTile(tile.clone())),
            Self::Colour(colour) => Ok(Topic::Colour(*colour)),
            Self::Tiles(tiles) => board.group(tiles).map(Topic::Guess),
            Self::Text(text) => Topic::parse(board, text),
        }
    }
}

#[cfg_attr(not(feature = "study"), expect(unused_variables))]
fn configured(mut session: Session, solver: &Solver, request: &Request) -> Session {
    session.set_purple_first(request.purple_first);
    #[cfg(feature = "study")]
    if let Some((method, seed)) = request.method {
        use hotter_connections::study::{Player, TileVectors, VectorPlayer};
        let tiles = TileVectors::new(solver.model(), session.board());
        return session.guessing_by(move |turns| VectorPlayer::new(method, &tiles, seed).next_guess(turns));
    }
    session
}

/// Makes the request's move, and gives the turn that it played.
fn act(session: &mut Session, action: Option<&Action>, is_given_up: bool) -> Result<Option<Turn>, Error> {
    let play = |session: &mut Session, guess: Option<TileSet>| {
        let guess = guess.or(session.guess()).ok_or(Error::GameOver)?;
        session.play(guess).map(|verdict| Some(Turn { guess, verdict }))
    };
    match action {
        None | Some(Action::Paste(_)) => Ok(None),
        Some(_) if is_given_up => Err(Error::GameOver),
        Some(Action::Remove(at)) => session.remove(*at).map(|_| None),
        Some(Action::Record(turn)) if session.is_practice() => play(session, Some(session.board().group(&turn.tiles)?)),
        Some(Action::Record(turn)) => {
            session.record_saved(turn)?;
            Ok(Some(Turn { guess: session.board().group(&turn.tiles)?, verdict: turn.verdict }))
        }
        Some(Action::Say(line)) if session.is_practice() => {
            play(session, Some(hotter_connections::parse_guess(session.board(), line)?))
        }
        Some(Action::Say(line)) => session.record_line(line).map(Some),
        Some(Action::Guess(tiles)) => play(session, Some(session.board().group(tiles)?)),
        Some(Action::Step) => play(session, None),
        Some(Action::Finish) => loop {
            let turn = play(session, None)?;
            if session.status() != Status::Playing {
                break Ok(turn);
            }
        },
        Some(Action::GiveUp) if !session.is_practice() => Err(Error::NoAnswer),
        Some(Action::GiveUp) if session.status() != Status::Playing => Err(Error::GameOver),
        Some(Action::GiveUp) => Ok(None),
    }
}

fn groups(session: &Session, saved: &SavedBoard, revealed: Option<&Puzzle>) -> Vec<Group> {
    let is_titled = |tiles: &[String]| saved.turns.iter().any(|turn| turn.tiles == tiles && turn.title.is_some());
    let shown = session.shown_groups().into_iter().map(|group| Group {
        is_title_ours: !session.is_practice() && !is_titled(&group.tiles),
        title: group.title,
        colour: group.colour,
        tiles: group.tiles,
    });
    let rest = revealed.iter().flat_map(|puzzle| &puzzle.categories).map(|category| Group {
        title: category.title.clone(),
        is_title_ours: false,
        colour: category.colour,
        tiles: session.board().names(category.tiles),
    });
    shown.chain(rest).unique_by(|group| group.tiles.clone()).collect()
}

fn graph(board: &Board, model: &Model) -> String {
    let vectors = board.tiles().iter().map(|tile| tile_vector(model, tile).unwrap_or_else(|| vec![0.0; model.dims()]));
    let options = GraphOptions { resolution: Resolution::ForCount(GROUP_SIZE), ..GraphOptions::default() };
    WordGraph::new(board.tiles().to_vec(), &Matrix::from_rows(model.dims(), vectors), &options).svg(Backdrop::Page)
}
