//! The changes that the page asks for.

use serde::{Deserialize, Serialize};

use super::address::{Address, Mode};
use super::score::Score;
use super::typed;
use crate::board::{Board, Piece, PieceKind, Size, Square};
use crate::rules::{Move, Position, Status};
use crate::setup::piece_line;
use crate::text::{Error, Result, counted, listed};

/// At most one change.
#[derive(Deserialize)]
pub(super) struct Edit {
    /// What was typed or pasted, and the size that the user has agreed to read it at.
    typed: Option<String>,
    typed_size: Option<String>,
    /// `white rook e4`, in place of whatever stands there.
    put: Option<String>,
    /// A piece that is lifted and not dropped is removed.
    lift: Option<String>,
    drop: Option<String>,
    resize: Option<String>,
    /// A move that was made by hand, in UCI.
    play: Option<String>,
    /// A number of half-moves from the start: along the line that is shown, or along the game itself.
    go: Option<usize>,
    go_main: Option<usize>,
}

/// What the page has to do about a change, besides showing the board.
#[derive(Default, Serialize)]
pub(super) struct Outcome {
    /// It is one for Undo to take back.
    pub is_edit: bool,
    /// Another board has taken the place of the last, to which the browser's Back should lead.
    pub is_new_board: bool,
    pub notice: Option<String>,
    /// A line for [`super::card`] to answer.
    pub question: Option<String>,
    pub wish: Option<Wish>,
}

/// A typed command about something that only the page knows.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Wish {
    Undo,
    Redo,
    Show,
    ShowAll,
}

impl Edit {
    pub fn apply(&self, address: &mut Address) -> Result<Outcome> {
        let before = address.score.clone();
        let mut outcome = Outcome::default();
        if let Some(text) = &self.typed {
            outcome = typed::obey(text, self.typed_size.as_deref().map(str::parse).transpose()?, address)?;
        } else if let Some(uci) = &self.play {
            address.score.play(Some(by_hand(before.position(), uci)?))?;
        } else if let Some(ply) = self.go {
            address.score.go_to(ply);
        } else if let Some(ply) = self.go_main {
            address.score.go_to_main(ply);
        } else {
            let (position, mut board) = (before.position(), before.position().board().clone());
            self.rearrange(&mut board)?;
            if let Some(size) = &self.resize {
                (board, outcome.notice) = resized(&board, size.parse()?);
            }
            if board != *position.board() {
                (address.score, address.mode) = (Score::of(position.with_board(board)), Mode::Setup);
            }
        }
        outcome.is_edit = !address.score.has_moves_of(&before);
        outcome.is_new_board &= outcome.is_edit;
        Ok(outcome)
    }

    fn rearrange(&self, board: &mut Board) -> Result<()> {
        let size = board.size();
        let square = |name: &Option<String>| name.as_deref().map(|name| piece_line::square(name, size)).transpose();
        let lifted = square(&self.lift)?.and_then(|from| board.remove(from));
        let mut landing = square(&self.drop)?.zip(lifted);
        if let Some(line) = &self.put {
            let request = piece_line::read(line, size)?.pop();
            landing = request.and_then(|request| Some((request.square, request.kind.of(request.color?))));
        }
        if let Some((square, piece)) = landing {
            // A side has one king, so placing it again moves it.
            let old_king = board.king(piece.color).filter(|_| piece.kind == PieceKind::King);
            for vacated in old_king.into_iter().chain([square]) {
                board.remove(vacated);
            }
            board.put(square, piece);
        }
        Ok(())
    }
}

/// Whoever drags a piece has typed nothing, so a refusal quotes no move and advises no command.
fn by_hand(position: &Position, uci: &str) -> Result<Move> {
    position.parse_move(uci).map_err(|error| {
        let is_lifted = |(square, _): &(Square, Piece)| {
            uci.strip_prefix(&square.to_string()).is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        };
        let lifted = position.board().pieces().find(is_lifted);
        let reason = match position.status() {
            Status::Checkmate | Status::Stalemate => "The game is over.".to_owned(),
            _ if lifted.is_some_and(|(_, piece)| piece.color != position.turn()) => {
                format!("It is {}'s move. In Set up, any piece can go anywhere.", position.turn().player())
            }
            _ => format!("That move is not legal. {}", error.hint().unwrap_or_default()),
        };
        Error::new(error.kind(), reason.trim_end())
    })
}

/// Keeps the pieces that fit, and tells of the others.
fn resized(board: &Board, size: Size) -> (Board, Option<String>) {
    let (kept, lost): (Vec<(Square, Piece)>, _) = board.pieces().partition(|&(square, _)| size.contains(square));
    let mut resized = Board::empty(size);
    kept.into_iter().for_each(|(square, piece)| resized.put(square, piece));
    let names = match lost.len() {
        0 => return (resized, None),
        1..=3 => listed(lost.iter().map(|(square, piece)| format!("the {piece} on {square}")), "and"),
        many => counted(many, "piece"),
    };
    let them = if lost.len() == 1 { "it" } else { "them" };
    (resized, Some(format!("The board has no room for {names}. Undo brings {them} back.")))
}
