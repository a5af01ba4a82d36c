//! The answer to `moves`, in words.

use super::phrases::{Names, moves};
use super::status_text;
use crate::analysis::{Study, Why};
use crate::board::{PieceKind, Square};
use crate::coach::Outlook;
use crate::coach::choices::{Choice, Group};
use crate::rules::Position;
use crate::tactics::Search;
use crate::text::{capitalised, joined, listed};

/// The moves of the piece on a square, or all. The other side's piece is shown as if it were to move.
pub(crate) fn choices(position: &Position, from: Option<Square>, search: &Search) -> Vec<Choice> {
    let mut choices = Outlook::new(&movers_view(position, from), Some(search)).choices();
    choices.retain(|choice| from.is_none_or(|from| choice.play.from() == from));
    choices
}

fn movers_view(position: &Position, from: Option<Square>) -> Position {
    let owner = from.and_then(|square| position.board().piece_at(square)).map(|piece| piece.color);
    owner.filter(|&owner| owner != position.turn()).map_or_else(|| position.clone(), |owner| position.with_turn(owner))
}

pub(crate) fn lines(position: &Position, from: Option<Square>, search: &Search) -> Vec<String> {
    let (view, choices) = (movers_view(position, from), choices(position, from, search));
    let mut lines = Vec::new();
    if view.turn() != position.turn() {
        lines.push(format!("It is {}'s move. If it were {}'s:", position.turn().player(), view.turn().player()));
    }
    match from {
        Some(square) => lines.extend(hindrance(&view, square, choices.is_empty())),
        None if choices.is_empty() => {
            lines.extend([status_text::headline(&Study::new(&view)), "No move is legal.".to_owned()])
        }
        None => {}
    }
    let of_group = |group| choices.iter().filter(move |choice| choice.group == group);
    for (group, name) in [
        (Group::Winning, "Winning"),
        (Group::Safe, "Safe"),
        (Group::Stalemate, "Stalemate"),
        (Group::Unjudged, "Legal"),
    ] {
        let list = joined(moves(of_group(group).map(|choice| &choice.play)), ", ");
        lines.extend((!list.is_empty()).then(|| format!("{name}: {list}")));
    }
    let losing = punishments(of_group(Group::Losing));
    lines.extend((!losing.is_empty()).then(|| "Losing:".to_owned()));
    lines.extend(losing);
    lines
}

/// Moves that fail in the same way share a line.
fn punishments<'a>(losing: impl Iterator<Item = &'a Choice>) -> Vec<String> {
    let mut failures: Vec<(String, Vec<&str>)> = Vec::new();
    for choice in losing {
        let Some(reply) = choice.reply else { continue };
        let failure = match choice.prize {
            _ if reply.is_mate() => format!("{}, which is checkmate", reply.san()),
            _ if choice.is_mated => format!("{}, which forces mate", reply.san()),
            Some(victim) => format!("{}, which takes the {victim}", reply.san()),
            None => reply.san().to_owned(),
        };
        match failures.iter_mut().find(|(known, _)| *known == failure) {
            Some((_, plays)) => plays.push(choice.play.san()),
            None => failures.push((failure, vec![choice.play.san()])),
        }
    }
    let line = |(failure, plays): &(String, Vec<&str>)| {
        format!("  {} {} to {failure}.", listed(plays, "and"), if plays.len() == 1 { "loses" } else { "lose" })
    };
    failures.iter().map(line).collect()
}

/// Why the mover's piece on a square has no move, or has them only along a pin.
fn hindrance(position: &Position, square: Square, is_stuck: bool) -> Option<String> {
    let (names, piece) = (Names(position.board()), position.board().piece_at(square)?);
    let pins = Why::of(&Study::new(position), square)?.occupant?.pins;
    let ahead = Some(square.shifted(0, piece.color.forward())).filter(|&ahead| position.size().contains(ahead));
    let reason = match pins.iter().find(|pin| pin.absolute) {
        Some(pin) => format!("it is pinned to {} by {}", names.one(pin.to), names.one(pin.by)),
        None if !is_stuck => return None,
        None if piece.kind == PieceKind::King => "each square next to it holds a friend, or is attacked".to_owned(),
        None if position.is_check() => "its king is in check, and it cannot help".to_owned(),
        None if piece.kind == PieceKind::Pawn => match ahead {
            Some(ahead) => format!("it is blocked by {}, and has nothing to take", names.with_color(ahead)),
            None => "it stands on the last rank".to_owned(),
        },
        None => "it is blocked by its own pieces, or by the edge of the board".to_owned(),
    };
    let state = if is_stuck { "has no move" } else { "must stay on its line" };
    Some(format!("{} {state}: {reason}.", capitalised(&names.one(square))))
}
