//! What the prompt asks for next.

use crate::board::{Color, PieceKind};
use crate::session::Editor;
use crate::text::joined;

const FULL_SIDE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    WhitePiece,
    BlackPieces,
    BlackIsFull,
    Play,
    GridRow,
}

impl Stage {
    pub fn of(editor: &Editor, has_limits: bool) -> Stage {
        let draft = editor.draft();
        match (draft.count(Color::White), draft.count(Color::Black)) {
            _ if editor.is_reading_grid() => Stage::GridRow,
            _ if draft.is_in_play() => Stage::Play,
            (0, _) => Stage::WhitePiece,
            (_, FULL_SIDE..) if has_limits => Stage::BlackIsFull,
            _ => Stage::BlackPieces,
        }
    }

    pub fn introduction(self, has_limits: bool) -> String {
        match self {
            Stage::WhitePiece => format!("Choose a white piece ({}) and its position:", joined(PieceKind::ALL, " or ")),
            Stage::BlackPieces => {
                let how_many = if has_limits { " (1-16)" } else { "" };
                format!("\nNow enter the black pieces{how_many}. Type 'done' when finished:")
            }
            Stage::BlackIsFull => format!("Black's side is full, with {FULL_SIDE} pieces. Type 'done' to finish."),
            Stage::Play => "Type a move to play it. Or ask: 'show', 'best', 'moves', 'try MOVE', 'help'.".to_owned(),
            Stage::GridRow => String::new(),
        }
    }

    pub fn prompt(self, mover: Color) -> &'static str {
        match self {
            Stage::WhitePiece => "Enter white piece and position: ",
            Stage::BlackPieces => "Enter black piece and position (or 'done'): ",
            Stage::BlackIsFull => "Enter a command (or 'done'): ",
            Stage::Play if mover == Color::White => "White to move (or 'done'): ",
            Stage::Play => "Black to move (or 'done'): ",
            Stage::GridRow => "Enter the next row: ",
        }
    }
}
