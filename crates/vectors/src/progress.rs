use std::io::{self, Read};

/// What a task counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Bytes read or fetched.
    Bytes,
    /// Words encoded, ranked or trained on.
    Words,
    /// Games played.
    Games,
}

/// Hears how long work is going. Libraries never print: the program decides how to show it.
pub trait Progress: Sync {
    /// A task of `total` units starts, and any earlier one is over.
    fn begin(&self, task: &str, total: u64, unit: Unit);
    /// `amount` more units are done. Any thread may call this.
    fn advance(&self, amount: u64);
    /// The task is over.
    fn end(&self) {}
    /// Whether the work is no longer wanted. Long tasks ask often, from any thread, and leave nothing half done.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Progress that nobody watches.
pub struct Silent;

impl Progress for Silent {
    fn begin(&self, _: &str, _: u64, _: Unit) {}
    fn advance(&self, _: u64) {}
}

/// A reader that reports its bytes as progress, and fails once the work is cancelled.
pub struct Watched<'a, R>(pub R, pub &'a dyn Progress);

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        self.0.read(buffer).inspect(|&count| self.1.advance(count as u64))
    }
}
