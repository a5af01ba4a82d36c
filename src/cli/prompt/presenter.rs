//! Prints what the editor's events ask for, the same way for the prompt, the pipe and the argument.

use std::io::{self, Write};

use serde_json::json;

use super::help;
use crate::board::{Piece, Square};
use crate::cli::args::{Format, ReportArgs};
use crate::cli::console::Console;
use crate::cli::{Exit, advice};
use crate::coach::Outlook;
use crate::render::{Report, Source, Style, json_writer, plain};
use crate::rules::Position;
use crate::session::{Event, Mode, OpenBoard};
use crate::setup::Draft;
use crate::setup::piece_line::no_such_square;
use crate::tactics::Search;
use crate::text::Error;
use crate::{explain, words};

pub(crate) struct Presenter<'a> {
    pub console: &'a mut Console,
    pub style: Style,
    args: &'a ReportArgs,
    search: Search,
    /// `None` for an argument.
    mode: Option<Mode>,
    /// What came last, so that a blank line can set a report apart.
    last_printed: Option<Printed>,
    pub has_rejected: bool,
    has_reported: bool,
    has_failed_test: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Printed {
    Line,
    Block,
}

impl<'a> Presenter<'a> {
    pub fn new(args: &'a ReportArgs, console: &'a mut Console, mode: Option<Mode>) -> Presenter<'a> {
        Presenter {
            style: args.view.applied_to(console.style),
            console,
            args,
            search: args.search.budget.search(),
            mode,
            last_printed: None,
            has_rejected: false,
            has_reported: false,
            has_failed_test: false,
        }
    }

    /// An `--is` test fails if any board fails it, or if there was none.
    pub fn exit(&self) -> Exit {
        let has_failed = !self.args.is.is_empty() && (self.has_failed_test || !self.has_reported);
        if has_failed && !self.has_rejected { Exit::TestFailed } else { Exit::rejected_if(self.has_rejected) }
    }

    /// Whether stdout carries sentences, as opposed to data or nothing.
    pub fn is_chatty(&self) -> bool {
        self.args.format == Format::Text && self.args.is.is_empty()
    }

    /// `board` is the board after the event, and `line` the line that caused it.
    pub fn present(&mut self, event: &Event, board: &OpenBoard, line: usize) -> io::Result<()> {
        let (draft, is_json) = (&board.draft, self.args.format == Format::Json);
        let source = |board: &OpenBoard| {
            Some(Source { file: "-", line: board.first_line.unwrap_or(line), is_record: false, is_game: false })
        };
        match event {
            Event::Added(square, piece) if self.is_chatty() => {
                self.print(Printed::Line, change_line(*piece, "added at", *square))
            }
            Event::Rejected { line, error } => self.reject(*line, error),
            Event::Refused { line, error } => self.refuse(*line, error),
            Event::Finished { board, .. } => self.finish(&board.draft, source(board), line),
            Event::Show { is_whole } => {
                let why = self.args.why.filter(|&it| draft.position.size().contains(it));
                self.print(Printed::Block, self.report(draft, source(board), why, *is_whole))
            }
            Event::Why(square) if is_json => {
                self.print(Printed::Block, self.report(draft, source(board), Some(*square), true))
            }
            Event::Why(square) => {
                self.explain(&plain::why(&self.report_on(draft).with_why(*square)).unwrap_or_default())
            }
            Event::Best if is_json => {
                let mut report = Report::of_draft(draft).with_search(&self.search);
                report.source = source(board);
                self.print(Printed::Line, report.json())
            }
            Event::Best => {
                let facts =
                    explain::best(&Outlook::new(&draft.position, Some(&self.search)), draft.position.outcome(1));
                self.explain_lines(&words::facts(&facts, draft.board()))
            }
            Event::Moves(from) => self.moves(draft, *from),
            Event::Tried(after) => self.verdict(&after.position),
            Event::Moved if self.is_chatty() && self.args.searches() => self.verdict(&draft.position),
            Event::Board => self.explain(&plain::board(draft.board(), self.style)),
            Event::Flip => {
                self.style.flip ^= true;
                Ok(())
            }
            Event::Fen if is_json => self.print(Printed::Line, object(json!({ "fen": draft.position.to_string() }))),
            Event::Fen => self.print(Printed::Line, format!("{}\n", draft.position)),
            Event::Help(topic) => self.explain(&help::text(topic.as_deref(), self.style)),
            // A terminal does these, or tells of them, by itself.
            Event::Added(..) | Event::Removed(..) | Event::Moved | Event::Changed => Ok(()),
            Event::Save(_) | Event::Load(_) | Event::Quit => Ok(()),
        }
    }

    fn moves(&mut self, draft: &Draft, from: Option<Square>) -> io::Result<()> {
        let position = &draft.position;
        if self.args.format == Format::Json {
            return self
                .print(Printed::Line, object(json!({ "moves": explain::choices(position, from, &self.search).all })));
        }
        let mut lines = words::choices(&explain::choices(position, from, &self.search));
        let is_kings = from.is_none() || from == position.board().king(position.turn());
        lines.extend(draft.missing_rights().filter(|_| is_kings).map(|(_, hint)| hint));
        self.explain_lines(&lines)
    }

    fn verdict(&mut self, after: &Position) -> io::Result<()> {
        let outlook = Outlook::new(after, Some(&self.search));
        let verdict = explain::verdict(&outlook, after.outcome(1)).as_ref().map(words::verdict).unwrap_or_default();
        match self.args.format {
            Format::Json => {
                let answer = object(json!({ "verdict": verdict, "mistake": outlook.mistake() }));
                self.print(Printed::Line, answer)
            }
            _ if self.is_chatty() => self.print(Printed::Line, plain::wrapped(&verdict, self.style) + "\n"),
            _ => self.console.complain(verdict),
        }
    }

    fn explain_lines(&mut self, lines: &[String]) -> io::Result<()> {
        self.explain(&plain::paragraph(lines, self.style))
    }

    /// Prose stays out of a stdout that carries data.
    fn explain(&mut self, prose: &str) -> io::Result<()> {
        if self.is_chatty() { self.print(Printed::Block, prose) } else { self.console.complain(prose.trim_end()) }
    }

    pub fn reject(&mut self, line: usize, error: &Error) -> io::Result<()> {
        self.has_rejected = true;
        self.console.reject(matches!(self.mode, Some(Mode::Script { .. })).then_some(line), error)
    }

    /// In JSON every `done` has its one object, so that a program in a dialogue never waits in vain.
    fn refuse(&mut self, line: usize, error: &Error) -> io::Result<()> {
        if self.args.format == Format::Json {
            self.print(Printed::Line, object(json!({ "error": error.to_string() })))?;
        }
        self.reject(line, error)
    }

    pub fn finish(&mut self, draft: &Draft, source: Option<Source>, line: usize) -> io::Result<()> {
        let (why, size) = (self.args.why, draft.position.size());
        if why.is_some_and(|square| !size.contains(square)) {
            let error = no_such_square(size).within("--why");
            return if source.is_none() { self.reject(line, &error) } else { self.refuse(line, &error) };
        }
        let report = self.report_on(draft);
        let passes = self.args.is.iter().all(|words| words.0.iter().any(|&word| report.matches(word)));
        self.has_failed_test |= !passes;
        self.has_reported = true;
        if self.args.is.is_empty() {
            self.print(Printed::Block, self.report(draft, source, why, false))?;
        }
        self.console.flush()
    }

    fn report(&self, draft: &Draft, source: Option<Source>, why: Option<Square>, is_whole: bool) -> String {
        let mut report = self.report_on(draft);
        (report.source, report.why) = (source, why);
        if self.args.searches() && !self.args.view.full && !is_whole {
            let stays_open = self.mode == Some(Mode::Terminal);
            report =
                report.brief(if stays_open { "'show all' or --full prints everything" } else { advice::FULL_REPORT });
        }
        match self.args.format {
            Format::Text => report.text(),
            Format::Line => report.line(),
            Format::Json => report.json(),
            Format::Svg => report.svg(),
        }
    }

    fn report_on<'r>(&'r self, draft: &'r Draft) -> Report<'r> {
        let mut report = Report::of_draft(draft);
        report.style = self.style;
        if self.args.searches() { report.with_search(&self.search) } else { report }
    }

    fn print(&mut self, kind: Printed, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        if !self.args.is.is_empty() {
            return Ok(());
        }
        let last = self.last_printed.replace(kind);
        if self.is_chatty() && last.is_some_and(|last| last == Printed::Block || kind == Printed::Block) {
            writeln!(self.console)?;
        }
        self.console.write_all(bytes.as_ref())
    }

    /// At a terminal the prompt sets things apart, and the next block starts after a blank line.
    pub fn note_prompt(&mut self) {
        self.last_printed = self.console.is_terminal.then_some(Printed::Line).or(self.last_printed);
    }
}

fn object(value: serde_json::Value) -> Vec<u8> {
    let mut out = Vec::new();
    json_writer::write_line(&value, &mut out);
    out
}

/// `White pawn added at e4`.
pub(crate) fn change_line(piece: Piece, change: &str, square: Square) -> String {
    format!("{} {} {change} {square}\n", piece.color.player(), piece.kind)
}
