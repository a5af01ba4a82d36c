//! A file or a stream to scan.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use super::decode::Stream;

/// A file or a stream to scan.
pub struct Input {
    pub(crate) name: String,
    open: Box<dyn FnOnce() -> io::Result<Stream> + Send>,
}

impl Input {
    /// A file, which is opened when its turn comes.
    pub fn path(path: impl Into<PathBuf>) -> Input {
        let path = path.into();
        Input::opened_by(path.to_string_lossy().into_owned(), move || Ok(Box::new(File::open(path)?)))
    }

    /// A stream, with the name that results give as its file's.
    pub fn reader(name: impl Into<String>, reader: impl Read + Send + 'static) -> Input {
        Input::opened_by(name.into(), move || Ok(Box::new(reader)))
    }

    pub(crate) fn opened_by(name: String, open: impl FnOnce() -> io::Result<Stream> + Send + 'static) -> Input {
        Input { name, open: Box::new(open) }
    }

    pub(crate) fn open(self) -> io::Result<Stream> {
        (self.open)()
    }
}
