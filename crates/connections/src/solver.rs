use std::sync::Arc;

use hotter_pack::Pack;
use hotter_vectors::Model;

use crate::assessment::{Assessment, Survey};
use crate::knowledge::Space;
use crate::posterior::Posterior;
use crate::{Board, Error, Example, Knowledge, Paste, Puzzle, Scorer, Session};

/// Weighs the groups on any board. Make one and share it, since it prepares thousands of vectors.
#[derive(Clone)]
pub struct Solver {
    pub(crate) space: Arc<Space>,
}

impl Solver {
    /// A solver that reads words from the English `pack`, and meanings from `model` too.
    ///
    /// Any model will do, but the probabilities are calibrated for the pack's own.
    pub fn prepare(knowledge: Arc<Knowledge>, pack: Arc<Pack>, model: Arc<Model>) -> Self {
        let (space, ()) = rayon::join(|| Space::new(knowledge, pack, model), Posterior::prepare);
        Self { space: Arc::new(space) }
    }

    /// The model that it was given.
    pub fn model(&self) -> &Arc<Model> {
        self.space.model()
    }

    /// Starts a game.
    pub fn start(&self, board: Board) -> Session {
        let survey = Arc::new(Survey::new(&board, self.space.clone()));
        Session::new(board, Assessment::new(survey, self.space.knowledge().scorer().clone()))
    }

    /// Takes up a game in progress, unless its verdicts contradict one another.
    pub fn take_up(&self, paste: Paste) -> Result<Session, Error> {
        let mut session = self.start(paste.board.clone());
        session.take_up(paste).map(|()| session)
    }

    /// Starts a practice game, which judges guesses itself and whose hints are true. Its advice is as blind as ever.
    pub fn practise(&self, puzzle: Puzzle) -> Session {
        let mut session = self.start(puzzle.board.clone());
        session.answer = Some(Arc::new(puzzle));
        session
    }

    /// Gathers the evidence on a puzzle once, for training or for trying several scorers.
    pub fn example(&self, puzzle: Puzzle) -> Example {
        Example { survey: Arc::new(Survey::new(&puzzle.board, self.space.clone())), puzzle }
    }
}

impl Example {
    /// Starts a game on this puzzle's board.
    pub fn start(&self, scorer: Arc<Scorer>) -> Session {
        Session::new(self.puzzle.board.clone(), Assessment::new(self.survey.clone(), scorer))
    }
}
