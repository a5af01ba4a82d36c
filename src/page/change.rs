//! The changes that the page asks for.

use serde::Deserialize;

use super::address::{Address, Mode, as_typed};
use super::effect::Effect;
use super::{hand, typed};
use crate::board::{Board, Piece, PieceKind, Size, Square};
use crate::explain::notice::Notice;
use crate::session::{Occasion, Scoresheet};
use crate::setup::{edit, piece_line, vocabulary};
use crate::text::Result;

/// At most one change.
#[derive(Deserialize)]
pub(super) struct Change {
    /// What was typed or pasted, and the size that the user has agreed to read it at.
    typed: Option<String>,
    typed_size: Option<String>,
    /// For a game that the text may begin: a seed, and today's date.
    #[serde(default)]
    luck: u64,
    today: Option<String>,
    /// `white rook e4`, in place of whatever stands there.
    put: Option<String>,
    /// A piece that is lifted and not dropped is removed.
    lift: Option<String>,
    drop: Option<String>,
    resize: Option<String>,
    /// A move that was made by hand, in UCI.
    play: Option<String>,
    /// The program's move, likewise.
    reply: Option<String>,
    /// Against the program, goes back to the player's last turn.
    take_back: Option<String>,
    /// A number of half-moves from the start: along the line that is shown, the game itself, or the variation.
    go: Option<usize>,
    go_main: Option<usize>,
    go_variation: Option<usize>,
}

impl Change {
    pub fn apply(&self, address: &mut Address) -> Result<Effect> {
        let mut effect = Effect::default();
        if let Some(text) = &self.typed {
            let (size, occasion) = (self.typed_size.as_deref(), Occasion { luck: self.luck, date: self.today.clone() });
            effect = typed::obey(text, size.map(str::parse).transpose()?, &occasion, address)?;
        } else if let Some(uci) = &self.reply {
            address.sheet.play(Some(address.sheet.position().parse_move(uci)?));
        } else if self.take_back.is_some() {
            address.sheet = address.sheet.taken_back().ok_or_else(|| edit::nothing_to("undo"))?;
        } else if let Some(uci) = &self.play {
            effect.notices.extend(hand::play(uci, &mut address.sheet)?);
        } else if let Some(ply) = self.go {
            address.sheet.go_to(ply);
        } else if let Some(ply) = self.go_main {
            address.sheet.go_to_in_game(ply);
        } else if let Some(ply) = self.go_variation {
            address.sheet.go_to_in_variation(ply);
        } else {
            let position = address.sheet.position();
            let mut board = position.board().clone();
            self.rearrange(&mut board)?;
            if let Some(size) = &self.resize {
                effect.notices.extend(resize(&mut board, size.parse()?));
            }
            if board != *position.board() {
                (address.sheet, address.mode) = (Scoresheet::new(as_typed(position.with_board(board))), Mode::Setup);
            }
        }
        address.check_length().map(|()| effect)
    }

    /// Whether it only finishes or takes back the last change, so that it is none of its own for Undo.
    pub fn is_sequel(&self) -> bool {
        self.reply.is_some() || self.take_back.is_some()
    }

    fn rearrange(&self, board: &mut Board) -> Result<()> {
        let size = board.size();
        let square = |name: &Option<String>| name.as_deref().map(|name| vocabulary::square(name, size)).transpose();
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

/// Keeps the pieces that fit, and tells of the others.
fn resize(board: &mut Board, size: Size) -> Option<Notice> {
    let (kept, lost): (Vec<(Square, Piece)>, Vec<_>) = board.pieces().partition(|&(square, _)| size.contains(square));
    *board = Board::empty(size);
    kept.into_iter().for_each(|(square, piece)| board.put(square, piece));
    (!lost.is_empty()).then_some(Notice::NoRoomFor(lost))
}
