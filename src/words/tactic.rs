//! A tactic in a learner's words.

use super::clause::clause;
use super::phrases::{line, price, the, wins};
use crate::explain::haul::Haul;
use crate::explain::tactic::{Account, Claim, Finish, Gain, Later, Mate, MateReason, Pattern, Way};
use crate::tactics::Tactic;
use crate::text::in_words;

impl Tactic {
    /// What it does and why, in a learner's words. The wording may change with a release.
    pub fn text(&self) -> String {
        sentence(&self.account())
    }
}

/// `Nd6+ forks…`.
pub(super) fn sentence(account: &Account) -> String {
    format!("{} {}", account.play.san(), predicate(account))
}

/// `Nd6+, which forks…`.
pub(super) fn which(account: &Account) -> String {
    format!("{}, which {}", account.play.san(), predicate(account))
}

/// `forks…`, up to the last full stop.
pub(super) fn predicate(account: &Account) -> String {
    match &account.claim {
        Claim::Mates(mate) => format!("{}.", mating(mate)),
        Claim::ForcesMate { moves, opening, finish } => {
            let opening = opening.as_ref().map(|opening| clause(opening) + ", and ").unwrap_or_default();
            let finish = match finish {
                Some(Finish::Mate(last, mate)) => format!(" {} {}.", later(last), mating(mate)),
                Some(Finish::Pattern(last, kind)) => format!(" It can end with {}, {}.", last.san(), pattern(*kind)),
                None => String::new(),
            };
            format!("{opening}forces mate in {} moves.{finish}", in_words(*moves as usize))
        }
        Claim::Wins { opening: Some(opening), gain, haul } => {
            let (first, second) = &**opening;
            format!("{}. {} {}.", clause(first), later(second), gaining(gain, haul))
        }
        Claim::Wins { opening: None, gain, haul } => format!("{}.", gaining(gain, haul)),
        Claim::WinsLater { haul, point } => {
            let point = point.as_ref().map(|point| format!(" {} {}.", later(&point.0), clause(&point.1)));
            format!("{} in the end.{}", wins(haul, false), point.unwrap_or_default())
        }
    }
}

fn gaining(gain: &Gain, haul: &Haul) -> String {
    match gain {
        Gain::Undefended(prize) => format!("wins the undefended {} on {}", prize.kind, prize.square),
        Gain::Piece(prize) => format!("wins {}{}", the(*prize), price(haul)),
        Gain::Promotion => wins(haul, false),
        Gain::Evident(deeds) => clause(deeds),
        Gain::Follows { clause: deeds, is_prize_named } => {
            format!("{}, and {}", clause(deeds), wins(haul, *is_prize_named))
        }
        Gain::InAll(deeds) => format!("{}, and in the end {}", clause(deeds), wins(haul, false)),
    }
}

/// `After Kxf7, Ng5+`.
fn later(later: &Later) -> String {
    let san = later.play.san();
    match &later.way {
        Way::After(moves) => format!("After {}, {san}", line(moves)),
        Way::ByPromotion { promotion, capture } => {
            format!("Later {} promotes. After {}, {san}", promotion.san(), capture.san())
        }
        Way::TooLong => format!("Later {san}"),
    }
}

fn pattern(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Smothered => "a smothered mate",
        Pattern::BackRank => "a back-rank mate",
        Pattern::DoubleCheck => "mate by double check",
    }
}

fn mating(mate: &Mate) -> String {
    let kind = mate.pattern.map_or("checkmate", pattern);
    let Some((king, reason)) = mate.reason else { return format!("is {kind}") };
    let king = the(king);
    let reason = match reason {
        MateReason::ShutIn => format!("{king} is shut in by its own pieces"),
        MateReason::PinnedGuard(guard) => format!("{} is pinned to {king}, and cannot take", the(guard)),
        MateReason::PinnedBlocker(blocker) => format!("{} is pinned to {king}, and cannot block", the(blocker)),
        MateReason::Backed { by, piece } => format!("{} guards the {piece}, and {king} has no way out", the(by)),
        MateReason::Uncovers(by) => format!("it uncovers {}, and {king} has no way out", the(by)),
        MateReason::CheckedBy(piece) => format!("the {piece} checks {king}, which has no way out"),
    };
    format!("is {kind}: {reason}")
}
