//! The coach's world on a computer: the data that is compiled in, and the installed models.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use hotter_coach::{Failure, FailureKind, NamedModel, World};
use hotter_connections::{Files, Knowledge};
use hotter_data_connections::{LISTS, SCORER, TABLES};
use hotter_hunt::Options;
use hotter_lexicon::Language;
use hotter_models::{Catalogue, Stamp, language_of};
use hotter_pack::Pack;
use hotter_vectors::Progress;

/// A [`World`] over a [`Catalogue`]. It notices when an installed model is replaced or removed.
pub struct Machine {
    catalogue: Catalogue,
    takes_paths: bool,
    knowledge: OnceLock<Arc<Knowledge>>,
    /// By the name or path that requests give.
    opened: Mutex<HashMap<String, Opened>>,
}

struct Opened {
    model: NamedModel,
    /// Of its file as it was then. A model that is only in memory has none.
    stamp: Option<Stamp>,
}

impl Machine {
    /// For the machine's own user, who may name a model by its path, or a small one that has yet to be fetched.
    pub fn for_user(catalogue: Catalogue) -> Self {
        Self { catalogue, takes_paths: true, knowledge: OnceLock::new(), opened: Mutex::default() }
    }

    /// For requests from the network, which may name only installed models.
    pub fn for_requests(catalogue: Catalogue) -> Self {
        Self { takes_paths: false, ..Self::for_user(catalogue) }
    }

    /// Lets requests name a model that is only in memory.
    pub fn lend(&self, model: NamedModel) {
        self.opened().insert(model.name.clone(), Opened { model, stamp: None });
    }

    /// Takes back a model that was lent.
    pub fn forget(&self, name: &str) {
        self.opened().remove(name);
    }

    fn opened(&self) -> MutexGuard<'_, HashMap<String, Opened>> {
        self.opened.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl World for Machine {
    fn pack(&self, language: Language) -> Result<Arc<Pack>, Failure> {
        Ok(hotter_data::pack(language))
    }

    fn knowledge(&self) -> Result<Arc<Knowledge>, Failure> {
        // Opened outside the lock, which a rayon worker could otherwise wait on while it holds it.
        if let Some(knowledge) = self.knowledge.get() {
            return Ok(knowledge.clone());
        }
        let opened = Knowledge::open(Files { tables: TABLES, lists: LISTS, scorer: SCORER })?;
        Ok(self.knowledge.get_or_init(|| Arc::new(opened)).clone())
    }

    fn is_installed(&self, name: &str) -> bool {
        self.catalogue.has(name)
    }

    fn model(&self, name: &str, progress: &dyn Progress) -> Result<NamedModel, Failure> {
        let stamp = self.catalogue.stamp(name).or_else(|| self.takes_paths.then(|| Stamp::of(name.as_ref()).ok())?);
        if let Some(opened) = self.opened().get(name).filter(|opened| opened.stamp == stamp) {
            return Ok(opened.model.clone());
        }
        self.forget(name);
        let opened = match self.takes_paths {
            true => self.catalogue.open_in(name, Language::default(), progress),
            false => self.catalogue.open_installed(name),
        };
        let opened = opened.map_err(|error| {
            Failure::new(if error.is_cancelled() { FailureKind::Cancelled } else { FailureKind::Model }, error)
        })?;
        let model = NamedModel { language: language_of(&opened.model), name: opened.name, model: opened.model };
        self.opened().insert(name.into(), Opened { model: model.clone(), stamp });
        Ok(model)
    }

    fn options(&self) -> Options {
        Options { cache: Some(self.catalogue.cache_folder()), ..Options::default() }
    }
}
