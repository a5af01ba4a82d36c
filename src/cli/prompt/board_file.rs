//! The files of `save` and `load`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use crate::notation::pgn::LONGEST_GAME;
use crate::scan::decode;
use crate::text::Result;

/// No shell has seen the name, so the home folder is put in here.
fn path_of(name: &str) -> PathBuf {
    name.strip_prefix("~/").zip(std::env::home_dir()).map_or_else(|| name.into(), |(rest, home)| home.join(rest))
}

pub(super) fn exists(name: &str) -> bool {
    path_of(name).is_file()
}

pub(super) fn write(name: &str, text: &str, may_replace: bool) -> Result<()> {
    let mut file = if may_replace { File::create(path_of(name)) } else { File::create_new(path_of(name)) }?;
    Ok(file.write_all(text.as_bytes())?)
}

pub(super) fn read(name: &str) -> Result<String> {
    // Opening a pipe or a device could wait for ever.
    if !fs::metadata(path_of(name))?.is_file() {
        return Err(io::Error::other("It is not a file.").into());
    }
    decode::whole_text(File::open(path_of(name))?, LONGEST_GAME)
}
