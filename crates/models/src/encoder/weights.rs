use std::path::{Path, PathBuf};

use half::{bf16, f16};
use hotter_vectors::{MappedFile, Matrix};
use safetensors::{Dtype, SafeTensors};

use crate::Error;

/// A hub model's `model.safetensors`.
pub struct Weights {
    file: MappedFile,
    path: PathBuf,
}

impl Weights {
    /// Maps the file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self { file: MappedFile::open(path).map_err(Error::file(path))?, path: path.to_owned() })
    }

    /// The tensor `name`, under any model prefix such as `bert.`. A vector comes as one row.
    pub fn matrix(&self, name: &str) -> Result<Matrix, Error> {
        let tensors = SafeTensors::deserialize(&self.file).map_err(|error| self.error(error))?;
        // The first BERT checkpoints call a layer norm's weight and bias gamma and beta.
        let is_wanted = |stored: &str| {
            let stored = stored.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias");
            stored == name || stored.split_once('.').is_some_and(|(_, unprefixed)| unprefixed == name)
        };
        let found = tensors.iter().find(|(stored, _)| is_wanted(stored));
        let (_, tensor) = found.ok_or_else(|| self.error(format!("it has no tensor {name}")))?;
        let (rows, cols) = match *tensor.shape() {
            [cols] => (1, cols),
            [rows, cols] => (rows, cols),
            _ => return Err(self.error(format!("{name} is not a matrix"))),
        };
        let mut matrix = Matrix::zeros(rows, cols);
        match tensor.dtype() {
            Dtype::F32 => convert(tensor.data(), &mut matrix, f32::from_le_bytes),
            Dtype::F16 => convert(tensor.data(), &mut matrix, |bytes| f16::from_le_bytes(bytes).into()),
            Dtype::BF16 => convert(tensor.data(), &mut matrix, |bytes| bf16::from_le_bytes(bytes).into()),
            other => return Err(self.error(format!("{name} holds {other}, not floats"))),
        }
        Ok(matrix)
    }

    /// Like [`matrix`](Self::matrix), but it must have `cols` columns and, if given, `rows` rows.
    pub(super) fn shaped(&self, name: &str, rows: Option<usize>, cols: usize) -> Result<Matrix, Error> {
        let matrix = self.matrix(name)?;
        let fits = matrix.cols() == cols && matrix.rows() > 0 && rows.is_none_or(|rows| rows == matrix.rows());
        if fits {
            Ok(matrix)
        } else {
            Err(self.error(format!("{name} does not have the shape that config.json gives")))
        }
    }

    pub(super) fn error(&self, reason: impl ToString) -> Error {
        Error::encoder(&self.path, reason)
    }
}

fn convert<const N: usize>(bytes: &[u8], matrix: &mut Matrix, float: impl Fn([u8; N]) -> f32) {
    for (value, &bytes) in matrix.values_mut().iter_mut().zip(bytes.as_chunks().0) {
        *value = float(bytes);
    }
}
