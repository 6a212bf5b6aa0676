//! A paste or a saved game, taken all the way to advice on a tiny model. The first byte picks the game and method.
#![no_main]

use std::sync::{Arc, LazyLock};

use hotter_hunt::{Game, Options, SavedGame, Session, Solver, Strategy};
use hotter_vectors::{Model, Silent};

const WORDS: &str = "a b c sea lake river harbor boat fish water piano music cold hot cat cats dog house time game";

static SOLVERS: LazyLock<Vec<Arc<Solver>>> = LazyLock::new(|| {
    let vector = |row: usize| [1, 2, 3, 4].map(|at| ((row * row + at) as f32 * at as f32).sin());
    let model = Arc::new(Model::from_rows(WORDS.split(' ').zip((0..).map(vector))).unwrap());
    let methods = Strategy::ALL.into_iter().flat_map(|strategy| [(strategy, false), (strategy, true)]);
    let options = methods.map(|(strategy, order_only)| Options { strategy, order_only, ..Options::default() });
    let solvers = options.flat_map(|options| Game::ALL.map(|game| Solver::new(model.clone(), game, options.clone())));
    solvers.flatten().collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let mut session = Session::new(SOLVERS[usize::from(choice) % SOLVERS.len()].clone());
    if session.paste(&String::from_utf8_lossy(text)).is_err() {
        return;
    }
    let advice = session.advise(&Silent);
    assert!(advice.candidates.iter().all(|candidate| (0.0..=1.0).contains(&candidate.probability)), "{advice:?}");
    assert!(advice.own_model.is_none_or(|chance| (0.0..=1.0).contains(&chance)), "{advice:?}");
    assert_eq!(session.hints(5, &Silent).len(), 5);
    assert_eq!(session.standings().len(), session.clues().len());
    assert!(session.map(&Silent).guesses.iter().all(|spot| spot.x.is_finite() && spot.y.is_finite()));
    if let Ok(review) = session.review(None, &Silent) {
        assert!(review.skill.is_finite() && review.luck.is_finite(), "{review:?}");
    }
    let saved = SavedGame::read(&serde_json::to_string(&session.save()).unwrap()).expect("a saved game must open");
    assert_eq!(saved.clues.len(), session.clues().len());
});
