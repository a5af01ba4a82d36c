//! The results of one stretch of the input: text for stdout, and the items between it.

use std::sync::Arc;

use crate::board::ByColor;
use crate::coach::Mistake;
use crate::coach::game_text::GameText;
use crate::practice::Exercise;
use crate::rules::{Move, Position};
use crate::scan::{Fault, Note};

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
    Puzzle(Box<Puzzle>),
    /// The mistakes after it are this game's.
    Game(Arc<GameText>),
    Mistake(Box<Mistake>),
    /// All its moves have been judged. Each side had so many.
    EndOfGame(ByColor<usize>),
    /// A game of which not even the start can be read.
    Unread(String),
    BetweenGames(String),
}

/// A position that has yet to be searched for an exercise.
pub(crate) struct Puzzle {
    pub position: Position,
    /// The file's own, or none.
    pub solution: Vec<Move>,
    pub place: String,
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
    /// Those of the wanted players who were in a game.
    pub(crate) players: Vec<String>,
    pub(crate) has_rating: bool,
    /// In a review of some players, the names of all.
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

    /// Of a batch that holds one exercise and nothing else.
    pub(crate) fn lone_exercise(&self) -> Option<&Exercise> {
        if let [(_, Item::Exercise(exercise))] = &self.items[..] { Some(exercise) } else { None }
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
                Item::Unread(text) | Item::BetweenGames(text) => text.len(),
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
