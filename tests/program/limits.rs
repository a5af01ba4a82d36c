//! Each limit, just under and just over. The limit on a request is with the server's tests.

use crate::run::{CHECK, KINGS, enprise, piped};
use crate::snapshot::{Snapshot, assert_mentions};

const LINE: usize = 64 * 1024;
const GAME: usize = 4 * 1024 * 1024;

fn padded(start: &str, end: &str, length: usize) -> String {
    format!("{start}{}{end}", " ".repeat(length - start.len() - end.len()))
}

#[test]
fn a_board_has_up_to_26_files_and_ranks() {
    let fen = |side: usize| vec![side.to_string(); side].join("/");
    let grid = |side: usize| format!("{}\n", ".".repeat(side)).repeat(side);
    assert_eq!([enprise(&fen(26)).code, piped("", grid(26)).code, enprise("--size 26x26").code], [0; 3]);
    for (outcome, code) in [(enprise(&fen(27)), 1), (piped("", grid(27)), 1), (enprise("--size 27x8"), 2)] {
        assert!(outcome.code == code && outcome.err.contains("26x26"), "{outcome:?}");
    }
}

#[test]
fn a_line_or_a_record_has_up_to_64_kib() {
    let mut prose = Snapshot::new();
    for (arguments, before, (start, end), after) in [
        ("--format line", "", ("rook a1", "king a8"), CHECK),
        ("scan", "", (KINGS, "c0 x;"), CHECK),
        ("scan", "fen,note\n", (&format!("{KINGS},"), "x"), CHECK),
        ("scan --input grid", "", ("K.\n.", "P"), "\nK.\n.P"),
    ] {
        for ending in ["\n", "\r\n"] {
            let with_length =
                |length| piped(arguments, format!("{before}{}{ending}{after}", padded(start, end, length)));
            assert_eq!(with_length(LINE).ok().lines().count(), 2, "{arguments}");
            for length in [LINE + 1, 5 * LINE] {
                let over = with_length(length);
                assert_mentions(over.errors()[0], "64 KiB");
                prose.add(&format!("$ enprise {arguments}\n{length} bytes and {ending:?}"), &over.err);
                assert_eq!((over.code, over.column(1)), (1, vec!["check"]), "{arguments}");
            }
        }
    }
    let move_of = |length| piped("checkers", padded("A3", "B4", length));
    assert_eq!(move_of(LINE).code, 0);
    let over = move_of(LINE + 1);
    over.assert_errors(&[("line 1: ", "64 KiB")]);
    prose.add("$ enprise checkers", &over.err);
}

#[test]
fn a_game_has_up_to_4_mib() {
    let mut prose = Snapshot::new();
    let with_length =
        |length| piped("scan", format!("{}\n\n[Event \"?\"]\n1. d4 *\n", padded("1. e4 {\n", "} *", length)));
    assert_eq!(with_length(GAME).column(0), ["-:1:1.e4", "-:4:1.d4"]);
    for over in [GAME + 1, 2 * GAME].map(with_length) {
        over.assert_errors(&[("-:1: ", "game, 4 MiB"), ("", "1 record")]);
        assert_eq!(over.column(0), ["-:4:1.d4"]);
        prose.add("a game that is too long", &over.err);
    }
}

#[test]
fn a_line_of_many_games_may_be_longer_than_one_game() {
    let game = format!("[Event \"{}\"] 1. e4 e5 1-0 ", "x".repeat(100));
    assert_eq!(piped("scan --count", game.repeat(40_000)).ok(), "80000\n");
}

#[test]
fn variations_nest_to_any_depth() {
    let game = format!("1. e4 {}{} e5 *", "(1. d4 ".repeat(100_000), ")".repeat(100_000));
    assert_eq!(piped("scan --count", game).ok(), "2\n");
}

#[test]
fn there_are_up_to_256_threads() {
    assert_eq!(piped("scan --threads 256 --count", KINGS).ok(), "1\n");
    for threads in [0, 257] {
        let outcome = enprise(&format!("scan --threads {threads}"));
        assert!(outcome.code == 2 && outcome.err.contains("256"));
    }
}

#[test]
fn a_zstd_window_has_up_to_128_mib() {
    // A frame that claims a window of 2^log bytes, and holds one raw block.
    let frame = |log: u8| {
        [&[0x28, 0xb5, 0x2f, 0xfd, 0, (log - 10) << 3, (KINGS.len() << 3 | 1) as u8, 0, 0], KINGS.as_bytes()].concat()
    };
    assert_eq!(piped("scan --count", frame(27)).ok(), "1\n");
    let over = piped("scan", frame(28));
    over.assert_errors(&[("-: ", "zstd, 128 MiB")]);
    Snapshot::new().add("a window of 256 MiB", &over.err);
}

/// `ulimit -d` caps the heap and the threads' stacks, so a run that needs more is killed.
#[test]
#[cfg(target_os = "linux")]
fn huge_input_and_huge_output_fit_in_64_mib() {
    let folder = tempfile::tempdir().unwrap();
    let long_game = format!("1. e4 e5 {}*\n\n", "Nf3 Nf6 Ng1 Ng8 ".repeat(20_000));
    std::fs::write(folder.path().join("long.pgn"), long_game.repeat(3)).unwrap();
    std::fs::write(folder.path().join("bomb.gz"), crate::run::gzip(vec![b'8'; 10 << 20]).repeat(20)).unwrap();
    for (input, arguments, facts) in [
        ("head -c 200000000 /dev/zero | tr '\\0' x", "", "line 1:, 64 KiB"),
        ("cat bomb.gz", "scan --threads 2", "1 record"),
        ("cat bomb.gz", "scan --threads 2 --input pgn", "1 record"),
        ("cat long.pgn", "scan --threads 2 --format json | wc -l", "240006"),
    ] {
        let outcome = crate::run::shell(&format!("ulimit -d 65536; {input} | enprise {arguments} 2>&1"), folder.path());
        assert_mentions(outcome.out.lines().last().unwrap_or(&outcome.err), facts);
    }
}
