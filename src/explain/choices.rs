//! The answer to `moves`: the legal moves by what they come to, and what keeps a piece from moving.

use super::status::{Headline, headline};
use crate::analysis::{NamedMove, Study, Why};
use crate::board::{Color, Piece, PieceKind, Square};
use crate::coach::Outlook;
use crate::coach::choices::Choice;
use crate::coach::ruling::Group;
use crate::endings::Value;
use crate::notation::moves::san::San;
use crate::tactics::DrawBy;
use crate::tactics::idea::Unit;

pub(crate) struct Choices {
    /// Every move, as JSON lists them.
    pub all: Vec<Choice>,
    /// The side whose moves these are, if it is not to move.
    pub out_of_turn: Option<Color>,
    pub hindrance: Option<Hindrance>,
    /// The groups that have a move, the best first. The losing moves are among the failures instead.
    pub groups: Vec<(Group, Vec<NamedMove>)>,
    /// Some moves are unjudged, and not because the position is illegal.
    pub is_beyond_budget: bool,
    /// Moves that fail in the same way stand together.
    pub failures: Vec<(Failure, Vec<NamedMove>)>,
}

pub(crate) enum Hindrance {
    /// The side has no move at all.
    NoMove(Headline),
    /// The piece has none.
    Stuck(Unit, Restraint),
    /// The piece has moves, but only along its pin.
    Confined(Unit, Restraint),
}

pub(crate) enum Restraint {
    Pin { king: Unit, by: Unit },
    NoFreeSquare,
    Check,
    PieceAhead(Piece, Square),
    LastRank,
    OwnPieces,
}

/// The reply that punishes a move, or the draw into which it turns a win.
#[derive(PartialEq)]
pub(crate) enum Failure {
    Checkmate(San),
    ForcedMate(San),
    Takes(San, PieceKind),
    WinsPawn(San),
    Other(San),
    /// Only the evaluation falls.
    Worsens,
    Draws(DrawBy),
    /// In a solved ending, this reply holds the draw.
    OnlyDraws(San),
}

impl Failure {
    pub fn only_draws(&self) -> bool {
        matches!(self, Failure::Draws(_) | Failure::OnlyDraws(_))
    }
}

/// The moves of the piece on a square, or all. The other side's piece is shown as if it were to move.
pub(crate) fn choices(outlook: &Outlook, from: Option<Square>) -> Choices {
    let position = outlook.study.position();
    let owner = from.and_then(|square| position.board().piece_at(square)).map(|piece| piece.color);
    if let Some(owner) = owner.filter(|&owner| owner != position.turn()) {
        let view = position.with_turn(owner);
        return Choices { out_of_turn: Some(owner), ..choices(&Outlook::new(&view, outlook.search), from) };
    }
    let all = outlook.choices(from);
    let hindrance = match from {
        Some(square) => hindrance(&outlook.study, square, all.is_empty()),
        None => all.is_empty().then(|| Hindrance::NoMove(headline(&outlook.study))),
    };
    let mut groups = Vec::new();
    for group in [Group::Winning, Group::Safe, Group::Stalemate, Group::Unjudged] {
        let moves: Vec<_> = all.iter().filter(|choice| choice.group == group).map(|choice| choice.play).collect();
        groups.extend((!moves.is_empty()).then_some((group, moves)));
    }
    let is_beyond_budget = !position.is_illegal() && all.iter().any(|choice| choice.group == Group::Unjudged);
    Choices { out_of_turn: None, hindrance, groups, is_beyond_budget, failures: failures(&all), all }
}

fn failures(choices: &[Choice]) -> Vec<(Failure, Vec<NamedMove>)> {
    let mut failures: Vec<(Failure, Vec<NamedMove>)> = Vec::new();
    for choice in choices.iter().filter(|choice| choice.group == Group::Losing) {
        let failure = match (choice.reply, choice.draw, choice.prize) {
            (Some(reply), ..) if reply.is_mate() => Failure::Checkmate(reply.name()),
            (Some(reply), ..) if choice.is_mated || matches!(choice.exact, Some(Value::Loss(_))) => {
                Failure::ForcedMate(reply.name())
            }
            (_, Some(draw), _) => Failure::Draws(draw),
            _ if choice.is_vague => Failure::Worsens,
            (Some(reply), ..) if choice.exact == Some(Value::Draw) => Failure::OnlyDraws(reply.name()),
            (Some(reply), _, Some(victim)) => Failure::Takes(reply.name(), victim),
            (Some(reply), ..) if choice.costs_a_pawn => Failure::WinsPawn(reply.name()),
            (Some(reply), ..) => Failure::Other(reply.name()),
            (None, ..) => continue,
        };
        match failures.iter_mut().find(|(known, _)| *known == failure) {
            Some((_, moves)) => moves.push(choice.play),
            None => failures.push((failure, vec![choice.play])),
        }
    }
    failures
}

fn hindrance(study: &Study, square: Square, is_stuck: bool) -> Option<Hindrance> {
    let (position, board) = (study.position(), study.position().board());
    let (piece, pins) = (Unit::on(board, square)?, Why::of(study, square)?.occupant?.pins);
    let ahead = Some(square.shifted(0, position.turn().forward())).filter(|&ahead| position.size().contains(ahead));
    let obstacle = match pins.iter().find(|pin| pin.absolute) {
        Some(pin) => Restraint::Pin { king: Unit::on(board, pin.to)?, by: Unit::on(board, pin.by)? },
        None if !is_stuck => return None,
        None if piece.kind == PieceKind::King => Restraint::NoFreeSquare,
        None if position.is_checked() => Restraint::Check,
        None if piece.kind == PieceKind::Pawn => match ahead {
            Some(ahead) => Restraint::PieceAhead(board.piece_at(ahead)?, ahead),
            None => Restraint::LastRank,
        },
        None => Restraint::OwnPieces,
    };
    Some(if is_stuck { Hindrance::Stuck(piece, obstacle) } else { Hindrance::Confined(piece, obstacle) })
}
