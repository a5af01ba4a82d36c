//! The advice, the tactic and its themes, against the solutions and the labels of puzzles.

use enprise::{Position, Search, Theme};

use crate::{Outcome, Rate};

/// Each theme with Lichess's names for it.
const LABELS: [(Theme, &[&str]); 14] = [
    (Theme::Hanging, &["hangingPiece"]),
    (Theme::Fork, &["fork"]),
    (Theme::Pin, &["pin"]),
    (Theme::Skewer, &["skewer"]),
    (Theme::Discovery, &["discoveredAttack", "discoveredCheck"]),
    (Theme::DoubleCheck, &["doubleCheck"]),
    (Theme::Trapped, &["trappedPiece"]),
    (Theme::Defender, &["capturingDefender"]),
    (Theme::Deflection, &["deflection"]),
    (Theme::Decoy, &["attraction"]),
    (Theme::Sacrifice, &["sacrifice"]),
    (Theme::Promotion, &["promotion"]),
    (Theme::BackRank, &["backRankMate"]),
    (Theme::Smothered, &["smotheredMate"]),
];

pub fn score(csv: &str, count: usize) -> Outcome {
    let search = Search::default();
    let [mut advised, mut solved, mut other] = [Rate::default(); 3];
    // By theme: how often both name it, and how often only one does.
    let mut agreement = [(0, 0); LABELS.len()];
    for row in csv.lines().filter(|row| !row.is_empty() && !row.starts_with("PuzzleId")).take(count) {
        let [_, fen, moves, _, _, _, _, labels, ..] = row.split(',').collect::<Vec<_>>()[..] else {
            return Err(format!("too few columns: {row}").into());
        };
        // The first move is the opponent's, and the second the solution. Any mate in one is as good.
        let [blunder, solution, ..] = moves.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("too few moves: {row}").into());
        };
        let position: Position = format!("{fen} moves {blunder}").parse()?;
        let is_right = |play: enprise::NamedMove| play.uci() == solution || play.san().ends_with('#');
        let tactic = search.tactic(&position)?;
        advised.count(search.advice(&position)?.is_some_and(|advice| is_right(advice.play)));
        other.count(tactic.as_ref().is_some_and(|tactic| !is_right(tactic.play)));
        let tactic = tactic.filter(|tactic| is_right(tactic.play));
        solved.count(tactic.is_some());
        let Some(tactic) = tactic else { continue };
        for ((theme, names), (both, one)) in LABELS.iter().zip(&mut agreement) {
            let (ours, theirs) = (tactic.themes.contains(theme), labels.split(' ').any(|label| names.contains(&label)));
            *both += u32::from(ours && theirs);
            *one += u32::from(ours != theirs);
        }
    }
    advised.print("The advice is the solution");
    solved.print("The tactic is the solution");
    other.print("The tactic is another move");
    let seen = agreement.iter().filter(|(both, one)| both + one > 0);
    let f1: Vec<f64> = seen.map(|&(both, one)| f64::from(2 * both) / f64::from(2 * both + one)).collect();
    println!("{:<48} {:5.2}", "Mean F1 of the themes", f1.iter().sum::<f64>() / f1.len().max(1) as f64);
    Ok(())
}
