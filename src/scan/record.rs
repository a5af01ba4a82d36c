//! One record on its way through: filters its positions, and writes those that match.

use std::cell::LazyCell;
use std::path::Path;

use super::layout::Layout;
use super::pipeline::{Outlet, Stopped};
use super::work::Origin;
use super::{Item, Output, Scan, lines};
use crate::analysis::Study;
use crate::board::{ByColor, Color};
use crate::notation::{Error, LastMove};
use crate::report::{Format, Report, Source};
use crate::rules::Position;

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

pub(super) struct Record<'a, 'b, 'c> {
    pub scan: &'a Scan,
    pub bytes: &'a [u8],
    pub line: usize,
    /// Whether moves are played from its first position.
    pub is_game: bool,
    origin: &'a Origin,
    outlet: &'a mut Outlet<'b, 'c>,
    played_by: ByColor<bool>,
    has_matched: bool,
}

impl<'a, 'b, 'c> Record<'a, 'b, 'c> {
    pub fn new(
        scan: &'a Scan,
        origin: &'a Origin,
        bytes: &'a [u8],
        line: usize,
        outlet: &'a mut Outlet<'b, 'c>,
    ) -> Self {
        Record { scan, bytes, line, is_game: false, origin, outlet, played_by: ByColor::default(), has_matched: false }
    }

    pub fn name_players(&mut self, name_of: impl Fn(Color) -> String) {
        self.played_by = self.scan.filter.sides_played(name_of);
        self.outlet.batch.has_player |= self.played_by != ByColor::default();
    }

    /// The `id` is worked out only for a format that shows it.
    #[inline(always)]
    pub fn offer(
        &mut self,
        position: &Position,
        last_move: Option<&LastMove>,
        id: &LazyCell<Option<String>, impl FnOnce() -> Option<String>>,
    ) -> Result<(), Halt> {
        let study = Study::new(position, last_move);
        if !self.scan.filter.keeps(&study, self.played_by) {
            return Ok(());
        }
        self.outlet.batch.matches += 1;
        match self.scan.output {
            Output::Count => {}
            Output::Original => self.write_original(),
            Output::Report(format @ (Format::Text | Format::Json)) => self.write_report(&study, format, id.as_deref()),
            Output::Report(format) => self.write_report(&study, format, None),
        }
        self.outlet.deliver_if_full().map_err(|Stopped| Halt::Stopped)
    }

    fn write_report(&mut self, study: &Study, format: Format, id: Option<&str>) {
        let source = Source::File { name: &self.origin.name, line: self.line, is_game: self.is_game };
        let report = Report { id, ..Report::new(study, source) };
        if format == Format::Svg {
            let (name, mut svg) = (self.diagram_name(study), Vec::new());
            report.render(format, self.scan.style, &mut svg);
            return self.outlet.batch.push(Item::Diagram { name, svg });
        }
        report.render(format, self.scan.style, &mut self.outlet.batch.text);
        self.outlet.batch.text.extend((format == Format::Text).then_some(b'\n'));
    }

    /// `games-40-ply23`, from characters that are safe in a file name anywhere.
    fn diagram_name(&self, study: &Study) -> String {
        let file = Path::new(&self.origin.name).file_name().unwrap_or_default().to_string_lossy();
        let stem = file.split('.').next().unwrap_or_default().chars().take(40);
        let stem: String = stem.map(|symbol| if symbol.is_alphanumeric() { symbol } else { '-' }).collect();
        let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("position");
        let ply = study.last_move().map(|last| format!("-ply{}", last.ply)).unwrap_or_default();
        format!("{stem}-{}{ply}", self.line)
    }

    fn write_original(&mut self) {
        if std::mem::replace(&mut self.has_matched, true) {
            return;
        }
        let batch = &mut self.outlet.batch;
        if let Layout::Csv(columns) = &self.origin.layout
            && let Some(header) = columns.header.as_ref().filter(|_| batch.text.is_empty())
        {
            batch.push(Item::Header(header.clone()));
        }
        batch.text.extend(self.bytes);
        batch.text.extend(self.bytes.last().is_none_or(|&byte| !lines::is_break(byte)).then_some(b'\n'));
        batch.text.extend(matches!(self.origin.layout, Layout::Grids(_)).then_some(b'\n'));
    }
}
