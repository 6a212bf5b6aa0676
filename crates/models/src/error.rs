use std::path::{Path, PathBuf};

use hotter_lexicon::Language;
use hotter_vectors::Cause;

/// Why a model could not be opened or installed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written.
    #[error(transparent)]
    File(hotter_vectors::Error),
    /// There is no such installed model or file.
    #[error("{0}: no such model or file; `hotter model list` shows what is installed")]
    Unknown(String),
    /// The model is one that we offer, but it has not been fetched.
    #[error("{0} is not installed; run `hotter model get {0}`")]
    NotInstalled(String),
    /// Installing would overwrite a model.
    #[error("a model named {0} is already installed; choose another --name, or add --replace")]
    Exists(String),
    /// Another run is writing a model of this name.
    #[error("another run is installing a model named {0}; wait for it, or choose another --name")]
    Busy(String),
    /// The source is neither an offer nor a folder, and has no owner as a hub's names do.
    #[error("{0}: no such model; `hotter model list` shows those on offer, and a hub's are named OWNER/MODEL")]
    NotOffered(String),
    /// The model cannot be cut to any pack's word list.
    #[error("{0} is in none of the languages that hotter has a word list for")]
    NoCommonWords(String),
    /// An offer was asked for in a language that it does not have.
    #[error("{name} is a model of {language}; leave out --language, or name a multilingual encoder")]
    OtherLanguage {
        /// The offer.
        name: String,
        /// Its own language.
        language: Language,
    },
    /// [`Progress::is_cancelled`](hotter_vectors::Progress::is_cancelled) said to stop.
    #[error("cancelled")]
    Cancelled,
    /// The name cannot be used for an installed model.
    #[error("{0:?} cannot name a model: use up to 100 letters, digits, '-', '_' and inner dots, and not \"builtin\"")]
    BadName(String),
    /// The system has no per-user data folder.
    #[error("cannot find a data folder; set HOTTER_HOME")]
    NoHome,
    /// The hub has no such file.
    #[error("{0}: the hub has no such model or file (404); check the name")]
    NotOnHub(String),
    /// The hub will not give the file to us, which is also its answer for a name that it does not know.
    #[error(
        "{url}: the hub refused ({answer}). The name may be wrong, or the model private, gated or not on this mirror. \
         For a gated model, accept its terms and set HF_TOKEN"
    )]
    Refused {
        /// What was asked for.
        url: String,
        /// The status, and the hub's own words.
        answer: String,
    },
    /// A download failed.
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

impl From<hotter_vectors::Error> for Error {
    fn from(error: hotter_vectors::Error) -> Self {
        if let Cause::Cancelled = error.cause { Self::Cancelled } else { Self::File(error) }
    }
}

impl Error {
    /// Whether the work was stopped on request.
    pub fn is_cancelled(&self) -> bool {
        matches!(self, Self::Cancelled)
    }

    pub(crate) fn file<C: Into<Cause>>(path: &Path) -> impl Fn(C) -> Self + '_ {
        move |cause| Self::File(hotter_vectors::Error::at(path)(cause))
    }

    pub(crate) fn encoder(path: &Path, reason: impl ToString) -> Self {
        Self::Encoder { path: path.to_owned(), reason: reason.to_string() }
    }
}
