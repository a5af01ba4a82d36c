//! Positions out of streams: tells the format, cuts records, filters, and keeps the order across threads.

mod batch;
mod csv;
pub(crate) mod decode;
mod examine;
mod filter;
mod layout;
mod lines;
mod pgn;
mod pipeline;
mod reader;
mod record;
mod sniff;
mod work;

pub(crate) use batch::{Batch, Item};
pub(crate) use filter::Filter;
pub(crate) use layout::InputFormat;
pub(crate) use reader::Lines;
pub(crate) use work::Input;

use std::io;

use crate::notation::Given;
use crate::report::{Format, Style};

/// What is made of each matching position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    Report(Format),
    /// Its record, as the input has it.
    Original,
    Count,
}

/// All that was asked of a scan.
pub(crate) struct Scan {
    pub format: Option<InputFormat>,
    pub given: Given,
    pub replay: bool,
    pub filter: Filter,
    pub output: Output,
    pub style: Style,
}

impl Scan {
    /// Hands the results to `deliver` in input order, and stops at its first error.
    pub fn run(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        threads: usize,
        deliver: impl FnMut(&Batch) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let mut supply = work::Supply::new(self, inputs);
        pipeline::run(threads, || supply.next(), |work, outlet| examine::examine(self, work, outlet), deliver)
    }

    fn replays(&self) -> bool {
        self.replay || self.filter.ply.is_some()
    }
}
