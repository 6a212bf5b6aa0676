//! `/api/models`: what is installed, and installing or removing what we offer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hotter_coach::{BUILTIN, Failure};
use hotter_models::{Error, GetOptions, Hub, OFFERS, Offer};
use hotter_vectors::{Progress, Unit};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Server;

/// The latest installation, if there has been one.
#[derive(Default)]
pub struct Installation(Mutex<Option<Status>>);

#[derive(Clone, Default, Serialize)]
struct Status {
    name: &'static str,
    running: bool,
    task: String,
    /// What `done` and `total` count: `bytes`, or `words` once a download is being encoded.
    unit: &'static str,
    done: u64,
    total: u64,
    error: Option<String>,
    /// `network`, `disk` or `other`.
    error_kind: Option<&'static str>,
    #[serde(skip)]
    is_cancelled: bool,
}

impl Installation {
    fn status(&self) -> MutexGuard<'_, Option<Status>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for Installation {
    fn begin(&self, task: &str, total: u64, unit: Unit) {
        if let Some(status) = self.status().as_mut() {
            let unit = if unit == Unit::Bytes { "bytes" } else { "words" };
            *status = Status { task: task.into(), unit, done: 0, total, ..status.clone() };
        }
    }

    fn advance(&self, amount: u64) {
        self.status().iter_mut().for_each(|status| status.done += amount);
    }

    fn is_cancelled(&self) -> bool {
        self.status().as_ref().is_some_and(|status| status.is_cancelled)
    }
}

pub fn listing(server: &Server) -> String {
    let installation = server.installation.status().clone();
    let names = server.catalogue.names().unwrap_or_default();
    let damaged: Vec<_> = names.iter().filter(|name| server.catalogue.summary(name).is_err()).collect();
    let installed: Vec<_> = [BUILTIN].into_iter().chain(names.iter().map(String::as_str)).collect();
    let offers = OFFERS.map(|Offer { name, summary, megabytes, language, .. }| {
        json!({ "name": name, "summary": summary, "megabytes": megabytes, "language": language })
    });
    json!({ "installed": installed, "damaged": damaged, "offers": offers, "installation": installation }).to_string()
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Install(String),
    Remove(String),
    Cancel(bool),
}

/// Only the offers, so a request can name neither a folder nor a repository, nor remove what its user trained.
pub fn change(server: &Arc<Server>, body: &str, _: &dyn Progress) -> Result<String, Failure> {
    let offered = |name: &str| {
        Offer::named(name).ok_or_else(|| Failure::input("the page manages only the models that it offers"))
    };
    match serde_json::from_str(body).map_err(Failure::input)? {
        Request::Install(name) => install(server.clone(), offered(&name)?.name)?,
        Request::Remove(name) => server.catalogue.remove(offered(&name)?.name).map_err(Failure::model)?,
        Request::Cancel(cancel) => {
            server.installation.status().iter_mut().for_each(|status| status.is_cancelled |= cancel)
        }
    }
    Ok(listing(server))
}

fn install(server: Arc<Server>, name: &'static str) -> Result<(), Failure> {
    let mut status = server.installation.status();
    if status.as_ref().is_some_and(|status| status.running) {
        return Err(Failure::input("another model is being installed"));
    }
    *status = Some(Status { name, running: true, task: "Starting".into(), unit: "bytes", ..Status::default() });
    drop(status);
    std::thread::spawn(move || {
        let Server { catalogue, installation, .. } = &*server;
        let options =
            GetOptions { replace: catalogue.has(name) && catalogue.verify(name).is_err(), ..GetOptions::default() };
        let error = catalogue.get(&Hub::from_env(catalogue.download_folder()), name, &options, installation).err();
        let error_kind = error.as_ref().map(|error| match error {
            Error::Download { .. } | Error::Refused { .. } | Error::NotOnHub(_) => "network",
            Error::File(_) => "disk",
            _ => "other",
        });
        let is_cancelled = error.as_ref().is_some_and(Error::is_cancelled);
        let ended = Status { name, error: error.map(|error| error.to_string()), error_kind, ..Status::default() };
        *installation.status() = Some(ended).filter(|_| !is_cancelled);
    });
    Ok(())
}
