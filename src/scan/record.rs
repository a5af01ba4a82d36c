//! The records of one chunk on their way through: filters their positions, and writes those that match.

use std::cell::LazyCell;
use std::path::Path;

use super::batch::{Batch, Item};
use super::layout::Layout;
use super::pipeline::{Outlet, Stopped};
use super::work::Origin;
use super::{Job, Output};
use crate::analysis::Tag;
use crate::board::{ByColor, Color};
use crate::notation::{Error, lines};
use crate::report::{Report, Source};
use crate::rules::Position;
use crate::tactics::{Outlook, Search, Word};

/// A thread with this much output hands it over before it makes more.
const FULL_BATCH: usize = 2 * 1024 * 1024;

/// Why a record was not read to its end.
pub(super) enum Halt {
    Rejected(Error),
    Stopped,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Rejected(error)
    }
}

/// What is known about the record that is being read.
#[derive(Default)]
pub(super) struct Record {
    pub line: usize,
    /// Whether moves are played from its first position.
    pub is_game: bool,
    played_by: ByColor<bool>,
    has_matched: bool,
}

pub(super) struct Sink<'a> {
    pub job: &'a Job,
    pub record: Record,
    origin: &'a Origin,
    outlet: &'a Outlet<'a, Batch>,
    search: Option<&'a Search>,
    batch: Batch,
    /// A position knows whether it is in check, so most need no study.
    wants_only_checks: bool,
}

impl<'a> Sink<'a> {
    pub fn new(job: &'a Job, origin: &'a Origin, outlet: &'a Outlet<'a, Batch>, search: &'a Search) -> Sink<'a> {
        let needs_check = |word: &Word| matches!(word, Word::Tag(Tag::Check | Tag::DoubleCheck | Tag::Checkmate));
        let wants_only_checks = job.scan.only.iter().any(|group| group.iter().all(needs_check));
        Sink {
            job,
            record: Record::default(),
            origin,
            outlet,
            search: job.scan.searches().then_some(search),
            batch: Batch::default(),
            wants_only_checks,
        }
    }

    pub fn begin_record(&mut self, line: usize) {
        self.record = Record { line, ..Record::default() };
    }

    pub fn name_players(&mut self, name_of: impl Fn(Color) -> String) {
        self.record.played_by = self.job.scan.sides_played(name_of);
        self.batch.has_player |= self.record.played_by != ByColor::default();
    }

    /// The `id` is worked out only for a format that shows it.
    #[inline]
    pub fn offer(
        &mut self,
        position: &Position,
        id: &LazyCell<Option<String>, impl FnOnce() -> Option<String>>,
    ) -> Result<(), Halt> {
        if self.wants_only_checks && !position.is_check() {
            return Ok(());
        }
        let outlook = Outlook::new(position, self.search);
        if !self.job.scan.keeps(&outlook, self.record.played_by) {
            return self.outlet.go_on().map_err(|Stopped| Halt::Stopped);
        }
        let shows_id = matches!(self.job.output, Output::Text | Output::Json);
        self.write(outlook, shows_id.then(|| id.as_deref()).flatten());
        self.send_if_full().map_err(|Stopped| Halt::Stopped)
    }

    #[inline]
    pub fn end_record(&mut self, bytes: &[u8], outcome: Result<(), Halt>) -> Result<(), Stopped> {
        if self.record.has_matched && self.job.output == Output::Original {
            self.write_original(bytes);
        }
        match outcome {
            Ok(()) => {}
            Err(Halt::Stopped) => return Err(Stopped),
            Err(Halt::Rejected(error)) => self.batch.push(self.origin.rejection(self.record.line, error)),
        }
        self.send_if_full()
    }

    pub fn close(self) -> Result<(), Stopped> {
        self.outlet.send(self.batch)
    }

    /// Keeps memory bounded, however much one chunk has to say.
    fn send_if_full(&mut self) -> Result<(), Stopped> {
        if self.batch.weight() < FULL_BATCH {
            self.outlet.go_on()
        } else {
            self.outlet.send(std::mem::take(&mut self.batch))
        }
    }

    fn write(&mut self, outlook: Outlook, id: Option<&str>) {
        self.batch.matches += 1;
        self.record.has_matched = true;
        let mut report = Report::of_outlook(outlook);
        if let Some(advice) = self.job.way_to_the_rest.filter(|_| self.search.is_some()) {
            report = report.brief(advice);
        }
        let Record { line, is_game, .. } = self.record;
        report.source = Some(Source { file: &self.origin.name, line, is_record: true, is_game });
        (report.id, report.style) = (id, self.job.style);
        let text = &mut self.batch.text;
        match self.job.output {
            Output::Count | Output::Original => {}
            Output::Line => report.write_line(text),
            Output::Json => report.write_json(text),
            Output::Text => text.extend((report.text() + "\n").as_bytes()),
            Output::Svg => {
                let diagram = Item::Diagram { name: self.diagram_name(report.position()), svg: report.svg() };
                self.batch.push(diagram);
            }
        }
    }

    /// `games-40-ply23`, from characters that are safe in a file name anywhere.
    fn diagram_name(&self, position: &Position) -> String {
        let file = Path::new(&self.origin.name).file_name().unwrap_or_default().to_string_lossy();
        let stem = file.split('.').next().unwrap_or_default().chars().take(40);
        let stem: String = stem.map(|symbol| if symbol.is_alphanumeric() { symbol } else { '-' }).collect();
        let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("position");
        let ply = position.arrival().map(|last| format!("-ply{}", last.ply)).unwrap_or_default();
        format!("{stem}-{}{ply}", self.record.line)
    }

    fn write_original(&mut self, bytes: &[u8]) {
        let batch = &mut self.batch;
        if let Layout::Csv(columns) = &self.origin.layout
            && let Some(header) = columns.header.as_ref().filter(|_| batch.text.is_empty())
        {
            batch.push(Item::Header(header.clone()));
        }
        batch.text.extend(bytes);
        batch.text.extend(bytes.last().is_none_or(|&byte| !lines::is_break(byte)).then_some(b'\n'));
        batch.text.extend(matches!(self.origin.layout, Layout::Grids(_)).then_some(b'\n'));
    }
}
