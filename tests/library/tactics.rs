//! The search: what it finds, what it must not claim, and its words.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use enprise::{Color, Position, Report, Search, Size, Status, Tactic, Theme};

use crate::naive::Naive;
use crate::position;
use crate::random::{KINDS, scattered};
use crate::snapshot::{Snapshot, assert_mentions, mentions};

fn tactic(text: &str) -> Option<Tactic> {
    Search::default().tactic(&position(text)).unwrap()
}

/// Brute force, on the naive move generator.
fn mates_within(board: &Naive, moves: u32) -> bool {
    moves > 0 && board.moves().values().any(|after| is_lost_within(after, moves - 1))
}

fn is_lost_within(board: &Naive, moves: u32) -> bool {
    if moves == 0 && !board.is_checked() {
        return false;
    }
    let defences = board.moves();
    if defences.is_empty() { board.is_checked() } else { defences.values().all(|after| mates_within(after, moves)) }
}

/// White's less Black's.
fn material(position: &Position) -> i32 {
    let values = position.board().pieces().map(|(_, piece)| {
        let value = KINDS.iter().position(|&kind| kind == piece.kind).map_or(0, |at| [1, 3, 3, 5, 9][at]);
        if piece.color == Color::White { value } else { -value }
    });
    values.sum()
}

fn assert_line_shows_claim(start: &Position, tactic: &Tactic) {
    let mut end = start.clone();
    for step in &tactic.line {
        end.play(end.parse_move(step.san()).unwrap()).unwrap();
    }
    assert_eq!((tactic.side, tactic.play), (start.turn(), tactic.line[0]), "{start}");
    let sign = if start.turn() == Color::White { 1 } else { -1 };
    match tactic.mate {
        Some(moves) => {
            assert!(end.status() == Status::Checkmate && tactic.line.len() as u32 == 2 * moves - 1, "{start}")
        }
        None => {
            assert_eq!(tactic.gain.filter(|&gain| gain > 0), Some(sign * (material(&end) - material(start))), "{start}")
        }
    }
}

#[test]
fn mates_agree_with_brute_force_on_small_boards() {
    let (mut random, search) = (fastrand::Rng::with_seed(3), Search::default().with_nodes(5_000));
    let mut claimed = [0; 3];
    for (width, height) in [(3, 4), (4, 4), (5, 4), (2, 9), (9, 3), (5, 5)].into_iter().cycle().take(900) {
        let pieces = random.usize(4..=7);
        let start = scattered(&mut random, Size::new(width, height).unwrap(), pieces);
        let (found, naive) = (search.tactic(&start).unwrap(), Naive::of(&start));
        let mate = found.as_ref().and_then(|tactic| tactic.mate);
        if start.status() == Status::Illegal {
            assert_eq!(found, None, "{start}");
            continue;
        }
        let shortest = (1..=2).find(|&moves| mates_within(&naive, moves));
        assert_eq!(mate.filter(|&moves| moves <= 2), shortest, "{start}");
        if let Some((tactic, moves)) = found.zip(mate).filter(|&(_, moves)| moves <= 3) {
            assert!(is_lost_within(&naive.moves()[&tactic.play.uci()], moves - 1), "{start}");
            claimed[moves as usize - 1] += 1;
        }
    }
    assert!(claimed.iter().all(|&count| count >= 5), "{claimed:?}");
}

#[test]
fn every_line_is_legal_and_shows_its_claim_on_any_board() {
    let (search, mut count) = (Search::default().with_nodes(3_000), 0);
    for start in crate::random::positions(false).take(400) {
        let report = Report::new(&start).with_search(&search).brief("more");
        assert!(report.text().ends_with('\n') && report.svg().ends_with("</svg>\n"));
        if let Some(tactic) = search.tactic(&start).unwrap() {
            assert_line_shows_claim(&start, &tactic);
            assert!(report.sentences().iter().any(|sentence| sentence.contains(&tactic.text())), "{start}");
            count += 1;
        }
    }
    assert!(count > 40, "{count}");
}

#[test]
fn stalemate_is_no_mate_and_zugzwang_can_be() {
    // Promoting to a queen is stalemate.
    let underpromotion = tactic("8/k1P5/2K5/8/8/8/8/8 w").unwrap();
    assert_eq!((underpromotion.play.san(), underpromotion.mate), ("c8=R", Some(2)));
    // The first move threatens nothing.
    let waiting = tactic("kbK5/pp6/1P6/8/8/8/8/R7 w").unwrap();
    assert_eq!((waiting.play.san(), waiting.mate), ("Ra6", Some(2)));
    // Taking the knight is stalemate.
    assert_ne!(tactic("7k/5n2/5K2/8/8/8/2B5/8 w").map(|tactic| tactic.play.san().to_owned()), Some("Kxf7".to_owned()));
}

#[test]
fn a_promotion_is_told_once() {
    let start = "startpos moves e4 d5 exd5 c5 dxc6 Nf6 cxb7 e6";
    let found = tactic(start).unwrap();
    let text = found.text();
    assert_eq!((found.play.san(), text.matches("promot").count(), text.matches("queen").count()), ("bxa8=Q", 1, 1));
    assert_mentions(&text, "bxa8=Q, rook, a8");
    Snapshot::new().add(start, &text);
}

#[test]
fn the_least_budget_finds_a_mate_in_two() {
    let search = Search::default().with_nodes(0);
    let found = search.tactic(&position("2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w")).unwrap().unwrap();
    assert_eq!((found.play.san(), found.mate, found.gain), ("Qg6", Some(2), None));
}

#[test]
fn quiet_finished_and_illegal_positions_have_no_tactic() {
    for text in [
        "startpos",
        "startpos moves e4 e5 Nf3 Nc6 Bb5 a6",
        "startpos moves d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7",
        "startpos moves e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
        "R5k1/5ppp/8/8/8/8/8/6K1 b",
        "7k/5Q2/8/8/8/8/8/K7 b",
        "4k3/8/8/8/8/8/q7/R3R1K1 w",
    ] {
        assert_eq!(tactic(text), None, "{text}");
    }
}

#[test]
fn a_gain_that_walks_into_mate_is_not_claimed() {
    let mut prose = Snapshot::new();
    let start = position("r2r2k1/5ppp/8/8/8/8/5PPP/q2R2K1 w");
    assert_eq!(Search::default().tactic(&start), Ok(None));
    let search = Search::default();
    for report in [Report::new(&start), Report::new(&start).with_search(&search)] {
        let warning = report.sentences().into_iter().find(|sentence| mentions(sentence, "Rxa1#")).unwrap();
        assert_mentions(&warning.replace("Rxa1#", ""), "Rxa1, mate");
        prose.add(&start.to_string(), &warning);
    }
}

#[test]
fn a_theme_is_named_only_where_the_line_wins_by_it() {
    // The knight on c6 is pinned, but the rook on h5 is simply undefended.
    assert_eq!(tactic("4k3/1p6/2n5/1B5r/8/8/4B3/4K3 w").unwrap().themes, [Theme::Hanging]);
}

#[test]
fn the_danger_is_the_other_sides_tactic_except_in_check() {
    let search = Search::default();
    let danger = search.danger(&position("4k3/7p/8/1r6/4N3/8/7P/4K3 b")).unwrap();
    assert_eq!(danger.map(|it| it.text()), tactic("4k3/7p/8/1r6/4N3/8/7P/4K3 w").map(|it| it.text()));
    assert_eq!(search.danger(&position("4k3/7p/3N4/1r6/8/8/7P/4K3 b")), Ok(None));
}

#[test]
fn an_interrupt_ends_the_largest_budget() {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&calls);
    let search =
        Search::default().with_nodes(u64::MAX).with_interrupt(move || counter.fetch_add(1, Ordering::Relaxed) > 5);
    assert!(search.tactic(&position("startpos")).is_err());
    assert!(calls.load(Ordering::Relaxed) < 10);
}
