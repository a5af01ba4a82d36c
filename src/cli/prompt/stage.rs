//! What the prompt asks for next.

use crate::board::{Color, PieceKind};
use crate::rules::Outcome;
use crate::session::Session;
use crate::text::joined;

const FULL_SIDE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    WhitePiece,
    BlackPieces,
    BlackIsFull,
    Play,
    GameOver,
    GridRow,
    RestOfGame,
}

impl Stage {
    pub fn of(session: &Session, has_limits: bool) -> Stage {
        let draft = session.draft();
        match (draft.count(Color::White), draft.count(Color::Black)) {
            _ if session.is_reading_grid() => Stage::GridRow,
            _ if session.sheet().has_moves() && session.sheet().outcome().is_some_and(Outcome::is_final) => {
                Stage::GameOver
            }
            _ if draft.is_in_play() => Stage::Play,
            (0, _) => Stage::WhitePiece,
            (_, FULL_SIDE..) if has_limits => Stage::BlackIsFull,
            _ => Stage::BlackPieces,
        }
    }

    pub fn introduction(self, has_limits: bool) -> Option<String> {
        Some(match self {
            Stage::WhitePiece => format!("Choose a white piece ({}) and its position:", joined(PieceKind::ALL, " or ")),
            Stage::BlackPieces => {
                let how_many = if has_limits { " (1-16)" } else { "" };
                format!("\nNow enter the black pieces{how_many}. Type 'done' when finished:")
            }
            Stage::BlackIsFull => format!("Black's side is full, with {FULL_SIDE} pieces. Type 'done' to finish."),
            Stage::Play => "Type a move to play it. Or ask: 'show', 'best', 'moves', 'try MOVE', 'help'.".to_owned(),
            Stage::GameOver => {
                "'review' lists the mistakes, 'pgn' prints the game, and 'start' begins another.".to_owned()
            }
            Stage::GridRow | Stage::RestOfGame => return None,
        })
    }

    pub fn prompt(self, mover: Color) -> &'static str {
        match self {
            Stage::WhitePiece => "Enter white piece and position: ",
            Stage::BlackPieces => "Enter black piece and position (or 'done'): ",
            Stage::BlackIsFull | Stage::GameOver => "Enter a command (or 'done'): ",
            Stage::Play if mover == Color::White => "White to move (or 'done'): ",
            Stage::Play => "Black to move (or 'done'): ",
            Stage::GridRow => "Enter the next row: ",
            Stage::RestOfGame => "Enter the rest of the game: ",
        }
    }
}
