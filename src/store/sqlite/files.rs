//! Opening and syncing the files that make up a store.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// An existing file is opened as it is. A new one is readable by its owner alone, as it will hold names.
pub(super) fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

/// SQLite names a database's other files by adding to its name, as in `hangman.db-wal`.
pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The write-ahead log lies beside the real file, not beside a link to it.
pub(super) fn log_of(database: &Path) -> io::Result<PathBuf> {
    Ok(with_suffix(&fs::canonicalize(database)?, "-wal"))
}

pub(super) fn sync_log(database: &Path) -> io::Result<()> {
    match File::options().write(true).open(log_of(database)?) {
        Ok(log) => log.sync_all(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    }
}

/// A file's name outlasts a power cut only once its folder is synced. Windows cannot sync a folder.
pub(super) fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(())
}
