//! The words by which positions are picked.

use std::fmt;
use std::str::FromStr;

use crate::analysis::Tag;
use crate::text::{Error, name_in, one_named};

/// A word that a position matches or does not. It displays as, and parses from, a word such as `mate-in-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Word {
    /// One of those that a report lists as its tags.
    Tag(Tag),
    /// The mover has a legal capture.
    CanCapture,
    /// The mover has a tactic.
    Tactic,
    /// The other side would have one.
    Danger,
    /// The mover's shortest mate is in two.
    MateInTwo,
    /// It is in three.
    MateInThree,
    /// The move that led to it was a blunder.
    Blunder,
    /// That move missed a tactic.
    Missed,
}

impl Word {
    pub(crate) const NAMED: [(Word, &str); 22] = {
        let others = [
            (Word::CanCapture, "can-capture"),
            (Word::Tactic, "tactic"),
            (Word::Danger, "danger"),
            (Word::MateInTwo, "mate-in-2"),
            (Word::MateInThree, "mate-in-3"),
            (Word::Blunder, "blunder"),
            (Word::Missed, "missed"),
        ];
        let (mut named, mut index) = ([others[0]; _], 0);
        while index < named.len() {
            named[index] = match index.checked_sub(Tag::NAMED.len()) {
                None => (Word::Tag(Tag::NAMED[index].0), Tag::NAMED[index].1),
                Some(other) => others[other],
            };
            index += 1;
        }
        named
    };

    /// Whether only a search can tell.
    pub fn needs_search(self) -> bool {
        !matches!(self, Word::Tag(_) | Word::CanCapture)
    }
}

impl From<Tag> for Word {
    fn from(tag: Tag) -> Word {
        Word::Tag(tag)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(name_in(&Word::NAMED, self))
    }
}

impl FromStr for Word {
    type Err = Error;

    fn from_str(word: &str) -> Result<Word, Error> {
        one_named(&Word::NAMED, word, "word that a position can match")
    }
}
