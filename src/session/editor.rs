//! The evaluator: obeys one line at a time, and can take changes back.

use super::command::{Command, command_names};
use super::event::{Event, OpenBoard};
use super::help;
use super::undo::Undoable;
use crate::board::PieceKind;
use crate::setup::edit::{self, Edit};
use crate::setup::statements::{Statement, Statements};
use crate::setup::{Draft, Settings, hints, piece_line};
use crate::text::{Error, ErrorKind, Result, lines};
use crate::words::glossary;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the library has only the page"))]
pub(crate) enum Mode {
    /// A FEN or a grid replaces the open board. Files can be saved and loaded.
    Terminal,
    /// The same without files.
    Page,
    /// A FEN or a grid finishes the open board. If strict, a board with a rejected line gets no report.
    Script { is_strict: bool },
}

pub(crate) struct Editor {
    settings: Settings,
    mode: Mode,
    board: Undoable<OpenBoard>,
    /// In a strict script, the open board's first rejected line.
    fault: Option<usize>,
    statements: Statements,
    line: usize,
    events: Vec<Event>,
}

impl Editor {
    pub fn new(draft: Draft, settings: Settings, mode: Mode) -> Editor {
        let (board, statements) = (OpenBoard { draft, first_line: None }, Statements::of_script(settings.given.size));
        Editor { settings, mode, board: Undoable::new(board), fault: None, statements, line: 0, events: Vec::new() }
    }

    pub fn board(&self) -> &OpenBoard {
        self.board.get()
    }

    pub fn draft(&self) -> &Draft {
        &self.board().draft
    }

    /// Takes the line with this number. A rejected line changes nothing.
    pub fn feed(&mut self, line: &str, number: usize) -> Vec<Event> {
        if line.len() > lines::LONGEST {
            return self.feed_unreadable(lines::too_long("line"), number);
        }
        self.line = number;
        for statement in self.statements.feed(line, number, |line| Command::read(line).is_some()) {
            self.take(statement);
        }
        std::mem::take(&mut self.events)
    }

    pub fn feed_unreadable(&mut self, error: Error, number: usize) -> Vec<Event> {
        self.reject(error, number);
        std::mem::take(&mut self.events)
    }

    fn is_strict(&self) -> bool {
        self.mode == Mode::Script { is_strict: true }
    }

    fn reject(&mut self, error: Error, line: usize) {
        self.fault = self.fault.or(self.is_strict().then_some(line));
        self.events.push(Event::Rejected { line, error });
    }

    fn take(&mut self, statement: Statement) {
        let Err(error) = self.evaluate(&statement) else { return };
        // A bad FEN or grid was meant as a board of its own, so it is no fault of the one before.
        if self.is_strict() && matches!(statement, Statement::Fen(_) | Statement::Grid(_)) {
            self.finish_if_open();
        }
        let line = match statement {
            Statement::Grid(grid) => grid.first_line + error.lines_down(&grid.text),
            _ => self.line,
        };
        self.reject(error, line);
    }

    fn evaluate(&mut self, statement: &Statement) -> Result<()> {
        let given = self.settings.given;
        match statement {
            Statement::Command(line) => Command::read(line).map_or(Ok(()), |command| self.obey(command?))?,
            Statement::Fen(line) => self.set_whole(Draft::from_fen(line, given)?, self.line),
            Statement::Grid(grid) => self.set_whole(Draft::from_grid(&grid.text, given)?, grid.first_line),
            Statement::Pieces(line) => match self.draft().with_pieces(line, self.settings) {
                Ok((draft, added)) => {
                    self.set(draft, self.board().first_line.unwrap_or(self.line));
                    self.events.extend(added.into_iter().map(|(square, piece)| Event::Added(square, piece)));
                }
                Err(error) => self.play_bare_move(line, error)?,
            },
        }
        Ok(())
    }

    /// For a line that has failed as pieces. That error stands unless the line is plainly meant as a move.
    fn play_bare_move(&mut self, line: &str, as_pieces: Error) -> Result<()> {
        let words: Vec<&str> = piece_line::words(line).collect();
        if self.draft().is_in_play() && matches!(as_pieces.kind(), ErrorKind::NotInPairs | ErrorKind::UnknownPiece) {
            let names_a_piece = words.iter().any(|word| PieceKind::named(word).is_some());
            match self.obey(Command::Edit(Edit::Move(edit::typed_move(&words)))) {
                Err(error) if error.kind() == ErrorKind::NotAMove || names_a_piece => {}
                outcome => return outcome,
            }
        }
        let error = hints::for_line(as_pieces, line, self.draft(), &command_names());
        let is_term = error.hint().is_none() && glossary::term(line).is_some() && PieceKind::named(line).is_none();
        Err(error.with_hint(is_term.then(|| format!("'help {line}' explains that word."))))
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let square = |name| piece_line::square(name, self.draft().position.size());
        let asks_about_board = matches!(
            command,
            Command::Show { .. } | Command::Best | Command::Why(_) | Command::Moves(_) | Command::Try(_)
        );
        if let Some(error) = self.spoilt().filter(|_| asks_about_board) {
            self.events.push(Event::Refused { line: self.line, error });
            return Ok(());
        }
        let event = match command {
            Command::Edit(edit) => self.edit(&edit)?,
            Command::Undo => self.board.undo().map(|()| Event::Changed)?,
            Command::Redo => self.board.redo().map(|()| Event::Changed)?,
            Command::Done => self.finish(false),
            Command::Next => self.finish(true),
            Command::Show { is_whole } => Event::Show { is_whole },
            Command::Best => Event::Best,
            Command::Why(name) => Event::Why(square(name)?),
            Command::Moves(name) => Event::Moves(name.map(|name| self.draft().occupied_square(name)).transpose()?),
            Command::Try(text) => Event::Tried(Box::new(self.draft().after(self.draft().typed_move(&text)?))),
            Command::Board => Event::Board,
            Command::Flip => Event::Flip,
            Command::Fen => Event::Fen,
            Command::Save(_) | Command::Load(_) if self.mode != Mode::Terminal => {
                return Err(Error::new(ErrorKind::Usage, "'save' and 'load' work only at a terminal."));
            }
            Command::Save(file) => Event::Save(file.to_owned()),
            Command::Load(file) => Event::Load(file.to_owned()),
            Command::Help(topic) => Event::Help(topic.map(|topic| help::on(&topic).map(Box::new)).transpose()?),
            Command::Quit => Event::Quit,
        };
        self.events.push(event);
        Ok(())
    }

    fn edit(&mut self, edit: &Edit) -> Result<Event> {
        let edited = self.draft().edited(edit, self.settings.given)?;
        let gone = self.draft().board().pieces().find(|&(square, _)| edited.board().piece_at(square).is_none());
        let event = match (edit, gone) {
            (Edit::Remove(_), Some((square, piece))) => Event::Removed(square, piece),
            (Edit::Move(_), _) => Event::Moved,
            _ => Event::Changed,
        };
        let starts_afresh = matches!(edit, Edit::Start | Edit::Clear);
        self.fault.take_if(|_| starts_afresh);
        self.set(edited, self.board().first_line.filter(|_| !starts_afresh).unwrap_or(self.line));
        Ok(event)
    }

    fn set(&mut self, draft: Draft, first_line: usize) {
        self.board.set(OpenBoard { first_line: draft.is_open().then_some(first_line), draft });
    }

    fn set_whole(&mut self, draft: Draft, first_line: usize) {
        if matches!(self.mode, Mode::Script { .. }) {
            self.finish_if_open();
        }
        self.set(draft, first_line);
        self.events.push(Event::Changed);
    }

    fn spoilt(&self) -> Option<Error> {
        let message = |line| format!("The board gets no report, since line {line} was rejected.");
        self.fault.map(|line| Error::new(ErrorKind::Usage, message(line)))
    }

    fn finish_if_open(&mut self) {
        if self.draft().is_open() || self.fault.is_some() {
            let finished = self.finish(true);
            self.events.push(finished);
        }
    }

    /// A board that is refused stays open for more lines, except in a strict script, where those are the next board's.
    fn finish(&mut self, wants_another: bool) -> Event {
        let blank = OpenBoard { draft: Draft::blank(self.settings.given), first_line: None };
        let Some(error) = self.spoilt().or_else(|| self.draft().refusal()) else {
            return Event::Finished { board: Box::new(self.board.restart(blank)), wants_another };
        };
        if self.is_strict() {
            self.board.restart(blank);
            self.fault = None;
        }
        Event::Refused { line: self.line, error }
    }
}

/// For a terminal and a pipe.
#[cfg(feature = "cli")]
impl Editor {
    /// The input has ended, which finishes an open board.
    pub fn end(&mut self) -> Vec<Event> {
        if let Some(grid) = self.statements.close_grid() {
            self.take(grid);
        }
        self.finish_if_open();
        std::mem::take(&mut self.events)
    }

    /// Takes the board that the front end has read for [`Event::Load`].
    pub fn load(&mut self, draft: Draft) {
        self.set(draft, self.line);
    }

    pub fn is_reading_grid(&self) -> bool {
        self.statements.is_reading_grid()
    }

    /// Forgets the rows of an unfinished grid.
    pub fn drop_grid(&mut self) {
        self.statements.close_grid();
    }
}
