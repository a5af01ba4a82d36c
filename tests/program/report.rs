//! What the report says, in text and in JSON.

use serde_json::json;

use crate::run::{enprise, piped};
use crate::snapshot::{Snapshot, assert_mentions, mentions};

impl Snapshot {
    /// For each list of facts, one line of the report mentions them all.
    #[track_caller]
    fn assert_says(&mut self, arguments: &str, lines: &[&str]) {
        let out = self.enprise(arguments).ok();
        for facts in lines {
            let has_all = |line| facts.split(", ").all(|fact| mentions(line, fact));
            assert!(out.lines().any(has_all), "no line with {facts:?} in\n{out}");
        }
    }
}

#[test]
fn each_status_has_its_headline() {
    let mut prose = Snapshot::new();
    for (position, status, facts) in [
        ("startpos", "safe", "white, check"),
        ("rook a1 king h8", "safe", "white, black, check"),
        ("R6k/6pp/8/8/8/8/8/8", "checkmate", "black, rook, a8, checkmate"),
        ("k7/8/1Q6/8/8/8/8/8 b", "stalemate", "black, stalemate"),
        ("k7/8/1Q6/8/8/8/8/8", "safe", "white, black, stalemate"),
        ("R6k/8/8/8/8/8/8/8 w", "illegal", "white, black, check, rook, a8, illegal"),
    ] {
        assert_eq!(enprise(&format!("{position} --format line")).column(1), [status]);
        assert_mentions(prose.enprise(position).ok().split("\n\n").nth(1).unwrap(), facts);
    }
}

#[test]
fn problems_are_shown_but_for_a_missing_king() {
    let mut prose = Snapshot::new();
    prose.assert_says("P7/8/8/8/8/8/8/7r w - e6", &["problem, pawn, a8, rank", "problem, e6, en passant"]);
    assert!(!mentions(&prose.enprise("pawn e4 rook a1").ok(), "problem"));
}

#[test]
fn why_names_who_stands_behind_and_who_is_pinned() {
    let mut prose = Snapshot::new();
    let battery = "rn3rk1/ppp2ppp/8/2bp2q1/4n3/1BN2Q2/PPPP2PP/R1B1KR2 b Q - --why f7";
    prose.assert_says(battery, &["queen, f3, rook, f1, behind"]);
    let why = &enprise(&format!("{battery} --format json")).objects()[0]["why"];
    assert_eq!((&why["white"][0]["square"], &why["white"][0]["behind"][0]["square"]), (&json!("f3"), &json!("f1")));
    let lines = ["knight, c6, pin, king, e8, bishop, b5", "exchange, e5"];
    prose.assert_says("4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w --why e5", &lines);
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
    let mut prose = Snapshot::new();
    prose.assert_says("r5k1/5ppp/8/8/8/8/8/R3K3 w", &["white, Rxa8#, checkmate"]);
    prose.assert_says("startpos moves e4 a6 e5 d5 --why d5", &["white, attack, en passant", "exd6 cxd6, en passant"]);
}
