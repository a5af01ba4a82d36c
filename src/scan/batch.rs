//! What a scan has to say about a stretch of its input.

use std::fmt;

use crate::notation::Error;
use crate::notation::words::printable;

/// An error with its place. It displays as `file:line: cause`, and then the hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The name of the input.
    pub file: String,
    /// The first line of the record, or the line at which reading failed.
    pub line: Option<usize>,
    /// The cause.
    pub error: Error,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let hint = self.error.hint().map(|hint| format!(" {hint}")).unwrap_or_default();
        write!(f, "{}{line}: {}{hint}", printable(&self.file), self.error)
    }
}

/// Something about an input that may not be as the user expects. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Note {
    /// It holds Lichess puzzles, and their moves are not played.
    #[error("a Lichess puzzle starts after the first of its moves, not at its FEN")]
    PuzzlesNotReplayed,
    /// Its moves are to be played, and it has none.
    #[error("there is no Moves column to replay")]
    NoMoves,
    /// A filter judges moves, and its moves are not played.
    #[error("the filter judges moves, which are played only when asked for")]
    MovesNotReplayed,
}

/// Something other than text for stdout.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the last three belong to formats of the program"))]
pub(crate) enum Item {
    Rejected(Fault),
    /// A file that could not be read, or not to its end.
    Failed(Fault),
    Note(String, Note),
    /// The CSV header that the rows after it stand under.
    Header(Vec<u8>),
    /// The games after it come from another file than those before.
    OtherGames,
    Diagram {
        name: String,
        svg: String,
    },
}

#[derive(Default)]
pub(crate) struct Batch {
    pub(super) text: Vec<u8>,
    /// Each with the length of the text before it.
    items: Vec<(usize, Item)>,
    item_bytes: usize,
    pub matches: u64,
    /// Whether any game had the player in it.
    pub has_player: bool,
}

impl Batch {
    pub(super) fn push(&mut self, item: Item) {
        const A_MESSAGE: usize = 512;
        self.item_bytes += A_MESSAGE
            + match &item {
                Item::Header(header) => header.len(),
                Item::Diagram { svg, .. } => svg.capacity(),
                _ => 0,
            };
        self.items.push((self.text.len(), item));
    }

    /// Roughly the memory that it holds.
    pub(super) fn weight(&self) -> usize {
        self.text.len() + self.item_bytes
    }

    /// Each stretch of text with the item that follows it, in order.
    pub fn parts(&self) -> impl Iterator<Item = (&[u8], Option<&Item>)> {
        let ends = self.items.iter().map(|(end, item)| (*end, Some(item))).chain([(self.text.len(), None)]);
        ends.scan(0, |start, (end, item)| Some((&self.text[std::mem::replace(start, end)..end], item)))
    }
}
