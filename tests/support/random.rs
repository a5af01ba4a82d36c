//! Seeded random boards.

use enprise::{Board, Color, Piece, PieceKind, Position, Size, Square};

pub const KINDS: [PieceKind; 5] =
    [PieceKind::Pawn, PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook, PieceKind::Queen];

/// Up to that many pieces, of which each king is one four times in five.
pub fn scattered(random: &mut fastrand::Rng, size: Size, pieces: usize) -> Position {
    let mut board = Board::empty(size);
    for index in 0..pieces {
        let kind = if index < 2 && random.u8(..5) > 0 { PieceKind::King } else { KINDS[random.usize(..5)] };
        let square = Square::new(random.u16(..size.width()), random.u16(..size.height()));
        if board.piece_at(square).is_none() {
            board.place(square, Piece { color: [Color::White, Color::Black][index % 2], kind }).unwrap();
        }
    }
    Position::from_board(board, if random.bool() { Color::White } else { Color::Black }).unwrap()
}

/// Square boards from 2×2 to 26×26, or any shape from 1×1.
#[allow(dead_code, reason = "only the tests of the library need it")]
pub fn positions(are_square: bool) -> impl Iterator<Item = Position> {
    let mut random = fastrand::Rng::with_seed(7);
    (0..1500).map(move |case| {
        let longest = if case % 2 == 0 { 10 } else { 26 };
        let width = random.usize(if are_square { 2 } else { 1 }..=longest);
        let height = if are_square { width } else { random.usize(1..=longest) };
        let pieces = random.usize(2..=4 + width + height);
        scattered(&mut random, Size::new(width, height).unwrap(), pieces)
    })
}
