//! A world that tests can install models in.
#![allow(dead_code, reason = "each test file uses a part of this")]

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use hotter_coach::hunt::{Action, Reply, Request};
use hotter_coach::{Coach, Failure, NamedModel, World};
use hotter_hunt::Game;
use hotter_lexicon::Language;
use hotter_pack::Pack;
use hotter_vectors::{Model, Progress, Silent};

#[derive(Default)]
pub struct Shelf(Mutex<HashMap<String, NamedModel>>);

impl Shelf {
    /// The commonest words of a pack with a part of their vectors, which stands for a game's own model.
    pub fn install(&self, name: &str, language: Language) {
        let whole = hotter_data::pack(language).model();
        let model = Model::from_rows((0..5000).map(|row| (whole.word(row), whole.raw_vector(row)[..64].to_vec())));
        let model = NamedModel { name: name.into(), model: Arc::new(model.unwrap()), language: Some(language) };
        self.0.lock().unwrap().insert(name.into(), model);
    }
}

impl World for Shelf {
    fn pack(&self, language: Language) -> Result<Arc<Pack>, Failure> {
        Ok(hotter_data::pack(language))
    }

    fn is_installed(&self, name: &str) -> bool {
        self.0.lock().unwrap().contains_key(name)
    }

    fn model(&self, name: &str, _: &dyn Progress) -> Result<NamedModel, Failure> {
        self.0.lock().unwrap().get(name).cloned().ok_or_else(|| Failure::model(name))
    }
}

pub fn coach() -> (Arc<Coach>, Arc<Shelf>) {
    let shelf = Arc::new(Shelf::default());
    (Arc::new(Coach::new(shelf.clone())), shelf)
}

pub fn pasting(game: Game, text: &str) -> Request {
    Request { action: Some(Action::Paste(text.into())), ..Request::new(game) }
}

/// A request that goes on from a reply.
pub fn after(reply: &Reply) -> Request {
    Request { saved: Some(reply.saved.clone()), ..Request::new(reply.saved.game) }
}

#[track_caller]
pub fn ask(coach: &Coach, request: Request) -> Reply {
    coach.hunt(request, &Silent).unwrap()
}

#[track_caller]
pub fn act(coach: &Coach, reply: &Reply, action: Action) -> Reply {
    ask(coach, Request { action: Some(action), ..after(reply) })
}

/// Lines as a game with this secret and model would show them.
pub fn judged(coach: &Coach, game: Game, model: &str, secret: &str, guesses: &str) -> String {
    let request = Request { secret: Some(secret.into()), model: Some(model.into()), ..Request::new(game) };
    let referee = coach.referee(request, &Silent).unwrap();
    guesses.split(' ').map(|guess| format!("{}\n", referee.judge(guess))).collect()
}
