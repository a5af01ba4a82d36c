//! Move generation, against published counts and against a second implementation.

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

use enprise::Position;

use crate::position;

#[test]
fn perft_of_the_standard_positions() {
    for (fen, depth, count) in [
        ("startpos", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326_672),
    ] {
        assert_eq!(position(fen).perft(depth), count, "{fen}");
    }
}

/// Checks every count up to depth 4 in a file of lines such as `FEN; D1 20; D2 400`.
#[test]
#[ignore = "needs PERFT_FILE"]
fn perft_of_a_suite() {
    let suite = std::fs::read_to_string(std::env::var("PERFT_FILE").unwrap()).unwrap();
    let mut checked = 0;
    for (fen, counts) in suite.lines().filter_map(|line| line.split_once(';')) {
        for (depth, count) in counts.split(';').filter_map(|part| part.trim_matches([' ', '\0', 'D']).split_once(' ')) {
            if let depth @ ..=4 = depth.parse().unwrap() {
                assert_eq!(position(fen).perft(depth).to_string(), count, "{fen} at depth {depth}");
                checked += 1;
            }
        }
    }
    println!("{checked} counts agree");
    assert!(checked > 0);
}

/// The king stands between the rooks, and the bishops on both colours.
fn shuffled_start(random: &mut fastrand::Rng) -> String {
    let mut rank: Vec<char> = "bbrrrnnq".chars().collect();
    while rank.iter().step_by(2).filter(|&&piece| piece == 'b').count() != 1 || rank.starts_with(&['b', 'b']) {
        random.shuffle(&mut rank);
    }
    *rank.iter_mut().filter(|piece| **piece == 'r').nth(1).unwrap() = 'k';
    let rank: String = rank.into_iter().collect();
    format!("{rank}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1", rank.to_uppercase())
}

#[test]
fn random_games_agree_with_shakmaty() {
    let mut random = fastrand::Rng::with_seed(3);
    for game in 0..300 {
        let start = if game % 2 == 0 { Position::default().to_string() } else { shuffled_start(&mut random) };
        let mut ours: Position = start.parse().unwrap();
        let mut theirs: Chess = start.parse::<Fen>().unwrap().into_position(CastlingMode::Chess960).unwrap();
        for _ in 0..150 {
            assert_agree(&ours, &theirs);
            let Some(play) = random.choice(theirs.legal_moves()) else { break };
            let uci = play.to_uci(CastlingMode::Chess960).to_string();
            ours.play(ours.parse_move(&uci).unwrap()).unwrap();
            theirs.play_unchecked(play);
        }
    }
}

fn assert_agree(ours: &Position, theirs: &Chess) {
    fn sorted(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        items.sort();
        items
    }
    assert_eq!(ours.to_string(), Fen::from_position(theirs, EnPassantMode::Legal).to_string());
    assert_eq!(Position::from_fen(&ours.to_string()).as_ref(), Ok(ours));
    assert_eq!(ours.draw() == Some(enprise::Draw::Material), theirs.is_insufficient_material(), "{ours}");
    assert_eq!(sorted(ours.checkers()), sorted(theirs.checkers()), "{ours}");
    let mut expected = sorted(theirs.legal_moves().into_iter().map(|play| SanPlus::from_move(theirs.clone(), play)));
    assert_eq!(sorted(ours.legal_moves().into_iter().map(|play| ours.san(play).unwrap())), expected, "{ours}");

    let checks: Vec<_> = enprise::analyse(ours).checks.iter().map(|check| check.play.san().to_owned()).collect();
    expected.retain(|san| san.ends_with(['+', '#']));
    assert_eq!(sorted(checks), expected, "{ours}");
}
