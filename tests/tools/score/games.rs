//! The mistakes that a review names, against the evaluations that it was not shown.

use enprise::{Color, Game, GameMove, MistakeKind};

use crate::{MATE, Outcome, Rate, chances, mate_score, review};

pub fn score(games: &[Game]) -> Outcome {
    let [mut confirmed, mut found, mut explained] = [Rate::default(); 3];
    for game in games {
        let review = review(game)?;
        for (ply, pair) in (2..).zip(game.moves().windows(2)) {
            let mover = if ply % 2 == 1 { Color::White } else { Color::Black };
            let (Some(before), Some(after)) = (evaluation(&pair[0], mover), evaluation(&pair[1], mover)) else {
                continue;
            };
            // Evaluations cannot judge a move before and after which the same side mates.
            if before.min(after) > MATE - 100 || before.max(after) < 100 - MATE {
                continue;
            }
            let kind = review.mistakes().iter().find(|mistake| mistake.ply() == ply).map(|mistake| mistake.kind);
            if kind.is_some() {
                confirmed.count(before - after >= 100);
            }
            if before - after >= 300 && chances(before) - chances(after) >= 0.3 {
                found.count(kind.is_some());
                explained.count(kind.is_some_and(|kind| kind != MistakeKind::Deep));
            }
        }
    }
    confirmed.print("Mistakes where the evaluation falls by a pawn");
    found.print("Big blunders that are named");
    explained.print("Big blunders that are named with a reason");
    Ok(())
}

/// In centipawns, for a side.
fn evaluation(step: &GameMove, side: Color) -> Option<i32> {
    let value = step.command("eval")?.split(',').next()?;
    let for_white = match value.strip_prefix('#') {
        Some(moves) => mate_score(moves.parse().ok()?),
        None => (100.0 * value.parse::<f64>().ok()?).round() as i32,
    };
    Some(if side == Color::White { for_white } else { -for_white })
}
