//! Positions that no game could reach.

use crate::{analysis_of, names, position};

fn problems(fen: &str) -> String {
    let described = analysis_of(fen).problems.into_iter().map(|it| format!("{:?}({})", it.kind, names(&it.squares)));
    described.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_and_its_near_miss() {
    for (fen, expected) in [
        ("startpos", ""),
        ("8/8/8/8/8/8/8/4K3 w", "MissingKing()"),
        ("4k3/8/8/8/8/8/8/K3R3 w", "OppositeCheck(e1)"),
        ("4k3/8/3N1N2/8/8/8/8/K7 b", "ImpossibleCheck(d6 f6)"),
        ("4k3/8/3N1N2/8/8/8/8/8 b", "MissingKing()"),
        ("R3k2R/8/8/8/8/8/8/K7 b", "ImpossibleCheck(a8 h8)"),
        ("4k3/8/3N4/7B/8/8/8/K3R3 b", "ImpossibleCheck(d6 e1 h5)"),
        ("4k3/8/3N4/8/8/8/8/K3R3 b", ""),
        ("8/8/8/6k1/3P4/8/8/K1B5 b - d3", ""),
        ("P3k3/8/8/8/8/8/8/K6p w", "BackRankPawn(a8 h1)"),
        ("7k/8/8/8/8/8/PPPPPPPP/KQQ5 w", "ExcessMaterial(a2 b1 b2 c1 c2 d2 e2 f2 g2 h2)"),
        ("7k/8/8/8/8/8/PPPPPPP1/KQQ5 w", ""),
        ("7k/8/8/8/8/8/PPPPPPPP/KB1B4 w", "ExcessMaterial(a2 b1 b2 c2 d1 d2 e2 f2 g2 h2)"),
        ("4k3/8/8/8/8/8/8/4K2R w KQk", "BadCastling(a1 h8)"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "BadEnPassant(e6)"),
        ("4k3/8/8/4p3/8/8/8/4K3 w - e6", ""),
    ] {
        assert_eq!(problems(fen), expected, "{fen}");
    }
}

#[test]
fn all_are_named_and_unusable_rights_are_dropped() {
    let fen = "P3k3/8/8/8/8/8/8/4R3 w Kq d6 0 1";
    assert_eq!(problems(fen), "MissingKing() OppositeCheck(e1) BackRankPawn(a8) BadCastling(a8 h1) BadEnPassant(d6)");
    assert_eq!(position(fen).to_string(), "P3k3/8/8/8/8/8/8/4R3 w - - 0 1");
}
