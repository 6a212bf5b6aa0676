use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use super::{thesaurus, wordnet};
use crate::knowledge::{Kind, ListId, RankedSense, Sense, Space, Tables, Term, Vector};
use crate::lookup::{pieces, plain, stems};

/// The most senses of a tile that get a vector.
const SENSE_VECTORS: usize = 14;
/// How much of the tile's own vector each of them keeps.
const OWN_SHARE: f32 = 0.5;
/// How many of a list's members stand for it.
const TYPICAL_MEMBERS: usize = 8;
/// The senses of a phrase's last word count as if they were this much further down the phrase's own.
const HEAD_RANK: u8 = 2;

/// The words that tell a sense from the tile's others: the most of each sort, and their weight.
const SYNONYMS: (usize, f32) = (5, 1.0);
const DEFINITION: (usize, f32) = (usize::MAX, 0.8);
const PARENT_NAMES: (usize, f32) = (2, 0.6);
const MOST_PARENTS: usize = 3;

/// A tile, looked up once for all kinds of evidence and for reasons.
pub struct Tile {
    /// In plain form.
    pub text: String,
    /// The same without spaces.
    pub letters: String,
    /// The terms for the whole tile: itself, and what it is an inflection of.
    pub terms: Vec<Term>,
    /// Its senses, likeliest first.
    pub senses: Vec<RankedSense>,
    /// Zero if nothing is known of it.
    pub vector: Vector,
    /// The tile's own vector, and then one for each of its likeliest senses.
    pub sense_vectors: Matrix,
    /// The lists that hold it, in the singular or the plural.
    pub lists: Vec<ListId>,
    /// The WordNet headings that it comes under, with strengths, in order.
    pub headings: Vec<(u32, f32)>,
    /// The words of its definitions, with strengths, in order.
    pub defining: Vec<(Term, f32)>,
    /// The thesaurus's sets that hold it, with strengths.
    pub synonym_sets: Vec<(u32, f32)>,
    /// The members of those sets, in order.
    pub synonyms: Vec<Term>,
}

impl Tile {
    pub fn new(shown: &str, space: &Space) -> Self {
        let knowledge = space.knowledge();
        let text = plain(knowledge.emoji_name(shown).unwrap_or(shown));
        let letters = text.replace(' ', "");
        let forms = [text.clone(), letters.clone()].into_iter().chain(stems(space.lexicon(), &text)).collect_vec();
        let terms = forms.iter().filter_map(|form| knowledge.term(form)).unique().collect_vec();
        let senses = terms.iter().flat_map(|&term| knowledge.senses(term)).sorted_by_key(|sense| sense.rank);
        let senses = senses.unique_by(|sense| sense.sense).collect_vec();

        let plural = (text.len() > 2).then(|| format!("{text}s"));
        let forms = forms.iter().map(String::as_str).chain(plural.as_deref()).chain(text.strip_prefix("the "));
        let lists = forms.flat_map(|form| space.lists().holding(form)).unique().collect_vec();

        // An unknown phrase is usually a kind of its last word.
        let head = terms.is_empty().then(|| pieces(&text, |word| knowledge.term(word)).pop()).flatten();
        let of_head = head.into_iter().flat_map(|head| knowledge.senses(head));
        let of_head = of_head.map(|sense| RankedSense { rank: sense.rank.saturating_add(HEAD_RANK), ..sense });
        let headings = strongest(wordnet::headings(knowledge, senses.iter().copied().chain(of_head)));

        let synonym_sets = terms.iter().flat_map(|&term| thesaurus::sets_of(knowledge, term)).collect_vec();
        let synonyms = synonym_sets.iter().flat_map(|&(set, _)| knowledge.tables.synonym_sets.row(set)).copied();
        let synonyms = synonyms.sorted_unstable().dedup().collect();

        let (vector, sense_vectors) = vectors(space, &text, &terms, &senses, &lists);
        let defining = strongest(defining_words(space, &senses));
        Self { text, letters, terms, senses, vector, sense_vectors, lists, headings, defining, synonym_sets, synonyms }
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.split(' ')
    }

    pub fn is_known(&self) -> bool {
        !is_zero(&self.vector) || !self.lists.is_empty()
    }

    /// The cosine of its nearest sense with a unit vector.
    pub fn nearest_sense(&self, vector: &[f32]) -> f32 {
        self.sense_vectors.iter().map(|sense| kernels::dot(sense, vector)).fold(f32::MIN, f32::max)
    }
}

/// The centre of a list's best known members, apart from `own`.
pub fn list_vector(space: &Space, list: ListId, own: &[Term]) -> Vector {
    let members = space.lists().members(list).filter_map(|member| space.knowledge().term(member));
    space.of_terms(members.filter(|term| !own.contains(term)).take(TYPICAL_MEMBERS).map(|term| (term, 1.0)))
}

fn vectors(space: &Space, text: &str, terms: &[Term], senses: &[RankedSense], lists: &[ListId]) -> (Vector, Matrix) {
    /// Slang and names are the senses that dictionaries most often lack.
    const LISTED_SENSES: usize = 5;
    const FIRST_SENSES: usize = 2;
    let defined = |sense: &RankedSense| space.of_terms(sense_words(&space.knowledge().tables, sense.sense, terms));
    let telling = lists.iter().filter(|&&list| space.lists().kind(list) != Kind::Themes).take(LISTED_SENSES);
    let listed = telling.map(|&list| list_vector(space, list, terms));
    let senses = senses.iter().take(SENSE_VECTORS).map(defined).chain(listed).collect_vec();

    // A phrase is seldom the sum of its words, nor a rare word of its halves, so its first senses get a say.
    let is_rare = space.lexicon().get(text).is_none();
    let is_defined_word = is_rare && !senses.is_empty() && !text.contains(' ');
    let mut vector = if is_defined_word { vec![0.0; space.dims()] } else { space.of_text(text) };
    if is_rare || is_zero(&vector) {
        senses.iter().take(FIRST_SENSES).for_each(|sense| kernels::add_scaled(&mut vector, 1.0, sense));
        kernels::normalise(&mut vector);
    }
    let lean_toward = |mut sense: Vector| {
        kernels::add_scaled(&mut sense, OWN_SHARE, &vector);
        kernels::normalise(&mut sense);
        sense
    };
    let rows = [vector.clone()].into_iter().chain(senses.into_iter().map(lean_toward));
    let sense_vectors = Matrix::from_rows(space.dims(), rows);
    (vector, sense_vectors)
}

fn is_zero(vector: &[f32]) -> bool {
    vector.iter().all(|&value| value == 0.0)
}

fn sense_words<'a>(tables: &'a Tables, sense: Sense, own: &'a [Term]) -> impl Iterator<Item = (Term, f32)> {
    let weighted = |terms: &'a [Term], (most, weight)| terms.iter().take(most).map(move |&term| (term, weight));
    let above = tables.parents.row(sense).iter().chain(tables.wholes.row(sense)).take(MOST_PARENTS);
    weighted(tables.sense_terms.row(sense), SYNONYMS)
        .chain(weighted(tables.definitions.row(sense), DEFINITION))
        .chain(above.flat_map(move |&parent| weighted(tables.sense_terms.row(parent), PARENT_NAMES)))
        .filter(move |(term, _)| !own.contains(term))
}

/// A word is more telling if it is rare, and defines a common sense.
fn defining_words(space: &Space, senses: &[RankedSense]) -> Vec<(Term, f32)> {
    const RARE_ZIPF: f32 = 3.0;
    const COMMONEST_ZIPF: f32 = 7.0;
    const DOUBT_PER_LOG_RANK: f32 = 0.06;
    let knowledge = space.knowledge();
    let rarity =
        |word| (COMMONEST_ZIPF - space.zipf(knowledge.text(word)).max(RARE_ZIPF)) / (COMMONEST_ZIPF - RARE_ZIPF);
    let words = |&RankedSense { sense, rank }| {
        let words = knowledge.tables.definitions.row(sense).iter().chain(knowledge.tables.sense_terms.row(sense));
        words.map(move |&word| (word, rarity(word) - DOUBT_PER_LOG_RANK * f32::from(rank).ln_1p()))
    };
    senses.iter().flat_map(words).collect()
}

/// In order of their keys, each once at its greatest strength.
fn strongest(mut keys: Vec<(u32, f32)>) -> Vec<(u32, f32)> {
    keys.sort_unstable_by(|(key, strength), (other, others)| key.cmp(other).then(others.total_cmp(strength)));
    keys.dedup_by_key(|&mut (key, _)| key);
    keys
}
