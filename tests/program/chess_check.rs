//! `chess_check GRID`.

use crate::run::{Outcome, command, run};
use crate::snapshot::Snapshot;

fn chess_check(arguments: &[&str]) -> Outcome {
    run(command(env!("CARGO_BIN_EXE_chess_check")).args(arguments), "")
}

#[test]
fn is_silent_without_exactly_one_argument_that_has_a_king() {
    for arguments in [&[][..], &["K", "K"], &["..\n.R"], &["--help"], &[""], &["k"]] {
        assert_eq!(chess_check(arguments).ok(), "");
    }
}

#[test]
fn tells_an_attacked_king_from_a_safe_one() {
    for (rows, answer) in [
        ("K", "Fail"),
        ("... .K. ...", "Fail"),
        ("B.... ..... ..K.. ..... .....", "Success"),
        ("..R ... ..K", "Success"),
        ("K.. ... ..Q", "Success"),
        ("K.Q ... ...", "Success"),
        ("K.. ..N ...", "Success"),
        ("K.. ..Q ...", "Fail"),
        ("... .K. P..", "Success"),
        ("... .K. ..P", "Success"),
        ("P.P .K. ...", "Fail"),
        ("... .K. .P.", "Fail"),
        ("KPR ... ...", "Fail"),
        ("B.. .P. ..K", "Fail"),
    ] {
        assert_eq!(chess_check(&[&rows.replace(' ', "\n")]).ok(), format!("{answer}\n"), "{rows}");
    }
}

#[test]
fn takes_crlf_and_trailing_newlines() {
    assert_eq!(chess_check(&["KR\r\n..\r\n\r\n"]).ok(), "Success\n");
}

#[test]
#[cfg(unix)]
fn takes_the_largest_grid_that_fits_an_argument() {
    let dots = ".".repeat(360);
    let grid = |corner| format!("K{dots}\n{}{dots}{corner}", format!(".{dots}\n").repeat(359));
    assert_eq!([chess_check(&[&grid('B')]).ok(), chess_check(&[&grid('R')]).ok()], ["Success\n", "Fail\n"]);
}

#[test]
fn names_the_cause_and_the_row_of_a_malformed_grid() {
    let mut prose = Snapshot::new();
    for (grid, facts) in [
        ("K..\n..\n...", "Row 2, 2 squares, 3"),
        ("K..\n...", "Row 1, 3 squares, 2"),
        ("K..\n\n...", "Row 2, 0 squares, 3"),
        ("K.\n\n.R", "Row 2, 0 squares, 2"),
        ("K.\n.K", "Row 2, second, king"),
        ("K.\n.r", "Row 2, 'r'"),
        ("K \n..", "Row 1, ' '"),
    ] {
        let outcome = chess_check(&[grid]);
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""));
        outcome.assert_errors(&[("chess_check: ", facts)]);
        prose.add(grid, &outcome.err);
    }
}
