//! What a diagram points out. The drawings know only these marks.

use super::Report;
use crate::analysis::Motif;
use crate::board::{Board, Color, Square, checking_pieces};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Arrow(Arrow, Square, Square),
    Badge(Badge, Square),
    /// Along a pin, from the piece that pins to the one behind.
    Band(Square, Square),
    /// Round a king in check.
    Ring(Square),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrow {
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

impl Arrow {
    pub fn of_capture(gain: i32) -> Arrow {
        if gain > 0 { Arrow::Winning } else { Arrow::OtherCapture }
    }
}

/// Of each kind, the least important comes first, so that it lies lowest.
pub(crate) fn of(report: &Report) -> Vec<Mark> {
    let (study, mut marks) = (&report.study, Vec::new());
    let mates: Vec<_> = study.checks().iter().filter(|check| check.mate).map(|check| check.play).collect();
    let mut captures = study.captures();
    captures.retain(|capture| !mates.contains(&capture.play));
    captures.sort_by_key(|capture| capture.gain > 0);
    for capture in captures {
        marks.push(Mark::Arrow(Arrow::of_capture(capture.gain), capture.play.from(), capture.play.to()));
    }
    marks.extend(mates.iter().map(|mate| Mark::Arrow(Arrow::Mate, mate.from(), mate.to())));

    marks.extend(study.hanging().iter().map(|piece| Mark::Badge(Badge::Hanging, piece.square)));
    for motif in study.motifs() {
        if let Motif::Pin { by, front, behind, .. } = *motif {
            marks.push(Mark::Band(by, behind));
            if !marks.contains(&Mark::Badge(Badge::Pinned, front)) {
                marks.push(Mark::Badge(Badge::Pinned, front));
            }
        }
    }
    marks.extend(of_checks(report.position().board()));
    marks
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
