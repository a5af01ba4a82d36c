//! Where the search runs, and the flags that steer it.

use crate::run::{enprise, piped};

const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w";
const MATE_IN_TWO: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w";
const QUIET: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";
const BEST: &str = "Best: Nd6+ forks the king on e8 and the rook on b5, and wins the rook.\n  Nd6+ Kd7 Nxb5\n";

#[test]
fn a_text_report_searches_by_default_except_in_scan() {
    assert!(enprise(FORK).ok().contains(BEST));
    assert!(piped("", FORK).ok().contains(BEST));
    assert!(piped("scan --format text --tactics", FORK).ok().contains(BEST));
    for arguments in ["--no-tactics", "--tactics --no-tactics", "scan --format text"] {
        assert!(!piped(arguments, FORK).ok().contains("Best"), "{arguments}");
    }
}

#[test]
fn json_and_svg_have_the_tactic_only_when_asked() {
    let plain = piped("--format json", FORK).objects().remove(0);
    let mut searched = piped("--format json --tactics", FORK).objects().remove(0);
    let keys = searched.as_object_mut().unwrap();
    let (tactic, danger) = (keys.remove("tactic").unwrap(), keys.remove("danger").unwrap());
    assert_eq!(searched, plain);
    assert_eq!(danger["san"], "Re5");
    let expected = serde_json::json!({
        "from": "e4", "to": "d6", "san": "Nd6+", "uci": "e4d6", "side": "white", "mate": null, "gain": 5,
        "line": ["Nd6+", "Kd7", "Nxb5"], "themes": ["fork"],
        "text": "Nd6+ forks the king on e8 and the rook on b5, and wins the rook.",
    });
    assert_eq!(tactic, expected);
    assert!(piped("--format svg --tactics", FORK).ok().contains("best move"));
    assert!(!piped("--format svg", FORK).ok().contains("best move"));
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
    assert!(enprise(&format!("{best_capture} --no-tactics")).ok().contains("Rxh7+ loses a rook for a pawn"));
    let text = enprise(best_capture).ok();
    assert!(text.contains("Best: Rxh7+") && !text.contains("Rxh7+ loses"), "{text}");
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
