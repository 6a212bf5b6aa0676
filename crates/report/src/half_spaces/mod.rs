//! Half-spaces closing in on a secret.
//!
//! If guess `a` beats guess `b`, the secret lies on the positive side of `a − b`. The picture is a slice of the unit
//! sphere through the secret, in three dimensions. Each half-space cuts that slice exactly as drawn, so the secret is
//! in the light only if the model agrees with every comparison.

mod svg;

use hotter_vectors::kernels::{add_scaled, dot, normalise};
use hotter_vectors::{Model, Row};
use serde::Serialize;

const STAGES: usize = 6;
const GOLDEN_ANGLE: f32 = 2.399_963;

/// One guess of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankedGuess {
    /// Its word.
    pub row: Row,
    /// Higher is nearer. Only the order of these counts.
    pub nearness: f64,
}

/// The search after some of the guesses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stage {
    /// How many guesses have been made.
    pub guesses: usize,
    /// The half-spaces so far, without those that the others imply when they are made.
    pub half_spaces: usize,
    /// The words inside them all.
    pub words_inside: usize,
    /// Whether the word at the centre is one of those.
    pub holds_centre: bool,
}

/// One guess beating another.
struct Cut {
    better: Row,
    worse: Row,
    /// The number of guesses that it took.
    turn: usize,
    normal: Vec<f32>,
}

/// A game's comparisons, at up to six of its stages.
pub struct HalfSpaces<'a> {
    model: &'a Model,
    centre: Row,
    cuts: Vec<Cut>,
    stages: Vec<Stage>,
}

impl<'a> HalfSpaces<'a> {
    /// `guesses` are in the order of play, and `field` has the words to count. `None` if no guess beats another.
    pub fn new(model: &'a Model, guesses: &[RankedGuess], centre: Row, field: &[Row]) -> Option<Self> {
        let cuts: Vec<_> = (1..=guesses.len()).flat_map(|turn| cuts_by_last(model, &guesses[..turn])).collect();
        let mut turns: Vec<_> = cuts.iter().map(|cut| cut.turn).collect();
        turns.dedup();
        let (mut inside, mut applied) = (field.to_vec(), 0);
        let stage = |guesses| {
            let half_spaces = cuts.partition_point(|cut| cut.turn <= guesses);
            let is_inside = |row, cuts: &[Cut]| cuts.iter().all(|cut| model.dot(&cut.normal, row) > 0.0);
            inside.retain(|&row| is_inside(row, &cuts[applied..half_spaces]));
            applied = half_spaces;
            Stage {
                guesses,
                half_spaces,
                words_inside: inside.len(),
                holds_centre: is_inside(centre, &cuts[..applied]),
            }
        };
        let stages: Vec<_> = spread_over(turns.len()).map(|at| turns[at]).map(stage).collect();
        (!stages.is_empty()).then_some(Self { model, centre, cuts, stages })
    }

    /// The stages that are drawn.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// Each cut's normal in the slice, whose third axis is the centre. The other two are mixed from the normals, each
    /// turned by the golden angle, so that the cuts come from all sides.
    fn normals_in_slice(&self) -> Vec<[f32; 3]> {
        let mut axes = vec![self.model.vector(self.centre).into_owned()];
        for share in [f32::cos, f32::sin] {
            let mut axis = vec![0.0; self.model.dims()];
            for (at, cut) in self.cuts.iter().enumerate() {
                add_scaled(&mut axis, share(at as f32 * GOLDEN_ANGLE), &cut.normal);
            }
            for earlier in &axes {
                let overlap = dot(&axis, earlier);
                add_scaled(&mut axis, -overlap, earlier);
            }
            normalise(&mut axis);
            axes.push(axis);
        }
        let in_slice = |cut: &Cut| {
            let mut normal = [1, 2, 0].map(|axis| dot(&cut.normal, &axes[axis]));
            normalise(&mut normal);
            normal
        };
        self.cuts.iter().map(in_slice).collect()
    }
}

/// The last guess against those just above and just below it. The rest follow from earlier cuts.
fn cuts_by_last(model: &Model, guesses: &[RankedGuess]) -> Vec<Cut> {
    let (last, earlier) = guesses.split_last().expect("there is a guess");
    let levels = earlier.iter().map(|guess| guess.nearness);
    let above = levels.clone().filter(|&level| level > last.nearness).min_by(f64::total_cmp);
    let below = levels.filter(|&level| level < last.nearness).max_by(f64::total_cmp);
    let cut = |other: &RankedGuess| {
        let (better, worse) =
            if other.nearness > last.nearness { (other.row, last.row) } else { (last.row, other.row) };
        let mut normal = model.vector(better).into_owned();
        add_scaled(&mut normal, -1.0, &model.vector(worse));
        normalise(&mut normal);
        Cut { better, worse, turn: guesses.len(), normal }
    };
    let is_next = |other: &&RankedGuess| other.row != last.row && [above, below].contains(&Some(other.nearness));
    earlier.iter().filter(is_next).map(cut).collect()
}

/// Up to [`STAGES`] places below `count`: the first few one by one, as they change most, and then by equal ratios.
fn spread_over(count: usize) -> impl Iterator<Item = usize> {
    let place = move |at: usize| (count as f64).powf(at as f64 / (STAGES - 1) as f64).round() as usize - 1;
    (0..STAGES.min(count)).map(move |at| place(at).max(at))
}
