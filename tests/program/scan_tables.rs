//! CSV, `--fields`, `--keep`, `--limit`, `--ply last` and `--shard`.

use serde_json::{Value, json};

use crate::run::{CHECK, KINGS, enprise, piped};
use crate::snapshot::Snapshot;
use crate::tactics::FORK_LINES;

const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w - - 0 1";
const GAME: &str =
    "[White \"Ada\"]\n[WhiteElo \"1500\"]\n\n1. e4 { [%eval 0.3] [%clk 0:02:58] } e5 $6 { [%eval -1.5] } 2. Nf3 *\n\n";

#[test]
fn csv_has_a_header_and_a_row_for_each_position() {
    let header = "source,id,ply,move,fen,turn,status,checkers,hanging,tags\n";
    assert_eq!(piped("scan --format csv", CHECK).ok(), format!("{header}-:1,,,,{CHECK},white,check,a1,,check\n"));
    assert_eq!(piped("scan --format csv --only check", KINGS).ok(), header);
    assert!(piped("scan --format csv --tactics", FORK).ok().ends_with(",Nd6+,,5,fork,Re5\n"));
    assert_eq!(piped("scan --fields id", KINGS).ok(), "id\n\"\"\n");
}

#[test]
fn fields_choose_the_columns_or_the_keys() {
    let fields = "scan --fields tactic.uci,STATUS,tactic.line,checks,tactic.mate,status";
    let tables = FORK_LINES
        .map(|line| format!("tactic.uci,status,tactic.line,checks,tactic.mate\ne4d6,safe,{line},Nd6+ Nf6+,\n"));
    let table = piped(fields, FORK).ok();
    assert!(tables.contains(&table), "{table}");
    assert_eq!(
        piped("scan --fields escapes,escapes.barred,checks.mate", CHECK).out.lines().nth(1),
        Some("Kd2 Ke2 Kf2,d1 f1,")
    );
    let json = piped("scan --format json --fields turn,tactic.gain,checks.uci", FORK).ok();
    assert_eq!(json, "{\"turn\":\"white\",\"tactic.gain\":5,\"checks.uci\":[\"e4d6\",\"e4f6\"]}\n");
}

#[test]
fn every_key_and_part_of_the_json_is_a_field() {
    let boards = "[FEN \"4k3/4r3/8/8/1b6/8/4N3/R3K2p w Q\"]\n1. Kd1 *\n\n[FEN \"4k3/8/8/8/4n3/3q4/8/K3R3 w\"] *\n\n\
        [FEN \"4k3/8/8/8/8/3r4/4n3/K3R3 b\"] *\n\n[FEN \"4k3/4r3/8/8/8/2p5/4N3/4K3 w\"] *\n\n[FEN \"k7/8/8/8/8/8/8/R7 b\"] *\n\n\
        1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# *";
    let mut objects = piped("scan --format json --tactics --nodes 5000", boards).objects();
    objects.extend(piped("review --format json --nodes 5000", boards).objects());
    let mut names = std::collections::BTreeSet::new();
    for (key, value) in objects.iter().flat_map(|object| object.as_object().unwrap()) {
        let inner =
            value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_object);
        names.extend(inner.flatten().map(|(part, _)| format!("{key}.{part}")).chain([key.clone()]));
    }
    assert!(names.len() > 90);
    let names = Vec::from_iter(names).join(",");
    assert_eq!(enprise(&format!("scan --fields {names}")).ok(), names + "\n");
}

#[test]
fn wrong_fields_are_usage_errors() {
    for (arguments, words) in [
        ("--fields fen,staus", "checkers, can_capture"),
        ("--fields tactic.move", "tactic.uci"),
        ("--fields tactic --no-tactics", "--no-tactics"),
        ("--keep a --format line", "--format csv"),
        ("--keep a,,b", "empty"),
        ("--shard 0/2", "K from 1 to N"),
        ("--shard 3/2", "K from 1 to N"),
        ("--ply first", "'last'"),
    ] {
        let outcome = enprise(&format!("scan {arguments}"));
        assert!(outcome.code == 2 && outcome.err.contains(words), "{arguments}: {}", outcome.err);
    }
}

#[test]
fn the_inputs_own_values_are_passed_on() {
    let out = piped("scan --fields move --keep WhiteElo,eval,clk", GAME).ok();
    assert_eq!(out, "move,WhiteElo,eval,clk\ne4,1500,0.3,0:02:58\ne5,1500,-1.5,\nNf3,1500,,\n");
    let kept = |names: &str, input: String| {
        piped(&format!("scan --format json --ply last --keep {names}"), input).objects()[0]["kept"].clone()
    };
    assert_eq!(kept("white,clk", GAME.replace("2. Nf3", "2. Nf3 {[%clk 1]}")), json!({"white": "Ada", "clk": "1"}));
    assert_eq!(
        kept("bm,c0,am", format!("{KINGS} bm Kd1 Kd2; c0 \"a; b\";")),
        json!({"bm": "Kd1 Kd2", "c0": "a; b", "am": null})
    );
    assert_eq!(kept("note", format!("fen,Note\n{KINGS},\"a,\n\"\"b\"\"\"")), json!({"note": "a,\n\"b\""}));
    let line = format!("{{\"fen\":\"{KINGS}\",\"n\":1.10,\"themes\":[\"a\",2],\"o\":{{\"k\":\"\u{9b}\"}}}}");
    let json = piped("scan --format json --fields turn --keep n,o", &line).ok();
    assert_eq!(json, "{\"turn\":\"white\",\"kept\":{\"n\":1.10,\"o\":{\"k\":\"\\u009b\"}}}\n");
    assert_eq!(
        piped("scan --fields fen --keep n,themes,fen", &line).ok(),
        format!("fen,n,themes,kept.fen\n{KINGS},1.10,a 2,{KINGS}\n")
    );
}

#[test]
fn a_name_that_no_record_had_gets_one_note() {
    let outcome = piped("scan --only checkmate --keep WhiteElo,clk,Elo", GAME.repeat(3000));
    assert_eq!(outcome.code, 0);
    outcome.assert_errors(&[("", "'Elo'")]);
    assert!(!outcome.err.contains("WhiteElo") && !outcome.err.contains("clk"), "{}", outcome.err);
    Snapshot::new().add("$ enprise scan --keep WhiteElo,clk,Elo", &outcome.err);
}

#[test]
fn a_puzzle_file_without_a_header_has_lichess_names() {
    let row = format!("0a1Bc,{CHECK},e1e2 a1a2,1500,75,90,100,fork short,https://lichess.org/x,");
    assert_eq!(
        piped("scan --ply 1 --fields id --keep Rating,Themes", row).ok(),
        "id,Rating,Themes\n0a1Bc,1500,fork short\n"
    );
}

#[test]
fn a_spreadsheet_runs_nothing_from_the_input() {
    for (value, cell) in [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("+cmd", "'+cmd"),
        ("-2+3", "'-2+3"),
        ("-inf", "'-inf"),
        (" =1", "' =1"),
        ("\t1", "'\t1"),
        ("=a,\"b\"", "\"'=a,\"\"b\"\"\""),
        ("-0.5", "-0.5"),
        ("+5", "+5"),
        ("#-3", "#-3"),
        ("-", "-"),
    ] {
        let line = json!({"fen": KINGS, "id": value, "x": value}).to_string();
        assert_eq!(piped("scan --fields id --keep x", line).ok(), format!("id,x\n{cell},{cell}\n"));
    }
}

#[test]
fn a_limit_ends_the_output_after_that_many_matches() {
    let lines = format!("{KINGS}\n{CHECK}\n").repeat(20_000) + "bad\n";
    let all = piped("scan --only check", &lines).out;
    for limit in [0, 1, 7, 12_345] {
        let out = piped(&format!("scan --only check --limit {limit}"), &lines).ok();
        assert!(out.lines().count() == limit && all.starts_with(&out));
    }
    assert_eq!(piped("scan --count --limit 5", &lines).ok(), "5\n");
    assert_eq!(piped("scan --fields turn --limit 1", format!("{KINGS}\nbad\n")).ok(), "turn\nwhite\n");
    assert_eq!(piped("scan --format original --limit 2", GAME.repeat(5)).ok(), GAME.repeat(2));
}

#[test]
fn the_last_ply_is_that_of_each_whole_game_or_row() {
    let outcome = piped("scan --ply last", format!("{GAME}1. d4 d4 *\n\n[FEN \"{KINGS}\"]\n*\n\n[Event \"?\"]\n*"));
    assert_eq!((outcome.column(0), outcome.code), (vec!["-:1:2.Nf3", "-:8"], 1));
    assert_eq!(
        piped("scan --ply last", format!("fen,moves\n{CHECK},Ke2 Ra2\n{KINGS},")).column(0),
        ["-:2:1...Ra2+", "-:3"]
    );
    assert_eq!(piped("scan --ply last", KINGS).column(0), ["-:1"]);
}

#[test]
fn shards_deal_out_the_records() {
    for (header, record) in [
        ("", format!("{KINGS}\n\n# a comment\n")),
        ("id,fen\n", format!("\"a\nb\",{KINGS}\n,\n")),
        ("", format!("{{\"fen\": \"{KINGS}\"}}\r\n")),
        ("Games\n\n", GAME.to_owned()),
        ("", "1. e4 * ".to_owned()),
        ("", "K.\n.P\n\n\n".to_owned()),
    ] {
        let file = header.to_owned() + &record.repeat(5000);
        let whole = piped("scan --ply last", &file).ok();
        for first in 1..=3 {
            let share = piped(&format!("scan --ply last --shard {first}/3"), &file).ok();
            assert!(share.lines().eq(whole.lines().skip(first - 1).step_by(3)) && !share.is_empty(), "{record}");
        }
    }
    let outcome = piped("scan --shard 2/2", format!("{KINGS}\nbad\n{KINGS}\n{CHECK}"));
    outcome.assert_errors(&[("-:2: ", "'bad', FEN"), ("", "1 record")]);
    assert_eq!(outcome.column(0), ["-:4"]);
}

#[test]
fn puzzles_as_json_lines_get_the_note_of_their_table() {
    let puzzle = r#"{"PuzzleId": "a", "FEN": "k2/3/R1K b", "Moves": "a3b3"}"#;
    assert!(piped("scan", puzzle).err.contains("--ply 1"));
    assert_eq!(piped("scan --ply 1 --count", puzzle).ok(), "1\n");
}
