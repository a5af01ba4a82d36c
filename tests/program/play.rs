//! A game against the program.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use chrono::Local;
use enprise::{Game, NamedMove, Position, Search, Size, Status};
use serde_json::Value;

use crate::random::scattered;
use crate::run::{ENPRISE, command, piped};
use crate::snapshot::{Snapshot, assert_mentions};

const OPEN_GAME: &str = "play startpos moves e4 e5 --level 8 --seed 1";

/// A dialogue in JSON, with the last object.
struct Table(Child, BufReader<ChildStdout>, Value);

impl Table {
    fn open(arguments: &str) -> Table {
        let mut program = command(ENPRISE);
        program.args(["play", "--format", "json"]).args(arguments.split(' '));
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut table = Table(child, output, Value::Null);
        table.listen();
        table
    }

    fn listen(&mut self) -> &Value {
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        self.2 = serde_json::from_str(&line).unwrap();
        &self.2
    }

    fn say(&mut self, line: impl std::fmt::Display) -> &Value {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.listen()
    }

    fn position(&self) -> Position {
        self.2["fen"].as_str().unwrap().parse().unwrap()
    }

    /// Plays to the end, and returns the game.
    fn play_out(mut self, mut choose: impl FnMut(&Position) -> enprise::Move) -> Game {
        while self.2["result"] == "*" {
            self.say(choose(&self.position()));
        }
        assert!(self.2["outcome"].is_string() && self.2["mistakes"].is_array(), "{}", self.2);
        self.say("pgn")["pgn"].as_str().unwrap().parse().unwrap()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn the_coach_says_why_and_offers_the_move_back_and_the_end_has_the_review() {
    let moves = "Ba6\nundo\nBa6\ngo\nresign\n";
    let said = piped(OPEN_GAME, moves).ok();
    // The PGN has today's date.
    Snapshot::new().add(moves, said.split_once("[Event").unwrap().0);
    let (game, review) = said.split_once("Review").unwrap();
    assert_eq!(game.matches("Coach: 2.Ba6?? allows").count(), 2);
    assert!(!game.contains("Better") && review.contains("Better was"));
    assert_mentions(game, "takes your bishop on a6, Black wins, resigned");
}

#[test]
fn the_pgn_has_the_day_the_players_and_only_the_moves_that_stood() {
    let today = || Local::now().format("[Date \"%Y.%m.%d\"]").to_string();
    // Midnight may pass in between.
    let (before, said, after) = (today(), piped(OPEN_GAME, "Nf3\nundo\nBa6\ngo\nresign\npgn\n").ok(), today());
    assert!(said.contains(&before) || said.contains(&after), "{said}");
    let rest = "[White \"You\"]\n[Black \"enprise level 8\"]\n[Result \"0-1\"]\n\n1. e4 e5 2. Ba6 Nxa6 0-1";
    assert!(said.trim_end().ends_with(rest), "{said}");
}

#[test]
fn without_the_coach_nothing_is_said_until_the_end() {
    let said = piped(&format!("{OPEN_GAME} --no-coach"), "Ba6\nQh5\n").ok();
    assert!(!said.contains("Coach") && !said.contains("Ba6?"), "{said}");
}

#[test]
fn a_missed_mate_and_the_programs_blunder_are_told_without_the_move() {
    let mut table = Table::open("6k1/5ppp/8/8/8/8/8/R3K3 w --seed 1");
    let round = table.say("Ke2");
    assert_eq!((&round["coach"], &round["offer"]), (&"Coach: 1.Ke2? misses a mate.".into(), &true.into()));

    let coaching = |seed| Table::open(&format!("startpos moves e4 e5 d4 Qh4 Nf3 --as white --level 1 --seed {seed}"));
    let mut table = (1..30).map(coaching).find(|table| table.2["coach"].is_string()).expect("level 1 never errs");
    assert_eq!(table.2["coach"], "Coach: That was a mistake. There is something to find.");
    assert!(Search::default().tactic(&table.position()).unwrap().is_some());
    assert_eq!(table.say("hint")["step"], "idea");
}

#[test]
fn undo_takes_a_whole_move_back_and_an_illegal_move_costs_nothing() {
    let mut table = Table::open("--seed 3 --no-coach");
    let (start, after) = (table.2.clone(), table.say("e4").clone());
    assert!(table.say("Ke3")["error"].as_str().unwrap().contains("illegal"));
    assert_eq!(table.say("undo")["fen"], start["fen"]);
    assert_eq!(table.say("undo")["error"], "There is nothing to undo.");
    assert_eq!(table.say("redo")["fen"], after["fen"]);
    assert!(table.say("knight f3")["reply"].is_object());
}

#[test]
fn a_seed_repeats_a_game_and_others_vary_it_from_the_first_move() {
    for level in 1..=8 {
        let first = |seed| Table::open(&format!("--as black --no-coach --level {level} --seed {seed}")).position();
        assert_eq!(first(1), first(1));
        assert!((1..=6).map(first).collect::<HashSet<_>>().len() > 1, "level {level}");
    }
}

#[test]
fn every_game_ends_on_any_board() {
    let mut random = fastrand::Rng::with_seed(1);
    for (level, board) in
        [(1, "--size 5x5"), (2, "--size 6x6"), (1, "startpos"), (3, "k8r/10/10/10/10/10/10/10/PP8/K9")]
    {
        let table = Table::open(&format!("{board} --level {level} --seed 1 --no-coach --nodes 3000"));
        let game = table.play_out(|position| random.choice(position.legal_moves()).unwrap());
        assert!(game.position().legal_moves().is_empty() || game.draw().is_some(), "{board}");
        assert_eq!(game.tag("Black"), Some(&*format!("enprise level {level}")));
    }
}

/// A legal position with both kings, in which the game goes on. The smallest boards have none.
fn playable(random: &mut fastrand::Rng, size: Size, most_pieces: usize) -> Option<Position> {
    let is_playable = |position: &Position| {
        let has_kings =
            position.board().pieces().filter(|(_, piece)| piece.kind == enprise::PieceKind::King).count() == 2;
        has_kings && matches!(position.status(), Status::Safe | Status::Check) && position.draw().is_none()
    };
    (0..200).map(|_| scattered(random, size, most_pieces)).find(is_playable)
}

/// `ALL_SIZES=1` takes all 676, and not only a sample.
#[test]
fn random_boards_of_every_size_get_legal_advice_endings_and_replies() {
    let (mut random, search) = (fastrand::Rng::with_seed(8), Search::default().with_nodes(1000));
    let step = if std::env::var_os("ALL_SIZES").is_some() { 1 } else { 53 };
    let is_legal = |start: &Position, line: &[NamedMove]| {
        let mut position = start.clone();
        line.iter().all(|step| position.play(step.as_move()).is_ok())
    };
    let mut games = 0;
    for index in (0..26 * 26).step_by(step).chain([2 * 26 + 7, 4 * 26 + 4]) {
        let size = Size::new(1 + index % 26, 1 + index / 26).unwrap();
        if let Some(start) = playable(&mut random, size, 3) {
            let ending = search.clone().with_solve().ending(&start).unwrap();
            assert_eq!(ending.is_some(), size.width().max(size.height()) <= 16, "{start}");
            assert!(ending.iter().flat_map(|it| &it.moves).all(|&play| is_legal(&start, &[play])), "{start}");
        }
        let pieces = random.usize(4..16);
        let Some(mut position) = playable(&mut random, size, pieces) else { continue };
        let level = random.u8(1..=8);
        let mut table =
            Table::open(&format!("{position} --size {size} --level {level} --seed 1 --no-coach --nodes 1000"));
        while table.2["result"] == "*" {
            let advice = search.advice(&position).unwrap().unwrap();
            assert!(is_legal(&position, &advice.line), "{position}");
            let play =
                if random.bool() { advice.play.as_move() } else { random.choice(position.legal_moves()).unwrap() };
            position.play(play).unwrap();
            if let Some(reply) = table.say(play)["reply"]["uci"].as_str() {
                position.play(position.parse_move(reply).unwrap()).unwrap();
            }
            assert_eq!(table.2["fen"], position.to_string(), "{}", table.2);
        }
        games += 1;
    }
    assert!(games > 10, "{games}");
}

#[test]
fn on_one_rank_a_move_that_could_be_a_short_fen_is_a_move() {
    for play in ["q1p1", "Kp1"] {
        let mut table = Table::open("k1N9R3K --size 17x1 --turn white --no-coach");
        assert_eq!(table.say(play)["reply"]["uci"], "a1b1");
    }
}

#[test]
fn from_level_three_it_mates_a_bare_king_that_defends_perfectly() {
    for (level, board) in [(3, "8/8/8/4k3/8/8/8/R3K3"), (3, "8/8/8/4k3/8/8/8/Q3K3"), (7, "8/8/3k4/8/8/8/8/K6R")] {
        let table = Table::open(&format!("{board} --as black --level {level} --no-coach"));
        let game = table.play_out(|it| Search::default().advice(it).unwrap().unwrap().play.as_move());
        assert_eq!((game.position().status(), game.tag("Result")), (Status::Checkmate, Some("1-0")), "{board}");
    }
}

#[test]
fn fifty_moves_end_the_game() {
    let mut table = Table::open("4k2r/8/8/8/8/8/8/R3K3_w_-_-_99_80");
    assert_eq!(table.say("Kd1")["result"], "1/2-1/2");
    assert_eq!(table.say("Kd7")["error"], "The game is over.");
    assert_eq!(table.say("play")["fen"], "4k2r/8/8/8/8/8/8/R3K3 w - - 99 80");
}

#[test]
fn a_board_that_cannot_be_played_from_is_refused_with_the_cause() {
    for (board, cause) in [
        ("rook e4 king e8", "White has none"),
        ("k7/8/8/8/8/8/8/R3K3 w", "illegal"),
        ("startpos moves f3 e5 g4 Qh4", "checkmate"),
        ("k7/8/8/8/8/8/8/4K3 w", "material"),
        ("--size 9x9", "no usual start"),
    ] {
        let outcome = piped(&format!("play {board}"), "");
        assert!(outcome.code == 1 && outcome.out.is_empty() && outcome.err.contains(cause), "{outcome:?}");
    }
    assert_eq!(piped("play --level 9", "").code, 2);
}

#[test]
fn the_end_of_input_prints_the_game() {
    for ending in ["", "quit", "done"] {
        let said = piped("", format!("play level 1 seed 4\ne4\n{ending}\n")).ok();
        let game: Game = said[said.find("[Event").unwrap()..].parse().unwrap();
        assert_eq!((game.moves().len(), game.tag("White")), (2, Some("You")));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_in_a_pipe_prints_the_game() {
    let mut table = Table::open("--seed 1 --no-coach");
    table.say("e4");
    table.say("fen");
    assert!(command("kill").args(["-INT", &table.0.id().to_string()]).status().unwrap().success());
    assert!(table.listen()["pgn"].as_str().unwrap().contains("1. e4 "));
    assert!(!table.0.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn at_a_terminal_another_move_takes_the_blunders_place_and_a_saved_game_goes_on() {
    use crate::pty::{Terminal, WHITE, with_home};

    with_home(|home| {
        let mut terminal = Terminal::run(&format!("\"$0\" {OPEN_GAME}"), home);
        terminal.shows("Your move: ").keys("Ba6\r").shows("Coach: 2.Ba6??").shows("Take it back? (y/n): ");
        terminal.keys("Nf3\r").shows("Black plays 2...").shows("Your move: ");
        terminal.keys("\x03").shows("'save game.pgn'").shows("Your move: ");
        terminal.keys("save ~/game.pgn\r").shows("Saved").shows("Your move: ");
        assert!(!terminal.keys("\x04").before("status 0").contains("[Event"));

        let mut terminal = Terminal::run("\"$0\"", home);
        terminal.shows(WHITE).keys("load ~/game.pgn\rplay\r").shows("You play White against level 8");
        terminal.shows("Your move: ").keys("resign\r").shows("Review").shows("Enter a command: ");
        terminal.keys("\x04").shows("1. e4 e5 2. Nf3").shows("0-1").shows("status 0");
    });
}

#[test]
fn a_game_that_another_has_replaced_is_printed_too() {
    let said = crate::run::piped("play --seed 1", "e4\nresign\nplay\nd4\n").out;
    let pgn = said.split_once("not saved").unwrap().1;
    assert!(pgn.contains("1. e4 ") && pgn.contains("1. d4 "), "{pgn}");
}
