//! Faults around the program: closed pipes, full disks, bytes that are not text.

use crate::run::{KINGS, Outcome, shell};
use crate::snapshot::Snapshot;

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
    let mut prose = Snapshot::new();
    for (command, start, cause) in [
        ("enprise checkers --board .", ".: ", "Is a directory"),
        ("enprise < .", "line 1: ", "input, Is a directory"),
        ("touch f; enprise scan --format svg --out-dir f", "", "output, f: File exists"),
    ] {
        let outcome = sh(command);
        assert_eq!(outcome.code, 1, "{command}");
        outcome.assert_errors(&[(start, cause)]);
        prose.add(command, &outcome.err);
    }
}

#[test]
fn a_closed_stderr_ends_the_program() {
    for command in ["scan --input fen", "scan", "", "checkers"] {
        let line = format!(
            "yes bad 2>/dev/null | timeout 60 enprise {command} 2>&1 | head -1 >/dev/null; echo ${{PIPESTATUS[1]}}"
        );
        assert!(["0\n", "1\n"].contains(&sh(&line).ok().as_str()), "{command}");
    }
}

#[test]
fn diagrams_that_were_left_unwritten_fail_the_run() {
    let line =
        format!("yes '{KINGS}' 2>/dev/null | enprise scan --format svg --out-dir d | head -1; exit ${{PIPESTATUS[1]}}");
    let outcome = sh(&line);
    assert_eq!(outcome.code, 1, "{outcome:?}");
    outcome.assert_errors(&[("", "diagrams")]);
    Snapshot::new().add(&line, &outcome.err);
}

#[test]
fn an_input_that_is_the_output_is_refused() {
    let mut prose = Snapshot::new();
    let start = format!("ulimit -f 100; echo '{KINGS}' > a.fen; cp a.fen out.fen; ln out.fen link");
    for (command, lines) in [
        ("scan *.fen --format original >> out.fen", "2"),
        ("scan link >> out.fen", "1"),
        ("scan < out.fen >> out.fen", "1"),
        ("review out.fen >> out.fen", "1"),
        ("< out.fen >> out.fen", "1"),
    ] {
        let outcome = sh(&format!("{start}; enprise {command}; echo $? $(wc -l < out.fen)"));
        outcome.assert_errors(&[("", "output")]);
        prose.add(command, &outcome.err);
        assert_eq!(outcome.out, format!("1 {lines}\n"), "{command}");
    }
}

#[test]
fn the_games_of_several_files_stay_apart() {
    let files = "printf '1. e4 e5' > a; printf 'd4 d5' > b; printf '[White \"A\"]\\n1. c4' > c";
    let outcome = sh(&format!(
        "{files}; enprise scan a b c a --format original | enprise scan --ply last | cut -f1 | cut -d: -f3"
    ));
    assert_eq!(outcome.ok(), "1...e5\n1...d5\n1.c4\n1...e5\n");
}

#[test]
fn many_threads_fit_under_a_limit_on_memory() {
    assert_eq!(
        sh(&format!("ulimit -v 1000000; yes '{KINGS}' 2>/dev/null | head -500000 | enprise scan --threads 64 --count"))
            .ok(),
        "500000\n"
    );
}

/// The writer goes on only when it has seen the answer.
#[test]
fn a_slow_pipe_gets_each_answer_when_its_record_is_whole() {
    for (record, arguments) in
        [("1. e4 *", "scan"), (KINGS, "scan --limit 1"), ("1. f3 e5 2. g4 *", "review --format json")]
    {
        let outcome = sh(&format!(
            "coproc enprise {arguments}; exec 3<&${{COPROC[0]}}; echo '{record}' >&${{COPROC[1]}}; read -t 60 -u 3 line && echo answered"
        ));
        assert_eq!(outcome.out, "answered\n", "{arguments}");
    }
}
