//! SVG charts that compare named series. Text and axes take the colour of the page around them.

mod axis;
mod bars;
mod intervals;
mod lines;

use maud::{Markup, html};

use crate::style::canvas;
use crate::text::{Px, Text, shortened, width};
pub use axis::Scale;

const WIDTH: f64 = 960.0;
const FONT_SIZE: f64 = 13.0;
const LONGEST_NAME: usize = 48;

/// A finished chart.
pub struct Chart {
    title: String,
    svg: String,
}

impl Chart {
    /// What it shows.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// One `svg` element.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    fn new(title: &str, height: f64, content: Markup) -> Self {
        Self { title: title.into(), svg: canvas(WIDTH, height, FONT_SIZE, title, content).into_string() }
    }
}

/// The room that the series' names need.
fn names_width<T>(series: &[(String, T)]) -> f64 {
    let widths = series.iter().map(|(name, _)| width(&shortened(name, LONGEST_NAME), FONT_SIZE));
    widths.fold(0.0, f64::max).min(WIDTH / 2.0) + 12.0
}

/// Text centred on `y`, with `anchor` (start, middle or end) at `x`.
fn label(text: &str, x: f64, y: f64, anchor: &str) -> Markup {
    html! {
        text x=(Px(x)) y=(Px(y + 0.35 * FONT_SIZE)) text-anchor=(anchor) { (Text(&shortened(text, LONGEST_NAME))) }
    }
}

/// A faint line of the grid.
fn rule([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Markup {
    html! { path d={ "M" (Px(x1)) " " (Px(y1)) "L" (Px(x2)) " " (Px(y2)) } stroke="currentColor" opacity="0.18" {} }
}
