//! Every way to write a position, and the message for each way to get it wrong.

use enprise::ErrorKind::{self, AmbiguousMove, Fen, Grid, IllegalMove, NoPosition, SeveralPositions, UnknownPiece};
use enprise::{Position, Size};

use crate::position;
use crate::snapshot::{Snapshot, assert_mentions};

const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

#[track_caller]
fn assert_reads(texts: &[&str], fen: &str) {
    for text in texts {
        assert_eq!(position(text).to_string(), fen, "{text}");
    }
}

#[test]
fn piece_lines() {
    let texts = [
        "rook e4 king e8 pawn a7",
        "ROOK at E4, King on e8,pawn a7",
        "black king e8 pawn a7 white rook e4",
        "black king e8\nrook e4\npawn a7 # the colour word ended with its line",
    ];
    assert_reads(&texts, "4k3/p7/8/8/4R3/8/8/8 b - - 0 1");
}

#[test]
fn fens_as_they_are_pasted() {
    let in_url = AFTER_E4.replace(' ', "_");
    let texts = [
        &format!("'{AFTER_E4}'"),
        &format!("[FEN \"{AFTER_E4}\"]"),
        &format!("position fen {AFTER_E4}"),
        &format!("FEN: {AFTER_E4}"),
        &in_url,
        &format!("https://lichess.org/analysis/standard/{in_url}?color=black"),
        &format!("https://lichess.org/editor?fen={}", AFTER_E4.replace(' ', "+").replace('/', "%2F")),
        "rnbqkbnr/pppppppp/11111111/8/1111P111/8/PPPP1PPP/RNBQKBNR b HAha e3",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR  b  KQkq  –  0  0",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - bm e5; id \"x\";",
        "startpos moves e2e4",
        "position startpos moves 1. e4",
    ];
    assert_reads(&texts, AFTER_E4);
}

#[test]
fn chess960_castling_is_written_as_x_fen() {
    assert_reads(&["rr2k3/8/8/8/8/8/8/4K1RR w Ga"], "rr2k3/8/8/8/8/8/8/4K1RR w Gq - 0 1");
    let castled = "4k3/8/8/8/8/8/8/2KR4 b - - 1 1";
    assert_reads(&["4k3/8/8/8/8/8/8/RK6 w Q - moves b1a1", "4k3/8/8/8/8/8/8/RK6 w A - moves O-O-O"], castled);
    assert_reads(&["4k3/8/8/8/8/8/8/RK6 w Q - moves b1c1"], "4k3/8/8/8/8/8/8/R1K5 b - - 1 1");
}

#[test]
fn grids() {
    let texts = [
        "R..\n...\nK..",
        "R . .\r\n. . .\r\nk . .\r\n",
        "3 ♖ · ·\n2 · · ·\n1 ♚ · ·\n  a b c",
        "1 . . k\n2 . . .\n3 . . R\nc b a",
    ];
    assert_reads(&texts, "R2/3/k2 b - - 0 1");
    assert_reads(&["2 R . .\n1 K . .\n  a b c"], "R2/K2 w - - 0 1");
    assert_reads(&["1 K\n  a"], "K w - - 0 1");
}

#[test]
fn pawns_step_twice_only_on_eight_ranks_or_more() {
    assert_reads(&["9/9/9/9/9/1p7/9/P8/9 w moves a4"], "9/9/9/9/9/Pp7/9/9/9 b - a3 0 1");
    assert!("7/7/7/7/7/P6/7 w moves a4".parse::<Position>().is_err());
    assert!("8/8/8/8/8/8/8/P7 w moves a3".parse::<Position>().is_err());
    assert_reads(&["3/P2/3 w moves a3=N"], "N2/3/3 b - - 0 1");
}

#[test]
fn errors_name_their_cause_and_place() {
    let mut prose = Snapshot::new();
    let needs = |width, height| ErrorKind::SizeNeeded(Size::new(width, height).unwrap());
    for (text, kind, facts) in [
        ("8/8/8/8/8/8/8 w", needs(8, 7), "FEN, 7 ranks, 8 squares"),
        ("12p/12p/12p/12p", needs(13, 4), "FEN, 4 ranks, 13 squares"),
        ("8/8/8/8/8/17/1111p111", needs(8, 7), "FEN, 7 ranks, 8 squares"),
        ("8/8/8/8/8/8/7/8", Fen, "FEN, rank, 2, 7 squares, 8"),
        ("8/8/8/8/8/8/7/44p", Fen, "FEN, rank, 2, 7 squares, 8"),
        ("8/8/8/8/8/8/8/7x", Fen, "FEN, 'x', rank, 1"),
        ("KK6/8/8/8/8/8/8/8", Fen, "FEN, second, white, king, b8"),
        ("8/8/8/8/8/8/8/8 x", Fen, "FEN, side, 'x'"),
        ("8/8/8/8/8/8/8/8 w KX", Fen, "FEN, castling, KX"),
        ("8/8/8/8/8/8/8/8 w - e9", Fen, "FEN, en passant, e9"),
        ("8/8/8/8/8/8/8/8 w - - -1 1", Fen, "FEN, halfmove, -1"),
        ("8/8/8/8/8/8/8/8 w - - 0 4294967296", Fen, "FEN, move number, 4294967296"),
        ("8/8/8/8/8/8/8/8 w - - 0 1 oops", Fen, "FEN, oops"),
        ("startpos moves e2e5", IllegalMove, "e2e5, white"),
        ("8/8/8/8/8/8/8/R6R w moves Rd1", AmbiguousMove, "Rd1, Rad1, Rhd1"),
        ("3/P2/3 w moves a3", AmbiguousMove, "a3=Q, a3=R, a3=B, a3=N"),
        ("R..\n..\nK..", Grid, "grid, Row 2, 2 squares, 3"),
        ("R..\n.x.\nK..", Grid, "grid, Row 2, 'x'"),
        ("R.\n..\n..\nK.", needs(2, 4), "grid, 4 rows, 2 squares"),
        ("K.\n.K", Grid, "grid, Row 2, second, king"),
        ("3 K . .\n1 . . .\n  a b c", Grid, "grid, Row 1, label, 2"),
        ("1 K .\n2 . .", Grid, "grid, rank 1, label"),
        ("a b", UnknownPiece, "Invalid piece."),
        ("startpos\nstartpos", SeveralPositions, "position"),
        ("", NoPosition, "position"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!(error.kind(), kind, "{text}");
        assert_mentions(&error.to_string(), facts);
        prose.add(text, &error.to_string());
    }
}

fn hint(text: &str, prose: &mut Snapshot) -> String {
    let hint = text.parse::<Position>().unwrap_err().hint().unwrap().to_owned();
    prose.add(text, &hint);
    hint
}

#[test]
fn hints_suggest_the_line_that_was_meant() {
    let mut prose = Snapshot::new();
    for (text, meant) in [
        ("knigt e4", "knight e4"),
        ("Re4", "rook e4"),
        ("e4 rook", "rook e4"),
        ("rook 4e", "rook e4"),
        ("whte horse b1", "white knight b1"),
        ("Ke1 Qd1 ke8", "white king e1 white queen d1 black king e8"),
        ("dnoe", "done"),
    ] {
        assert_mentions(&hint(text, &mut prose), &format!("'{meant}'"));
    }
}

#[test]
fn a_refused_move_has_its_reason() {
    let mut prose = Snapshot::new();
    for (text, facts) in [
        ("startpos moves Ke2", "e2"),
        ("startpos moves e2e5", "pawn, e2, e5"),
        ("startpos moves O-O", "bishop, f1"),
        ("4k3/8/8/8/8/8/8/4K2R w moves O-O", "white, right, castl"),
        ("start\nNf3", "move Nf3"),
        ("e4 e5", "startpos moves e4 e5"),
    ] {
        assert_mentions(&hint(text, &mut prose), facts);
    }
}
