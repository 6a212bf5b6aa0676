use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_tensor::NdTensorView;
use rten_tensor::prelude::*;

/// A dense matrix, stored by rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    values: Vec<f32>,
    rows: usize,
    cols: usize,
}

impl Matrix {
    /// A matrix of zeros.
    pub fn zeros(rows: usize, cols: usize) -> Self {
        Self { values: vec![0.0; rows * cols], rows, cols }
    }

    /// Stacks rows of length `cols`.
    pub fn from_rows<R: AsRef<[f32]>>(cols: usize, rows: impl IntoIterator<Item = R>) -> Self {
        let mut matrix = Self::zeros(0, cols);
        rows.into_iter().for_each(|row| matrix.push_row(row.as_ref()));
        matrix
    }

    /// Adds a row at the bottom.
    pub fn push_row(&mut self, row: &[f32]) {
        assert_eq!(row.len(), self.cols, "a row must be as long as the matrix is wide");
        self.values.extend_from_slice(row);
        self.rows += 1;
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of a row.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// One row.
    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.cols..][..self.cols]
    }

    /// One row, to change.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.cols..][..self.cols]
    }

    /// The rows in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[f32]> {
        (0..self.rows).map(|row| self.row(row))
    }

    /// All values, row after row.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// All values, to change.
    pub fn values_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    /// `self × other`.
    pub fn times(&self, other: &Self) -> Self {
        product(self.view(), other.view())
    }

    /// `self × otherᵀ`: the dot product of every row with every row of `other`.
    pub fn dots(&self, other: &Self) -> Self {
        product(self.view(), other.view().transposed())
    }

    /// `selfᵀ × other`: the dot product of every column with every column of `other`.
    pub fn column_dots(&self, other: &Self) -> Self {
        product(self.view().transposed(), other.view())
    }

    fn view(&self) -> NdTensorView<'_, f32, 2> {
        NdTensorView::from_data([self.rows, self.cols], self.values.as_slice())
    }
}

fn product(left: NdTensorView<f32, 2>, right: NdTensorView<f32, 2>) -> Matrix {
    let mut result = Matrix::zeros(left.size(0), right.size(1));
    GemmExecutor::<f32, f32, f32>::new()
        .gemm(&mut result.values, GemmInputA::Unpacked(left), GemmInputB::Unpacked(right), GemmOptions::default())
        .expect("the inner sizes of a product must agree");
    result
}
