//! What a learner types at a terminal once a board stands.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use anstream::adapter::strip_str;

use crate::pty::{BLACK, Terminal, WHITE, with_home, with_prompt};
use crate::run::piped;
use crate::snapshot::{Snapshot, assert_mentions};

const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w - - 0 1";
const WHITE_MOVES: &str = "White to move (or 'done'): ";
const BLACK_MOVES: &str = "Black to move (or 'done'): ";

impl Terminal {
    /// Types a line, and returns all up to the next prompt.
    #[track_caller]
    fn ask(&mut self, line: &str, next_prompt: &str) -> String {
        self.keys(&format!("{line}\r")).shows("\r\n").before(next_prompt)
    }

    /// Types each line, whose answer must mention its facts and end at its prompt.
    #[track_caller]
    fn converse(&mut self, prose: &mut Snapshot, dialogue: &[(&str, &str, &str)]) {
        for (line, facts, next_prompt) in dialogue {
            let answer = strip_str(&self.ask(line, next_prompt)).to_string().replace('\r', "");
            assert_mentions(&answer, facts);
            prose.add(line, &answer);
        }
    }
}

#[test]
fn a_whole_lesson() {
    with_home(|home| {
        let mut terminal = Terminal::run("cd; NO_COLOR=1 \"$0\" --ascii", home);
        let dialogue = [
            ("white: Ke1, Ne4, pawn h2", "White knight added at e4", BLACK),
            ("black Ke8 Rb5 h7", "Black pawn added at h7", BLACK),
            ("best", "Nd6+, fork, king, e8, rook, b5", BLACK),
            ("moves e4", "winning, Nd6+", BLACK),
            ("try Nc5", "Nc5?", BLACK),
            ("try e4 d6", "1.Nd6+, best", BLACK),
            ("fen", FORK, BLACK),
            ("move Nd6", "Nd6+, best", BLACK_MOVES),
            ("Kd7", "Kd7", WHITE_MOVES),
            ("back", "check, knight, d6", BLACK_MOVES),
            ("redo", "7  . . . k . . . p", WHITE_MOVES),
            ("redo", "redo", WHITE_MOVES),
            ("flip", "h g f e d c b a", WHITE_MOVES),
            ("board", "7  p . . . k", WHITE_MOVES),
            ("save my lesson.fen", "my lesson.fen", WHITE_MOVES),
            ("new", "empty", WHITE),
            ("load 'my lesson.fen'", ". N .", WHITE_MOVES),
            ("delete h7", "black, pawn, h7", WHITE_MOVES),
            ("show all", "Nxb5", WHITE_MOVES),
            ("next", "Nxb5", WHITE),
            ("start", "move", WHITE_MOVES),
            ("e2e4", "1.e4", BLACK_MOVES),
            ("castling Kq", "black", BLACK_MOVES),
            ("fen", "b Kq - 0 1", BLACK_MOVES),
            ("help fork", "fork", BLACK_MOVES),
            ("reset", "empty", WHITE),
        ];
        terminal.shows(WHITE).converse(&mut Snapshot::new(), &dialogue);
        assert_eq!(fs::read_to_string(home.join("my lesson.fen")).unwrap(), "8/3k3p/3N4/1r6/8/8/7P/4K3 w - - 2 2\n");
    });
}

#[test]
fn save_asks_before_it_replaces_and_a_failure_keeps_the_board() {
    let mut prose = Snapshot::new();
    with_home(|home| {
        let (file, question) = (home.join("a.fen"), "(y/n): ");
        fs::write(&file, "no board").unwrap();
        let mut terminal = Terminal::run("cd; \"$0\"", home);
        terminal.shows(WHITE).ask(FORK, WHITE_MOVES);
        for line in ["load a.fen", "load missing.fen", "load .", "save nowhere/a.fen"] {
            terminal.converse(&mut prose, &[(line, &line.replace(' ', ", "), WHITE_MOVES), ("fen", FORK, WHITE_MOVES)]);
        }
        for (reply, content) in [("n", "no board".to_owned()), ("y", format!("{FORK}\n"))] {
            terminal.converse(&mut prose, &[("save a.fen", "a.fen", question), (reply, "a.fen", WHITE_MOVES)]);
            assert_eq!(fs::read_to_string(&file).unwrap(), content);
        }
    });
}

#[test]
fn a_check_is_told_as_it_is_added_and_next_is_told_once() {
    with_home(|home| {
        let ends = [0, 1].map(|_| {
            let mut terminal = Terminal::run("\"$0\"", home);
            terminal.shows(WHITE).ask("king e1", BLACK);
            assert_mentions(&terminal.ask("rook e8", BLACK), "check");
            terminal.ask("done", "status 0")
        });
        assert_eq!(ends.map(|end| end.contains("'next'")), [true, false]);
        let folder = fs::metadata(home.join(".local/state/enprise")).unwrap();
        assert_eq!(folder.permissions().mode() & 0o777, 0o700);
    });
}

#[test]
fn marks_have_signs_and_the_marked_board_reads_back() {
    let fen = "4k3/7p/8/1r6/4N3/8/1B5P/4K3 w - - 0 1";
    with_home(|home| {
        let report = Terminal::run(&format!("\"$0\" '{fen}'"), home).before("status 0");
        assert!(["[♘]", "♗!"].iter().all(|sign| report.contains(sign)), "{report}");
        let report = strip_str(&report).to_string();
        assert_mentions(&report, "best, hanging");
        Snapshot::new().add(fen, &report);
        let board = report.lines().take(9).collect::<Vec<_>>().join("\n");
        assert_eq!(piped("--format line", board).column(3), [fen]);
        assert!(Terminal::run("\"$0\" '4k3/4n3/8/8/8/8/8/K3R3 b'", home).before("status 0").contains("♞*"));
    });
}

#[test]
fn tab_and_the_hint_know_the_commands() {
    with_prompt(|terminal| {
        terminal.ask(FORK, WHITE_MOVES);
        terminal.keys("tr").shows("y <move>").keys("\tNd6\r").shows("1.Nd6+").shows(WHITE_MOVES);
        assert_mentions(&terminal.ask("help skew\t", WHITE_MOVES), "skewer");
        assert_mentions(&terminal.ask("bes\t", WHITE_MOVES), "Nd6+");
    });
}

#[test]
fn no_control_character_is_echoed() {
    for keys in ["ro\u{9b}ok\x16\x07 e4\r", "\x1b[200~ro\x07ok\u{9b} e4\x1b[201~\r"] {
        with_prompt(|terminal| {
            let seen = terminal.keys(keys).before("Invalid piece") + &terminal.before(WHITE);
            assert!(!seen.contains(['\x07', '\u{9b}']), "{seen:?}");
        });
    }
}
