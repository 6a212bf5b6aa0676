//! Writing a large file beside the work that fills it. The system's share of a write is most of an import or export.

use std::fs::File;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use crc32fast::Hasher;

const CHUNK_BYTES: usize = 1 << 20;
const CHUNKS_WAITING: usize = 8;
const CHUNKS_PER_SYNC: usize = 16;

/// Whether the file has to reach the disk.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// The disk is kept busy from the start, so that little is left to wait for at the end.
    Durable,
    Scratch,
}

pub struct BackgroundWriter {
    chunk: Vec<u8>,
    /// Gone once the thread has failed.
    worker: Option<Worker>,
}

struct Worker {
    chunks: SyncSender<Vec<u8>>,
    thread: JoinHandle<io::Result<(File, u32)>>,
}

impl BackgroundWriter {
    pub fn new(file: File, keep: Keep) -> io::Result<Self> {
        let (chunks, waiting) = sync_channel(CHUNKS_WAITING);
        let thread = thread::Builder::new().spawn(move || drain(&waiting, &file, keep).map(|crc| (file, crc)))?;
        Ok(Self { chunk: Vec::new(), worker: Some(Worker { chunks, thread }) })
    }

    /// The file, once everything is written, and the checksum of it all.
    pub fn finish(&mut self) -> io::Result<(File, u32)> {
        let Worker { chunks, thread } =
            self.worker.take().ok_or_else(|| io::Error::other("an earlier write failed"))?;
        // If the thread has stopped, it has the reason.
        chunks.send(std::mem::take(&mut self.chunk)).ok();
        drop(chunks);
        thread.join().expect("writing does not panic")
    }
}

impl Write for BackgroundWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.chunk.len() + bytes.len() > CHUNK_BYTES {
            self.flush()?;
        }
        self.chunk.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    /// Hands the bytes over. Only [`finish`](Self::finish) waits for them.
    fn flush(&mut self) -> io::Result<()> {
        let full = std::mem::replace(&mut self.chunk, Vec::with_capacity(CHUNK_BYTES));
        let is_sent = self.worker.as_ref().is_some_and(|worker| worker.chunks.send(full).is_ok());
        if is_sent { Ok(()) } else { self.finish().map(drop) }
    }
}

fn drain(chunks: &Receiver<Vec<u8>>, mut file: &File, keep: Keep) -> io::Result<u32> {
    thread::scope(|scope| {
        let (ask_for_sync, asked) = sync_channel(1);
        let syncing =
            thread::Builder::new().spawn_scoped(scope, move || asked.iter().try_for_each(|()| file.sync_data()))?;
        let mut crc = Hasher::new();
        for (count, chunk) in (1..).zip(chunks) {
            crc.update(&chunk);
            file.write_all(&chunk)?;
            if keep == Keep::Durable && count % CHUNKS_PER_SYNC == 0 {
                ask_for_sync.try_send(()).ok();
            }
        }
        drop(ask_for_sync);
        // The system reports a failed write to one sync only, so this result counts.
        syncing.join().expect("syncing does not panic").map(|()| crc.finalize())
    })
}
