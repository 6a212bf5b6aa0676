use std::sync::{Arc, Mutex, MutexGuard};

use hotter_coach::{Failure, NamedModel, Need, World};
use hotter_connections::Knowledge;
use hotter_lexicon::Language;
use hotter_pack::Pack;
use hotter_vectors::Progress;

/// A world of what has been fetched so far. It asks for the rest.
#[derive(Default)]
pub struct Fetched(Mutex<Data>);

#[derive(Default)]
pub struct Data {
    pub packs: Vec<Arc<Pack>>,
    pub knowledge: Option<Arc<Knowledge>>,
    pub models: Vec<NamedModel>,
    /// The models that the browser keeps, open or not.
    pub installed: Vec<String>,
}

impl Fetched {
    pub fn data(&self) -> MutexGuard<'_, Data> {
        self.0.lock().expect("a panic ends the worker")
    }
}

impl World for Fetched {
    fn pack(&self, language: Language) -> Result<Arc<Pack>, Failure> {
        let pack = self.data().packs.iter().find(|pack| pack.language() == language).cloned();
        pack.ok_or_else(|| Failure::needs(Need::Pack(language)))
    }

    fn knowledge(&self) -> Result<Arc<Knowledge>, Failure> {
        self.data().knowledge.clone().ok_or_else(|| Failure::needs(Need::Connections))
    }

    fn is_installed(&self, name: &str) -> bool {
        self.data().installed.iter().any(|installed| installed == name)
    }

    fn model(&self, name: &str, _: &dyn Progress) -> Result<NamedModel, Failure> {
        if !self.is_installed(name) {
            return Err(Failure::model(format_args!("{name} is not installed")));
        }
        let model = self.data().models.iter().find(|model| model.name == name).cloned();
        model.ok_or_else(|| Failure::needs(Need::Model(name.into())))
    }
}
