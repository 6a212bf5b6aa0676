//! What requests share: solvers that are costly to make, and a limit on waiting work.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::Result;
use hotter_hunt::{Game, Options};
use hotter_models::{Catalogue, builtin};
use hotter_vectors::Silent;
use tokio::sync::Semaphore;

use super::models::Installation;
use super::recent::Recent;
use crate::commands::hunt::{Ready, default_model};

const MAX_WAITING: usize = 256;

/// How many requests are worked on at once. Each spreads over all cores anyway.
pub fn workers() -> usize {
    2 * rayon::current_num_threads()
}

/// Locked while its solver is made, so that other games and models need not wait.
type Slot = Arc<Mutex<Option<Ready>>>;

pub struct Engine {
    pub catalogue: Catalogue,
    pub queue: Arc<Semaphore>,
    pub installation: Installation,
    pub recent: Recent,
    /// At most one for each game and installed model.
    hunts: Mutex<HashMap<(Game, String), Slot>>,
    connections: OnceLock<hotter_connections::Solver>,
}

impl Engine {
    pub fn new(catalogue: Catalogue) -> Self {
        let queue = Arc::new(Semaphore::new(MAX_WAITING));
        Self {
            catalogue,
            queue,
            installation: Installation::default(),
            recent: Recent::default(),
            hunts: Mutex::default(),
            connections: OnceLock::new(),
        }
    }

    /// Gets the likeliest first requests ready. A failure shows again when one is made.
    pub fn warm_up(&self) {
        self.hunt(Game::Semantle, None).ok();
        self.connections();
        hotter_connections::Solver::unpack_tables();
    }

    /// `model` is only ever an installed name, never a path.
    pub fn hunt(&self, game: Game, model: Option<&str>) -> Result<Ready> {
        let name = model.unwrap_or_else(|| default_model(&self.catalogue, game));
        let key = (game, name.to_owned());
        let hunts = || self.hunts.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = hunts().entry(key.clone()).or_default().clone();
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(ready) = &*slot {
            return Ok(ready.clone());
        }
        let make = || Ready::new(self.catalogue.open_installed(name)?, game, Options::default());
        let ready = make().inspect_err(|_| drop(hunts().remove(&key)))?;
        ready.solver.prepare(&Silent);
        Ok(slot.insert(ready).clone())
    }

    pub fn connections(&self) -> &hotter_connections::Solver {
        self.connections.get_or_init(|| hotter_connections::Solver::new(builtin()))
    }
}
