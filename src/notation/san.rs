//! Writes moves: SAN and UCI.

use arrayvec::ArrayString;

use super::symbols::kind_letter;
use crate::board::{Color, PieceKind, Square};
use crate::rules::{Move, MoveKind, Position, Wing};

/// The longest is `x25xy26=Q#`.
pub(crate) type San = ArrayString<12>;

/// Room for ten digits and three dots before that.
pub(crate) type NumberedSan = ArrayString<25>;

/// The file that is written like a capture.
const X_FILE: u16 = 23;

/// SAN with `+` or `#`.
pub(crate) fn signed(position: &Position, play: Move) -> San {
    let mut san = unsigned(position, play);
    if position.gives_check(play) {
        san.push(if position.after(play).has_legal_move() { '+' } else { '#' });
    }
    san
}

pub(crate) fn unsigned(position: &Position, play: Move) -> San {
    let mut san = San::new();
    if let MoveKind::Castling { wing, .. } = play.kind {
        san.push_str(if wing == Wing::King { "O-O" } else { "O-O-O" });
        return san;
    }
    let is_capture = position.victim(play).is_some();
    let is_long = position.size().width() > X_FILE;
    let (names_file, names_rank) = match play.piece {
        _ if is_long => (true, true),
        PieceKind::Pawn => (is_capture, false),
        _ => what_tells_it_apart(position, play),
    };
    if play.piece != PieceKind::Pawn {
        san.push(kind_letter(play.piece));
    }
    if names_file || names_rank {
        let from = play.from.name();
        san.push_str(&from[usize::from(!names_file)..if names_rank { from.len() } else { 1 }]);
    }
    if is_capture || is_long {
        san.push(if is_capture { 'x' } else { '-' });
    }
    san.push_str(&play.to.name());
    if let Some(kind) = play.promotion() {
        san.push('=');
        san.push(kind_letter(kind));
    }
    san
}

/// Whether the file and the rank are needed to tell the piece from others that could go there.
fn what_tells_it_apart(position: &Position, play: Move) -> (bool, bool) {
    let (mut has_rival, mut shares_file, mut shares_rank) = (false, false, false);
    for from in position.board().attackers_like(play.to, play.piece.of(position.turn())) {
        if from != play.from && position.is_legal(Move { from, ..play }) {
            has_rival = true;
            shares_file |= from.file() == play.from.file();
            shares_rank |= from.rank() == play.from.rank();
        }
    }
    (shares_rank || (has_rival && !shares_file), shares_file)
}

/// Castling is `e1g1` from the usual squares, and the king taking its rook from any others.
pub(crate) fn uci(play: Move) -> San {
    let mut uci = San::new();
    uci.push_str(&play.from.name());
    uci.push_str(&uci_target(play).name());
    if let Some(kind) = play.promotion() {
        uci.push(kind_letter(kind).to_ascii_lowercase());
    }
    uci
}

fn uci_target(play: Move) -> Square {
    let is_usual = |rook: &Square| play.from.file() == 4 && Wing::BOTH.map(Wing::corner).contains(&rook.file());
    play.castling_rook().filter(|rook| !is_usual(rook)).unwrap_or(play.to)
}

/// What stands before the mover's move in a game score: `12.` or `12...`.
pub(crate) fn move_number(position: &Position) -> NumberedSan {
    let mut number = NumberedSan::new();
    number.push_str(itoa::Buffer::new().format(position.clocks().fullmove));
    number.push_str(if position.turn() == Color::White { "." } else { "..." });
    number
}
