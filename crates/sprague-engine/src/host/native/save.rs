//! Writes a file whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf, is_separator};

use tempfile::NamedTempFile;

use crate::model::{Error, Result, printable};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
const BUFFER_BYTES: usize = 1 << 16;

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
    replace(path, write).map_err(|error| cannot_write(path, &error))
}

/// Refuses a path that [`save`] could not write, before any work is spent on it, and changes no
/// file. It gives the path that would be written, which is the same for every spelling.
///
/// ```
/// let folder = tempfile::tempdir().unwrap();
/// assert!(sprague_engine::check_output(&folder.path().join("note.txt")).is_ok());
/// assert!(sprague_engine::check_output(&folder.path().join("missing/note.txt")).is_err());
/// ```
pub fn check_output(path: &Path) -> Result<PathBuf> {
    rehearse(path).map_err(|error| cannot_write(path, &error))
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Error {
    // The whole error may name the temporary file, which would only confuse.
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such folder".into(),
        io::ErrorKind::IsADirectory => "this is a folder, not a file".into(),
        kind => kind.to_string(),
    };
    Error::input(format!("cannot write {}: {cause}", printable(&path.to_string_lossy())))
}

fn rehearse(path: &Path) -> io::Result<PathBuf> {
    match path.metadata() {
        Ok(target) if target.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // To open a pipe and close it would end its reader's input.
        Ok(target) if !target.is_file() => return Ok(path.into()),
        _ => {}
    }
    let path = destination(path)?;
    temporary_beside(&path)?;
    Ok(path)
}

/// The absolute path with every link followed, though the file itself may not exist yet.
fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match path.canonicalize() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            resolved => return resolved,
        }
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(io::ErrorKind::NotFound.into());
        };
        if path.to_string_lossy().ends_with(is_separator) {
            return Err(io::ErrorKind::NotFound.into());
        }
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.canonicalize()?.join(name)),
        }
    }
    Err(io::ErrorKind::TooManyLinks.into())
}

fn folder(path: &Path) -> io::Result<&Path> {
    Ok(path.parent().ok_or(io::ErrorKind::IsADirectory)?)
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".sprague-")
        .make_in(folder(path)?, |path| File::create_new(path))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::with_capacity(BUFFER_BYTES, file);
        write(&mut buffered)?;
        buffered.flush()
    };
    if path.metadata().is_ok_and(|target| !target.is_file()) {
        // A device or a pipe cannot be replaced.
        return fill(&File::options().write(true).open(path)?);
    }
    let path = destination(path)?;
    let file = temporary_beside(&path)?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    fill(file.as_file())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = File::open(folder(&path)?).and_then(|folder| folder.sync_all());
    Ok(())
}
