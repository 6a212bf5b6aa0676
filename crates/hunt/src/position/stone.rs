//! The stepping stone: a word that beats the player's best guess and does not give the secret away.

use hotter_lexicon::{Entry, without_accents};
use hotter_vectors::{Matrix, Row, Silent};
use itertools::Itertools;

use super::Bearings;
use crate::evidence::Observation;

/// The words nearest to the secret that are weighed.
const WEIGHED: usize = 300;
/// A stone must be a word that everyone knows: one at least this common, or else among so many likeliest secrets.
const EVERYDAY_ZIPF: f32 = 2.8;
const EVERYDAY_SLOTS: usize = 8000;
/// The most probability that the secrets which a stone gives away may have.
const MOST_RISK: f32 = 0.04;
/// Words that begin with this many of the same letters are taken to be of one family.
const STEM: usize = 4;
/// Any stone this likely to beat the best guess will do, so the one nearest to halfway is taken.
const SURE_ENOUGH: f32 = 0.95;

/// A word to offer.
pub(crate) struct Stone {
    pub word: String,
    /// The chance that it is nearer than the player's best guess, and is not the secret.
    pub chance: f32,
}

/// A word that could be offered.
struct Offer {
    row: Row,
    /// Its place among the words nearest to the secret, from 1.
    rank: usize,
}

impl Bearings<'_> {
    /// `None` if every near word has been tried or would give the secret away.
    pub fn stepping_stone(&self) -> Option<Stone> {
        let offers = self.offers();
        let chances = self.chances(&offers.iter().map(|offer| offer.row).collect_vec());
        // Halfway on the log scale of ranks, on which warmth is felt.
        let halfway = self.best_guess().map_or(usize::MAX, |best| best.nearer).min(self.ranking.len()).isqrt();
        let merit =
            |(offer, chance): &(Offer, f32)| (chance.min(SURE_ENOUGH), -(offer.rank.abs_diff(halfway) as isize));
        let weighed = offers.into_iter().zip(chances).filter(|(_, chance)| chance.is_finite());
        let (offer, chance) = weighed.max_by(|a, b| merit(a).partial_cmp(&merit(b)).expect("they are finite"))?;
        Some(Stone { word: self.position.solver.model().word(offer.row).to_owned(), chance })
    }

    fn offers(&self) -> Vec<Offer> {
        let (model, field) = (self.position.solver.model(), &self.position.solver.field);
        let family = |row| Family::of(model.word(row), field.entry(model, row));
        let mut secrets = self.secrets.iter().map(|secret| (family(secret.row), secret.weight)).collect_vec();
        // The last hint names the likeliest word, however unlikely that is.
        let likeliest = self.position.verdict.posterior.top(1).into_iter().map(|slot| family(field.rows[slot]));
        let named = self.known.map_or_else(|| likeliest.collect(), |known| vec![Family::of(known, None)]);
        secrets.extend(named.into_iter().map(|named| (named, 1.0)));

        // Another form of a guess is no news.
        let tried = &self.position.evidence.tried;
        let tried_lemmas = tried.iter().filter_map(|&row| Family::lemma_of(field.entry(model, row))).collect_vec();

        let is_fit = |&Offer { row, .. }: &Offer| {
            let is_everyday = match field.entry(model, row) {
                Some(entry) => entry.zipf() >= EVERYDAY_ZIPF && !entry.is_name() && !entry.is_function_word(),
                None => field.pack.is_none() && field.slot_of(row) < Some(EVERYDAY_SLOTS),
            };
            let stone = family(row);
            let risk: f32 = secrets.iter().filter(|(secret, _)| stone.meets(secret)).map(|(_, weight)| weight).sum();
            is_everyday
                && risk <= MOST_RISK
                && field.is_presentable(model.word(row))
                && !tried.contains(&row)
                && !stone.lemma.is_some_and(|lemma| tried_lemmas.contains(&lemma))
        };
        self.ranking
            .iter()
            .zip(1..)
            .map(|(near, rank)| Offer { row: near.row, rank })
            .filter(is_fit)
            .take(WEIGHED)
            .collect()
    }

    /// Each word's chance of beating the best guess without being the secret.
    fn chances(&self, words: &[Row]) -> Vec<f32> {
        let position = self.position;
        let (solver, observations) = (&position.solver, &position.evidence.observations);
        let Some(hottest) = position.evidence.hottest else { return vec![1.0; words.len()] };
        let secrets = self.secrets.iter().map(|secret| secret.row).collect_vec();
        let best = observations.iter().find(|seen| seen.clue == hottest.clue);
        let by_cosine = best.map(|best| self.beats_by_our_cosines(words, best, &secrets));
        let regression = position.method.regression(&position.turn(&Silent), &position.verdict);
        let by_regression =
            regression.map(|other| other.chances_of_beating(solver, observations, hottest, words, &secrets));

        let chance_given = |word: usize, secret: usize| {
            let [by_cosine, by_regression] =
                [&by_cosine, &by_regression].map(|all| Some(all.as_ref()?.row(word)[secret]));
            match (by_cosine, by_regression) {
                _ if words[word] == secrets[secret] => 0.0,
                // A known secret may be that of a practice game, which our own cosines score.
                (Some(ours), Some(theirs)) if self.known.is_some() => ours * theirs,
                (ours, theirs) => theirs.or(ours).unwrap_or(0.5),
            }
        };
        let chance =
            |word| self.secrets.iter().enumerate().map(|(at, secret)| secret.weight * chance_given(word, at)).sum();
        (0..words.len()).map(chance).collect()
    }

    /// For each word (a row) and each secret (a column), 1 if our model has it nearer than the `best` guess.
    fn beats_by_our_cosines(&self, words: &[Row], best: &Observation, secrets: &[Row]) -> Matrix {
        let model = self.position.solver.model();
        let bars = model.cosines(&model.gather(&[best.row]), secrets);
        let beats =
            |cosines: &[f32]| cosines.iter().zip(bars.values()).map(|(ours, bar)| f32::from(ours > bar)).collect_vec();
        Matrix::from_rows(secrets.len(), model.cosines(&model.gather(words), secrets).iter().map(beats))
    }
}

/// What makes one word give another away.
struct Family {
    /// In lower case, without accents.
    letters: String,
    /// Its dictionary form's place in the lexicon.
    lemma: Option<usize>,
}

impl Family {
    fn of(word: &str, entry: Option<Entry>) -> Self {
        Self { letters: without_accents(&word.to_lowercase()), lemma: Self::lemma_of(entry) }
    }

    fn lemma_of(entry: Option<Entry>) -> Option<usize> {
        entry.map(|entry| entry.lemma().canonical().index())
    }

    fn stem(&self) -> &str {
        self.letters.char_indices().nth(STEM).map_or(&self.letters, |(end, _)| &self.letters[..end])
    }

    fn meets(&self, other: &Self) -> bool {
        self.lemma.is_some() && self.lemma == other.lemma
            || self.letters.contains(other.stem())
            || other.letters.contains(self.stem())
    }
}
