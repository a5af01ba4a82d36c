//! `enprise POSITION`, and the other commands that take all from their arguments.

use crate::run::{CHECK, ENPRISE, command, enprise, piped, run, with_args};
use crate::snapshot::{Snapshot, assert_mentions};

#[test]
fn a_fen_needs_no_quotes_and_flags_may_follow_it() {
    assert_eq!(enprise(&format!("{CHECK} --format line")).ok(), format!("arg\tcheck\ta1\t{CHECK}\n"));
}

#[test]
fn the_rows_of_a_grid_may_be_separate_arguments() {
    assert_eq!(enprise("R.. ... K.. --format line").column(3), ["R2/3/k2 b - - 0 1"]);
}

#[test]
fn a_rejected_piece_means_no_report() {
    for position in ["rook e4 king e9", "rook e4", "rook e4 queen a1 queen a2"] {
        let outcome = enprise(&format!("{position} --format json"));
        assert_eq!((outcome.code, outcome.out.as_str()), (1, ""), "{position}");
    }
    assert_eq!(enprise("rook e4 queen a1 queen a2 --no-limits").code, 0);
    assert_eq!(enprise("rook e4 king a1 king a2 --no-limits").errors()[0], "Cannot add more than 1 king(s).");
}

#[test]
fn is_prints_nothing_and_answers_by_exit_status() {
    for (words, code) in [("check", 0), ("safe", 3), ("safe,check", 0), ("check --is fork", 3), ("chek", 2)] {
        let outcome = enprise(&format!("rook e4 king e8 --is {words}"));
        assert_eq!((outcome.code, outcome.out.as_str()), (code, ""), "{words}");
    }
    assert_eq!(enprise("rook e9 --is check").code, 1);
    assert_eq!(enprise("startpos moves e4 e5 Ba6 --is dropped").code, 0);
}

#[test]
fn size_sets_the_squares_and_is_needed_for_other_shapes() {
    assert_eq!(enprise("rook j12 king j1 --size 10x12 --format line").column(1), ["check"]);
    let message = "Invalid position. Please use a letter (a-j) followed by a number (1-12).";
    assert_eq!(enprise("rook k1 --size 10x12").errors(), [message]);
    assert_eq!([enprise("R1k/3").code, enprise("R1k/3 --size 3x2").code, enprise("R1k/3 --size 3x3").code], [1, 0, 1]);
    assert_eq!([enprise("K").code, enprise("K --size 1x1").code, enprise("R1k --size 3x1").code], [1, 0, 0]);
}

#[test]
fn turn_overrules_the_guess_and_the_fen() {
    assert_eq!(enprise("rook e4 king e8 --turn white --format line").column(1), ["illegal"]);
    assert_eq!(enprise(&format!("{CHECK} --turn black --format line")).column(1), ["illegal"]);
}

#[test]
fn a_changed_turn_forgets_the_last_move() {
    assert!(!enprise("startpos moves e4 e5 Bc4 Nc6 Qh5 --turn white").ok().contains("Dropped"));
}

#[test]
fn a_fen_line_means_the_same_as_an_argument_and_to_scan() {
    for line in [
        "startpos e4 e5",
        "startpos 1. e4",
        "startpos moves e4",
        "3/3/3 w - - [0.5]",
        "3/3/3; 3/3/K2",
        "3/3/3 w - - c1 \"a\"",
    ] {
        let [argument, scan] = [with_args(&[line, "--format", "line"]), piped("scan --input fen", line)];
        assert_eq!((argument.code, argument.column(3)), (scan.code, scan.column(3)), "{line}");
    }
    assert_mentions(&Snapshot::new().piped("scan", "startpos e4 e5").err, "'moves'");
}

#[test]
fn colour_follows_the_flag_and_the_environment_in_the_help_too() {
    let is_coloured = |variable, arguments: &str| {
        let mut command = command(ENPRISE);
        run(command.env_remove("NO_COLOR").env(variable, "1").args(arguments.split(' ')), "").out.contains('\x1b')
    };
    for arguments in ["startpos", "--help", "scan --help"] {
        assert!(is_coloured("CLICOLOR_FORCE", arguments) && !is_coloured("CLICOLOR", arguments), "{arguments}");
        assert!(!is_coloured("CLICOLOR_FORCE", &format!("--color never {arguments}")), "{arguments}");
        assert!(is_coloured("NO_COLOR", &format!("{arguments} --color=always")), "{arguments}");
    }
}

#[test]
fn a_mistyped_command_before_a_file_is_named() {
    let outcome = Snapshot::new().enprise("reveiw games.pgn");
    assert_eq!(outcome.code, 1);
    assert_mentions(outcome.errors()[1], "Did you mean 'enprise review'?");
    assert!(crate::run::enprise("revew").err.contains("Did you mean 'enprise review'?"));
}

#[test]
fn a_file_name_points_to_scan() {
    let mut prose = Snapshot::new();
    for name in ["games.pgn", "some/where.epd", "Cargo.toml"] {
        let outcome = prose.enprise(name);
        assert_eq!(outcome.code, 1);
        assert_mentions(outcome.errors()[1], &format!("enprise scan {name}"));
    }
}

#[test]
fn wrong_usage_exits_2() {
    let lines =
        ["--nope", "--size 0x3", "--why e4 --format line", "--format json scan", "scan --format svg", "queens C5"];
    assert_eq!(lines.map(|line| enprise(line).code), [2; 6]);
}

#[test]
fn no_message_passes_on_a_control_character() {
    for arguments in
        [&["\x1b[2J/8"][..], &["--\x1b[2J"], &["--size", "\x1b[2J"], &["scan", "\x1b[2J"], &["queens", "\x07", "a1"]]
    {
        let outcome = with_args(arguments);
        assert!(outcome.code > 0 && !outcome.err.contains(['\x1b', '\x07']), "{outcome:?}");
    }
}

#[test]
fn queens_answer_in_their_last_line() {
    let mut prose = Snapshot::new();
    for (squares, start, facts) in [
        ("C5 F2", "Yes", "diagonal, C5-F2"),
        ("c5 h5", "Yes", "C5, H5, rank 5"),
        ("C5 C1", "Yes", "C5, C1, file C"),
        ("C5 D7", "No", "C5, D7"),
    ] {
        let out = prose.enprise(&format!("queens {squares}")).ok();
        let answer = out.lines().last().unwrap();
        assert!(answer.starts_with(start), "{answer}");
        assert_mentions(answer, facts);
    }
    assert_eq!([enprise("queens C5 c5").code, enprise("queens C5 C9").code], [1, 1]);
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    for command in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = enprise(command).ok().replace("\\-", "-");
        assert!(["no-limits", "out-dir", "mate-in-1", "rules"].iter().all(|word| text.contains(word)), "{command}");
    }
}
