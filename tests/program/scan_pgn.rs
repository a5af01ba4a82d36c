//! PGN as sites export it and people type it.

use crate::run::piped;
use crate::snapshot::Snapshot;

const MOVES: &str = "1. e4 Nf6 2. e5 d5 3. exd6 Qxd6 4. Nf3 Qe5+ 5. Be2 a6 6. O-O";

fn fens(pgn: &str) -> Vec<String> {
    let outcome = piped("scan", pgn);
    assert_eq!(outcome.err, "", "{pgn}");
    outcome.column(3).into_iter().map(str::to_owned).collect()
}

#[test]
fn each_way_to_write_the_moves() {
    let expected = fens(MOVES);
    assert_eq!(expected.last().unwrap(), "rnb1kb1r/1pp1pppp/p4n2/4q3/8/5N2/PPPPBPPP/RNBQ1RK1 b kq - 1 6");
    let changes = [
        ("O-O", "0-0"),
        ("O-O", "O–O 1/2-1/2"),
        ("exd6", "exd6 e.p."),
        ("exd6", "exd6ep"),
        ("exd6", "ed6"),
        ("Qxd6", "Qd6"),
        ("Qe5+", "Qe5"),
        ("Nf3", "Ngf3!? $1 +-"),
        ("Nf3", "♘f3"),
        ("Nf3", "Ng1-f3"),
        ("Nf6", "1... Nf6"),
        ("Nf6", "1. ... Nf6"),
        ("Nf6", "\n\n1. ... Nf6"),
        ("Nf6", "1…Nf6"),
        (". ", "."),
        (" ", "\n"),
        (" ", "\u{a0}"),
        ("Nf6", "; a comment { 1-0\n% and [this \"one\"]\nNf6"),
        ("Nf6", "} Nf6"),
        ("Nf6", "(1. d4 (1. c4 1-0) {)} d5) Nf6"),
        ("Nf6", "{see\n[Event \"other\"]\n1. d4 1-0} Nf6"),
        ("Nf6", "{[%clk 0:09:58.5]} 1... Nf6 { [%eval 0.3] [%clk 0:10:00] }"),
    ];
    for (old, new) in changes {
        assert_eq!(fens(&MOVES.replace(old, new)), expected, "{new}");
    }
    assert_eq!(fens("e2e4 g8f6 e4e5 d7d5 e5d6 d8d6 g1f3 d6e5 f1e2 a7a6 e1g1"), expected);
}

#[test]
fn each_way_to_write_the_tags() {
    for tags in [
        "[White \"A\"]\n\n[Black \"B\"]\n",
        "[White \"A\"] [Black \"B\"] ",
        "; saved\n[Event \"Cup \\\"]\n[ White  \"A\" ]\n[Black \"B\"]\n[Variant \"Standard\"]\n\n{intro} ",
        "[Event \"a \\\"]\\\" [b]\"]\n[White \"A\"]\n[Black B]\n[Site \"?\"]\n",
    ] {
        let objects = piped("scan --format json", format!("{tags}{MOVES}")).objects();
        assert_eq!((objects.len(), &objects[0]["id"]), (11, &"A - B".into()), "{tags}");
    }
    let id = |tags: &str| piped("scan --format json", format!("{tags} 1. e4")).objects()[0]["id"].clone();
    assert_eq!(id("[Site \"https://lichess.org/abc\"] [White \"A\"]"), "https://lichess.org/abc");
    assert_eq!(id("[Site \"Chess.com\"] [Link \"https://www.chess.com/game/1\"]"), "https://www.chess.com/game/1");
    assert!(id("[White \"?\"]").is_null());
}

#[test]
fn games_are_told_apart() {
    for between in [
        " 1-0[Event \"?\"]",
        " *\n",
        " 0-1 White lost on time ",
        " 0-1 ",
        "\n",
        "\n\n[Event \"?\"]\n",
        " ½-½ {over}\n\n\u{feff}[A \"b\"]",
    ] {
        assert_eq!(fens(&format!("1. e4{between}1. d4")), [fens("1. e4"), fens("1. d4")].concat(), "{between}");
    }
    assert_eq!(fens("e4 e5\n\nd4\nd5"), fens("1. e4 e5 * 1. d4 d5"));
    let unplayed = "[White \"A\"]\n[Variant \"Standard\"]\n\n[White \"B\"]\n\n1. e4";
    assert_eq!(piped("scan", unplayed).column(0), ["-:4:1.e4"]);
}

#[test]
fn promotions_and_null_moves() {
    for written in ["a8=N", "a8N", "a7a8n", "a8(N)", "a7-a8/N"] {
        let game = format!("[FEN \"8/P7/8/8/8/8/8/k6K w - - 0 9\"] 9. {written} -- 10. Z0");
        assert_eq!(piped("scan", game).column(0), ["-:1", "-:1:9.a8=N", "-:1:9...--", "-:1:10.--"]);
    }
}

#[test]
fn chess960_and_set_up_games_start_from_their_fen() {
    for name in ["Chess960", "chess 960", "Fischerandom", "Fischer Random", "FRC", "From Position"] {
        let game = format!("[Variant \"{name}\"]\n[FEN \"1k6/8/8/8/8/8/8/RK6 w A - 0 1\"]\n\n1. O-O-O *");
        assert_eq!(fens(&game), ["1k6/8/8/8/8/8/8/RK6 w Q - 0 1", "1k6/8/8/8/8/8/8/2KR4 b - - 1 1"]);
    }
}

#[test]
fn a_bad_game_is_reported_up_to_its_fault_and_costs_no_other() {
    let mut prose = Snapshot::new();
    for (game, good, facts) in [
        ("1. e4 e5\n2. Ke3 Nf6 *", 2, "line 2, 2.Ke3, illegal, white, king, e3"),
        ("1. Nf3 a6 2. d4 a5 3. Nd2 *", 4, "3.Nd2, ambiguous, Nfd2, Nbd2"),
        ("1. e4 what *", 1, "'what'"),
        ("1. e4 {never closed e5 *", 1, "comment"),
        ("1. e4 (1. d4 d5 *", 1, "variation"),
        ("[White \"A]\n1. e4 *", 0, "tag"),
        ("[Variant \"Crazyhouse\"]\n1. e4 *", 0, "variant, Crazyhouse"),
    ] {
        let first = prose.piped("scan --count", format!("{game}\n\n1. d4 *"));
        first.assert_errors(&[("-:1: ", facts), ("", "1 record")]);
        for next in ["\n\n[Event \"?\"]\n1. d4 {fine} d5 *\n", "\n[Event \"?\"]\n1. d4 d5 *\n", "\n\n1. d4 d5 *"] {
            let outcome = piped("scan --count", format!("{game}{next}"));
            assert_eq!(outcome.err, first.err, "{game}{next}");
            assert_eq!((outcome.code, outcome.out), (1, format!("{}\n", good + 2)), "{game}{next}");
        }
    }
}

#[test]
fn original_prints_a_matching_game_once_and_byte_for_byte() {
    let game = b"[White \"\xe9\"]\r\n\r\n1. e4 d5 2. Bb5+ c6 3. Bxc6+ 1-0 {sic}\r\n\r\n";
    let file = [b"1. d4 *\r\n\r\n", &game[..], b"1. c4 *"].concat();
    assert_eq!(piped("scan --only check --format original", file).bytes, game);
}
