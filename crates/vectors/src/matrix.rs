use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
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
        let rows = rows.into_iter();
        let mut matrix = Self { values: Vec::with_capacity(rows.size_hint().0 * cols), rows: 0, cols };
        rows.for_each(|row| matrix.push_row(row.as_ref()));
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

    /// Changes the size and keeps the memory, for a result that is about to be overwritten.
    pub(crate) fn reshape(&mut self, rows: usize, cols: usize) {
        (self.rows, self.cols) = (rows, cols);
        self.values.resize(rows * cols, 0.0);
    }

    fn view(&self) -> NdTensorView<'_, f32, 2> {
        NdTensorView::from_data([self.rows, self.cols], self.values.as_slice())
    }
}

/// A matrix laid out once for many products with it.
pub struct PackedMatrix(PackedBMatrix<f32>);

impl PackedMatrix {
    /// Lays out `matrix`.
    pub fn new(matrix: &Matrix) -> Self {
        Self(GemmExecutor::<f32, f32, f32>::new().prepack_b(matrix.view().transposed()))
    }

    /// Like `left.dots(matrix)`, reusing the memory of `result`.
    pub fn dots_into(&self, left: &Matrix, result: &mut Matrix) {
        result.reshape(left.rows, self.0.cols());
        multiply(left.view(), GemmInputB::Packed(&self.0), result);
    }
}

fn product(left: NdTensorView<f32, 2>, right: NdTensorView<f32, 2>) -> Matrix {
    let mut result = Matrix::zeros(left.size(0), right.size(1));
    multiply(left, GemmInputB::Unpacked(right), &mut result);
    result
}

fn multiply(left: NdTensorView<f32, 2>, right: GemmInputB<f32>, result: &mut Matrix) {
    GemmExecutor::<f32, f32, f32>::new()
        .gemm(&mut result.values, GemmInputA::Unpacked(left), right, GemmOptions::default())
        .expect("the inner sizes of a product must agree");
}
