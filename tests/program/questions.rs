//! The questions that a script can ask about its board, and the lines that set one up as a book does.

use serde_json::json;

use crate::run::{CHECK, KINGS, piped};

const ITALIAN: &str = "startpos moves e4 e5 Nf3 Nc6 Bc4 Bc5";

fn answer(board: &str, question: &str) -> String {
    piped("", format!("{board}\n{question}\nquit")).ok()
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
    let knight = answer(ITALIAN, "moves f3");
    assert!(knight.starts_with("Safe: Ng1\nLosing:\n"), "{knight}");
    assert!(knight.contains("Nxe5 loses to Nxe5, which takes the knight."), "{knight}");
    let pinned = answer("4k3/4r3/8/8/8/8/4N3/4K3 w", "moves e2");
    assert_eq!(pinned, "The knight on e2 has no move: it is pinned to the king on e1 by the rook on e7.\n");
    assert!(answer("start", "moves c1").contains("blocked"));
    assert!(answer("start", "moves g8").starts_with("It is White's move. If it were Black's:\nSafe: Nf6, Nh6"));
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
    for (script, part) in [
        ("start\nmove d4 d5", "d4 is empty"),
        ("white Ke1 Rh1 black Ke8\nmove O-O", "'castling K' gives it"),
        ("white Ke1 black Ke8\ncastling KQ", "a king and a rook"),
        ("start\nmovse", "Did you mean 'moves'?"),
        ("Black to move", "Did you mean 'turn black'?"),
        ("White to play.", "Did you mean 'turn white'?"),
        ("king e1\nKg8, Rd8, f7, g7, h7", "starts with their colour"),
        ("start\nwhat hangs", "'show' tells"),
        ("start\nhanging", "'show' tells"),
        ("help frok", "Did you mean 'help fork'?"),
        ("start\nsave board.fen", "only at a terminal"),
        ("load Cargo.toml", "only at a terminal"),
    ] {
        let outcome = piped("--format line", script);
        assert!(outcome.code == 1 && outcome.err.contains(part), "{script}: {}", outcome.err);
    }
    assert!(answer("white Ke1 Rh1 black Ke8", "castling K\nmove O-O\nfen").ends_with("5RK1 b - - 1 1\n"));
}

#[test]
fn a_poisoned_pawn_is_not_advised() {
    let board = "startpos moves e4 e5 Nf3 Nc6 Bc4 Nd4";
    assert!(!answer(board, "best").contains("Nxe5"));
    assert!(answer(board, "try Nxe5").contains("allows Qg5"));
}

#[test]
fn moves_names_the_piece_that_is_lost_and_try_calls_no_sacrifice_safe() {
    let board = "r2q1rk1/ppp2ppp/8/4p2n/2B1P1b1/5N2/PPP2PPP/R2Q1RK1 w";
    let list = answer(board, "moves c4");
    assert!(list.contains("Ba6 loses to bxa6, which takes the bishop.") && !list.contains("the queen"), "{list}");
    assert!(answer(board, "try Bxf7+").contains("Bxf7+ offers the bishop"));
}

#[test]
fn help_knows_the_programs_name() {
    assert!(piped("", "help en prise").ok().starts_with("A piece is hanging, or en prise,"));
}

#[test]
fn strict_gives_no_report_for_a_board_with_a_rejected_line() {
    let script = format!("rook e4\nknigt d5\nking e8\ndone\n{CHECK}\n8/8 w\n{KINGS}");
    let outcome = piped("--strict --format json", &script);
    let answers: Vec<_> = outcome.objects().iter().map(|it| it["status"].as_str().map(str::to_owned)).collect();
    assert_eq!(json!(answers), json!([null, "check", null, "safe"]));
    assert_eq!(outcome.objects()[0], json!({ "error": "The board gets no report, since line 2 was rejected." }));
    assert_eq!((outcome.code, piped("--strict --format line", &script).column(3)), (1, vec![CHECK, KINGS]));
}
