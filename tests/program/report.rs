//! What the report says, in text and in JSON.

use serde_json::json;

use crate::run::{enprise, piped};

#[track_caller]
fn assert_says(arguments: &str, sentences: &[&str]) {
    let out = enprise(arguments).ok();
    for sentence in sentences {
        assert!(out.lines().any(|line| line == *sentence), "no {sentence:?} in\n{out}");
    }
}

#[test]
fn each_status_has_its_headline() {
    for (position, headline) in [
        ("startpos", "White to move. Neither king is in check."),
        ("rook a1 king h8", "White to move. The black king is not in check."),
        ("R6k/6pp/8/8/8/8/8/8", "Black to move, in check from the rook on a8, with no way out: checkmate."),
        ("k7/8/1Q6/8/8/8/8/8 b", "Black to move, not in check and with no legal move: stalemate."),
        ("k7/8/1Q6/8/8/8/8/8", "With Black to move, it would be stalemate."),
        (
            "R6k/8/8/8/8/8/8/8 w",
            "White to move, but the black king is in check from the rook on a8: the position is illegal.",
        ),
    ] {
        assert_says(position, &[headline]);
    }
}

#[test]
fn problems_are_shown_but_for_a_missing_king() {
    let problems = [
        "Problem: the pawn on a8 stands on a back rank.",
        "Problem: no pawn has just passed e6, so en passant is ignored.",
    ];
    assert_says("P7/8/8/8/8/8/8/7r w - e6", &problems);
    assert!(!enprise("pawn e4 rook a1").ok().contains("Problem"));
}

#[test]
fn why_names_who_stands_behind_and_who_is_pinned() {
    let battery = "rn3rk1/ppp2ppp/8/2bp2q1/4n3/1BN2Q2/PPPP2PP/R1B1KR2 b Q - --why f7";
    assert_says(battery, &["  the queen on f3, with the rook on f1 behind it"]);
    let why = &enprise(&format!("{battery} --format json")).objects()[0]["why"];
    assert_eq!((&why["white"][0]["square"], &why["white"][0]["behind"][0]["square"]), (&json!("f3"), &json!("f1")));
    let pinned = "  the knight on c6, pinned to the king on e8 by the bishop on b5";
    assert_says("4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w --why e5", &[pinned, "Exchanges on e5"]);
    assert_eq!(enprise("R1k/3/3 --why h8").code, 1);
}

#[test]
fn json_has_every_key_in_a_stable_order() {
    let expected = concat!(
        r#"{"source":"arg","id":null,"file":null,"line":null,"ply":null,"move":null,"fen":"k2/3/R1n b - - 0 1","#,
        r#""turn":"black","status":"check","checkers":["a1"],"#,
        r#""can_capture":[{"piece":"king","square":"a3"},{"piece":"knight","square":"c1"}],"#,
        r#""escapes":{"capture":[],"block":[{"from":"c1","to":"a2","san":"Na2","uci":"c1a2"}],"#,
        r#""flee":[{"from":"a3","to":"b2","san":"Kb2","uci":"a3b2"},{"from":"a3","to":"b3","san":"Kb3","uci":"a3b3"}],"#,
        r#""barred":[{"square":"a2","by":["a1"]}]},"checks":[],"threats":[],"captures":[],"forbidden":[],"hanging":[],"#,
        r#""motifs":[{"kind":"fork","side":"white","by":"a1","targets":["a3","c1"]}],"#,
        r#""problems":[{"kind":"missing-king","squares":[]}],"dropped":null,"tags":["check","fork","problem"]}"#,
        "\n"
    );
    assert_eq!(enprise("k2/3/R1n --format json").ok(), expected);
}

#[test]
fn colour_is_there_only_when_asked_for_in_a_pipe() {
    assert!(!enprise("rook e4 king e8").ok().contains('\x1b'));
    let coloured = enprise("rook e4 king e8 --color always").ok();
    assert!(coloured.contains("\x1b[48;5;203m k") && coloured.contains("\x1b[48;5;117m R"), "{coloured}");
}

#[test]
fn a_printed_board_reads_back_however_it_is_shown() {
    for flip in ["", "--flip", "--color always"] {
        let report = enprise(&format!("white king b1 rook j2 black pawn a11 --size 10x11 {flip}")).ok();
        let board = report.split("\n\n").next().unwrap();
        assert_eq!(piped("--format line", board).column(3), ["p9/10/10/10/10/10/10/10/10/9R/1K8 w - - 0 1"]);
    }
}

#[test]
fn mates_and_en_passant_are_called_by_their_names() {
    assert_says("r5k1/5ppp/8/8/8/8/8/R3K3 w", &["  White  Rxa8#  checkmates"]);
    let lines = ["White attacks it en passant only.", "  White  exd6  is an even trade   exd6 cxd6 (en passant)"];
    assert_says("startpos moves e4 a6 e5 d5 --why d5", &lines);
}
