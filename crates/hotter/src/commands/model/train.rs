use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use encoding_rs::Encoding;
use hotter_lexicon::Language;
use hotter_models::Catalogue;
use hotter_vectors::Description;
use hotter_vectors::train::{Architecture, Corpus, Settings, Tokens, TrainError, train};
use itertools::Itertools;

use super::corpus::read_all;
use super::{encoding_named, installed};
use crate::input::name_of;
use crate::options::UsageError;
use crate::progress::Bar;
use crate::terminal::note;

/// Below this many words of text, neighbours are mostly noise.
const MEAGRE_WORDS: u64 = 100_000;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Predict each word from those around it: faster
    Cbow,
    /// Predict a word from each one near it: better for rare words and small corpora
    #[value(alias = "skipgram", alias = "sg")]
    SkipGram,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter model train novels/*.txt --name novels --architecture skip-gram --epochs 15
  bzcat wiki.txt.bz2 | hotter model train - --name wiki --dims 300")]
pub struct Args {
    /// Text files, plain or gzipped, or - for standard input. Each line is a sentence or a paragraph
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    /// The name to install it under
    #[arg(long)]
    name: String,
    /// What is predicted from what
    #[arg(long, value_enum, default_value = "cbow")]
    architecture: Method,
    /// Values in each vector
    #[arg(long, value_name = "N", default_value_t = Settings::default().dims)]
    dims: usize,
    /// The farthest that a context word may be
    #[arg(long, value_name = "N", default_value_t = Settings::default().window)]
    window: usize,
    /// Noise words for each prediction
    #[arg(long, value_name = "N", default_value_t = Settings::default().negatives)]
    negative: usize,
    /// Drop words that occur less often
    #[arg(long, value_name = "N", default_value_t = Settings::default().min_count)]
    min_count: u64,
    /// Thin out words that make up more than about this share of the text; 0 keeps them all
    #[arg(long, value_name = "SHARE", default_value_t = Settings::default().sample)]
    sample: f64,
    /// Passes over the text
    #[arg(long, value_name = "N", default_value_t = Settings::default().epochs)]
    epochs: u32,
    /// The learning rate at the start
    #[arg(long, value_name = "RATE", default_value_t = Settings::default().learning_rate)]
    learning_rate: f32,
    /// The learning rate at the end
    #[arg(long, value_name = "RATE", default_value_t = Settings::default().final_learning_rate)]
    final_learning_rate: f32,
    /// Threads to train on. Only 1 repeats exactly [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Fixes every random choice
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,
    /// Split only at white space, keeping capitals and punctuation: for text that is already tokenised
    #[arg(long)]
    verbatim: bool,
    /// The text's encoding, such as windows-1252, unless it has a byte order mark
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = encoding_named)]
    encoding: &'static Encoding,
    /// The text's language: en, fr, es or pt [default: as its words show]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Overwrite an installed model of the same name
    #[arg(long)]
    replace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    fn settings(&self) -> Settings {
        Settings {
            architecture: match self.architecture {
                Method::Cbow => Architecture::Cbow,
                Method::SkipGram => Architecture::SkipGram,
            },
            dims: self.dims,
            window: self.window,
            negatives: self.negative,
            min_count: self.min_count,
            sample: self.sample,
            epochs: self.epochs,
            learning_rate: self.learning_rate,
            final_learning_rate: self.final_learning_rate,
            threads: self.threads.unwrap_or(Settings::default().threads),
            seed: self.seed,
        }
    }

    /// The corpus, for a message.
    fn sources(&self) -> String {
        let names = self.corpus.iter().take(3).map(|path| name_of(Some(path))).join(", ");
        if self.corpus.len() > 3 { format!("{names} and {} more", self.corpus.len() - 3) } else { names }
    }
}

pub fn run(args: Args) -> Result<()> {
    let settings = args.settings();
    settings.check().map_err(|error| UsageError(error.to_string()))?;
    let catalogue = Catalogue::from_env()?;
    let reservation = catalogue.reserve(&args.name, args.replace)?;
    let store = reservation.store();
    let folder = store.parent().context("the models' folder has no name")?;
    // A full or read-only disk is the models' folder's trouble, and everything else is the corpus's.
    let blame = |error: TrainError| {
        let place = if matches!(error, TrainError::Io(_)) { folder.display().to_string() } else { args.sources() };
        anyhow!("{place}: {error}")
    };

    let started = Instant::now();
    let tokens = if args.verbatim { Tokens::Verbatim } else { Tokens::Words };
    let mut corpus = Corpus::new(folder, tokens).map_err(|error| blame(error.into()))?.respelling(as_looked_up);
    read_all(&args.corpus, args.encoding, &mut |text| corpus.add_text(text).map_err(blame))?;
    let length = corpus.words();
    let trained = train(corpus, &settings, &Bar::default()).map_err(blame)?;
    let source = format!("{} on {}", settings.architecture, args.sources());
    let language = args.language.map(|language| language.code().into());
    trained.save(store, &Description { source, language, cosine_error: None })?;

    let seconds = started.elapsed().as_secs_f64();
    let speed = length as f64 * f64::from(args.epochs) / seconds;
    if length < MEAGRE_WORDS {
        note(format_args!("the corpus has only {length} words, and good vectors take millions"));
    }
    if !args.json {
        note(format_args!("trained on {length} words in {seconds:.1} s, at {speed:.0} words a second"));
    }
    let figures = serde_json::json!({ "corpus_words": length, "seconds": seconds, "words_per_second": speed });
    installed::report(&catalogue, &args.name, args.json.then_some(figures))
}

/// Lookups compose accents, so a word whose accents were saved apart could never be found.
fn as_looked_up(word: &str) -> String {
    if word.is_ascii() {
        word.into()
    } else {
        hotter_data::pack(Language::English).lexicon().spellings(word).swap_remove(0)
    }
}
