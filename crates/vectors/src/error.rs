use std::io;
use std::path::{Path, PathBuf};

/// A failure, with the file that it concerns.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Error {
    /// The file being read or written.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What went wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The system refused a read or a write.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// The file holds something other than word vectors.
    #[error("not a word vector file: {0}")]
    WrongKind(String),
    /// The file starts well but breaks its format.
    #[error("{0}")]
    Malformed(String),
    /// The file ends early.
    #[error("the file is cut short {0}; download or copy it again")]
    CutShort(String),
    /// The input is past one of our limits.
    #[error("too large: {0}")]
    TooLarge(String),
    /// One of our own files fails its checks.
    #[error("the store is damaged ({0}); import, download or train the model again")]
    Damaged(&'static str),
    /// One of our own files comes from a later release.
    #[error("the store has format version {0}, which needs a newer hotter")]
    NewerVersion(u32),
    /// [`Progress::is_cancelled`](crate::Progress::is_cancelled) said to stop.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// For `map_err`: blames `path`.
    pub fn at<C: Into<Cause>>(path: &Path) -> impl Fn(C) -> Self + '_ {
        move |cause| Self { path: path.to_owned(), cause: cause.into() }
    }
}
