//! The move to play, with its reasons.

use super::ending::solution;
use super::phrases::{draws, the};
use super::tactic::sentence;
use crate::board::PieceKind;
use crate::coach::Advice;
use crate::coach::purpose::Purpose;
use crate::explain::advice::{Case, Counsel};
use crate::tactics::DrawBy;
use crate::text::listed;

impl Advice {
    /// The move and its reasons, in a learner's words. The wording may change with a release.
    pub fn text(&self) -> String {
        counsel(&self.counsel())
    }
}

pub(super) fn counsel(Counsel { side, play, case }: &Counsel) -> String {
    let (side, san) = (side.player(), play.san());
    let since = |purposes: &[Purpose]| match purposes {
        [] => String::new(),
        _ => format!(": it {}", listed(purposes.iter().copied().map(purpose), "and")),
    };
    match case {
        Case::Tactic(account) => sentence(account),
        Case::Saves(draw @ (DrawBy::DeadDraw | DrawBy::Stalemate)) => {
            format!("{side} is behind, but {san} {}.", draws(*draw))
        }
        Case::Saves(draw) => format!("{side} is losing, but {san} {}.", draws(*draw)),
        Case::Solved(it) => solution(it),
        Case::OnlyMove => format!("{san} {}.", purpose(Purpose::OnlyMove)),
        Case::Mates => format!("{san} seems to lead to mate."),
        Case::IsMated => format!("The search finds no way for {side} to escape mate. {san} puts it off."),
        Case::BestTry(purposes) => format!("{side} seems to be losing. {san} is worth a try{}.", since(purposes)),
        Case::Good(purposes) if purposes.is_empty() => format!("The search likes {san}."),
        Case::Good(purposes) => format!("{san} is good{}.", since(purposes)),
    }
}

fn purpose(purpose: Purpose) -> String {
    match purpose {
        Purpose::OnlyMove => "is the only legal move".to_owned(),
        Purpose::StepsOutOfCheck => "steps out of check".to_owned(),
        Purpose::BlocksCheck => "blocks the check".to_owned(),
        Purpose::StopsMate(mate) => format!("stops {}", mate.san()),
        Purpose::Escapes(piece) => format!("gets the {piece} out of danger"),
        Purpose::AvoidsTrade(piece) => format!("keeps the {piece} from being traded"),
        Purpose::Shields(unit) => format!("shields {}", the(unit)),
        Purpose::Guards(unit) => format!("defends {}", the(unit)),
        Purpose::Saves(unit) => format!("makes {} safe", the(unit)),
        Purpose::Trades { piece, victim } if piece == victim => format!("trades {piece}s"),
        Purpose::Trades { piece, victim } => format!("trades the {piece} for a {victim}"),
        Purpose::TakesBack(victim) => format!("takes back on {}", victim.square),
        Purpose::Takes(victim) => format!("takes {}", the(victim)),
        Purpose::Lends { piece, until } => {
            format!("gives up the {piece}, to win the material back with {}", until.san())
        }
        Purpose::Promotes(piece) => format!("promotes to a {piece}"),
        Purpose::Castles { leaves_centre: true } => "castles the king away from the centre".to_owned(),
        Purpose::Castles { leaves_centre: false } => "castles".to_owned(),
        Purpose::Develops(piece) => format!("develops the {piece}"),
        Purpose::Checks => "gives check".to_owned(),
        Purpose::ThreatensMate(mate) => format!("threatens {}", mate.san()),
        Purpose::Attacks(target) => format!("attacks {}", the(target)),
        Purpose::Challenges(pawn) => format!("challenges {}", the(pawn)),
        Purpose::Pins { front, behind } => format!("pins {} to the {}", the(front), behind.kind),
        Purpose::OffersTrade(piece) => format!("offers to trade {piece}s"),
        Purpose::PushesPassedPawn => "pushes the passed pawn".to_owned(),
        Purpose::TakesCentre(PieceKind::Pawn) => "puts a pawn in the centre".to_owned(),
        Purpose::TakesCentre(piece) => format!("brings the {piece} to the centre"),
        Purpose::FightsFor(square) => format!("fights for {square} in the centre"),
        Purpose::TakesFile { is_open: true } => "puts the rook on an open file".to_owned(),
        Purpose::TakesFile { is_open: false } => "puts the rook on a half-open file".to_owned(),
        Purpose::Frees(bishop) => format!("opens a way for {}", the(bishop)),
        Purpose::Activates(piece) => format!("gives the {piece} more squares"),
        Purpose::CentralisesKing => "brings the king towards the centre".to_owned(),
        Purpose::Confines => "leaves the other king less room".to_owned(),
        Purpose::Approaches => "brings the king nearer to the other".to_owned(),
    }
}
