//! `enprise uci`, as a script and as a GUI speak to it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use enprise::{Position, Search};

use crate::run::{ENPRISE, command, piped, run};

fn said(script: &str) -> String {
    piped("uci", script).ok()
}

/// The word after each `key`.
fn values<'a>(said: &'a str, key: &str) -> Vec<&'a str> {
    let words: Vec<&str> = said.split_whitespace().collect();
    words.windows(2).filter(|pair| pair[0] == key).map(|pair| pair[1]).collect()
}

fn last_number(said: &str, key: &str) -> i64 {
    values(said, key).last().unwrap().parse().unwrap()
}

/// The engine with its input held open.
struct Gui(Child, Receiver<String>);

impl Gui {
    fn start() -> Gui {
        let mut child = command(ENPRISE).arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, receiver)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Gui(child, receiver)
    }

    /// What it says up to a line with that start.
    fn ask(&mut self, commands: &str, answer: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
        let mut said = String::new();
        while !said.lines().last().is_some_and(|line| line.starts_with(answer)) {
            said += &(self.1.recv_timeout(Duration::from_secs(60)).expect(commands) + "\n");
        }
        said
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn it_names_itself_and_passes_over_what_it_does_not_know() {
    let said = run(command(ENPRISE).arg("uci"), b"xboard\r\n\n\xff\0\n  uci \r\nsetoption\nstop\nisready").ok();
    let lines: Vec<&str> = said.lines().collect();
    assert!(lines[0].starts_with("id name enprise ") && lines[1].starts_with("id author "));
    let options = [
        "option name Skill Level type spin default 8 min 1 max 8",
        "option name Seed type spin default 0 min 0 max 2147483647",
        "option name UCI_Chess960 type check default false",
    ];
    assert_eq!(lines[2..], [options[0], options[1], options[2], "uciok", "readyok"]);
}

#[test]
fn each_depth_has_a_legal_line_and_the_last_starts_with_the_move() {
    let said = said("position startpos moves e2e4 e7e5\ngo depth 6\n");
    assert_eq!(values(&said, "depth"), ["1", "2", "3", "4", "5", "6"]);
    for (depth, (_, line)) in said.lines().filter_map(|line| line.split_once(" pv ")).enumerate() {
        assert!(format!("startpos moves e2e4 e7e5 {line}").parse::<Position>().is_ok(), "{line}");
        assert!(line.split(' ').count() >= depth.min(4), "{line}");
    }
    assert_eq!(values(&said, "pv").last(), values(&said, "bestmove").last());
}

#[test]
fn a_count_of_nodes_is_kept_and_gives_the_same_answer_each_time() {
    let twice = said("go nodes 5000\ngo nodes 5000\n");
    let (first, second) = twice.split_once("bestmove").unwrap();
    assert!((5000..5100).contains(&last_number(first, "nodes")));
    for key in ["cp", "nodes", "pv"] {
        assert_eq!(values(first, key), values(second, key));
    }
    assert!(last_number(&Gui::start().ask("go", "bestmove"), "nodes").abs_diff(Search::DEFAULT_NODES as i64) < 100);
}

#[test]
fn mates_are_counted_in_moves_and_a_finished_game_has_no_move() {
    for (position, score, best) in [
        ("startpos moves f2f3 e7e5 g2g4", "mate 1 ", "d8h4"),
        ("fen 7k/8/6K1/8/8/8/8/R7 b - - 0 1", "mate -1 ", "h8g8"),
        ("startpos moves f2f3 e7e5 g2g4 d8h4", "mate 0", "0000"),
        ("fen 7k/8/6Q1/8/8/8/8/K7 b - - 0 1", "cp 0", "0000"),
    ] {
        let said = said(&format!("position {position}\ngo depth 4\n"));
        assert!(said.contains(&format!("score {score}")), "{said}");
        assert_eq!(values(&said, "bestmove"), [best]);
    }
}

#[test]
fn the_side_that_is_behind_takes_a_third_repetition() {
    let game = "position fen 1n2k3/8/8/8/8/8/8/QN2K3 w - - 0 1 moves b1c3 b8c6 c3b1";
    assert!(last_number(&said(&format!("{game}\ngo depth 4\n")), "cp") < -500);
    let again = said(&format!("{game} c6b8 b1c3 b8c6 c3b1\ngo depth 4\n"));
    assert_eq!((last_number(&again, "cp"), values(&again, "bestmove")), (0, vec!["c6b8"]));
}

#[test]
fn castling_is_written_as_the_option_says() {
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1\n";
    let shuffled = "position fen 1k6/8/8/8/8/8/8/5KR1 w G - 0 1\ngo depth 1 searchmoves f1g1\n";
    let said = said(&format!("{castle}setoption name UCI_Chess960 value true\n{castle}{shuffled}"));
    assert_eq!(values(&said, "bestmove"), ["e1g1", "e1h1", "f1g1"]);
}

#[test]
fn a_bad_position_is_told_and_not_searched() {
    let endless = format!("startpos moves{}", " g1f3 g8f6 f3g1 f6g8".repeat(4000));
    for (position, fault) in [
        ("fen 8/8/x", "FEN"),
        ("startpos moves e2e4 e2e4", "e2e4"),
        ("fen k2/3/2K w", "3x3"),
        ("fen 8/8/8/8/8/8/8/K7 w - - 0 1", "Black has no king"),
        ("fen k7/8/8/8/8/8/8/R3K3 w - - 0 1", "Black is in check"),
        ("", "startpos"),
        (&endless, "64 KiB"),
    ] {
        let said = said(&format!("position {position}\ngo depth 1\nposition startpos\ngo depth 1 searchmoves a2a3\n"));
        assert!(said.starts_with("info string ") && said.lines().next().unwrap().contains(fault), "{said}");
        assert_eq!(values(&said, "bestmove"), ["0000", "a2a3"]);
    }
}

#[test]
fn no_limit_lifts_a_weaker_level() {
    let mut gui = Gui::start();
    gui.ask(
        "setoption name Seed value 5
position startpos moves e2e4 e7e5 g1f3
isready",
        "readyok",
    );
    for level in 1..=7 {
        let usual = gui.ask(
            &format!(
                "setoption name skill level value {level}
go"
            ),
            "bestmove",
        );
        let lavish = gui.ask("go depth 40 movetime 900000 nodes 900000000", "bestmove");
        for key in ["depth", "nodes", "bestmove"] {
            assert_eq!(values(&usual, key), values(&lavish, key), "level {level}");
        }
    }
    let said = gui.ask(
        "setoption name Skill Level value 9
go nodes 600",
        "bestmove",
    );
    assert!(said.starts_with("info string '9'") && last_number(&said, "nodes") < 700, "{said}");
}

#[test]
fn it_listens_while_it_thinks() {
    let mut gui = Gui::start();
    for position in ["startpos", "startpos moves f2f3 e7e5 g2g4"] {
        let thinking =
            gui.ask(&format!("position {position}\ngo infinite"), "info depth 2") + &gui.ask("isready", "readyok");
        assert!(!thinking.contains("bestmove"));
        assert!(!gui.ask("stop", "bestmove").contains("0000"));
    }
    gui.ask("position startpos\ngo depth 50", "info");
    gui.ask("quit", "bestmove");
    assert!(gui.0.wait().unwrap().success());
    assert_eq!(values(&said("go infinite\ngo depth 1\ngo infinite\n"), "bestmove").len(), 3);
}

#[test]
fn it_keeps_to_its_own_clock() {
    let mut gui = Gui::start();
    assert!(last_number(&gui.ask("go movetime 100", "bestmove"), "time") >= 100);
    for clock in ["wtime 99999999 btime 600 winc 99999999", "btime -5", "btime 200 binc 99999999 movestogo 1"] {
        let said = gui.ask(&format!("position startpos moves e2e4\ngo {clock}"), "bestmove");
        assert!(last_number(&said, "time") < 5000 && !said.contains("0000\n"), "{said}");
    }
}
