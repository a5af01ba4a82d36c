//! The questions that a script can ask about its board, and the lines that set one up as a book does.

use serde_json::{Value, json};

use crate::run::{CHECK, KINGS, piped};
use crate::snapshot::{Snapshot, assert_mentions, mentions};

const ITALIAN: &str = "startpos moves e4 e5 Nf3 Nc6 Bc4 Bc5";

fn answer(board: &str, question: &str) -> String {
    piped("", format!("{board}\n{question}\nquit")).ok()
}

fn answer_in_json(board: &str, question: &str) -> Value {
    piped("--format json", format!("{board}\n{question}\nquit")).objects().remove(0)
}

/// The moves of that group, sorted.
fn group(board: &str, question: &str, name: &str) -> String {
    let answer = answer_in_json(board, question);
    let members = answer["moves"].as_array().unwrap().iter().filter(|it| it["group"] == name);
    let mut sans: Vec<_> = members.map(|it| it["san"].as_str().unwrap()).collect();
    sans.sort_unstable();
    sans.join(" ")
}

/// The line of the text that is about that move.
fn line_about<'a>(text: &'a str, san: &str) -> &'a str {
    text.lines().find(|line| mentions(line, san)).unwrap_or_else(|| panic!("no {san} in {text}"))
}

impl Snapshot {
    fn answer(&mut self, board: &str, question: &str) -> String {
        let answer = answer(board, question);
        self.add(&format!("{board}\n{question}"), &answer);
        answer
    }
}

#[test]
fn pieces_as_a_book_lists_them() {
    let expected = "r5k1/5p2/8/8/8/8/5PPP/3Q2K1 w - - 0 1";
    for script in [
        "white: Kg1, Qd1, pawns f2 g2 h2\nblack Kg8 Ra8 f7",
        "White: ♔g1, queen d1, f2, g2 and h2; Black: Kg8, Ra8, Pf7.",
    ] {
        assert_eq!(piped("--format line", script).column(3), [expected], "{script}");
    }
    assert!(piped("", "Kg1 Qd1").err.starts_with("line 1: Invalid piece."));
}

#[test]
fn moves_are_grouped_with_what_punishes_them() {
    let mut prose = Snapshot::new();
    assert_eq!(group(ITALIAN, "moves f3", "losing").replace("Ng1 ", ""), "Nd4 Ng5 Nh4 Nxe5");
    let knight = prose.answer(ITALIAN, "moves f3");
    assert_mentions(line_about(&knight, "Ng5"), "Qxg5, knight");
    assert_mentions(&prose.answer("4k3/4r3/8/8/8/8/4N3/4K3 w", "moves e2"), "knight, e2, pin, king, e1, rook, e7");
    assert_mentions(&prose.answer("start", "moves c1"), "block");
    assert_eq!(group("start", "moves g8", "safe"), "Nf6 Nh6");
    assert_mentions(&prose.answer("start", "moves g8"), "white, black, Nf6, Nh6");
}

#[test]
fn in_json_each_question_has_one_object() {
    let objects = piped("--format json", format!("{ITALIAN}\nbest\ntry Nxe5\nmoves f3\nd3\nquit")).objects();
    assert_eq!((objects.len(), objects[0].get("tactic")), (3, Some(&json!(null))));
    assert_eq!(objects[1]["mistake"]["kind"], "blunder");
    let capture = objects[2]["moves"].as_array().unwrap().iter().find(|it| it["san"] == "Nxe5").unwrap();
    assert_eq!([&capture["group"], &capture["reply"]["uci"]], ["losing", "c6e5"]);
}

#[test]
fn a_bare_move_plays_only_on_a_board_that_is_in_play() {
    assert!(answer("start", "Nf3\ne7e5\nfen").ends_with("4p3/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2\n"));
    assert!(piped("", "knight g1\nking e8\nNf3").err.starts_with("line 3: Invalid input."));
}

#[test]
fn a_refusal_points_to_the_way_on() {
    let mut prose = Snapshot::new();
    for (script, facts) in [
        ("start\nmove d4 d5", "d4, empty"),
        ("white Ke1 Rh1 black Ke8\nmove O-O", "castling K"),
        ("white Ke1 black Ke8\ncastling KQ", "king, rook"),
        ("start\nmovse", "'moves'"),
        ("Black to move", "turn black"),
        ("White to play.", "turn white"),
        ("king e1\nKg8, Rd8, f7, g7, h7", "colour"),
        ("start\nwhat hangs", "'show'"),
        ("start\nhanging", "'show'"),
        ("help frok", "help fork"),
        ("start\nsave board.fen", "terminal"),
        ("load Cargo.toml", "terminal"),
    ] {
        let outcome = prose.piped("--format line", script);
        assert_eq!(outcome.code, 1, "{script}");
        assert_mentions(&outcome.err, facts);
    }
    assert!(answer("white Ke1 Rh1 black Ke8", "castling K\nmove O-O\nfen").ends_with("5RK1 b - - 1 1\n"));
}

#[test]
fn a_poisoned_pawn_is_not_advised() {
    let board = "startpos moves e4 e5 Nf3 Nc6 Bc4 Nd4";
    let mut prose = Snapshot::new();
    assert!(!prose.answer(board, "best").contains("Nxe5"));
    assert_mentions(&prose.answer(board, "try Nxe5"), "Qg5");
}

#[test]
fn moves_calls_no_trade_a_loss_and_try_calls_no_sacrifice_safe() {
    let board = "r2q1rk1/ppp2ppp/8/4p2n/2B1P1b1/5N2/PPP2PPP/R2Q1RK1 w";
    let mut prose = Snapshot::new();
    let list = prose.answer(board, "moves c4");
    assert_mentions(line_about(&list, "Ba6"), "lose");
    assert!(!mentions(&list, "queen"), "{list}");
    let verdict = prose.answer(board, "try Bxf7+");
    assert!(mentions(&verdict, "Bxf7+") && !mentions(&verdict, "safe"), "{verdict}");
}

#[test]
fn help_knows_the_programs_name() {
    assert_mentions(&Snapshot::new().piped("", "help en prise").ok(), "hanging, en prise");
}

#[test]
fn strict_gives_no_report_for_a_board_with_a_rejected_line() {
    let script = format!("rook e4\nknigt d5\nking e8\ndone\n{CHECK}\n8/8 w\n{KINGS}");
    let outcome = piped("--strict --format json", &script);
    let answers: Vec<_> = outcome.objects().iter().map(|it| it["status"].as_str().map(str::to_owned)).collect();
    assert_eq!(json!(answers), json!([null, "check", null, "safe"]));
    let refusal = outcome.objects().remove(0);
    let error = refusal["error"].as_str().unwrap();
    assert_eq!(refusal, json!({ "error": error }));
    assert_mentions(error, "line 2");
    Snapshot::new().add(&script, error);
    assert_eq!((outcome.code, piped("--strict --format line", &script).column(3)), (1, vec![CHECK, KINGS]));
}
