//! Fetching files from a Hugging Face hub.

mod transfer;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use hotter_vectors::Progress;
use ureq::config::RedirectAuthHeaders;
use ureq::tls::{RootCerts, TlsConfig};

use crate::Error;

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
    /// Sent to the endpoint's host only.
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
        let path = |name: &str| text(name).map(PathBuf::from);
        let flag = |name| text(name).is_some_and(|value| ["1", "ON", "YES", "TRUE"].contains(&&*value.to_uppercase()));
        let caches = || path("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        let home = path("HF_HOME").or_else(|| Some(caches()?.join("huggingface")));
        let saved_token = || fs::read_to_string(path("HF_TOKEN_PATH").or(Some(home.as_ref()?.join("token")))?).ok();
        let token = text("HF_TOKEN").or_else(saved_token).map(|token| token.trim().to_owned());
        let seconds = text("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|seconds| seconds.parse::<u32>().ok());
        Self {
            endpoint: text("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            token: token.filter(|token| !token.is_empty() && !flag("HF_HUB_DISABLE_IMPLICIT_TOKEN")),
            offline: flag("HF_HUB_OFFLINE"),
            shared_cache: path("HF_HUB_CACHE").or(home.map(|home| home.join("hub"))),
            timeout: Duration::from_secs(seconds.unwrap_or(30).into()),
            first_wait: Duration::from_secs(1),
            folder,
        }
    }

    /// The path of a local copy, downloaded unless there is one already.
    pub fn fetch(&self, file: HubFile, progress: &dyn Progress) -> Result<PathBuf, Error> {
        let is_part = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        // These become folder names, so nothing like ".." may pass.
        if ![file.repository, file.revision, file.name].iter().all(|text| text.split('/').all(is_part)) {
            return Err(Error::Unknown(file.repository.into()));
        }
        let name = file.head.map_or_else(|| file.name.to_owned(), |bytes| format!("{}.first-{bytes}", file.name));
        let target = self.folder.join(file.repository.replace('/', "--")).join(file.revision).join(name);
        if let Some(copy) =
            [Some(target.clone()), self.shared_copy(file)].into_iter().flatten().find(|path| path.is_file())
        {
            return Ok(copy);
        }
        let HubFile { repository, revision, name, head } = file;
        let url = format!("{}/{repository}/resolve/{revision}/{name}", self.endpoint.trim_end_matches('/'));
        if self.offline {
            return Err(Error::Download { url, reason: "not on disk, and HF_HUB_OFFLINE is set".into() });
        }
        let outcome = transfer::download(self, &url, head, &target, progress);
        progress.end();
        outcome.map(|()| target)
    }

    /// Whether `path` is one of our own downloads.
    pub(crate) fn owns(&self, path: &Path) -> bool {
        path.starts_with(&self.folder)
    }

    fn shared_copy(&self, file: HubFile) -> Option<PathBuf> {
        let repository = self.shared_cache.as_ref()?.join(format!("models--{}", file.repository.replace('/', "--")));
        let commit = fs::read_to_string(repository.join("refs").join(file.revision));
        Some(repository.join("snapshots").join(commit.as_deref().unwrap_or(file.revision).trim()).join(file.name))
    }

    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but its successor adds minutes to a build")]
    fn agent(&self) -> ureq::Agent {
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = ureq::Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("hotter/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .timeout_connect(Some(self.timeout))
            .timeout_per_read(Some(self.timeout));
        config.build().into()
    }
}
