//! Solved endings in each way of asking: their JSON, their words, and what they decide.

use serde_json::{Value, json};

use crate::run::{piped, with_args};
use crate::snapshot::{Snapshot, assert_mentions};

const OPPOSITION: &str = "8/4k3/8/3K4/4P3/8/8/8 w";
/// Four pieces, on a board that is solved at once.
const QUEEN_AND_ROOK: &str = "4k/4r/5/5/KQ3 w";

fn answers(script: &str) -> Vec<Value> {
    piped("--format json", format!("{script}\nquit")).objects()
}

fn sans(moves: &Value) -> Vec<&str> {
    moves.as_array().unwrap().iter().map(|play| play["san"].as_str().unwrap()).collect()
}

#[test]
fn three_pieces_are_solved_whenever_the_search_runs() {
    let report = answers("queen h1\nwhite king e1\nblack king e5\nbest").remove(0);
    let (ending, advice) = (&report["ending"], &report["advice"]);
    assert_eq!((&ending["result"], &ending["mate"]), (&json!("win"), &json!(7)));
    assert_eq!((&advice["uci"], &advice["score"]), (&ending["moves"][0]["uci"], &Value::Null));
    let line = advice["line"].as_array().unwrap();
    assert!(line.len() == 13 && line[12].as_str().unwrap().ends_with('#'), "{advice}");
    assert_eq!(piped("--format json", OPPOSITION).objects()[0].get("ending"), None);
}

#[test]
fn a_game_that_is_over_has_its_result_and_no_move() {
    for (board, result, mate) in [("k2/1Q1/1K1 b", "loss", json!(0)), ("k2/2Q/1K1 b", "draw", Value::Null)] {
        let ending = answers(&format!("{board}\nsolve")).remove(0)["ending"].take();
        assert_eq!((&ending["result"], &ending["mate"], &ending["moves"]), (&json!(result), &mate, &json!([])));
    }
}

#[test]
fn each_idea_is_named_where_it_decides() {
    let mut prose = Snapshot::new();
    for (board, facts) in [
        (OPPOSITION, "white, wins, only, Ke5, opposition"),
        ("8/4k3/8/4K3/4P3/8/8/8 b", "black, mated, opposition"),
        ("8/4k3/8/4K3/8/4P3/8/8 w", "e4, waiting"),
        ("8/8/8/6k1/1P6/8/8/7K b", "draw, square of the pawn"),
        ("8/8/8/7k/1P6/8/8/7K b", "mated, outside the square"),
        ("8/3k4/8/4K3/4P3/8/8/8 w", "key square"),
        ("8/2k5/8/PK6/8/8/8/8 b", "draw, rook's pawn"),
        ("6/2k3/K5/P5/6/4B1 b", "draws, only, wrong bishop"),
        ("8/8/8/4k3/8/8/8/4K2Q w", "mates in 7, shuts"),
        ("7k/8/8/6Q1/8/8/8/K7 w", "king up, Qg6, stalemate"),
        ("8/6P1/8/8/8/8/2K5/k7 w", "mates in 2"),
        ("8/5P1k/5K2/8/8/8/8/8 w", "f8=R, rook, stalemate"),
        ("8/8/8/4k3/8/8/8/R3K3 w - - 90 99", "mates in 14, fifty-move"),
        ("8/8/8/4k3/8/8/8/N3K3 w", "draw"),
    ] {
        let text = answers(&format!("{board}\nsolve")).remove(0)["ending"]["text"].take();
        assert_mentions(text.as_str().unwrap(), facts);
        prose.add(board, text.as_str().unwrap());
    }
}

#[test]
fn only_a_move_that_changes_the_result_is_a_mistake() {
    let [list, spoilt, kept] = &answers(&format!("{OPPOSITION}\nmoves\ntry e5\ntry Ke5"))[..] else { panic!() };
    for entry in list["moves"].as_array().unwrap() {
        assert_eq!(entry["group"], if entry["san"] == "Ke5" { "winning" } else { "losing" }, "{entry}");
    }
    let mistake = &spoilt["mistake"];
    let facts =
        [&spoilt["group"], &mistake["kind"], &mistake["themes"], &mistake["better"]["san"], &mistake["line"][0]];
    assert_eq!(json!(facts), json!(["losing", "blunder", ["ending"], "Ke5", "Kd7"]));
    assert_eq!(spoilt["verdict"], "1.e5?? lets Black take the opposition, and it is a draw. Ke5 wins.");
    assert_eq!((&kept["group"], &kept["mistake"]), (&json!("winning"), &Value::Null));

    let slower = answers("7k/8/5K2/8/8/8/8/6Q1 w\ntry Qa1").remove(0);
    assert_eq!((&slower["group"], &slower["mistake"]), (&json!("winning"), &Value::Null));
    let lost = answers("8/4k3/8/4K3/4P3/8/8/8 b\ntry Kd8").remove(0);
    assert_eq!((&lost["group"], &lost["mistake"]), (&json!("losing"), &Value::Null));
}

#[test]
fn a_review_trusts_the_table_and_not_the_evaluations() {
    let game = format!(
        "[FEN \"{OPPOSITION}\"] 1. Ke5 {{[%eval 9]}} Kd7 {{[%eval 9]}} 2. Kd5 {{[%eval 0]}} Ke7 {{[%eval 0]}} 3. e5 {{[%eval 0]}} *"
    );
    let mistakes = piped("review --format json", game).objects();
    assert_eq!(mistakes.iter().map(|it| it["move"].as_str().unwrap()).collect::<Vec<_>>(), ["e5"]);
}

#[test]
fn the_advice_does_not_repeat_a_won_position_a_third_time() {
    let start = "8/8/8/4k3/8/8/8/4K2Q w";
    let first = answers(&format!("{start}\nbest")).remove(0)["advice"].take();
    let (there, back) = (first["uci"].as_str().unwrap(), format!("{}{}", first["to"].as_str().unwrap(), "h1"));
    let reply = first["line"][1].as_str().unwrap();
    let round = format!("{there} {reply} {back} Ke5");
    let report = answers(&format!("{start} moves {round} {round}\nbest")).remove(0);
    assert_eq!((&report["ending"]["moves"][0]["uci"], &report["advice"]["score"]), (&first["uci"], &Value::Null));
    assert_ne!(report["advice"]["uci"], first["uci"]);
}

#[test]
fn a_move_that_lets_the_reply_repeat_throws_the_win_away() {
    let verdict = answers("8/8/8/4k3/8/8/8/R3K3 w moves Ra2 Ke6 Ra1 Ke5 Ra2 Ke6\ntry Ra1").remove(0);
    let mistake = &verdict["mistake"];
    assert_eq!(
        json!([verdict["group"], mistake["themes"], mistake["line"]]),
        json!(["losing", ["repetition"], ["Ke5"]])
    );
}

#[test]
fn best_says_when_it_has_only_estimated_an_ending() {
    assert_mentions(&piped("", "1K6/3p4/4k3/7P/8/8/8/8 w\nbest\nquit").ok(), "estimate, 'solve'");
}

#[test]
fn a_tactic_is_given_only_if_it_is_the_advised_move() {
    let boards = (0..8)
        .map(|before| format!("8/8/7k/{before}P{}/8/8/8/K7 w\n", 7 - before).replace("0P", "P").replace("P0", "P"));
    let reports = piped("scan --tactics --format json", boards.collect::<String>()).objects();
    assert!(reports.iter().any(|it| it["tactic"].is_object()) && reports.iter().any(|it| it["tactic"].is_null()));
    for report in reports.iter().filter(|it| it["tactic"].is_object()) {
        assert_eq!(report["tactic"]["uci"], report["ending"]["moves"][0]["uci"]);
        assert_eq!(report["tactic"]["uci"], report["advice"]["uci"]);
    }
}

#[test]
fn four_pieces_are_solved_on_request_and_then_stay_solved_on_that_board() {
    let [before, solved, after, other] =
        &answers(&format!("{QUEEN_AND_ROOK}\nbest\nsolve\nbest\n{QUEEN_AND_ROOK}\nbest"))
            .into_iter()
            .filter(|it| it.get("ending").is_some())
            .collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert_eq!([&before["ending"], &other["ending"]], [&Value::Null; 2]);
    assert_eq!((&solved["ending"]["result"], &after["ending"]), (&json!("win"), &solved["ending"]));
    let by_flag = with_args(&[QUEEN_AND_ROOK, "--solve", "--format", "json"]).objects().remove(0);
    assert_eq!(sans(&by_flag["ending"]["moves"]), sans(&solved["ending"]["moves"]));
}

#[test]
fn past_its_limit_solve_names_it_and_the_flag_gives_null() {
    let wide = |width: usize| format!("k{0}/{width}/KR{1} w", width - 1, width - 2);
    for (size, board, facts) in [
        ("8x8", "4k3/4p3/4p3/8/8/8/4P3/4K3 w".to_owned(), "four, 8x8, 5"),
        ("17x3", wide(17), "three, 16x16, 17x3"),
        ("9x3", "kr7/9/KR7 w".to_owned(), "four, 9x3"),
        ("8x8", "8/8/8/8/8/8/8/KR6 w".to_owned(), "both kings"),
        ("8x8", "k7/8/8/8/8/8/8/RK6 w".to_owned(), "legal"),
    ] {
        piped(&format!("--size {size}"), format!("{board}\nsolve\nquit")).assert_errors(&[("line 2: ", facts)]);
        let report = with_args(&[&board, "--size", size, "--solve", "--format", "json"]).objects().remove(0);
        assert_eq!(report.get("ending"), Some(&Value::Null), "{board}");
    }
    let result = |flag| piped(&format!("scan --size 16x3 {flag} --fields ending.result"), wide(16)).ok();
    assert_eq!([result("--solve"), result("")], ["ending.result\nwin\n", "ending.result\n\"\"\n"]);
    assert_eq!(with_args(&[OPPOSITION, "--solve", "--no-tactics"]).code, 2);
}

#[test]
fn threads_do_not_change_the_answers() {
    let kinds = || "QRBNP".chars();
    let boards = kinds()
        .flat_map(|white| kinds().map(move |black| format!("4k/3{}1/5/{white}4/K4 w\n", black.to_ascii_lowercase())));
    let boards = boards.collect::<String>().repeat(8);
    let [one, many] =
        [1, 8].map(|threads| piped(&format!("scan --solve --format json --threads {threads}"), &boards).ok());
    assert!(one == many && one.contains(r#""result":"win""#));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_solve_and_leaves_the_board() {
    const PAWNS: &str = "8/8/3k4/2p5/5P2/4K3/8/8 w - - 0 1";
    crate::pty::with_home(|home| {
        let mut terminal = crate::pty::Terminal::run("exec \"$0\" --solve", home);
        terminal.shows(crate::pty::WHITE).keys(&format!("{PAWNS}\r")).shows("White to move (or");
        for line in ["solve\r", "done\r"] {
            terminal.keys(line).shows("Solving").keys("\x03").shows("Stopped.").shows("White to move (or");
            terminal.keys("fen\r").shows(PAWNS).shows("White to move (or");
        }
    });
}
