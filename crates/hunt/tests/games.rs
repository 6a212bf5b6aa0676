//! Positions and whole games, on small models cut from the built-in one.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use hotter_hunt::{
    Advice, Choice, Clue, Error, Game, Note, Options, Place, Referee, Session, Solver, Strategy, play_out,
};
use hotter_vectors::{Description, Model, Progress, Silent, Unit};
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn pack() -> Arc<hotter_pack::Pack> {
    hotter_data::pack(hotter_lexicon::Language::English)
}

/// The commonest words, with their vectors changed by `change`.
fn model(words: u32, mut change: impl FnMut(Vec<f32>) -> Vec<f32>) -> Arc<Model> {
    let builtin = pack().model();
    Arc::new(
        Model::from_rows((0..words).map(|row| (builtin.word(row), change(builtin.raw_vector(row)[..96].to_vec()))))
            .unwrap(),
    )
}

static OURS: LazyLock<Arc<Model>> = LazyLock::new(|| model(4000, |vector| vector));

/// Our vectors with noise, and a `common` direction that lifts every cosine as some encoders' does.
fn theirs(game: Game, common: f32) -> Arc<Solver> {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let noisy = model(4000, |vector| {
        vector.iter().map(|value| value + random.random_range(-0.11..0.11)).chain([common]).collect()
    });
    solver(&noisy, game, Options::default())
}

fn solver(model: &Arc<Model>, game: Game, options: Options) -> Arc<Solver> {
    Solver::open(pack(), model.clone(), game, options).unwrap()
}

fn ours(game: Game) -> Arc<Solver> {
    solver(&OURS, game, Options::default())
}

fn position(solver: &Arc<Solver>, rules: &Arc<Solver>, secret: &str, guesses: &str) -> Session {
    let (referee, mut session) = (Referee::new(rules.clone(), secret).unwrap(), Session::new(solver.clone()));
    session.extend(guesses.split(' ').map(|guess| referee.judge(guess)).collect(), Vec::new()).unwrap();
    session
}

fn advice(solver: &Arc<Solver>, text: &str) -> Advice {
    let mut session = Session::new(solver.clone());
    session.paste(text).unwrap();
    session.advice(&Silent)
}

fn mean_guesses(solver: &Arc<Solver>, rules: &Arc<Solver>) -> f32 {
    let games = Referee::draw_secrets(rules, 6, 1).into_iter().map(|secret| {
        let playout = play_out(solver, &Referee::new(rules.clone(), &secret).unwrap(), 400, &Silent);
        assert!(playout.won && playout.rounds.iter().map(|round| &round.clue.word).all_unique(), "{secret}");
        playout.rounds.len() as f32
    });
    games.sum::<f32>() / 6.0
}

#[test]
fn every_game_is_won_quickly_with_its_own_model() {
    for (game, most) in Game::ALL.into_iter().zip([3.0, 3.0, 4.5, 3.0, 40.0]) {
        let solver = ours(game);
        assert!(mean_guesses(&solver, &solver) <= most, "{game}");
    }
}

#[test]
fn every_strategy_wins_and_ours_is_best_on_order_alone() {
    let rules = ours(Game::Semantle);
    let mean = |strategy, order_only| {
        mean_guesses(
            &rules.with(|options| (options.strategy, options.order_only) = (strategy, order_only)).unwrap(),
            &rules,
        )
    };
    assert!(mean(Strategy::Trilaterate, false) <= 3.5);
    let [auto, halfspace, sigmoid] =
        [Strategy::Auto, Strategy::Halfspace, Strategy::Sigmoid].map(|strategy| mean(strategy, true));
    assert!(auto <= halfspace && halfspace < sigmoid && halfspace < 12.0, "{auto} {halfspace} {sigmoid}");
}

#[test]
fn another_model_is_noticed_and_beaten_whatever_its_scale() {
    for (game, common) in [(Game::Semantle, 0.0), (Game::Semantle, 1.5), (Game::Contexto, 0.0)] {
        let (solver, rules) = (ours(game), theirs(game, common));
        let mean = mean_guesses(&solver, &rules);
        // Blind guessing takes over a thousand.
        assert!(mean < 30.0, "{game} {common}: {mean}");
        let own_model = |rules| {
            position(
                &solver,
                rules,
                "river",
                "money lake doctor city water sea valley bridge road ocean hill boat island town",
            )
            .advice(&Silent)
            .own_model
            .unwrap()
        };
        let (if_theirs, if_ours) = (own_model(&rules), own_model(&solver));
        assert!(if_theirs < 0.05 && if_ours > 0.95, "{game} {common}: {if_theirs} {if_ours}");
    }
}

#[test]
fn ranks_from_a_list_of_half_or_twice_the_size_lead_to_the_secret() {
    let alternate = (0..OURS.len() as u32).step_by(2).map(|row| OURS.word(row).to_owned()).collect_vec();
    let [half, twice] = [(OURS.clone(), Some(alternate)), (model(8000, |vector| vector), None)]
        .map(|(model, words)| solver(&model, Game::Contexto, Options { words, ..Options::default() }));
    let solver = ours(Game::Contexto);
    for (rules, secret) in [&half, &twice].into_iter().cartesian_product(Referee::draw_secrets(&half, 5, 2)) {
        assert!(play_out(&solver, &Referee::new(rules.clone(), &secret).unwrap(), 9, &Silent).won, "{secret}");
    }
}

#[test]
fn a_mistyped_score_is_named_and_costs_nothing() {
    let solver = ours(Game::Semantle);
    let clues = position(&solver, &solver, "river", "money lake doctor city").clues().to_vec();
    let meant = clues[1].score.unwrap();
    for shown in [meant + 10.0, -meant, (meant * 100.0).round()] {
        let typed = [&clues[0], &Clue::scored("lake", shown), &clues[2], &clues[3]].iter().join("\n");
        let Advice { guess, notes, .. } = advice(&solver, &format!("{typed}\nxyzzy 3.20"));
        assert_eq!(guess.as_deref(), Some("river"));
        let unknown = Note::UnknownWord { word: "xyzzy".into(), line: Some(5) };
        assert_eq!(
            notes,
            [
                unknown,
                Note::Slip {
                    word: "lake".into(),
                    line: Some(2),
                    shown: (shown * 100.0).round() / 100.0,
                    likely: Some(meant)
                }
            ]
        );
    }
}

#[test]
fn a_wild_score_is_caught_without_the_games_model_too() {
    let (solver, rules) = (ours(Game::Semantle), theirs(Game::Semantle, 0.0));
    let guesses = "money cash funds lake doctor city music water valley bridge sea road";
    let mut session = position(&solver, &rules, "river", guesses);
    assert_eq!(session.advice(&Silent).notes, []);
    session.add(Clue::scored("money", 91.5)).unwrap();
    let Advice { notes, candidates, .. } = session.advice(&Silent);
    assert!(matches!(&notes[..], [Note::Slip { word, .. }] if word == "money"), "{notes:?}");
    assert!(candidates.iter().any(|candidate| candidate.word == "river"), "{candidates:?}");
}

#[test]
fn a_banner_names_the_secret_before_any_guess() {
    let solver = ours(Game::Semantle);
    for secret in Referee::draw_secrets(&solver, 10, 3) {
        let mut session = Session::new(solver.clone());
        session.extend(Vec::new(), Referee::new(solver.clone(), &secret).unwrap().banner()).unwrap();
        assert_eq!(session.advice(&Silent).guess, Some(secret));
    }
}

#[test]
fn words_are_looked_up_as_the_game_does() {
    let shown = |game, guess| position(&ours(game), &ours(game), "river", guess).clues()[0].value();
    assert_eq!(shown(Game::Contexto, "Cities"), shown(Game::Contexto, "city"));
    assert_ne!(shown(Game::Semantle, "cities"), shown(Game::Semantle, "city"));
    assert_eq!(shown(Game::Semantle, "recognise"), shown(Game::Semantle, "recognize"));
}

#[test]
fn slurs_and_refused_words_are_never_suggested() {
    let solver = ours(Game::Semantle);
    let advice = position(&solver, &solver, "bitch", "money lake doctor").advice(&Silent);
    assert!(
        advice
            .guess
            .iter()
            .chain(advice.candidates.iter().map(|candidate| &candidate.word))
            .all(|word| word != "bitch")
    );
    let mut session = position(&solver, &solver, "river", "money lake doctor");
    session.add(Clue::placed("river", Place::Refused)).unwrap();
    assert_ne!(session.advice(&Silent).guess.as_deref(), Some("river"));
    assert!(session.undo());
    assert_eq!(session.advice(&Silent).guess.as_deref(), Some("river"));
}

#[test]
fn a_pasted_game_of_a_thousand_guesses_works() {
    let (solver, rules) = (ours(Game::Semantle), theirs(Game::Semantle, 0.0));
    let guesses = (100..1200).map(|row| OURS.word(row)).filter(|word| *word != "forest").take(1000).join(" ");
    let text = position(&solver, &rules, "forest", &guesses).clues().iter().join("\n");
    assert_eq!(advice(&solver, &text).candidates[0].word, "forest");
}

/// Counts the long jobs that are begun.
#[derive(Default)]
struct Jobs(AtomicUsize);

impl Progress for Jobs {
    fn begin(&self, _: &str, _: u64, _: Unit) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
    fn advance(&self, _: u64) {}
    fn end(&self) {}
}

#[test]
fn a_cached_table_is_read_back_and_rebuilt_after_damage() {
    let cache = tempfile::TempDir::new().unwrap();
    let advise = || {
        let options = Options { cache: Some(cache.path().into()), ..Options::default() };
        let (mut session, jobs) = (Session::new(solver(&OURS, Game::Proximity, options)), Jobs::default());
        session.paste("lake 7\nmoney cold").unwrap();
        (session.advice(&jobs), jobs.0.into_inner())
    };
    let (built, builds) = advise();
    assert_eq!(builds, 1);
    assert_eq!(advise(), (built.clone(), 0));
    let file = std::fs::read_dir(cache.path().join("neighbours")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(&file, vec![1; file.metadata().unwrap().len() as usize]).unwrap();
    assert_eq!(advise(), (built, 1));
}

#[test]
fn any_script_plays_and_tiny_models_do_not_panic() {
    let words = ["été", "hiver", "река", "강"];
    for (size, game) in (1..=words.len()).cartesian_product(Game::ALL) {
        let model = Model::from_rows(
            words[..size].iter().zip(1..).map(|(word, at)| (word, [1.0, at as f32, (at * at) as f32])),
        );
        let solver = solver(&Arc::new(model.unwrap()), game, Options::default());
        assert!(
            play_out(&solver, &Referee::new(solver.clone(), words[size - 1]).unwrap(), size, &Silent).won,
            "{game} {size}"
        );
    }
}

fn advice_on(solver: &Arc<Solver>, clues: Vec<Clue>) -> Advice {
    let mut session = Session::new(solver.clone());
    session.extend(clues, Vec::new()).unwrap();
    session.advice(&Silent)
}

#[test]
fn a_score_is_as_precise_as_it_is_written() {
    let solver = ours(Game::Semantle);
    let rounded = |clue: &Clue| Clue {
        decimals: Some(1),
        ..Clue::scored(&clue.word, (clue.score.unwrap() * 10.0).round() / 10.0)
    };
    let clues = position(&solver, &solver, "river", "money lake doctor city").clues().iter().map(rounded).collect();
    let Advice { guess, probability, notes, .. } = advice_on(&solver, clues);
    assert!(guess.as_deref() == Some("river") && probability > 0.99 && notes.is_empty(), "{guess:?} {notes:?}");
}

#[test]
fn a_stand_in_is_never_called_mistyped() {
    let capitalised = |row| OURS.word(row).replace("lake", "Lake");
    let model = Model::from_rows((0..OURS.len() as u32).map(|row| (capitalised(row), OURS.vector(row)))).unwrap();
    let solver = solver(&Arc::new(model), Game::Semantle, Options::default());
    let mut clues = position(&solver, &solver, "river", "money doctor city").clues().to_vec();
    clues.push(Clue::scored("lake", 12.34));
    let Advice { guess, notes, .. } = advice_on(&solver, clues);
    assert_eq!((guess.as_deref(), notes), (Some("river"), Vec::new()));
}

#[test]
fn a_compact_copys_rounding_is_no_slip() {
    const ERROR: f32 = 0.002;
    // Such a model's error is that of its quantised rows.
    let compact = model(4000, |vector| {
        let step = vector.iter().fold(0.0, |most, value| value.abs().max(most)) / 127.0;
        vector.iter().map(|value| (value / step).round()).collect()
    });
    let description = Description { cosine_error: Some(ERROR), ..Description::default() };
    let compact = Arc::new(Arc::into_inner(compact).unwrap().described_as(description));
    let (solver, rules) = (solver(&compact, Game::Semantle, Options::default()), ours(Game::Semantle));
    let Advice { guess, own_model, notes, .. } =
        position(&solver, &rules, "river", "money lake doctor city music").advice(&Silent);
    assert!(guess.as_deref() == Some("river") && own_model > Some(0.99) && notes.is_empty(), "{guess:?} {notes:?}");
    assert!(mean_guesses(&solver, &rules) <= 3.5);
}

#[test]
fn a_bare_order_is_played_as_its_scores_would_be() {
    let solver = solver(&OURS, Game::Semantle, Options { order_only: true, ..Options::default() });
    let scored = position(&solver, &solver, "river", "money lake doctor city music road").clues().to_vec();
    let place = |clue: &Clue| 1 + scored.iter().filter(|other| other.score > clue.score).count() as u32;
    let ordered = scored.iter().map(|clue| Clue::placed(&clue.word, Place::Ordinal(place(clue)))).collect();
    let advice = advice_on(&solver, ordered);
    assert_eq!(advice, advice_on(&solver, scored));
    let constraints = advice.constraints.unwrap();
    assert_eq!((constraints.total, constraints.words[0].satisfied, advice.solved), (15, 15, None));
}

#[test]
fn a_steeper_sigmoid_is_surer_and_its_draw_is_called_random() {
    let advice = |steepness| {
        let options = Options { strategy: Strategy::Sigmoid, steepness, ..Options::default() };
        let solver = solver(&OURS, Game::Semantle, options);
        position(&solver, &solver, "river", "money lake doctor city music road").advice(&Silent)
    };
    assert!(advice(Some(200.0)).remaining * 3 < advice(None).remaining);
    assert_eq!(advice(None).chosen, Some(Choice::Random));
    assert_eq!(ours(Game::Semantle).with(|options| options.steepness = Some(0.0)).err(), Some(Error::BadSteepness));
}

#[test]
fn the_published_strategies_take_a_game_of_a_thousand_guesses() {
    let rules = ours(Game::Semantle);
    let guesses = (100..1200).map(|row| OURS.word(row)).filter(|word| *word != "forest").take(1000).join(" ");
    let scored = |clue: &Clue| Clue::scored(&clue.word, clue.score.unwrap());
    let clues = position(&rules, &rules, "forest", &guesses).clues().iter().map(scored).collect_vec();
    for strategy in [Strategy::Halfspace, Strategy::Sigmoid] {
        let solver = rules.with(|options| options.strategy = strategy).unwrap();
        assert_eq!(advice_on(&solver, clues.clone()).candidates[0].word, "forest", "{strategy}");
    }
}
