use std::io;
use std::ops::Deref;
#[cfg(feature = "files")]
use std::ops::Range;

use bytemuck::Pod;

#[cfg(feature = "files")]
use crate::mapped::{MappedFile, large_pages};

/// An array that is either part of a mapped file or held in memory.
pub struct Section<T>(Backing<T>);

enum Backing<T> {
    Owned(Vec<T>),
    #[cfg(feature = "files")]
    Mapped(MappedFile, Range<usize>),
    #[cfg(feature = "files")]
    Anonymous(memmap2::MmapMut),
}

impl<T: Pod> Section<T> {
    /// `len` zeros for `fill` to overwrite, on large pages where there are any. For megabytes that are wanted at once.
    pub fn filled(len: usize, fill: impl FnOnce(&mut [T])) -> io::Result<Self> {
        #[cfg(feature = "files")]
        let (mut memory, backing) = (large_pages(len * size_of::<T>())?, Backing::Anonymous);
        #[cfg(not(feature = "files"))]
        let (mut memory, backing) = (bytemuck::zeroed_vec::<T>(len), Backing::Owned);
        fill(bytemuck::cast_slice_mut(&mut memory));
        Ok(Self(backing(memory)))
    }

    /// Lets go of a file's pages until they are next read.
    pub(crate) fn release(&self) {
        #[cfg(feature = "files")]
        if let Backing::Mapped(file, bytes) = &self.0 {
            file.release(bytes);
        }
    }
}

#[cfg(feature = "files")]
impl MappedFile {
    /// The values in a range of bytes, if it lies inside the file and is aligned for `T`.
    pub fn section<T: Pod>(&self, bytes: Range<usize>) -> Option<Section<T>> {
        bytemuck::try_cast_slice::<u8, T>(self.get(bytes.clone())?).ok()?;
        Some(Section(Backing::Mapped(self.clone(), bytes)))
    }
}

impl<T> From<Vec<T>> for Section<T> {
    fn from(values: Vec<T>) -> Self {
        Self(Backing::Owned(values))
    }
}

impl<T: Pod> Deref for Section<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match &self.0 {
            Backing::Owned(values) => values,
            #[cfg(feature = "files")]
            Backing::Mapped(file, bytes) => bytemuck::cast_slice(&file[bytes.clone()]),
            #[cfg(feature = "files")]
            Backing::Anonymous(memory) => bytemuck::cast_slice(memory),
        }
    }
}
