//! Positions that chess programs get wrong, and one for each definition.

use enprise::{Analysis, Motif, NamedMove, ProblemKind, Status};

use crate::{analysis_of, names};

fn sans(moves: &[NamedMove]) -> String {
    moves.iter().map(NamedMove::san).collect::<Vec<_>>().join(" ")
}

fn gains(analysis: &Analysis) -> Vec<(&str, i32)> {
    let mut gains: Vec<_> = analysis.captures.iter().map(|capture| (capture.play.san(), capture.gain)).collect();
    gains.sort_unstable();
    gains
}

fn forbidden(analysis: &Analysis) -> Vec<String> {
    analysis.forbidden.iter().map(|capture| format!("{} by {}", capture.uci, names(&capture.by))).collect()
}

fn motifs(fen: &str) -> Vec<String> {
    let describe = |motif: &Motif| match motif {
        Motif::Fork { by, targets, .. } => format!("fork {by} {}", names(targets)),
        Motif::Pin { by, front, behind, absolute, .. } => format!("pin {by} {front} {behind} {absolute}"),
        Motif::Skewer { by, front, behind, .. } => format!("skewer {by} {front} {behind}"),
        Motif::Discovery { by, front, behind, .. } => format!("discovery {by} {front} {behind}"),
        _ => panic!("{motif:?}"),
    };
    analysis_of(fen).motifs.iter().map(describe).collect()
}

#[test]
fn en_passant_removes_two_pieces_from_a_rank() {
    let analysis = analysis_of("8/8/8/r2Pp2K/8/8/4k3/8 w - e6");
    assert_eq!(forbidden(&analysis), ["d5e6 by a5"]);
}

#[test]
fn en_passant_takes_the_checker() {
    let analysis = analysis_of("8/p2p1N2/8/4p2k/1p2P1Pp/1P1b3K/P6P/n7 b - g3");
    assert_eq!((analysis.status, names(&analysis.checkers)), (Status::Check, "g4".into()));
    let escapes = analysis.escapes.unwrap();
    assert_eq!([sans(&escapes.capture), sans(&escapes.block), sans(&escapes.flee)], ["hxg3", "", "Kg6"]);
}

#[test]
fn en_passant_blocks_in_a_position_that_no_game_reaches() {
    let analysis = analysis_of("8/8/8/1k6/3Pp3/8/8/4KQ2 b - d3");
    assert_eq!(names(&analysis.checkers), "f1");
    assert_eq!(sans(&analysis.escapes.unwrap().block), "exd3");
    assert_eq!(analysis.problems[0].kind, ProblemKind::ImpossibleCheck);
}

#[test]
fn one_block_is_the_only_way_out() {
    let escapes = analysis_of("rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq -").escapes.unwrap();
    assert_eq!([sans(&escapes.capture), sans(&escapes.block), sans(&escapes.flee)], ["", "g6", ""]);
}

#[test]
fn the_side_not_to_move_is_in_check() {
    let analysis = analysis_of("1n6/8/2Q5/1rK5/8/8/8/5k2 b - -");
    assert_eq!((analysis.status, names(&analysis.checkers)), (Status::Illegal, "b5".into()));
    assert_eq!(analysis.problems[0].kind, ProblemKind::OppositeCheck);
    assert_eq!(gains(&analysis), [("Kxb5", 5), ("Nxc6", 6), ("Qxb5", 5)]);
}

#[test]
fn a_friend_in_front_is_not_pinned() {
    assert_eq!(motifs("rnbqk1nr/ppp2ppp/4p3/8/1b2P3/2pP1N2/PPP2PPP/R1BQKB1R w KQkq -"), ["discovery b4 c3 e1"]);
}

#[test]
fn a_pinned_defender_cannot_take_back() {
    assert!(gains(&analysis_of("6r1/4kq2/b2p1p2/p1pPb3/p1P2B1Q/2P4P/2B1R1P1/6K1 w")).contains(&("Bxe5", 1)));
}

#[test]
fn the_recapture_promotes() {
    let analysis = analysis_of("8/8/8/1k6/6b1/4N3/2p3K1/3n4 w");
    let capture = analysis.captures.iter().find(|capture| capture.play.san() == "Nxd1").unwrap();
    assert_eq!((capture.gain, sans(&capture.line)), (-8, "Nxd1 cxd1=Q".into()));
}

#[test]
fn a_pin_changes_every_count() {
    let analysis = analysis_of("4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w");
    assert_eq!(gains(&analysis), [("Bxc6+", 3), ("Nxe5", 1), ("dxe5", 1), ("exd4", 0)]);
    assert_eq!(forbidden(&analysis), ["c6d4 by b5"]);
    let hanging: Vec<_> = analysis.hanging.iter().map(|piece| (piece.square.to_string(), piece.loss)).collect();
    assert_eq!(hanging, [("c6".into(), 3), ("e5".into(), 1)]);
}

#[test]
fn a_king_cannot_step_back_along_the_checking_line() {
    let barred = analysis_of("4k3/8/8/8/8/8/8/r3K3 w").escapes.unwrap().barred;
    let barred: Vec<_> = barred.iter().map(|step| format!("{} by {}", step.square, names(&step.by))).collect();
    assert_eq!(barred, ["d1 by a1", "f1 by a1"]);
}

#[test]
fn sixteen_pieces_on_one_square_are_exact() {
    let analysis = analysis_of("3r2k1/1b1r4/1np1pn2/3p3q/2P1PN2/1BNR4/3R4/3Q2K1 w");
    let on_d5: Vec<_> = analysis.captures.iter().filter(|capture| capture.play.to().to_string() == "d5").collect();
    assert_eq!(on_d5.len(), 5);
    assert!(on_d5.iter().all(|capture| capture.exact));
}

#[test]
fn a_board_full_of_queens_falls_back_on_the_shortcut() {
    let ranks: Vec<String> = (0..26).map(|rank| if rank % 2 == 0 { "Qq" } else { "qQ" }.repeat(13)).collect();
    let analysis = analysis_of(&ranks.join("/"));
    assert_eq!(analysis.captures.len(), 4 * 26 * 25);
    assert!(analysis.captures.iter().any(|capture| !capture.exact));
    assert!(analysis.captures.iter().all(|capture| capture.gain == 9 * (capture.line.len() as i32 % 2)));
}

#[test]
fn mates_and_threats() {
    let mates: Vec<_> =
        analysis_of("6k1/5ppp/8/8/8/8/8/R3K3 w").checks.iter().map(|it| (it.play.uci(), it.mate)).collect();
    assert_eq!(mates, [("a1a8".into(), true)]);
    assert_eq!(sans(&analysis_of("6k1/5ppp/8/8/8/8/8/R3K3 b").threats), "Ra8#");
}

#[test]
fn castling_goes_to_the_kings_square_and_is_uci_for_its_kind() {
    for (fen, uci) in [("5k2/8/8/8/8/8/8/4K2R w K", "e1g1"), ("5k2/8/8/8/8/8/8/6KR w H", "g1h1")] {
        let checks = analysis_of(fen).checks;
        let castling = checks.iter().find(|check| check.play.san() == "O-O+").unwrap().play;
        assert_eq!((castling.to().to_string(), castling.uci()), ("g1".into(), uci.into()));
    }
}

#[test]
fn each_motif_by_its_definition() {
    assert_eq!(motifs("r3k3/2N5/8/8/8/8/8/4K3 b"), ["fork c7 a8 e8"]);
    assert_eq!(motifs("r2bk3/2N5/8/8/8/8/8/4K3 b"), [""; 0], "a knight that can be won does not fork");
    assert_eq!(motifs("3qk3/8/5n2/6B1/8/8/8/4K3 w"), ["pin g5 f6 d8 false", "discovery d8 f6 g5"]);
    assert_eq!(motifs("3rk3/8/5p2/6B1/8/8/8/4K3 w"), [""; 0], "a pawn is pinned only to a queen or king");
    assert_eq!(motifs("R2k3q/8/8/8/8/8/8/4K3 b"), ["skewer a8 d8 h8", "discovery h8 d8 a8"]);
    assert_eq!(motifs("4k3/8/8/8/4N3/8/8/K3R3 w"), ["discovery e1 e4 e8"]);
}

#[test]
fn stalemate_needs_a_king() {
    assert_eq!(analysis_of("k7/8/1Q6/8/8/8/8/8 b").status, Status::Stalemate);
    assert_eq!(analysis_of("8/8/8/p7/P7/8/8/8 b").status, Status::Safe);
}

#[test]
fn a_lone_king_leaves_out_defended_pieces() {
    let targets = |text| names(analysis_of(text).can_capture.unwrap().iter().map(|target| &target.square));
    assert_eq!(targets("king e4 pawn d3 pawn f5 knight h4"), "d3");
    assert_eq!(targets("king e4 pawn f4 rook a4"), "", "the rook defends f4 through the king");
    assert_eq!(targets("rook e4 king e8"), "e8");
    assert_eq!(targets("8/8/8/3Pp3/8/8/8/8 w - e6"), "e5");
}

#[test]
fn moves_are_long_on_a_board_with_an_x_file() {
    let board = |width: usize| format!("{}r{}R w", format!("{width}/").repeat(width - 1), width - 2);
    assert_eq!(gains(&analysis_of(&board(24))), [("Ra1xx1", 5), ("Rx1xa1", 5)]);
    assert_eq!(gains(&analysis_of(&board(23))), [("Rxa1", 5), ("Rxw1", 5)]);
}
