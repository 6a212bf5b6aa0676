//! From points to labels that do not overlap.

use std::collections::HashMap;

use serde::Serialize;

/// The picture's area, as a multiple of the labels' own.
const ROOMINESS: f64 = 6.0;
/// Labels are wide, so the picture is too.
const ASPECT: f64 = 1.5;
const GAP: f64 = 3.0;
const CELL: f64 = 64.0;

/// The rectangle that holds a node's marker and text, in pixels from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LabelBox {
    /// Of its centre.
    pub x: f64,
    /// Of its centre.
    pub y: f64,
    /// From side to side.
    pub width: f64,
    /// From top to bottom.
    pub height: f64,
}

impl LabelBox {
    fn crowds(&self, other: &Self) -> bool {
        (self.x - other.x).abs() < self.width.midpoint(other.width) + GAP
            && (self.y - other.y).abs() < self.height.midpoint(other.height) + GAP
    }

    fn cells(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let span = |centre: f64, size: f64| {
            let [first, last] = [-1.0, 1.0].map(|side| ((centre + side * (size / 2.0 + GAP)) / CELL).floor() as i32);
            first..=last
        };
        let rows = span(self.y, self.height);
        span(self.x, self.width).flat_map(move |column| rows.clone().map(move |row| (column, row)))
    }
}

/// Scales `points` to suit the labels' `sizes`, then gives each label the free spot nearest to its point.
pub fn place(points: &[[f32; 2]], sizes: &[[f64; 2]]) -> Vec<LabelBox> {
    let side = (ROOMINESS * sizes.iter().map(|[width, height]| width * height).sum::<f64>()).sqrt();
    let xs = stretched(points.iter().map(|point| point[0]), side * ASPECT.sqrt());
    let ys = stretched(points.iter().map(|point| point[1]), side / ASPECT.sqrt());

    let mut boxes: Vec<LabelBox> = Vec::new();
    let mut grid: HashMap<_, Vec<usize>> = HashMap::new();
    for ((x, y), &[width, height]) in xs.zip(ys).zip(sizes) {
        let is_free = |spot: &LabelBox| {
            !spot.cells().filter_map(|cell| grid.get(&cell)).flatten().any(|&other| spot.crowds(&boxes[other]))
        };
        let mut spots = spiral().map(|[across, down]| LabelBox { x: x + across, y: y + down, width, height });
        let spot = spots.find(is_free).expect("the spiral never ends");
        spot.cells().for_each(|cell| grid.entry(cell).or_default().push(boxes.len()));
        boxes.push(spot);
    }

    let left = boxes.iter().map(|spot| spot.x - spot.width / 2.0).fold(f64::INFINITY, f64::min);
    let top = boxes.iter().map(|spot| spot.y - spot.height / 2.0).fold(f64::INFINITY, f64::min);
    boxes.into_iter().map(|spot| LabelBox { x: spot.x - left, y: spot.y - top, ..spot }).collect()
}

/// `values` moved and scaled to run from zero to `length`.
fn stretched(values: impl Iterator<Item = f32> + Clone, length: f64) -> impl Iterator<Item = f64> {
    let low = values.clone().fold(f32::INFINITY, f32::min);
    let range = values.clone().map(|value| value - low).fold(f32::MIN_POSITIVE, f32::max);
    values.map(move |value| f64::from((value - low) / range) * length)
}

/// Offsets ever farther out, each turned by the golden angle: dense near the centre and sparser far from it.
fn spiral() -> impl Iterator<Item = [f64; 2]> {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    (0_u32..).map(f64::from).map(|step: f64| {
        let (radius, (sine, cosine)) = (2.0 * step.sqrt() + 0.1 * step, (step * GOLDEN_ANGLE).sin_cos());
        [radius * cosine, radius * sine]
    })
}
