//! Opens the files that the command line names.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::cli::console::Console;
use crate::scan::Input;
use crate::scan::decode::Stream;

/// Says so if the keyboard is among them.
pub(crate) fn named(files: &[PathBuf], what: &str, console: &mut Console) -> io::Result<Vec<Input>> {
    if are_typed(files) {
        console.complain(format_args!("Reading {what} from the keyboard. Ctrl-D ends the input."))?;
    }
    Ok(files.iter().map(|path| Input::opened_by(path.clone(), open)).collect())
}

pub(crate) fn are_typed(files: &[PathBuf]) -> bool {
    files.iter().any(|path| is_stdin(path)) && io::stdin().is_terminal()
}

/// In bytes as they are stored. That of a pipe or a folder is unknown.
pub(crate) fn size(files: &[PathBuf]) -> Option<u64> {
    let size = |path: &PathBuf| match is_stdin(path) {
        true => Handle::stdin().and_then(|stdin| stdin.as_file().metadata()),
        false => fs::metadata(path),
    };
    files.iter().map(|path| size(path).map_or(Some(0), |file| file.is_file().then_some(file.len()))).sum()
}

pub(crate) fn stdin() -> io::Result<io::Stdin> {
    refuse_output(Handle::stdin()).map(|()| io::stdin())
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open(path: &Path) -> io::Result<Stream> {
    if is_stdin(path) {
        return Ok(Box::new(stdin()?));
    }
    let file = File::open(path)?;
    refuse_output(file.try_clone().and_then(Handle::from_file))?;
    Ok(Box::new(file))
}

/// A program that reads what it writes goes on until the disk is full.
fn refuse_output(input: io::Result<Handle>) -> io::Result<()> {
    let input = input.ok().filter(|input| input.as_file().metadata().is_ok_and(|file| file.is_file()));
    let is_output =
        input.is_some() && [Handle::stdout(), Handle::stderr()].into_iter().any(|output| output.ok() == input);
    if is_output { Err(io::Error::other("This input is also the output, and is not read.")) } else { Ok(()) }
}
