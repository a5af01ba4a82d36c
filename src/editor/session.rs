//! The evaluator: tells commands, FENs, grids and piece lines apart.

use super::command::Command;
use super::{Draft, LONGEST_LINE, Settings, Undoable, hints, line_too_long};
use crate::board::{Piece, Square};
use crate::notation::grid_lines::{self, Extent, Fit};
use crate::notation::piece_line::{self, SquareReader};
use crate::notation::{Error, Given, Result, fen};

/// What a FEN or a grid does to a board that is still open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// It replaces it.
    Terminal,
    /// It finishes it.
    Script,
    /// It is an error. A grid is never full, so that one of the wrong shape is not taken for two.
    Single,
}

/// What a line did, or asks the front end to do.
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
    Finished(Box<Draft>),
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

struct OpenGrid {
    extent: Extent,
    text: String,
    first_line: usize,
}

pub(crate) struct Editor {
    settings: Settings,
    mode: Mode,
    draft: Undoable<Draft>,
    grid: Option<OpenGrid>,
    /// Where the last grid ended. File labels may follow one that was full.
    full_grid_line: Option<usize>,
    /// Compiled when the first square of a board size is read.
    squares: Option<SquareReader>,
    line: usize,
    events: Vec<Event>,
}

impl Editor {
    pub fn new(settings: Settings, mode: Mode) -> Editor {
        Editor::resume(Draft::blank(settings.given), settings, mode)
    }

    pub fn resume(draft: Draft, settings: Settings, mode: Mode) -> Editor {
        let draft = Undoable::new(draft);
        Editor { settings, mode, draft, grid: None, full_grid_line: None, squares: None, line: 0, events: Vec::new() }
    }

    pub fn draft(&self) -> &Draft {
        self.draft.get()
    }

    pub fn is_reading_grid(&self) -> bool {
        self.grid.is_some()
    }

    /// Takes the line with this number. A rejected line changes nothing.
    pub fn feed(&mut self, line: &str, number: usize) -> Vec<Event> {
        self.line = number;
        let outcome = if line.len() > LONGEST_LINE {
            Err(line_too_long())
        } else {
            let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{feff}'));
            if self.offer_to_grid(line) { Ok(()) } else { self.evaluate(line) }
        };
        self.events.extend(outcome.err().map(|error| Event::Rejected { line: number, error }));
        std::mem::take(&mut self.events)
    }

    /// Takes a text that has arrived whole, so that a grid ends with it.
    pub fn feed_all(&mut self, text: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            events.extend(self.feed(line, number));
        }
        events.extend(self.feed("", self.line));
        events
    }

    /// The input has ended, which finishes an open board.
    pub fn end(&mut self) -> Vec<Event> {
        self.close_grid();
        if self.draft().is_open() {
            self.finish();
        }
        std::mem::take(&mut self.events)
    }

    /// Forgets the rows of an unfinished grid.
    pub fn drop_grid(&mut self) {
        self.grid = None;
    }

    fn evaluate(&mut self, whole_line: &str) -> Result<()> {
        let line = without_comment(whole_line);
        let given = self.settings.given;
        if line.is_empty()
            || (self.full_grid_line.is_some_and(|last| last + 1 == self.line) && grid_lines::is_spare_labels(line))
        {
            Ok(())
        } else if let Some(command) = Command::read(line) {
            self.obey(command?)
        } else if fen::looks_like(line, given.size) {
            let draft =
                Draft::from_fen(whole_line, given).map_err(|error| error.with_hint(hints::for_file_name(line)))?;
            self.set_whole(draft, self.line)
        } else if grid_lines::looks_like_row(line, given.size) {
            self.grid = Some(OpenGrid { extent: Extent::new(given.size), text: String::new(), first_line: self.line });
            self.offer_to_grid(line);
            Ok(())
        } else {
            self.add_pieces(line)
        }
    }

    fn add_pieces(&mut self, line: &str) -> Result<()> {
        let requests = piece_line::read(line, self.squares()).map_err(|error| {
            let draft = self.draft();
            // On a board from a game, `Nf3` is a move. On one that is being built, it is a piece.
            let hint = match error.hint() {
                None => hints::for_other_line(line, &draft.position),
                Some(_) => hints::for_legal_move(line, &draft.position).filter(|_| draft.is_whole()),
            };
            error.with_hint(hint)
        })?;
        let settings = self.settings;
        let added = self.change(|draft| draft.add(&requests, settings))?;
        self.events.extend(added.into_iter().map(|(square, piece)| Event::Added(square, piece)));
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let given = self.settings.given;
        let event = match command {
            Command::Done => {
                self.finish();
                return Ok(());
            }
            Command::Show => Event::Show,
            Command::Fen => Event::Fen,
            Command::Help => Event::Help,
            Command::Quit => Event::Quit,
            Command::Why(square) => Event::Why(self.squares().read(square)?),
            Command::Remove(square) => {
                let square = self.squares().read(square)?;
                Event::Removed(square, self.change(|draft| draft.remove(square))?)
            }
            Command::Move(text) => self.change(|draft| draft.play(&text)).map(|()| Event::Changed)?,
            Command::Turn(color) => {
                let mut draft = self.draft().clone();
                draft.set_turn(color);
                self.replace(draft)
            }
            Command::Clear => self.replace(Draft::blank(given)),
            Command::Start => self.replace(Draft::from_fen(fen::START, Given { size: None, ..given })?),
            Command::Undo => self.draft.undo().map(|()| Event::Changed)?,
        };
        self.events.push(event);
        Ok(())
    }

    /// Works on a copy, so that a change that fails half-way leaves no trace.
    fn change<T>(&mut self, change: impl FnOnce(&mut Draft) -> Result<T>) -> Result<T> {
        let mut draft = self.draft().clone();
        let result = change(&mut draft)?;
        self.replace(draft);
        Ok(result)
    }

    fn replace(&mut self, mut draft: Draft) -> Event {
        draft.first_line = draft.first_line.or(Some(self.line)).filter(|_| draft.is_open());
        self.draft.set(draft);
        Event::Changed
    }

    fn set_whole(&mut self, mut draft: Draft, first_line: usize) -> Result<()> {
        match self.mode {
            Mode::Script if self.draft().is_open() => self.finish(),
            Mode::Single if self.draft().is_open() => return Err(super::single::second_position()),
            _ => {}
        }
        draft.first_line = Some(first_line);
        let event = self.replace(draft);
        self.events.push(event);
        Ok(())
    }

    fn finish(&mut self) {
        if let Some(error) = self.draft().refusal() {
            return self.events.push(Event::Refused { line: self.line, error });
        }
        let finished = self.draft.restart(Draft::blank(self.settings.given));
        self.events.push(Event::Finished(Box::new(finished)));
    }

    /// Whether an open grid took the line.
    fn offer_to_grid(&mut self, line: &str) -> bool {
        let Some(grid) = &mut self.grid else { return false };
        let line = without_comment(line);
        let fit = grid.extent.fit(line);
        if fit != Fit::Outside && grid.text.len() <= LONGEST_LINE {
            grid.text.extend([line, "\n"]);
        }
        if fit == Fit::Outside || (fit == Fit::Last && self.mode != Mode::Single) {
            self.full_grid_line = (fit == Fit::Last).then_some(self.line);
            self.close_grid();
        }
        fit != Fit::Outside
    }

    fn close_grid(&mut self) {
        let Some(grid) = self.grid.take() else { return };
        let outcome =
            Draft::from_grid(&grid.text, self.settings.given).and_then(|it| self.set_whole(it, grid.first_line));
        self.events
            .extend(outcome.err().map(|error| Event::Rejected { line: grid.first_line + error.lines_down(), error }));
    }

    fn squares(&mut self) -> &SquareReader {
        let size = self.draft().position.size();
        self.squares.take_if(|reader| reader.size() != size);
        self.squares.get_or_insert_with(|| SquareReader::new(size))
    }
}

/// A comment starts with a `#` that begins a word, so that `Qh5#` has none.
fn without_comment(line: &str) -> &str {
    let begins_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    line.match_indices('#').map(|(at, _)| at).find(begins_word).map_or(line, |at| line[..at].trim_end())
}
