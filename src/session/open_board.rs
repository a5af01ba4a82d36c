//! The board that is open, and the changes to it that can be taken back.

use super::{Scoresheet, UndoStack};
use crate::explain::notice::Loss;
use crate::render::{Report, Source};
use crate::rules::Move;
use crate::text::Result;

/// What a report is about.
#[derive(Clone)]
pub(crate) struct OpenBoard {
    pub sheet: Scoresheet,
    /// The line of the input that began it.
    pub first_line: Option<usize>,
}

impl OpenBoard {
    /// `line` is the one that asks for it, and is its source if no line began the board. An argument has none.
    pub fn report(&self, line: Option<usize>) -> Report<'_> {
        let mut report = Report::of_draft(self.sheet.draft());
        report.source = line.map(|line| Source {
            file: "-",
            line: self.first_line.unwrap_or(line),
            is_record: false,
            is_game: false,
        });
        if !self.sheet.has_moves() {
            return report;
        }
        report.with_outcome(self.sheet.outcome()).in_game(self.sheet.earlier_keys())
    }
}

/// How to reverse a change. A move at the end of a line has a form of its own, so that a long game is never copied.
enum Reversal {
    TakeBack,
    Play(Option<Move>),
    Restore(Box<OpenBoard>),
}

impl Reversal {
    fn carry_out(self, board: &mut OpenBoard) -> Reversal {
        match self {
            Reversal::TakeBack => Reversal::Play(board.sheet.take_back()),
            Reversal::Play(play) => {
                board.sheet.play(play);
                Reversal::TakeBack
            }
            Reversal::Restore(other) => Reversal::Restore(Box::new(std::mem::replace(board, *other))),
        }
    }
}

pub(super) struct UndoableBoard {
    board: OpenBoard,
    changes: UndoStack<Reversal>,
}

impl UndoableBoard {
    pub fn new(sheet: Scoresheet) -> UndoableBoard {
        UndoableBoard { board: OpenBoard { sheet, first_line: None }, changes: UndoStack::default() }
    }

    pub fn get(&self) -> &OpenBoard {
        &self.board
    }

    /// Returns the moves that only an undo now has.
    pub fn replace(&mut self, sheet: Scoresheet, first_line: Option<usize>) -> Option<Loss> {
        let loss = self.board.sheet.loss_in(&sheet);
        let next = OpenBoard { first_line: first_line.filter(|_| sheet.draft().is_open()), sheet };
        self.apply(Reversal::Restore(Box::new(next)));
        loss
    }

    /// Likewise.
    pub fn play(&mut self, play: Option<Move>) -> Option<Loss> {
        if self.board.sheet.is_open_ended() {
            self.apply(Reversal::Play(play));
            return None;
        }
        let mut sheet = self.board.sheet.clone();
        sheet.play(play);
        self.replace(sheet, self.board.first_line)
    }

    /// Adds a move to the last change, which must have been made by [`UndoableBoard::replace`].
    pub fn amend(&mut self, play: Move) {
        self.board.sheet.play(Some(play));
    }

    pub fn undo(&mut self) -> Result<()> {
        self.changes.undo(|reversal| reversal.carry_out(&mut self.board))
    }

    pub fn redo(&mut self) -> Result<()> {
        self.changes.redo(|reversal| reversal.carry_out(&mut self.board))
    }

    /// Starts afresh, with nothing to undo, and returns the last board.
    pub fn restart(&mut self, sheet: Scoresheet) -> OpenBoard {
        std::mem::replace(self, UndoableBoard::new(sheet)).board
    }

    #[cfg(feature = "cli")]
    pub fn forget_changes(&mut self) {
        self.changes = UndoStack::default();
    }

    fn apply(&mut self, change: Reversal) {
        self.changes.push(change.carry_out(&mut self.board));
    }
}
