//! Threats that the line never carries out, since the loser gives material to stop them.

use super::winning_move::WinningMove;
use crate::analysis::{NamedMove, gain_of, mates};
use crate::board::{PieceKind, Square, SquareSet};
use crate::search::passed_pawns;
use crate::tactics::idea::{Idea, Insight};

impl<S: SquareSet> WinningMove<'_, S> {
    pub(super) fn mate_threat(&self) -> Option<Insight> {
        self.next().filter(|_| !self.gives_check())?;
        let is_given_away = |later: usize| self.moves[later].to() == self.moves[later - 1].to() && self.pays(later);
        let costs = (2..self.moves.len().min(5)).step_by(2).any(is_given_away);
        let mate = *mates(&self.positions[1].with_turn(self.winner())).first()?;
        let other_threat = self.attacked().into_iter().find_map(|target| Some((target, self.fall_of(target.square)?)));
        match other_threat {
            Some((target, later)) if target.square != mate.to() => {
                self.paying(later, Idea::ThreatensMate { mate, target: Some(target) })
            }
            _ if self.ends_in_mate() || costs => self.insight(Idea::ThreatensMate { mate, target: None }),
            _ => None,
        }
    }

    /// A quiet move after which its piece could check and attack a greater one, if nothing that it attacks now falls.
    pub(super) fn fork_threat(&self) -> Option<Insight> {
        let (play, again) = (self.play(), self.positions[1].with_turn(self.winner()));
        let wins_directly =
            self.attacked().iter().any(|it| it.kind != PieceKind::Pawn && self.fall_of(it.square).is_some());
        self.next()
            .filter(|_| play.winnings() == 0 && !self.gives_check() && !self.ends_in_mate() && !wins_directly)?;
        let forks = again.moves_between(S::of(play.to()), !S::EMPTY);
        forks.iter().filter(|&&fork| gain_of(&again, fork) >= 0).find_map(|&fork| {
            let (positions, moves) = ([again.clone(), again.after(fork)], [fork]);
            let mut targets = WinningMove { positions: &positions, moves: &moves, ..*self }.attacked();
            targets.retain(|target| target.kind.value() > fork.arriving().value());
            let is_fork = targets.len() > 1 && targets[0].kind == PieceKind::King;
            self.insight(Idea::ThreatensFork { fork: NamedMove::new(&again, fork), targets }).filter(|_| is_fork)
        })
    }

    /// The king cannot move and the checker cannot be taken, so a piece is lost in between.
    pub(super) fn forced_block(&self) -> Option<Insight> {
        let (reply, next) = (self.reply().filter(|_| self.gives_check())?, self.next()?);
        let must_block =
            self.positions[1].legal_moves().iter().all(|it| it.piece() != PieceKind::King && !it.is_capture());
        self.insight(Idea::ForcesBlock).filter(|_| must_block && next.to() == reply.to() && self.pays(2))
    }

    /// A pawn's move, if that pawn goes on to promote, or a piece is given for it on its last step.
    pub(super) fn promotion_threat(&self) -> Option<Insight> {
        let mut pawn = Some(self.play().to()).filter(|_| self.play().arriving() == PieceKind::Pawn)?;
        let steps_left = |square: Square| square.rank().abs_diff(self.positions[0].promotion_rank());
        let idea = Idea::HeadsForPromotion { is_imminent: steps_left(pawn) == 1 };
        for (later, play) in self.moves.iter().enumerate().skip(1) {
            if play.from() == pawn && play.promotion().is_some() {
                return self.insight(idea);
            } else if play.from() == pawn {
                pawn = play.to();
            } else if play.to() == pawn {
                let costs_a_piece =
                    self.moves.get(later + 1).is_some_and(|next| next.to() == pawn) && self.pays(later + 1);
                return self.insight(idea).filter(|_| steps_left(pawn) == 1 && costs_a_piece);
            }
        }
        None
    }

    /// No pawn of the loser's can stop this one.
    pub(super) fn passed_pawn(&self) -> Option<Insight> {
        let play = self.play();
        let is_passed = passed_pawns(self.after(), self.winner()).has(play.to());
        self.insight(Idea::PassedPawn)
            .filter(|_| play.piece() == PieceKind::Pawn && play.winnings() == 0 && is_passed && !self.ends_in_mate())
    }
}
