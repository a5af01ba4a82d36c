//! The records of one chunk on their way through: filters their positions, and writes those that match.

use std::cell::OnceCell;
use std::path::Path;

use super::batch::{Batch, Item, Puzzle};
use super::table::CsvTable;
use crate::analysis::Tag;
use crate::board::{ByColor, Color};
use crate::coach::game_text::GameText;
use crate::coach::{Outlook, Word};
use crate::notation::pgn::{Halts, Reader, Remarks};
use crate::practice::Exercise;
use crate::render::{Kept, Report, Source};
use crate::rules::{Move, Position};
use crate::scan::formats::layout::Layout;
use crate::scan::formats::values::{self, Values};
use crate::scan::job::{Job, ScanFormat};
use crate::scan::run::filter;
use crate::scan::run::pipeline::{Outlet, Stopped};
use crate::scan::run::work::InputFile;
use crate::tactics::Search;
use crate::text::{Error, decoded, lines};

/// A thread with this much output hands it over before it makes more.
const FULL_BATCH: usize = 2 * 1024 * 1024;

/// Why a record was not read to its end.
pub(crate) enum Halt {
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
pub(crate) struct Record {
    pub line: usize,
    /// Whether moves are played from its first position.
    pub is_game: bool,
    played_by: ByColor<bool>,
    /// The keys of its positions before the current one. They are kept only for a search.
    earlier: Vec<u64>,
    has_matched: bool,
    id: OnceCell<Option<String>>,
    kept: OnceCell<Vec<Option<Kept>>>,
}

pub(crate) struct Sink<'a> {
    pub job: &'a Job,
    pub record: Record,
    origin: &'a InputFile,
    outlet: &'a Outlet<'a, Batch>,
    search: Option<&'a Search>,
    batch: Batch,
    table: CsvTable,
    /// Which of the names to keep some record of this chunk has had.
    has_kept: Vec<bool>,
    /// A position knows whether it is in check, so most need no study.
    wants_only_checks: bool,
}

impl<'a> Sink<'a> {
    pub fn new(job: &'a Job, origin: &'a InputFile, outlet: &'a Outlet<'a, Batch>, search: &'a Search) -> Sink<'a> {
        let needs_check = |word: &Word| matches!(word, Word::Tag(Tag::Check | Tag::DoubleCheck | Tag::Checkmate));
        // Whether any record has a rating is told at the end, so with a range none is passed over.
        let wants_only_checks = job.scan.rating.is_none() && job.scan.only.iter().any(|it| it.iter().all(needs_check));
        Sink {
            job,
            record: Record::default(),
            origin,
            outlet,
            search: job.searches().then_some(search),
            batch: Batch::default(),
            table: CsvTable::default(),
            has_kept: vec![false; job.scan.keep.len()],
            wants_only_checks,
        }
    }

    pub fn begin_record(&mut self, line: usize) {
        self.record = Record { line, ..Record::default() };
    }

    pub fn name_players(&mut self, name_of: impl Fn(Color) -> String) {
        if !self.job.scan.has_players() {
            return;
        }
        let names = Color::BOTH.map(name_of);
        for player in self.job.scan.wanted_players() {
            let sides = filter::sides_played(player, &names);
            Color::BOTH.into_iter().for_each(|side| self.record.played_by[side] |= sides[side]);
            if sides != ByColor::default() && !self.batch.players.contains(player) {
                self.batch.players.push(player.clone());
            }
        }
        self.batch.names.extend(names.into_iter().filter(|_| self.job.output.passes_games_on()));
    }

    /// Passes on a whole game, unless no wanted player is in it.
    pub fn hand_over(&mut self, pgn: String, values: Values, is_partial: bool) {
        let sides = if self.job.scan.has_players() { self.record.played_by } else { ByColor::new(true, true) };
        if sides == ByColor::default() || !self.is_in_rating(values) {
            return;
        }
        let (file, line) = (self.origin.name.clone(), self.record.line);
        if self.record.is_game {
            self.batch.push(Item::Game(GameText { file, line, id: values.id(), pgn, sides, is_partial }.into()));
        } else if self.job.output == ScanFormat::Everything {
            self.batch.push(Item::Unread(pgn));
        }
    }

    /// Nothing tells whose game such text is about, so it goes only with all the games.
    pub fn hand_over_between_games(&mut self, text: &[u8]) {
        if self.job.output == ScanFormat::Everything && !self.job.scan.has_players() && !text.is_empty() {
            self.batch.push(Item::BetweenGames(decoded(text).into_owned()));
        }
    }

    /// Passes on a position that may make an exercise, with a puzzle's own solution.
    pub fn pose(&mut self, position: &Position, solution: Vec<Move>, values: Values) {
        if !self.job.scan.has_players() && self.is_in_rating(values) {
            let place = format!("{}:{}", self.origin.name, self.record.line);
            self.batch.push(Item::Puzzle(Box::new(Puzzle { position: position.clone(), solution, place })));
        }
    }

    fn is_in_rating(&mut self, values: Values) -> bool {
        let Some(range) = &self.job.scan.rating else { return true };
        let rating = values.rating();
        self.batch.has_rating |= rating.is_some();
        rating.is_some_and(|rating| range.contains(&rating))
    }

    /// Plays the game's next move, if it has one.
    #[inline(always)]
    pub fn play_next(&mut self, reader: &mut Reader, position: &mut Position) -> Result<bool, Error> {
        let key = self.search.map(|_| position.key());
        let has_played = reader.play_next(position)?;
        if let Some(key) = key.filter(|_| has_played) {
            self.record.earlier.push(key);
        }
        Ok(has_played)
    }

    /// The same, but passes over positions that nothing is asked of.
    #[inline(always)]
    pub fn play_to_next_candidate(&mut self, reader: &mut Reader, position: &mut Position) -> Result<bool, Error> {
        match self.wants_only_checks && self.search.is_none() && self.has_kept.is_empty() {
            true => reader.play_on(position, Halts::AtCheck),
            false => self.play_next(reader, position),
        }
    }

    /// `remarks` are those of the move that led to the position.
    #[inline(always)]
    pub fn offer(&mut self, position: &Position, values: Values, remarks: Option<Remarks>) -> Result<(), Halt> {
        if !self.has_kept.is_empty() {
            self.look_for_kept(values, remarks.as_ref());
        }
        if self.wants_only_checks && !position.is_check() {
            return Ok(());
        }
        self.consider(position, values, remarks)
    }

    fn consider(&mut self, position: &Position, values: Values, remarks: Option<Remarks>) -> Result<(), Halt> {
        if !self.is_in_rating(values) {
            return Ok(());
        }
        let mut outlook = Outlook::new(position, self.search);
        if self.search.is_some() {
            outlook = outlook.in_game(self.record.earlier.clone());
        }
        if !self.job.keeps(&outlook, self.record.played_by) {
            return self.outlet.go_on().map_err(|Stopped| Halt::Stopped);
        }
        self.write(outlook, values, remarks.as_ref());
        self.send_if_full().map_err(|Stopped| Halt::Stopped)
    }

    #[inline(always)]
    pub fn end_record(&mut self, bytes: &[u8], outcome: Result<(), Halt>) -> Result<(), Stopped> {
        if self.record.has_matched && self.job.output == ScanFormat::Original {
            self.write_original(bytes);
        }
        match outcome {
            Ok(()) => {}
            Err(Halt::Stopped) => return Err(Stopped),
            Err(Halt::Rejected(error)) => self.batch.push(self.origin.rejection(self.record.line, error)),
        }
        self.send_if_full()
    }

    pub fn close(mut self, reached: u64) -> Result<(), Stopped> {
        self.batch.reached = reached;
        self.send()
    }

    /// Keeps memory bounded, however much one chunk has to say. Nor does a limit wait for the chunk's end.
    #[inline]
    fn send_if_full(&mut self) -> Result<(), Stopped> {
        let is_full = self.batch.weight() >= FULL_BATCH || Some(self.batch.matches) == self.job.scan.limit;
        if is_full { self.send() } else { self.outlet.go_on() }
    }

    #[cold]
    fn send(&mut self) -> Result<(), Stopped> {
        self.batch.has_kept.clone_from(&self.has_kept);
        self.outlet.send(std::mem::take(&mut self.batch))
    }

    fn look_for_kept(&mut self, values: Values, remarks: Option<&Remarks>) {
        if self.has_kept.contains(&false) {
            let kept = self.kept(values, remarks);
            self.has_kept.iter_mut().zip(kept).for_each(|(has_kept, value)| *has_kept |= value.is_some());
        }
    }

    fn kept(&self, values: Values, remarks: Option<&Remarks>) -> Vec<Option<Kept>> {
        let names = &self.job.scan.keep;
        let of_record = self.record.kept.get_or_init(|| names.iter().map(|name| values.get(name)).collect());
        let value = |(name, of_record): (&String, &Option<Kept>)| {
            remarks.and_then(|remarks| values::command(remarks, name)).or_else(|| of_record.clone())
        };
        names.iter().zip(of_record).map(value).collect()
    }

    fn write(&mut self, outlook: Outlook, values: Values, remarks: Option<&Remarks>) {
        self.record.has_matched = true;
        let job = self.job;
        let mut report = Report::of_outlook(outlook);
        if let Some(advice) = job.way_to_the_rest.filter(|_| self.search.is_some()) {
            report = report.brief(advice);
        }
        let kept = if job.scan.keep.is_empty() { Vec::new() } else { self.kept(values, remarks) };
        let Record { line, is_game, ref id, .. } = self.record;
        report.source = Some(Source { file: &self.origin.name, line, is_record: true, is_game });
        report.id = job.shows_id().then(|| id.get_or_init(|| values.id()).as_deref()).flatten();
        (report.style, report.fields, report.kept) = (job.style, &job.scan.fields, (&job.scan.keep[..], &kept[..]));
        if let Some(columns) = &job.kept_columns {
            (report.kept.0, report.is_row) = (columns, true);
        }
        let text = &mut self.batch.text;
        match job.output {
            ScanFormat::Practice if report.position().ply() == 0 => {
                return self.pose(&report.position().clone(), Vec::new(), values);
            }
            ScanFormat::Original | ScanFormat::Games | ScanFormat::Practice | ScanFormat::Everything => return,
            ScanFormat::Count => {}
            ScanFormat::Line => report.write_line(text),
            ScanFormat::Json => report.write_json(text),
            ScanFormat::Csv => self.table.write_row(&report, text),
            ScanFormat::Text => text.extend((report.text() + "\n").as_bytes()),
            ScanFormat::Svg => {
                let diagram = Item::Diagram { name: self.diagram_name(report.position()), svg: report.svg() };
                self.batch.push(diagram);
            }
            ScanFormat::Worksheet | ScanFormat::Link => {
                let exercise = report
                    .outlook
                    .tactic()
                    .map(|tactic| Exercise::of_tactic(tactic).found_at(&report.source_name(), report.id));
                exercise.into_iter().for_each(|exercise| self.batch.push(Item::Exercise(exercise.into())));
            }
        }
        self.batch.count_match(job.scan.limit);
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
        batch.count_match(self.job.scan.limit);
    }
}
