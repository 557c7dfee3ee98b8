//! Writes a file whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::error::{Error, Result, printable};

/// Replaces the file at `path` with what `write` gives. If that fails or is killed, the old file
/// stands.
///
/// ```
/// let folder = tempfile::tempdir().unwrap();
/// let path = folder.path().join("note.txt");
/// sprague_engine::save(&path, |file| file.write_all(b"whole")).unwrap();
/// assert_eq!(std::fs::read(path).unwrap(), b"whole");
/// ```
pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, write).map_err(|error| {
        // The temporary file's own name would only confuse.
        Error::input(format!(
            "cannot write {}: {}",
            printable(&path.to_string_lossy()),
            error.kind()
        ))
    })
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::with_capacity(1 << 16, file);
        write(&mut buffered).and_then(|()| buffered.flush())
    };
    if path.metadata().is_ok_and(|target| !target.is_file()) {
        // A device or a pipe cannot be replaced.
        return fill(&File::options().write(true).open(path)?);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let file = tempfile::Builder::new()
        .prefix(".sprague-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    fill(file.as_file())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
