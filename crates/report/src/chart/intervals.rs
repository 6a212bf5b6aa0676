use maud::html;

use super::axis::{Axis, Scale};
use super::{Chart, WIDTH, label, names_width, rule};
use crate::Estimate;
use crate::style::colour;
use crate::text::Px;

const ROW_HEIGHT: f64 = 24.0;
const FIGURES_WIDTH: f64 = 180.0;

impl Chart {
    /// A bar for each estimate, with its confidence interval and its figures to `digits` decimals.
    pub fn intervals(title: &str, series: &[(String, Estimate)], digits: usize) -> Self {
        let (left, right) = (names_width(series), WIDTH - FIGURES_WIDTH);
        let values = series.iter().flat_map(|(_, estimate)| [estimate.value, estimate.high]);
        let axis = Axis::covering(values, Scale::Linear, [left, right]);
        let bottom = series.len() as f64 * ROW_HEIGHT;
        let content = html! {
            @for (x, text) in axis.ticks() { (rule([x, 0.0], [x, bottom])) (label(&text, x, bottom + 12.0, "middle")) }
            @for (row, (name, estimate)) in series.iter().enumerate() {
                @let y = (row as f64 + 0.5) * ROW_HEIGHT;
                @let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(|at| Px(axis.place(at)));
                (label(name, left - 10.0, y, "end"))
                path d={ "M" (Px(left)) " " (Px(y)) "H" (value) } stroke=(colour(0)) stroke-width="15" {}
                @if estimate.low.is_finite() {
                    path d={ "M" (low) " " (Px(y - 4.0)) "v8m0-4H" (high) "m0-4v8" } stroke="currentColor" fill="none" {}
                }
                (label(&format!("{estimate:.digits$}"), right + 14.0, y, "start"))
            }
        };
        Self::new(title, bottom + 24.0, content)
    }
}
