//! A pack's vectors as they are stored, by product quantisation: each byte of a row picks the values of a few
//! neighbouring dimensions from a codebook. Only a pack's builder needs this.

use hotter_vectors::{MAX_DIMS, Section};
use serde::{Deserialize, Serialize};

use crate::{Error, View};

const MAGIC: &[u8] = b"hotter vectors\n";
pub(crate) const VERSION: u8 = 1;
/// The choices in one codebook.
pub const CODES: usize = 256;

/// What follows the magic line and the version byte, in postcard's encoding.
#[derive(Serialize, Deserialize)]
pub struct Table<'a> {
    /// The length of a vector.
    pub dims: usize,
    /// For each [`View`], a factor of at most 1 for each dimension. A view that is left out is the first one.
    pub views: Vec<Vec<f32>>,
    /// Runs of rows, in order. Rarer words get fewer bytes.
    #[serde(borrow)]
    pub tiers: Vec<Tier<'a>>,
}

/// Rows that are stored alike.
#[derive(Serialize, Deserialize)]
pub struct Tier<'a> {
    /// How many.
    pub rows: usize,
    /// Runs of dimensions, in order.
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
        if table.is_sound() { Ok(table) } else { Err(Error::Damaged) }
    }

    fn is_sound(&self) -> bool {
        let is_whole = |tier: &Tier| {
            tier.bands.iter().map(Band::dims).sum::<usize>() == self.dims
                && tier.bands.iter().all(|b| b.holds(tier.rows))
        };
        (1..=MAX_DIMS).contains(&self.dims)
            && (1..=View::ALL.len()).contains(&self.views.len())
            && self.views.iter().all(|factors| factors.len() == self.dims)
            && self.tiers.iter().all(is_whole)
    }

    pub(crate) fn rows(&self) -> usize {
        self.tiers.iter().map(|tier| tier.rows).sum()
    }

    /// Every row's values in one of the [`views`](Self::views).
    pub(crate) fn unpack(&self, view: usize) -> Section<i8> {
        let fill = |values: &mut [i8]| {
            let mut rows = values.chunks_exact_mut(self.dims);
            for tier in &self.tiers {
                let mut factors = self.views[view].iter().copied();
                let decoders: Vec<_> = tier.bands.iter().map(|band| Decoder::new(band, &mut factors)).collect();
                for (row, mut values) in rows.by_ref().take(tier.rows).enumerate() {
                    for decoder in &decoders {
                        values = decoder.decode(row, values);
                    }
                }
            }
        };
        Section::filled(self.rows() * self.dims, fill).expect("out of memory")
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
}

/// A band whose codebooks have a view's factors in them, so that a view costs nothing for each row.
struct Decoder<'a> {
    band: &'a Band<'a>,
    codebooks: Vec<i8>,
}

impl<'a> Decoder<'a> {
    /// Takes as many `factors` as the band has dimensions.
    fn new(band: &'a Band, factors: &mut impl Iterator<Item = f32>) -> Self {
        let mut codebooks = Vec::with_capacity(band.codebooks.len());
        for codebook in band.codebooks.chunks_exact(CODES * band.width) {
            let factors: Vec<_> = factors.take(band.width).collect();
            let scaled =
                codebook.iter().zip(factors.iter().cycle()).map(|(v, factor)| f32::from(v.cast_signed()) * factor);
            codebooks.extend(scaled.map(|value| value.round() as i8));
        }
        Self { band, codebooks }
    }

    /// Fills the start of `values`, and returns the rest.
    fn decode<'v>(&self, row: usize, values: &'v mut [i8]) -> &'v mut [i8] {
        match self.band.width {
            2 => self.look_up::<2>(row, values),
            4 => self.look_up::<4>(row, values),
            _ => self.look_up::<8>(row, values),
        }
        &mut values[self.band.dims()..]
    }

    fn look_up<const WIDTH: usize>(&self, row: usize, values: &mut [i8]) {
        let codebooks = self.codebooks.as_chunks::<WIDTH>().0.as_chunks::<CODES>().0;
        let codes = &self.band.codes[row * codebooks.len()..];
        for ((codebook, &code), values) in codebooks.iter().zip(codes).zip(values.as_chunks_mut::<WIDTH>().0) {
            *values = codebook[usize::from(code)];
        }
    }
}
