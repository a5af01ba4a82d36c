//! Positions out of files: FEN, EPD, CSV, PGN and grids, compressed or not. Needs the feature `scan`.
//!
//! It streams on several threads, in bounded memory, and keeps the order of the input.
//!
//! ```
//! use enprise::Tag;
//! use enprise::scan::{Event, Input, Scan};
//!
//! let mut scan = Scan::default();
//! scan.only = vec![vec![Tag::Check.into()]];
//! let input = Input::reader("game", "1. e4 d5 2. Bb5+ c6 *".as_bytes());
//! let events: Vec<Event> = scan.objects(vec![input])?.collect();
//! assert!(matches!(&events[..], [Event::Object(json)] if json.contains(r#""move":"Bb5+""#)));
//! # Ok::<(), enprise::Error>(())
//! ```

mod batch;
mod csv;
pub(crate) mod decode;
mod examine;
mod filter;
mod input;
mod layout;
mod objects;
mod pipeline;
pub(crate) mod reader;
mod record;
mod sniff;
mod tags;
mod work;

#[cfg(feature = "cli")]
pub(crate) use batch::{Batch, Item};
pub use batch::{Fault, Note};
pub use input::Input;
pub use layout::InputFormat;
pub use objects::{Event, Objects};

use std::num::NonZero;
use std::sync::Arc;

use crate::board::{Color, Size};
use crate::notation::{Given, Result};
use crate::report::Style;
use crate::tactics::{Search, Theme, Word};
use pipeline::Ordered;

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
    /// Whether to play the moves of a CSV file's `Moves` column.
    pub replay: bool,
    /// A position must match some word of each group.
    pub only: Vec<Vec<Word>>,
    /// It must match none of these.
    pub not: Vec<Word>,
    /// If there are any, its tactic must have one of these.
    pub themes: Vec<Theme>,
    /// Whether to search even if no filter needs it.
    pub tactics: bool,
    /// The budget of each search.
    pub search: Search,
    /// Keeps the positions after this player's moves.
    pub player: Option<String>,
    /// Keeps the positions after exactly this many half-moves, and implies `replay`.
    pub ply: Option<u32>,
    /// By default, the number of cores.
    pub threads: Option<usize>,
}

/// What is made of each matching position.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the library gives JSON only"))]
pub(crate) enum Output {
    Line,
    Text,
    Json,
    Svg,
    /// Its record, as the input has it.
    Original,
    Count,
}

/// A scan, with how its results are written.
pub(crate) struct Job {
    pub scan: Scan,
    pub output: Output,
    pub style: Style,
    /// Where a text must fit a screen, how to ask for the rest.
    pub way_to_the_rest: Option<&'static str>,
}

impl Scan {
    /// Starts the scan. Each matching position comes as the JSON object of its report.
    pub fn objects(self, inputs: Vec<Input>) -> Result<Objects> {
        Job { scan: self, output: Output::Json, style: Style::default(), way_to_the_rest: None }
            .start(inputs)
            .map(Objects::new)
    }

    fn given(&self) -> Given {
        Given { size: self.size, turn: self.turn }
    }

    fn words(&self) -> impl Iterator<Item = Word> {
        self.only.iter().flatten().chain(&self.not).copied()
    }

    fn searches(&self) -> bool {
        self.tactics || !self.themes.is_empty() || self.words().any(Word::needs_search)
    }

    fn replays(&self) -> bool {
        self.replay || self.ply.is_some()
    }
}

impl Job {
    pub fn start(self, inputs: Vec<Input>) -> Result<Ordered<batch::Batch>> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.scan.threads.unwrap_or_else(cores).min(MOST_THREADS);
        let job = Arc::new(self);
        let supply = work::Supply::new(Arc::clone(&job), inputs);
        Ok(pipeline::start(threads, supply, move |work, outlet| examine::examine(&job, work, outlet))?)
    }
}
