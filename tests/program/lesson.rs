//! What a learner types at a terminal once a board stands.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::pty::{BLACK, Terminal, WHITE, with_home, with_prompt};
use crate::run::piped;

const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w - - 0 1";
const WHITE_MOVES: &str = "White to move (or 'done'): ";
const BLACK_MOVES: &str = "Black to move (or 'done'): ";

impl Terminal {
    /// Types a line, and returns all up to the next prompt.
    #[track_caller]
    fn ask(&mut self, line: &str, next_prompt: &str) -> String {
        self.keys(&format!("{line}\r")).shows("\r\n").before(next_prompt)
    }

    #[track_caller]
    fn answers(&mut self, line: &str, part: &str, next_prompt: &str) -> &mut Terminal {
        let answer = self.ask(line, next_prompt);
        assert!(answer.contains(part), "{line}: {answer}");
        self
    }
}

#[test]
fn a_whole_lesson() {
    with_home(|home| {
        let mut terminal = Terminal::run("cd; NO_COLOR=1 \"$0\" --ascii", home);
        terminal.shows(WHITE).answers("white: Ke1, Ne4, pawn h2", "White knight added at e4", BLACK);
        terminal.answers("black Ke8 Rb5 h7", "Black pawn added at h7", BLACK);
        terminal.answers("best", "Best: Nd6+ forks the king on e8 and the rook on b5", BLACK);
        terminal.answers("moves e4", "Winning: Nd6+", BLACK).answers("try Nc5", "Nc5?", BLACK);
        terminal.answers("try e4 d6", "1.Nd6+ is the best move", BLACK).answers("fen", FORK, BLACK);
        terminal.answers("move Nd6", "is the best move", BLACK_MOVES).answers("Kd7", "Kd7", WHITE_MOVES);
        terminal.answers("back", "in check from the knight on d6", BLACK_MOVES);
        terminal.answers("redo", "7  . . . k . . . p", WHITE_MOVES).answers("redo", "nothing to redo", WHITE_MOVES);
        terminal.answers("flip", "h g f e d c b a", WHITE_MOVES).answers("board", "7  p . . . k", WHITE_MOVES);
        terminal.answers("save my lesson.fen", "Saved to my lesson.fen.", WHITE_MOVES);
        terminal.answers("new", "The board is empty.", WHITE).answers("load 'my lesson.fen'", " N ", WHITE_MOVES);
        terminal.answers("delete h7", "Black pawn removed from h7", WHITE_MOVES);
        terminal.answers("show all", "Best: Nxb5", WHITE_MOVES).answers("next", "Best: Nxb5", WHITE);
        terminal.answers("start", "Type a move", WHITE_MOVES).answers("e2e4", "1.e4 is safe", BLACK_MOVES);
        terminal.answers("castling Kq", "Black to move.", BLACK_MOVES).answers("fen", " b Kq - 0 1", BLACK_MOVES);
        terminal.answers("help fork", "forks", BLACK_MOVES).answers("reset", "empty", WHITE);
        assert_eq!(fs::read_to_string(home.join("my lesson.fen")).unwrap(), "8/3k3p/3N4/1r6/8/8/7P/4K3 w - - 2 2\n");
    });
}

#[test]
fn save_asks_before_it_replaces_and_a_failure_keeps_the_board() {
    with_home(|home| {
        let (file, question) = (home.join("a.fen"), "a.fen exists. Replace it? (y/n): ");
        fs::write(&file, "no board").unwrap();
        let mut terminal = Terminal::run("cd; \"$0\"", home);
        terminal.shows(WHITE).ask(FORK, WHITE_MOVES);
        for line in ["load a.fen", "load missing.fen", "load .", "save nowhere/a.fen"] {
            terminal.answers(line, &format!("Cannot {line}: "), WHITE_MOVES).answers("fen", FORK, WHITE_MOVES);
        }
        terminal.ask("save a.fen", question);
        terminal.answers("n", "left as it was", WHITE_MOVES);
        assert_eq!(fs::read_to_string(&file).unwrap(), "no board");
        terminal.ask("save a.fen", question);
        terminal.answers("y", "Saved", WHITE_MOVES);
        assert_eq!(fs::read_to_string(&file).unwrap(), format!("{FORK}\n"));
    });
}

#[test]
fn a_check_is_told_as_it_is_added_and_next_is_told_once() {
    with_home(|home| {
        let ends = [0, 1].map(|_| {
            let mut terminal = Terminal::run("\"$0\"", home);
            terminal.shows(WHITE).ask("king e1", BLACK);
            terminal.answers("rook e8", "check", BLACK).ask("done", "status 0")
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
        assert!(["[♘]", "best move", "♗!", "hanging"].iter().all(|sign| report.contains(sign)), "{report}");
        let board = anstream::adapter::strip_str(&report).to_string().lines().take(9).collect::<Vec<_>>().join("\n");
        assert_eq!(piped("--format line", board).column(3), [fen]);
        assert!(Terminal::run("\"$0\" '4k3/4n3/8/8/8/8/8/K3R3 b'", home).before("status 0").contains("♞*"));
    });
}

#[test]
fn tab_and_the_hint_know_the_commands() {
    with_prompt(|terminal| {
        terminal.ask(FORK, WHITE_MOVES);
        terminal.keys("tr").shows("y <move>").keys("\tNd6\r").shows("best move").shows(WHITE_MOVES);
        terminal.answers("help skew\t", "skewers", WHITE_MOVES).answers("bes\t", "Nd6+", WHITE_MOVES);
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
