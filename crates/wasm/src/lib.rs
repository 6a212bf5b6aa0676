//! The coach for a browser's worker. The scripts in `web/` fetch the files and carry the requests.
#![cfg(target_family = "wasm")]

mod fetched;

use std::sync::Arc;

use hotter_coach::{Coach, NamedModel};
use hotter_connections::Knowledge;
use hotter_pack::Pack;
use hotter_vectors::{Model, Silent};
use wasm_bindgen::prelude::*;

use fetched::Fetched;

/// A coach, and the data that it has been given.
#[wasm_bindgen]
pub struct Shell {
    world: Arc<Fetched>,
    coach: Coach,
}

#[wasm_bindgen]
impl Shell {
    /// A coach with no data yet.
    pub fn empty() -> Self {
        let world = Arc::new(Fetched::default());
        Self { coach: Coach::new(world.clone()), world }
    }

    /// Opens the files of a language.
    pub fn open_pack(&self, lexicon: Vec<u8>, vectors: Vec<u8>, fitted: Vec<u8>) -> Result<(), JsError> {
        let files = hotter_pack::Files { lexicon: lexicon.into(), vectors: vectors.into(), fitted: fitted.into() };
        let pack = Pack::open(files)?;
        self.world.data().packs.push(Arc::new(pack));
        Ok(())
    }

    /// Opens the files for Connections.
    pub fn open_connections(&self, tables: &[u8], lists: &[u8], scorer: &[u8]) -> Result<(), JsError> {
        let knowledge = Knowledge::open(hotter_connections::Files { tables, lists, scorer })?;
        self.world.data().knowledge = Some(Arc::new(knowledge));
        Ok(())
    }

    /// Opens a compact copy of a model.
    pub fn open_model(&self, name: String, copy: &[u8]) -> Result<(), JsError> {
        let model = Model::from_bytes(copy)?;
        let language = model.description().language.as_ref().and_then(|code| code.parse().ok());
        self.world.data().models.push(NamedModel { name, model: Arc::new(model), language });
        Ok(())
    }

    /// The JSON of `{"Ok": reply}` or `{"Err": failure}`. `installed` names the models that the player has.
    pub fn answer(&self, endpoint: &str, request: &str, installed: Vec<String>) -> Result<String, JsError> {
        self.world.data().installed = installed;
        Ok(match self.coach.answer_json(endpoint, request, &Silent) {
            Ok(reply) => format!(r#"{{"Ok":{reply}}}"#),
            Err(failure) => format!(r#"{{"Err":{}}}"#, serde_json::to_string(&failure)?),
        })
    }
}
