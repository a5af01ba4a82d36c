//! What users stored with a release still opens whole. Commit 8621e23 wrote the files in `tests/stored/1`, and 12d0c3c
//! those in `tests/stored/2`; of a script, it wrote the JSON. `deck.rs` opens the deck in `tests/stored/3`. None of them
//! may change.

use std::fs;
use std::mem::discriminant;

use serde_json::{Value, json};

use crate::run::{Outcome, piped, with_args};

/// The keys whose values are wording, or the search's choice among good moves and lines.
const FREE: [&str; 7] = [".text", ".verdict", ".themes", ".better", ".danger", ".tactic.line", ".tactic.gain"];

fn stored(name: &str) -> String {
    fs::read_to_string(format!("tests/stored/{name}")).unwrap()
}

/// An object may gain keys. Under a free key only the types must stay, and elsewhere the values.
fn assert_kept(then: &Value, now: &Value, path: &str) {
    assert_eq!(discriminant(then), discriminant(now), "{path} was {then}, and is {now}");
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (key, value) in then {
                let path = format!("{path}.{key}");
                assert_kept(value, now.get(key).unwrap_or_else(|| panic!("{path} is gone")), &path);
            }
        }
        _ if FREE.iter().any(|key| path.contains(key)) => {}
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            for (index, (then, now)) in then.iter().zip(now).enumerate() {
                assert_kept(then, now, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(then, now, "{path}"),
    }
}

/// `moves` promises no order.
fn with_sorted_moves(mut answer: Value) -> Value {
    if let Some(Value::Array(moves)) = answer.get_mut("moves") {
        moves.sort_by_key(|entry| entry["uci"].to_string());
    }
    answer
}

fn replay_script(version: u32) -> Outcome {
    let outcome = piped("--format json", stored(&format!("{version}/script.txt")));
    let (then, now) = (stored(&format!("{version}/script.jsonl")), outcome.objects());
    assert_eq!(then.lines().count(), now.len(), "{outcome:?}");
    for ((then, now), line) in then.lines().zip(now).zip(1..) {
        let [mut then, now] = [serde_json::from_str(then).unwrap(), now].map(with_sorted_moves);
        // Kh1 was called safe there, and loses a pawn to Rd2.
        if (version, line) == (2, 11) {
            assert_eq!([&now["moves"][0]["group"], &now["moves"][0]["reply"]["san"]], ["losing", "Rd2"]);
            then["moves"][0]["group"] = now["moves"][0]["group"].clone();
            then["moves"][0]["reply"] = now["moves"][0]["reply"].clone();
        }
        assert_kept(&then, &now, &format!("line {line}: "));
    }
    outcome
}

/// What the page is told at each address of a file.
fn views(name: &str) -> Vec<Value> {
    let open = |address: &str| enprise::page::answer("/page/view", address.split_once('?').unwrap().1).body;
    stored(name).lines().map(|address| serde_json::from_str(&open(address)).unwrap()).collect()
}

/// The SAN of each move in the list. Those of the variation are in brackets.
fn move_list(view: &Value) -> String {
    let written = |entry: &Value| {
        let san = entry["san"].as_str().unwrap();
        if entry["is_variation"].as_bool().unwrap() { format!("({san})") } else { san.to_owned() }
    };
    view["moves"].as_array().unwrap().iter().map(written).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_script_of_piece_lines_gives_every_key_that_it_gave() {
    let outcome = replay_script(1);
    assert_eq!(outcome.code, 1);
    assert!(outcome.err.starts_with("line 4: Invalid piece. Please choose from: pawn, rook,"), "{}", outcome.err);
}

#[test]
fn a_script_of_moves_and_questions_gives_every_key_that_it_gave() {
    replay_script(2).ok();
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
        let board = stored(&format!("1/board-{name}.txt"));
        for outcome in [piped("--format line", &board), piped("scan", &board), with_args(&[&board, "--format=line"])] {
            assert!(outcome.code == 0 && outcome.column(3)[0].starts_with(placement), "{name}: {outcome:?}");
        }
    }
}

#[test]
fn a_printed_checkers_board_reads_back() {
    assert!(piped("checkers --board tests/stored/1/checkers.txt", "").ok().contains(&stored("1/checkers.txt")));
}

#[test]
fn an_address_opens_its_board() {
    let boards = [
        ("rnbqkbnr/pp2pppp/8/2ppP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3", false),
        ("2k/R2 b - - 0 1", true),
        ("k9/10/10/10/10/10/10/10/P9/K8R w - - 0 1", false),
    ];
    let opened: Vec<_> = views("1/addresses.txt").iter().map(|view| json!([view["fen"], view["flip"]])).collect();
    assert_eq!(opened, boards.map(|board| json!(board)));
}

#[test]
fn an_address_opens_its_game() {
    const GAME: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6";
    const VARIED: &str = "e4 e5 Nf3 Nc6 (d6) (d4) (exd4) Bc4 Bc5 O-O Nf6";
    let games = [
        ("r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 6 5", GAME, 8, "play", false),
        ("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", GAME, 3, "play", false),
        ("rnbqkbnr/ppp2ppp/3p4/8/3pP3/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 4", VARIED, 6, "play", false),
        ("rnbqkbnr/ppp2ppp/3p4/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq - 0 3", VARIED, 5, "play", true),
        ("1Q2k/5/5/5/5/K4 b - - 0 1", "b6=Q+ Ke5", 1, "play", false),
        ("rnbqkbnr/pppppppp/8/8/3Q4/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1", "", 0, "setup", false),
    ];
    let facts = |view: &Value| json!([view["fen"], move_list(view), view["ply"], view["mode"], view["flip"]]);
    assert_eq!(views("2/addresses.txt").iter().map(facts).collect::<Vec<_>>(), games.map(|game| json!(game)));
}

#[cfg(unix)]
#[test]
fn a_saved_position_loads() {
    use crate::pty::{Terminal, WHITE, with_home};

    for (size, fen) in [
        ("8x8", "rnbqkb1r/ppp1pppp/5n2/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3"),
        ("5x6", "4k/3p1/5/5/1R3/K4 b - - 0 1"),
    ] {
        let file = format!("tests/stored/2/saved-{size}.fen");
        assert_eq!(piped(&format!("scan {file} --size {size}"), "").column(3), [fen]);
        with_home(|home| {
            let mut terminal = Terminal::run(&format!("\"$0\" --size {size}"), home);
            terminal.shows(WHITE).keys(&format!("load {file}\rfen\r")).shows(fen);
        });
    }
}

#[cfg(unix)]
#[test]
fn a_history_keeps_every_line() {
    use crate::pty::{Terminal, WHITE, with_home};

    with_home(|home| {
        let file = home.join(".local/state/enprise/history");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, stored("1/history")).unwrap();
        Terminal::run("\"$0\"", home).shows(WHITE).keys(&"\x1b[A".repeat(6)).keys("\r").shows("White rook added at e4");
        assert_eq!(fs::read_to_string(&file).unwrap(), stored("1/history") + "rook e4\n");
    });
}
