use std::sync::Arc;

use hotter_lexicon::Language;
use hotter_vectors::Model;

/// The built-in model's name.
pub const BUILTIN: &str = "builtin";

/// The English pack's model.
pub fn builtin() -> Arc<Model> {
    hotter_data::pack(Language::English).model()
}
