use hotter_vectors::{Matrix, kernels};

/// How far apart two vectors are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    /// The length of their difference.
    Euclidean,
    /// One over their dot product. Taken literally, a negative product would be nearest of all. So below one
    /// millionth the curve goes on along its tangent: the lower the product, the farther, and always finite.
    InverseDot,
    /// One minus their cosine. Lengths play no part, even in centroids.
    Cosine,
}

impl Distance {
    /// The distance, from the dot product and the two squared lengths.
    #[inline]
    fn of_products(self, dot: f64, square_a: f64, square_b: f64) -> f64 {
        const SMALLEST_DOT: f64 = 1e-6;
        match self {
            Self::Euclidean => (square_a + square_b - 2.0 * dot).max(0.0).sqrt(),
            Self::InverseDot if dot >= SMALLEST_DOT => dot.recip(),
            Self::InverseDot => (2.0 - dot / SMALLEST_DOT) / SMALLEST_DOT,
            Self::Cosine if square_a * square_b > 0.0 => (1.0 - dot / (square_a * square_b).sqrt()).max(0.0),
            Self::Cosine => 1.0,
        }
    }
}

/// Points under a distance. Only their dot products are kept, so later work does not depend on their dimension.
#[derive(Clone, Debug)]
pub struct Space {
    dots: Matrix,
    squares: Vec<f64>,
    distance: Distance,
}

impl Space {
    /// One point for each row of `points`.
    pub fn new(points: &Matrix, distance: Distance) -> Self {
        let mut points = points.clone();
        if distance == Distance::Cosine {
            for row in 0..points.rows() {
                kernels::normalise(points.row_mut(row));
            }
        }
        let dots = points.dots(&points);
        let squares = (0..dots.rows()).map(|point| f64::from(dots.row(point)[point])).collect();
        Self { dots, squares, distance }
    }

    /// The space of just these points, numbered in the order given.
    pub fn subset(&self, points: &[usize]) -> Self {
        let row = |&a: &usize| points.iter().map(|&b| self.dots.row(a)[b]).collect::<Vec<_>>();
        let squares = points.iter().map(|&point| self.squares[point]).collect();
        Self { dots: Matrix::from_rows(points.len(), points.iter().map(row)), squares, distance: self.distance }
    }

    /// The number of points.
    pub fn len(&self) -> usize {
        self.squares.len()
    }

    /// Whether there are no points.
    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// The dot product of two points, which under [`Distance::Cosine`] is their cosine.
    #[inline]
    pub fn dot(&self, a: usize, b: usize) -> f64 {
        f64::from(self.dots.row(a)[b])
    }

    /// The distance between two points.
    #[inline]
    pub fn between(&self, a: usize, b: usize) -> f64 {
        self.distance.of_products(self.dot(a, b), self.squares[a], self.squares[b])
    }

    /// A function that gives any point's distance from the mean of `members`, which must not be empty.
    #[inline]
    pub fn to_centroid(&self, members: &[usize]) -> impl Fn(usize) -> f64 {
        let share = (members.len() as f64).recip();
        let dot = move |point| members.iter().map(|&member| self.dot(point, member)).sum::<f64>() * share;
        let square = members.iter().map(|&member| dot(member)).sum::<f64>() * share;
        move |point| self.distance.of_products(dot(point), self.squares[point], square)
    }

    /// [`to_centroid`](Self::to_centroid) for every point, reading the members' rows whole.
    pub(crate) fn all_to_centroid(&self, members: &[usize]) -> Vec<f64> {
        let (share, mut dots) = ((members.len() as f64).recip(), vec![0.0; self.len()]);
        for &member in members {
            dots.iter_mut().zip(self.dots.row(member)).for_each(|(sum, &dot)| *sum += f64::from(dot));
        }
        let square = members.iter().map(|&member| dots[member] * share).sum::<f64>() * share;
        dots.iter().zip(&self.squares).map(|(dot, &own)| self.distance.of_products(dot * share, own, square)).collect()
    }
}
