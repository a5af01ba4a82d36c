//! The deck's file. It is only ever added to, a line at a time and under a lock.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::cli::chance;
use crate::cli::console::Console;
use crate::practice::deck::{Deck, lines};
use crate::practice::record::Record;
use crate::practice::{Attempt, Exercise};
use crate::text::{Error, ErrorKind, Result, printable};
use crate::words;

/// Some two million answers.
const LARGEST: usize = 256 << 20;
/// Enough to tell a deck from any other file.
const START: u64 = 4096;

pub(crate) struct DeckFile {
    pub deck: Deck,
    /// `None` without a home folder.
    path: Option<PathBuf>,
    /// The lines that are not in the file yet. A write that has failed is tried again with the next.
    unwritten: VecDeque<String>,
    has_complained: bool,
}

impl DeckFile {
    /// Reads the deck, and changes nothing. A file that is not there is an empty deck.
    pub fn open(path: Option<&Path>, console: &mut Console) -> io::Result<Result<DeckFile>> {
        let usual = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("enprise").join("deck.jsonl"));
        let mut file = DeckFile {
            deck: Deck::default(),
            path: path.map(Path::to_owned).or_else(usual),
            unwritten: VecDeque::new(),
            has_complained: false,
        };
        match file.path.as_deref().map(read).transpose() {
            Ok(deck) => file.deck = deck.unwrap_or_default(),
            Err(error) => return Ok(Err(error.within(format_args!("Cannot use {}", file.name())))),
        }
        if let Some(damage) = words::course::damage(&file.deck.damaged) {
            console.complain(format_args!("Note on {}: {damage}", file.name()))?;
        }
        Ok(Ok(file))
    }

    /// A pipe is not looked at, since that would take its start away.
    pub fn is_at(path: &Path) -> bool {
        let start = || text_at(&File::open(path)?, SeekFrom::Start(0));
        path.is_file() && start().is_ok_and(|start| start.starts_with(&lines::header()))
    }

    pub fn add(&mut self, exercise: &Exercise, console: &mut Console) -> io::Result<()> {
        self.unwritten.extend(self.deck.add(&Record::of(exercise)));
        self.store(console)
    }

    pub fn note(&mut self, attempt: &Attempt, console: &mut Console) -> io::Result<()> {
        self.unwritten.extend(self.deck.note(&Record::of(&attempt.exercise), attempt.effort, chance::now()));
        self.store(console)
    }

    pub fn has_answered(&self, exercise: &Exercise) -> bool {
        self.deck.has_answered(exercise)
    }

    fn store(&mut self, console: &mut Console) -> io::Result<()> {
        match (self.write().err(), self.has_complained) {
            (Some(error), false) => {
                self.has_complained = true;
                let cause = error.to_string();
                let (name, cause) = (self.name(), cause.trim_end_matches('.'));
                console.complain(format_args!("Cannot write {name}: {cause}. Practice goes on, but nothing is kept."))
            }
            (None, true) if self.unwritten.is_empty() => {
                self.has_complained = false;
                console.complain(format_args!("{} can be written again, and has all the answers.", self.name()))
            }
            _ => Ok(()),
        }
    }

    fn write(&mut self) -> Result<()> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let path = self.path.as_ref().ok_or_else(|| io::Error::other("There is no home folder"))?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.lock()?;
        file.write_all(preamble(&file)?.as_bytes())?;
        while let Some(line) = self.unwritten.front() {
            file.write_all(format!("{line}\n").as_bytes())?;
            self.unwritten.pop_front();
        }
        Ok(file.sync_data()?)
    }

    fn name(&self) -> String {
        self.path.as_ref().map_or("the deck".into(), |path| printable(&path.to_string_lossy()).into_owned())
    }
}

fn read(path: &Path) -> Result<Deck> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => {}
        Ok(_) => return Err(Error::new(ErrorKind::Format, "It is not a file.")),
        // If it cannot be made either, the first write says so.
        Err(_) => return Ok(Deck::default()),
    }
    let mut file = File::open(path)?;
    // Some file systems have no locks. To read without one risks no more than a note about a torn line.
    let _ = file.lock_shared();
    lines::check_start(&text_at(&file, SeekFrom::Start(0))?)?;
    if file.metadata()?.len() > LARGEST as u64 {
        return Err(crate::text::lines::over_limit("deck", LARGEST));
    }
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
    Deck::read(&String::from_utf8_lossy(&bytes))
}

/// What must come before a new line: the end of a torn one, and the header if the file lacks it. The file is looked at
/// afresh, since another program may have written it in the meantime.
fn preamble(file: &File) -> Result<String> {
    let start = text_at(file, SeekFrom::Start(0))?;
    lines::check_start(&start)?;
    let end = text_at(file, SeekFrom::Start(file.metadata()?.len().saturating_sub(START)))?;
    Ok(lines::preamble(&start, &end))
}

fn text_at(mut file: &File, place: SeekFrom) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(place)?;
    file.take(START).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
