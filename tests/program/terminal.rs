//! The prompts at a terminal: the dialogue, keys, history and looks.

use std::fs;
use std::path::Path;

use crate::checkers::{START, after_a3b4};
use crate::pty::{BLACK, Terminal, WHITE, with_home, with_prompt};
use crate::snapshot::{Snapshot, assert_mentions};

#[test]
fn the_dialogue() {
    with_home(|home| {
        let mut terminal = Terminal::run("\"$0\"", home);
        terminal.shows("Choose a white piece (pawn or rook or knight or bishop or queen or king) and its position:");
        terminal.shows(WHITE).keys("knigt e4\r").shows("Invalid piece.").shows("knight e4");
        terminal.shows(WHITE).keys("rook e4\r").shows("White rook added at e4");
        terminal.shows("Now enter the black pieces (1-16). Type 'done' when finished:").shows(BLACK);
        terminal.keys("king e8\r").shows("Black king added at e8").shows(BLACK).keys("done\r");
        assert_mentions(&terminal.shows("\x1b[48;5;203m ♚").before("The white piece can"), "check, rook, e4");
        terminal.shows("status 0");
    });
}

#[test]
fn pasted_and_typed_ahead_scripts_lose_no_line() {
    let script = "pawn e4\rrook f5\rknight d5\rdone";
    for keys in [format!("{script}\r"), format!("\x1b[200~{script}\r\x1b[201~\r")] {
        with_prompt(|terminal| {
            terminal.keys(&keys).shows("- rook at f5\r\n- knight at d5").shows("status 0");
        });
    }
    with_prompt(|terminal| {
        terminal.keys("\x1b[200~2 ♖ .\r1 ♚ .\r  a b\rdone\rpawn a1 rook b2\rdone\x1b[201~\r");
        assert_mentions(&terminal.shows("a b").before("- king at a1"), "check, rook, a2");
        terminal.shows("- rook at b2").shows("status 0");
    });
}

#[test]
fn tab_completes_and_a_hint_shows_what_comes_next() {
    with_prompt(|terminal| {
        terminal.keys("kn").shows("ight <square>").keys("\ta1\r").shows("White knight added at a1").shows(BLACK);
        let listed = terminal.keys("rook a\t\t").before("a8");
        assert!(listed.contains("a2") && !listed.contains("a1"), "{listed}");
    });
}

#[test]
fn ctrl_c_drops_the_line_and_ctrl_d_is_done() {
    with_prompt(|terminal| {
        terminal.keys("queen\x03").shows("\r\n").shows(WHITE).keys("rook e4\r").shows("added").shows(BLACK);
        terminal.keys("\x04").shows("You must add at least one black piece").shows(BLACK);
        terminal.keys("king e8\r").shows("added").shows(BLACK).keys("\x04").shows("- king at e8").shows("status 0");
    });
    with_prompt(|terminal| assert!(!terminal.keys("\x04").before("status 0").contains("You must")));
}

#[test]
fn a_full_side_is_announced_and_waits_for_done() {
    with_prompt(|terminal| {
        let kinds = ["rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook"];
        let black: String = ('a'..).zip(kinds).map(|(file, kind)| format!(" {kind} {file}8 pawn {file}7")).collect();
        terminal.keys(&format!("rook a1{black}\r")).shows("Black pawn added at h7");
        let notice = terminal.before("Enter ");
        assert_mentions(&notice, "full");
        Snapshot::new().add("the 16th black piece", anstream::adapter::strip_str(&notice).to_string().trim());
        terminal.shows("'done'): ");
        terminal.keys("done\r").shows("- pawn at a7").shows("status 0");
    });
}

#[test]
fn history_outlives_two_open_prompts_and_a_damaged_file() {
    with_home(|home| {
        let file = home.join(".local/state/enprise/history");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, b"#V2\nrook a1\n\xff\xfe\nrook b1\n").unwrap();
        let mut first = Terminal::run("\"$0\"", home);
        first.shows(WHITE);
        let mut second = Terminal::run("\"$0\"", home);
        second.shows(WHITE).keys("rook c1\r").shows("added");
        first.keys("rook d1\r").shows("added");
        assert_eq!(fs::read_to_string(&file).unwrap(), "#V2\nrook a1\nrook b1\nrook c1\nrook d1\n");
        Terminal::run("\"$0\"", home).shows(WHITE).keys("\x1b[A\x1b[A\r").shows("White rook added at c1");
    });
}

#[test]
fn a_home_that_cannot_be_written_to_is_no_fault() {
    let mut terminal = Terminal::run("\"$0\"", Path::new("/dev/null/nowhere"));
    terminal.shows(WHITE).keys("rook e4 king e8\rdone\r").shows("- king at e8").shows("status 0");
}

#[test]
fn prompts_stay_out_of_a_redirected_stdout_on_any_terminal() {
    for name in ["xterm", "dumb"] {
        with_home(|home| {
            let mut terminal = Terminal::run(&format!("TERM={name} \"$0\" --format line > ~/out"), home);
            terminal.shows(WHITE).keys("rook e4 king e8\n").shows(BLACK).keys("done\n").shows("status 0");
            assert_eq!(
                fs::read_to_string(home.join("out")).unwrap(),
                "-:1\tcheck\te4\t4k3/8/8/8/4R3/8/8/8 b - - 0 1\n"
            );
        });
    }
}

#[test]
fn the_report_suits_the_terminal() {
    with_home(|home| {
        let report = |line: &str| Terminal::run(&format!("{line} rook e4 king e8"), home).before("status 0");
        let looks = |line| [report(line).contains('\x1b'), report(line).contains('♚')];
        let lines = ["\"$0\"", "NO_COLOR=1 \"$0\"", "CLICOLOR=0 \"$0\"", "\"$0\" --ascii", "TERM=dumb \"$0\""];
        assert_eq!(lines.map(looks), [[true, true], [false, true], [false, true], [true, false], [false, false]]);
        let narrow = report("stty cols 40; \"$0\" --color never");
        assert!(narrow.contains("e4") && narrow.lines().all(|line| line.chars().count() <= 40), "{narrow}");
    });
}

#[test]
fn a_long_scan_shows_progress_and_ctrl_c_leaves_the_terminal_as_it_was() {
    with_home(|home| {
        let line =
            "trap : INT; a=$(stty -g); yes startpos | \"$0\" scan --count; echo \"ended $?\"; test $a = $(stty -g)";
        let mut terminal = Terminal::run(line, home);
        assert!(!terminal.before(" read").contains("\x1b[?25l"), "the cursor stays visible");
        terminal.keys("\x03").shows("ended 130").shows("status 0");
    });
}

#[test]
fn the_checkers_transcript() {
    const PROMPT: &str = "Please enter the current position and desired position of the piece to be moved: ";
    with_home(|home| {
        let mut terminal = Terminal::run("stty echo; TERM=dumb \"$0\" checkers", home);
        assert_eq!(terminal.before(PROMPT), format!("Welcome to Checkers.\n{START}"));
        assert_eq!(terminal.keys("A3B4\n").before(PROMPT), format!("A3B4\n{}", after_a3b4()));
        Terminal::run("\"$0\" checkers", home).shows(PROMPT).keys("\x1b[A\r").shows(". X . - . - . - 4");
    });
}
