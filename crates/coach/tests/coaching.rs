//! Hints and reviews say what is true, and no more.

mod common;

use common::{act, after, ask, coach, judged, pasting};
use hotter_coach::hunt::{Action, Request, WordedReview};
use hotter_coach::{Coach, Speaker};
use hotter_hunt::{Game, Rung};
use hotter_lexicon::Language;
use itertools::Itertools;

fn review(coach: &Coach, game: Game, text: &str) -> WordedReview {
    ask(coach, Request { review: true, ..pasting(game, text) }).review.unwrap()
}

#[test]
fn no_hint_gives_away_a_later_one() {
    let (coach, shelf) = coach();
    shelf.install("semantle", Language::English);
    let text = judged(&coach, Game::Semantle, "semantle", "river", "money music doctor");
    let hints = ask(&coach, Request { hints: 5, ..pasting(Game::Semantle, &text) }).hints;
    assert_eq!(hints.iter().map(|hint| hint.rung).collect_vec(), Rung::ALL);
    assert!(hints[..4].iter().all(|hint| !hint.text.contains("river") && !hint.unsure));
    assert_eq!([&hints[3].text, &hints[4].text], ["It starts with R and has 5 letters.", "The answer is \"river\"."]);
}

#[test]
fn a_doubtful_answer_comes_with_the_same_figure_as_the_advice() {
    let (coach, _) = coach();
    for text in ["", "boat 230", "boat 23\nship 35\ndock 3\nport 2\nwharf 4\nmarina 5"] {
        let reply = ask(&coach, Request { hints: 5, advice: true, ..pasting(Game::Contexto, text) });
        let chance = reply.advice.unwrap().candidates[0].probability;
        let figure = Speaker::default().percent(chance.into());
        assert!(
            reply.hints[3..].iter().all(|hint| hint.text.contains(&figure) == (chance < 0.995)),
            "{:?}",
            reply.hints
        );
    }
}

#[test]
fn hints_are_true_whenever_the_secret_is_known() {
    let (coach, _) = coach();
    let practice = Request { secret: Some("barn".into()), ..Request::new(Game::Contexto) };
    let told = Request { known_secret: Some("barn".into()), ..pasting(Game::Contexto, "music 9000") };
    for request in [practice, told] {
        assert_eq!(ask(&coach, Request { hints: 4, ..request }).hints[3].text, "It starts with B and has 4 letters.");
    }
    let french = Request {
        known_secret: Some("peut-être".into()),
        language: Some(Language::French),
        hints: 4,
        ..Request::new(Game::Cemantix)
    };
    assert!(ask(&coach, french).hints[3].text.contains("P et a 8 lettres"));
}

#[test]
fn cold_guesses_point_nowhere_and_the_best_may_be_a_word_that_we_lack() {
    let (coach, _) = coach();
    let hints = |text| ask(&coach, Request { hints: 2, ..pasting(Game::Contexto, text) }).hints;
    let cold = hints("river 25850\nmusic 31000\ndoctor 40000");
    assert!(cold[0].text.contains("far off") && cold[1].text.starts_with("None of your guesses"), "{cold:?}");
    assert!(hints("boat 230\nship 400\nhouse 2000\nxqzxq 3")[0].text.contains("\"xqzxq\", is very close"));
}

#[test]
fn a_review_names_the_best_guess_the_turning_point_and_the_wasted_run() {
    let (coach, _) = coach();
    let game = "music 9000\nwater 4000\nboat 23\nxyzzy unknown\ntax 7000\ndog 6000\nlaw 8000\npen 5000\nart 9500\nport 9\nharbor 1";
    let WordedReview { summary, facts, .. } = review(&coach, Game::Contexto, game);
    let expected = [
        "You found \"harbor\" in 10 guesses.",
        "Your best other guess was \"port\" (9).",
        "The turning point was guess 3, \"boat\" (23). Until then your best was \"water\" (4000).",
        "Guesses 4 to 8 got no nearer than \"boat\" (23).",
    ];
    assert_eq!(summary[..4], expected);
    assert!(summary.last().unwrap().starts_with("Next time, stay with a lead such as \"boat\""));
    // The bits add up to the doubt that there was at the start.
    assert!((7.0..17.0).contains(&facts.steps.iter().map(|step| step.bits).sum::<f32>()));
}

#[test]
fn a_review_invents_nothing() {
    let (coach, shelf) = coach();
    let sorted = review(&coach, Game::Contexto, "harbor\n1\nharbor\n1\nboat\n23\nship\n35\ncity\n103").facts;
    assert!(
        sorted.count == 4 && sorted.steps.is_empty() && sorted.story.turning_point.is_none() && sorted.skill.is_none()
    );

    let lacking = review(&coach, Game::Contexto, "city 103\nwater 400\nboat 23\nxqzxq 1");
    assert!(lacking.facts.steps.len() == 4 && lacking.summary.iter().any(|text| text.contains("I do not know")));

    shelf.install("semantle", Language::English);
    let unfinished = judged(&coach, Game::Semantle, "semantle", "river", "money music doctor lake tree car dog road");
    let open = review(&coach, Game::Semantle, &unfinished);
    assert!(open.facts.secret.is_none() && !serde_json::json!(open).to_string().contains("river"));
    let long = review(&coach, Game::Semantle, &format!("{unfinished}river 100")).facts;
    assert!(matches!(long.findable_after, Some(1 | 2)) && long.skill.is_none());
}

#[test]
fn a_practice_secret_is_shown_only_once_the_game_is_over() {
    let (coach, _) = coach();
    let start = ask(&coach, Request { secret: Some("barn".into()), ..Request::new(Game::Contexto) });
    let begun = act(&coach, &start, Action::Guess("music".into()));
    let shown = |reply| {
        let reply = ask(&coach, Request { review: true, picture: true, ..after(reply) });
        (reply.review.unwrap().facts.secret, reply.map.unwrap().secret.map(|spot| spot.word))
    };
    assert_eq!(shown(&begun), (None, None));
    assert_eq!(shown(&act(&coach, &begun, Action::GiveUp)), (Some("barn".into()), Some("barn".into())));
}
