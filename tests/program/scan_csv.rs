//! CSV as spreadsheets and people save it.

use crate::run::{CHECK, KINGS, piped};
use crate::snapshot::Snapshot;

fn filled(template: &str) -> String {
    template.replace("@1", KINGS).replace("@2", CHECK)
}

#[test]
fn each_form_gives_both_rows() {
    for (template, first_id) in [
        ("id,FEN\na,@1\nb,@2\n", Some("a")),
        ("a,@1\nb,@2\n", None),
        ("@1,0.5\n@2,1\n", None),
        ("FEN\n@1\n@2\n", None),
        ("My puzzles\nMade 12/25/2026,\n,\nid,FEN\n\na,@1\n,\nb,@2\n", Some("a")),
        ("sep=;\nID ; Fen \na;@1\n;\nb;@2\n", Some("a")),
        ("fen\tid\n@1\ta\n@2\tb\n", Some("a")),
        ("\"id\",\"fen\"\n\"a, \"\"x\"\"\",\"@1\"\n\"b\",\"@2\"\n", Some("a, \"x\"")),
        ("id, fen\n\"a\nz\", \"@1\"\nb, @2\n", Some("a\nz")),
        ("position;id\n@1;a\n@2;b\n", Some("a")),
        ("id,fen\na,@1\nid,fen\n# joined\nb,@2\n", Some("a")),
        ("id,fen\n5\" board,@1\nb,@2\n", Some("5\" board")),
    ] {
        let outcome = piped("scan --format json", filled(template));
        let objects = outcome.objects();
        let fens: Vec<_> = objects.iter().map(|object| &object["fen"]).collect();
        assert_eq!(fens, [KINGS, CHECK], "{template}");
        assert_eq!((objects[0]["id"].as_str(), outcome.err.as_str()), (first_id, ""), "{template}");
    }
}

#[test]
fn a_bad_row_swallows_no_other() {
    let mut prose = Snapshot::new();
    for (template, error, lines) in [
        ("fen,note\n@1,\"open\n@1,x\n@2,\"closed\"\n", ("-:2: ", "quote"), ["-:3", "-:4"]),
        ("note,fen\n\"open,@1\n\"x\",@1\ny,@2", ("-:2: ", "quote"), ["-:3", "-:4"]),
        ("id,position\na,oops\nb,@1\nc,@2\n", ("-:2: ", "oops, FEN"), ["-:3", "-:4"]),
        ("fen,id\n#N/A,a\n@1,b\n@2,c\n", ("-:2: ", "FEN, '#', rank, 2"), ["-:3", "-:4"]),
        ("id,fen\na\nb,@1\nc,@2\n", ("-:2: ", "no FEN"), ["-:3", "-:4"]),
        ("a,9/8/8/8/8/8/8/8\nb,@1\nc,@2\n", ("-:1: ", "FEN, rank, 8, 9 squares"), ["-:2", "-:3"]),
    ] {
        let outcome = prose.piped("scan", filled(template));
        outcome.assert_errors(&[error, ("", "1 record")]);
        assert_eq!(outcome.column(0), lines);
    }
}

#[test]
fn puzzles_replay_and_say_where_they_start() {
    let puzzles = filled("PuzzleId,FEN,Moves\np1,@2,e1e2 a1a2\n");
    let plain = piped("scan", &puzzles);
    assert_eq!((plain.code, plain.column(0), plain.errors().len()), (0, vec!["-:2"], 1));
    assert!(plain.err.contains("--ply 1"));
    assert_eq!(piped("scan --replay", &puzzles).column(0), ["-:2", "-:2:1.Ke2", "-:2:1...Ra2+"]);
    let first = piped("scan --ply 1 --format json", &puzzles).objects().remove(0);
    assert_eq!((&first["id"], &first["ply"], &first["move"]), (&"p1".into(), &1.into(), &"Ke2".into()));
    assert_eq!(piped("scan --ply 2", filled("p1,@2,e1e2 a1a2\n")).column(0), ["-:1:1...Ra2+"]);
}

#[test]
fn original_rows_stand_under_one_header() {
    let rows = filled("a,@1\r\n\"b\",@2\r\n").repeat(5000);
    let out = piped("scan --only check --format original", format!("Title\r\nid,Fen\r\n{rows}")).ok();
    assert!(out == format!("id,Fen\r\n{}", filled("\"b\",@2\r\n").repeat(5000)));
}
