use std::sync::{Arc, OnceLock};

use hotter_pack::Pack;
use hotter_vectors::{Model, Progress};

use crate::belief::Space;
use crate::field::Field;
use crate::neighbours::Neighbours;
use crate::{Error, Game, MAX_STEEPNESS, Strategy};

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
    /// How sharply `sigmoid` punishes a word that has two guesses in the wrong order. By default, 5.
    pub steepness: Option<f32>,
    /// Ignored.
    #[cfg(feature = "files")]
    pub foreign: bool,
    /// Where to keep the neighbour table between runs.
    #[cfg(feature = "files")]
    pub cache: Option<std::path::PathBuf>,
}

/// A model made ready for one game. Any number of sessions and threads may share it.
pub struct Solver {
    pack: Arc<Pack>,
    model: Arc<Model>,
    game: Game,
    pub(crate) options: Options,
    pub(crate) field: Arc<Field>,
    tables: Arc<Tables>,
}

/// What is built when it is first needed.
#[derive(Default)]
struct Tables {
    space: OnceLock<Space>,
    neighbours: OnceLock<Neighbours>,
}

impl Solver {
    /// Chooses the candidates and weighs them. `pack` is for the game's language, and `model` is that pack's own
    /// table or any other.
    pub fn open(pack: Arc<Pack>, model: Arc<Model>, game: Game, options: Options) -> Result<Arc<Self>, Error> {
        let field = Arc::new(Field::new(&pack, &model, game, options.words.as_deref())?);
        Self { pack, model, game, options, field, tables: Arc::default() }.checked()
    }

    /// [`open`](Self::open) with the English pack.
    #[cfg(feature = "files")]
    pub fn new(model: Arc<Model>, game: Game, options: Options) -> Result<Arc<Self>, Error> {
        Self::open(hotter_data::pack(hotter_lexicon::Language::English), model, game, options)
    }

    /// A solver with other settings that shares this one's tables. The word list stays as it is.
    pub fn with(&self, change: impl FnOnce(&mut Options)) -> Result<Arc<Self>, Error> {
        let mut options = self.options.clone();
        change(&mut options);
        options.words.clone_from(&self.options.words);
        let (pack, model) = (self.pack.clone(), self.model.clone());
        Self { pack, model, game: self.game, options, field: self.field.clone(), tables: self.tables.clone() }.checked()
    }

    fn checked(self) -> Result<Arc<Self>, Error> {
        let has_scores = self.game.rules().scale.is_some() && !self.options.order_only;
        if self.options.strategy == Strategy::Trilaterate && !has_scores {
            Err(Error::NeedsScores)
        } else if self.options.steepness.is_some_and(|steepness| !(steepness > 0.0 && steepness <= MAX_STEEPNESS)) {
            Err(Error::BadSteepness)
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

    /// The language's pack.
    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// Whether the model is the pack's own table, which no real game uses.
    pub fn is_builtin(&self) -> bool {
        self.pack.owns(&self.model)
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
        !self.is_builtin() && self.field.ranked.len() > 2
    }

    pub(crate) fn space(&self) -> &Space {
        lazily(&self.tables.space, || Space::new(&self.model, &self.field))
    }

    /// The neighbour table, when ranks are all that the game shows.
    pub(crate) fn rank_table(&self, progress: &dyn Progress) -> Option<&Neighbours> {
        self.plays_by_rank().then(|| self.neighbours(progress))?
    }

    pub(crate) fn neighbours(&self, progress: &dyn Progress) -> Option<&Neighbours> {
        let obtain = || Neighbours::obtain(self, progress);
        self.ranks_vocabulary().then(|| lazily(&self.tables.neighbours, obtain))
    }
}

/// Builds outside the lock: a rayon worker that waited inside it could pick up another job that needs the same cell.
fn lazily<T>(cell: &OnceLock<T>, build: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let built = build();
        cell.get_or_init(|| built)
    })
}
