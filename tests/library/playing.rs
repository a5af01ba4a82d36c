//! Reading, comparing and playing positions, and errors as data.

use std::collections::HashSet;

use enprise::{Color, ErrorKind, Piece, PieceKind, Position, Report, Size, Square, Tag, dropped, tags, why};

use crate::position;

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn a_strict_fen_is_six_exact_fields() {
    for fen in ["4k3/8/8/8/4P3/8/8/4K2R b H e3 0 1", "k2/3/K2 w - - 12 34"] {
        assert!(Position::from_fen(fen).is_ok(), "{fen}");
    }
    for (fen, at_fault) in [
        ("k2/3/K2 W - - 0 1", "W"),
        ("k2/3/K2 w K - 0 1", "K"),
        ("k2/3/K2 w - b2 0 1", "b2"),
        ("k2/3/K2 w - - 0 0", "0"),
        ("k2/3/K2 w - - id \"a\";", "k2/3/K2 w - - id \"a\";"),
        ("k2/3/K2 w - -junk 0 1", "k2/3/K2 w - -junk 0 1"),
        ("k2/3/K2 w ; junk 0 1", "k2/3/K2 w ; junk 0 1"),
        ("k2/3/K2 w - -", "k2/3/K2 w - -"),
        ("k2/3/K1x w - - 0 1", "K1x"),
        ("1111k111/8/8/8/8/8/8/4K3 w - - 0 1", "1111k111/8/8/8/8/8/8/4K3"),
    ] {
        let error = Position::from_fen(fen).unwrap_err();
        assert_eq!((error.kind(), &fen[error.span().unwrap()]), (ErrorKind::Fen, at_fault));
    }
    assert!(
        ["startpos", "rook e4 king e8", "'k2/3/K2 w - - 0 1'"].iter().all(|text| Position::from_fen(text).is_err())
    );
}

#[test]
fn an_error_has_a_kind_and_a_span_and_names_no_flag() {
    let white_king = Piece { color: Color::White, kind: PieceKind::King };
    for (text, kind, at_fault) in [
        ("rook e4\n  king", ErrorKind::NotInPairs, "king"),
        ("rook e4 king e9", ErrorKind::UnknownSquare, "e9"),
        ("rook e4\nking E4", ErrorKind::Occupied(square("e4")), "E4"),
        ("white king a1 king c3", ErrorKind::TooMany(white_king), "c3"),
        ("3/3 w", ErrorKind::SizeNeeded(Size::new(3, 2).unwrap()), "3/3"),
        ("3/3/3 w KX", ErrorKind::Fen, "KX"),
        ("K..\r\n.x.\r\n...", ErrorKind::Grid, ".x."),
        ("startpos moves e4 e5 Ke3", ErrorKind::IllegalMove, "Ke3"),
        ("R1R/3/3 w moves Rb3", ErrorKind::AmbiguousMove, "Rb3"),
        ("3/3/3\n2/2", ErrorKind::SeveralPositions, "2/2"),
        ("start\nremove e4", ErrorKind::Unoccupied(square("e4")), "remove e4"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span().unwrap()]), (kind, at_fault), "{text}");
    }
    for text in ["3/3", "K", "games.pgn", "1. e4 e5", "size 5", "3/3/3\n2/2"] {
        let said = format!("{:?}", text.parse::<Position>().unwrap_err());
        assert!(!said.contains("--") && !said.contains("enprise"), "{said}");
    }
}

#[test]
fn edits_may_follow_a_position() {
    assert_eq!(position("start\nmove e4\nmove e5\nundo\ndone"), position("startpos moves e4"));
    assert_eq!(position("rook a1 king h8 pawn b2\nremove b2\nturn black"), position("7k/8/8/8/8/8/8/R7 b"));
}

#[test]
fn positions_are_equal_if_their_fens_are_and_keys_ignore_the_counters() {
    let (start, again) = (Position::default(), position("startpos moves Nf3 Nf6 Ng1 Ng8"));
    assert!(start != again && start.key() == again.key());
    let texts = ["startpos moves e4 e5 Nf3", "startpos moves Nf3 e5 e4", "startpos", "3/3/3", "4/4/4/4", "3/3/3 b"];
    assert_eq!(texts.iter().map(|text| position(text).key()).collect::<HashSet<_>>().len(), 5);
    let played = position("startpos moves e4");
    assert_eq!(HashSet::from([position(&played.to_string()), played]).len(), 1);
    let [with, without] = ["e6", "-"].map(|square| position(&format!("8/8/8/3Pp3/8/8/8/8 w - {square}")));
    assert!(with != without && with.key() != without.key());
}

#[test]
fn a_move_of_another_position_is_refused() {
    let wide = Position::parse_with("rook j10 king a1", Size::new(10, 10), None).unwrap();
    for other in [position("startpos moves e4"), wide] {
        let (mut start, play) = (Position::default(), other.legal_moves()[0]);
        assert_eq!((start.san(play), start.play(play).unwrap_err().kind()), (None, ErrorKind::IllegalMove));
        assert_eq!(start, Position::default());
    }
}

#[test]
fn a_position_knows_its_pins_and_the_move_that_led_to_it() {
    let pinned = position("startpos moves e4 d5 Bb5+ c6");
    assert_eq!((pinned.pinned(), pinned.last_move().unwrap().to_string()), (vec![], "c7c6".into()));
    assert_eq!(position("startpos moves e4 d5 Bb5+ c6 a3").pinned(), [square("c6")]);

    let careless = position("startpos moves e4 e5 Ba6");
    assert_eq!(dropped(&careless).map(|it| (it.side, it.loss)), Some((Color::White, Some(3))));
    assert!(tags(&careless).contains(&Tag::Dropped));
    let turned = Position::parse_with("startpos moves e4 e5 Bc4 Nc6 Qh5", None, Some(Color::White)).unwrap();
    assert_eq!((turned.last_move(), dropped(&turned)), (None, None));
}

#[test]
fn why_needs_a_square_of_the_board() {
    let small = position("k2/3/R1K");
    assert_eq!(why(&small, square("a2")).unwrap().white[0].standing.square, square("a1"));
    assert_eq!(why(&small, square("d1")), None);
    assert_eq!(Report::new(&small).with_why(square("d1")).text(), Report::new(&small).text());
}

#[test]
fn more_moves_than_the_stack_holds_are_all_listed() {
    assert_eq!(position("QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ").legal_moves().len(), 288);
}

#[test]
fn a_kings_step_that_means_castling_gets_its_name() {
    let start = position("4k3/8/8/8/8/8/8/R3K2R w KQ");
    for (text, meant) in [("Kg1", "O-O"), ("Kh1", "O-O"), ("Kc1", "O-O-O")] {
        assert_eq!(start.parse_move(text).unwrap_err().hint(), Some(&*format!("To castle, write {meant}.")));
    }
}

#[test]
fn a_result_ends_a_list_of_moves() {
    assert_eq!(position("startpos moves e4 e5 1-0"), position("startpos moves e4 e5"));
}
