//! Where the search runs, and the flags that steer it.

use serde_json::{Value, json};

use crate::run::{enprise, piped, visible_text};
use crate::snapshot::{Snapshot, assert_mentions, mentions};

const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w";
const MATE_IN_TWO: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w";
const QUIET: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";
/// How [`FORK`] wins the rook. No square for the king is better than another.
pub const FORK_LINES: [&str; 4] = ["Nd6+ Kd7 Nxb5", "Nd6+ Kd8 Nxb5", "Nd6+ Ke7 Nxb5", "Nd6+ Kf8 Nxb5"];

/// The line of a tactic in JSON, joined by spaces.
pub fn line_of(tactic: &Value) -> String {
    tactic["line"].as_array().unwrap().iter().map(|san| san.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn tactic_of(position: &str) -> Value {
    piped("--format json --tactics", position).objects()[0]["tactic"].clone()
}

#[test]
fn a_text_report_searches_by_default_except_in_scan() {
    let tactic = tactic_of(FORK);
    let parts = [tactic["text"].as_str().unwrap(), &line_of(&tactic)];
    for report in [Snapshot::new().enprise(FORK), piped("", FORK), piped("scan --format text --tactics", FORK)] {
        let report = report.ok();
        assert!(parts.iter().all(|part| mentions(&report, part)), "{report}");
    }
    for arguments in ["--no-tactics", "--tactics --no-tactics", "scan --format text"] {
        let report = piped(arguments, FORK).ok();
        assert!(!parts.iter().any(|part| mentions(&report, part)), "{arguments}");
    }
}

#[test]
fn json_and_svg_have_the_tactic_only_when_asked() {
    let plain = piped("--format json", FORK).objects().remove(0);
    let mut searched = piped("--format json --tactics", FORK).objects().remove(0);
    let keys = searched.as_object_mut().unwrap();
    let (tactic, danger) = (keys.remove("tactic").unwrap(), keys.remove("danger").unwrap());
    assert_eq!(keys.remove("advice").unwrap()["uci"], tactic["uci"]);
    assert_eq!(keys.remove("ending"), Some(json!(null)));
    assert_eq!(searched, plain);
    assert_eq!(danger["san"], "Re5");
    let (line, text) = (line_of(&tactic), tactic["text"].as_str().unwrap());
    let expected = json!({
        "from": "e4", "to": "d6", "san": "Nd6+", "uci": "e4d6", "side": "white", "mate": null, "gain": 5,
        "line": tactic["line"], "themes": ["fork"], "text": text,
    });
    assert_eq!(tactic, expected);
    assert!(FORK_LINES.contains(&line.as_str()), "{line}");
    assert_mentions(text, "Nd6+, fork, king, e8, rook, b5");
    let has_arrow = |arguments| piped(arguments, FORK).ok().contains("class=\"best");
    let legend_tells = |arguments| mentions(&visible_text(&piped(arguments, FORK).ok()), "best");
    let formats = ["--format svg --tactics", "--format svg"];
    assert_eq!([formats.map(has_arrow), formats.map(legend_tells)], [[true, false]; 2]);
}

#[test]
fn words_and_themes_pick_positions() {
    let input = [FORK, MATE_IN_TWO, QUIET, "7k/6pp/8/8/8/8/8/R5K1 b", "k7/8/1K6/8/8/8/8/7R w"].join("\n");
    for (filter, lines) in [
        ("--only tactic", "1 2 5"),
        ("--not tactic", "3 4"),
        ("--only mate-in-2", "2"),
        ("--only mate-in-3", ""),
        ("--only danger --not tactic", "4"),
        ("--only can-capture", "2"),
        ("--theme pin,fork", "1"),
    ] {
        let found = piped(&format!("scan {filter}"), &input).column(0).join(" ").replace("-:", "");
        assert_eq!(found, lines, "{filter}");
    }
    assert_eq!([FORK, QUIET].map(|fen| piped("--is tactic", fen).code), [0, 3]);
}

#[test]
fn the_answer_depends_on_neither_threads_nor_order() {
    let game = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 *";
    let fens = piped("scan", game).column(3).iter().map(|fen| format!("{fen}\n")).collect::<Vec<_>>();
    let tactics = |threads, input: String| {
        let objects = piped(&format!("scan --tactics --nodes 9000 --format json --threads {threads}"), input).objects();
        objects.iter().map(|object| (object["tactic"].clone(), object["danger"].clone())).collect::<Vec<_>>()
    };
    let mut backwards = tactics(3, fens.iter().rev().cloned().collect());
    backwards.reverse();
    assert_eq!(tactics(1, fens.concat()), backwards);
    assert!(backwards.iter().any(|(tactic, _)| !tactic.is_null()));
}

#[test]
fn the_text_follows_the_search_where_an_exchange_disagrees() {
    let (sacrifice, played) = ("5r1k/6pp/7N/8/2Q5/8/8/6K1 w", "moves Qg8+");
    assert!(enprise(&format!("{sacrifice} {played} --no-tactics")).ok().contains("Dropped: 1.Qg8+"));
    assert!(!enprise(&format!("{sacrifice} {played}")).ok().contains("Dropped"));
    let best_capture = "6rk/6pp/8/8/7R/8/8/3Q2K1 w --full";
    let mut prose = Snapshot::new();
    let [unsearched, searched] =
        ["--no-tactics", "--tactics"].map(|flag| prose.enprise(&format!("{best_capture} {flag}")).ok());
    let bad_capture = unsearched.lines().find(|line| line.contains("Rxh7+")).unwrap();
    assert_mentions(bad_capture, "lose, rook, pawn");
    let tactic = tactic_of("6rk/6pp/8/8/7R/8/8/3Q2K1 w");
    assert_eq!(tactic["san"], "Rxh7+");
    assert!(mentions(&searched, tactic["text"].as_str().unwrap()), "{searched}");
    assert!(!searched.lines().any(|line| line.contains("Rxh7+") && mentions(line, "lose")), "{searched}");
}

#[test]
fn a_budget_out_of_range_and_a_filter_without_its_search_are_usage_errors() {
    for arguments in [
        "--nodes 999",
        "--nodes 1000000001",
        "scan --nodes x",
        "scan --theme forks",
        "scan --only tactic --no-tactics",
        "--is danger --no-tactics",
    ] {
        let outcome = piped(arguments, FORK);
        assert_eq!((outcome.code, outcome.out.as_str()), (2, ""), "{arguments}");
    }
    assert!(enprise("--nodes 5").err.contains("1000..=1000000000"));
}
