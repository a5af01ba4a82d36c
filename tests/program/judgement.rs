//! The value of a move: right where a game ends or is drawn, true of the material, and the same in every front end.

use enprise::{Game, Position, Search};
use serde_json::{Value, json};

use crate::run::piped;
use crate::tactics::line_of;

fn answers(script: &str) -> Vec<Value> {
    piped("--format json", format!("{script}\nquit")).objects()
}

fn tried(board: &str, play: &str) -> Value {
    answers(&format!("{board}\ntry {play}")).remove(0)
}

fn best(board: &str) -> Value {
    answers(&format!("{board}\nbest")).remove(0)
}

/// The number and the object of each mistake's half-move.
fn reviewed(pgn: &str) -> Vec<(u64, Value)> {
    let objects = piped("review --format json", pgn).objects();
    objects.into_iter().map(|mut it| (it["ply"].as_u64().unwrap(), it["mistake"].take())).collect()
}

fn group_in_list(board: &str, from: &str, san: &str) -> Value {
    let list = answers(&format!("{board}\nmoves {from}")).remove(0);
    list["moves"].as_array().unwrap().iter().find(|it| it["san"] == san).unwrap()["group"].clone()
}

#[track_caller]
fn assert_throws_away(mistake: &Value, theme: &str) {
    assert_eq!(mistake["kind"], "blunder", "{mistake}");
    assert!(mistake["themes"].as_array().unwrap().contains(&json!(theme)), "{mistake}");
    assert!(mistake["better"].is_object() && mistake["line"][0].is_string(), "{mistake}");
}

#[test]
fn stalemate_throws_a_win_away() {
    for board in ["7k/8/8/6Q1/8/8/8/K7 w", "7k/8/5K2/8/8/8/8/6Q1 w"] {
        let verdict = tried(board, "Qg6");
        assert_eq!(verdict["group"], "stalemate");
        assert_throws_away(&verdict["mistake"], "stalemate");
    }
    assert_eq!(tried("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6")["mistake"]["better"]["san"], "Qg7#");
}

#[test]
fn a_perpetual_check_is_worth_more_than_a_piece() {
    let report = best("6k1/6p1/8/7Q/7n/rr6/qr4PP/6BK w");
    assert_eq!((&report["tactic"], &report["advice"]["san"]), (&Value::Null, &json!("Qe8+")));
    assert_eq!(report["advice"]["score"], 0);
    let verdict = tried("6k1/6p1/8/7Q/8/8/qr4PP/7K w", "h3");
    assert_eq!(verdict["group"], "losing");
    assert_throws_away(&verdict["mistake"], "perpetual");
}

#[test]
fn material_that_cannot_mate_is_a_draw() {
    let verdict = tried("8/8/2b5/3P4/1N6/8/7k/4K3 b", "Bxd5");
    assert!(verdict["mistake"].is_null() && verdict["group"] != "losing", "{verdict}");
    let promotions = ["e8=Q", "e8=R", "e8=B", "e8=N"].map(|san| group_in_list("8/4P3/8/8/8/2k5/8/K7 w", "e7", san));
    assert_eq!(promotions, ["winning", "winning", "losing", "losing"]);
    assert_throws_away(&tried("8/6P1/8/8/8/1k6/8/K4B2 w", "g8=B+")["mistake"], "dead-draw");
}

#[test]
fn the_fiftieth_move_hangs_nothing() {
    let game = |clock| format!("[FEN \"8/8/4k3/8/2r5/8/3RK3/8 b - - {clock} 120\"]\n\n120... Rd4 1/2-1/2");
    assert_eq!([99, 9].map(|clock| reviewed(&game(clock)).len()), [0, 1]);
}

#[test]
fn a_third_repetition_throws_a_win_away_wherever_the_game_is_known() {
    let moves = "e4 e5 Nf3 Qh4 Nxh4 Nf6 Nf3 Ng8 Nh4 Nf6 Nf3 Ng8";
    let mistakes = reviewed(&format!("1. {moves} Nh4 1/2-1/2"));
    assert_eq!(mistakes.iter().map(|(ply, _)| *ply).collect::<Vec<_>>(), [4, 13]);
    assert_throws_away(&mistakes[1].1, "repetition");
    assert_eq!(tried(&format!("startpos moves {moves}"), "Nh4")["mistake"], mistakes[1].1);
    assert_eq!(piped("scan --only blunder", format!("1. {moves} Nh4 *")).out.lines().count(), 2);

    let alone = format!("startpos moves {moves}").parse::<Position>().unwrap().to_string();
    assert_eq!(tried(&alone, "Nh4")["mistake"], Value::Null);
}

#[test]
fn a_capture_that_loses_a_pawn_ending_is_not_the_best_move() {
    let board = "8/8/4k1p1/1K2np2/P4P2/8/8/8 w";
    assert!(!tried(board, "fxe5")["verdict"].as_str().unwrap().contains("best move"));
}

#[test]
fn a_line_shows_the_best_defence() {
    assert_eq!(best("R7/P4k2/8/8/8/8/r7/6K1 w")["tactic"]["san"], "Rh8");
    let tactic = &best("r1b1kb2/ppp1n2Q/2p1p1r1/8/2Pq3B/8/PP3PPP/RN2K1NR b KQq")["tactic"];
    assert!(!line_of(tactic).starts_with("Rh6 Qxh6") && tactic["gain"].as_i64() >= Some(3), "{tactic}");
    assert_eq!(best("rnbqk2r/pp2pp1p/2p5/3pP3/3PNb2/3B1Q2/PPP2PPP/RN2K2R b KQkq")["advice"]["san"], "dxe4");
}

#[test]
fn a_move_that_does_as_well_as_any_is_no_mistake() {
    for (board, play) in [
        ("r1b2rk1/ppn4p/2pbp1q1/3p1BB1/1P1P2Q1/2P5/P4PPP/R4RK1 b", "exf5"),
        ("8/5r1p/1P1R2p1/8/r7/B1P1kB2/1P4KP/8 b", "Rxf3"),
    ] {
        assert_eq!(tried(board, play)["mistake"], Value::Null, "{board}");
    }
}

#[test]
fn a_trade_is_no_loss() {
    let verdict = tried("2kr1b1r/2pq2pp/p2pQ3/5n2/p4N2/P2P2PB/1PP4P/1K1R3R b", "Qxe6");
    assert!(!verdict["verdict"].as_str().unwrap().contains("a queen"), "{verdict}");
    let tactic = &best("6k1/5ppp/4b3/8/2n5/1P6/4BPPP/2r2NK1 w")["tactic"];
    assert!(!tactic["text"].as_str().unwrap().contains("a bishop for"), "{tactic}");
}

#[test]
fn the_list_and_the_verdict_agree_on_a_small_loss_and_a_deep_one() {
    for (board, from, san) in [
        ("rnb1kb1r/p1pp1ppp/8/1B3Nqn/4Pp2/3P4/PPP3PP/RNBQ1K1R b", "f7", "f6"),
        ("startpos moves e4 e5 Nf3 Nf6", "f3", "Ng1"),
    ] {
        assert_eq!([group_in_list(board, from, san), tried(board, san)["group"].take()], ["losing"; 2], "{board}");
    }
}

#[test]
fn a_board_that_is_too_much_for_the_budget_has_no_safe_move() {
    let board = "10/10/4P2r1R/3QR3r1/6qBP1/1b2B2r1n/1q4nQB1/P3P1p1NP/10/10 w";
    assert_eq!([group_in_list(board, "j3", "j4"), tried(board, "j4")["group"].take()], ["unjudged"; 2]);
}

/// Random moves, with a taste for captures, so that all kinds of value come up within a few.
fn seeded_game(seed: u64, start: &str, plies: usize) -> Vec<String> {
    let (mut random, mut position) = (fastrand::Rng::with_seed(seed), start.parse::<Position>().unwrap());
    let next = || {
        let moves = position.legal_moves();
        let picks = [(); 3].map(|()| random.choice(moves.iter().copied()));
        let play = picks.into_iter().max_by_key(|pick| pick.is_some_and(|play| play.victim().is_some()))??;
        position.play(play).unwrap();
        Some(play.to_string())
    };
    std::iter::from_fn(next).take(plies).collect()
}

#[test]
fn every_front_end_gives_each_move_the_same_value() {
    let mut groups = std::collections::BTreeSet::new();
    for (seed, start) in [
        (1, "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 1"),
        (2, "8/2r2k2/5p2/8/8/2N2P2/4RK2/8 w - - 0 1"),
        (3, "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1"),
    ] {
        let moves = seeded_game(seed, start, 6);
        let pgn = format!("[FEN \"{start}\"]\n\n{} *", moves.join(" "));
        let library = Search::default().review(&pgn.parse::<Game>().unwrap()).unwrap();
        let program = reviewed(&pgn);
        for (played, play) in moves.iter().enumerate() {
            let ply = played as u32 + 1;
            let mistake = json!(library.mistakes().iter().find(|mistake| mistake.ply() == ply));
            let board = format!("{start} moves {}", moves[..played].join(" "));
            let [list, verdict] = &answers(&format!("{board}\nmoves {}\ntry {play}", &play[..2]))[..] else {
                panic!("{board}")
            };
            let listed = list["moves"].as_array().unwrap().iter().find(|it| it["uci"] == **play).unwrap();
            let (group, text) = (verdict["group"].as_str().unwrap(), verdict["verdict"].as_str().unwrap());
            let query = serde_urlencoded::to_string([("position", format!("{board} {play}"))]);
            let page = enprise::page::answer("/page/judged", &query.unwrap()).body;

            assert_eq!(listed["group"], group, "{board} {play}");
            assert_eq!(verdict["mistake"], mistake, "{board} {play}");
            assert_eq!(json!(program.iter().find(|it| it.0 == u64::from(ply)).map(|it| &it.1)), mistake, "{board}");
            assert_eq!(
                serde_json::from_str::<Value>(&page).unwrap()["mistake"]["text"],
                mistake["text"],
                "{board} {play}"
            );
            assert!(group != "losing" || !text.contains("is safe"), "{board}: {text}");
            if let Some(better) = mistake["better"]["uci"].as_str() {
                assert!(mistake["kind"] == "missed" || ["losing", "stalemate"].contains(&group), "{board} {play}");
                assert_eq!(tried(&board, better)["mistake"], Value::Null, "{board} {better}");
            }
            groups.insert(group.to_owned());
        }
    }
    assert_eq!(Vec::from_iter(groups), ["losing", "safe", "winning"]);
}
