//! Positions out of files: FEN, EPD, CSV, JSON Lines, PGN and grids, compressed or not, and the [`Review`] of
//! games. Needs the feature `scan`.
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

pub(crate) mod formats;
mod output;
pub(crate) mod review;
mod run;
pub(crate) mod sources;

pub use formats::layout::InputFormat;
#[cfg(feature = "cli")]
pub(crate) use output::batch::{Batch, GameText, Item};
pub use output::batch::{Fault, Note};
pub use output::objects::{Event, Objects};
pub use review::Review;
pub(crate) use run::results::Results;
pub use run::shard::Shard;
pub use sources::input::Input;

use std::num::NonZero;
use std::str::FromStr;
use std::sync::Arc;

use crate::board::{Color, Size};
use crate::coach::Word;
use crate::notation::Given;
use crate::render::key::Key;
use crate::render::{Field, Style};
use crate::tactics::{Search, Theme};
use crate::text::{Error, ErrorKind, Result};
use output::{batch, table};
use run::{examine, pipeline, work};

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
    /// Whether to search even if no filter needs it.
    pub tactics: bool,
    /// The budget of each search.
    pub search: Search,
    /// Keeps the positions after this player's moves.
    pub player: Option<String>,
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

/// What is made of each matching position.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the library gives JSON only"))]
pub(crate) enum Output {
    Line,
    Text,
    Json,
    Csv,
    Svg,
    Worksheet,
    /// Its record, as the input has it.
    Original,
    Count,
    /// Nothing, but each game is passed on whole.
    Games,
}

/// A scan, with how its results are written.
pub(crate) struct Job {
    pub scan: Scan,
    pub output: Output,
    pub style: Style,
    /// Where a text must fit a screen, how to ask for the rest.
    pub way_to_the_rest: Option<&'static str>,
    /// The keys of the kept values, if JSON has them beside the fields.
    pub kept_columns: Option<Vec<String>>,
}

impl Scan {
    /// Starts the scan. Each matching position comes as the JSON object of its report.
    ///
    /// # Errors
    ///
    /// If no thread can be started. Any later fault comes as an [`Event`].
    pub fn objects(self, inputs: Vec<Input>) -> Result<Objects> {
        Job::new(self, Output::Json).start(inputs).map(Objects::new)
    }

    /// As [`Scan::objects`], but each object has the columns of CSV as its keys, so kept values stand beside the fields.
    ///
    /// ```
    /// use enprise::scan::{Event, Input, Scan};
    ///
    /// let mut scan = Scan::default();
    /// (scan.fields, scan.keep) = (vec!["move".parse()?], vec!["White".into()]);
    /// let first = scan.rows(vec![Input::reader("game", "[White \"me\"]\n\n1. e4 *".as_bytes())])?.next();
    /// assert_eq!(first, Some(Event::Object(r#"{"move":"e4","White":"me"}"#.into())));
    /// # Ok::<(), enprise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no thread can be started. Any later fault comes as an [`Event`].
    pub fn rows(self, inputs: Vec<Input>) -> Result<Objects> {
        let job = Job::new(self, Output::Csv);
        let kept_columns = Some(table::kept_columns(&job.scan));
        Job { output: Output::Json, kept_columns, ..job }.start(inputs).map(Objects::new)
    }

    fn given(&self) -> Given {
        Given { size: self.size, turn: self.turn }
    }

    fn words(&self) -> impl Iterator<Item = Word> {
        self.only.iter().flatten().chain(&self.not).copied()
    }

    /// Whether a filter or a field cannot do without the search.
    pub(crate) fn needs_search(&self) -> bool {
        !self.themes.is_empty()
            || self.words().any(Word::needs_search)
            || self.fields.iter().any(|it| it.needs_search())
    }

    fn thread_count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.unwrap_or_else(cores).min(MOST_THREADS)
    }

    fn replays(&self) -> bool {
        self.replay || self.ply.is_some()
    }
}

impl Job {
    pub fn new(scan: Scan, output: Output) -> Job {
        let mut job = Job { scan, output, style: Style::default(), way_to_the_rest: None, kept_columns: None };
        if output == Output::Csv && job.scan.fields.is_empty() {
            job.scan.fields = table::usual_fields(job.searches());
        }
        keep_first_of_each(&mut job.scan.fields);
        keep_first_of_each(&mut job.scan.keep);
        job
    }

    pub fn start(self, inputs: Vec<Input>) -> Result<Results> {
        let job = Arc::new(self);
        let results = Results::new(job.batches(inputs)?, &job.scan);
        Ok(if job.output == Output::Csv { results.after(table::header(&job.scan)) } else { results })
    }

    fn batches(self: &Arc<Job>, inputs: Vec<Input>) -> Result<pipeline::Ordered<batch::Batch>> {
        let (job, supply) = (Arc::clone(self), work::Supply::new(Arc::clone(self), inputs));
        // A search takes one record at a time, and some take far longer than others.
        let lead = if self.searches() { 8 } else { 2 };
        let examine = move |work, outlet: &pipeline::Outlet<_>| examine::examine(&job, work, outlet);
        Ok(pipeline::start(self.scan.thread_count(), lead, supply, examine)?)
    }

    fn searches(&self) -> bool {
        self.scan.tactics || self.scan.needs_search() || self.output == Output::Worksheet
    }

    fn shows_id(&self) -> bool {
        match self.output {
            Output::Json | Output::Csv => {
                self.scan.fields.is_empty() || self.scan.fields.iter().any(|it| it.key == Key::Id)
            }
            output => matches!(output, Output::Text | Output::Worksheet),
        }
    }
}

fn keep_first_of_each<T: Clone + Eq + std::hash::Hash>(items: &mut Vec<T>) {
    let mut seen = std::collections::HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}
