//! What a scan has to say about a stretch of its input.

use std::fmt;
use std::sync::Arc;

use crate::board::ByColor;
use crate::coach::{Exercise, Mistake};
use crate::text::{Error, printable, quoted};

/// An error with its place. It displays as `file:line: cause`, and then the hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The name of the input. It is empty for a fault of no one input.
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
        let colon = if self.file.is_empty() { "" } else { ": " };
        write!(f, "{}{line}{colon}{}{hint}", printable(&self.file), self.error)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { file: String::new(), line: None, error }
    }
}

/// Something about an input that may not be as the user expects. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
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
    /// No game has this player.
    #[error("no game that was read has a player named {}", quoted(.0))]
    NoPlayer(String),
    /// No record has a value of this name to keep.
    #[error("no record that was read has a value named {}", quoted(.0))]
    NotKept(String),
}

/// A game that is to be reviewed.
pub(crate) struct GameText {
    pub file: String,
    pub line: usize,
    pub id: Option<String>,
    pub pgn: String,
    /// Whose moves count.
    pub sides: ByColor<bool>,
}

#[cfg(feature = "cli")]
impl GameText {
    /// Its review, before any move has been judged.
    pub fn empty_review(&self) -> crate::coach::GameReview {
        let tags = crate::notation::pgn::Reader::new(self.pgn.as_bytes()).next_game().unwrap_or_default();
        let review =
            crate::coach::GameReview::new(|name| crate::scan::formats::tags::value(&tags, name), self.id.clone());
        review.with_source(format!("{}:{}", self.file, self.line))
    }
}

/// Something other than text for stdout.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "most belong to formats of the program"))]
pub(crate) enum Item {
    Rejected(Fault),
    /// A file that could not be read, or not to its end.
    Failed(Fault),
    /// With the name of the input, if it is about one.
    Note(Option<String>, Note),
    /// The CSV header that the rows after it stand under.
    Header(Vec<u8>),
    /// The games after it come from another file than those before.
    OtherGames,
    Diagram {
        name: String,
        svg: String,
    },
    Exercise(Box<Exercise>),
    /// The mistakes after it are this game's.
    Game(Arc<GameText>),
    Mistake(Box<Mistake>),
    /// All its moves have been judged.
    EndOfGame,
}

#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) text: Vec<u8>,
    /// Each with the length of the text before it.
    items: Vec<(usize, Item)>,
    item_bytes: usize,
    pub matches: u64,
    /// Under a limit: how much text and how many items there were after each match.
    ends: Vec<(usize, usize)>,
    /// About how many stored bytes of all inputs are done with, or 0 if that is not known.
    pub reached: u64,
    /// The work cannot go on.
    pub(crate) is_last: bool,
    /// Whether any game had the player in it.
    pub(crate) has_player: bool,
    /// In a review of one player, the names of all.
    pub(crate) names: Vec<String>,
    /// Which of the names to keep any record had.
    pub(crate) has_kept: Vec<bool>,
}

impl From<Item> for Batch {
    fn from(item: Item) -> Batch {
        let mut batch = Batch::default();
        batch.push(item);
        batch
    }
}

impl Batch {
    /// To be called when the match has been written.
    #[inline]
    pub(crate) fn count_match(&mut self, limit: Option<u64>) {
        self.matches += 1;
        self.ends.extend(limit.map(|_| (self.text.len(), self.items.len())));
    }

    /// Drops all that follows that many matches.
    pub(crate) fn end_after(&mut self, matches: u64) {
        if let Some(&(text, items)) = matches.checked_sub(1).and_then(|last| self.ends.get(last as usize)) {
            self.text.truncate(text);
            self.items.truncate(items);
            self.matches = matches;
        }
    }

    pub(crate) fn into_items(self) -> impl Iterator<Item = Item> {
        self.items.into_iter().map(|(_, item)| item)
    }

    pub(crate) fn push(&mut self, item: Item) {
        const A_MESSAGE: usize = 512;
        self.item_bytes += A_MESSAGE
            + match &item {
                Item::Header(header) => header.len(),
                Item::Diagram { svg, .. } => svg.capacity(),
                Item::Game(game) => game.pgn.len(),
                _ => 0,
            };
        self.items.push((self.text.len(), item));
    }

    /// Roughly the memory that it holds.
    pub(crate) fn weight(&self) -> usize {
        self.text.len() + self.item_bytes
    }

    /// Each stretch of text with the item that follows it, in order.
    pub fn parts(&self) -> impl Iterator<Item = (&[u8], Option<&Item>)> {
        let ends = self.items.iter().map(|(end, item)| (*end, Some(item))).chain([(self.text.len(), None)]);
        ends.scan(0, |start, (end, item)| Some((&self.text[std::mem::replace(start, end)..end], item)))
    }
}
