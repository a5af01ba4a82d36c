//! The session's state, and the changes that lines and the page's controls both make to it.

use super::open_board::UndoableBoard;
use super::{Occasion, OpenBoard, Provenance, Scoresheet, SessionEvent};
use crate::explain::notice::Notice;
use crate::notation::{Game, Given, Letters};
use crate::rules::{Move, Position};
use crate::setup::statements::Statements;
use crate::setup::{Draft, Settings};
use crate::tactics::Search;
use crate::text::{Error, ErrorKind, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the library has only the page"))]
pub(crate) enum FrontEnd {
    /// A FEN or a grid replaces the open board. Files can be saved and loaded.
    Terminal,
    /// The same without files.
    Page,
    /// A FEN or a grid finishes the open board. If strict, a board with a rejected line gets no report.
    Script { is_strict: bool },
}

/// One board with its game. Lines go in, and events come out. Whatever is rejected changes nothing.
pub(crate) struct Session {
    pub search: Search,
    /// Whether `why` uses the search. The questions about moves always do.
    pub searches_unasked: bool,
    /// How many hints have been given since the board last changed.
    pub hints: usize,
    pub occasion: Occasion,
    /// Of the moves that are typed.
    pub letters: Letters,
    /// The first line of the board on which `solve` was last asked.
    pub(super) solved_board: Option<usize>,
    pub(super) settings: Settings,
    pub(super) front_end: FrontEnd,
    pub(super) board: UndoableBoard,
    /// In a strict script, the open board's first rejected line.
    pub(super) fault: Option<usize>,
    pub(super) statements: Statements,
    pub(super) line: usize,
    pub(super) events: Vec<SessionEvent>,
}

impl Session {
    pub fn new(sheet: Scoresheet, settings: Settings, front_end: FrontEnd) -> Session {
        Session {
            search: Search::default(),
            searches_unasked: true,
            hints: 0,
            occasion: Occasion::default(),
            letters: Letters::English,
            solved_board: None,
            settings,
            front_end,
            board: UndoableBoard::new(sheet),
            fault: None,
            statements: Statements::of_script(settings.given.size),
            line: 0,
            events: Vec::new(),
        }
    }

    pub fn board(&self) -> &OpenBoard {
        self.board.get()
    }

    pub fn sheet(&self) -> &Scoresheet {
        &self.board().sheet
    }

    pub fn draft(&self) -> &Draft {
        self.sheet().draft()
    }

    pub fn position(&self) -> &Position {
        self.sheet().position()
    }

    /// Once `solve` was asked on a board, all answers about it are exact, so that none contradicts that one.
    pub fn search_for(&self, board: &OpenBoard) -> Search {
        let is_solved = self.solved_board.is_some() && self.solved_board == board.first_line;
        if is_solved { self.search.clone().with_solve() } else { self.search.clone() }
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        for event in &self.events {
            self.hints = event.hints_after(self.hints);
        }
        std::mem::take(&mut self.events)
    }

    /// Plays a legal move, or passes.
    pub fn play(&mut self, play: Option<Move>) {
        let was_in_variation = self.sheet().is_in_variation();
        let loss = self.board.play(play);
        self.events.push(SessionEvent::Moved);
        self.tell((self.sheet().is_in_variation() && !was_in_variation).then_some(Notice::InVariation));
        self.tell(loss.map(Notice::Lost));
    }

    /// Plays a move of the position before the last move, in that move's place.
    pub fn play_instead(&mut self, play: Move) {
        let (mut sheet, replaced) = (self.sheet().clone(), self.position().last_numbered());
        sheet.go_to(sheet.ply().saturating_sub(1));
        sheet.play(Some(play));
        let starts_variation = sheet.is_in_variation() && !self.sheet().is_in_variation();
        self.events.push(SessionEvent::Moved);
        self.tell(replaced.map(Notice::InPlaceOf));
        self.tell(starts_variation.then_some(Notice::InVariation));
        self.replace(sheet);
    }

    /// Takes a board that was edited. A game ends there, unless the edit changed nothing.
    pub fn edit(&mut self, draft: Draft) {
        let is_same =
            (self.sheet().has_moves() || self.sheet().contest().is_some()) && draft.position == *self.position();
        self.replace(if is_same { self.sheet().clone() } else { Scoresheet::new(draft) });
    }

    /// Makes the variation the game.
    pub fn promote(&mut self) -> Result<()> {
        let promoted = self.sheet().promoted().ok_or_else(|| {
            Error::new(ErrorKind::Usage, "There is no variation to keep.")
                .with_hint("Another move in a game that was pasted or loaded starts one.".to_owned())
        })?;
        self.events.extend([SessionEvent::Navigated, SessionEvent::Told(Notice::Promoted)]);
        self.replace(promoted);
        Ok(())
    }

    /// Opens a game at its end. Each of its moves is a change that `undo` takes back, so that another can be tried,
    /// unless the game displaces other moves: then one `undo` must bring those back.
    pub fn import(&mut self, game: Game, has_more: bool) {
        const UNDOABLE_PLIES: usize = 500;
        let (plies, mut sheet) = (game.moves().len(), Scoresheet::of_game(game, Provenance::Imported));
        self.events.extend([SessionEvent::Navigated, SessionEvent::Told(Notice::imported(sheet.game(), has_more))]);
        if self.sheet().loss_in(&sheet).is_none() {
            sheet.go_to(plies.saturating_sub(UNDOABLE_PLIES));
        }
        self.start_afresh(sheet, self.line);
        while let Some(next) = self.sheet().next_move() {
            self.board.play(next);
        }
    }

    /// The board stays the one that its first line began.
    pub(super) fn replace(&mut self, sheet: Scoresheet) {
        self.start_afresh(sheet, self.board().first_line.unwrap_or(self.line));
    }

    pub(super) fn start_afresh(&mut self, sheet: Scoresheet, first_line: usize) {
        let loss = self.board.replace(sheet, Some(first_line));
        self.tell(loss.map(Notice::Lost));
    }

    /// A board that is not square cannot tell its size, so it may have that of the open board.
    pub(super) fn with_open_size<T>(&self, read: impl Fn(Given) -> Result<T>) -> Result<T> {
        let (given, size) = (self.settings.given, self.position().size());
        read(given).or_else(|error| match error.kind() {
            ErrorKind::SizeNeeded(needed) if needed == size => read(Given { size: Some(size), ..given }),
            _ => Err(error),
        })
    }

    pub(super) fn tell(&mut self, notice: Option<Notice>) {
        self.events.extend(notice.map(SessionEvent::Told));
    }

    /// A script's lines are read strictly, unless it plays against the program.
    pub(super) fn reads_strictly(&self) -> bool {
        self.is_script() && self.sheet().contest().is_none()
    }

    pub(super) fn is_script(&self) -> bool {
        matches!(self.front_end, FrontEnd::Script { .. })
    }
}
