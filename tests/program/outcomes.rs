//! What is said and what is left out: the end of a game, a threat of mate, and the terms for them.

use crate::run::{enprise, piped};
use crate::snapshot::{Snapshot, assert_mentions, mentions};

const QUEEN_UP: &str = "7k/8/5K2/8/8/8/8/6Q1 w";
/// Nd6+ would win the rook.
const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w - -";

/// The lines of a report after its board.
fn sentences(report: &str) -> Vec<&str> {
    report.split_once("\n\n").unwrap().1.lines().collect()
}

fn last_sentence(verdict: &str) -> &str {
    verdict.trim_end().rsplit(". ").next().unwrap()
}

fn tried(prose: &mut Snapshot, board: &str, play: &str) -> String {
    prose.piped("", format!("{board}\ntry {play}\nquit")).ok()
}

#[test]
fn the_outcome_leads_the_report_and_the_headline_follows() {
    let mut prose = Snapshot::new();
    for (position, facts) in [
        ("R2k/4/3K/4 b", "White, wins"),
        ("r2K/4/3k/4 w", "Black, wins"),
        ("k3/2Q1/4/3K b", "draw, stalemate"),
        ("3k/4/4/KN2 w", "draw, material"),
        ("3k/4/4/KR2 w - - 100 80", "draw, claim, fifty"),
        ("3k/4/4/KR2 w - - 150 80", "draw, 75"),
    ] {
        let report = prose.enprise(position).ok();
        assert_mentions(sentences(&report)[0], facts);
        assert_mentions(sentences(&report)[1], "to move");
    }
    for goes_on in ["3k/4/4/KR2 w - - 99 80", "3k/4/4/N3 w", "3k/4/4/K2R w - - 150 80"] {
        assert_mentions(sentences(&enprise(goes_on).ok())[0], "to move");
    }
}

#[test]
fn a_game_that_is_over_gets_no_advice_but_one_that_may_be_claimed_does() {
    for (clock, has_advice) in [(100, true), (150, false)] {
        let report = enprise(&format!("{FORK} {clock} 90 --tactics --color always")).ok();
        let best = piped("", format!("{FORK} {clock} 90\nbest\nquit")).ok();
        assert_eq!([&report, &best].map(|text| mentions(text, "forks")), [has_advice; 2], "{report}{best}");
        assert_eq!(mentions(&report, "best move"), has_advice, "{report}");
        assert_mentions(&best, "draw");
    }
}

#[test]
fn the_outcome_stays_where_lines_are_left_out() {
    let report = enprise("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 100 90 --tactics").ok();
    assert_mentions(&report, "left out");
    assert_mentions(sentences(&report)[0], "draw, claim");
}

#[test]
fn the_outcome_ends_the_verdict() {
    let mut prose = Snapshot::new();
    for (board, play, facts, ending) in [
        (QUEEN_UP, "Qg6", "stalemate, misses, Qg7#", "draw"),
        (QUEEN_UP, "Qg7", "checkmate", "White, wins"),
        ("7k/8/8/8/8/8/1p6/K7 w", "Kxb2", "Kxb2", "draw, material"),
        (&format!("{FORK} 149 90"), "Kd2", "Kd2", "draw, 75"),
        ("7k/8/8/8/8/8/r7/1R4K1 w - - 149 90", "Kf1", "Kf1", "draw, 75"),
        ("7k/8/8/8/8/8/r7/1R4K1 w - - 149 90", "Rb2", "Rb2", "draw, 75"),
    ] {
        let verdict = tried(&mut prose, board, play);
        assert_mentions(&verdict, facts);
        assert_mentions(last_sentence(&verdict), ending);
        assert!(!mentions(&verdict, "safe") && !mentions(&verdict, "allows"), "{verdict}");
    }
    let claim = tried(&mut prose, "7k/8/8/8/8/8/r7/1R4K1 w - - 99 90", "Rb2");
    assert_mentions(&claim, "draw, fifty-move rule");
    assert_mentions(last_sentence(&claim), "draw, claim");
}

#[test]
fn a_verdict_tells_of_a_threat_of_mate_once_unless_the_move_is_a_mistake() {
    let mut prose = Snapshot::new();
    assert_mentions(&tried(&mut prose, "startpos moves e4 e5 Bc4 Nc6", "Qh5"), "safe, threatens, Qxf7#");
    assert!(!mentions(&tried(&mut prose, "startpos moves e4 e5 Bc4 Nc6", "Nf3"), "threatens"));
    let mistake = tried(&mut prose, "6k1/5ppp/6b1/8/8/8/5PPP/5RK1 w", "Rb1");
    assert!(mentions(&mistake, "Bxb1") && !mentions(&mistake, "threatens"), "{mistake}");
    let double_threat = tried(&mut prose, "6k1/5ppp/8/8/8/n7/5PPP/5QK1 w", "Qa6");
    assert_mentions(&double_threat, "best, knight");
    assert_eq!(double_threat.matches("threatens").count(), 1, "{double_threat}");
}

#[test]
fn the_page_has_no_can_capture_block_and_says_what_that_would() {
    let findings = enprise::page::answer("/page/findings", "position=r3r/2N2/5/5/4k_w").body;
    assert_mentions(&findings, "Hanging, rook on a5, Fork, white knight on c4");
    assert!(!mentions(&findings, "can capture"), "{findings}");
    assert_mentions(&enprise("r3r/2N2/5/5/4k w").ok(), "can capture");
}

#[test]
fn help_explains_the_draws_and_the_words_of_a_record() {
    let mut prose = Snapshot::new();
    for (term, facts) in [
        ("draw", "stalemate, repetition, fifty"),
        ("perpetual", "check, draw, Qe8+"),
        ("repetition", "third, claim, fifth"),
        ("fifty moves", "capture, pawn, claim"),
        ("insufficient material", "knight, bishops, draw"),
        ("dead position", "knight, bishops, draw"),
        ("resign", "wins"),
        ("pgn", "tags, 1-0"),
        ("variation", "main line"),
    ] {
        assert_mentions(&prose.piped("", format!("help {term}")).ok(), facts);
    }
}

#[test]
fn the_perpetual_check_of_the_glossary_leaves_no_choice() {
    let help = piped("", "help perpetual").ok();
    let mut position: enprise::Position =
        help.split("\n\n").nth(1).unwrap().lines().take(9).collect::<Vec<_>>().join("\n").parse().unwrap();
    let start = position.board().clone();
    assert_mentions(&help, "Qe8+");
    for (check, reply) in [("Qe8+", "Kh7"), ("Qh5+", "Kg8")] {
        position = format!("{position} moves {check}").parse().unwrap();
        assert_eq!(position.legal_moves().len(), 1);
        position = format!("{position} moves {reply}").parse().unwrap();
    }
    assert_eq!(position.board(), &start);
}

#[test]
fn a_piece_that_cannot_meet_a_check_is_not_called_blocked_in_an_illegal_position() {
    for square in ["b2", "a5"] {
        let answer = piped("", format!("R3k/5/2N2/1P3/K3r w\nmoves {square}\nquit")).ok();
        assert!(!mentions(&answer, "blocked"), "{answer}");
        assert_mentions(&answer, "no move, check");
    }
}
