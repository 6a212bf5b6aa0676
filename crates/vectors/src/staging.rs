use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const PREFIX: &str = ".hotter-partial-";

/// A file that appears under its name whole or not at all.
pub struct StagedFile {
    partial: NamedTempFile,
    target: PathBuf,
}

impl StagedFile {
    /// Starts writing `target`, creating its folder and clearing what killed writers left there.
    pub fn create(target: &Path) -> io::Result<Self> {
        let folder = folder_of(target);
        fs::create_dir_all(folder)?;
        sweep(folder);
        let create = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
        let partial = tempfile::Builder::new().prefix(PREFIX).make_in(folder, create)?;
        // The system drops the lock with the process, which is how `sweep` tells the dead from the living.
        partial.as_file().lock()?;
        Ok(Self { partial, target: target.to_owned() })
    }

    /// Writes all of `target` in one step.
    pub fn write(target: &Path, bytes: &[u8]) -> io::Result<()> {
        let staged = Self::create(target)?;
        io::Write::write_all(&mut staged.file(), bytes)?;
        staged.commit()
    }

    /// Where to write.
    pub fn file(&self) -> &File {
        self.partial.as_file()
    }

    /// A nameless file on the same disk, gone when it is dropped.
    pub fn scratch(&self) -> io::Result<File> {
        tempfile::tempfile_in(folder_of(&self.target))
    }

    /// Puts the file in place, replacing any other.
    pub fn commit(mut self) -> io::Result<()> {
        self.file().sync_all()?;
        // Not `persist`: on Windows only the standard rename can replace a file that another process has open.
        fs::rename(self.partial.path(), &self.target)?;
        self.partial.disable_cleanup(true);
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Best effort: a leftover that stays costs only space.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // An empty file may belong to a writer that has not taken its lock yet.
        let started = || entry.metadata().is_ok_and(|metadata| metadata.len() > 0);
        let unlocked = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && started() && unlocked() {
            fs::remove_file(entry.path()).ok();
        }
    }
}
