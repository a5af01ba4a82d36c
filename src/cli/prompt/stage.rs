//! What the prompt asks for next.

use crate::board::{Color, PieceKind};
use crate::rules::Outcome;
use crate::session::{Phase, Session};
use crate::text::joined;

const FULL_SIDE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    WhitePiece,
    BlackPieces,
    BlackIsFull,
    Play,
    GameOver,
    /// In a game against the program: the player's move, the coach's offer, an earlier board, and the end.
    Contest,
    Offer,
    LookingBack,
    /// With whether the player has won, unless it is a draw.
    ContestOver(Option<bool>),
    GridRow,
    RestOfGame,
}

impl Stage {
    pub fn of(session: &Session, has_limits: bool) -> Stage {
        let (sheet, draft) = (session.sheet(), session.draft());
        match (draft.count(Color::White), draft.count(Color::Black)) {
            _ if session.is_reading_grid() => Stage::GridRow,
            _ if let Some(phase) = sheet.phase() => match phase {
                Phase::Player => Stage::Contest,
                Phase::Program => Stage::Offer,
                Phase::Answered => Stage::LookingBack,
                Phase::Over => {
                    let (winner, contest) = (sheet.outcome().and_then(Outcome::winner), sheet.contest());
                    Stage::ContestOver(winner.zip(contest).map(|(winner, contest)| winner == contest.side))
                }
            },
            _ if sheet.has_moves() && sheet.outcome().is_some_and(Outcome::is_final) => Stage::GameOver,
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
            Stage::Contest => "Type a move, such as Nf3 or g1 f3. Or: 'hint', 'undo', 'resign', 'help'.".to_owned(),
            // A long review has pushed the result off the screen.
            Stage::ContestOver(has_won) => {
                let result = has_won.map_or("Drawn", |has_won| if has_won { "You won" } else { "You lost" });
                format!("{result}. Now 'practise' any mistakes, 'play' again, or 'save game.pgn'.")
            }
            Stage::Offer | Stage::LookingBack | Stage::GridRow | Stage::RestOfGame => return None,
        })
    }

    pub fn prompt(self, mover: Color) -> &'static str {
        match self {
            Stage::WhitePiece => "Enter white piece and position: ",
            Stage::BlackPieces => "Enter black piece and position (or 'done'): ",
            Stage::BlackIsFull | Stage::GameOver => "Enter a command (or 'done'): ",
            Stage::Play if mover == Color::White => "White to move (or 'done'): ",
            Stage::Play => "Black to move (or 'done'): ",
            Stage::Contest => "Your move: ",
            Stage::Offer => "Take it back? (y/n): ",
            Stage::LookingBack => "Enter a command (or 'goto end'): ",
            Stage::ContestOver(_) => "Enter a command: ",
            Stage::GridRow => "Enter the next row: ",
            Stage::RestOfGame => "Enter the rest of the game: ",
        }
    }
}
