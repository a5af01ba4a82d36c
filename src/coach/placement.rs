//! What is better about the square that a quiet move goes to.

use super::purpose::Purpose;
use crate::board::{Board, Color, PieceKind, Square, SquareSet};
use crate::endings::room;
use crate::rules::{Core, Move};
use crate::search::passed_pawns;
use crate::tactics::idea::Unit;

/// Development, or castling.
pub(super) fn opening(board: &Board, side: Color, play: Move) -> Option<Purpose> {
    let (from, piece) = (play.from(), play.piece());
    if play.is_castling() {
        return Some(Purpose::Castles { leaves_centre: off_centre(board, play.to()) > off_centre(board, from) });
    }
    let from_edge = from.file().min(board.size().width() - 1 - from.file());
    let begins_here = from.rank() == board.size().rank_of(side, 0)
        && matches!((piece, from_edge), (PieceKind::Knight, 1) | (PieceKind::Bishop, 2));
    (begins_here && !play.is_capture() && !is_ending(board)).then_some(Purpose::Develops(piece))
}

/// What is worth saying beside another reason.
pub(super) fn gain<S: SquareSet>(before: &Core<S>, play: Move) -> Option<Purpose> {
    let (side, pieces, board) = (before.turn(), before.pieces(), before.pieces().board());
    let (kind, from, to) = (play.piece(), play.from(), play.to());
    let pawns = |color| pieces.like(PieceKind::Pawn.of(color));
    let bare_king = board.king(!side).filter(|_| pieces.side(!side).len() == 1);
    match (kind, bare_king) {
        (PieceKind::Pawn, _) if passed_pawns(pieces, side).has(from) => Some(Purpose::PushesPassedPawn),
        (_, Some(_)) if !pawns(side).is_empty() => None,
        (PieceKind::King, Some(king)) => (to.distance(king) < from.distance(king)).then_some(Purpose::Approaches),
        (_, Some(king)) => {
            (room(&before.after(play), king, side) < room(before, king, side)).then_some(Purpose::Confines)
        }
        (PieceKind::King, _) if is_ending(board) && off_centre(board, to) < off_centre(board, from) => {
            Some(Purpose::CentralisesKing)
        }
        (PieceKind::Pawn | PieceKind::Knight, _) if is_central(board, to) && !is_central(board, from) => {
            Some(Purpose::TakesCentre(kind))
        }
        // Among few pawns, most files are open.
        (PieceKind::Rook, _) if from.file() != to.file() && pawns(side).len() > 3 => {
            let has_none = |color| !pawns(color).meets(S::file(to.file()));
            has_none(side).then(|| Purpose::TakesFile { is_open: has_none(!side) })
        }
        _ => None,
    }
}

/// What is worth saying only of a move that has no other reason.
pub(super) fn slight_gain<S: SquareSet>(before: &Core<S>, play: Move) -> Option<Purpose> {
    const MORE_SQUARES: usize = 3;
    let (side, board, after) = (before.turn(), before.pieces().board(), before.after(play));
    let (kind, from, to) = (play.piece(), play.from(), play.to());
    let reach = |position: &Core<S>, square, kind: PieceKind| {
        position.pieces().attacks(square, kind.of(side)) & !position.pieces().side(side)
    };
    match kind {
        PieceKind::King => None,
        PieceKind::Pawn => {
            let bishop = PieceKind::Bishop;
            let at_home = before.pieces().like(bishop.of(side)) & S::rank(board.size().rank_of(side, 0));
            let is_freed = |&it: &Square| reach(before, it, bishop).is_empty() && reach(&after, it, bishop).has(from);
            let freed = at_home.iter().find(is_freed).map(|square| Purpose::Frees(Unit { kind: bishop, square }));
            freed.or(reach(&after, to, kind).iter().find(|&it| is_central(board, it)).map(Purpose::FightsFor))
        }
        _ => {
            let is_freer = reach(&after, to, kind).len() >= reach(before, from, kind).len() + MORE_SQUARES;
            is_freer.then_some(Purpose::Activates(kind))
        }
    }
}

/// In an ending, the centre is nothing to fight for.
fn is_central(board: &Board, square: Square) -> bool {
    off_centre(board, square) == 0 && !is_ending(board)
}

/// The kings can come out once both sides' officers together are worth no more than two rooks and four minor pieces.
fn is_ending(board: &Board) -> bool {
    let officers = board.pieces().filter(|(_, piece)| !matches!(piece.kind, PieceKind::Pawn | PieceKind::King));
    officers.map(|(_, piece)| piece.kind.value()).sum::<i32>() <= 22
}

/// In files and ranks from the nearest central square.
fn off_centre(board: &Board, square: Square) -> u16 {
    let off = |place: u16, length: u16| (2 * place + 1).abs_diff(length) / 2;
    off(square.file(), board.size().width()) + off(square.rank(), board.size().height())
}
