use std::fs::File;
use std::io;
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

use bytemuck::Pod;
use memmap2::{Mmap, MmapMut};

/// One of our own files, mapped read-only.
#[derive(Clone)]
pub struct MappedFile(Arc<Mmap>);

impl MappedFile {
    /// Maps a file that was written through a [`StagedFile`](crate::StagedFile).
    #[allow(unsafe_code)]
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        // SAFETY: our files are replaced by renaming and never changed in place, so mapped bytes stay as they are.
        Ok(Self(Arc::new(unsafe { Mmap::map(&file)? })))
    }

    /// The values in a range of bytes, if it lies inside the file and is aligned for `T`.
    pub fn section<T: Pod>(&self, bytes: Range<usize>) -> Option<Section<T>> {
        bytemuck::try_cast_slice::<u8, T>(self.get(bytes.clone())?).ok()?;
        Some(Section(Backing::Mapped(self.clone(), bytes)))
    }
}

impl Deref for MappedFile {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

/// An array that is either part of a mapped file or held in memory.
pub struct Section<T>(Backing<T>);

enum Backing<T> {
    Mapped(MappedFile, Range<usize>),
    Anonymous(MmapMut),
    Owned(Vec<T>),
}

impl<T: Pod> Section<T> {
    /// Lets go of the file's pages, which stay in the system's cache and are mapped again when next read.
    #[allow(unsafe_code)]
    pub(crate) fn release(&self) {
        #[cfg(unix)]
        if let Backing::Mapped(file, bytes) = &self.0 {
            // SAFETY: the mapping is of an unchanging file and is never written, so the same bytes come back.
            unsafe { file.0.unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, bytes.start, bytes.len()).ok() };
        }
    }

    /// `len` zeros for `fill` to overwrite, on large pages. For megabytes that are wanted at once.
    pub fn filled(len: usize, fill: impl FnOnce(&mut [T])) -> io::Result<Self> {
        let mut memory = large_pages(len * size_of::<T>())?;
        fill(bytemuck::cast_slice_mut(&mut memory));
        Ok(Self(Backing::Anonymous(memory)))
    }
}

/// Zeroed memory that takes far fewer faults and address-cache misses, where the system has large pages.
pub(crate) fn large_pages(bytes: usize) -> io::Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes)?;
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage).ok();
    Ok(memory)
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
            Backing::Mapped(file, bytes) => bytemuck::cast_slice(&file[bytes.clone()]),
            Backing::Anonymous(memory) => bytemuck::cast_slice(memory),
            Backing::Owned(values) => values,
        }
    }
}
