//! Fetching files from a Hugging Face hub, and frWac from its maker.

mod request;
mod transfer;

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use hotter_vectors::Progress;
use xxhash_rust::xxh3::xxh3_64;

use crate::Error;
use crate::offer::FRWAC_URL;
use transfer::Wanted;

/// One file of a hub repository.
#[derive(Clone, Copy, Debug)]
pub struct HubFile<'a> {
    /// `owner/name`.
    pub repository: &'a str,
    /// A branch or a commit.
    pub revision: &'a str,
    /// The path inside the repository.
    pub name: &'a str,
    /// Fetch only this many bytes from the start.
    pub head: Option<u64>,
}

impl<'a> HubFile<'a> {
    /// A whole file on the main branch.
    pub const fn new(repository: &'a str, name: &'a str) -> Self {
        Self { repository, revision: "main", name, head: None }
    }
}

/// A hub, and how to talk to it.
pub struct Hub {
    /// The base URL.
    pub endpoint: String,
    /// The address of the one model that is not on the hub.
    pub frwac_url: String,
    /// Sent only to the endpoint's own host and port.
    pub token: Option<String>,
    /// Use only what is already on disk.
    pub offline: bool,
    /// Other hub clients' cache, which is read and never written.
    pub shared_cache: Option<PathBuf>,
    /// How long a connection may stay silent.
    pub timeout: Duration,
    /// The wait before the first retry, which doubles with each failure in a row.
    pub first_wait: Duration,
    /// Where downloads go.
    pub folder: PathBuf,
}

impl Hub {
    /// The hub that the standard `HF_*` variables describe, downloading into `folder`.
    pub fn from_env(folder: PathBuf) -> Self {
        let text = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        let in_home = |path: &Path| Some(env::home_dir()?.join(path.strip_prefix("~").ok()?));
        let path = |name: &str| text(name).map(|path| in_home(path.as_ref()).unwrap_or(path.into()));
        let flag = |name| text(name).is_some_and(|value| ["1", "ON", "YES", "TRUE"].contains(&&*value.to_uppercase()));
        let caches = || path("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        let home = path("HF_HOME").or_else(|| Some(caches()?.join("huggingface")));
        let saved_token = || fs::read_to_string(path("HF_TOKEN_PATH").or(Some(home.as_ref()?.join("token")))?).ok();
        let token = text("HF_TOKEN").or_else(saved_token).map(|token| token.trim().to_owned());
        let seconds = text("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|seconds| seconds.parse().ok());
        Self {
            endpoint: text("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            frwac_url: text("HOTTER_FRWAC_URL").unwrap_or_else(|| FRWAC_URL.into()),
            token: token.filter(|token| !token.is_empty() && !flag("HF_HUB_DISABLE_IMPLICIT_TOKEN")),
            offline: flag("HF_HUB_OFFLINE"),
            shared_cache: path("HF_HUB_CACHE").or(home.map(|home| home.join("hub"))),
            timeout: Duration::from_secs(seconds.map_or(30, NonZeroU32::get).into()),
            first_wait: Duration::from_secs(1),
            folder,
        }
    }

    /// The path of a local copy. An earlier download is used if the hub still has the same file, or cannot be asked.
    pub fn fetch(&self, file: HubFile, progress: &dyn Progress) -> Result<PathBuf, Error> {
        let is_part = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        // These become folder names, so nothing like ".." may pass.
        if ![file.repository, file.revision, file.name].iter().all(|text| text.split('/').all(is_part)) {
            return Err(Error::Unknown(file.repository.into()));
        }
        let name = local_name(file.name, file.head);
        let target = self.folder.join(file.repository.replace('/', "--")).join(file.revision).join(name);
        if let Some(copy) = self.shared_entry(file, "snapshots").filter(|_| !target.is_file()) {
            return Ok(copy);
        }
        let HubFile { repository, revision, name, head } = file;
        let url = format!("{}/{repository}/resolve/{revision}/{name}", self.endpoint.trim_end_matches('/'));
        // Remembered for when the hub cannot be asked, since a file's absence can change how a model is read.
        let absent = target.with_added_extension("absent");
        if self.offline && (absent.is_file() || !target.is_file() && self.shared_entry(file, ".no_exist").is_some()) {
            return Err(Error::NotOnHub(url));
        }
        let outcome = self.download(Wanted { url: &url, head, is_on_hub: true }, &target, progress);
        match outcome {
            Ok(()) => drop(fs::remove_file(absent)),
            Err(Error::NotOnHub(_)) => drop(fs::write(absent, "")),
            Err(Error::Download { .. }) if absent.is_file() => return Err(Error::NotOnHub(url)),
            Err(_) => {}
        }
        outcome.map(|()| target)
    }

    /// Like [`fetch`](Self::fetch), from another site, which is never sent the token.
    pub(crate) fn fetch_address(
        &self,
        url: &str,
        head: Option<u64>,
        progress: &dyn Progress,
    ) -> Result<PathBuf, Error> {
        let target = self.folder.join(local_name(&format!("{:016x}", xxh3_64(url.as_bytes())), head));
        self.download(Wanted { url, head, is_on_hub: false }, &target, progress).map(|()| target)
    }

    fn download(&self, wanted: Wanted, target: &Path, progress: &dyn Progress) -> Result<(), Error> {
        if self.offline {
            let reason = "not on disk, and HF_HUB_OFFLINE is set".into();
            return target.is_file().then_some(()).ok_or(Error::Download { url: wanted.url.into(), reason });
        }
        let outcome = transfer::download(self, wanted, target, progress);
        progress.end();
        outcome
    }

    /// Whether `path` is one of our own downloads.
    pub(crate) fn owns(&self, path: &Path) -> bool {
        path.starts_with(&self.folder)
    }

    /// The file in one part of the other clients' cache, if it is there.
    fn shared_entry(&self, file: HubFile, part: &str) -> Option<PathBuf> {
        let repository = self.shared_cache.as_ref()?.join(format!("models--{}", file.repository.replace('/', "--")));
        let commit = fs::read_to_string(repository.join("refs").join(file.revision));
        let path = repository.join(part).join(commit.as_deref().unwrap_or(file.revision).trim()).join(file.name);
        path.is_file().then_some(path)
    }
}

fn local_name(name: &str, head: Option<u64>) -> String {
    head.map_or_else(|| name.to_owned(), |bytes| format!("{name}.first-{bytes}"))
}
