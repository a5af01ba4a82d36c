//! What is said during a game against the program.

use super::status::outcome;
use super::verdict::verdict;
use crate::explain::remark::Remark;
use crate::rules::{Move, Wing};

pub(crate) fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Begun { side, level, has_coach } => {
            let with = if *has_coach { "with" } else { "without" };
            format!("You play {} against level {level} of 8, {with} a coach.", side.player())
        }
        Remark::Reply { side, numbered, play } => format!("{} plays {numbered}: {}.", side.player(), deed(play.play)),
        Remark::Blunder(blunder) => format!("Coach: {}", verdict(blunder)),
        Remark::Oversight { played, is_mate } => {
            format!("Coach: {played}? misses {}.", if *is_mate { "a mate" } else { "a way to win material" })
        }
        Remark::Chance => "Coach: That was a mistake. There is something to find.".to_owned(),
        Remark::TakenBack => "Your move is taken back.".to_owned(),
        Remark::End { outcome: end, side, level } => match end.winner() {
            Some(winner) if winner == *side => format!("{} You have beaten level {level}.", outcome(*end)),
            _ => outcome(*end),
        },
    }
}

/// For one who cannot read the notation yet.
fn deed(play: Move) -> String {
    let (piece, from, to) = (play.piece(), play.from(), play.to());
    let step = match (play.wing(), play.victim()) {
        (Some(Wing::King), _) => "it castles on the king's side".to_owned(),
        (Some(Wing::Queen), _) => "it castles on the queen's side".to_owned(),
        _ if play.is_en_passant() => {
            format!("the pawn from {from} takes your pawn on {} en passant", play.victim_square())
        }
        (_, Some(victim)) => format!("the {piece} from {from} takes your {victim} on {to}"),
        (_, None) => format!("the {piece} goes from {from} to {to}"),
    };
    step + &play.promotion().map(|kind| format!(", and becomes a {kind}")).unwrap_or_default()
}
