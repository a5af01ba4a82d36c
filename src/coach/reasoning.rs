//! Reads the reasons for an advised move off the boards before and after it.

use super::advice::Advice;
use super::placement;
use super::purpose::Purpose;
use super::reason::Reason;
use crate::analysis::{Capture, Motif, NamedMove, Study, balance};
use crate::board::{Color, PieceKind, Square, SquareSet};
use crate::endings::idea::Point;
use crate::rules::{Move, with_core};
use crate::search::PAWN;
use crate::tactics::DrawBy;
use crate::tactics::idea::Unit;

impl Advice {
    /// What the move does, the most telling first. Each is true on the board, and there may be none.
    pub fn reasons(&self) -> Vec<Reason> {
        let draw = self.saves.map(|draw| match draw {
            DrawBy::Perpetual => Reason::Perpetual,
            DrawBy::Stalemate => Reason::Stalemate,
            DrawBy::DeadDraw => Reason::DeadDraw,
            DrawBy::Repetition => Reason::Repetition,
            DrawBy::FiftyMoves => Reason::FiftyMoves,
        });
        let mut reasons: Vec<_> = draw.into_iter().chain(self.tactic.as_ref().map(|_| Reason::Tactic)).collect();
        if let Some(ending) = &self.ending {
            reasons.push(Reason::Ending);
            reasons.extend(match ending.ranked.first().and_then(|best| best.point) {
                Some(Point::TakesLast(_)) => Some(Reason::DeadDraw),
                Some(Point::ShutsIn | Point::BringsKingUp) => Some(Reason::Confines),
                _ => None,
            });
        }
        for reason in self.purposes().into_iter().map(Purpose::reason) {
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
        reasons
    }

    /// At most two. A tactic, a saving draw or a solved ending needs none.
    pub(crate) fn purposes(&self) -> Vec<Purpose> {
        if self.tactic.is_some() || self.saves.is_some() || self.ending.is_some() {
            return Vec::new();
        }
        if self.start.legal_moves().len() == 1 {
            return vec![Purpose::OnlyMove];
        }
        let end = self.start.after(self.play.play);
        let step = Step {
            side: self.side,
            play: self.play.play,
            taker: self.line.get(1).map(|reply| reply.play).filter(|reply| reply.victim_square() == self.play.to()),
            before: Study::new(&self.start),
            after: Study::new(&end),
        };
        if let Some(until) = self.repayment() {
            return vec![Purpose::Lends { piece: step.play.piece(), until }];
        }
        // Where a piece stands is no reason in a hopeless game, or if it is about to be taken.
        let is_calm = self.score.is_some_and(|score| score > -6 * PAWN) && step.taker.is_none();
        let urgent = [step.capture(), step.play.promotion().map(Purpose::Promotes), step.defence()];
        let opening = placement::opening(self.start.board(), self.side, step.play).filter(|_| is_calm);
        let mut purposes: Vec<_> = urgent.into_iter().chain([opening, step.threat()]).flatten().collect();
        if is_calm && urgent.iter().all(Option::is_none) && !step.play.is_castling() {
            purposes.extend(with_core!(self.start, |core| placement::gain(core, step.play)));
        }
        if is_calm && purposes.is_empty() {
            purposes.extend(
                step.evasion().or_else(|| with_core!(self.start, |core| placement::slight_gain(core, step.play))),
            );
        }
        purposes.truncate(2);
        purposes
    }

    /// If the move is a capture that gives up material for a while, the move of the line that wins it back.
    fn repayment(&self) -> Option<NamedMove> {
        let after = |plies: usize| balance(&self.line[..plies.min(self.line.len())]);
        let is_taken = self.line.get(1).is_some_and(|reply| reply.to() == self.play.to());
        let index = (2..self.line.len()).step_by(2).find(|&index| after(index + 2) >= 0)?;
        (self.play.play.is_capture() && is_taken && after(2) <= -2).then_some(self.line[index])
    }
}

/// One move, between its two boards.
struct Step<'a> {
    side: Color,
    play: Move,
    /// The expected reply, if it takes the piece that moved.
    taker: Option<Move>,
    before: Study<'a>,
    after: Study<'a>,
}

impl Step<'_> {
    fn capture(&self) -> Option<Purpose> {
        let (piece, victim) =
            (self.play.piece(), Unit { kind: self.play.victim()?, square: self.play.victim_square() });
        let takes_back =
            self.before.position().last_move().is_some_and(|it| it.is_capture() && it.to() == victim.square);
        Some(match self.taker {
            _ if takes_back => Purpose::TakesBack(victim),
            Some(_) if piece.value() == victim.kind.value() => Purpose::Trades { piece, victim: victim.kind },
            _ => Purpose::Takes(victim),
        })
    }

    fn defence(&self) -> Option<Purpose> {
        if self.before.position().is_check() {
            let way =
                if self.play.piece() == PieceKind::King { Purpose::StepsOutOfCheck } else { Purpose::BlocksCheck };
            return Some(way).filter(|_| !self.play.is_capture());
        }
        // A check only puts a threat off.
        if self.after.position().is_check() {
            return None;
        }
        if let Some(&mate) = self.before.threats().first() {
            return self.after.checks().iter().all(|check| !check.mate).then_some(Purpose::StopsMate(mate));
        }
        let still_hanging = self.after.hanging();
        let hangs = |square| still_hanging.iter().any(|piece| piece.square == square);
        // Only the greatest loss counts: to save a pawn is no reason while a rook hangs.
        let piece = self.before.hanging().into_iter().find(|piece| piece.side == self.side)?;
        let unit = Unit { kind: piece.piece, square: piece.square };
        match piece.square {
            _ if self.play.is_capture() => None,
            square if square == self.play.from() => {
                (self.taker.is_none() && !hangs(self.play.to())).then_some(Purpose::Escapes(unit.kind))
            }
            square if hangs(square) || self.unit_after(square).is_none() => None,
            square if self.shields(square) => Some(Purpose::Shields(unit)),
            square if self.bears_on(square) => Some(Purpose::Guards(unit)),
            _ => Some(Purpose::Saves(unit)),
        }
    }

    fn evasion(&self) -> Option<Purpose> {
        let can_be_traded =
            |study: &Study, square| study.captures().iter().any(|it| it.play.to() == square && it.gain >= 0);
        let avoids = can_be_traded(&self.before, self.play.from()) && !can_be_traded(&self.after, self.play.to());
        (avoids && self.play.piece() != PieceKind::Pawn).then_some(Purpose::AvoidsTrade(self.play.piece()))
    }

    fn threat(&self) -> Option<Purpose> {
        let (piece, to) = (self.play.piece(), self.play.to());
        if self.after.position().is_check() {
            return Some(Purpose::Checks);
        }
        let captures = self.after.captures();
        let is_even_trade = |it: &Capture| it.play.to() == to && it.piece == piece && it.gain == 0;
        if piece != PieceKind::Pawn && !self.play.is_capture() && captures.iter().any(is_even_trade) {
            return Some(Purpose::OffersTrade(piece));
        }
        let own = || captures.iter().filter(|capture| capture.play.from() == to);
        let victim = |capture: &Capture| Unit { kind: capture.victim, square: capture.play.play.victim_square() };
        let challenge = own().find(|it| (it.piece, it.victim) == (PieceKind::Pawn, PieceKind::Pawn));
        let challenge = challenge.filter(|_| !self.play.is_capture()).map(|it| Purpose::Challenges(victim(it)));
        // A piece that is about to be taken threatens nothing.
        if self.taker.is_some() {
            return challenge;
        }
        let was_hanging = self.before.hanging();
        let is_new = |it: &&Capture| it.gain > 0 && was_hanging.iter().all(|piece| piece.square != victim(it).square);
        let attack = own().filter(is_new).max_by_key(|it| it.gain).map(|it| Purpose::Attacks(victim(it)));
        self.after.threats().first().map(|&mate| Purpose::ThreatensMate(mate)).or(attack).or(self.pin()).or(challenge)
    }

    /// A new pin of a piece to the king or the queen.
    fn pin(&self) -> Option<Purpose> {
        let was_pinned =
            |it| self.before.motifs().any(|motif| matches!(*motif, Motif::Pin { front, .. } if front == it));
        self.after.motifs().find_map(|motif| {
            let Motif::Pin { by, front, behind, .. } = *motif else { return None };
            let (front, behind) = (self.unit_after(front)?, self.unit_after(behind)?);
            let matters = front.kind != PieceKind::Pawn && matches!(behind.kind, PieceKind::King | PieceKind::Queen);
            (by == self.play.to() && matters && !was_pinned(front.square)).then_some(Purpose::Pins { front, behind })
        })
    }

    /// Whether the piece that moved has cut off an attacker of a square.
    fn shields(&self, square: Square) -> bool {
        let attackers =
            |study: &Study| with_core!(study.position(), |core| core.pieces().attackers(square, !self.side).len());
        attackers(&self.after) < attackers(&self.before)
    }

    /// Whether the piece that moved attacks or guards a square.
    fn bears_on(&self, square: Square) -> bool {
        with_core!(self.after.position(), |core| core.pieces().attackers(square, self.side).has(self.play.to()))
    }

    fn unit_after(&self, square: Square) -> Option<Unit> {
        Unit::on(self.after.position().board(), square)
    }
}
