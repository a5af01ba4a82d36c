//! The three steps of a hint.

use std::slice;

use super::advice::counsel;
use super::phrases::the;
use super::report::facts;
use crate::board::Board;
use crate::coach::purpose::Purpose;
use crate::endings::Wdl;
use crate::endings::idea::Point;
use crate::explain::hint::{Clue, Hint};
use crate::tactics::{DrawBy, Theme};
use crate::text::in_words;

pub(crate) fn hint(hint: &Hint, board: &Board) -> String {
    match hint {
        Hint::Idea(idea) => format!("Look for {}.", clue(idea)),
        Hint::Piece(piece) => format!("Move {}.", the(*piece)),
        Hint::Move(advice) => counsel(advice),
        Hint::Nothing(cause) => facts(slice::from_ref(cause), board).concat(),
    }
}

fn clue(clue: &Clue) -> String {
    match *clue {
        Clue::Mate(moves) => return format!("a mate in {}", in_words(moves as usize)),
        Clue::Theme(it) => theme(it),
        Clue::Material => "a way to win material",
        Clue::Draw(DrawBy::DeadDraw) => "a way to leave too little material to mate",
        Clue::Draw(it) => return format!("a draw {}", super::phrases::drawn(it)),
        Clue::MatingAttack => "a way to close in on the king",
        Clue::HoldOut => "a way to put off mate",
        Clue::Purpose(it) => purpose(it),
        Clue::Point(it) => point(it),
        Clue::Keep(Wdl::Win) => "the quickest way to mate",
        Clue::Keep(_) => "a move that holds the draw",
        Clue::Quiet => "a quiet move that gives nothing away",
    }
    .to_owned()
}

fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Hanging => "a piece that has no defender",
        Theme::Fork => "a fork",
        Theme::Pin => "a way to win by a pin",
        Theme::Skewer => "a skewer",
        Theme::Discovery => "a discovered attack",
        Theme::DoubleCheck => "a double check",
        Theme::Trapped => "a piece that can be trapped",
        Theme::Defender => "a way to remove a defender",
        Theme::Deflection => "a way to draw a defender away",
        Theme::Decoy => "a way to lure a piece onto a bad square",
        Theme::Sacrifice => "a sacrifice",
        Theme::Promotion => "a way to promote a pawn",
        _ => "a tactic",
    }
}

fn point(point: Point) -> &'static str {
    match point {
        Point::TakesOpposition => "a way to take the opposition",
        Point::TakesKeySquare(_) => "a key square",
        Point::Outruns(_) | Point::EntersSquare => "the square of the pawn",
        Point::HoldsCorner { .. } => "a square from which your king cannot be driven",
        Point::TakesLast(_) => "a way to leave too little material to mate",
        Point::PromotesToRook => "a promotion that does not stalemate",
        Point::ShutsIn => "a way to shut the king in",
        Point::BringsKingUp => "a piece that has yet to help",
        Point::Waits => "a waiting move",
    }
}

fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::OnlyMove => "the only legal move",
        Purpose::StepsOutOfCheck | Purpose::BlocksCheck => "the best way out of check",
        Purpose::StopsMate(_) => "a way to stop the threat of mate",
        Purpose::Escapes(_) | Purpose::Guards(_) | Purpose::Shields(_) | Purpose::Saves(_) => {
            "what of yours is in danger, and save it"
        }
        Purpose::Trades { .. } | Purpose::OffersTrade(_) => "a trade",
        Purpose::AvoidsTrade(_) => "a trade to avoid",
        Purpose::Lends { .. } => "a way to give up material and win it back",
        Purpose::TakesBack(_) => "the best way to take back",
        Purpose::Takes(_) => "a capture",
        Purpose::Promotes(_) | Purpose::PushesPassedPawn => "a pawn that no other pawn can stop",
        Purpose::Castles { .. } => "a safer place for your king",
        Purpose::Develops(_) | Purpose::Frees(_) => "a way to get a new piece into play",
        Purpose::Checks => "a check",
        Purpose::ThreatensMate(_) => "a way to threaten mate",
        Purpose::Attacks(_) => "a move that attacks something",
        Purpose::Challenges(_) => "a pawn to challenge",
        Purpose::Pins { .. } => "a pin",
        Purpose::TakesCentre(_) | Purpose::FightsFor(_) => "a way to fight for the centre",
        Purpose::TakesFile { .. } => "a file that none of your pawns blocks",
        Purpose::Activates(_) | Purpose::CentralisesKing => "a piece that could be more active",
        Purpose::Confines | Purpose::Approaches => "a way to close in on the king",
    }
}
