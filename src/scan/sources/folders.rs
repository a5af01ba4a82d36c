//! The inputs in their order, with each folder's files in its place.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::input::{Input, InputSource, Opener};
use crate::scan::Fault;

const PACKED: [&str; 4] = ["gz", "zst", "bz2", "xz"];
const CHESS: [&str; 3] = ["pgn", "fen", "epd"];
const GENERAL: [&str; 8] = ["", "csv", "tsv", "json", "jsonl", "ndjson", "txt", "zip"];

pub(super) struct Inputs {
    /// The next one last.
    waiting: Vec<(Input, Claim)>,
    /// A link may lead back into one of them.
    entered: HashSet<PathBuf>,
    /// How many files of other kinds the folders had.
    pub passed_over: usize,
}

/// How sure it is that an input is meant to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Sure,
    /// It was found in a folder, and only its content can tell.
    ByContent,
}

impl Inputs {
    pub fn new(inputs: Vec<Input>) -> Inputs {
        let waiting = inputs.into_iter().rev().map(|input| (input, Claim::Sure)).collect();
        Inputs { waiting, entered: HashSet::new(), passed_over: 0 }
    }

    /// What a file manager hides is neither read nor counted.
    fn enter(&mut self, folder: &Path, open: Opener) -> io::Result<()> {
        if !self.entered.insert(folder.canonicalize()?) {
            return Ok(());
        }
        let mut names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
        names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
        names.sort();
        for path in names.into_iter().rev().map(|name| folder.join(name)) {
            match claim_of(&path) {
                Some(claim) => self.waiting.push((Input::opened_by(path, open), claim)),
                None => self.passed_over += 1,
            }
        }
        Ok(())
    }
}

impl Iterator for Inputs {
    type Item = Result<(Input, Claim), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (input, claim) = self.waiting.pop()?;
            match &input.source {
                InputSource::Path(path, open) if path.is_dir() => match self.enter(path, *open) {
                    Ok(()) => {}
                    Err(error) => return Some(Err(Fault { file: input.name, line: None, error: error.into() })),
                },
                _ => return Some(Ok((input, claim))),
            }
        }
    }
}

/// `None` for a file of another kind, and for a pipe or a device, on which reading could wait for ever.
fn claim_of(path: &Path) -> Option<Claim> {
    let extension = |path: &Path| path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let unpacked = if PACKED.contains(&&*extension(path)) { &path.with_extension("") } else { path };
    match (fs::metadata(path), &*extension(unpacked)) {
        (Ok(found), _) if found.is_dir() => Some(Claim::Sure),
        (Ok(found), _) if !found.is_file() => None,
        (_, extension) if CHESS.contains(&extension) => Some(Claim::Sure),
        (_, extension) => GENERAL.contains(&extension).then_some(Claim::ByContent),
    }
}
