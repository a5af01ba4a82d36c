//! The options of a scan.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{InputFormat, Shard};
use crate::board::{Color, Size};
use crate::coach::{Weakness, Word};
use crate::notation::{Given, Letters};
use crate::render::Field;
use crate::tactics::{Search, Theme};
use crate::text::{Error, ErrorKind, Result};

/// The most threads that a scan uses.
pub const MOST_THREADS: usize = 256;

/// What to read, and which positions to keep. The default keeps them all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Scan {
    /// The format of the inputs, if their content should not decide.
    pub input: Option<InputFormat>,
    /// The size of the boards, where they cannot tell it.
    pub size: Option<Size>,
    /// Who moves, in records without moves.
    pub turn: Option<Color>,
    /// Whether to play the moves under a row's or an object's name `Moves`.
    pub replay: bool,
    /// A position must match some word of each group.
    pub only: Vec<Vec<Word>>,
    /// It must match none of these.
    pub not: Vec<Word>,
    /// If there are any, its tactic must have one of these.
    pub themes: Vec<Theme>,
    /// Like `themes`, but may also name `mate` and `exchange`. A tactic is kept if it is in either list.
    pub weaknesses: Vec<Weakness>,
    /// Keeps the records whose value named `Rating` is in this range.
    pub rating: Option<RangeInclusive<u32>>,
    /// Whether to search even if no filter needs it.
    pub tactics: bool,
    /// The budget of each search.
    pub search: Search,
    /// Keeps the positions after this player's moves.
    pub player: Option<String>,
    /// Further players. A move is kept if `player` or any of these made it.
    pub players: Vec<String>,
    /// The letters that games are in, where that is in doubt. A game that these cannot spell is read in English.
    pub letters: Letters,
    /// Keeps one position of each game or row, and implies `replay`.
    pub ply: Option<Ply>,
    /// The keys of each object, if not the usual ones.
    pub fields: Vec<Field>,
    /// The names of the input's own values to pass on, under the key `kept`.
    pub keep: Vec<String>,
    /// Stops after this many matches.
    pub limit: Option<u64>,
    /// Reads only this share of the records.
    pub shard: Option<Shard>,
    /// By default, the number of cores.
    pub threads: Option<usize>,
}

/// One position of a game. It parses from a number or from `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ply {
    /// The one after this many half-moves.
    At(u32),
    /// The last.
    Last,
}

impl FromStr for Ply {
    type Err = Error;

    fn from_str(text: &str) -> Result<Ply> {
        let ply = if text.eq_ignore_ascii_case("last") { Ok(Ply::Last) } else { text.parse().map(Ply::At) };
        ply.map_err(|_| Error::new(ErrorKind::Usage, "A ply is a number of half-moves, or 'last'."))
    }
}

impl Scan {
    pub(crate) fn given(&self) -> Given {
        Given { size: self.size, turn: self.turn }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = Word> {
        self.only.iter().flatten().chain(&self.not).copied()
    }

    /// Whether a filter or a field cannot do without the search.
    pub(crate) fn needs_search(&self) -> bool {
        self.has_themes() || self.words().any(Word::needs_search) || self.fields.iter().any(|it| it.needs_search())
    }

    pub(super) fn wanted_players(&self) -> impl Iterator<Item = &String> {
        self.player.iter().chain(&self.players)
    }

    pub(super) fn has_players(&self) -> bool {
        self.player.is_some() || !self.players.is_empty()
    }

    pub(super) fn has_themes(&self) -> bool {
        !self.themes.is_empty() || !self.weaknesses.is_empty()
    }

    pub(crate) fn thread_count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.unwrap_or_else(cores).min(MOST_THREADS)
    }

    pub(super) fn replays(&self) -> bool {
        self.replay || self.ply.is_some()
    }
}
