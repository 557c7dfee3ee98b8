//! One run at a time on a checkpoint.
//!
//! Each save replaces the checkpoint with a new file, so the lock is on an empty file beside it.
//! The system frees the lock when its run dies, and the next run then takes that file over.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::host::native::save::{cannot_write, check_output};
use crate::model::{Result, printable, refuse};

pub(crate) struct Lock {
    /// The file that the checkpoint's path led to when the lock was taken.
    pub(crate) checkpoint: PathBuf,
    path: PathBuf,
    file: Handle,
}

impl Lock {
    /// Refuses at once a checkpoint that cannot be written, or that another run has.
    pub(crate) fn take(given: &Path) -> Result<Self> {
        let name = printable(&given.to_string_lossy());
        let checkpoint = check_output(given)?;
        if checkpoint.exists() && !checkpoint.is_file() {
            refuse!("{name}: a device or a pipe cannot be a checkpoint; name a file");
        }
        // A hash, because the name itself may already be as long as a name can be.
        let hash = crc32fast::hash(checkpoint.file_name().unwrap_or_default().as_encoded_bytes());
        let path = checkpoint.with_file_name(format!(".sprague-{hash:08x}.lock"));
        match open_locked(&path) {
            Ok(Some(file)) => Ok(Lock { checkpoint, path, file }),
            Ok(None) => refuse!(
                "{name}: another run is using this checkpoint; wait for it to end, or name another \
                 file"
            ),
            Err(error) => Err(cannot_write(&path, &error)),
        }
    }
}

/// The file at `path`, locked, or none if another has locked it.
fn open_locked(path: &Path) -> io::Result<Option<Handle>> {
    loop {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Some network file systems have no locks, and a run must still work there.
            Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {}
            Err(TryLockError::Error(error)) => return Err(error),
        }
        // A run that ended meanwhile has removed the file, and a lock on that keeps nobody out.
        let locked = Handle::from_file(file)?;
        match Handle::from_path(path) {
            Ok(named) if named == locked => return Ok(Some(locked)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // The file goes while it is still locked, so that it can never be another run's.
        let _ = fs::remove_file(&self.path);
        // Closing would not do, if a forked child has the file open too.
        let _ = self.file.as_file().unlock();
    }
}
