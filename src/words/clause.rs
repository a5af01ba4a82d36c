//! What one move of a tactic does: `takes the pawn on f7 with check and forks…`.

use super::phrases::{all, the};
use crate::board::PieceKind;
use crate::explain::clause::{Aside, Clause, Deed, Effect};
use crate::tactics::idea::{Duty, Unit};
use crate::text::listed;

pub(super) fn clause(clause: &Clause) -> String {
    let mut parts: Vec<String> = clause.deeds.iter().map(deed).collect();
    if let Some(last) = parts.last_mut().filter(|_| clause.is_with_check) {
        *last += " with check";
    }
    parts.extend(clause.effect.as_ref().map(effect));
    let deeds = listed(parts, "and");
    match clause.aside {
        Some(Aside::PinnedGuard { guard, behind }) => {
            let is_just_named = clause.effect.as_ref().and_then(last_named) == Some(guard);
            let guard = if is_just_named { "it".to_owned() } else { the(guard) };
            format!("{deeds} while {guard} is pinned to {}", the(behind))
        }
        Some(Aside::Poisoned { capture, answer }) => {
            format!("{deeds} ({} would lose to {})", capture.san(), answer.san())
        }
        None => deeds,
    }
}

fn deed(deed: &Deed) -> String {
    match *deed {
        Deed::GivesUp { piece, victim } => format!("gives up the {piece} for {}", the(victim)),
        Deed::Offers(piece) => format!("offers the {piece}"),
        Deed::OffersTrade(piece) => format!("offers to trade {piece}s"),
        Deed::Takes(victim) => format!("takes {}", the(victim)),
        Deed::TakesEnPassant(victim) => format!("takes {} en passant", the(victim)),
        Deed::TakesGuard { guard, duty } => format!("takes {} that guards {}", the(guard), guarded(duty)),
        Deed::Promotes(piece) => format!("promotes to a {piece}"),
        Deed::Checks(Some(king)) => format!("checks {}", the(king)),
        Deed::Checks(None) => "gives check".to_owned(),
        Deed::Castles => "castles".to_owned(),
        Deed::StepsOutOfCheck => "steps out of check".to_owned(),
        Deed::Blocks(piece) => format!("blocks the check with the {piece}"),
        Deed::Goes { piece: PieceKind::Pawn, to } => format!("pushes the pawn to {to}"),
        Deed::Goes { piece, to } => format!("brings the {piece} to {to}"),
    }
}

fn effect(effect: &Effect) -> String {
    match *effect {
        Effect::DoubleCheck { king } => format!("gives double check to {}", the(king)),
        Effect::DiscoveredCheck { by } => format!("uncovers a check from {}", the(by)),
        Effect::DiscoveredAttack { by, target } => format!("uncovers an attack on {} by {}", the(target), the(by)),
        Effect::Forks(ref targets) => format!("forks {}", all(targets)),
        Effect::AttacksBoth(ref targets) => format!("attacks {} at once", all(targets)),
        Effect::Attacks(target) => format!("attacks {}", the(target)),
        Effect::Skewers { front, behind } => format!("skewers {} and {} behind it", the(front), the(behind)),
        Effect::Pins { front, behind } => format!("pins {} to {}", the(front), the(behind)),
        Effect::AttacksPinned { front, behind } => {
            format!("attacks {} while it is pinned to {}", the(front), the(behind))
        }
        Effect::Traps(prey) => format!("leaves {} no safe square", the(prey)),
        Effect::DrivesAway { king, duty } => format!("drives {} away from {}", the(king), guarded(duty)),
        Effect::DrawsAway { guard, duty } => format!("draws {} away from guarding {}", the(guard), guarded(duty)),
        Effect::AttacksGuard { guard, duty } => format!("attacks {} that guards {}", the(guard), guarded(duty)),
        Effect::Lures { prey: Unit { kind: PieceKind::King, .. }, to } => format!("lures the king to {to}"),
        Effect::Lures { prey, to } => format!("lures {} to {to}", the(prey)),
        Effect::ThreatensMate { mate, target: None } => format!("threatens mate with {}", mate.san()),
        Effect::ThreatensMate { mate, target: Some(target) } => {
            format!("threatens both {} and mate with {}", the(target), mate.san())
        }
        Effect::ForcesBlock { king } => format!("checks {}, which cannot move", the(king)),
        Effect::ThreatensToPromote => "threatens to promote".to_owned(),
        Effect::HeadsForPromotion => "heads for promotion".to_owned(),
        Effect::PushesPassedPawn => "pushes the passed pawn".to_owned(),
    }
}

/// The enemy piece with which the effect's words end, so that `it` can stand for it.
fn last_named(effect: &Effect) -> Option<Unit> {
    match *effect {
        Effect::Forks(ref targets) => targets.last().copied(),
        Effect::Attacks(unit)
        | Effect::Pins { behind: unit, .. }
        | Effect::AttacksPinned { behind: unit, .. }
        | Effect::DrivesAway { duty: Duty::Piece(unit), .. }
        | Effect::DrawsAway { duty: Duty::Piece(unit), .. }
        | Effect::AttacksGuard { duty: Duty::Piece(unit), .. } => Some(unit),
        _ => None,
    }
}

fn guarded(duty: Duty) -> String {
    match duty {
        Duty::Piece(unit) => the(unit),
        Duty::Square(square) => square.to_string(),
    }
}
