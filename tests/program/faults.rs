//! Faults around the program: closed pipes, full disks, bytes that are not text.

use crate::run::{KINGS, Outcome, shell};

fn sh(line: &str) -> Outcome {
    shell(line, tempfile::tempdir().unwrap().path())
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for (line, command) in [(KINGS, "scan"), (KINGS, "scan --format json"), (KINGS, ""), ("moves", "checkers")] {
        let outcome =
            sh(&format!("yes '{line}' 2>/dev/null | enprise {command} | head -1 >/dev/null; echo ${{PIPESTATUS[1]}}"));
        assert_eq!(outcome.ok(), "0\n", "{command}");
    }
}

#[test]
fn a_full_disk_is_a_one_line_error() {
    let commands =
        ["", "startpos", "scan", "scan --count", "queens a1 b2", "checkers", "man", "completions bash", "--help"];
    for command in commands.map(|it| format!("enprise {it}")).into_iter().chain(["chess_check K".into()]) {
        let outcome = sh(&format!("echo startpos | {command} >/dev/full"));
        assert_eq!((outcome.code, outcome.errors().len()), (1, 1), "{command}");
        assert!(outcome.err.contains("No space left on device"), "{command}");
    }
    assert_eq!(sh("enprise rook z9 2>/dev/full").code, 1);
}

#[test]
fn arguments_need_not_be_utf8() {
    for (command, code) in [("enprise rook", 1), ("enprise queens a1", 1), ("enprise --why", 2), ("chess_check", 2)] {
        assert_eq!(sh(&format!("{command} $'K\\xff'")).code, code, "{command}");
    }
    assert_eq!(sh("echo startpos > $'a\\t\\xff'; enprise scan a*").column(0), ["a \u{fffd}:1"]);
}

#[test]
fn a_folder_is_no_file() {
    for (command, message) in [
        ("enprise scan .", ".: Is a directory"),
        ("enprise checkers --board .", ".: Is a directory"),
        ("enprise < .", "line 1: Cannot read the input: Is a directory"),
        ("touch f; enprise scan --format svg --out-dir f", "Cannot write the output: f: File exists"),
    ] {
        let outcome = sh(command);
        assert_eq!((outcome.code, outcome.errors()), (1, vec![message]));
    }
}
