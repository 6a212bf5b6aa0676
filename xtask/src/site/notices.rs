//! The credits and licences of all that the site serves, as one text.

use anyhow::Result;
use hotter_models::Offer;
use itertools::Itertools;

use super::code;
use crate::{read, root};

const OPENING: &str = "hotter: licences and credits

hotter has no link with any of the games that it helps with. Its code is under the MIT licence or the Apache License
2.0, at your choice. Its data is under the terms below.
";

pub fn gather(models: &[String]) -> Result<String> {
    // File hosts name no encoding for plain text, so browsers go by this mark.
    let mut text = format!("\u{feff}{OPENING}");
    let mut section = |title: &str, body: &str| text += &format!("\n\n======== {title} ========\n\n{body}");
    for offer in models.iter().filter_map(|name| Offer::named(name)) {
        let body = format!("{}.\nThis copy is cut to hotter's word list, and its values are rounded.\n", offer.summary);
        section(&format!("The model {}", offer.name), &body);
    }
    let data = hotter_data::notices().chain(hotter_data_connections::NOTICES.iter().copied());
    section("Data", &data.unique().join("\n\n--------\n\n"));
    section("Rust libraries", &code::libraries()?);
    for path in ["LICENSE-MIT", "LICENSE-APACHE"] {
        section(path, &read(&root().join(path))?);
    }
    Ok(text)
}
