//! Prints a session's events and answers, the same way for the prompt, the pipe and the argument.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use super::long_work::with_bar;
use crate::analysis::Study;
use crate::board::{Color, Piece, Square};
use crate::cli::args::{Format, ReportArgs};
use crate::cli::console::{self, Console};
use crate::cli::{Exit, advice, chance};
use crate::explain::remark::Remark;
use crate::notation::Letters;
use crate::render::{Report, Style, json_writer, plain};
use crate::session::{FrontEnd, Occasion, OpenBoard, Phase, Question, Reply, Scoresheet, Session, SessionEvent, Terms};
use crate::setup::Draft;
use crate::setup::vocabulary::no_such_square;
use crate::tactics::Search;
use crate::text::Error;
use crate::words::notice::{Controls, notice};
use crate::{explain, words};

pub(super) struct Presenter<'a> {
    pub console: &'a mut Console,
    pub style: Style,
    args: &'a ReportArgs,
    /// While this is set, the search gives up, and its half-made answers are not printed.
    pub is_stopped: Arc<AtomicBool>,
    /// `None` for an argument.
    front_end: Option<FrontEnd>,
    /// What came last, so that a blank line can set a report apart.
    last_printed: Option<Printed>,
    /// The games that were saved or printed.
    pub kept_games: Vec<String>,
    /// Those against the program that have ended. Another may have taken their place on the board.
    ended_games: Vec<String>,
    pub has_rejected: bool,
    has_reported: bool,
    has_failed_test: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Printed {
    Line,
    Block,
}

/// A session on an empty board, with the command line's settings.
pub(super) fn new_session(args: &ReportArgs, front_end: FrontEnd, letters: Letters) -> Session {
    let settings = args.setup.settings();
    let mut session = Session::new(Scoresheet::new(Draft::blank(settings.given)), settings, front_end);
    (session.search, session.searches_unasked) = (with_bar(args.search.budget.search()), args.searches());
    session.letters = letters;
    session.occasion = Occasion { luck: chance::seed(), date: Some(chance::now().format("%Y.%m.%d").to_string()) };
    session
}

impl<'a> Presenter<'a> {
    pub fn new(args: &'a ReportArgs, console: &'a mut Console, front_end: Option<FrontEnd>) -> Presenter<'a> {
        Presenter {
            style: args.view.applied_to(console.style),
            console,
            args,
            is_stopped: Arc::default(),
            front_end,
            last_printed: None,
            kept_games: Vec::new(),
            ended_games: Vec::new(),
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

    pub fn is_json(&self) -> bool {
        self.args.format == Format::Json
    }

    /// Whether a move that is played gets its verdict.
    pub fn gives_verdicts(&self) -> bool {
        self.is_chatty() && self.args.searches()
    }

    /// Begins the game of `enprise play`, if there is one. False if it is refused.
    pub fn open(&mut self, game: Option<(Scoresheet, Terms)>, session: &mut Session) -> io::Result<bool> {
        match game.map_or(Ok(Vec::new()), |(board, terms)| session.open_with(board, terms)) {
            Ok(events) => events.iter().try_for_each(|event| self.present(event, session, 0)).map(|()| true),
            Err(error) => self.console.reject(None, &error).map(|()| false),
        }
    }

    /// The session is as the event has left it, and `line` is the line that caused it.
    pub fn present(&mut self, event: &SessionEvent, session: &Session, line: usize) -> io::Result<()> {
        match event {
            SessionEvent::Added(square, piece) if self.is_chatty() => {
                self.print(Printed::Line, change_line(*piece, "added at", *square))
            }
            SessionEvent::Told(told) if self.is_chatty() => {
                self.print(Printed::Line, plain::paragraph(&[notice(told, Controls::Typed)], self.style))
            }
            SessionEvent::Rejected { line, error } => self.reject(*line, error),
            SessionEvent::Refused { line, error } => self.refuse(*line, error),
            SessionEvent::Finished { board, wants_another } => {
                self.finish(board, &session.search_for(board), Some(line))?;
                let is_gone = !wants_another || self.front_end != Some(FrontEnd::Terminal);
                if is_gone && self.is_chatty() { self.part_with(&board.sheet) } else { Ok(()) }
            }
            SessionEvent::Quit => self.part_with(session.sheet()),
            SessionEvent::Round(remarks) => self.round(remarks, session),
            SessionEvent::Show { is_whole } => {
                let why = self.args.why.filter(|&it| session.position().size().contains(it));
                let search = session.search_for(session.board());
                self.print(Printed::Block, self.written(session.board(), &search, Some(line), why, *is_whole))
            }
            SessionEvent::Asked(question) => self.answer(question, session),
            SessionEvent::Moved if self.gives_verdicts() => self.answer(&Question::Verdict, session),
            SessionEvent::Navigated => self.print_object(&json!({ "fen": session.position().to_string() })),
            SessionEvent::Board => self.explain(Printed::Block, &plain::board(session.position().board(), self.style)),
            SessionEvent::Flip => {
                self.style.flip ^= true;
                Ok(())
            }
            // A terminal does these, or tells of them, by itself.
            SessionEvent::Added(..)
            | SessionEvent::Removed(..)
            | SessionEvent::Moved
            | SessionEvent::Changed
            | SessionEvent::Told(_) => Ok(()),
            // The prompt and the pipe do these with their own source of lines.
            SessionEvent::Save(_) | SessionEvent::Load(_) | SessionEvent::Practise(_) => Ok(()),
        }
    }

    /// A game against the program is not left without its PGN.
    pub fn part_with(&mut self, sheet: &Scoresheet) -> io::Result<()> {
        match self.parting_words(sheet) {
            words if words.is_empty() => Ok(()),
            words => {
                self.ended_games.clear();
                self.print(Printed::Block, words)
            }
        }
    }

    /// What [`Presenter::part_with`] would print.
    pub fn parting_words(&self, sheet: &Scoresheet) -> String {
        let open = (sheet.contest().is_some() && sheet.has_moves()).then(|| sheet.pgn());
        let games = self.ended_games.iter().chain(open.iter().filter(|pgn| !self.ended_games.contains(pgn)));
        let games: Vec<_> = games.filter(|pgn| !self.kept_games.contains(pgn)).map(|pgn| pgn.trim_end()).collect();
        let pgn = games.join("\n\n") + "\n";
        match (games.len(), self.args.format) {
            (0, _) => String::new(),
            (_, Format::Json) => format!("{}\n", json!({ "pgn": pgn })),
            (1, _) => format!("The game was not saved, so here is its PGN:\n\n{pgn}"),
            _ => format!("These games were not saved, so here is their PGN:\n\n{pgn}"),
        }
    }

    fn round(&mut self, remarks: &[Remark], session: &Session) -> io::Result<()> {
        let (position, phase) = (session.position(), session.sheet().phase());
        if let Some(Remark::Begun { side, .. }) = remarks.first() {
            self.style.flip = *side == Color::Black;
        }
        if phase == Some(Phase::Over)
            && session.sheet().has_moves()
            && !self.ended_games.contains(&session.sheet().pgn())
        {
            self.ended_games.push(session.sheet().pgn());
        }
        if self.is_json() {
            return self.print_object(&session.round_in_json(remarks));
        }
        let mut lines: Vec<_> = remarks.iter().map(words::remark).collect();
        if phase == Some(Phase::Player) && position.is_check() {
            let place = remarks.iter().rposition(|remark| !remark.is_coachs()).map_or(0, |last| last + 1);
            lines.insert(place, words::headline(&explain::headline(&Study::new(position))));
        }
        if self.front_end == Some(FrontEnd::Terminal) {
            self.console.guide(plain::board_in_play(position, self.style))?;
        } else if phase == Some(Phase::Program) {
            lines.push("'undo' takes it back, and 'go' plays on.".to_owned());
        }
        self.explain(Printed::Line, &plain::paragraph(&lines, self.style))?;
        if phase == Some(Phase::Over) && session.sheet().has_moves() {
            self.console.flush()?;
            self.answer(&Question::Review, session)?;
        }
        Ok(())
    }

    fn answer(&mut self, question: &Question, session: &Session) -> io::Result<()> {
        if matches!(question, Question::Pgn) {
            self.kept_games.push(session.sheet().pgn());
        }
        if let Some(object) = self.is_json().then(|| session.answer_in_json(question)).flatten() {
            return self.print(Printed::Line, object);
        }
        let is_one_line = matches!(question, Question::Hint(_) | Question::Try(_) | Question::Verdict | Question::Fen);
        let kind = if is_one_line { Printed::Line } else { Printed::Block };
        match session.answer(question) {
            Reply::Sentences(lines) => self.explain(kind, &plain::paragraph(&lines, self.style)),
            Reply::Notation(text) => self.print(kind, self.console.harmless(&format!("{}\n", text.trim_end()))),
            Reply::Commands(rows) => self.explain(kind, &console::table(&rows, self.style)),
            Reply::Term(lines, example) => {
                let mut text = plain::paragraph(lines, self.style);
                if let Some(example) = example {
                    let board = plain::board(example.position.board(), Style { flip: false, ..self.style });
                    text += &format!("\n{board}{}", plain::paragraph(&[words::example(example)], self.style));
                }
                self.explain(kind, &text)
            }
        }
    }

    /// Prose stays out of a stdout that carries data.
    fn explain(&mut self, kind: Printed, prose: &str) -> io::Result<()> {
        if self.is_chatty() || self.is_stopped.load(Relaxed) {
            self.print(kind, prose)
        } else {
            self.console.complain(prose.trim_end())
        }
    }

    pub fn reject(&mut self, line: usize, error: &Error) -> io::Result<()> {
        self.has_rejected = true;
        self.console.reject(matches!(self.front_end, Some(FrontEnd::Script { .. })).then_some(line), error)
    }

    /// In JSON the line has its one object, so that a program in a dialogue never waits in vain.
    pub fn refuse(&mut self, line: usize, error: &Error) -> io::Result<()> {
        self.print_object(&json!({ "error": error.to_string() }))?;
        self.reject(line, error)
    }

    /// `line` is the one that finishes the board. An argument has none.
    pub fn finish(&mut self, board: &OpenBoard, search: &Search, line: Option<usize>) -> io::Result<()> {
        let (why, size) = (self.args.why, board.sheet.position().size());
        if why.is_some_and(|square| !size.contains(square)) {
            let error = no_such_square(size).within("--why");
            return if let Some(line) = line { self.refuse(line, &error) } else { self.reject(1, &error) };
        }
        if self.args.is.is_empty() {
            self.print(Printed::Block, self.written(board, search, line, why, false))?;
        } else {
            let report = self.report(board, search, line);
            let passes = self.args.is.iter().all(|words| words.0.iter().any(|&word| report.matches(word)));
            self.has_failed_test |= !passes;
        }
        self.has_reported = true;
        self.console.flush()
    }

    fn written(
        &self,
        board: &OpenBoard,
        search: &Search,
        line: Option<usize>,
        why: Option<Square>,
        is_whole: bool,
    ) -> String {
        let mut report = self.report(board, search, line);
        report.why = why;
        if self.args.searches() && !self.args.view.full && !is_whole {
            let stays_open = self.front_end == Some(FrontEnd::Terminal);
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

    fn report<'r>(&self, board: &'r OpenBoard, search: &'r Search, line: Option<usize>) -> Report<'r> {
        let mut report = board.report(line);
        report.style = self.style;
        if self.args.searches() { report.with_search(search) } else { report }
    }

    /// Only in JSON.
    pub fn print_object(&mut self, object: &serde_json::Value) -> io::Result<()> {
        if self.is_json() { self.print(Printed::Line, json_writer::line(object)) } else { Ok(()) }
    }

    fn print(&mut self, kind: Printed, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        if !self.args.is.is_empty() || self.is_stopped.load(Relaxed) {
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

/// `White pawn added at e4`.
pub(super) fn change_line(piece: Piece, change: &str, square: Square) -> String {
    format!("{} {} {change} {square}\n", piece.color.player(), piece.kind)
}
