//! The evaluator: obeys one line at a time, and can take changes back.

use super::command::{Command, command_names};
use super::undo::Undoable;
use crate::board::{Piece, Square};
use crate::notation::edit::Edit;
use crate::notation::statements::{Statement, Statements};
use crate::notation::{Draft, Error, Result, Settings, hints, lines, piece_line};

/// What a FEN or a grid does to a board that is still open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// It replaces it.
    Terminal,
    /// It finishes it.
    Script,
}

/// What a line did, or asks the front end to do.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page shows the board, and not each change"))]
pub(crate) enum Event {
    Added(Square, Piece),
    Removed(Square, Piece),
    /// The board was set, cleared or moved on, its turn changed, or a change was undone.
    Changed,
    Show,
    Why(Square),
    Fen,
    Help,
    Quit,
    Finished(Box<OpenBoard>),
    /// A board could not be finished, and stays as it is.
    Refused {
        line: usize,
        error: Error,
    },
    Rejected {
        line: usize,
        error: Error,
    },
}

pub(crate) struct OpenBoard {
    pub draft: Draft,
    /// The line of the input that began it.
    pub first_line: Option<usize>,
}

pub(crate) struct Editor {
    settings: Settings,
    mode: Mode,
    board: Undoable<OpenBoard>,
    statements: Statements,
    line: usize,
    events: Vec<Event>,
}

impl Editor {
    pub fn new(draft: Draft, settings: Settings, mode: Mode) -> Editor {
        let (board, statements) = (OpenBoard { draft, first_line: None }, Statements::of_script(settings.given.size));
        Editor { settings, mode, board: Undoable::new(board), statements, line: 0, events: Vec::new() }
    }

    pub fn board(&self) -> &OpenBoard {
        self.board.get()
    }

    pub fn draft(&self) -> &Draft {
        &self.board().draft
    }

    /// Takes the line with this number. A rejected line changes nothing.
    pub fn feed(&mut self, line: &str, number: usize) -> Vec<Event> {
        self.line = number;
        if line.len() > lines::LONGEST {
            return vec![Event::Rejected { line: number, error: lines::too_long("line") }];
        }
        for statement in self.statements.feed(line, number, |line| Command::read(line).is_some()) {
            self.take(statement);
        }
        std::mem::take(&mut self.events)
    }

    fn take(&mut self, statement: Statement) {
        let Err(error) = self.evaluate(&statement) else { return };
        let line = match statement {
            Statement::Grid(grid) => grid.first_line + error.lines_down(&grid.text),
            _ => self.line,
        };
        self.events.push(Event::Rejected { line, error });
    }

    fn evaluate(&mut self, statement: &Statement) -> Result<()> {
        let given = self.settings.given;
        match statement {
            Statement::Command(line) => Command::read(line).map_or(Ok(()), |command| self.obey(command?))?,
            Statement::Fen(line) => self.set_whole(Draft::from_fen(line, given)?, self.line),
            Statement::Grid(grid) => self.set_whole(Draft::from_grid(&grid.text, given)?, grid.first_line),
            Statement::Pieces(line) => {
                let with_hints = |error| hints::for_line(error, line, self.draft(), &Vec::from_iter(command_names()));
                let (draft, added) = self.draft().with_pieces(line, self.settings).map_err(with_hints)?;
                self.replace(draft);
                self.events.extend(added.into_iter().map(|(square, piece)| Event::Added(square, piece)));
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let event = match command {
            Command::Edit(edit) => self.edit(&edit)?,
            Command::Done => self.finish(),
            Command::Show => Event::Show,
            Command::Fen => Event::Fen,
            Command::Help => Event::Help,
            Command::Quit => Event::Quit,
            Command::Why(square) => Event::Why(piece_line::square(square, self.draft().position.size())?),
            Command::Undo => self.board.undo().map(|()| Event::Changed)?,
        };
        self.events.push(event);
        Ok(())
    }

    fn edit(&mut self, edit: &Edit) -> Result<Event> {
        let edited = self.draft().edited(edit, self.settings.given)?;
        let gone = self.draft().board().pieces().find(|&(square, _)| edited.board().piece_at(square).is_none());
        let event = match (edit, gone) {
            (Edit::Remove(_), Some((square, piece))) => Event::Removed(square, piece),
            _ => Event::Changed,
        };
        let starts_afresh = matches!(edit, Edit::Start | Edit::Clear);
        self.set(edited, self.board().first_line.filter(|_| !starts_afresh).unwrap_or(self.line));
        Ok(event)
    }

    fn replace(&mut self, draft: Draft) {
        self.set(draft, self.board().first_line.unwrap_or(self.line));
    }

    fn set(&mut self, draft: Draft, first_line: usize) {
        self.board.set(OpenBoard { first_line: draft.is_open().then_some(first_line), draft });
    }

    fn set_whole(&mut self, draft: Draft, first_line: usize) {
        if self.mode == Mode::Script && self.draft().is_open() {
            let finished = self.finish();
            self.events.push(finished);
        }
        self.set(draft, first_line);
        self.events.push(Event::Changed);
    }

    fn finish(&mut self) -> Event {
        if let Some(error) = self.draft().refusal() {
            return Event::Refused { line: self.line, error };
        }
        let blank = OpenBoard { draft: Draft::blank(self.settings.given), first_line: None };
        Event::Finished(Box::new(self.board.restart(blank)))
    }
}

/// For input that ends, or can be interrupted.
#[cfg(feature = "cli")]
impl Editor {
    /// The input has ended, which finishes an open board.
    pub fn end(&mut self) -> Vec<Event> {
        if let Some(grid) = self.statements.close_grid() {
            self.take(grid);
        }
        if self.draft().is_open() {
            let finished = self.finish();
            self.events.push(finished);
        }
        std::mem::take(&mut self.events)
    }

    pub fn is_reading_grid(&self) -> bool {
        self.statements.is_reading_grid()
    }

    /// Forgets the rows of an unfinished grid.
    pub fn drop_grid(&mut self) {
        self.statements.close_grid();
    }
}
