//! Tells of the bad records and files of a scan or a review, and counts them.

use std::io;

use crate::cli::Exit;
use crate::cli::advice::advised;
use crate::cli::console::Console;
use crate::scan::{Fault, Item, Note};
use crate::text::{counted, printable};

#[derive(Default)]
pub(crate) struct Complaints {
    rejected: usize,
    failed: usize,
    /// Some fault was of no one file, such as an engine's.
    has_other_fault: bool,
}

impl Complaints {
    /// Passes over an item that is no fault and no note.
    pub fn tell(&mut self, item: &Item, console: &mut Console) -> io::Result<()> {
        self.rejected += usize::from(matches!(item, Item::Rejected(_)));
        if let Item::Failed(fault) = item {
            self.failed += usize::from(!fault.file.is_empty());
            self.has_other_fault |= fault.file.is_empty();
        }
        match item {
            Item::Rejected(fault) | Item::Failed(fault) => {
                console.complain(Fault { error: advised(fault.error.clone()), ..fault.clone() })
            }
            Item::Note(file, note) => {
                let advice = match note {
                    Note::PuzzlesNotReplayed => ": add --ply 1",
                    Note::MovesNotReplayed => ": add --replay",
                    _ => "",
                };
                let place = file.as_ref().map(|file| format!(" on {}", printable(file))).unwrap_or_default();
                console.complain(format_args!("Note{place}: {note}{advice}."))
            }
            _ => Ok(()),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failed > 0 || self.has_other_fault
    }

    pub fn exit(&self) -> Exit {
        Exit::rejected_if(self.rejected > 0 || self.has_failed())
    }

    pub fn sum_up(&self, console: &mut Console) -> io::Result<Exit> {
        let counts = [(self.rejected, "record", "rejected"), (self.failed, "file", "not read to the end")];
        let counts = counts.into_iter().filter(|&(count, ..)| count > 0);
        let summary: Vec<_> = counts.map(|(count, noun, fate)| format!("{} {fate}", counted(count, noun))).collect();
        // A single unreadable file needs no count after its own message.
        if self.rejected > 0 || self.failed > 1 {
            console.complain(format_args!("{}.", summary.join(", ")))?;
        }
        Ok(self.exit())
    }
}
