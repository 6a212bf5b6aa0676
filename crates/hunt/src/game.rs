//! What each game shows, and how.

use std::fmt;
use std::str::FromStr;

use hotter_lexicon::Language;
use hotter_pack::View;
use serde::{Deserialize, Serialize};

/// A game where each guess is told how near it is to a secret word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// Cosines out of 100, and ranks for the nearest 999.
    Semantle,
    /// The same in French, with ranks per mille. Cemantle is its English twin.
    #[serde(alias = "cemantle")]
    Cemantix,
    /// Cosines out of 100 from half precision, with ranks or named bands.
    Pimantle,
    /// A rank for every word.
    Contexto,
    /// A rank for the nearest hundred.
    Proximity,
}

/// How a game shows cosines: out of 100, to two decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Rounded once, for showing.
    Exact,
    /// Stored in half precision first.
    HalfPrecision,
}

impl Scale {
    /// The secret's own score.
    pub const TOP: f64 = 100.0;
    /// The decimals that every game shows.
    pub const DECIMALS: u8 = 2;

    /// The cosine behind a score.
    pub fn cosine(self, score: f64) -> f32 {
        (score / Self::TOP) as f32
    }

    /// The score that a cosine is shown as.
    pub fn score(self, cosine: f32) -> f64 {
        // Adding zero turns -0.00 into 0.00.
        (f64::from(cosine) * Self::TOP * 100.0).round() / 100.0 + 0.0
    }

    /// The range of cosines that share one score.
    pub fn step(self) -> f32 {
        self.cosine(0.01)
    }

    /// How far the true cosine may lie from a score that is written with so many decimals.
    pub fn tolerance(self, score: f64, decimals: u8) -> f32 {
        let rounding = self.cosine(0.5 * 0.1_f64.powi(decimals.min(Self::DECIMALS).into()));
        // Half precision keeps eleven bits, so its error doubles at each power of two.
        let stored = (self.cosine(score).abs() + rounding).log2().floor().clamp(-14.0, -1.0) - 11.0;
        rounding + if self == Self::HalfPrecision { stored.exp2() } else { 0.0 }
    }
}

/// What a bare number in the rank column means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// The secret has this number, and its nearest word the next.
    From(u32),
    /// The secret is 1000 and its nearest word 999.
    PerMille,
}

/// What a game shows and accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// `None` for a game that shows ranks only.
    pub scale: Option<Scale>,
    /// How it numbers ranks.
    pub numbering: Numbering,
    /// How many of the nearest words get a rank, if not all.
    pub horizon: Option<u32>,
    /// Whether it ranks dictionary forms only.
    pub lemmas_only: bool,
}

/// Pimantle's labels, each with the first rank that is past it.
pub(crate) const BANDS: [(&str, u32); 12] = [
    ("🔥🔥🔥", 10),
    ("🔥🔥", 50),
    ("🔥", 100),
    ("HOT", 200),
    ("Toasty", 500),
    ("Warm", 1000),
    ("Tepid", 3000),
    ("Cool", 10_000),
    ("Chilly", 20_000),
    ("Cold", 50_000),
    ("Frigid", 75_000),
    ("Freezing", u32::MAX),
];

impl Game {
    /// Every game.
    pub const ALL: [Self; 5] = [Self::Semantle, Self::Cemantix, Self::Pimantle, Self::Contexto, Self::Proximity];

    /// Its name as a command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Semantle => "semantle",
            Self::Cemantix => "cemantix",
            Self::Pimantle => "pimantle",
            Self::Contexto => "contexto",
            Self::Proximity => "proximity",
        }
    }

    /// A guess as it shows one.
    pub fn example(self) -> &'static str {
        match self {
            Self::Semantle | Self::Pimantle => "river 21.55",
            Self::Cemantix => "rivière 21,55",
            Self::Contexto => "river 585",
            Self::Proximity => "river 58",
        }
    }

    /// The languages that it is played in, the usual one first.
    pub fn languages(self) -> &'static [Language] {
        match self {
            Self::Cemantix => &[Language::French, Language::English],
            Self::Contexto => &[Language::English, Language::Portuguese, Language::Spanish],
            Self::Semantle | Self::Pimantle | Self::Proximity => &[Language::English],
        }
    }

    /// The name of the public model that it scores with in a language, where that is known.
    pub fn own_model(self, language: Language) -> Option<&'static str> {
        match (self, language) {
            (Self::Semantle | Self::Cemantix | Self::Pimantle, Language::English) => Some("google-news"),
            (Self::Cemantix, Language::French) => Some("frwac"),
            _ => None,
        }
    }

    /// The view of a pack's vectors that is most like its own.
    pub fn view(self) -> View {
        if self == Self::Contexto { View::Contexto } else { View::General }
    }

    /// Whether only the secret gets this score or, in a game of ranks, this rank.
    pub fn is_winning_value(self, value: f64) -> bool {
        match self.rules() {
            Rules { scale: None, numbering: Numbering::From(secret), .. } => value == f64::from(secret),
            _ => value == Scale::TOP,
        }
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        let (scale, numbering, horizon, lemmas_only) = match self {
            Self::Semantle => (Some(Scale::Exact), Numbering::From(0), Some(999), false),
            Self::Cemantix => (Some(Scale::Exact), Numbering::PerMille, Some(999), true),
            Self::Pimantle => (Some(Scale::HalfPrecision), Numbering::From(0), Some(999), false),
            Self::Contexto => (None, Numbering::From(1), None, true),
            Self::Proximity => (None, Numbering::From(0), Some(100), false),
        };
        Rules { scale, numbering, horizon, lemmas_only }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (initial, rest) = self.name().split_at(1);
        write!(formatter, "{}{rest}", initial.to_uppercase())
    }
}

impl FromStr for Game {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = if name.eq_ignore_ascii_case("cemantle") { Self::Cemantix.name() } else { name };
        let game = Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name));
        game.ok_or_else(|| format!("{name:?} is not one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}
