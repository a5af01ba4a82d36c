//! What a diagram points out. The drawings know only these marks.

use super::exchange::{self, Worth};
use super::report::{forcing_advice, telling_danger};
use crate::analysis::{Motif, NamedMove};
use crate::board::{Board, Color, Square, checking_pieces};
use crate::coach::{Mistake, Outlook};
use crate::rules::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Arrow(Arrow, Square, Square),
    Badge(Badge, Square),
    /// Along a pin, from the piece that pins to the one behind.
    Band(Square, Square),
    /// Round a king in check.
    Ring(Square),
}

impl Mark {
    pub fn along(play: Move, arrow: Arrow) -> Mark {
        Mark::Arrow(arrow, play.from(), play.to())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrow {
    Best,
    Danger,
    /// The move that comes next in a line.
    Next,
    /// A mistake, as it was played.
    Played,
    /// What to play in a mistake's place.
    Better,
    Check,
    Mate,
    Winning,
    OtherCapture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Badge {
    Hanging,
    Pinned,
}

/// Of each kind, the least important comes first, so that it lies lowest.
pub(crate) fn of(outlook: &Outlook) -> Vec<Mark> {
    let (study, mut marks) = (&outlook.study, Vec::new());
    let best = forcing_advice(outlook).map(|advice| advice.play);
    let mates = study.checks().iter().filter(|check| check.mate && Some(check.play) != best);
    let mates: Vec<_> = mates.map(|check| check.play).collect();
    let mut captures = study.captures();
    captures.retain(|capture| !mates.contains(&capture.play) && Some(capture.play) != best);
    for capture in &captures {
        let arrow =
            if exchange::worth(capture, outlook) == Worth::Winning { Arrow::Winning } else { Arrow::OtherCapture };
        marks.push(Mark::along(capture.play.play, arrow));
    }
    marks.sort_by_key(|mark| matches!(mark, Mark::Arrow(Arrow::Winning, ..)));
    marks.extend(mates.iter().map(|mate| Mark::along(mate.play, Arrow::Mate)));
    marks.extend(best.map(|best| Mark::along(best.play, Arrow::Best)));

    marks.extend(exchange::hanging(outlook).iter().map(|piece| Mark::Badge(Badge::Hanging, piece.square)));
    for motif in study.motifs() {
        if let Motif::Pin { by, front, behind, .. } = *motif {
            marks.push(Mark::Band(by, behind));
            if !marks.contains(&Mark::Badge(Badge::Pinned, front)) {
                marks.push(Mark::Badge(Badge::Pinned, front));
            }
        }
    }
    marks.extend(of_checks(study.position().board()));
    marks
}

/// For the page, which leads with what matters: the danger is drawn, and captures that win nothing are not.
pub(crate) fn leading(outlook: &Outlook) -> Vec<Mark> {
    let mut marks = of(outlook);
    marks.retain(|mark| !matches!(mark, Mark::Arrow(Arrow::OtherCapture, ..)));
    if let Some(threat) = telling_danger(outlook).map(|danger| danger.play) {
        marks.retain(|&mark| mark != Mark::along(threat.play, Arrow::Winning));
        marks.insert(0, Mark::along(threat.play, Arrow::Danger));
    }
    marks.extend(outlook.mistake().and_then(better_move).map(|(_, better)| Mark::along(better.play, Arrow::Better)));
    marks
}

/// The square on which the better move's piece stands after the mistake, and that move.
pub(crate) fn better_move(mistake: &Mistake) -> Option<(Square, NamedMove)> {
    let (better, played) = (mistake.better?, mistake.position.last_move()?);
    Some((if better.from() == played.from() { played.to() } else { better.from() }, better))
}

pub(crate) fn of_checks(board: &Board) -> Vec<Mark> {
    let mut marks = Vec::new();
    for color in Color::BOTH {
        let checkers = checking_pieces(board, color);
        let Some(king) = board.king(color).filter(|_| !checkers.is_empty()) else { continue };
        marks.push(Mark::Ring(king));
        marks.extend(checkers.iter().map(|&(from, _)| Mark::Arrow(Arrow::Check, from, king)));
    }
    marks
}
