//! `save` and `load`: one position in a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use crate::notation::Given;
use crate::rules::Position;
use crate::scan::sources::decode;
use crate::setup::{self, Draft, Settings};
use crate::text::{Error, ErrorKind, Result, printable};

/// No shell has seen the name, so the home folder is put in here.
fn path_of(name: &str) -> PathBuf {
    name.strip_prefix("~/").zip(std::env::home_dir()).map_or_else(|| name.into(), |(rest, home)| home.join(rest))
}

pub(crate) fn exists(name: &str) -> bool {
    path_of(name).is_file()
}

pub(crate) fn save(position: &Position, name: &str, may_replace: bool) -> Result<()> {
    let file = if may_replace { File::create(path_of(name)) } else { File::create_new(path_of(name)) };
    let written = file.and_then(|mut file| file.write_all(format!("{position}\n").as_bytes()));
    written.map_err(|error| Error::from(error).within(format_args!("Cannot save {}", printable(name))))
}

/// A FEN that is not square cannot tell its size, so it may have that of the open board.
pub(crate) fn load(name: &str, settings: Settings, open: &Position) -> Result<Draft> {
    let read = |text: String| match setup::read(&text, settings) {
        Err(error) if error.kind() == ErrorKind::SizeNeeded(open.size()) => {
            setup::read(&text, Settings { given: Given { size: Some(open.size()), ..settings.given }, ..settings })
        }
        outcome => outcome,
    };
    text_of(name).and_then(read).map_err(|error| error.within(format_args!("Cannot load {}", printable(name))))
}

fn text_of(name: &str) -> Result<String> {
    // Opening a pipe or a device could wait for ever.
    if !fs::metadata(path_of(name))?.is_file() {
        return Err(io::Error::other("It is not a file.").into());
    }
    decode::small_text(File::open(path_of(name))?)
}
