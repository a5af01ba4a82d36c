//! What an address keeps of a game's annotations: the evaluations, which the judge uses, and the signs.

use super::query;
use crate::coach::evaluation::Advantage;
use crate::notation::pgn::signs;
use crate::notation::{Game, GameMove};
use crate::text::joined;

/// `evals=0.3__-1.2`, with one place for each of these moves, if any has an evaluation.
pub(super) fn evals(moves: &[GameMove]) -> Option<String> {
    let value = |step| Advantage::after(step).map(|it| query::escaped(&it.to_string())).unwrap_or_default();
    let values: Vec<_> = moves.iter().map(value).collect();
    values.iter().any(|value| !value.is_empty()).then(|| format!("evals={}", values.join("_")))
}

/// The list ends with the game's last move.
pub(super) fn read_evals(list: &str, game: &mut Game) {
    for (step, value) in game.moves_mut().iter_mut().rev().zip(list.rsplit('_')) {
        step.add_command("eval", value);
    }
}

/// `signs=5-2_12-4`: each half-move that has a sign, and the number of its glyph.
pub(super) fn signs(game: &Game) -> Option<String> {
    let entry = |ply| Some(format!("{ply}-{}", signs::number(game.notes(ply)?.judgement()?)?));
    let list = joined((1..=game.moves().len()).filter_map(entry), "_");
    (!list.is_empty()).then(|| format!("signs={list}"))
}

pub(super) fn read_signs(list: &str, game: &mut Game) {
    for (ply, number) in list.split('_').filter_map(|entry| entry.split_once('-')) {
        if let Some(ply) = ply.parse().ok().filter(|ply| (1..=game.moves().len()).contains(ply)) {
            game.notes_mut(ply).sign = signs::judgement(number);
        }
    }
}
