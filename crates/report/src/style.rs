//! How series and communities are told apart: by colour, and by shape for those who cannot see it.
//!
//! Pictures use attributes and `currentColor` instead of a style sheet, so they follow the page that holds them.

use maud::{Markup, html};

use crate::text::{Px, Text};

/// For text on a light ground.
pub const INK: &str = "#1a1a1a";
const FONT: &str = "system-ui, sans-serif";
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// Middle tones, with a contrast of 3 to 1 on both white and near-black.
const COLOURS: [[u8; 3]; 8] = [
    [0x2f, 0x7f, 0xd9],
    [0xe0, 0x64, 0x1e],
    [0x14, 0x9a, 0x6c],
    [0xc4, 0x56, 0xb4],
    [0xab, 0x8a, 0x00],
    [0x1a, 0x9c, 0xb0],
    [0xdc, 0x45, 0x5a],
    [0x86, 0x78, 0xd8],
];

/// Outlines about the origin. Seven shapes against eight colours give 56 different pairs.
const SHAPES: [&str; 7] = [
    "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
    "M-5.5-5.5h11v11h-11z",
    "M0-7L7 6H-7z",
    "M0-7L7 0L0 7L-7 0z",
    "M0 7L7-6H-7z",
    "M-2.5-7h5v4.5h4.5v5h-4.5v4.5h-5v-4.5h-4.5v-5h4.5z",
    "M-6-6H6L1 0L6 6H-6L-1 0z",
];

/// How far a marker reaches from its centre.
pub const MARKER_RADIUS: f64 = 7.0;

pub fn rgb(series: usize) -> [u8; 3] {
    COLOURS[series % COLOURS.len()]
}

pub fn colour(series: usize) -> String {
    let [red, green, blue] = rgb(series);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn marker(series: usize, x: f64, y: f64) -> Markup {
    shape(series, &colour(series), x, y)
}

/// A series's marker in another colour.
pub fn shape(series: usize, fill: &str, x: f64, y: f64) -> Markup {
    html! {
        path d=(SHAPES[series % SHAPES.len()]) fill=(fill) transform={ "translate(" (Px(x)) " " (Px(y)) ")" } {}
    }
}

/// An `svg` element of this size in pixels, described for screen readers by `title`.
pub fn canvas(width: f64, height: f64, font_size: f64, title: &str, content: Markup) -> Markup {
    html! {
        svg xmlns=(SVG_NAMESPACE) width=(Px(width)) height=(Px(height)) viewBox={ "0 0 " (Px(width)) " " (Px(height)) }
            role="img" aria-label=(Text(title)) font-family=(FONT) font-size=(font_size) fill="currentColor" {
            (content)
        }
    }
}

/// What lies behind a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Its own white ground: for a file.
    White,
    /// A light or dark web page. Text takes the page's colour, and labels the ground of its `color-scheme`.
    Page,
}

impl Backdrop {
    /// The colour of the ground.
    pub(crate) fn ground(self) -> &'static str {
        if self == Self::White { "#fff" } else { "Canvas" }
    }

    /// `content` on this ground, in ink that shows on it.
    pub(crate) fn behind(self, content: Markup) -> Markup {
        html! {
            @if self == Self::White { rect width="100%" height="100%" fill=(self.ground()) {} }
            g color=[(self == Self::White).then_some(INK)] fill="currentColor" { (content) }
        }
    }
}
