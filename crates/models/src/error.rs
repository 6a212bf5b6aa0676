use std::path::{Path, PathBuf};

/// Why a model could not be opened or installed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] hotter_vectors::Error),
    /// There is no such installed model or file.
    #[error("{0}: no such model or file; `hotter model list` shows what is installed")]
    Unknown(String),
    /// The model is one that we offer, but it has not been fetched.
    #[error("{0} is not installed; run `hotter model get {0}`")]
    NotInstalled(String),
    /// Installing would overwrite a model.
    #[error("a model named {0} is already installed; choose another --name, or add --replace")]
    Exists(String),
    /// The name cannot be used for an installed model.
    #[error("{0:?} cannot name a model: use up to 100 letters, digits, '-', '_' and inner dots, and not \"builtin\"")]
    BadName(String),
    /// The system has no per-user data folder.
    #[error("cannot find a data folder; set HOTTER_HOME")]
    NoHome,
    /// The hub has no such file.
    #[error("{0}: the hub has no such model or file (404); check the name")]
    NotOnHub(String),
    /// A download failed or was refused.
    #[error("{url}: {reason}")]
    Download {
        /// What was asked for.
        url: String,
        /// What happened, and what to do about it.
        reason: String,
    },
    /// The folder does not hold an encoder that we can run.
    #[error("{}: not a usable sentence encoder: {reason}", path.display())]
    Encoder {
        /// The file at fault.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
}

impl Error {
    pub(crate) fn file<C: Into<hotter_vectors::Cause>>(path: &Path) -> impl Fn(C) -> Self + '_ {
        move |cause| Self::File(hotter_vectors::Error::at(path)(cause))
    }

    pub(crate) fn encoder(path: &Path, reason: impl ToString) -> Self {
        Self::Encoder { path: path.to_owned(), reason: reason.to_string() }
    }
}
