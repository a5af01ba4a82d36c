//! Scripts through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::run::{CHECK, ENPRISE, KINGS, command, piped};
use crate::snapshot::{Snapshot, assert_mentions};

fn fens(script: &str) -> Vec<String> {
    piped("--format line", script).column(3).into_iter().map(str::to_owned).collect()
}

#[test]
fn each_fault_has_its_exact_message_and_changes_nothing() {
    let script = "done\nrook\nlion z9\nrook z9\nrook e4\ndone\npawn e4\nrook a1 rook a2\nknight b1 rook a3\n";
    let mut prose = Snapshot::new();
    let outcome = prose.piped("--format line", script);
    let messages: Vec<_> = outcome.errors().into_iter().filter(|line| line.starts_with("line")).collect();
    let expected = [
        "line 1: You must enter a white piece before adding black pieces or finishing.",
        "line 2: Invalid input. Please use the format 'piece position' (e.g., 'rook e4').",
        "line 3: Invalid piece. Please choose from: pawn, rook, knight, bishop, queen, king",
        "line 4: Invalid position. Please use a letter (a-h) followed by a number (1-8).",
        "line 6: You must add at least one black piece before finishing.",
        "line 7: Position e4 is already occupied. Please choose a different position.",
        "line 9: Cannot add more than 2 rook(s).",
    ];
    assert_eq!(messages, expected);
    let hint_after = |message| outcome.errors().into_iter().skip_while(|line| *line != message).nth(1).unwrap();
    assert_mentions(hint_after(expected[5]), "white, rook, e4");
    assert_mentions(hint_after(expected[6]), "--no-limits");
    assert_eq!((outcome.code, outcome.out.as_str()), (1, "-:5\tsafe\t-\t8/8/8/8/4R3/8/r7/r7 w - - 0 1\n"));
}

#[test]
fn text_has_the_added_lines_and_the_targets_in_the_order_entered() {
    let out = piped("", "# a script\n\npawn e4\nrook f5\nknight d5 # last\ndone\n").ok();
    assert!(out.starts_with("White pawn added at e4\nBlack rook added at f5\nBlack knight added at d5\n\n8  ."));
    assert!(out.contains("following black pieces:\n- rook at f5\n- knight at d5\n"));
}

#[test]
fn done_a_fen_a_grid_and_the_end_each_finish_a_board() {
    let script = format!("rook a1\nking a8\ndone\nrook b1\nking b8\n{KINGS}\ndone\n{CHECK}\nK.\n.P\nR.\nk.\n");
    assert_eq!(piped("--format line", script).column(0), ["-:1", "-:4", "-:6", "-:8", "-:9", "-:11"]);
    assert_eq!(piped("", "").ok(), "");
}

#[test]
fn a_grid_ends_at_its_labels_a_blank_line_or_another_line() {
    assert_eq!(fens("2 R .\n1 . .\n  a b\nking a1\n"), ["R1/k1 b - - 0 1"]);
    assert_eq!(piped("--format line", "R.\nk.\na b\n").ok(), "-:1\tcheck\ta2\tR1/k1 b - - 0 1\n");
    assert_eq!(fens("2 R .\n1 . .\nking a1\n"), ["R1/k1 b - - 0 1"]);
    let mut prose = Snapshot::new();
    let outcome = prose.piped("--format line", format!("{KINGS}\nR..\n.x.\n...\nR..\n\n"));
    outcome.assert_errors(&[("line 3: ", "grid, row, 2, 'x'"), ("line 5: ", "grid, 1 row, 3 squares")]);
    assert_eq!(outcome.column(3), [KINGS]);
}

#[test]
fn commands_change_the_board() {
    for (script, fen) in [
        ("rook a1\nking h8\npawn b2\nundo", "7k/8/8/8/8/8/8/R7 w - - 0 1"),
        ("rook a1\nking h8\npawn b2\nremove b2\nturn black", "7k/8/8/8/8/8/8/R7 b - - 0 1"),
        ("rook a1\nclear\nundo\nking h8\nmove a1 to a8", "R6k/8/8/8/8/8/8/8 b - - 1 1"),
        ("pawn a7\nking h1\nMOVE A7 A8 knight", "N7/8/8/8/8/8/8/7k b - - 0 1"),
        ("start\nmove Nf3\nremove h8\nqueen a5", "rnbqkbn1/pppppppp/8/q7/8/5N2/PPPPPPPP/RNBQKB1R b KQq - 1 1"),
    ] {
        assert_eq!(fens(script), [fen], "{script}");
    }
    assert_eq!(piped("", format!("{KINGS}\nfen\nquit\nnonsense")).ok(), format!("{KINGS}\n"));
}

#[test]
fn a_command_that_cannot_be_obeyed_says_why() {
    let mut prose = Snapshot::new();
    let outcome =
        prose.piped("--format line", format!("undo\nwhy\n{CHECK}\nremove b2\nmove Kd1\nmove Ra2\nturn red\n"));
    outcome.assert_errors(&[
        ("line 1: ", "undo"),
        ("line 2: ", "why, square"),
        ("line 4: ", "b2"),
        ("line 5: ", "Kd1, white, a1"),
        ("line 6: ", "Ra2, white, turn black"),
        ("line 7: ", "turn, white, black"),
    ]);
    assert_eq!(outcome.column(3), [CHECK]);
}

#[test]
fn a_program_can_hold_a_dialogue_in_json() {
    let mut command = command(ENPRISE);
    command.args(["--format", "json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let (mut questions, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |lines: &str| {
        questions.write_all(lines.as_bytes()).unwrap();
        serde_json::from_str::<serde_json::Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask("rook e4\ndone\n")["error"], "You must add at least one black piece before finishing.");
    assert_eq!(ask("king e8\nhelp\ndone\n")["status"], "check");
    assert_eq!(ask("start\nfen\n")["fen"].as_str().map(|fen| &fen[..8]), Some("rnbqkbnr"));
    assert_eq!(ask("why e2\n")["why"]["square"], "e2");
    drop(questions);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn is_fails_if_any_board_does() {
    let code = |script: &str| piped("--is check", script).code;
    assert_eq!([code(&format!("{CHECK}\n{CHECK}")), code(&format!("{KINGS}\n{CHECK}")), code("")], [0, 3, 3]);
}

#[test]
fn scripts_from_windows_and_old_macs_are_read() {
    let utf16: Vec<u8> = "\u{feff}rook e4\r\nking e8\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for script in [&utf16[..], b"\xef\xbb\xbfrook e4\nking e8", b"rook e4\rking e8\r", b"# \xe9\nrook e4 king e8"] {
        assert_eq!(piped("--is check", script).ok(), "");
    }
}

#[test]
fn prose_stays_out_of_the_line_format() {
    let mut prose = Snapshot::new();
    let outcome = prose.piped("--format line", format!("{CHECK}\nwhy e1\nhelp\n"));
    assert_eq!((outcome.code, outcome.column(3)), (0, vec![CHECK]));
    assert_mentions(&outcome.err, "e1, king, a1, remove");
}

#[test]
fn a_rook_keeps_its_place_in_the_list_when_it_castles() {
    let script = "white queen d3\nblack knight a3 rook h8 king e8\ncastling k\nturn black\nmove O-O\nmove Qf3\ndone\n";
    assert_mentions(&piped("", script).ok(), "- knight at a3\n- rook at f8");
}

#[test]
fn a_tag_is_no_slip_for_a_command() {
    let outcome = piped("", "[Event \"?\"]\n[Black \"Bo\"]\n");
    assert!(outcome.err.contains("enprise scan") && !outcome.err.contains("Did you mean"), "{outcome:?}");
}
