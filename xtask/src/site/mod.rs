//! Writes the static site: the page, with the coach compiled to WebAssembly. `docs/site.md` describes it.

mod bundles;
mod code;
mod notices;
mod page;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use hotter_lexicon::Language;
use hotter_models::{Catalogue, OFFERS};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::root;
use bundles::Bundles;

/// Marks a folder as a site that this task wrote.
const SERVICE_WORKER: &str = "service-worker.js";
/// What is in these is named by its hash, so the next build would not overwrite it.
const HASHED_FOLDERS: [&str; 2] = ["app", "data"];

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it: a new or empty folder, or one that holds an earlier build
    folder: PathBuf,
    /// Offer a compact copy of this installed model; may be repeated
    #[arg(long = "model", value_name = "NAME", value_parser = PossibleValuesParser::new(OFFERS.map(|offer| offer.name)))]
    models: Vec<String>,
}

/// Contents by their paths, written with `/`.
type Files = BTreeMap<String, Vec<u8>>;

pub fn run(Args { folder, mut models }: Args) -> Result<()> {
    let is_empty = fs::read_dir(&folder).map_or(true, |mut entries| entries.next().is_none());
    let is_ours = crate::read(&folder.join(SERVICE_WORKER)).is_ok_and(|script| script.starts_with(page::SIGNATURE));
    ensure!(is_empty || is_ours, "{} holds other files than an earlier site", folder.display());
    models.sort();
    models.dedup();

    let mut bundles = Bundles::default();
    for name in &models {
        bundles.add(name, [Catalogue::from_env()?.compact_copy(name)?])?;
    }
    for language in Language::ALL.map(Language::code) {
        bundles.add(language, data_files(language, ["lexicon.bin", "vectors.bin", "fitted.json"])?)?;
    }
    bundles.add("connections", data_files("connections", ["tables.bin", "lists.txt", "scorer.bin"])?)?;
    let code = code::compile()?;
    bundles.add("code", [code.module])?;

    let mut site = page::assemble(code.glue, bundles.script(&models)?, notices::gather(&models)?)?;
    site.extend(bundles.into_pieces());
    write(&folder, &site).with_context(|| folder.display().to_string())
}

/// In the order that `crates/wasm` opens them.
fn data_files(data: &str, names: [&str; 3]) -> Result<Vec<Vec<u8>>> {
    names.iter().map(|name| read_bytes(&root().join("data").join(data).join("files").join(name))).collect()
}

fn write(folder: &Path, site: &Files) -> Result<()> {
    for stale in HASHED_FOLDERS.map(|name| folder.join(name)).iter().filter(|stale| stale.exists()) {
        fs::remove_dir_all(stale)?;
    }
    for (path, content) in site {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().expect("it is in the folder"))?;
        fs::write(path, content)?;
    }
    eprintln!("wrote {} files to {}", site.len(), folder.display());
    Ok(())
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| path.display().to_string())
}

/// Every file under a folder of the workspace.
fn read_folder(folder: &str) -> Result<Files> {
    let folder = root().join(folder);
    let mut files = Files::new();
    for entry in WalkDir::new(&folder).into_iter().filter_entry(|entry| entry.file_name() != ".DS_Store") {
        let path = entry?.into_path();
        if path.is_file() {
            files.insert(path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/"), read_bytes(&path)?);
        }
    }
    Ok(files)
}

/// A name that no other content has.
fn name_of(content: &[u8]) -> String {
    const DIGITS: usize = 20;
    format!("{:.DIGITS$x}", Sha256::digest(content))
}
