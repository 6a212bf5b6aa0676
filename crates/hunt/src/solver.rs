use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use hotter_vectors::{Matrix, Model, Progress};

use crate::belief::Space;
use crate::field::Field;
use crate::field_scan::FieldScan;
use crate::neighbours::Neighbours;
use crate::{Error, Game, Strategy};

/// How to play.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The method.
    pub strategy: Strategy,
    /// Use nothing but which guess beat which.
    pub order_only: bool,
    /// Ranks are shown for only this many of the nearest words. By default, as the game's rules say.
    pub horizon: Option<u32>,
    /// The game's own word list.
    pub words: Option<Vec<String>>,
    /// Fixes the choices of the strategies that draw at random.
    pub seed: u64,
    /// No real game uses this model, as with the built-in one, so never spend time on a neighbour table.
    pub foreign: bool,
    /// Where to keep the neighbour table between runs.
    pub cache: Option<PathBuf>,
}

/// A model made ready for one game. Any number of sessions and threads may share it.
pub struct Solver {
    model: Arc<Model>,
    game: Game,
    pub(crate) options: Options,
    pub(crate) field: Arc<Field>,
    space: Arc<OnceLock<Space>>,
    neighbours: Arc<OnceLock<Neighbours>>,
}

impl Solver {
    /// Chooses the candidates and weighs them. Slower tables are built when they are first needed.
    pub fn new(model: Arc<Model>, game: Game, options: Options) -> Result<Arc<Self>, Error> {
        let field = Arc::new(Field::new(&model, game, options.words.as_deref())?);
        Self { model, game, options, field, space: Arc::default(), neighbours: Arc::default() }.checked()
    }

    /// A solver with other settings that shares this one's tables. The word list stays as it is.
    pub fn with(&self, change: impl FnOnce(&mut Options)) -> Result<Arc<Self>, Error> {
        let mut options = self.options.clone();
        change(&mut options);
        options.words.clone_from(&self.options.words);
        let (model, field, space, neighbours) =
            (self.model.clone(), self.field.clone(), self.space.clone(), self.neighbours.clone());
        Self { model, game: self.game, options, field, space, neighbours }.checked()
    }

    fn checked(self) -> Result<Arc<Self>, Error> {
        let has_scores = self.game.rules().scale.is_some() && !self.options.order_only;
        if self.options.strategy == Strategy::Trilaterate && !has_scores {
            Err(Error::NeedsScores)
        } else {
            Ok(Arc::new(self))
        }
    }

    /// Builds the tables that every game will need, so that games played side by side do not each build them.
    pub fn prepare(&self, progress: &dyn Progress) {
        // The published strategies use neither table.
        if self.options.strategy == Strategy::Auto {
            self.space();
            self.rank_table(progress);
        }
    }

    /// The model.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The settings.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How many of the nearest words get a rank, if not all.
    pub fn horizon(&self) -> Option<u32> {
        self.options.horizon.or(self.game.rules().horizon)
    }

    pub(crate) fn plays_by_rank(&self) -> bool {
        self.game.rules().scale.is_none() && !self.options.order_only
    }

    pub(crate) fn ranks_vocabulary(&self) -> bool {
        !self.options.foreign && self.field.ranked.len() > 2
    }

    pub(crate) fn space(&self) -> &Space {
        lazily(&self.space, || Space::new(&self.model, &self.field))
    }

    /// One scan does not repay a copy of the candidates, so the copy is used only if it has been made.
    pub(crate) fn rough_scan(&self, queries: &Matrix) -> FieldScan<'_> {
        FieldScan::new(&self.model, &self.field, self.space.get().and_then(|space| space.copy.as_ref()), queries)
    }

    /// The neighbour table, when ranks are all that the game shows.
    pub(crate) fn rank_table(&self, progress: &dyn Progress) -> Option<&Neighbours> {
        self.plays_by_rank().then(|| self.neighbours(progress))?
    }

    pub(crate) fn neighbours(&self, progress: &dyn Progress) -> Option<&Neighbours> {
        let obtain = || Neighbours::obtain(&self.model, &self.field, self.options.cache.as_deref(), progress);
        self.ranks_vocabulary().then(|| lazily(&self.neighbours, obtain))
    }
}

/// Builds outside the lock: a rayon worker that waited inside it could pick up another job that needs the same cell.
fn lazily<T>(cell: &OnceLock<T>, build: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let built = build();
        cell.get_or_init(|| built)
    })
}
