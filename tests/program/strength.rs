//! A floor under the search's strength.

use enprise::Position;

use crate::run::piped;

/// From seeded games. By Stockfish, each move is over a pawn better than any other, and three plies do not find it.
const PROBLEMS: [(&str, &str); 30] = [
    ("rnb1k1nr/3qppbp/2pp2p1/1p6/P3P3/2N2B1P/2PP1PP1/R1BQK1NR b KQkq -", "b4"),
    ("r1b1k2r/1pp1q1bp/2n5/p3Bppn/2PP4/3P1N1P/PPQ2PP1/RN2KB1R b KQkq -", "Nxd4"),
    ("8/2p5/8/2K2pkp/3P4/1PP2P2/8/8 b - -", "h4"),
    ("3qkb1r/1pp2p2/r3p1p1/2n1P3/p2p1PBp/P2P1QnP/1PP3P1/1RBNK2R b k -", "Nxh1"),
    ("8/pp1ppk1p/5p2/8/7P/P7/1PPP1P2/4K3 b - -", "Kg6"),
    ("1k6/r6p/p4P2/3P4/4N3/4K1P1/8/8 w - -", "Ng5"),
    ("r1bqkb1r/ppp1pppp/n7/3n4/3P1BP1/5N1P/PP2PP2/RN1QKB1R b KQ -", "Nxf4"),
    ("8/8/2p4k/4P3/8/4K3/4P3/8 w - -", "Kd4"),
    ("rnbqkb1r/pppp4/4pnN1/5p1p/3P4/8/PPPBPPPP/RN1QKB1R w KQkq -", "Nxh8"),
    ("4qrk1/p4rb1/1p1BB1Qn/2p3pP/2P3p1/PP2P3/5P2/4K1R1 w - -", "Be5"),
    ("1k6/8/P7/1KN5/1P6/4b1p1/6P1/8 w - -", "Kc6"),
    ("8/1p1p4/8/p1P2pk1/3K1p2/1P1P4/P5P1/8 b - -", "f3"),
    ("2k5/p7/P1p5/3ppp1p/1PP3p1/6P1/2K2P2/8 b - -", "dxc4"),
    ("r3k1r1/1ppb3p/4p2p/1P1pp3/p3P3/b1P2P1P/P1N2KB1/2R3NR b q -", "Bxc1"),
    ("1k6/1p1p1p2/4p3/2p5/2P3P1/8/P1K1PP1P/8 w - -", "h4"),
    ("2B5/8/2k5/6p1/4p3/4K2P/8/8 w - -", "Kxe4"),
    ("r3k1nr/pppb1p1p/3q4/6P1/3PP1nP/1Q2p1P1/PP2N2R/R3KBN1 b Qkq -", "Nxh2"),
    ("1rbq1rk1/1p2ppbp/pN1p2p1/4P1Nn/1P1Q4/1B6/P1P2PPP/2K2R1R b - -", "Bxe5"),
    ("2kr1b2/pp1qppr1/2n3pp/8/1nPpPP2/5N2/PPP2RPP/R1BNQ1K1 w - -", "a3"),
    ("r3k3/2pp4/8/P3p2p/1P6/R4Pn1/2PPP3/3K4 b - -", "h4"),
    ("r7/p1k1pq2/2pp4/1pn3P1/2NQ4/5P2/P3P3/2R1K3 b - -", "bxc4"),
    ("k7/8/PK6/1P3p2/5B2/3p1bP1/8/8 w - -", "Kc7"),
    ("6k1/5p2/2p3p1/4b3/2P3p1/Pr1p2PP/3R1P2/2K4R b - -", "Rxa3"),
    ("8/3p4/2p5/k3P3/P2PK3/1P3Pp1/8/8 w - -", "Ke3"),
    ("4rk2/1p1Q1pp1/3R2n1/p1p1p1P1/1nP1P3/1q2N1K1/5P2/8 b - -", "Qb1"),
    ("1r4k1/1p4p1/p1pPpp1r/7p/3P1P1P/P3Bq1N/1PQ4K/R7 b - -", "Qxe3"),
    ("rnbqkbnr/pppp3p/6p1/5pN1/4pP2/1P5P/P1PPP1P1/RNBQKB1R b KQkq -", "Bg7"),
    ("2K5/4p3/8/4k3/6p1/8/6P1/8 b - -", "Kf4"),
    ("8/p7/2pp2p1/4p2p/PPKPP2k/7P/5P2/8 b - -", "Kxh3"),
    ("2rr2k1/pb3ppp/1q6/8/1P3Q2/2P1p3/RN1P1PPP/5RK1 b - -", "Rxd2"),
];

#[test]
fn a_small_budget_solves_most_of_the_problems() {
    let script: String = PROBLEMS.iter().map(|(fen, _)| format!("position fen {fen}\ngo nodes 5000\n")).collect();
    let said = piped("uci", script).ok();
    let answers = said.lines().filter_map(|line| line.strip_prefix("bestmove "));
    let is_solved = |((fen, best), answer): &(&(&str, &str), &str)| {
        let position: Position = fen.parse().unwrap();
        position.parse_move(answer).unwrap() == position.parse_move(best).unwrap()
    };
    let solved = PROBLEMS.iter().zip(answers).filter(is_solved).count();
    assert!(solved >= 22, "only {solved} of {}", PROBLEMS.len());
}
