//! `enprise review` in each of its formats, with evaluations and without.

use serde_json::{Value, json};

use crate::run::{KINGS, piped, visible_text};
use crate::snapshot::{Snapshot, assert_mentions, unwrapped};
use crate::tactics::{FORK_LINES, line_of};

pub const SCHOLAR: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";
const SPARED: &str = "[White \"Bo\"]\n[Black \"Cy\"]\n\n1. f3 e5 2. g4 d6 3. h4 *\n\n";
const BEFORE_FORK: &str = "4k3/7p/1r6/8/4N3/8/7P/4K3 b - - 0 42";
const FORK: &str = "[FEN \"4k3/7p/1r6/8/4N3/8/7P/4K3 b - - 0 42\"]\n\n42... Rb5 43. Nd6+ Kd7 44. Nxb5 *\n\n";

/// `3...Nf6 blunder` for each mistake.
pub fn mistakes(arguments: &str, games: &str) -> Vec<String> {
    let objects = piped(&format!("review --format json {arguments}"), games).objects();
    let name = |object: &Value| {
        let played = object["source"].as_str().unwrap().rsplit(':').next().unwrap();
        format!("{played} {}", object["mistake"]["kind"].as_str().unwrap())
    };
    objects.iter().map(name).collect()
}

/// The first mistake, whose better move is checked to be legal and no mistake itself.
fn first_mistake(position: &str, games: &str) -> Value {
    let mistake = piped("review --format json", games).objects()[0]["mistake"].clone();
    let better = mistake["better"]["san"].as_str().unwrap();
    let tried = piped("--format json", format!("{position}\ntry {better}\nquit"));
    assert_eq!((tried.code, tried.objects()[0].get("mistake")), (0, Some(&Value::Null)), "{better}");
    assert_mentions(mistake["text"].as_str().unwrap(), better);
    mistake
}

/// The line that punishes the mistake of [`FORK`], with its move numbers.
fn numbered_fork_line() -> String {
    let line = line_of(&piped("review --format json", FORK).objects()[0]["mistake"]["reply"]);
    format!("43.{}", line.replace("Nxb5", "44.Nxb5"))
}

#[test]
fn a_mistake_is_scans_object_with_its_reason() {
    let mut object = piped("review --format json", FORK).objects().remove(0);
    let mistake = object.as_object_mut().unwrap().remove("mistake").unwrap();
    assert_eq!(object, piped("scan --format json --ply 1", FORK).objects()[0]);
    let facts = ["kind", "side", "loss", "themes"].map(|key| &mistake[key]);
    assert_eq!(json!(facts), json!(["blunder", "black", 8, ["fork"]]));
    assert!(FORK_LINES.contains(&line_of(&mistake["reply"]).as_str()), "{mistake}");
    // Only the pin wins the knight, which with the rook makes the loss.
    assert_eq!(first_mistake(BEFORE_FORK, FORK)["better"]["san"], "Re6");
    let text = mistake["text"].as_str().unwrap();
    assert_mentions(text, "42...Rb5??, Nd6+, fork, king, e8, rook, b5");
    Snapshot::new().add(FORK.trim_end(), text);
    let tried = piped("--format json", format!("{BEFORE_FORK}\ntry Rb5\n")).objects().remove(0);
    assert_eq!(tried["mistake"], mistake);
}

#[test]
fn only_what_a_coach_would_point_at_is_named() {
    assert_eq!(mistakes("", SPARED), ["2.g4 blunder", "2...d6 missed"]);
    let legals_sacrifice = "[FEN \"rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5\"] 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#";
    assert_eq!(mistakes("", legals_sacrifice), ["5...Bxd1 blunder"]);
    assert_eq!(mistakes("", "[FEN \"8/8/4k3/8/8/2N5/8/QQ2K2R w\"] 1. Nd5"), [""; 0]);
    assert_eq!(mistakes("", "[FEN \"k7/8/1K6/8/8/8/8/2Q5 w\"] 1. Qc7"), ["1.Qc7 blunder"]);
}

#[test]
fn the_better_move_is_a_natural_one() {
    let mistake = first_mistake("startpos moves e4 e5 Nf3 Nc6", "1. e4 e5 2. Nf3 Nc6 3. Nxe5");
    assert!(["Nc3", "Bc4", "Bb5", "d4"].contains(&mistake["better"]["san"].as_str().unwrap()), "{mistake}");
}

#[test]
fn the_flags_choose_among_the_mistakes() {
    let games = [SCHOLAR, SPARED, FORK].concat();
    assert_eq!(mistakes("--player bo", &games), ["3...Nf6 blunder", "2.g4 blunder"]);
    assert_eq!(mistakes("--theme fork,pin", &games), ["42...Rb5 blunder"]);
    assert!(piped("review --theme smothered", &games).ok().contains("Only mistakes with the themes"));
    assert_eq!(mistakes("--limit 2", &games), ["3...Nf6 blunder", "2.g4 blunder"]);
    assert_eq!(mistakes("--shard 1/2", &games), ["3...Nf6 blunder", "42...Rb5 blunder"]);
    assert_eq!(mistakes("", "id,fen,moves\na,startpos,f3 e5 g4\n"), ["2.g4 blunder"]);
    let [one, many] =
        [1, 5].map(|threads| piped(&format!("review --nodes 9000 --threads {threads}"), games.repeat(3)).ok());
    assert_eq!(one, many);
}

#[test]
fn evaluations_contradict_mistakes_and_add_deep_ones() {
    let game = |evals: [&str; 4]| {
        let moves = ["1. f3", "e5", "2. g4", "Nc6"].into_iter().zip(evals);
        moves.map(|(name, eval)| format!("{name} {{ [%eval {eval}] }} ")).collect::<String>()
    };
    assert_eq!(mistakes("", &game(["-0.6", "-0.7", "#-1", "-1.2"])), ["2.g4 blunder", "2...Nc6 missed"]);
    assert_eq!(mistakes("", &game(["-0.6", "-0.7", "-0.9,20", "-0.9"])), [""; 0]);
    assert_eq!(mistakes("", &game(["x", "#0", "nan", ""])), ["2.g4 blunder", "2...Nc6 missed"]);
    let deep = game(["-0.6", "1.8", "1.8", "1.8"]);
    assert_eq!(mistakes("--no-evals", &deep), ["2.g4 blunder", "2...Nc6 missed"]);
    assert_eq!(mistakes("", &deep), ["1...e5 deep"]);
    let mistake = piped("review --format json", &deep).objects()[0]["mistake"].clone();
    let facts = ["side", "loss", "reply", "themes"].map(|key| mistake.get(key).unwrap());
    assert_eq!(json!(facts), json!(["black", 2, null, []]));
    assert_ne!(mistake["better"]["san"].as_str().unwrap(), "e5");
    let text = mistake["text"].as_str().unwrap();
    assert_mentions(text, "1...e5??, black, +0.6, -1.8");
    Snapshot::new().add(&deep, text);
}

#[test]
fn the_text_ends_with_what_recurs() {
    let text = Snapshot::new().piped("review", [FORK, "1. e4 e5 *\n\n", SCHOLAR, FORK].concat()).ok();
    let game = |source| text.split("\n\n").find(|game| game.starts_with(source)).unwrap();
    assert_mentions(game("-:1"), &numbered_fork_line());
    assert_mentions(game("-:5"), "no, mistake");
    assert_mentions(game("-:7"), "Ada - Bo, 3...Nf6??, Qxf7#");
    let summary = &text[text.rfind("44.Nxb5").unwrap()..];
    assert_mentions(summary, "3 mistakes, 4 games");
    assert_mentions(summary, "blunder 3 -:1:42...Rb5, fork 2 0 -:1:42...Rb5 mate 1 0 -:7:3...Nf6");
    assert_mentions(summary.trim_end().rsplit("\n\n").next().unwrap(), "practise, fork");
}

#[test]
fn nothing_to_report_is_said_in_every_format() {
    let mut prose = Snapshot::new();
    for (input, facts) in [("1. e4 e5 *", "no, mistake, 1 game"), (KINGS, "no games"), ("", "no games")] {
        for format in ["text", "json", "pgn", "html", "worksheet"] {
            let outcome = piped(&format!("review --format {format}"), input);
            let said = visible_text(if matches!(format, "text" | "html") { &outcome.out } else { &outcome.err });
            assert_eq!(outcome.code, 0, "{format}: {outcome:?}");
            assert_mentions(&said, facts);
            prose.add(&format!("$ enprise review --format {format}\n{input}"), &said);
        }
    }
}

#[test]
fn an_unknown_player_is_an_error_that_lists_the_names() {
    let outcome = Snapshot::new().piped("review --player Zed --format html", [SCHOLAR, SPARED].concat());
    outcome.assert_errors(&[("", "Zed, 'Bo' (2), 'Ada' (1), 'Cy' (1)")]);
    assert!(outcome.err.find("Bo") < outcome.err.find("Ada"), "the commonest name comes first");
    assert_eq!((outcome.code, outcome.out.as_str()), (1, ""));
}

#[test]
fn a_bad_game_costs_only_itself() {
    let games = format!("[Variant \"Atomic\"]\n1. e4 *\n\n1. f3 e5 2. g4 Ke6 {{x}} 3. a3 *\n\n{SCHOLAR}");
    assert_eq!(mistakes("", &games), ["2.g4 blunder", "3...Nf6 blunder"]);
    let outcome = piped("review --format pgn", &games);
    assert_eq!((outcome.code, &outcome.err), (1, &piped("scan", &games).err));
    assert!(outcome.out.contains("{Ke6 (x) 3. a3 *}"), "{}", outcome.out);
    assert_eq!(piped("scan --count", outcome.out).out, "10\n");
}

#[test]
fn annotated_games_keep_all_that_they_had() {
    let game = b"[White \"Zo\xeb \\\"}\\\"\"]\n[X y]\n[Z \"z \"]\n\n{intro} 1. f3?! $14 {[%clk 0:01:00]} e5 ; a } b\n\
        2. g4!? {own} (2. e4 (2. d4 $1) {main}) d6? \xb1 [see] 3. h4 1\x960 on time";
    let pgn = piped("review --format pgn", game).ok();
    Snapshot::new().add(&String::from_utf8_lossy(game), &pgn);
    let (flat, found) = (unwrapped(&pgn), piped("review --format json", game).objects());
    let [blunder, missed] = [0, 1].map(|index| found[index]["mistake"]["text"].as_str().unwrap());
    assert_mentions(blunder, "2.g4??, Qh4#");
    assert_mentions(missed, "2...d6?, Qh4#");
    for part in [
        "[White \"Zoë \\\"}\\\"\"] [X \"y\"] [Z \"z \"] [Result \"1-0\"] {intro} 1. f3?! $14 {[%clk 0:01:00]} 1... e5 { a ) b} ",
        &format!("2. g4!? {{own - {blunder}}}"),
        "(2. e4 (2. d4 $1) {main}) ",
        &format!(" 2... d6? $16 {{[see] {missed}}}"),
        "(2... Qh4#) 3. h4 {on time} 1-0",
    ] {
        assert!(flat.contains(part), "{part} in {flat}");
    }
    assert_eq!(piped("scan", &pgn).column(3), piped("scan", game).column(3));
}

#[test]
fn a_worksheet_has_six_to_a_sheet_and_its_answers_last() {
    let games = [SPARED, &FORK.repeat(7)].concat();
    let page = piped("review --format worksheet", &games).ok();
    let (sheets, answers) = page.split_once("class=\"answers\"").unwrap();
    assert_eq!(["class=\"sheet\"", "<svg", "Nd6", "class=\"best"].map(|it| sheets.matches(it).count()), [2, 8, 0, 0]);
    let first_task = visible_text(sheets.split("<svg").next().unwrap());
    assert_mentions(&first_task, "white, win a piece");
    assert_eq!(answers.matches(&numbered_fork_line()).count(), 7);
    let without_diagrams = regex::Regex::new("(?s)<svg.*?</svg>").unwrap().replace_all(&page, "<svg>");
    Snapshot::new().add(&format!("{SPARED}and seven times\n\n{}", FORK.trim_end()), &visible_text(&without_diagrams));
    assert_eq!(piped("review --format worksheet --limit 3", &games).ok().matches("<svg").count(), 3);
    let positions = format!("{KINGS}\n4k3/7p/8/1r6/4N3/8/7P/4K3 w\n").repeat(5);
    assert_eq!(piped("scan --format worksheet --limit 4", positions).ok().matches("<svg").count(), 4);
}

#[test]
fn a_tactic_that_both_sides_overlook_is_set_once() {
    let game = "1. f3 e5 2. g4 a6 3. a3 a5 *";
    assert_eq!(mistakes("", game), ["2.g4 blunder", "2...a6 missed", "3.a3 blunder", "3...a5 missed"]);
    assert_eq!(piped("review --format worksheet", game).ok().matches("<svg").count(), 1);
    let page = piped("review --format html", game).ok();
    assert_eq!(["class=\"played", "class=\"best"].map(|arrow| page.matches(arrow).count()), [4, 4]);
}

#[test]
fn a_name_stays_text() {
    let game = SCHOLAR.replace("Ada", "<b>&\x1b[2J");
    for format in ["html", "worksheet"] {
        let page = piped(&format!("review --format {format}"), &game).ok();
        assert!(page.contains("&lt;b&gt;&amp;\u{fffd}[2J - Bo") && page.matches("<svg").count() == 1, "{page}");
    }
    assert!(!piped("review", &game).ok().contains('\x1b'));
}
