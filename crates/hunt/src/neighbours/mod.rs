//! For each likely candidate, its nearest words and the cosine at each rank.
//!
//! One blocked product over all pairs, done once and cached, turns "which secrets have this guess at rank 585?"
//! into a lookup.

mod build;
#[cfg(feature = "files")]
mod cache;

use hotter_vectors::{Model, Progress, Section};
use itertools::Itertools;

use crate::Solver;
use crate::field::{Field, MAX_RANKED, Slot};

/// Nearest words kept for each candidate.
pub const NEAREST: usize = 100;
/// The ranks that a banner or a horizon names.
const NAMED_RANKS: [u32; 6] = [10, 11, 100, 101, 999, 1000];

pub struct Neighbours {
    /// The ranks at which cosines are kept.
    knots: Vec<u32>,
    cosines: Section<f32>,
    nearest: Section<u16>,
}

/// A rank with the standard deviation of its error.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub rank: f32,
    pub error: f32,
}

impl Neighbours {
    /// Reads the table from the solver's cache, or builds it and tries to leave it there. `None` if cancelled.
    pub fn obtain(solver: &Solver, progress: &dyn Progress) -> Option<Self> {
        #[cfg(feature = "files")]
        if let Some(folder) = &solver.options.cache {
            return cache::read_or_build(folder, solver.model(), &solver.field, progress);
        }
        Self::build(solver.model(), &solver.field, progress)
    }

    fn build(model: &Model, field: &Field, progress: &dyn Progress) -> Option<Self> {
        let knots = knots(field.ranked.len() as u32);
        let (cosines, nearest) = build::build(model, field, field.len().min(MAX_RANKED), &knots, progress)?;
        Some(Self { knots, cosines: cosines.into(), nearest: nearest.into() })
    }

    /// The nearest words to a candidate, nearest first. Empty for a candidate that is too unlikely to be covered.
    pub fn nearest(&self, candidate: Slot) -> impl Iterator<Item = Slot> {
        let places = self.nearest.get(candidate * NEAREST..(candidate + 1) * NEAREST).unwrap_or_default();
        places.iter().take_while(|&&place| place != build::NOBODY).map(|&place| place.into())
    }

    /// The cosine of the `rank`-th nearest word, if that rank is a knot.
    pub fn cosine_at(&self, candidate: Slot, rank: u32) -> Option<f32> {
        Some(self.curve(candidate)[self.knots.binary_search(&rank).ok()?])
    }

    /// The rank, among the candidate's neighbours, of a word at this cosine from it.
    pub fn rank_of(&self, candidate: Slot, cosine: f32) -> Estimate {
        // The same pair may be summed in another order here than in the table.
        const SLACK: f32 = 1e-6;
        let curve = self.curve(candidate);
        let below = curve.partition_point(|&knot| knot > cosine + SLACK).min(curve.len() - 1);
        let Some(above) = below.checked_sub(1) else { return Estimate { rank: 1.0, error: 0.0 } };
        let along = ((curve[above] - cosine) / (curve[above] - curve[below]).max(SLACK)).clamp(0.0, 1.0);
        let (first, gap) = (self.knots[above] as f32, (self.knots[below] - self.knots[above]) as f32);
        // Between knots the words fall as if at random, and the curve bends a little.
        let error = (gap * along * (1.0 - along)).sqrt() + 0.01 * (gap - 1.0);
        Estimate { rank: (first + along * gap).max(first + 1.0), error }
    }

    /// Candidates that are not covered borrow the curve of the last one that is.
    fn curve(&self, candidate: Slot) -> &[f32] {
        let start = (candidate * self.knots.len()).min(self.cosines.len() - self.knots.len());
        &self.cosines[start..start + self.knots.len()]
    }
}

/// Dense at both ends, where the curve is steep, and at every named rank.
fn knots(ranked: u32) -> Vec<u32> {
    let last = ranked.saturating_sub(1).max(1);
    let widening = |factor: f32| {
        let next = move |&rank: &u32| Some(((rank as f32 * factor) as u32).clamp(rank + 1, rank + 1 + last / 40));
        std::iter::successors(Some(1), next).take_while(move |&rank| rank <= last / 2)
    };
    let named = NAMED_RANKS.into_iter().chain([last]).filter(|&rank| rank <= last);
    widening(1.15).chain(widening(1.6).map(|rank| last + 1 - rank)).chain(named).sorted().dedup().collect()
}

#[cfg(test)]
mod tests {
    use hotter_lexicon::Language;
    use hotter_vectors::Silent;

    use super::*;
    use crate::Game;

    #[test]
    fn the_table_agrees_with_sorting_every_cosine() {
        let pack = hotter_data::pack(Language::English);
        let builtin = pack.model();
        let model = Model::from_rows((0..2500).map(|row| (builtin.word(row), builtin.vector(row)))).unwrap();
        let field = Field::new(&pack, &Default::default(), &model, Game::Contexto, None).unwrap();
        let table = Neighbours::build(&model, &field, &Silent).unwrap();
        for candidate in (0..field.len()).step_by(37) {
            let cosine = |other: Slot| model.cosine(field.rows[candidate], field.rows[other]);
            let others = field.ranked.iter().copied().filter(|&other| other != candidate);
            let sorted = others.map(cosine).sorted_by(|a, b| b.total_cmp(a)).collect_vec();
            for rank in NAMED_RANKS.into_iter().chain([1, 2]) {
                assert_eq!(table.cosine_at(candidate, rank), Some(sorted[rank as usize - 1]), "rank {rank}");
            }
            assert_eq!(table.nearest(candidate).count(), NEAREST);
            assert!(table.nearest(candidate).zip(&sorted).all(|(other, best)| (cosine(other) - best).abs() < 1e-4));
            for rank in [50, 500, 1500] {
                let estimate = table.rank_of(candidate, sorted[rank - 1]);
                assert!((estimate.rank - rank as f32).abs() < 5.0 * estimate.error + 3.0, "{estimate:?} for {rank}");
            }
        }
    }
}
