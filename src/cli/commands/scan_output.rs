//! Where a scan's results go: stdout, stderr, and a folder of diagrams.

use std::io::{self, Write};
use std::path::Path;

use super::complaints::Complaints;
use super::progress::Consumer;
use super::{link, new_file};
use crate::cli::Exit;
use crate::cli::console::Console;
use crate::practice::Exercise;
use crate::render::paper::{self, Imprint};
use crate::scan::{Batch, Item, ScanFormat};
use crate::tactics::Search;
use crate::text::printable;

pub(super) struct ScanOutput<'a> {
    format: ScanFormat,
    folder: &'a Path,
    console: &'a mut Console,
    /// The CSV header that was printed last.
    header: Vec<u8>,
    /// The last bytes of the records that were printed.
    ending: [u8; 3],
    follows_other_games: bool,
    matches: u64,
    exercises: Vec<Exercise>,
    pub complaints: Complaints,
}

impl Consumer for ScanOutput<'_> {
    fn take(&mut self, batch: &Batch) -> io::Result<()> {
        self.matches += batch.matches;
        for (text, item) in batch.parts() {
            self.print(text)?;
            item.map_or(Ok(()), |item| self.handle(item))?;
        }
        self.console.flush()
    }
}

impl<'a> ScanOutput<'a> {
    pub fn new(format: ScanFormat, folder: Option<&'a Path>, console: &'a mut Console) -> io::Result<ScanOutput<'a>> {
        folder.map_or(Ok(()), new_file::make_folder)?;
        let folder = folder.unwrap_or(Path::new("."));
        Ok(ScanOutput {
            format,
            folder,
            console,
            header: Vec::new(),
            ending: [0; 3],
            follows_other_games: false,
            matches: 0,
            exercises: Vec::new(),
            complaints: Complaints::default(),
        })
    }

    fn handle(&mut self, item: &Item) -> io::Result<()> {
        match item {
            Item::Exercise(exercise) => {
                self.exercises.push(Exercise::clone(exercise));
                Ok(())
            }
            Item::OtherGames => {
                self.follows_other_games = self.ending != [0; 3];
                Ok(())
            }
            Item::Header(header) if header.trim_ascii() == self.header.trim_ascii() => Ok(()),
            Item::Header(header) => {
                self.header.clone_from(header);
                self.print(header)
            }
            Item::Diagram { name, svg } => {
                let path = new_file::save(self.folder, name, "svg", svg.as_bytes())?;
                writeln!(self.console, "{}", printable(&path.to_string_lossy()))
            }
            _ => self.complaints.tell(item, self.console),
        }
    }

    fn print(&mut self, text: &[u8]) -> io::Result<()> {
        if self.format == ScanFormat::Original && !text.is_empty() {
            self.part_games(text)?;
        }
        match self.format {
            ScanFormat::Original | ScanFormat::Csv => self.console.pass_on(text),
            _ => self.console.write_all(text),
        }
    }

    /// The last game of a file may lack the blank line after it. Only a result parts it from moves without numbers.
    fn part_games(&mut self, text: &[u8]) -> io::Result<()> {
        if std::mem::take(&mut self.follows_other_games) {
            let has_gap = matches!(self.ending, [_, b'\n', b'\n'] | [b'\n', b'\r', b'\n'] | [_, b'\r', b'\r']);
            let starts_bare = !matches!(text[0], b'[' | b'1');
            self.console.write_all(if starts_bare {
                b"*\n\n"
            } else if has_gap {
                b""
            } else {
                b"\n"
            })?;
        }
        self.ending = text.last_chunk().copied().unwrap_or([b' '; 3]);
        Ok(())
    }

    /// `page` is for a link, and `search` for a worksheet's answers.
    pub fn close(self, page: Option<&str>, search: &Search) -> io::Result<Exit> {
        match self.format {
            ScanFormat::Count => writeln!(self.console, "{}", self.matches)?,
            ScanFormat::Worksheet => {
                let imprint = Imprint { letters: self.console.style.letters, ..Imprint::default() };
                write_worksheet(self.exercises, search, imprint, true, self.console)?
            }
            ScanFormat::Link => link::write(page.unwrap_or_default(), &self.exercises, self.console)?,
            _ => {}
        }
        self.complaints.sum_up(self.console)
    }
}

pub(super) fn write_worksheet(
    exercises: Vec<Exercise>,
    search: &Search,
    imprint: Imprint,
    notes_if_empty: bool,
    console: &mut Console,
) -> io::Result<()> {
    let keyed: Vec<_> = exercises.into_iter().map(|exercise| exercise.keyed(search)).collect();
    paper::write_worksheet(&keyed, imprint, console)?;
    if keyed.is_empty() && notes_if_empty {
        console.complain("Note: the worksheet is empty, as there is no tactic to find.")
    } else {
        Ok(())
    }
}
