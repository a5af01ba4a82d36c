//! A file, a folder or a stream to scan.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::decode::Stream;

/// A file, a folder or a stream to scan.
pub struct Input {
    pub(crate) name: String,
    pub(super) source: InputSource,
}

pub(super) enum InputSource {
    /// If it is a folder, its files are opened in the same way.
    Path(PathBuf, Opener),
    Stream(Stream),
}

pub(crate) type Opener = fn(&Path) -> io::Result<Stream>;

impl Input {
    /// A file, which is opened when its turn comes. A folder stands for its files of games and positions, in order of
    /// name, and for those of its folders.
    pub fn path(path: impl Into<PathBuf>) -> Input {
        Input::opened_by(path.into(), |path| Ok(Box::new(File::open(path)?)))
    }

    /// A stream, with the name that results give as its file's.
    pub fn reader(name: impl Into<String>, reader: impl Read + Send + 'static) -> Input {
        Input { name: name.into(), source: InputSource::Stream(Box::new(reader)) }
    }

    pub(crate) fn opened_by(path: PathBuf, open: Opener) -> Input {
        Input { name: path.to_string_lossy().into_owned(), source: InputSource::Path(path, open) }
    }

    pub(super) fn open(self) -> io::Result<Stream> {
        match self.source {
            InputSource::Path(path, open) => open(&path),
            InputSource::Stream(stream) => Ok(stream),
        }
    }
}
