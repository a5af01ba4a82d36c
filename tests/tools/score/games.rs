//! The mistakes that a review names, against the evaluations that it was not shown.

use std::time::Instant;

use enprise::{Color, Game, GameMove, MistakeKind};

use crate::player::{Player, Record};
use crate::{MATE, Outcome, Rate, chances, mate_score, review};

const ENGINE_NODES: [u32; 2] = [3000, 20_000];

/// Each mistake's half-move, and whether it has a reason.
type Named = Vec<(u32, bool)>;

/// Each reviewer has one thread.
pub fn score(games: &[Game], engine: Option<&str>) -> Outcome {
    println!(
        "| Reviewer | A move takes | Mistakes | Confirmed | Big blunders named | With a reason |\n|---|---|---|---|---|---|"
    );
    print_row("enprise", games, |game| {
        Ok(review(game)?.mistakes().iter().map(|it| (it.ply(), it.kind != MistakeKind::Deep)).collect())
    })?;
    for (engine, nodes) in engine.into_iter().flat_map(|engine| ENGINE_NODES.map(|nodes| (engine, nodes))) {
        let mut player = Player::start(engine, &format!("go nodes {nodes}"))?;
        print_row(&format!("{engine}, {nodes} nodes"), games, |game| falls(game, &mut player))?;
    }
    Ok(())
}

/// For an engine, a mistake is a fall of 0.2 in winning chances and of a pawn, from one search to the next.
fn falls(game: &Game, engine: &mut Player) -> Outcome<Named> {
    engine.new_game()?;
    let mut scores = Vec::new();
    for position in game.positions() {
        let moves = position.legal_moves();
        scores.push(match moves.is_empty() {
            true => -MATE * i32::from(!position.checkers().is_empty()),
            false => engine.score_among(&Record::new(position), &moves, MATE)?,
        });
    }
    let is_fall = |before: i32, after: i32| before - after >= 100 && chances(before) - chances(after) >= 0.2;
    Ok((1..)
        .zip(scores.windows(2))
        .filter(|(_, pair)| is_fall(pair[0], -pair[1]))
        .map(|(ply, _)| (ply, false))
        .collect())
}

fn print_row(name: &str, games: &[Game], reviewer: impl FnMut(&Game) -> Outcome<Named>) -> Outcome {
    let start = Instant::now();
    let reviews = games.iter().map(reviewer).collect::<Outcome<Vec<_>>>()?;
    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    let milliseconds = 1e3 * start.elapsed().as_secs_f64() / moves as f64;

    let [mut confirmed, mut found, mut explained] = [Rate::default(); 3];
    for (game, named) in games.iter().zip(reviews) {
        for (ply, pair) in (2..).zip(game.moves().windows(2)) {
            let mover = if ply % 2 == 1 { Color::White } else { Color::Black };
            let (Some(before), Some(after)) = (evaluation(&pair[0], mover), evaluation(&pair[1], mover)) else {
                continue;
            };
            // Evaluations cannot judge a move before and after which the same side mates.
            if before.min(after) > MATE - 100 || before.max(after) < 100 - MATE {
                continue;
            }
            let has_reason = named.iter().find(|mistake| mistake.0 == ply).map(|mistake| mistake.1);
            if has_reason.is_some() {
                confirmed.count(before - after >= 100);
            }
            if before - after >= 300 && chances(before) - chances(after) >= 0.3 {
                found.count(has_reason.is_some());
                explained.count(has_reason == Some(true));
            }
        }
    }
    let (count, [confirmed, found, explained]) = (confirmed.cases, [confirmed, found, explained].map(Rate::percent));
    println!("| {name} | {milliseconds:.1} ms | {count} | {confirmed:.1}% | {found:.0}% | {explained:.0}% |");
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
