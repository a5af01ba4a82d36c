//! What users stored with a release still opens whole. Commit 8621e23 wrote the files in `tests/stored/1`,
//! or in the case of the script, its JSON. None of them may change.

use std::fs;

use serde_json::Value;

use crate::run::{piped, with_args};

fn stored(name: &str) -> String {
    fs::read_to_string(format!("tests/stored/1/{name}")).unwrap()
}

#[test]
fn a_script_gives_every_key_that_it_gave() {
    let outcome = piped("--format json", stored("script.txt"));
    let (now, then) = (outcome.objects(), stored("script.jsonl"));
    assert_eq!((outcome.code, now.len()), (1, then.lines().count()));
    assert!(outcome.err.starts_with("line 4: Invalid piece. Please choose from: pawn, rook,"), "{}", outcome.err);
    for (now, then) in now.iter().zip(then.lines()) {
        for (key, value) in serde_json::from_str::<Value>(then).unwrap().as_object().unwrap() {
            assert_eq!(now.get(key), Some(value), "{key} in {then}");
        }
    }
}

#[test]
fn a_printed_board_reads_back() {
    const MATE: &str = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR ";
    for (name, placement) in [
        ("plain", MATE),
        ("flipped", MATE),
        ("glyphs", MATE),
        ("10x10", "k9/10/10/10/10/10/10/10/P9/K8R "),
        ("3x2", "2k/R2 "),
    ] {
        let board = stored(&format!("board-{name}.txt"));
        for outcome in [piped("--format line", &board), piped("scan", &board), with_args(&[&board, "--format=line"])] {
            assert!(outcome.code == 0 && outcome.column(3)[0].starts_with(placement), "{name}: {outcome:?}");
        }
    }
}

#[test]
fn a_printed_checkers_board_reads_back() {
    assert!(piped("checkers --board tests/stored/1/checkers.txt", "").ok().contains(&stored("checkers.txt")));
}

#[test]
fn an_address_opens_its_board() {
    let boards = [
        ("rnbqkbnr/pp2pppp/8/2ppP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3", false),
        ("2k/R2 b - - 0 1", true),
        ("k9/10/10/10/10/10/10/10/P9/K8R w - - 0 1", false),
    ];
    let opened = |address: &str| {
        let answer = enprise::page::answer("/page/view", address.split_once('?').unwrap().1);
        let view: Value = serde_json::from_str(&answer.body).unwrap();
        (view["fen"].clone(), view["flip"].clone())
    };
    let expected = boards.map(|(fen, is_flipped)| (fen.into(), is_flipped.into()));
    assert_eq!(stored("addresses.txt").lines().map(opened).collect::<Vec<_>>(), expected);
}

#[cfg(unix)]
#[test]
fn a_history_keeps_every_line() {
    use crate::pty::{Terminal, WHITE, with_home};

    with_home(|home| {
        let file = home.join(".local/state/enprise/history");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, stored("history")).unwrap();
        Terminal::run("\"$0\"", home).shows(WHITE).keys(&"\x1b[A".repeat(6)).keys("\r").shows("White rook added at e4");
        assert_eq!(fs::read_to_string(&file).unwrap(), stored("history") + "rook e4\n");
    });
}
