//! Files as people really have them: each is read right, or refused with its cause.

use crate::run::{piped, with_args};
use crate::snapshot::{Snapshot, assert_mentions};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const ROOK: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

fn filled(template: &str) -> String {
    template.replace("START", START).replace("ROOK", ROOK).replace("BARE", "4k3/8/8/8/8/8/8/4K2R")
}

#[test]
fn ordinary_files_give_all_their_positions() {
    for (template, count) in [
        ("[Result \"0-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 0-0", 6),
        ("[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 1-0", 7),
        ("[Result \"0-1\"]\n\n1. e4 --+", 1),
        ("1. e4 $1e5 *", 2),
        ("1. e4 e5\n[Better is c5]\n2. Nf3 Nc6 *", 4),
        ("1. e4 e5*", 2),
        ("1. e4 e5 1—0", 2),
        ("1. e4 e5 Black resigns", 2),
        ("My best game\n\n1. e4 e5 *", 2),
        ("```pgn\n1. e4 e5 *\n```\n", 2),
        ("Ada wrote:\n> [White \"Ada\"]\n>\n> 1. e4\n> e5 *\n", 2),
        ("1. e4 ↑ e5 D 2. Nf3 *", 3),
        ("1. e4 {c}\n1. e5 2. Nf3 *", 3),
        ("[Event \"Cup [\\\"A\\\"] [b]\"]\n\n1. e4 *", 1),
        ("1. e4 {see {this} too} e5 *", 2),
        ("1. e4 {compare\n\n[White \"B\"]\n\n1. d4 d5 *\n} e5 *", 2),
        ("{\"A fine game\" by Ada}\n1. e4 e5 *", 2),
        ("BARE w K - x 1; id \"a\";", 1),
        ("id,name,position\n1,\"two\nlines\",ROOK\n2,x,START", 2),
        ("1,\"three\nshort\nlines\",ROOK\n2,x,START", 2),
        ("\"two\nlines\",fen\n1,ROOK\n2,START", 2),
        ("{\"fen\": \"START\", \"n\": 1}\n\n{\"n\": 2, \"FEN\": \"ROOK\"}", 2),
        ("fen,Moves\nSTART,e2e4;e7e5", 3),
        ("fen,Moves\nSTART,\"{e2e4,e7e5}\"", 3),
        ("{\"fen\": \"START\", \"moves\": [\"e4\", \"e5\"]}", 3),
        ("https://lichess.org/analysis/pgn/e4_e5", 1),
    ] {
        let arguments = if template.contains("oves") { "scan --replay" } else { "scan" };
        assert_eq!(piped(arguments, filled(template)).ok().lines().count(), count, "{template}");
    }
    assert_eq!(piped("scan --count", b"1.\xa0e4 \xb1 e5 1\x960").ok(), "2\n");
}

#[test]
fn the_last_position_is_the_right_one() {
    for (template, end) in [
        ("1 e4 e5\n\n1 d4 d5", "ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2"),
        ("1.\u{a0}e4 e5\n\n1.\u{a0}d4 d5", "ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2"),
        ("r3k2r/8/8/8/8/8/8/4K3 b --kq - 5 20", " b kq - 5 20"),
        ("BARE w K - hmvc +5; fmvn 9;", " w K - 5 9"),
        ("BARE,b,K,-,3,7", " b K - 3 7"),
        ("BARE;b;K;-;3;7", " b K - 3 7"),
        ("x,BARE,Black,0.5", " b - - 0 1"),
        ("turn,fen\nb,BARE", " b - - 0 1"),
        ("board,Side to move,castling,fullmove\nBARE,black,K,9", " b K - 0 9"),
        ("fen,winner\nBARE,b", " w - - 0 1"),
        ("fen,turn\nROOK,b", " w K - 0 1"),
        ("{\"fen\": \"BARE\", \"turn\": \"b\"}", " b - - 0 1"),
    ] {
        let out = piped("scan", filled(template)).ok();
        assert!(out.trim_end().ends_with(end), "{template}: {out}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let mut prose = Snapshot::new();
    for (template, facts) in [
        ("START; ROOK", "second FEN"),
        ("startpos e4 e5", "'moves'"),
        ("1. e4 e5 3. Nf3 *", "number, '3.'"),
        ("1. e4 Nc6 2. Sf3", "English"),
        ("1. e4 e5 2. Кf3", "English"),
        ("1. e4 e5 2. S f3", "'S'"),
        ("1. e4 e5\n\nNf33 Nc6", "'Nf33'"),
        ("fen,turn\nBARE,1", "side, '1'"),
        ("https://lichess.org/training/0kDWS", "no position"),
        ("{\"fen\": \"ROOK\"}\n{\"board\": 1}", "-:2:, no FEN"),
        ("{\"fen\": \"ROOK\"}\n{\"fen\": \"RO", "-:2:, JSON, end"),
        ("{\"fen\": \"ROOK\"}\n{\"x\": NaN}", "-:2:, NaN, column 7"),
        ("{\"fen\": \"ROOK\"}\n{\"x\": -Infinity}", "-:2:, Infinity"),
        ("// exported\n{\"fen\": \"ROOK\"}", "-:1:, JSON, column 1"),
        ("{\"fen\": \"ROOK\"}\n[1]", "-:2:, JSON object"),
    ] {
        let outcome = prose.piped("scan", filled(template));
        assert_eq!(outcome.code, 1, "{template}");
        assert_mentions(&outcome.err, facts);
    }
    assert!(with_args(&["https://www.chess.com/game/live/123"]).err.contains("no position"));
}

#[test]
fn a_file_of_another_kind_gets_one_message() {
    let rows = filled("\nROOK\nbad\n").repeat(50);
    let mut tar = [&b"games.fen"[..], &[0; 503]].concat();
    tar[100..107].copy_from_slice(b"0000644");
    tar[257..262].copy_from_slice(b"ustar");
    for (start, kind) in [
        (&b"PAR1\x15\x04\x15\x10"[..], "Parquet"),
        (b"SQLite format 3\0\x10\0\x01\x01", "SQLite"),
        (b"\x04\x22\x4d\x18\x64\x40\xa7\x10\0\0\x80", "lz4"),
        (&tar, "tar"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0>\0\x03\0\xfe\xff", "spreadsheet"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "png"),
        (b"\x93\x17x\x01\x02y", "binary data"),
        (b"[{\"fen\": 1},", "JSON array"),
        (b"[\n  {", "JSON array"),
        (b"{\n  \"fen\": 1", "many lines"),
    ] {
        let file = [start, rows.as_bytes()].concat();
        for outcome in [piped("scan", &file), piped("scan", crate::run::gzip(&file)), piped("review", &file)] {
            assert!(outcome.errors().len() == 1 && outcome.err.contains(kind), "{kind}: {}", outcome.err);
            assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
        }
    }
}

#[test]
fn a_player_is_found_however_the_name_is_typeset() {
    for (tag, player) in [("“Ada”", "Ada"), ("\"Zoe\u{308}\"", "Zoë"), ("\"Zoë\"", "ZOE\u{308}"), ("\"A\u{a0}B\"", "b")]
    {
        assert_eq!(piped(&format!("scan --count --player {player}"), format!("[White {tag}]\n1. e4 e5")).ok(), "1\n");
    }
}

/// One game, with a style chosen at random wherever there is a choice.
fn written(random: &mut fastrand::Rng, game: &enprise::Game) -> String {
    let mut pick = |choices: &[&'static str]| choices[random.usize(..choices.len())];
    let mut text = [
        pick(&["", "My best game\n\n", "```\n", "; saved\n"]),
        pick(&["", "[Event \"Cup [\\\"A\\\"]\"]\n[White “Ada”]\n\n", "[White \"A\"] [Black \"B\"] "]),
    ]
    .concat();
    let dot = pick(&[". ", ".", " ", ".\u{a0}"]);
    for (before, step) in game.positions().zip(game.moves()) {
        let (play, number) = (step.play().unwrap(), before.move_number().to_string());
        let san = before.san(play).unwrap();
        text += &match (before.turn(), pick(&["", "", "... ", "…", ". ... "])) {
            (enprise::Color::White, _) => number + dot,
            (_, "") => String::new(),
            (_, dots) => number + dots,
        };
        text += &match pick(&["san", "san", "uci", "figurine", "bare"]) {
            "uci" => play.to_string(),
            "figurine" => san.replace('N', "♘").replace('Q', "♕").replace('O', "0"),
            "bare" => san.replace(['+', '#'], ""),
            _ => san,
        };
        text += pick(&["", "", "", "!?", " $14", "$1", " ±", " ↑", "+-"]);
        text += pick(&["", "", "", " {a {b} c}", "{[%clk 0:01:00]}", " (1. d4 (1. c4) {)})", "\n[Better is c5]"]);
        text += pick(&[" ", " ", "\n", "\r\n", "\u{a0}", " ; see 1. e4\n"]);
    }
    text + pick(&["*", "1-0", "1—0", "½-½", "0:1 on time", "White resigns"])
        + pick(&["\n", "\n\n", "\n\nThanks for reading.\n\n"])
}

#[test]
fn a_game_reads_the_same_in_any_mix_of_styles() {
    let mut random = fastrand::Rng::with_seed(14);
    let (mut file, mut expected) = (String::new(), Vec::new());
    for _ in 0..1500 {
        let mut game = enprise::Game::default();
        for _ in 0..random.usize(2..60) {
            let moves = game.position().legal_moves();
            random.choice(moves.iter()).into_iter().for_each(|&play| game.play(play).unwrap());
        }
        let text = written(&mut random, &game);
        let read: enprise::Game = text.parse().unwrap_or_else(|error| panic!("{error}: {text}"));
        assert!(read.positions().eq(game.positions()), "{text}");
        expected.extend(game.positions().skip(1).map(|position| position.to_string()));
        file += &text;
    }
    let outcome = piped("scan", &file);
    assert_eq!(outcome.err, "");
    assert!(outcome.column(3) == expected);
}

#[test]
fn a_no_break_space_may_follow_a_tags_name() {
    let game = "[White \"Ada\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 *".replace(' ', "\u{a0}");
    assert_eq!(
        piped("scan --ply 1 --fields fen --keep White", game).ok(),
        "fen,White\n4k3/8/8/8/4P3/8/8/4K3 b - - 0 1,Ada\n"
    );
}
