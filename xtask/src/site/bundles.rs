//! What the page fetches when it needs it: the code, the packs, Connections and models.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::{Files, name_of};

/// A cut download loses only the pieces that were under way, and needs no ranges from the host.
const PIECE_BYTES: usize = 2 << 20;

#[derive(Serialize)]
struct Piece {
    path: String,
    size: usize,
    packed: usize,
}

#[derive(Default)]
pub struct Bundles {
    files_of: BTreeMap<String, Vec<Vec<Piece>>>,
    /// By their hashes, so what two bundles share is stored and fetched once.
    pieces: Files,
}

impl Bundles {
    pub fn add(&mut self, name: &str, files: impl IntoIterator<Item = Vec<u8>>) -> Result<()> {
        let cut = |file: Vec<u8>| file.chunks(PIECE_BYTES).map(|content| self.add_piece(content)).collect();
        let files: Vec<Vec<Piece>> = files.into_iter().map(cut).collect::<Result<_>>()?;
        let packed: usize = files.iter().flatten().map(|piece| piece.packed).sum();
        eprintln!("{name}: {:.2} MB", packed as f64 / 1e6);
        self.files_of.insert(name.into(), files);
        Ok(())
    }

    fn add_piece(&mut self, content: &[u8]) -> Result<Piece> {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(content)?;
        let packed = gzip.finish()?;
        // Some hosts would send a `.gz` as an encoding, for the browser to inflate before the page does.
        let piece = Piece { path: format!("data/{}.bin", name_of(content)), size: content.len(), packed: packed.len() };
        self.pieces.insert(piece.path.clone(), packed);
        Ok(piece)
    }

    /// The module that `crates/wasm/web/site/build.d.ts` describes.
    pub fn script(&self, models: &[String]) -> Result<String> {
        let (bundles, models) = (serde_json::to_string(&self.files_of)?, serde_json::to_string(models)?);
        Ok(format!("export const BUNDLES = {bundles};\nexport const MODELS = {models};\n"))
    }

    pub fn into_pieces(self) -> Files {
        self.pieces
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_shared_file_is_stored_once_and_its_pieces_make_it_up() {
        let shared: Vec<_> = (0..PIECE_BYTES + 1000).map(|at| (at / 999) as u8).collect();
        let mut bundles = Bundles::default();
        bundles.add("es", [b"hola".to_vec(), shared.clone()]).unwrap();
        bundles.add("pt", [b"ola".to_vec(), shared.clone()]).unwrap();
        assert_eq!(bundles.pieces.len(), 4);

        let mut joined = Vec::new();
        for piece in &bundles.files_of["pt"][1] {
            let size = flate2::read::GzDecoder::new(&bundles.pieces[&piece.path][..]).read_to_end(&mut joined).unwrap();
            assert_eq!(size, piece.size);
        }
        assert_eq!(joined, shared);
    }
}
