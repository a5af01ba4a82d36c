//! The move to play, its reasons, and the hints that lead to it.

use serde_json::{Value, json};

use crate::run::{piped, with_args};
use crate::snapshot::{Snapshot, assert_mentions, mentions};

const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w";
const PERPETUAL: &str = "6k1/6p1/8/7Q/8/8/qr4PP/7K w";
const SCHOLAR: &str = "startpos moves e4 e5 Bc4 Nc6 Qh5";

fn report(board: &str) -> Value {
    with_args(&[board, "--tactics", "--format", "json"]).objects().remove(0)
}

fn objects(script: &str) -> Vec<Value> {
    piped("--format json", format!("{script}\nquit")).objects()
}

#[test]
fn the_advice_is_the_tactic_if_there_is_one() {
    let report = report(FORK);
    for key in ["from", "to", "san", "uci", "side", "line", "text"] {
        assert_eq!(report["advice"][key], report["tactic"][key], "{key}");
    }
    assert_eq!(report["advice"]["reasons"], json!(["tactic"]));
    assert!(report["advice"]["score"].as_i64().unwrap() > 100);
    assert_eq!(self::report("6k1/5ppp/8/8/8/8/8/R3K3 w")["advice"]["score"], Value::Null);
    assert_eq!(self::report("pawn e4 rook f5")["advice"]["san"], "exf5");
}

#[test]
fn an_illegal_finished_or_kingless_quiet_board_gets_no_advice() {
    for board in ["k7/8/8/8/8/8/8/R3K3 w", "k7/2Q5/8/8/8/8/8/4K3 b", "k7/8/8/8/8/8/8/4KN2 w", "rook e4 king e8"] {
        assert_eq!(report(board).get("advice"), Some(&Value::Null), "{board}");
        let hint = objects(&format!("{board}\nhint")).remove(0);
        assert!(hint["hint"].is_string() && hint["step"].is_null(), "{board}: {hint}");
    }
    assert_eq!(with_args(&[FORK, "--format", "json"]).objects()[0].get("advice"), None);
}

#[test]
fn advice_is_a_field_that_turns_the_search_on() {
    let table = piped("scan --fields advice,advice.uci,advice.reasons", format!("{PERPETUAL}\n")).ok();
    assert_eq!(table, "advice,advice.uci,advice.reasons\nQe8+,h5e8,perpetual\n");
}

#[test]
fn a_report_tells_a_saving_draw_and_what_stops_a_danger_but_no_quiet_move() {
    let mut snapshot = Snapshot::new();
    assert_mentions(&snapshot.piped("", PERPETUAL).ok(), "losing, Qe8+, perpetual");
    let report = snapshot.piped("", SCHOLAR).ok();
    let danger = report.lines().find(|line| line.starts_with("Danger")).unwrap();
    assert_mentions(danger, "Qxf7#, Qe7, g6, stop");
    assert!(!mentions(danger, "Nf6"), "{danger}");
    let quiet = self::report("startpos")["advice"]["san"].take();
    assert!(!mentions(&piped("", "startpos").ok(), quiet.as_str().unwrap()));
    assert_mentions(&piped("", "startpos\nbest\nquit").ok(), quiet.as_str().unwrap());
}

#[test]
fn hints_give_the_idea_the_piece_and_then_the_move() {
    let text = Snapshot::new().piped("", format!("{FORK}\nhint\nhint\nhint\nhint\nquit")).ok();
    let [idea, piece, play, again] = text.lines().collect::<Vec<_>>()[..] else { panic!("{text}") };
    assert!(mentions(idea, "fork") && !mentions(idea, "knight") && !idea.contains("d6"), "{idea}");
    assert!(mentions(piece, "e4") && !piece.contains("d6"), "{piece}");
    assert!(mentions(play, "Nd6+") && play == again, "{text}");

    let hints = objects(&format!("{FORK}\nhint\nhint\nhint"));
    let given: Vec<_> = hints.iter().map(|it| json!([it["step"], it["from"], it["move"]["uci"]])).collect();
    assert_eq!(json!(given), json!([["idea", null, null], ["piece", "e4", null], ["move", "e4", "e4d6"]]));
}

#[test]
fn hints_start_again_on_another_board_and_go_on_after_a_question() {
    let grid = "....k\n.....\n.....\nP....\n....K";
    for (between, step) in [("try h3", "piece"), ("flip", "piece"), ("h3", "idea"), (FORK, "idea"), (grid, "idea")] {
        let answers = objects(&format!("{FORK}\nhint\n{between}\nhint"));
        assert_eq!(answers.last().unwrap()["step"], step, "{between}");
    }
}

#[test]
fn a_hint_that_fails_has_its_one_object() {
    for (flags, script) in [("", "start\nhint me"), ("--strict", "start\nknigt d5\nhint")] {
        let outcome = piped(&format!("--format json {flags}"), format!("{script}\nquit"));
        assert!(matches!(&outcome.objects()[..], [only] if only["error"].is_string()), "{}", outcome.out);
    }
}

#[test]
fn each_kind_of_verdict_has_its_words() {
    let mut snapshot = Snapshot::new();
    for (board, play, facts) in [
        ("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", "1.Qg6??, stalemate, draw, better"),
        ("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", "stalemate, Qg7#, draw"),
        (PERPETUAL, "h3", "1.h3??, Qe8+, perpetual"),
        (PERPETUAL, "Qe8+", "draw, perpetual"),
        ("startpos moves e4 e5 Nf3 Nc6", "Nxe5", "knight, for a pawn"),
        ("k7/8/8/8/8/8/8/R3K3 w", "Kd1", "unjudged, illegal"),
        ("10/10/4P2r1R/3QR3r1/6qBP1/1b2B2r1n/1q4nQB1/P3P1p1NP/10/10 w", "j4", "unjudged"),
    ] {
        assert_mentions(&snapshot.piped("", format!("{board}\ntry {play}\nquit")).ok(), facts);
    }
    let verdict = snapshot.piped("", "8/4k3/8/3K4/4P3/8/8/8 w\ntry Kc6\nquit").ok();
    assert!(!mentions(&verdict, "brings"), "{verdict}");
}

#[test]
fn a_move_after_which_the_threat_still_wins_does_not_stop_it() {
    let answer = piped("", "startpos moves e4 e5 Nf3 f6 Nxe5\nbest\nquit").ok();
    let danger = answer.lines().find(|line| line.starts_with("Danger")).unwrap();
    assert!(danger.contains("Qh5+") && danger.contains("Qe7") && !danger.contains("fxe5"), "{danger}");
}
