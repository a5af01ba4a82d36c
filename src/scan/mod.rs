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

mod fault;
mod formats;
mod job;
mod options;
mod output;
mod review;
mod run;
mod sources;

pub use crate::notation::Letters;
pub use fault::{Fault, Note};
pub use formats::layout::InputFormat;
pub use options::{MOST_THREADS, Ply, Scan};
pub use review::Review;
pub use run::objects::{Event, Objects};
pub use run::shard::Shard;
pub use sources::input::Input;
#[cfg(feature = "cli")]
pub(crate) use {
    job::{Job, ScanFormat},
    output::batch::{Batch, Item},
    output::table::CsvTable,
    review::gather::{Gatherer, Reviewed},
    review::worker::Product,
    run::results::Results,
    sources::decode,
    sources::script::ScriptLines,
};
