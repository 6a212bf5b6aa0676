//! Keeping a guessing game whole: its language, its model, its secret and its saved form.

mod common;

use common::{act, after, ask, coach, judged, pasting};
use hotter_coach::hunt::{Action, Reply, Request, Talk};
use hotter_coach::{FailureKind, detect};
use hotter_hunt::{Game, Note};
use hotter_lexicon::Language;
use hotter_vectors::Silent;
use itertools::Itertools;
use serde_json::json;

const FRENCH: &str = "rivière 21,55\nbateau 40,10\nmaison 3,20\ntravail 1,02";
const TODAY: &str = "boat\n23\nship\n35\ncity\n103";

fn read(reply: &Reply) -> String {
    reply.saved.clues.iter().join(" | ")
}

#[test]
fn the_guesses_decide_the_language_unless_the_player_does() {
    let (coach, _) = coach();
    for (game, text, language) in [
        (Game::Cemantix, "", Language::English),
        (Game::Cemantix, FRENCH, Language::French),
        (Game::Cemantix, "river 21.55\nboat 40.10\nhouse 3.20", Language::English),
        (Game::Contexto, "cidade 23\ncachorro 35\ndinheiro 103\nágua 900", Language::Portuguese),
        (Game::Contexto, "ciudad 23\nperro 35\ndinero 103\nagua 900", Language::Spanish),
    ] {
        assert_eq!(ask(&coach, pasting(game, text)).language, language, "{text}");
    }
    let chosen = ask(&coach, Request { language: Some(Language::Spanish), ..pasting(Game::Contexto, TODAY) });
    assert_eq!(act(&coach, &chosen, Action::Paste("water 9".into())).language, Language::Spanish);
    let german = pasting(Game::Contexto, "wasser 23\nschiff 35\nstadt 103\nmädchen 900\nfreundschaft 2000\nküche 4000");
    assert!(coach.hunt(german, &Silent).unwrap_err().error.contains("not in English"));
}

#[test]
fn texts_are_in_the_games_language_unless_another_is_asked_for() {
    let (coach, _) = coach();
    let first_hint =
        |speak| ask(&coach, Request { hints: 1, speak, ..pasting(Game::Cemantix, FRENCH) }).hints.remove(0).text;
    assert!(first_hint(None).starts_with("Votre meilleur essai, \"bateau\""));
    assert!(first_hint(Some(Language::English)).starts_with("Your best guess, \"bateau\""));
    for (speak, text) in
        Language::ALL.into_iter().cartesian_product(["prose", "{\"a\": 1}", "boat 2.5", "a > b\nc > d"])
    {
        let failure = coach.hunt(Request { speak: Some(speak), ..pasting(Game::Contexto, text) }, &Silent).unwrap_err();
        let english = coach.hunt(pasting(Game::Contexto, text), &Silent).unwrap_err();
        assert_eq!(failure.error == english.error, speak == Language::English, "{text}");
    }
}

#[test]
fn an_installed_model_is_the_default_only_in_its_own_language() {
    let (coach, shelf) = coach();
    let models =
        || [FRENCH, "river 21.55\nboat 40.10\nhouse 3.20"].map(|text| ask(&coach, pasting(Game::Cemantix, text)).model);
    shelf.install("cemantix", Language::French);
    assert_eq!(models(), ["cemantix", "builtin"]);
    shelf.install("google-news", Language::English);
    assert_eq!(models(), ["cemantix", "google-news"]);
}

#[test]
fn a_grown_table_goes_on_and_another_days_starts_afresh() {
    let (coach, _) = coach();
    let today = ask(&coach, pasting(Game::Contexto, TODAY));
    let grown = "dock\n4\nboat\n23\nship\n35\ncity\n103";
    for (text, is_new, count) in
        [(grown, false, 4), ("boat 32", false, 3), ("air\n4\ngas\n9", true, 2), ("boat 900\nship 800", true, 2)]
    {
        let reply = act(&coach, &today, Action::Paste(text.into()));
        assert_eq!((reply.is_new_game, reply.count), (is_new, count), "{text}");
    }
    let won = act(&coach, &today, Action::Paste("harbor 1".into()));
    assert_eq!(act(&coach, &won, Action::Paste("air 4\ngas 9".into())).solved, None);

    let saved = Some(vec![json!(ask(&coach, pasting(Game::Contexto, "air 4")).saved), json!(today.saved)]);
    let continues = |text: &str| coach.detect(&detect::Request { text: text.into(), saved: saved.clone() }).continues;
    assert_eq!([continues(grown), continues("boat\n900\nship\n950")], [Some(1), None]);
}

#[test]
fn two_games_with_no_outward_sign_are_told_apart_by_the_games_own_model() {
    let (coach, shelf) = coach();
    shelf.install("semantle", Language::English);
    let scores = |secret, guesses| {
        let lines = judged(&coach, Game::Semantle, "semantle", secret, guesses);
        lines.lines().map(|line| line.split(' ').take(2).join(" ")).join("\n")
    };
    let both =
        [scores("river", "money lake doctor city road music tree"), scores("school", "table student dog")].join("\n");
    assert!(coach.hunt(pasting(Game::Semantle, &both), &Silent).unwrap_err().error.contains("two games"));
}

#[test]
fn orders_join_up_and_are_never_made_up() {
    let (coach, _) = coach();
    let first = ask(&coach, pasting(Game::Semantle, "surgeon > biology > philosophy"));
    let longer = ask(
        &coach,
        Request {
            advice: true,
            saved: Some(first.saved.clone()),
            ..pasting(Game::Semantle, "surgeon > nurse > biology")
        },
    );
    assert_eq!(longer.standings.iter().map(|guess| &guess.word).join(" "), "surgeon nurse biology philosophy");
    assert_eq!(longer.advice.unwrap().constraints.unwrap().total, 6);
    for (text, cause) in [
        ("nurse > biology\ncat > dog", "does not say"),
        ("philosophy > surgeon", "both above"),
        ("nurse 3.20", "not both"),
    ] {
        let failure =
            coach.hunt(Request { action: Some(Action::Paste(text.into())), ..after(&first) }, &Silent).unwrap_err();
        assert!(failure.error.contains(cause), "{text}: {failure}");
    }
}

#[test]
fn a_practice_game_keeps_its_secret_and_its_win_when_a_model_is_installed() {
    let (coach, shelf) = coach();
    let start = || ask(&coach, Request { practice: Some(7), ..Request::new(Game::Semantle) });
    let begun = act(&coach, &start(), Action::Guess("music".into()));
    let secret = act(&coach, &begun, Action::GiveUp).practice.unwrap().secret.unwrap();
    assert!(!json!(begun).to_string().contains(&format!("\"{secret}\"")));
    let won = act(&coach, &begun, Action::Guess(secret.clone()));

    shelf.install("google-news", Language::English);
    assert_eq!(ask(&coach, after(&begun)).saved, begun.saved);
    assert_eq!(ask(&coach, after(&won)).solved, Some(secret.clone()));
    let shared = ask(
        &coach,
        Request {
            token: Some(begun.practice.unwrap().token),
            model: Some("builtin".into()),
            ..Request::new(Game::Semantle)
        },
    );
    assert_eq!(act(&coach, &shared, Action::Finish).solved, Some(secret));
    let refused = coach.hunt(Request { action: Some(Action::Guess("xqzxq".into())), ..after(&shared) }, &Silent);
    assert_eq!(refused.unwrap_err().kind, FailureKind::Refused);
}

#[test]
fn games_saved_in_version_1_open_whole() {
    let (coach, _) = coach();
    let open = |game, text: &str| ask(&coach, pasting(game, text));
    let semantle = open(
        Game::Semantle,
        r#"{"hotter_save":1,"game":"semantle","banner":[{"rank":1,"score":61.28}],"horizon":500,"clues":[
            {"word":"sea","score":29.65,"place":{"out_of_thousand":566}},{"word":"pond","score":3.2,"place":"cold"},
            {"word":"bay","score":30.0,"place":{"number":7}},{"word":"xyzzy","place":"refused"}]}"#,
    );
    assert_eq!(read(&semantle), "sea 29.65 566/1000 | pond 3.20 cold | bay 30.00 7 | xyzzy unknown");
    assert_eq!((semantle.saved.banner[0].score, semantle.saved.horizon.unwrap().get()), (61.28, 500));
    assert_eq!(open(Game::Semantle, &json!(semantle.saved).to_string()).saved.hotter_save, 2);

    let pimantle = |clues| {
        read(&open(Game::Pimantle, &json!({ "hotter_save": 1, "game": "pimantle", "clues": clues }).to_string()))
    };
    let cosines = json!([{ "word": "sea", "score": 0.22, "place": { "band": 5 } }, { "word": "bay", "score": 1.0, "place": "found" }]);
    assert_eq!(pimantle(cosines), "sea 22 Warm | bay 100.00 found");
    assert_eq!(
        pimantle(json!([{ "word": "sea", "score": 22.25 }, { "word": "tax", "score": 0.5 }])),
        "sea 22.25 | tax 0.50"
    );

    let begun =
        json!({ "hotter_save": 1, "game": "contexto", "clues": [{ "word": "house", "place": { "number": 364 } }] });
    let request = json!({ "game": "contexto", "saved": begun, "practice": 1_276_251_473, "action": "give_up" });
    assert!(coach.answer_json("hunt", &request.to_string(), &Silent).unwrap().contains(r#""secret":"bath""#));
    let won = json!({ "hotter_save": 1, "game": "contexto", "clues": [{ "word": "cow", "place": { "number": 9 } }, { "word": "barn", "place": "found" }] });
    let request = json!({ "game": "contexto", "saved": won, "practice": 5 }).to_string();
    assert!(coach.answer_json("hunt", &request, &Silent).unwrap().contains(r#""solved":"barn""#));
}

#[test]
fn a_newer_or_oversized_save_is_refused() {
    let (coach, _) = coach();
    let long = json!({ "hotter_save": 1, "game": "semantle", "clues": [], "banner": vec![json!({ "rank": 1, "score": 50 }); 30_000] });
    for (saved, cause) in [(json!({ "hotter_save": 3 }), "newer hotter"), (long, "at most 16")] {
        let request = json!({ "game": "semantle", "saved": saved }).to_string();
        assert!(coach.answer_json("hunt", &request, &Silent).unwrap_err().error.contains(cause));
    }
}

#[test]
fn contradictions_and_other_readings_are_noted() {
    let (coach, _) = coach();
    let reply = ask(&coach, pasting(Game::Contexto, "river 58\nriver 2585\ndog 1\ncat 1"));
    let overruled = reply.all_notes().into_iter().filter_map(|note| match &note.note {
        Note::Overruled { word, .. } => Some(word),
        _ => None,
    });
    assert_eq!(overruled.collect_vec(), ["dog", "river"]);
    assert!(ask(&coach, pasting(Game::Semantle, "bay-48.60\nsea-21.55")).skipped[0].text.contains("hyphen"));
}

#[test]
fn a_table_that_comes_a_line_at_a_time_reads_as_it_would_whole() {
    let (coach, _) = coach();
    for (game, table) in [
        (Game::Contexto, "GUESSES: 4\nlist\n5\ncold\n12\nnew\n329\nundo\n585"),
        (Game::Contexto, "hint\n5\narea\n585"),
        (Game::Semantle, "2\nriver\n21.55\n(cold)\n1\nharbor\n48.60\n981/1000"),
        (Game::Semantle, "#\tGuess\tSimilarity\n2\triver\t21.55\n1\tharbor\t48.60"),
    ] {
        let (mut talk, _) = Talk::open(coach.clone(), Request { advice: true, ..Request::new(game) }, &Silent).unwrap();
        table.lines().for_each(|line| drop(talk.say_more(line, &Silent)));
        assert_eq!(talk.saved().clues.iter().join(" | "), read(&ask(&coach, pasting(game, table))), "{table}");
        assert_eq!(talk.say("undo", &Silent).unwrap().reply.count, 0, "{table}");
    }
}
