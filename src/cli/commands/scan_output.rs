//! Where a scan's results go: stdout, stderr, and a folder of diagrams.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::complaints::Complaints;
use super::link;
use super::progress::Consumer;
use crate::cli::Exit;
use crate::cli::console::Console;
use crate::practice::Exercise;
use crate::render::paper;
use crate::scan::{Batch, Item, ScanFormat};
use crate::text::{Error, printable};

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
        if let Some(folder) = folder {
            fs::create_dir_all(folder).map_err(|error| at_path(folder, error))?;
        }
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
                let path = save_as_new(self.folder, name, svg.as_bytes())?;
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

    /// `page` is for a link.
    pub fn close(self, page: Option<&str>) -> io::Result<Exit> {
        match self.format {
            ScanFormat::Count => writeln!(self.console, "{}", self.matches)?,
            ScanFormat::Worksheet => write_worksheet(&self.exercises, self.console)?,
            ScanFormat::Link => link::write(page.unwrap_or_default(), &self.exercises, self.console)?,
            _ => {}
        }
        self.complaints.sum_up(self.console)
    }
}

pub(super) fn write_worksheet(exercises: &[Exercise], console: &mut Console) -> io::Result<()> {
    paper::write_worksheet(exercises, console)?;
    if exercises.is_empty() {
        console.complain("Note: the worksheet is empty, as there is no tactic to find.")
    } else {
        Ok(())
    }
}

/// Writes `name.svg`, or `name_2.svg` and so on where that exists.
fn save_as_new(folder: &Path, name: &str, svg: &[u8]) -> io::Result<PathBuf> {
    let (mut path, mut copy) = (folder.join(format!("{name}.svg")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                copy += 1;
                path = folder.join(format!("{name}_{copy}.svg"));
            }
            Err(error) => return Err(at_path(&path, error)),
            Ok(mut file) => {
                return file.write_all(svg).map(|()| path.clone()).map_err(|error| {
                    // Half a diagram is of no use, and the file is this run's own.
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
