//! Lays out what the evidence found as the matrices that the networks read.

use std::array;

use hotter_vectors::Matrix;
use itertools::Itertools;

use crate::evidence::{Evidence, Family, Findings, Pairs};
use crate::{GROUP_SIZE, GROUPS, TILES, TileSet};

/// The place in [`WIDTHS`] of the first family.
pub const FIRST_THEORY: usize = 2;
/// The pairs of tiles on a board.
pub const PAIRS: usize = TILES * (TILES - 1) / 2;

/// The features of a pair, of a group, and of a theory of each family. Saved weights must have just these.
pub const WIDTHS: [usize; 5] = [92, 115, 17, 37, 3];

/// The row of a pair, whose first tile is the lower.
pub fn pair_index(low: usize, high: usize) -> usize {
    high * (high - 1) / 2 + low
}

/// One row for each thing to score, with the evidence that each column came from.
pub struct Table {
    pub values: Matrix,
    pub sources: Vec<Evidence>,
}

/// The theories of one family.
pub struct Theories {
    pub values: Matrix,
    /// For each row.
    pub subjects: Vec<Subject>,
}

/// What a theory is about.
pub struct Subject {
    /// Its place in [`TileSet::groups`].
    pub group: usize,
    pub evidence: Evidence,
}

/// Everything that the scorer is told about a board.
pub struct Features {
    pub(super) pairs: Table,
    pub(super) groups: Table,
    /// For each of [`Family::ALL`].
    pub(super) theories: [Theories; 3],
}

impl Features {
    pub(crate) fn new(findings: &[Findings]) -> Self {
        let (mut pairs, mut groups) = (Vec::new(), Vec::new());
        let all_pairs = || (0..TILES).flat_map(|high| (0..high).map(move |low| (low, high)));
        let members = TileSet::groups().iter().map(|group| group.four()).collect_vec();
        for found in findings {
            let mut of_pairs = |measure: &dyn Fn(usize, usize) -> f32| {
                pairs.push((found.evidence, all_pairs().map(|(a, b)| measure(a, b)).collect_vec()));
            };
            for measure in &found.pairs {
                let centred = centred(measure);
                of_pairs(&|a, b| measure[a][b]);
                of_pairs(&|a, b| centred[a][b]);
            }
            for measure in &found.tiles {
                of_pairs(&|a, b| measure[a] + measure[b]);
                of_pairs(&|a, b| (measure[a] - measure[b]).abs());
                let (means, spreads) =
                    members.iter().map(|tiles| mean_and_spread(tiles.map(|tile| measure[tile]))).unzip();
                groups.extend([(found.evidence, means), (found.evidence, spreads)]);
            }
            groups.extend(found.groups.iter().map(|measure| (found.evidence, measure.clone())));
        }
        let theories = Family::ALL.map(|family| Theories::new(family, findings));
        let features = Self { pairs: Table::new(PAIRS, pairs), groups: Table::new(GROUPS, groups), theories };
        let widths = features.matrices().map(Matrix::cols).collect_vec();
        assert_eq!(widths, WIDTHS, "after a change to the evidence, update `WIDTHS` and retrain");
        features
    }

    /// In the order of [`WIDTHS`].
    pub(super) fn matrices(&self) -> impl Iterator<Item = &Matrix> {
        [&self.pairs.values, &self.groups.values].into_iter().chain(self.theories.iter().map(|of| &of.values))
    }
}

impl Table {
    fn new(rows: usize, columns: Vec<(Evidence, Vec<f32>)>) -> Self {
        let mut values = Matrix::zeros(rows, columns.len());
        for row in 0..rows {
            values.row_mut(row).iter_mut().zip(&columns).for_each(|(value, (_, column))| *value = column[row]);
        }
        Self { values, sources: columns.iter().map(|&(source, _)| source).collect() }
    }
}

impl Theories {
    fn new(family: Family, findings: &[Findings]) -> Self {
        let theories = findings.iter().flat_map(|found| &found.theories).filter(|theory| theory.family == family);
        let (rows, subjects): (Vec<_>, _) = theories
            .map(|theory| {
                (&theory.features, Subject { group: theory.group.group_index(), evidence: theory.reason.evidence })
            })
            .unzip();
        Self {
            values: Matrix::from_rows(
                rows.first().map_or(WIDTHS[FIRST_THEORY + family as usize], |row| row.len()),
                rows,
            ),
            subjects,
        }
    }
}

/// Each pair's measure less what is usual for its two tiles on this board.
fn centred(measure: &Pairs) -> Pairs {
    let usual = measure.map(|row| row.iter().sum::<f32>() / (TILES - 1) as f32);
    let overall = usual.iter().sum::<f32>() / TILES as f32;
    array::from_fn(|a| array::from_fn(|b| measure[a][b] - usual[a] - usual[b] + overall))
}

fn mean_and_spread(values: [f32; GROUP_SIZE]) -> (f32, f32) {
    let mean = values.iter().sum::<f32>() / GROUP_SIZE as f32;
    (mean, values.iter().map(|value| (value - mean).abs()).sum())
}
