//! `--only`, `--not`, `--player`, `--ply`, and what counts as dropped.

use serde_json::json;

use crate::run::piped;
use crate::snapshot::{Snapshot, assert_mentions};

const POSITIONS: &str = "\
4k3/8/8/8/8/8/8/4K3 w
4k3/8/8/8/8/8/8/r3K3 w
4r2k/8/8/8/1b6/8/8/4K3 w
R6k/6pp/8/8/8/8/8/K7 b
k7/8/1Q6/8/8/8/8/K7 b
R6k/8/8/8/8/8/8/K7 w
6k1/5ppp/8/8/8/8/8/R3K3 w
6k1/5ppp/8/8/8/8/8/R3K3 b
r3k3/2N5/8/8/8/8/8/4K3 b
4k3/8/2n5/1B6/8/8/8/4K3 w
R2k3q/8/8/8/8/8/8/4K3 b
4k3/8/8/8/4N3/8/8/K3R3 w
";

fn lines_kept(filter: &str) -> Vec<usize> {
    piped(&format!("scan {filter}"), POSITIONS).column(0).iter().map(|source| source[2..].parse().unwrap()).collect()
}

#[test]
fn each_word_keeps_its_positions_and_is_their_tag() {
    let objects = piped("scan --format json", POSITIONS).objects();
    for (word, lines) in [
        ("safe", &[1, 7, 8, 10, 12][..]),
        ("check", &[2, 3, 4, 9, 11]),
        ("double-check", &[3]),
        ("checkmate", &[4]),
        ("stalemate", &[5]),
        ("illegal", &[6]),
        ("mate-in-1", &[7]),
        ("mate-threat", &[8]),
        ("hanging", &[10]),
        ("fork", &[9]),
        ("pin", &[10]),
        ("skewer", &[11]),
        ("discovery", &[11, 12]),
        ("problem", &[6]),
    ] {
        assert_eq!(lines_kept(&format!("--only {word}")), lines, "{word}");
        let is_tagged = |line: &usize| objects[line - 1]["tags"].as_array().unwrap().contains(&json!(word));
        assert_eq!((1..=objects.len()).filter(is_tagged).collect::<Vec<_>>(), lines, "{word}");
    }
}

#[test]
fn words_combine() {
    assert_eq!(lines_kept("--only fork,pin"), [9, 10]);
    assert_eq!(lines_kept("--only fork,pin --only check"), [9]);
    assert_eq!(lines_kept("--only check --not fork,skewer --not checkmate"), [2, 3]);
    assert_eq!(piped("scan --only check --count", POSITIONS).ok(), "5\n");
}

#[test]
fn player_and_ply_pick_moves() {
    let games = "[White \"Lee, Ann\"] [Black \"Anna\"] 1. e4 e5 *\n[White \"Ann Lee\"] [Black \"ann\"] 1. d4 d5 *\n";
    assert_eq!(piped("scan --player ANN", games).column(0), ["-:1:1.e4", "-:2:1...d5"]);
    assert_eq!(piped("scan --ply 2", games).column(0), ["-:1:1...e5", "-:2:1...d5"]);
    Snapshot::new().piped("scan --player Bo", games).assert_errors(&[("", "player, Bo")]);
}

#[test]
fn a_dropped_move_names_the_reply_that_punishes_it() {
    let dropped = |game: &str| piped("scan --format json", game).objects().pop().unwrap()["dropped"].clone();
    let queen = json!({"side": "white", "from": "e8", "to": "f7", "san": "Kxf7", "uci": "e8f7", "mate": false, "victim": "queen", "loss": 8});
    assert_eq!(dropped("1. e4 e5 2. Qh5 Nc6 3. Qxf7+"), queen);
    let mate = dropped("1. f3 e5 2. g4");
    assert_eq!((&mate["san"], &mate["mate"], &mate["loss"]), (&json!("Qh4#"), &json!(true), &json!(null)));
    for (game, why_not) in [
        ("1. e4 d5", "a pawn is less than 2"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6", "it took as much as it loses"),
        ("[FEN \"r3k3/2N5/8/8/8/8/8/4K3 b\"] 1... Kd7", "every other move loses the rook too"),
    ] {
        assert!(dropped(game).is_null(), "{why_not}");
    }
    let text = Snapshot::new().piped("scan --only dropped --format text", "1. e4 e5 2. Ba6").ok();
    let reply = dropped("1. e4 e5 2. Ba6")["san"].as_str().unwrap().to_owned();
    assert!(["Nxa6", "bxa6"].contains(&reply.as_str()), "{reply}");
    let line = text.lines().find(|line| line.starts_with("Dropped:")).unwrap();
    assert_mentions(line, &format!("2.Ba6, bishop, {reply}"));
}
