//! All that hotter knows about one language.
//!
//! A [`Pack`] opens from three [`Files`], which a native program compiles in and a page fetches. It gives a
//! [`Lexicon`], a [`Model`] with one row for each of the lexicon's entries, and the constants that were fitted to both.

pub mod table;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use hotter_lexicon::{Entry, Language, Lexicon};
use hotter_vectors::{Description, Model};

use table::Table;

/// The contents of a pack's folder.
#[derive(Clone)]
pub struct Files {
    /// `lexicon.bin`
    pub lexicon: Cow<'static, [u8]>,
    /// `vectors.bin`
    pub vectors: Cow<'static, [u8]>,
    /// `fitted.json`
    pub fitted: Cow<'static, [u8]>,
}

/// Why files could not be opened as a pack.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The lexicon is at fault.
    #[error(transparent)]
    Lexicon(#[from] hotter_lexicon::OpenError),
    /// The vectors are something else.
    #[error("these are not a hotter pack's vectors")]
    NotVectors,
    /// The vectors are from another release.
    #[error("the pack's vectors have format {0}, and this program reads format {read}", read = table::VERSION)]
    Version(u8),
    /// The vectors are cut short, or were made for another lexicon.
    #[error("the pack's vectors are damaged, or belong to another lexicon")]
    Damaged,
}

/// A way to weigh the dimensions of a pack's vectors, since the games disagree about what is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum View {
    /// Like word2vec, which most of the games use.
    General,
    /// Like Contexto's model, in which common words are near to everything.
    Contexto,
}

impl View {
    /// Every view, in the order of declaration.
    pub const ALL: [Self; 2] = [Self::General, Self::Contexto];
}

/// One language's words, vectors and constants.
pub struct Pack {
    lexicon: Lexicon,
    vectors: Cow<'static, [u8]>,
    fitted: Cow<'static, [u8]>,
    /// One for each view that the table has.
    models: Vec<OnceLock<Arc<Model>>>,
}

impl Pack {
    /// Reads the lexicon and checks that the vectors fit it.
    pub fn open(files: Files) -> Result<Self, Error> {
        let lexicon = Lexicon::open(&files.lexicon)?;
        let table = Table::from_bytes(&files.vectors)?;
        let models = vec![OnceLock::new(); table.views.len()];
        if table.rows() != lexicon.entries().len() {
            return Err(Error::Damaged);
        }
        Ok(Self { lexicon, vectors: files.vectors, fitted: files.fitted, models })
    }

    /// The language of its words.
    pub fn language(&self) -> Language {
        self.lexicon.language()
    }

    /// Its words.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Its vectors in the [general](View::General) view. An entry's [index](Entry::index) is its row.
    pub fn model(&self) -> Arc<Model> {
        self.view(View::General)
    }

    /// Its vectors as one kind of game sees them, unpacked on first use. The rows are the same in every view.
    pub fn view(&self, view: View) -> Arc<Model> {
        let view = if (view as usize) < self.models.len() { view as usize } else { 0 };
        // Nothing in here may use rayon: a waiting worker could steal a job that wants this very model.
        let unpack = || {
            let table = Table::from_bytes(&self.vectors).expect("it was checked on opening");
            let vocabulary = self.lexicon.entries().map(Entry::word).collect();
            let language = Some(self.language().code().into());
            let description = Description { source: "compiled in".into(), language, ..Description::default() };
            Arc::new(Model::from_integers(vocabulary, table.dims, table.unpack(view)).described_as(description))
        };
        self.models[view].get_or_init(unpack).clone()
    }

    /// Whether `model` is one of this pack's views. It unpacks nothing.
    pub fn owns(&self, model: &Model) -> bool {
        self.models.iter().filter_map(OnceLock::get).any(|own| std::ptr::eq(&**own, model))
    }

    /// The JSON of its priors and constants, which the solver reads.
    pub fn fitted(&self) -> &[u8] {
        &self.fitted
    }
}
