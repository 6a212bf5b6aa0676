//! How the player's guesses stand toward the secret: the facts that hints put into words.

use hotter_vectors::{Matrix, Progress, Row, kernels};
use itertools::Itertools;

use super::{Position, Secret};
use crate::Place;
use crate::evidence::{Observation, Rank};

/// The secrets that stand for the belief.
const SECRETS: usize = 200;
/// A guess points the right way only if about this few words are nearer.
const WARM: usize = 1000;
const MOST_POINTERS: usize = 3;
/// Ranks are estimated among this many of the likeliest words.
const RANKED: usize = 20_000;

pub(crate) struct Bearings<'a> {
    pub(super) position: &'a Position,
    /// The secret as it was given, if it is known.
    pub(super) known: Option<&'a str>,
    /// The known secret alone, or else those that stand for the belief.
    pub(super) secrets: Vec<Secret>,
    /// Their mean vector, by probability.
    aim: Vec<f32>,
    /// The likeliest words with their nearness to the aim, nearest first.
    pub(super) ranking: Vec<Neighbour>,
    /// No guess is called nearer than this, since so many words are still in the running.
    doubt: usize,
}

pub(super) struct Neighbour {
    pub row: Row,
    nearness: f32,
}

/// The player's best guess by the game's own values, whether or not the model has the word.
pub(crate) struct BestGuess {
    /// Its place among the clues.
    pub clue: usize,
    /// About how many words are nearer: `usize::MAX` if the game called it cold, or if we cannot tell.
    pub nearer: usize,
}

impl Position {
    /// Takes bearings on the `known` secret, or else on the belief.
    pub fn bearings<'a>(&'a self, known: Option<&'a str>, progress: &dyn Progress) -> Bearings<'a> {
        let (model, field, advice) = (self.solver.model(), &self.solver.field, self.advice(progress));
        // A word outside the field can be certain too.
        let certain = advice.candidates.first().filter(|best| best.probability == 1.0).map(|best| &best.word[..]);
        let row = known.or(certain).and_then(|word| self.solver.rows_for(word, true).first().copied());
        let secrets = row.map_or_else(|| self.cloud(SECRETS), |row| vec![Secret { row, weight: 1.0 }]);
        let mut aim = vec![0.0; model.dims()];
        secrets.iter().for_each(|secret| kernels::add_scaled(&mut aim, secret.weight, &model.vector(secret.row)));

        let mut rows = field.rows_of(field.ranked.iter().copied().take(RANKED));
        rows.sort_unstable();
        let nearness = model.cosines(&Matrix::from_rows(model.dims(), [&aim]), &rows);
        let ranking = rows.into_iter().zip(nearness.values()).map(|(row, &nearness)| Neighbour { row, nearness });
        let ranking = ranking.sorted_unstable_by(|a, b| b.nearness.total_cmp(&a.nearness)).collect();
        let doubt = if row.is_some() { 1 } else { advice.remaining };
        Bearings { position: self, known, secrets, aim, ranking, doubt }
    }
}

impl Bearings<'_> {
    /// `None` while every guess is only "cold", or there is none.
    pub fn best_guess(&self) -> Option<BestGuess> {
        let evidence = &self.position.evidence;
        let hottest = evidence.hottest.filter(|hottest| hottest.heat > Observation::COLD)?;
        let row = evidence.observations.iter().find(|seen| seen.clue == hottest.clue).map(|seen| seen.row);
        Some(BestGuess { clue: hottest.clue, nearer: self.nearer(hottest.clue, hottest.rank, row) })
    }

    /// Up to three clues, by their places, whose words point the right way. A cold guess never does.
    pub fn pointers(&self) -> Vec<usize> {
        let observations = &self.position.evidence.observations;
        let by_heat = observations.iter().sorted_by(|a, b| b.heat.total_cmp(&a.heat));
        let better_third = by_heat.take(observations.len().div_ceil(3));
        let warm = better_third.filter(|seen| self.nearer(seen.clue, seen.rank, Some(seen.row)) <= WARM);
        let toward = warm.sorted_by(|a, b| self.nearness(b.row).total_cmp(&self.nearness(a.row)));
        toward.take(MOST_POINTERS).map(|seen| seen.clue).collect()
    }

    /// Early on the aim leans toward the best guess itself, so the game's own word on a guess comes first.
    fn nearer(&self, clue: usize, rank: Option<Rank>, row: Option<Row>) -> usize {
        match (rank, row) {
            _ if self.position.clues()[clue].place == Some(Place::Cold) => usize::MAX,
            (Some(Rank::Exact(rank) | Rank::Between(rank, _)), _) => rank as usize,
            (None, Some(row)) => {
                let nearness = self.nearness(row);
                self.ranking.partition_point(|other| other.nearness > nearness).max(self.doubt)
            }
            (None, None) => usize::MAX,
        }
    }

    fn nearness(&self, row: Row) -> f32 {
        self.position.solver.model().dot(&self.aim, row)
    }
}
