//! What the readers of every format are told, and what they give.

use std::ops::ControlFlow;

use crate::Cause;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Binary,
    Text,
}

pub struct Shape {
    pub layout: Layout,
    pub dims: usize,
    /// What the header promises. GloVe files have none.
    pub rows: Option<usize>,
}

/// Takes the bytes of each word with its vector, and may ask for no more.
pub type Sink<'a> = dyn FnMut(&[u8], &[f32]) -> Result<ControlFlow<()>, Cause> + 'a;
