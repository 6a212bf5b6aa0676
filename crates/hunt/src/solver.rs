use std::sync::{Arc, OnceLock};

use hotter_pack::Pack;
use hotter_vectors::{Model, Progress};

use crate::belief::{Feedback, Space};
use crate::field::Field;
use crate::fitted::{Fitted, Likelihood, Likelihoods, Tuning};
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
    tuning: Option<Arc<Tuning>>,
    tables: Arc<Tables>,
}

/// What is built when it is first needed. That is done outside the lock: a rayon worker that waited inside it could
/// pick up another job that needs the same table.
#[derive(Default)]
struct Tables {
    space: OnceLock<Space>,
    neighbours: OnceLock<Neighbours>,
}

impl Solver {
    /// Chooses the candidates and weighs them. `pack` is for the game's language, and `model` is that pack's own
    /// table or any other.
    pub fn open(pack: Arc<Pack>, model: Arc<Model>, game: Game, options: Options) -> Result<Arc<Self>, Error> {
        let fitted = Fitted::read(pack.fitted())?;
        let tuning = fitted.tuning(game, &model).cloned().map(Arc::new);
        let field = Arc::new(Field::new(&pack, &fitted, &model, game, options.words.as_deref())?);
        Self { pack, model, game, options, field, tuning, tables: Arc::default() }.checked()
    }

    /// A solver with other settings that shares this one's tables. The word list stays as it is.
    pub fn with(&self, change: impl FnOnce(&mut Options)) -> Result<Arc<Self>, Error> {
        let mut options = self.options.clone();
        change(&mut options);
        options.words.clone_from(&self.options.words);
        let (pack, model) = (self.pack.clone(), self.model.clone());
        Self {
            pack,
            model,
            game: self.game,
            options,
            field: self.field.clone(),
            tuning: self.tuning.clone(),
            tables: self.tables.clone(),
        }
        .checked()
    }

    fn checked(self) -> Result<Arc<Self>, Error> {
        if self.options.strategy == Strategy::Trilaterate && self.feedback() != Feedback::Scores {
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

    /// What the solver reads of the game's answers.
    pub fn feedback(&self) -> Feedback {
        match self.game.rules().scale {
            _ if self.options.order_only => Feedback::Order,
            Some(_) => Feedback::Scores,
            None => Feedback::Ranks,
        }
    }

    /// The regression's constants for this model and feedback.
    pub fn likelihood(&self) -> &Likelihood {
        self.tuning().map_or(Likelihoods::general(), |tuning| &tuning.likelihoods).of(self.feedback())
    }

    pub(crate) fn tuning(&self) -> Option<&Tuning> {
        self.tuning.as_deref()
    }

    pub(crate) fn plays_by_rank(&self) -> bool {
        self.feedback() == Feedback::Ranks
    }

    pub(crate) fn ranks_vocabulary(&self) -> bool {
        !self.is_builtin() && self.field.ranked.len() > 2
    }

    pub(crate) fn space(&self) -> &Space {
        self.tables.space.get().unwrap_or_else(|| {
            let space = Space::new(self);
            self.tables.space.get_or_init(|| space)
        })
    }

    /// The neighbour table, when ranks are all that the game shows.
    pub(crate) fn rank_table(&self, progress: &dyn Progress) -> Option<&Neighbours> {
        self.plays_by_rank().then(|| self.neighbours(progress))?
    }

    pub(crate) fn neighbours(&self, progress: &dyn Progress) -> Option<&Neighbours> {
        if self.tables.neighbours.get().is_none() && self.ranks_vocabulary() && !progress.is_cancelled() {
            self.tables.neighbours.set(Neighbours::obtain(self, progress)?).ok();
        }
        self.tables.neighbours.get()
    }
}
