//! How strong the solver is as most people run it: with a pack's whole table, against a model that is not ours.

use std::sync::{Arc, LazyLock};

use hotter_hunt::fitted::{Feedback, Fitted, Likelihood, Unfit};
use hotter_hunt::{Clue, Error, Game, Hint, Note, Options, Place, Referee, Session, Solver};
use hotter_lexicon::Language;
use hotter_pack::{Files, Pack, View};
use hotter_vectors::{Model, Silent};
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const POSITIONS: usize = 24;
const GUESSES: usize = 24;

/// `second-model/make.py` says where this comes from.
static SECOND: LazyLock<Arc<Model>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let (word, letters) = line.split_once(' ').unwrap();
        let mut vector = letters.bytes().map(|letter| f32::from(letter) - f32::from(b'm')).collect_vec();
        hotter_vectors::kernels::normalise(&mut vector);
        // As in word2vec, unrelated words have a little in common.
        vector.push(0.28);
        (word, vector)
    };
    Arc::new(Model::from_rows(include_str!("second-model/vectors.txt").lines().map(row)).unwrap())
});

fn english() -> Arc<Pack> {
    hotter_data::pack(Language::English)
}

fn builtin(pack: &Arc<Pack>, game: Game, order_only: bool) -> Arc<Solver> {
    Solver::open(pack.clone(), pack.view(game.view()), game, Options { order_only, ..Options::default() }).unwrap()
}

fn session(solver: &Arc<Solver>, clues: Vec<Clue>) -> Session {
    let mut session = Session::new(solver.clone());
    session.extend(clues, Vec::new()).unwrap();
    session
}

fn pasted(solver: &Arc<Solver>, text: &str) -> Session {
    let mut session = Session::new(solver.clone());
    session.paste(text).unwrap();
    session
}

fn candidates(session: &mut Session) -> Vec<String> {
    session.advice(&Silent).candidates.into_iter().map(|candidate| candidate.word).collect()
}

struct Position {
    secret: &'static str,
    clues: Vec<Clue>,
}

/// Each has guesses from all distances, the nearest some way off. Nothing of the solver's goes into them.
fn positions(game: Game) -> Vec<Position> {
    /// A game ranks about this many words for each of the second model's.
    const SCALE: u32 = 20;
    let (model, mut random): (&'static Model, _) = (&SECOND, ChaCha8Rng::seed_from_u64(1));
    let position = |_| {
        let secret = random.random_range(0..model.len() as u32);
        let cosines = (0..model.len() as u32).map(|row| (model.word(row), model.cosine(secret, row)));
        let nearest = cosines.sorted_by(|(_, a), (_, b)| b.total_cmp(a)).collect_vec();
        let ranks =
            std::iter::repeat_with(|| random.random_range(4_f32.ln()..(model.len() as f32).ln()).exp() as usize);
        let clue = |rank: usize| match (nearest[rank], game.rules().scale) {
            ((word, cosine), Some(scale)) => Clue::scored(word, scale.score(cosine)),
            ((word, _), None) => Clue::placed(word, Place::Number(SCALE * rank as u32)),
        };
        Position { secret: model.word(secret), clues: ranks.unique().take(GUESSES).map(clue).collect() }
    };
    (0..POSITIONS).map(position).collect()
}

/// Over the positions whose secret is among the game's words.
fn mean_log_probability(solver: &Arc<Solver>) -> f32 {
    let chance = |Position { secret, clues }| session(solver, clues).chance_of(secret, &Silent);
    let chances = positions(solver.game()).into_iter().filter_map(chance).collect_vec();
    assert!(chances.len() > POSITIONS * 3 / 4);
    chances.iter().map(|chance| chance.max(1e-9).ln()).sum::<f32>() / chances.len() as f32
}

/// Each a little under what is reached. With no clues it would be about −9.
const FLOORS: [(Game, bool, f32); 3] =
    [(Game::Semantle, false, -4.2), (Game::Semantle, true, -5.75), (Game::Contexto, false, -7.7)];

#[test]
fn the_secret_gets_its_share_of_probability() {
    let reached = FLOORS.map(|(game, order_only, _)| mean_log_probability(&builtin(&english(), game, order_only)));
    assert!(reached.iter().zip(FLOORS).all(|(&reached, (.., floor))| reached > floor), "{reached:?}");
}

#[test]
fn a_spoiled_constant_falls_through_the_floor() {
    let spoilers: [fn(&mut Likelihood); 3] = [|it| it.noise *= 3.0, |it| it.slope *= 3.0, |it| it.guess.pull += 4.0];
    for ((game, order_only, floor), spoil) in FLOORS.into_iter().zip(spoilers) {
        let mut fitted = Fitted::read(english().fitted()).unwrap();
        let tuning = if game == Game::Contexto { &mut fitted.contexto } else { &mut fitted.word2vec };
        let likelihoods = &mut tuning.as_mut().unwrap().likelihoods;
        spoil(match builtin(&english(), game, order_only).feedback() {
            Feedback::Scores => &mut likelihoods.scores,
            Feedback::Ranks => &mut likelihoods.ranks,
            Feedback::Order => &mut likelihoods.order,
        });
        let reached = mean_log_probability(&builtin(&refitted(&fitted), game, order_only));
        assert!(reached < floor, "{game}: {reached}");
    }
}

fn refitted(fitted: &Fitted) -> Arc<Pack> {
    let files = Files { fitted: serde_json::to_vec(fitted).unwrap().into(), ..hotter_data::files(Language::English) };
    Arc::new(Pack::open(files).unwrap())
}

#[test]
fn every_pack_was_fitted_to_its_own_table() {
    use Language::{English, French, Portuguese, Spanish};
    let (general, contexto) = ((Game::Cemantix, View::General), (Game::Contexto, View::Contexto));
    for (language, (game, view)) in
        [(English, general), (English, contexto), (French, general), (Spanish, contexto), (Portuguese, contexto)]
    {
        let pack = hotter_data::pack(language);
        assert!(Fitted::read(pack.fitted()).unwrap().tuning(game, &pack.view(view)).is_some(), "{language} {game}");
    }
}

#[test]
fn numbers_fitted_for_other_features_are_refused() {
    let spoilers: [fn(&mut Fitted); 2] = [|it| it.features.swap(0, 1), |it| it.priors.contexto = Some(vec![0.0])];
    for spoil in spoilers {
        let mut fitted = Fitted::read(english().fitted()).unwrap();
        spoil(&mut fitted);
        let opened = Solver::open(refitted(&fitted), SECOND.clone(), Game::Semantle, Options::default());
        assert_eq!(opened.err(), Some(Error::Unfit(Unfit::OtherFeatures)));
    }
}

#[test]
fn the_best_few_guesses_are_enough_to_stay_on_the_subject() {
    let solver = builtin(&english(), Game::Semantle, false);
    let text = "bay 48.60\nboat 47.61\nocean 43.73\ndock 46.10\nship 41.20\nriver 40.71\ncoast 38.00\nsea 42.50";
    let listed = candidates(&mut pasted(&solver, text));
    assert!(listed.iter().any(|word| word == "harbor") && !listed.iter().any(|word| word == "harbour"), "{listed:?}");
}

#[test]
fn far_ranks_lead_to_no_word_that_contexto_refuses() {
    let solver = builtin(&english(), Game::Contexto, false);
    let mut session = pasted(&solver, "frostbite 60000\ntorch 21000\nperson 900\ndishcloth 50000\nthing 700\nway 800");
    let (listed, pack) = (candidates(&mut session), english());
    assert!(listed.iter().all(|word| pack.lexicon().get(word).is_some_and(|entry| !entry.is_function_word())));
    assert_eq!((listed.len(), session.chance_of("who", &Silent)), (10, None));
}

#[test]
fn twins_are_one_word_and_a_compound_is_built_from_its_parts() {
    let solver = builtin(&english(), Game::Semantle, false);
    assert_eq!(Referee::new(solver.clone(), "color").unwrap().judge("colour").place, Some(Place::Found));
    assert_eq!(pasted(&solver, "colour 51.20").chance_of("color", &Silent), Some(0.0));

    assert!(solver.model().find("riverotter").is_none());
    let beaver = |text| pasted(&solver, text).chance_of("beaver", &Silent).unwrap();
    assert!(beaver("money 2.00\nriverotter 55.00") > 20.0 * beaver("money 2.00"));
    let notes = pasted(&solver, "riverotter 55.00\nxqzzyv 3.00").advice(&Silent).notes;
    assert!(matches!(&notes[..], [Note::UnknownWord { word, .. }] if word == "xqzzyv"), "{notes:?}");
}

#[test]
fn contexto_takes_an_inflection_as_its_lemma_in_every_language() {
    use Language::{English, French, Portuguese, Spanish};
    for (language, form, lemma) in [
        (English, "mice", "mouse"),
        (French, "chevaux", "cheval"),
        (Spanish, "perros", "perro"),
        (Portuguese, "limões", "limão"),
    ] {
        let solver = builtin(&hotter_data::pack(language), Game::Contexto, false);
        let advice = |word| candidates(&mut session(&solver, vec![Clue::placed(word, Place::Number(12))]));
        assert_eq!(advice(form), advice(lemma), "{form}");
    }
}

#[test]
fn a_crowded_horizon_changes_the_belief_and_a_banner_says_the_same() {
    let solver = builtin(&english(), Game::Semantle, false);
    let ratio = |horizon: f64| {
        let mut session = Session::new(solver.clone());
        session.extend(Vec::new(), vec![hotter_hunt::Landmark { rank: 1000, score: horizon }]).unwrap();
        session.chance_of("tomato", &Silent).unwrap() / session.chance_of("policy", &Silent).unwrap()
    };
    // Foods have far more near neighbours than abstractions do.
    assert!(ratio(38.0) > 10.0 * ratio(19.0), "{} {}", ratio(38.0), ratio(19.0));
    let tomato = |text| pasted(&solver, text).chance_of("tomato", &Silent).unwrap();
    assert!(tomato("oven 40.00 20/1000") > 2.0 * tomato("oven 40.00 950/1000"));
}

#[test]
fn a_stepping_stone_beats_the_best_guess_and_is_no_form_of_the_secret_or_a_guess() {
    let solver = builtin(&english(), Game::Semantle, false);
    for secret in ["barn", "rocket", "harbor", "doctor", "justice", "happy"] {
        let referee = Referee::new(solver.clone(), secret).unwrap();
        let clues = ["music", "house", "boat", "money"].map(|guess| referee.judge(guess)).to_vec();
        let best = clues.iter().filter_map(|clue| clue.score).fold(f64::MIN, f64::max);
        for known in [Some(secret), None] {
            let Some(Hint::Stepping(Some(stone))) = session(&solver, clues.clone()).hints(3, known, &Silent).pop()
            else {
                panic!("no stone for {secret}");
            };
            assert!(referee.judge(&stone.word).score > Some(best), "{secret}: {stone:?}");
            assert!(!stone.word.contains(secret) && !["boats", "houses"].contains(&&stone.word[..]), "{stone:?}");
        }
    }
}
