//! Memory that the system maps: our own files, and large zeroed arrays.

use std::fs::File;
use std::io;
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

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

    /// Lets go of some pages, which stay in the system's cache and are mapped again when next read.
    #[allow(unsafe_code)]
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub(crate) fn release(&self, bytes: &Range<usize>) {
        #[cfg(unix)]
        // SAFETY: the mapping is of an unchanging file and is never written, so the same bytes come back.
        unsafe {
            self.0.unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, bytes.start, bytes.len()).ok()
        };
    }
}

impl Deref for MappedFile {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

/// Zeroed memory that takes far fewer faults and address-cache misses, where the system has large pages.
pub(crate) fn large_pages(bytes: usize) -> io::Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes)?;
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage).ok();
    Ok(memory)
}
