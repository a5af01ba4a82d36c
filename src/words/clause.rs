//! What one move of a tactic does: `takes the pawn on f7 with check and forks…`.

use super::phrases::{all, the};
use crate::board::PieceKind;
use crate::explain::clause::{Aside, Clause, Deed, Impact};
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
        Deed::TakesBack(square) => format!("takes back on {square}"),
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

fn effect(effect: &Impact) -> String {
    match *effect {
        Impact::DoubleCheck { king } => format!("gives double check to {}", the(king)),
        Impact::DiscoveredCheck { by } => format!("uncovers a check from {}", the(by)),
        Impact::DiscoveredAttack { by, target } => format!("uncovers an attack on {} by {}", the(target), the(by)),
        Impact::Forks(ref targets) => format!("forks {}", all(targets)),
        Impact::AttacksBoth(ref targets) => format!("attacks {} at once", all(targets)),
        Impact::Attacks(target) => format!("attacks {}", the(target)),
        Impact::Skewers { front, behind } => format!("skewers {} and {} behind it", the(front), the(behind)),
        Impact::Pins { front, behind } => format!("pins {} to {}", the(front), the(behind)),
        Impact::AttacksPinned { front, behind } => {
            format!("attacks {} while it is pinned to {}", the(front), the(behind))
        }
        Impact::Traps(prey) => format!("leaves {} no safe square", the(prey)),
        Impact::DrivesAway { king, duty } => format!("drives {} away from {}", the(king), guarded(duty)),
        Impact::DrawsAway { guard, duty } => format!("draws {} away from guarding {}", the(guard), guarded(duty)),
        Impact::AttacksGuard { guard, duty } => format!("attacks {} that guards {}", the(guard), guarded(duty)),
        Impact::Lures { prey: Unit { kind: PieceKind::King, .. }, to } => format!("lures the king to {to}"),
        Impact::Lures { prey, to } => format!("lures {} to {to}", the(prey)),
        Impact::ThreatensMate { mate, target: None } => format!("threatens mate with {}", mate.san()),
        Impact::ThreatensMate { mate, target: Some(target) } => {
            format!("threatens both {} and mate with {}", the(target), mate.san())
        }
        Impact::ThreatensFork { fork, ref targets } => format!("threatens {}, forking {}", fork.san(), all(targets)),
        Impact::ForcesBlock { king } => format!("checks {}, which cannot move", the(king)),
        Impact::ThreatensToPromote => "threatens to promote".to_owned(),
        Impact::HeadsForPromotion => "heads for promotion".to_owned(),
        Impact::PushesPassedPawn => "pushes the passed pawn".to_owned(),
    }
}

/// The enemy piece with which the effect's words end, so that `it` can stand for it.
fn last_named(effect: &Impact) -> Option<Unit> {
    match *effect {
        Impact::Forks(ref targets) => targets.last().copied(),
        Impact::Attacks(unit)
        | Impact::Pins { behind: unit, .. }
        | Impact::AttacksPinned { behind: unit, .. }
        | Impact::DrivesAway { duty: Duty::Piece(unit), .. }
        | Impact::DrawsAway { duty: Duty::Piece(unit), .. }
        | Impact::AttacksGuard { duty: Duty::Piece(unit), .. } => Some(unit),
        _ => None,
    }
}

fn guarded(duty: Duty) -> String {
    match duty {
        Duty::Piece(unit) => the(unit),
        Duty::Square(square) => square.to_string(),
    }
}
