//! What sites, boards and other programs write, and what was once misread in it.

use serde_json::json;

use crate::review::{SCHOLAR, mistakes};
use crate::run::{KINGS, piped, with_args};
use crate::snapshot::assert_mentions;

#[test]
fn an_evaluation_in_another_unit_or_of_a_mate_that_is_none_is_not_believed() {
    for game in [
        "1. e4 {[%eval 25,18]} e5 {[%eval 31,18]} 2. Nf3 {[%eval -4,18]} *",
        "1. e4 {[%eval 0.2]} e5 {[%eval #1]} 2. Nf3 {[%eval 0.3]} *",
        "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Nf3 {[%eval #-2]} Nc6 {[%eval 0.3]} *",
    ] {
        assert_eq!(mistakes("", game), [""; 0], "{game}");
    }
    assert_eq!(mistakes("", "1. e4 e5 2. Nf3 {[%eval 30,9]} Qh4 {[%eval -900,9]} *"), ["2...Qh4 blunder"]);
}

#[test]
fn a_repeated_tag_an_escape_and_a_late_command_change_nothing() {
    let study = format!("[White \"A\"]\n[FEN \"{KINGS}\"]\n[FEN \"{KINGS}\"]\n\n1. Kd1 *");
    assert_eq!(piped("scan --fields move --keep White", study).ok(), "move,White\n,A\nKd1,A\n");
    assert_eq!(piped("scan --count", "1\\. e4 \\$14 e5\\$1 \\*").ok(), "2\n");
    let late = "1. e4 e5 2. Nf3 (2. f4 {[%eval 2]}) {[%eval 1]} *";
    assert_eq!(piped("scan --ply last --fields move --keep eval", late).ok(), "move,eval\nNf3,1\n");
}

#[test]
fn the_signal_of_an_electronic_board_is_named_and_is_no_mistake() {
    let game = "[FEN \"8/5p2/4k1p1/7p/3K3P/5RP1/r4P2/8 w - - 0 50\"] 50. Re3+ Kf5 51. Rf3+ Ke6 52. Ke4 Ke5 1/2-1/2";
    let outcome = piped("review", game);
    assert!(outcome.err.contains("electronic board") && !outcome.out.contains("Ke4"), "{outcome:?}");
    assert!(!piped("scan", "1. e4 e5 2. Ke4 *").err.contains("electronic"));
}

#[test]
fn moves_as_objects_and_rights_taken_for_chess960s_are_named() {
    let objects = json!({ "fen": KINGS, "moves": [{ "uci": "e1d1" }] }).to_string();
    piped("scan --replay", objects).assert_errors(&[("-:1: ", "objects"), ("", "1 record")]);
    assert_mentions(&with_args(&["3k4/5ppp/8/8/8/8/1r3PPP/R5K1 w KQkq"]).out, "Chess960");
}

#[test]
fn a_fen_with_spaces_round_its_slashes_is_read_and_a_wrapped_one_named() {
    for spaced in [KINGS.replace('/', " / "), KINGS.replacen('/', "/ ", 2)] {
        assert_eq!(piped("--format line", &spaced).column(3), [KINGS]);
        assert_eq!(piped("scan", &spaced).column(3), [KINGS]);
    }
    assert_mentions(&piped("", "4k3/8/8/8/\n8/8/8/4K3 w").err, "wrapped");
}

#[test]
fn a_monthly_archive_of_chess_com_is_read_as_games() {
    let entry = json!({ "url": "]", "pgn": SCHOLAR, "fen": KINGS, "white": { "rating": 1 } });
    let month = json!({ "games": [entry, { "rules": "bughouse" }, entry] });
    for archive in [month.to_string(), format!("{month:#}"), format!("{}{month}", json!({ "games": [] }))] {
        assert_eq!(mistakes("", &archive), ["3...Nf6 blunder"; 2]);
        piped("scan", archive).assert_errors(&[("-:6: ", "bughouse"), ("", "1 record")]);
    }
    let large = json!({ "games": vec![&entry; 2000] }).to_string();
    assert_eq!(piped("scan --count", &large).ok(), "14000\n");
    let cut = piped("scan --count", &large[..large.len() - 9]);
    assert!(cut.out == "13993\n" && cut.err.contains("cut off"), "{cut:?}");
    let long = json!({ "games": [{ "pgn": format!("1. e4 {{{}}} *", "a ".repeat(2 << 20)) }, entry] });
    let outcome = piped("scan --count", long.to_string());
    assert!(outcome.out == "7\n" && outcome.err.contains("4 MiB"), "{}", outcome.err);
}
