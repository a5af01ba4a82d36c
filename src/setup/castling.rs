//! The rights that the command `castling` gives.

use crate::board::{Board, Color, PieceKind, Size, Square};
use crate::notation::fen::fields::add_castling_claims;
use crate::rules::{Position, ProblemKind, Wing, with_core};
use crate::text::{Error, ErrorKind, Result, quoted};

/// With the rights of a FEN's castling field. Unlike there, one that the board cannot have is an error.
pub(crate) fn with_rights(position: &Position, rights: &str) -> Result<Position> {
    let refusal =
        |cause| Error::new(ErrorKind::Usage, format!("The castling rights cannot be {}: {cause}.", quoted(rights)));
    let mut setup = position.setup();
    setup.castling.clear();
    if !add_castling_claims(rights.as_bytes(), &mut setup) {
        return Err(refusal("write up to four of KQkq, or a dash"));
    }
    let position = Position::new(position.board().clone(), &setup);
    let problems = with_core!(position, |core| core.problems());
    match problems.iter().find(|problem| problem.kind == ProblemKind::BadCastling) {
        Some(_) => Err(refusal("each needs an 8x8 board, and a king and a rook on their first rank")),
        None => Ok(position),
    }
}

/// `KQkq`, less the letters whose king or rook is not on its usual square.
pub(crate) fn usual_rights(board: &Board) -> String {
    let mut rights = String::new();
    for (color, letters) in Color::BOTH.into_iter().zip(["KQ", "kq"]) {
        let stands = |kind: PieceKind, file| {
            board.piece_at(Square::new(file, Size::STANDARD.rank_of(color, 0))) == Some(kind.of(color))
        };
        let is_at_home = |wing: &Wing| stands(PieceKind::King, 4) && stands(PieceKind::Rook, wing.corner());
        rights.extend(Wing::BOTH.iter().zip(letters.chars()).filter(|(wing, _)| is_at_home(wing)).map(|(_, it)| it));
    }
    rights
}
