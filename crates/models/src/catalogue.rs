use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, io};

use hotter_lexicon::Language;
use hotter_vectors::{ImportOptions, Model, Progress};

use crate::checked::{CheckedStore, place_of};
use crate::{Error, GetOptions, Hub, Offer, Stamp, Summary};

/// The name of a pack's own model.
pub const BUILTIN: &str = "builtin";
const STORE_EXTENSION: &str = "hvs";

/// A model with the name or path that it was opened by.
#[derive(Clone)]
pub struct NamedModel {
    /// What to call it.
    pub name: String,
    /// The model.
    pub model: Arc<Model>,
}

/// The right to write a model of some name, which nobody else can have until this is dropped.
pub struct Reservation {
    store: PathBuf,
    /// The system drops the lock with the process.
    _lock: File,
}

impl Reservation {
    /// Where to write the model.
    pub fn store(&self) -> &Path {
        &self.store
    }
}

/// The folder that holds installed models, downloads and caches. Nothing is created until it is needed.
#[derive(Clone, Debug)]
pub struct Catalogue {
    home: PathBuf,
}

impl Catalogue {
    /// The catalogue in `home`.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        Self { home: home.into() }
    }

    /// The catalogue in `HOTTER_HOME`, or else in the platform's data folder.
    pub fn from_env() -> Result<Self, Error> {
        let chosen = env::var_os("HOTTER_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let standard = || directories::ProjectDirs::from("", "", "hotter").map(|dirs| dirs.data_local_dir().to_owned());
        chosen.or_else(standard).map(Self::at).ok_or(Error::NoHome)
    }

    /// Where things that can be computed again are kept. It is safe to delete.
    pub fn cache_folder(&self) -> PathBuf {
        self.home.join("cache")
    }

    /// Where files from a hub are kept. It is safe to delete.
    pub fn download_folder(&self) -> PathBuf {
        self.home.join("downloads")
    }

    /// Where the model `name` is, or would be.
    pub fn store_path(&self, name: &str) -> Result<PathBuf, Error> {
        let allowed = |c: char| c.is_alphanumeric() || "-_.".contains(c);
        if !name.starts_with(char::is_alphanumeric) || name.len() > 100 || !name.chars().all(allowed) || name == BUILTIN
        {
            return Err(Error::BadName(name.into()));
        }
        Ok(self.home.join("models").join(format!("{name}.{STORE_EXTENSION}")))
    }

    /// Takes `name` for a new model. An installed one is overwritten only if `replace` is set.
    pub fn reserve(&self, name: &str, replace: bool) -> Result<Reservation, Error> {
        let (store, lock) = (self.store_path(name)?, self.lock_file(name)?);
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Error::Busy(name.into()),
            TryLockError::Error(error) => Error::file(&store)(error),
        })?;
        if store.exists() && !replace {
            Err(Error::Exists(name.into()))
        } else {
            Ok(Reservation { store, _lock: lock })
        }
    }

    fn lock_file(&self, name: &str) -> Result<File, Error> {
        let folder = self.home.join("locks");
        fs::create_dir_all(&folder).and_then(|()| File::create(folder.join(name))).map_err(Error::file(&folder))
    }

    /// Whether a model of this name is installed.
    pub fn has(&self, name: &str) -> bool {
        self.store_path(name).is_ok_and(|path| path.is_file())
    }

    /// Changes whenever the installed model `name` does, and is `None` if there is none. It opens nothing.
    pub fn stamp(&self, name: &str) -> Option<Stamp> {
        Stamp::of(&self.store_path(name).ok()?).ok()
    }

    /// What an installed model holds, or why it cannot be used. It is opened only if its file has changed.
    pub fn summary(&self, name: &str) -> Result<Summary, Error> {
        self.checked(&self.installed_path(name)?)?.summary()
    }

    /// Like [`summary`](Self::summary), after checking every byte afresh.
    pub fn verify(&self, name: &str) -> Result<Summary, Error> {
        self.checked(&self.installed_path(name)?)?.check()
    }

    /// The installed models' names, sorted.
    pub fn names(&self) -> Result<Vec<String>, Error> {
        let folder = self.home.join("models");
        let files = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing.map_err(Error::file(&folder))?,
        };
        let stores = files.flatten().map(|file| file.path()).filter(|path| is_store(path));
        let mut names: Vec<_> = stores.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect();
        names.sort();
        Ok(names)
    }

    /// Deletes an installed model.
    pub fn remove(&self, name: &str) -> Result<(), Error> {
        let path = self.store_path(name)?;
        if !path.exists() {
            return Err(Error::Unknown(name.into()));
        }
        fs::remove_file(&path).map_err(Error::file(&path))
    }

    /// Opens an installed model, or the English pack's. It never reads `name` as a path and never downloads.
    pub fn open_installed(&self, name: &str) -> Result<NamedModel, Error> {
        let model = match name {
            BUILTIN => hotter_data::pack(Language::English).model(),
            _ => Arc::new(self.checked(&self.installed_path(name)?)?.open()?),
        };
        Ok(NamedModel { name: name.into(), model })
    }

    /// Opens a model by name or path, where `builtin` is the pack's for `language`. A vector file is imported on
    /// first use and reused until it changes, and a small model that we offer is fetched on first use.
    pub fn open_in(
        &self,
        name_or_path: &str,
        language: Language,
        progress: &dyn Progress,
    ) -> Result<NamedModel, Error> {
        if name_or_path == BUILTIN {
            return Ok(NamedModel { name: BUILTIN.into(), model: hotter_data::pack(language).model() });
        }
        let path = Path::new(name_or_path);
        if !self.has(name_or_path) && path.is_file() {
            let model = if is_store(path) { self.checked(path)?.open() } else { self.open_vector_file(path, progress) };
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            return Ok(NamedModel { name, model: Arc::new(model?) });
        }
        if !self.has(name_or_path) && Offer::named(name_or_path).is_some_and(Offer::is_small) {
            self.fetch_on_first_use(name_or_path, progress)?;
        }
        self.open_installed(name_or_path)
    }

    fn fetch_on_first_use(&self, name: &str, progress: &dyn Progress) -> Result<(), Error> {
        match self.get(&Hub::from_env(self.download_folder()), name, &GetOptions::default(), progress) {
            // Another game has asked for it too, so wait for that.
            Err(Error::Busy(_)) => self.lock_file(name)?.lock().map_err(Error::file(&self.home)),
            Ok(_) | Err(Error::Exists(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn open_vector_file(&self, source: &Path, progress: &dyn Progress) -> Result<Model, Error> {
        let folder = self.cache_folder().join("imports").join(place_of(source)?);
        let store = folder.join(Stamp::of(source)?.file_stem()).with_extension(STORE_EXTENSION);
        let open = || self.checked(&store)?.open();
        if let Ok(model) = open() {
            return Ok(model);
        }
        hotter_vectors::import(source, &store, &ImportOptions::default(), progress)?;
        let copies = fs::read_dir(&folder).into_iter().flatten().flatten().map(|file| file.path());
        for outdated in copies.filter(|path| is_store(path) && *path != store) {
            fs::remove_file(outdated).ok();
        }
        open()
    }

    fn installed_path(&self, name: &str) -> Result<PathBuf, Error> {
        match Offer::named(name) {
            _ if self.has(name) => self.store_path(name),
            Some(_) => Err(Error::NotInstalled(name.into())),
            None => Err(Error::Unknown(name.into())),
        }
    }

    fn checked<'a>(&self, store: &'a Path) -> Result<CheckedStore<'a>, Error> {
        CheckedStore::new(store, &self.cache_folder())
    }
}

fn is_store(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == STORE_EXTENSION)
}
