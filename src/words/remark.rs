//! What is said during a game against the program.

use super::status::outcome;
use super::verdict::verdict;
use crate::board::Color;
use crate::explain::remark::Remark;
use crate::rules::{Move, Wing};

pub(crate) fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Begun { side, level, has_coach } => {
            let with = if *has_coach { "with" } else { "without" };
            format!("You play {} against level {level} of 8, {with} a coach.", side.player())
        }
        Remark::Reply { side, numbered, play } => {
            format!("{} plays {numbered}: {}.", side.player(), deed(play.play, "your"))
        }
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

/// Any move, for one who hears the page and does not see it.
pub(crate) fn move_aloud(side: Color, play: Move) -> String {
    format!("{}: {}.", side.player(), deed(play, "the"))
}

/// For one who cannot read the notation yet. `whose` comes before a piece that is taken.
fn deed(play: Move, whose: &str) -> String {
    let (piece, from, to) = (play.piece(), play.from(), play.to());
    let step = match (play.wing(), play.victim()) {
        (Some(Wing::King), _) => "it castles on the king's side".to_owned(),
        (Some(Wing::Queen), _) => "it castles on the queen's side".to_owned(),
        _ if play.is_en_passant() => {
            format!("the pawn from {from} takes {whose} pawn on {} en passant", play.victim_square())
        }
        (_, Some(victim)) => format!("the {piece} from {from} takes {whose} {victim} on {to}"),
        (_, None) => format!("the {piece} goes from {from} to {to}"),
    };
    step + &play.promotion().map(|kind| format!(", and becomes a {kind}")).unwrap_or_default()
}
