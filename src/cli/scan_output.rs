//! Where a scan's results go: stdout, stderr, and a folder of diagrams.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Exit;
use super::advice::advised;
use super::console::Console;
use crate::notation::Error;
use crate::notation::words::{counted, printable, quoted};
use crate::scan::{Batch, Fault, Item, Note, Output, Scan, decode};

pub(super) struct ScanOutput<'a> {
    scan: &'a Scan,
    format: Output,
    folder: &'a Path,
    console: &'a mut Console,
    /// The CSV header that was printed last.
    header: Vec<u8>,
    /// The last bytes of the records that were printed.
    ending: [u8; 3],
    follows_other_games: bool,
    matches: u64,
    rejected: usize,
    failed: usize,
    has_player: bool,
}

impl<'a> ScanOutput<'a> {
    pub fn new(
        scan: &'a Scan,
        format: Output,
        folder: Option<&'a Path>,
        console: &'a mut Console,
    ) -> io::Result<ScanOutput<'a>> {
        if let Some(folder) = folder {
            fs::create_dir_all(folder).map_err(|error| at_path(folder, error))?;
        }
        let folder = folder.unwrap_or(Path::new("."));
        Ok(ScanOutput {
            scan,
            format,
            folder,
            console,
            header: Vec::new(),
            ending: [0; 3],
            follows_other_games: false,
            matches: 0,
            rejected: 0,
            failed: 0,
            has_player: false,
        })
    }

    pub fn write(&mut self, batch: &Batch) -> io::Result<()> {
        self.matches += batch.matches;
        self.has_player |= batch.has_player;
        for (text, item) in batch.parts() {
            self.print(text)?;
            item.map_or(Ok(()), |item| self.handle(item))?;
        }
        self.console.flush()
    }

    fn handle(&mut self, item: &Item) -> io::Result<()> {
        self.rejected += usize::from(matches!(item, Item::Rejected(_)));
        self.failed += usize::from(matches!(item, Item::Failed(_)));
        match item {
            Item::Rejected(fault) | Item::Failed(fault) => {
                self.console.complain(Fault { error: advised(fault.error.clone()), ..fault.clone() })
            }
            Item::Note(file, note) => {
                let advice = match note {
                    Note::PuzzlesNotReplayed => ": add --ply 1",
                    Note::MovesNotReplayed => ": add --replay",
                    Note::NoMoves => "",
                };
                self.console.complain(format_args!("Note on {}: {note}{advice}.", printable(file)))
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
        }
    }

    /// Records are passed on byte for byte, but not to a terminal, which would obey what is in them.
    fn print(&mut self, text: &[u8]) -> io::Result<()> {
        if self.format == Output::Original && !text.is_empty() {
            self.part_games(text)?;
        }
        if self.format != Output::Original || !self.console.is_terminal {
            return self.console.write_all(text);
        }
        let text = decode::text(text).replace("\r\n", "\n").replace('\0', "");
        text.split_terminator(['\n', '\r']).try_for_each(|line| writeln!(self.console, "{}", printable(line)))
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

    pub fn exit(&self) -> Exit {
        Exit::rejected_if(self.rejected + self.failed > 0)
    }

    pub fn close(self) -> io::Result<Exit> {
        if self.format == Output::Count {
            writeln!(self.console, "{}", self.matches)?;
        }
        if let Some(player) = self.scan.player.as_ref().filter(|_| !self.has_player) {
            self.console.complain(format_args!("Note: no game has a player named {}.", quoted(player)))?;
        }
        let counts = [(self.rejected, "record", "rejected"), (self.failed, "file", "not read to the end")];
        let counts = counts.into_iter().filter(|&(count, ..)| count > 0);
        let summary: Vec<_> = counts.map(|(count, noun, fate)| format!("{} {fate}", counted(count, noun))).collect();
        // One unreadable file has said all there is to say.
        if self.rejected > 0 || self.failed > 1 {
            self.console.complain(format_args!("{}.", summary.join(", ")))?;
        }
        Ok(self.exit())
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
