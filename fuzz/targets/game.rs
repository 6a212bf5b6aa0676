//! A paste or a saved game, taken through the coach on a tiny model. The first byte picks the game and method.
#![no_main]

use std::sync::{Arc, LazyLock};

use hotter_coach::hunt::{Action, Request, Settings};
use hotter_coach::{Coach, Failure, NamedModel, World};
use hotter_hunt::{Game, SavedGame, Strategy};
use hotter_lexicon::Language;
use hotter_pack::Pack;
use hotter_vectors::{Model, Progress, Silent};

const WORDS: &str = "a b c sea lake river harbor boat fish water piano music cold hot cat cats dog house time game";

struct Tiny(Arc<Model>);

impl World for Tiny {
    fn pack(&self, language: Language) -> Result<Arc<Pack>, Failure> {
        Ok(hotter_data::pack(language))
    }

    fn model(&self, name: &str, _: &dyn Progress) -> Result<NamedModel, Failure> {
        Ok(NamedModel { name: name.into(), model: self.0.clone(), language: Some(Language::English) })
    }
}

static COACH: LazyLock<Coach> = LazyLock::new(|| {
    let vector = |row: usize| [1, 2, 3, 4].map(|at| ((row * row + at) as f32 * at as f32).sin());
    Coach::new(Arc::new(Tiny(Arc::new(Model::from_rows(WORDS.split(' ').zip((0..).map(vector))).unwrap()))))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choice, text)) = bytes.split_first().map(|(&choice, text)| (usize::from(choice), text)) else { return };
    let request = Request {
        action: Some(Action::Paste(String::from_utf8_lossy(text).into())),
        model: Some("tiny".into()),
        speak: Some(Language::ALL[choice / 64]),
        settings: Settings { strategy: Strategy::ALL[choice % 4], order_only: choice & 4 > 0, ..Settings::default() },
        hints: 5,
        advice: true,
        picture: true,
        review: true,
        ..Request::new(Game::ALL[choice / 8 % Game::ALL.len()])
    };
    let Ok(reply) = COACH.hunt(request, &Silent) else { return };
    let (advice, review) = (reply.advice.unwrap(), reply.review.unwrap().facts);
    assert!(advice.candidates.iter().all(|candidate| (0.0..=1.0).contains(&candidate.probability)), "{advice:?}");
    assert!(advice.own_model.is_none_or(|chance| (0.0..=1.0).contains(&chance)), "{advice:?}");
    assert_eq!((reply.hints.len(), reply.standings.len()), (5, reply.saved.clues.len()));
    assert!(reply.map.unwrap().guesses.iter().all(|spot| spot.x.is_finite() && spot.y.is_finite()));
    assert!(review.skill.is_none_or(f32::is_finite) && review.luck.is_none_or(f32::is_finite), "{review:?}");
    let saved = SavedGame::read(&serde_json::to_string(&reply.saved).unwrap()).expect("a saved game must open");
    assert_eq!(saved.clues.len(), reply.saved.clues.len());
});
