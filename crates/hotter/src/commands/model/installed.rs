//! Telling the user what a new model is, and which games will now use it.

use anyhow::Result;
use hotter_coach::hunt::default_models;
use hotter_hunt::Game;
use hotter_lexicon::Language;
use hotter_models::{Catalogue, Summary};
use itertools::Itertools;
use serde_json::Value;

use crate::terminal::{note, plain, say, say_json};

/// With `json`, adds to that object and prints it.
pub fn report(catalogue: &Catalogue, name: &str, json: Option<Value>) -> Result<()> {
    let Summary { words, dims, language, .. } = catalogue.summary(name)?;
    let games = language.map(|language| games_using(catalogue, name, language)).unwrap_or_default();
    let (name, in_language) = (plain(name), language.map(|language| format!(" in {language}")).unwrap_or_default());
    let default = format!("{name} is now the default model of {}{in_language}", games.iter().join(", "));
    if let Some(mut json) = json {
        (json["name"], json["words"], json["dims"]) = (name.into(), words.into(), dims.into());
        json["language"] = language.map(Language::code).into();
        json["default_for"] = games.iter().map(|game| game.name()).collect();
        if !games.is_empty() {
            note(default);
        }
        return say_json(&json);
    }
    say(format_args!("Installed {name}: {words} words{in_language}, of {dims} dimensions."))?;
    if games.is_empty() {
        return say(format_args!("Use it with --model {name}"));
    }
    say(format_args!("{default}. `--model builtin` passes it over, and `hotter model remove {name}` undoes this."))
}

fn games_using(catalogue: &Catalogue, name: &str, language: Language) -> Vec<Game> {
    let is_usable = |name: &&str| catalogue.summary(name).is_ok_and(|model| model.language == Some(language));
    let default_of = |game: Game| default_models(game, language).find(is_usable);
    Game::ALL.into_iter().filter(|&game| default_of(game) == Some(name)).collect()
}

/// What to say to someone who asks for a game's model by the game's name.
pub fn advice_for_game(name: &str) -> Option<String> {
    const BUILT_IN: &str = "has no public model, and hotter needs none to play it";
    if name.eq_ignore_ascii_case("connections") {
        return Some(format!("Connections {BUILT_IN}"));
    }
    let game: Game = name.parse().ok()?;
    let way = |&language: &Language| Some(format!("`hotter model get {}` for {language}", game.own_model(language)?));
    let languages = if name.eq_ignore_ascii_case("cemantle") { &[Language::English] } else { game.languages() };
    Some(match languages.iter().filter_map(way).join(" or ") {
        ways if ways.is_empty() => format!("{game} {BUILT_IN}"),
        ways => format!("{name} is a game, and its model has another name: run {ways}"),
    })
}
