//! Users' text in markup.

use maud::Render;
use unicode_width::UnicodeWidthChar;

/// Text for a template, which escapes it. This also replaces the characters that XML cannot hold even escaped, and
/// those that would turn the line round.
pub struct Text<'a>(pub &'a str);

impl Render for Text<'_> {
    fn render_to(&self, buffer: &mut String) {
        let unfit = |c: char| {
            c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
        };
        self.0.replace(unfit, "\u{fffd}").render_to(buffer);
    }
}

/// A coordinate, to a tenth of a pixel.
pub struct Px(pub f64);

impl Render for Px {
    fn render_to(&self, buffer: &mut String) {
        buffer.push_str(&self.to_string());
    }
}

impl std::fmt::Display for Px {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}", (self.0 * 10.0).round() / 10.0)
    }
}

/// A generous width for `text`. The reader's font is unknown, so these suit DejaVu Sans, the widest common one.
pub fn width(text: &str, font_size: f64) -> f64 {
    let ems = |character: char| match character {
        'i' | 'j' | 'l' | 'I' | 'J' | ' ' | '.' | ',' | '\'' => 0.33,
        'f' | 'r' | 't' | '-' => 0.42,
        'm' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='v' | 'x'..='z' | '0'..='9' => 0.64,
        'A'..='Z' => 0.79,
        ..='\u{7f}' => 0.84,
        _ => [0.0, 1.0, 1.3][character.width().unwrap_or(1).min(2)],
    };
    font_size * text.chars().map(ems).sum::<f64>()
}

/// `text`, cut to at most `length` characters with an ellipsis.
pub fn shortened(text: &str, length: usize) -> String {
    if text.chars().count() <= length { text.into() } else { text.chars().take(length - 1).chain(['…']).collect() }
}
