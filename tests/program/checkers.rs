//! `enprise checkers`.

use crate::run::{ENPRISE, Outcome, command, piped, run};
use crate::snapshot::{Snapshot, assert_mentions};

pub const START: &str = "\
--------------
Board is:
A B C D E F G H
X . X . X . X . 1
. X . X . X . X 2
X . X . X . X . 3
. - . - . - . - 4
- . - . - . - . 5
. O . O . O . O 6
O . O . O . O . 7
. O . O . O . O 8
";

pub fn after_a3b4() -> String {
    START.replace("X . X . X . X . 3", "- . X . X . X . 3").replace(". - . - . - . - 4", ". X . - . - . - 4")
}

/// The printed form of a board with these pieces, such as `XC3`.
fn board(pieces: &str) -> String {
    let cell = |column: u8, row: u8| {
        let name = format!("{}{}", char::from(b'A' + column), row + 1);
        let piece = pieces.split(' ').find_map(|piece| piece.strip_suffix(&name));
        piece.unwrap_or(if (column + row).is_multiple_of(2) { "-" } else { "." })
    };
    let row = |row| format!("{} {}\n", (0..8).map(|column| cell(column, row)).collect::<Vec<_>>().join(" "), row + 1);
    format!("--------------\nBoard is:\nA B C D E F G H\n{}", (0..8).map(row).collect::<String>())
}

fn play_on(text: &str, flags: &str, moves: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("b.txt"), text).unwrap();
    let mut command = command(ENPRISE);
    run(command.args(["checkers", "--board", "b.txt"]).args(flags.split_whitespace()).current_dir(&folder), moves)
}

#[test]
fn the_transcript_is_exact_however_the_move_is_written() {
    for line in ["A3B4", "a3 b4", "A3-b4\r\n"] {
        assert_eq!(piped("draughts", line).ok(), format!("Welcome to Checkers.\n{START}{}", after_a3b4()));
    }
}

#[test]
fn by_default_either_side_moves_at_any_time() {
    assert!(piped("checkers", "B6A5\nD6C5\nA3B4\nundo\nundo\nundo").ok().ends_with(START));
    assert_eq!(piped("checkers", "moves").ok().lines().skip(12).count(), 14);
    Snapshot::new().piped("checkers --turn o", "A3B4").assert_errors(&[("line 1: ", "O, turn, A3, X")]);
}

#[test]
fn each_refusal_has_its_reason() {
    let mut prose = Snapshot::new();
    for (line, facts) in [
        ("A6C5", "no piece, A6"),
        ("H2I3", "I3, A1, H8"),
        ("A3A4", "A3, A4, diagonal"),
        ("A3B2", "A3, B2, backward"),
        ("A3C5", "A3, C5, step, --rules english"),
        ("A3B4C5", "step"),
        ("B2A3", "A3, occupied"),
        ("A3", "'A3', A3B4"),
    ] {
        let outcome = piped("checkers", line);
        assert_eq!((outcome.code, outcome.out.ends_with(START)), (1, true));
        outcome.assert_errors(&[("line 1: ", facts)]);
        prose.add(line, &outcome.err);
    }
}

#[test]
fn english_jumps_are_compulsory_and_must_be_finished() {
    let (start, moves) = (board("XC3 XA1 OD4 OF6"), "A1B2\nC3E5\nmoves\nC3xE5xG7\nG7H8");
    let outcome = play_on(&start, "--rules english", moves);
    outcome.assert_errors(&[("line 1: ", "jump, C3E5G7"), ("line 2: ", "jump, C3E5G7"), ("line 5: ", "X, won")]);
    let (_, result) = outcome.out.split_once(&format!("C3E5G7\n{}", board("XG7 XA1"))).unwrap();
    assert_mentions(result, "X, win");
    Snapshot::new().add(&format!("{start}{moves}"), &format!("{}{result}", outcome.err));
}

#[test]
fn crowning_ends_the_move_and_kings_go_backwards() {
    let (start, moves) = (board("XB6 OC7 OE7 OB2"), "B6D8F6\nB6D8\nB2A1\nD8F6\nA1B2");
    let outcome = play_on(&start, "--rules english", moves);
    outcome.assert_errors(&[("line 1: ", "crown, D8, B6D8")]);
    Snapshot::new().add(&format!("{start}{moves}"), &outcome.err);
    assert!(outcome.out.ends_with(&board("KF6 QB2")));
}

#[test]
fn a_board_file_may_be_empty_and_a_malformed_one_names_its_line() {
    let mut prose = Snapshot::new();
    assert!(play_on(&board(""), "", "moves").ok().ends_with(&board("")));
    for (text, start, facts) in [
        (START.replace("- 4", "Z 4"), "b.txt:7: ", "'Z', . - X O K Q"),
        (START.replace(". - 4", "4"), "b.txt:7: ", "row, 4, 6, 8"),
        (START.replace(". - 4", "X - 4"), "b.txt:7: ", "G4, '.'"),
        (START.replace("- 4", "- 5"), "b.txt:7: ", "row, 4, label, 5"),
        (START.replace(". O . O . O . O 8\n", ""), "b.txt:10: ", "7 rows, 8"),
    ] {
        let outcome = play_on(&text, "", "");
        assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
        outcome.assert_errors(&[(start, facts)]);
        prose.add(&text, &outcome.err);
    }
}
