use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;
use std::{env, fs, io};

use hotter_vectors::{ImportOptions, Model, Progress};
use xxhash_rust::xxh3::xxh3_64;

use crate::{BUILTIN, Error, GetOptions, Hub, Offer, builtin};

const STORE_EXTENSION: &str = "hvs";

/// A model with the name or path that it was opened by.
#[derive(Clone)]
pub struct NamedModel {
    /// What to call it.
    pub name: String,
    /// The model.
    pub model: Arc<Model>,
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

    /// Where to write a new model. An installed one is overwritten only if `replace` is set.
    pub fn vacancy(&self, name: &str, replace: bool) -> Result<PathBuf, Error> {
        let path = self.store_path(name)?;
        if path.exists() && !replace { Err(Error::Exists(name.into())) } else { Ok(path) }
    }

    /// Whether a model of this name is installed.
    pub fn has(&self, name: &str) -> bool {
        self.store_path(name).is_ok_and(|path| path.is_file())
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

    /// Opens the built-in model or an installed one. It never reads `name` as a path and never downloads.
    pub fn open_installed(&self, name: &str) -> Result<NamedModel, Error> {
        let model = match name {
            BUILTIN => builtin(),
            _ if self.has(name) => Arc::new(Model::reopen(&self.store_path(name)?)?),
            _ if Offer::named(name).is_some() => return Err(Error::NotInstalled(name.into())),
            _ => return Err(Error::Unknown(name.into())),
        };
        Ok(NamedModel { name: name.into(), model })
    }

    /// Opens a model by name or path. A vector file is imported on first use and reused until it changes, and a
    /// small model that we offer is fetched on first use.
    pub fn open(&self, name_or_path: &str, progress: &dyn Progress) -> Result<NamedModel, Error> {
        let path = Path::new(name_or_path);
        if name_or_path != BUILTIN && !self.has(name_or_path) {
            if path.is_file() {
                let model = if is_store(path) { Model::reopen(path)? } else { self.open_vector_file(path, progress)? };
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                return Ok(NamedModel { name, model: Arc::new(model) });
            }
            if Offer::named(name_or_path).is_some_and(Offer::is_small) {
                let hub = Hub::from_env(self.download_folder());
                self.get(&hub, name_or_path, &GetOptions { replace: true, ..GetOptions::default() }, progress)?;
            }
        }
        self.open_installed(name_or_path)
    }

    fn open_vector_file(&self, source: &Path, progress: &dyn Progress) -> Result<Model, Error> {
        let identity = || -> io::Result<_> {
            let metadata = fs::metadata(source)?;
            let modified = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
            let place = xxh3_64(source.canonicalize()?.as_os_str().as_encoded_bytes());
            Ok((format!("{place:016x}"), format!("{}-{modified}.{STORE_EXTENSION}", metadata.len())))
        };
        let (place, version) = identity().map_err(Error::file(source))?;
        let folder = self.cache_folder().join("imports").join(place);
        let store = folder.join(version);
        if let Ok(model) = Model::reopen(&store) {
            return Ok(model);
        }
        hotter_vectors::import(source, &store, &ImportOptions::default(), progress)?;
        let copies = fs::read_dir(&folder).into_iter().flatten().flatten().map(|file| file.path());
        for outdated in copies.filter(|path| is_store(path) && *path != store) {
            fs::remove_file(outdated).ok();
        }
        Ok(Model::reopen(&store)?)
    }
}

fn is_store(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == STORE_EXTENSION)
}
