use maud::html;

use super::{Chart, FONT_SIZE, WIDTH, label, names_width, rule};
use crate::style::colour;
use crate::text::{Px, shortened, width};

const BAR_HEIGHT: f64 = 32.0;
const TOP: f64 = 24.0;
/// Narrower columns have no room for a figure above the bar.
const FIGURE_ROOM: f64 = 36.0;

impl Chart {
    /// A small bar chart for each series, all on one scale, with one bar under each of `columns`.
    /// Where there is room, each bar has its value above it, rounded and followed by `unit`.
    pub fn bars(title: &str, columns: &[String], series: &[(String, Vec<f64>)], unit: &str) -> Self {
        let left = names_width(series);
        let pitch = ((WIDTH - left - 10.0) / columns.len().max(1) as f64).min(130.0);
        let (right, figures) = (left + pitch * columns.len() as f64, pitch >= FIGURE_ROOM);
        let thickness = if pitch > 4.0 { 0.8 * pitch } else { pitch };
        let row_height = BAR_HEIGHT + if figures { 22.0 } else { 8.0 };
        let largest = series.iter().flat_map(|(_, values)| values).copied().fold(f64::MIN_POSITIVE, f64::max);
        let centre = |column: usize| left + (column as f64 + 0.5) * pitch;
        let height = |value: f64| value.max(0.0) / largest * BAR_HEIGHT;

        let headings: Vec<_> = columns.iter().map(|column| shortened(column, 12)).collect();
        let widest = headings.iter().map(|heading| width(heading, FONT_SIZE)).fold(0.0, f64::max);
        let every = ((widest + 8.0) / pitch).ceil() as usize;
        let shown = headings.iter().enumerate().step_by(every).filter(|&(at, _)| centre(at) + widest / 2.0 < WIDTH);

        let content = html! {
            @for (at, heading) in shown { (label(heading, centre(at), TOP / 2.0, "middle")) }
            @for (row, (name, values)) in series.iter().enumerate() {
                @let base = TOP + (row + 1) as f64 * row_height;
                (label(name, left - 10.0, base - 10.0, "end"))
                (rule([left, base], [right, base]))
                path stroke=(colour(0)) stroke-width=(format!("{thickness:.3}")) d={
                    @for (at, &value) in values.iter().enumerate() {
                        (format!("M{:.2} {}v-{}", centre(at), Px(base), Px(height(value))))
                    }
                } {}
                @for (at, value) in values.iter().enumerate().filter(|(_, value)| figures && value.is_finite()) {
                    (label(&format!("{value:.0}{unit}"), centre(at), base - height(*value) - 9.0, "middle"))
                }
            }
        };
        Self::new(title, TOP + series.len() as f64 * row_height + 4.0, content)
    }
}
