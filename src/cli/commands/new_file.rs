//! Files in an output folder, where nothing is overwritten.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::text::{Error, printable};

pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| at_path(folder, error))
}

/// Writes `stem.extension`, or `stem_2.extension` and so on where that exists.
pub(super) fn save(folder: &Path, stem: &str, extension: &str, content: &[u8]) -> io::Result<PathBuf> {
    let (mut path, mut copy) = (folder.join(format!("{stem}.{extension}")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                copy += 1;
                path = folder.join(format!("{stem}_{copy}.{extension}"));
            }
            Err(error) => return Err(at_path(&path, error)),
            Ok(mut file) => {
                return file.write_all(content).map(|()| path.clone()).map_err(|error| {
                    // Half a file is of no use, and it is this run's own.
                    let _ = fs::remove_file(&path);
                    at_path(&path, error)
                });
            }
        }
    }
}

fn at_path(path: &Path, error: io::Error) -> io::Error {
    io::Error::other(Error::from(error).within(printable(&path.to_string_lossy())))
}
