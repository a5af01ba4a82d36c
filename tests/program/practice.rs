//! Exercises in a pipe and at a terminal.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{ENPRISE, Outcome, command, piped, run};
use crate::snapshot::{Snapshot, assert_mentions};

pub const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w - - 0 1";
const GAME: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
                    [White \"Bo\"]\n[Black \"Cy\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 0-1\n";

/// A home of its own, with a file named `input` in it.
pub struct Learner(pub TempDir);

impl Learner {
    pub fn with(input: &str) -> Learner {
        let learner = Learner(TempDir::new().unwrap());
        fs::write(learner.0.path().join("input"), input).unwrap();
        learner
    }

    pub fn deck(&self) -> std::path::PathBuf {
        self.0.path().join(".local/share/enprise/deck.jsonl")
    }

    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut program = command(ENPRISE);
        program.env("HOME", self.0.path()).current_dir(self.0.path()).args(arguments.split_whitespace());
        program
    }

    /// The answers have commas between them.
    pub fn practise(&self, arguments: &str, answers: &str) -> Outcome {
        run(&mut self.command(&format!("practise {arguments}")), answers.replace(", ", "\n"))
    }

    pub fn summary(&self) -> Value {
        self.practise("--summary --format json", "").objects().remove(0)
    }

    pub fn counts(&self) -> [u64; 4] {
        let summary = self.summary();
        ["exercises", "due", "answers", "right"].map(|key| summary[key].as_u64().unwrap())
    }
}

/// The task of a position's exercise, and the grade of each answer.
fn grades(fen: &str, answers: &str) -> (String, String) {
    let objects = Learner::with(fen).practise("input --format json", answers).objects();
    let grades: Vec<_> = objects[1..].iter().map(|it| it["grade"].as_str().unwrap_or("none")).collect();
    (objects[0]["exercise"]["goal"].as_str().unwrap_or("none").to_owned(), grades.join(" "))
}

#[test]
fn a_wrong_move_gets_its_refutation_and_the_solution_its_sentence() {
    let outcome = Learner::with(FORK).practise("input", "Nc5, Nf9, hnit, hint, Nd6, Nxb5");
    Snapshot::new().add("Nc5, Nf9, hnit, hint, Nd6, Nxb5", &format!("{}{}", outcome.out, outcome.err));
    let (task, rest) = outcome.out.split_once("Wrong:").unwrap();
    assert!(task.contains("win a piece") && !task.contains("fork") && !task.contains("Nd6"), "{task}");
    assert_mentions(rest, "Rxc5, forks, 0 of 1");
    outcome.assert_errors(&[("line 2: ", "illegal"), ("line 3: ", "hint")]);
}

#[test]
fn every_move_that_is_as_good_is_right_and_one_that_wins_less_is_no_failure() {
    for (fen, answers, goal, expected) in [
        ("6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w", "Ra8", "mate-in-1", "right"),
        ("6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w", "Re8", "mate-in-1", "right"),
        ("6k1/5ppp/8/8/8/8/n4PPP/R3R1K1 w", "Rxa2, Re8", "mate-in-1", "good right"),
        ("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6, Qg7", "mate-in-1", "wrong right"),
        ("4k3/pp6/8/3q4/8/2N2B2/PP6/4K3 w", "Nxd5", "win-piece", "right"),
        ("4k3/pp6/8/3q4/8/2N2B2/PP6/4K3 w", "Bxd5", "win-piece", "right"),
        ("r1r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 b", "h6", "none", ""),
        ("1r4k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w", "Rd7, Rd8, Rxd8", "mate-in-2", "wrong right right"),
        ("6k1/pp3pp1/7p/r7/1Q2n3/7P/PP3PP1/6K1 w", "Qxe4, Qxa5", "win-piece", "good right"),
        ("r4bnr/3k4/1pp4p/p3Q1p1/Pn1P4/3P2B1/1P1N1PPP/R3K2R w KQ", "O-O", "win-piece", "good"),
        ("8/4k3/8/3K4/4P3/8/8/8 w", "e5, Ke5", "win-ending", "wrong right"),
    ] {
        assert_eq!(grades(fen, answers), (goal.to_owned(), expected.to_owned()), "{fen}");
    }
    let learner = Learner::with("6k1/pp3pp1/7p/r7/1Q2n3/7P/PP3PP1/6K1 w");
    learner.practise("input", "Qxe4, Qxa5");
    assert_eq!(learner.counts(), [1, 0, 1, 1]);
}

#[test]
fn a_players_mistakes_say_which_game_and_afterwards_what_was_played() {
    let learner = Learner::with(GAME);
    let said = learner.practise("input --player bo", "Nf6, g6, Nxe5").ok();
    Snapshot::new().add("Nf6, g6, Nxe5", &said);
    let (before, after) = said.split_once("Wrong").unwrap();
    assert!(before.starts_with("1 ") && !before.contains("Nf6"), "Black's side, and no answer:\n{before}");
    assert_mentions(before, "Ada - Bo, stop the threat");
    assert_mentions(after, "In the game: 3...Nf6??, 3.Nxe5 was a mistake, 1 of 2");

    learner.practise("input --player bo", "quit");
    assert_eq!(learner.counts(), [2, 0, 2, 1]);
    assert!(learner.practise("input --player bo --new", "").err.contains("nothing new"));
    assert_eq!(learner.practise("input --player bo --theme mate", "answer, answer").out.matches("Exercise").count(), 1);
    assert_eq!(learner.practise("input --player nobody", "").code, 1);
}

#[test]
fn a_tactic_that_stays_on_the_board_is_one_exercise() {
    let learner = Learner::with(&format!("[FEN \"{FORK}\"]\n\n1. h3 h6 2. h4 h5 3. Kf2 *"));
    learner.practise("input", "");
    let deck = fs::read_to_string(learner.deck()).unwrap();
    assert_eq!(deck.matches("\"line\":\"e4d6").count(), 1, "{deck}");
}

#[test]
fn a_lichess_puzzle_starts_after_its_first_move_and_is_chosen_by_its_rating() {
    let rows = "PuzzleId,FEN,Moves,Rating\n\
                a,4k3/7p/1r6/8/4N3/8/7P/4K3 b - - 0 1,b6b5 e4d6 e8f8 d6b5,900\n\
                b,6k1/4rppp/8/8/8/8/5PPP/R5K1 b - - 0 1,e7b7 a1a8 b7b8 a8b8,1500\n";
    let learner = Learner::with(rows);
    let objects = learner.practise("input --rating 600-1200 --format json", "Nd6, Nxb5").objects();
    assert_eq!(objects[0]["exercise"]["fen"], "4k3/7p/8/1r6/4N3/8/7P/4K3 w - - 1 2");
    assert_eq!(
        [&objects[1]["reply"]["san"], &objects[2]["finished"], &objects[2]["exercise"]],
        [&json!("Kf8"), &json!(true), &Value::Null]
    );
    assert_eq!(piped("scan --rating 1000- --ply 1 --fields id", rows).ok(), "id\nb\n");
    assert!(Learner::with(FORK).practise("input --rating 600-1200", "").err.contains("'Rating'"));
    assert_eq!(piped("scan --rating 600-1200 --ply 1 --only checkmate", rows).err, "");
    assert_eq!(learner.practise("input --rating 1200-600", "").code, 2);
}

#[test]
fn the_course_starts_with_squares_and_goes_on_where_it_was_left() {
    let (learner, lesson) = (Learner::with(""), "check".parse::<enprise::Lesson>().unwrap());
    let checkers = |exercise: enprise::Exercise| exercise.position().checkers()[0].to_string();
    let answers: Vec<_> = lesson.exercises().take(3).map(checkers).collect();
    let said = learner.practise("--limit 2", &format!("none, {}, {}", answers[0], answers[1].to_uppercase())).ok();
    assert_mentions(&said, "Lesson: Check, Wrong, 1 of 2");
    assert!(!learner.practise("--limit 1", &answers[2]).ok().contains("Lesson"));
    assert_eq!(learner.summary()["lessons"][0], json!({ "name": "check", "exercises": 24, "solved": 3 }));
    Snapshot::new().add("--lesson list", &learner.practise("--lesson list", "").ok());
    assert!(learner.practise("--lesson frok", "").err.contains("'fork'"));
}

#[test]
fn an_ending_is_played_out_against_perfect_defence() {
    let said = Learner::with("").practise("--lesson rook --limit 24", &format!("{}answer", "skip, ".repeat(23))).ok();
    let solution = said.lines().find(|line| line.starts_with("The solution")).unwrap();
    assert!(solution.ends_with('#') && solution.contains("13."), "{solution}");
}

#[test]
fn the_prompt_practises_its_game_and_keeps_its_board() {
    let learner = Learner::with("");
    let said = run(&mut learner.command(""), "startpos moves e4 e5 Bc4 Nc6 Qh5 Nf6\npractise\ng6\nfen\nquit\n").ok();
    assert_mentions(&said, "stop the threat, g6 is right, r1bqkb1r/pppp1ppp/2n2n2");
    assert_eq!(learner.counts(), [1, 0, 1, 1]);
}

#[test]
fn a_link_holds_up_to_twelve_positions_and_no_answer() {
    let page = "--format link --page https://example.org/chess/?old=1";
    let link = piped(&format!("review --player bo {page}"), GAME).ok();
    assert!(link.starts_with("https://example.org/chess/?mode=solve&set=r1bqkbnr/"), "{link}");
    assert_eq!(link.matches('~').count(), 1);
    assert_eq!(piped(&format!("scan {page}"), format!("{FORK}\n").repeat(20)).ok().matches("4k3/7p").count(), 12);
    assert_eq!([piped("scan --format link", "").code, piped(&format!("scan {page} --limit 13"), "").code], [2, 2]);
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_lesson_waits_and_ctrl_c_keeps_what_went_wrong() {
    let learner = Learner::with("");
    let mut terminal = crate::pty::Terminal::run("\"$0\" practice --lesson capture", learner.0.path());
    terminal.shows("Lesson: Captures").shows("Press Enter to begin: ").keys("\r").shows("Exercise 1.");
    terminal.shows("Your answer: ").keys("none\r").shows("Wrong").shows("Your answer: ").keys("\x03").shows("status 0");
    assert!(fs::read_to_string(learner.deck()).unwrap().contains(r#""end":"open","wrong":1"#));
}

#[test]
fn a_word_is_explained_during_an_exercise_and_none_is_told_from_too_few() {
    let said = Learner::with(FORK).practise("--lesson check", "help fork, none").ok();
    assert!(said.contains("One piece attacks two at once") && said.contains("There is at least one."), "{said}");
}
