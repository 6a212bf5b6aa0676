use crate::Row;

/// A way to measure nearness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    /// The cosine of the angle: higher is nearer.
    #[default]
    Cosine,
    /// The dot product at the source's lengths: higher is nearer.
    Dot,
    /// The distance at the source's lengths: lower is nearer.
    Euclidean,
}

impl Metric {
    /// The measure between two vectors, from their cosine and their lengths.
    #[inline(always)]
    pub fn measure(self, cosine: f32, norm_a: f32, norm_b: f32) -> f32 {
        match self {
            Self::Cosine => cosine,
            Self::Dot => cosine * norm_a * norm_b,
            Self::Euclidean => ((norm_a - norm_b).powi(2) + 2.0 * norm_a * norm_b * (1.0 - cosine)).max(0.0).sqrt(),
        }
    }

    /// Higher is nearer, and it never falls as the cosine rises.
    #[inline(always)]
    pub(super) fn nearness(self, cosine: f32, norm_a: f32, norm_b: f32) -> f32 {
        let measure = self.measure(cosine, norm_a, norm_b);
        if self == Self::Euclidean { -measure } else { measure }
    }
}

/// One result of [`Model::nearest`](crate::Model::nearest).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour {
    /// The word.
    pub row: Row,
    /// Its cosine with the query.
    pub cosine: f32,
    /// Its measure under the metric that was asked for.
    pub measure: f32,
}
