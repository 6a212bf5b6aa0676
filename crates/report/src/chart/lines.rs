use maud::html;

use super::axis::{Axis, Scale};
use super::{Chart, WIDTH, label, names_width, rule};
use crate::style::{colour, marker};
use crate::text::Px;

const LEFT: f64 = 64.0;
const TOP: f64 = 34.0;
const BOTTOM: f64 = 330.0;
const LEGEND_PITCH: f64 = 22.0;
const MARKERS_PER_LINE: usize = 6;

impl Chart {
    /// A line for each series, whose values stand at 1, 2, 3 and so on. `names` are those of the x and y axes.
    pub fn lines(title: &str, names: [&str; 2], scale: Scale, series: &[(String, Vec<f64>)]) -> Self {
        let right = WIDTH - names_width(series) - 44.0;
        let xs = Axis::covering(series.iter().map(|(_, values)| values.len() as f64), Scale::Linear, [LEFT, right]);
        let ys = Axis::covering(series.iter().flat_map(|(_, values)| values).copied(), scale, [BOTTOM, TOP]);
        let content = html! {
            @for (x, text) in xs.ticks() { (rule([x, TOP], [x, BOTTOM])) (label(&text, x, BOTTOM + 16.0, "middle")) }
            @for (y, text) in ys.ticks() { (rule([LEFT, y], [right, y])) (label(&text, LEFT - 10.0, y, "end")) }
            (label(names[0], LEFT.midpoint(right), BOTTOM + 38.0, "middle"))
            (label(names[1], 0.0, 10.0, "start"))
            @for (number, (name, values)) in series.iter().enumerate() {
                @let points: Vec<_> = (1..).zip(values).map(|(x, &y)| (xs.place(x.into()), ys.place(y))).collect();
                polyline fill="none" stroke=(colour(number)) stroke-width="2"
                    points={ @for &(x, y) in &points { (Px(x)) "," (Px(y)) " " } } {}
                // Staggered, so that markers stay apart where lines run together.
                @let every = points.len().div_ceil(MARKERS_PER_LINE).max(1);
                @for &(x, y) in points.iter().skip(number * every / series.len()).step_by(every) { (marker(number, x, y)) }
                @let legend_y = TOP + number as f64 * LEGEND_PITCH;
                (marker(number, right + 28.0, legend_y))
                (label(name, right + 42.0, legend_y, "start"))
            }
        };
        Self::new(title, (BOTTOM + 52.0).max(TOP + series.len() as f64 * LEGEND_PITCH), content)
    }
}
