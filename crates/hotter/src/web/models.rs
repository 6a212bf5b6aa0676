//! `/api/models`: what is installed, and installing what we offer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, ensure};
use axum::Json;
use axum::extract::State;
use hotter_models::{BUILTIN, GetOptions, Hub, OFFERS, Offer};
use hotter_vectors::{Progress, Unit};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Engine;

/// The latest installation, if there has been one.
#[derive(Default)]
pub struct Installation(Mutex<Option<Status>>);

#[derive(Clone, Default, Serialize)]
struct Status {
    name: &'static str,
    running: bool,
    task: String,
    done: u64,
    total: u64,
    error: Option<String>,
}

impl Installation {
    fn status(&self) -> MutexGuard<'_, Option<Status>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for Installation {
    fn begin(&self, task: &str, total: u64, _: Unit) {
        self.status().iter_mut().for_each(|status| (status.task, status.done, status.total) = (task.into(), 0, total));
    }

    fn advance(&self, amount: u64) {
        self.status().iter_mut().for_each(|status| status.done += amount);
    }
}

pub async fn list(State(engine): State<Arc<Engine>>) -> Json<Value> {
    Json(listing(&engine))
}

fn listing(engine: &Engine) -> Value {
    let installation = engine.installation.status().clone();
    let installed = [vec![BUILTIN.to_owned()], engine.catalogue.names().unwrap_or_default()].concat();
    let offers =
        OFFERS.map(|offer| json!({ "name": offer.name, "summary": offer.summary, "megabytes": offer.megabytes }));
    json!({ "installed": installed, "offers": offers, "installation": installation })
}

#[derive(Deserialize)]
pub struct Request {
    install: String,
}

/// Only the offers, so a request can name neither a folder nor a repository.
pub fn install(engine: &Arc<Engine>, request: Request) -> Result<Value> {
    let name = Offer::named(&request.install).context("the page installs only the models that it offers")?.name;
    {
        let mut status = engine.installation.status();
        ensure!(status.as_ref().is_none_or(|status| !status.running), "another model is being installed");
        *status = Some(Status { name, running: true, task: "Starting".into(), ..Status::default() });
    }
    let worker = engine.clone();
    std::thread::spawn(move || {
        let hub = Hub::from_env(worker.catalogue.download_folder());
        let error = worker.catalogue.get(&hub, name, &GetOptions::default(), &worker.installation).err();
        *worker.installation.status() =
            Some(Status { name, error: error.map(|error| error.to_string()), ..Status::default() });
    });
    Ok(listing(engine))
}
