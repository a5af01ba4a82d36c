//! Random games from a fixed seed, as FEN lines and as PGN.

use std::fmt::Write;

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, EnPassantMode, Position};

const SEED: u64 = 1;

/// Plays 20 to 160 random half-moves, and shows each move with the position after it.
fn play(random: &mut fastrand::Rng, mut show: impl FnMut(usize, SanPlus, &Chess)) {
    let mut position = Chess::default();
    for ply in 0..random.usize(20..=160) {
        let Some(play) = random.choice(position.legal_moves()) else { break };
        show(ply, SanPlus::from_move_and_play_unchecked(&mut position, play), &position);
    }
}

/// One position in eight of the games, so that neighbouring lines are not alike and easy to predict.
pub fn fens(count: usize) -> String {
    let (mut random, mut sampler) = (fastrand::Rng::with_seed(SEED), fastrand::Rng::with_seed(SEED + 1));
    let mut lines = Vec::new();
    while lines.len() < count {
        play(&mut random, |_, _, position| {
            if sampler.u8(..8) == 0 {
                lines.push(format!("{}\n", Fen::from_position(position, EnPassantMode::Legal)));
            }
        });
    }
    lines[..count].concat()
}

/// With comments, each move has an evaluation and a clock as in a Lichess export, and some have a judgement.
pub fn games(count: usize, has_comments: bool) -> String {
    let (mut random, mut pgn) = (fastrand::Rng::with_seed(SEED), String::new());
    let mut remarks = fastrand::Rng::with_seed(SEED + 2);
    for round in 1..=count {
        let tags = [
            ("Event", "Random"),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", &round.to_string()),
            ("White", "First"),
            ("Black", "Second"),
            ("Result", "*"),
        ];
        tags.iter().for_each(|(name, value)| writeln!(pgn, "[{name} \"{value}\"]").unwrap());
        play(&mut random, |ply, san, _| {
            let space = if ply % 12 == 0 { '\n' } else { ' ' };
            let number = match ply % 2 {
                0 => format!("{}. ", ply / 2 + 1),
                _ if has_comments => format!("{}... ", ply / 2 + 1),
                _ => String::new(),
            };
            write!(pgn, "{space}{number}{san}").unwrap();
            if has_comments {
                let sign = ["?!", "?", "??"].get(remarks.usize(..20)).unwrap_or(&"");
                let (pawns, seconds) = (f64::from(remarks.i16(-1200..1200)) / 100.0, remarks.u16(..600));
                write!(pgn, "{sign} {{ [%eval {pawns}] [%clk 0:{:02}:{:02}] }}", seconds / 60, seconds % 60).unwrap();
            }
        });
        pgn += " *\n\n";
    }
    pgn
}

/// Each exercise is answered once a month, and one answer in four is wrong.
pub fn deck(exercises: usize, months: usize) -> String {
    let (mut random, fens) = (fastrand::Rng::with_seed(SEED), fens(exercises));
    let mut deck = "{\"format\":\"enprise-deck\",\"version\":3}\n".to_owned();
    for fen in fens.lines() {
        writeln!(deck, r#"{{"type":"exercise","fen":"{fen}","goal":"good-move","line":"e2e4","themes":["fork"]}}"#)
            .unwrap();
    }
    for (month, fen) in (1..=months).flat_map(|month| fens.lines().map(move |fen| (month, fen))) {
        let exercise = fen.rsplitn(3, ' ').last().unwrap();
        let (at, wrong) = (format!("2025-{month:02}-{:02}T18:00:00.000+01:00", random.u8(1..29)), random.u8(..4) / 3);
        writeln!(
            deck,
            r#"{{"type":"answer","exercise":"{exercise}","at":"{at}","end":"solved","wrong":{wrong},"hints":0}}"#
        )
        .unwrap();
    }
    deck
}

/// A position of each ending of four pieces, with its pawns at home on each file, from where they lead to all tables.
pub fn endings() -> String {
    let placed = |letter: char, rank: usize| {
        let files = if letter.eq_ignore_ascii_case(&'p') { 0..8 } else { 3..4 };
        files.map(move |file| (8 * rank + file, letter))
    };
    let mut fens = String::new();
    for first in "QRBNP".chars().flat_map(|letter| placed(letter, 6)) {
        let black = "qrbnp".chars().flat_map(|letter| placed(letter, 1));
        let white = "QRBNP".chars().flat_map(|letter| placed(letter, if letter == 'P' { 6 } else { 5 }));
        for second in black.chain(white).filter(|second| second.0 != first.0) {
            let mut cells = ['1'; 64];
            [first, second, (0, 'k'), (63, 'K')].into_iter().for_each(|(cell, letter)| cells[cell] = letter);
            let ranks: Vec<String> = cells.chunks(8).map(|rank| rank.iter().collect()).collect();
            fens += &format!("{}\n", ranks.iter().map(|rank| merged(rank)).collect::<Vec<_>>().join("/"));
        }
    }
    fens
}

/// With each run of empty squares as one digit.
fn merged(rank: &str) -> String {
    (2..=8).rev().fold(rank.to_owned(), |rank, length| rank.replace(&"1".repeat(length), &length.to_string()))
}
