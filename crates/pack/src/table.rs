//! A pack's vectors as they are stored, by product quantisation: each byte of a row picks the values of a few
//! neighbouring dimensions from a codebook. Only a pack's builder needs this.

use hotter_vectors::{MAX_DIMS, Section};
use serde::{Deserialize, Serialize};

use crate::Error;

const MAGIC: &[u8] = b"hotter vectors\n";
pub(crate) const VERSION: u8 = 1;
/// The choices in one codebook.
pub const CODES: usize = 256;

/// What follows the magic line and the version byte, in postcard's encoding.
#[derive(Serialize, Deserialize)]
pub struct Table<'a> {
    /// The length of a vector.
    pub dims: usize,
    /// Runs of rows, in order. Rarer words get fewer bytes.
    #[serde(borrow)]
    pub tiers: Vec<Tier<'a>>,
}

/// Rows that are stored alike.
#[derive(Serialize, Deserialize)]
pub struct Tier<'a> {
    /// How many.
    pub rows: usize,
    /// Runs of dimensions, in order. Any dimensions after the last are zero.
    #[serde(borrow)]
    pub bands: Vec<Band<'a>>,
}

/// Dimensions that are stored alike, for all the rows of a tier.
#[derive(Serialize, Deserialize)]
pub struct Band<'a> {
    /// The dimensions that one byte stands for: 2, 4 or 8.
    pub width: usize,
    /// For each byte of a row, [`CODES`] choices of `width` signed values.
    pub codebooks: &'a [u8],
    /// Row after row.
    pub codes: &'a [u8],
}

impl<'a> Table<'a> {
    /// The whole file.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, [MAGIC, &[VERSION]].concat()).expect("a vector takes any number of bytes")
    }

    pub(crate) fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        let table: Self = match bytes.strip_prefix(MAGIC) {
            Some([VERSION, rest @ ..]) => postcard::from_bytes(rest).map_err(|_| Error::Damaged)?,
            Some([version, ..]) => return Err(Error::Version(*version)),
            _ => return Err(Error::NotVectors),
        };
        let is_sound = table.dims <= MAX_DIMS && table.tiers.iter().all(|tier| tier.is_sound(table.dims));
        if is_sound { Ok(table) } else { Err(Error::Damaged) }
    }

    pub(crate) fn rows(&self) -> usize {
        self.tiers.iter().map(|tier| tier.rows).sum()
    }

    pub(crate) fn unpack(&self) -> Section<i8> {
        let fill = |values: &mut [i8]| {
            let mut rows = values.chunks_exact_mut(self.dims);
            for tier in &self.tiers {
                rows.by_ref().take(tier.rows).enumerate().for_each(|(row, values)| tier.decode(row, values));
            }
        };
        Section::filled(self.rows() * self.dims, fill).expect("out of memory")
    }
}

impl Tier<'_> {
    fn is_sound(&self, dims: usize) -> bool {
        (1..=dims).contains(&self.bands.iter().map(Band::dims).sum()) && self.bands.iter().all(|b| b.holds(self.rows))
    }

    fn decode(&self, row: usize, mut values: &mut [i8]) {
        for band in &self.bands {
            match band.width {
                2 => band.decode::<2>(row, values),
                4 => band.decode::<4>(row, values),
                _ => band.decode::<8>(row, values),
            }
            values = &mut values[band.dims()..];
        }
    }
}

impl Band<'_> {
    fn dims(&self) -> usize {
        self.codebooks.len() / CODES
    }

    fn holds(&self, rows: usize) -> bool {
        matches!(self.width, 2 | 4 | 8)
            && self.codebooks.len().is_multiple_of(CODES * self.width)
            && rows.checked_mul(self.dims() / self.width) == Some(self.codes.len())
    }

    fn decode<const WIDTH: usize>(&self, row: usize, values: &mut [i8]) {
        let codebooks = self.codebooks.as_chunks::<WIDTH>().0.as_chunks::<CODES>().0;
        let codes = &self.codes[row * codebooks.len()..];
        for ((codebook, &code), values) in codebooks.iter().zip(codes).zip(values.as_chunks_mut::<WIDTH>().0) {
            *values = codebook[usize::from(code)].map(u8::cast_signed);
        }
    }
}
