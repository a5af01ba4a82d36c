//! Boards built piece by piece.

use enprise::{Board, Color, Piece, PieceKind, PlaceError, Size, Square, checking_pieces};

const KING: Piece = Piece { color: Color::Black, kind: PieceKind::King };
const BISHOP: Piece = Piece { color: Color::White, kind: PieceKind::Bishop };

#[test]
fn placing_is_refused_with_its_reason() {
    for side in [3, 30] {
        let mut board = Board::empty(Size::new(side, side).unwrap());
        let (corner, outside) = (Square::new(0, 0), Square::new(side as u16, 0));
        assert_eq!(board.place(corner, KING), Ok(()));
        assert_eq!(board.place(corner, BISHOP), Err(PlaceError::Occupied(corner)));
        assert_eq!(board.place(outside, BISHOP), Err(PlaceError::OffBoard(outside)));
        assert_eq!(board.place(Square::new(1, 1), KING), Err(PlaceError::SecondKing(Color::Black)));
        assert_eq!((board.remove(outside), board.remove(corner), board.king(Color::Black)), (None, Some(KING), None));
    }
}

#[test]
fn checks_are_found_far_beyond_the_z_file() {
    let mut board = Board::empty(Size::new(1000, 1000).unwrap());
    board.place(Square::new(0, 0), KING).unwrap();
    board.place(Square::new(999, 999), BISHOP).unwrap();
    let checkers = checking_pieces(&board, Color::Black);
    assert_eq!((checkers[0].0.to_string(), checkers.len()), ("all1000".into(), 1));
    assert_eq!(checking_pieces(&board, Color::White), []);
}

#[test]
fn sizes_and_square_names_have_bounds() {
    assert_eq!([Size::new(0, 8), Size::new(8, 4097)], [None, None]);
    assert_eq!(
        ["z26", "a27", "a0", "a01", "é1"].map(Square::named),
        [Some(Square::new(25, 25)), None, None, None, None]
    );
    assert_eq!(Square::new(u16::MAX, u16::MAX).to_string(), "crxp65536");
}
