//! The catalogue of messages, which `messages/` holds for each language.

use std::collections::HashMap;
use std::fmt::{Display, Write};
use std::sync::OnceLock;

use hotter_lexicon::Language;
use itertools::Itertools;

const fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../messages/en/coach.json"),
        Language::French => include_str!("../messages/fr/coach.json"),
        Language::Spanish => include_str!("../messages/es/coach.json"),
        Language::Portuguese => include_str!("../messages/pt/coach.json"),
    }
}

/// The page's part of the catalogue, as JSON.
pub const fn page_messages(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../messages/en/page.json"),
        Language::French => include_str!("../messages/fr/page.json"),
        Language::Spanish => include_str!("../messages/es/page.json"),
        Language::Portuguese => include_str!("../messages/pt/page.json"),
    }
}

/// Words things in one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speaker(pub Language);

impl Speaker {
    /// The message for `key`, with each `{name}` filled in. Braces in the values are left as they are.
    pub fn say(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut parts = self.messages().get(key).unwrap_or_else(|| panic!("no message {key}")).split(['{', '}']);
        let mut text = String::from(parts.next().unwrap_or_default());
        for (name, after) in parts.tuples() {
            let (_, value) =
                values.iter().find(|value| value.0 == name).unwrap_or_else(|| panic!("{key} needs {name}"));
            write!(text, "{value}{after}").expect("a string takes any text");
        }
        text
    }

    /// The singular or plural of a message, which calls the number `{count}`.
    pub fn count(self, key: &str, count: usize) -> String {
        self.say(&format!("{key}.{}", if count == 1 { "one" } else { "other" }), &[("count", &count)])
    }

    /// A probability that never rounds to a false certainty. Every interface shows chances so.
    pub fn percent(self, probability: f64) -> String {
        let number = match 100.0 * probability {
            ..0.05 => format!("<{}", self.decimal(0.1, 1)),
            small @ ..9.95 => self.decimal(small, 1),
            99.5.. => ">99".into(),
            other => self.decimal(other, 0),
        };
        self.say("percent", &[("number", &number)])
    }

    /// A number with the language's decimal mark.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', &self.say("decimal_mark", &[]))
    }

    /// A language's name.
    pub fn name_of(self, language: Language) -> String {
        self.say(&format!("language.{}", language.code()), &[])
    }

    pub(crate) fn knows(self, key: &str) -> bool {
        self.messages().contains_key(key)
    }

    fn messages(self) -> &'static HashMap<String, String> {
        static MESSAGES: [OnceLock<HashMap<String, String>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        MESSAGES[self.0 as usize].get_or_init(|| serde_json::from_str(source(self.0)).expect("a test reads every file"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn every_language_has_every_message_with_the_same_blanks() {
        let blanks = |language, faults: bool| -> BTreeMap<_, BTreeSet<_>> {
            let messages = Speaker(language).messages().iter().filter(|(key, _)| key.starts_with("fault.") == faults);
            messages.map(|(key, text)| (key, text.split(['{', '}']).skip(1).step_by(2).collect())).collect()
        };
        for language in &Language::ALL[1..] {
            assert_eq!(blanks(*language, false), blanks(Language::English, false));
            assert_eq!(blanks(*language, true), blanks(Language::French, true));
        }
    }

    #[test]
    fn a_chance_never_rounds_to_certainty_and_a_value_stays_text() {
        let shown = [0.0, 0.042, 0.7, 1.0].map(|chance| Speaker::default().percent(chance));
        assert_eq!(shown, ["<0.1%", "4.2%", "70%", ">99%"]);
        assert_eq!(Speaker(Language::French).percent(0.042), "4,2\u{a0}%");
        assert_eq!(Speaker::default().say("percent", &[("number", &"{number}")]), "{number}%");
    }
}
