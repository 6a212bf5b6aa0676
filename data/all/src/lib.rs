//! Every language's [`Pack`], compiled in. Native shells and tests start here, and the libraries are given what they
//! need.
//!
//! ```
//! let pack = hotter_data::pack(hotter_lexicon::Language::English);
//! assert_eq!(pack.lexicon().lemma_of("Mice").unwrap().word(), "mouse");
//!
//! let model = pack.model();
//! let [doctor, nurse, gravel] = ["doctor", "nurse", "gravel"].map(|word| model.find(word).unwrap());
//! assert!(model.cosine(doctor, nurse) > model.cosine(doctor, gravel));
//! ```

use std::sync::{Arc, OnceLock};

use hotter_lexicon::Language;
use hotter_pack::{Files, Pack};
use itertools::Itertools;

macro_rules! files_of {
    ($data:ident) => {
        Files { lexicon: $data::LEXICON.into(), vectors: $data::VECTORS.into(), fitted: $data::FITTED.into() }
    };
}

/// The bytes of a language's pack.
pub fn files(language: Language) -> Files {
    match language {
        Language::English => files_of!(hotter_data_en),
        Language::French => files_of!(hotter_data_fr),
        Language::Spanish => files_of!(hotter_data_es),
        Language::Portuguese => files_of!(hotter_data_pt),
    }
}

/// A language's pack, opened once.
pub fn pack(language: Language) -> Arc<Pack> {
    static PACKS: [OnceLock<Arc<Pack>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    let open = || Arc::new(Pack::open(files(language)).expect("the compiled packs are tested"));
    PACKS[language as usize].get_or_init(open).clone()
}

/// The credits and terms that must travel with the packs, each text once.
pub fn notices() -> impl Iterator<Item = &'static str> {
    let packs = [hotter_data_en::NOTICES, hotter_data_fr::NOTICES, hotter_data_es::NOTICES, hotter_data_pt::NOTICES];
    packs.into_iter().flatten().copied().chain([hotter_lexicon::NOTICE]).unique()
}
