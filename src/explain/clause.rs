//! What one move of a tactic does, on the board as it is when that move is played.

use crate::analysis::{NamedMove, balance};
use crate::board::{PieceKind, Square};
use crate::tactics::Tactic;
use crate::tactics::idea::{Duty, Idea, Insight, Unit};

#[derive(Clone, PartialEq)]
pub(crate) struct Clause {
    /// What anyone can see the move do: give up, take, promote.
    pub deeds: Vec<Deed>,
    /// The last of those deeds comes with a check that nothing else tells.
    pub is_with_check: bool,
    /// What it does to the pieces that stay.
    pub effect: Option<Impact>,
    pub aside: Option<Aside>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Deed {
    GivesUp {
        piece: PieceKind,
        victim: Unit,
    },
    Offers(PieceKind),
    OffersTrade(PieceKind),
    Takes(Unit),
    /// It completes an even trade that the move before the line began.
    TakesBack(Square),
    TakesEnPassant(Unit),
    TakesGuard {
        guard: Unit,
        duty: Duty,
    },
    Promotes(PieceKind),
    /// The king is named only if no effect follows.
    Checks(Option<Unit>),
    Castles,
    StepsOutOfCheck,
    Blocks(PieceKind),
    Goes {
        piece: PieceKind,
        to: Square,
    },
}

#[derive(Clone, PartialEq)]
pub(crate) enum Impact {
    DoubleCheck { king: Unit },
    DiscoveredCheck { by: Unit },
    DiscoveredAttack { by: Unit, target: Unit },
    Forks(Vec<Unit>),
    AttacksBoth(Vec<Unit>),
    Attacks(Unit),
    Skewers { front: Unit, behind: Unit },
    Pins { front: Unit, behind: Unit },
    AttacksPinned { front: Unit, behind: Unit },
    Traps(Unit),
    DrivesAway { king: Unit, duty: Duty },
    DrawsAway { guard: Unit, duty: Duty },
    AttacksGuard { guard: Unit, duty: Duty },
    Lures { prey: Unit, to: Square },
    ThreatensMate { mate: NamedMove, target: Option<Unit> },
    ThreatensFork { fork: NamedMove, targets: Vec<Unit> },
    ForcesBlock { king: Unit },
    ThreatensToPromote,
    HeadsForPromotion,
    PushesPassedPawn,
}

/// Why the piece that moves is not simply taken.
#[derive(Clone, PartialEq)]
pub(crate) enum Aside {
    PinnedGuard { guard: Unit, behind: Unit },
    Poisoned { capture: NamedMove, answer: NamedMove },
}

impl Clause {
    pub(super) fn only(deed: Deed) -> Clause {
        Clause { deeds: vec![deed], is_with_check: false, effect: None, aside: None }
    }

    /// Whether it tells no more than the move's name does.
    pub(super) fn says_nothing(&self) -> bool {
        matches!(self.deeds[..], [Deed::Goes { .. }]) && !self.has_idea()
    }

    /// Less a plain capture, if it has an effect to tell.
    pub(super) fn without_capture(self) -> Clause {
        match self.deeds[..] {
            [Deed::Takes(_)] if self.effect.is_some() => Clause { deeds: Vec::new(), is_with_check: false, ..self },
            _ => self,
        }
    }

    pub(super) fn has_idea(&self) -> bool {
        self.effect.is_some() || self.aside.is_some() || matches!(self.deeds[..], [Deed::TakesGuard { .. }])
    }
}

/// Each `index` is that of a move of the line.
impl Tactic {
    pub(super) fn clause(&self, index: usize) -> Clause {
        let (step, idea) = (&self.line[index], self.idea_at(index));
        let aside = match (idea, self.insights_at(index).last().map(|insight| &insight.idea)) {
            (Some(&Idea::RemovesGuard { duty }), _) => {
                return Clause::only(Deed::TakesGuard { guard: self.victim(index), duty });
            }
            (Some(&Idea::PinnedGuard { guard, behind }), _) => Some(Aside::PinnedGuard { guard, behind }),
            (_, Some(&Idea::Poisoned { capture, answer })) => Some(Aside::Poisoned { capture, answer }),
            _ => None,
        };
        let others = self.insights_at(index).map(|insight| &insight.idea).filter(|_| step.play.winnings() == 0);
        let effect = idea.into_iter().chain(others).find_map(|idea| self.effect(index, idea));
        let mut deeds = self.deeds(index);
        let has_untold_check = step.gives_check() && !idea.is_some_and(tells_check);
        let is_with_check = has_untold_check && !deeds.is_empty();
        if deeds.is_empty() && has_untold_check {
            deeds.push(Deed::Checks(self.king(index).filter(|_| effect.is_none())));
        } else if deeds.is_empty() && effect.is_none() {
            deeds.push(self.quiet_deed(index));
        }
        Clause { deeds, is_with_check, effect, aside }
    }

    fn deeds(&self, index: usize) -> Vec<Deed> {
        let play = self.line[index].play;
        let first = match (self.is_given_up(index), play.is_capture()) {
            (true, true) => Some(Deed::GivesUp { piece: play.piece(), victim: self.victim(index) }),
            (true, false) => Some(Deed::Offers(play.piece())),
            (false, true) if play.is_en_passant() => Some(Deed::TakesEnPassant(self.victim(index))),
            (false, true) if index == 0 && self.completes_trade() => Some(Deed::TakesBack(play.to())),
            (false, true) => Some(Deed::Takes(self.victim(index))),
            (false, false) => None,
        };
        first.into_iter().chain(play.promotion().map(Deed::Promotes)).collect()
    }

    fn completes_trade(&self) -> bool {
        let is_answer = self.start.last_move().is_some_and(|last| last.is_capture() && last.to() == self.play.to());
        is_answer && self.mate.is_none() && self.spoils.taken[0].iter().all(|&(index, _)| index != 0)
    }

    /// For a move that neither takes nor checks, and has no idea with a name.
    pub(super) fn quiet_deed(&self, index: usize) -> Deed {
        let play = self.line[index].play;
        let taker = self.line.get(index + 1).filter(|reply| reply.to() == play.to()).map(|reply| reply.play.piece());
        let meets_check = index == 0 && self.start.is_check();
        match play.piece() {
            piece if taker == Some(piece) && piece != PieceKind::Pawn => Deed::OffersTrade(piece),
            piece if taker.is_some() => Deed::Offers(piece),
            _ if play.is_castling() => Deed::Castles,
            PieceKind::King if meets_check => Deed::StepsOutOfCheck,
            piece if meets_check => Deed::Blocks(piece),
            piece => Deed::Goes { piece, to: play.to() },
        }
    }

    fn effect(&self, index: usize, idea: &Idea) -> Option<Impact> {
        let is_taken = || self.line[index + 1].play.is_capture();
        Some(match *idea {
            Idea::DoubleCheck => Impact::DoubleCheck { king: self.king(index)? },
            Idea::Discovery { by, target } if target.kind == PieceKind::King => Impact::DiscoveredCheck { by },
            Idea::Discovery { by, target } => Impact::DiscoveredAttack { by, target },
            Idea::Fork { ref targets } => Impact::Forks(targets.clone()),
            Idea::DoubleAttack { ref targets } => Impact::AttacksBoth(targets.clone()),
            Idea::Attacks { target } => Impact::Attacks(target),
            Idea::Skewer { front, behind } => Impact::Skewers { front, behind },
            Idea::Pins { front, behind } => Impact::Pins { front, behind },
            Idea::AttacksPinned { front, behind } => Impact::AttacksPinned { front, behind },
            Idea::Traps { prey } => Impact::Traps(prey),
            Idea::Deflects { guard, duty } if guard.kind == PieceKind::King && !is_taken() => {
                Impact::DrivesAway { king: guard, duty }
            }
            Idea::Deflects { guard, duty } => Impact::DrawsAway { guard, duty },
            Idea::AttacksGuard { guard, duty } => Impact::AttacksGuard { guard, duty },
            Idea::Lures { prey, to } => Impact::Lures { prey, to },
            Idea::ThreatensMate { mate, target } => Impact::ThreatensMate { mate, target },
            Idea::ThreatensFork { fork, ref targets } => Impact::ThreatensFork { fork, targets: targets.clone() },
            Idea::ForcesBlock => Impact::ForcesBlock { king: self.king(index)? },
            Idea::HeadsForPromotion { is_imminent: true } => Impact::ThreatensToPromote,
            Idea::HeadsForPromotion { is_imminent: false } => Impact::HeadsForPromotion,
            Idea::PassedPawn => Impact::PushesPassedPawn,
            _ => return None,
        })
    }

    /// Whether the piece that makes this move is taken for much less, and not avenged at once.
    pub(super) fn is_given_up(&self, index: usize) -> bool {
        let is_here =
            |later: usize| self.line.get(index + later).is_some_and(|step| step.to() == self.line[index].to());
        is_here(1) && balance(&self.line[index..=index + 1 + usize::from(is_here(2))]) <= -2
    }

    pub(super) fn insights_at(&self, index: usize) -> impl Iterator<Item = &Insight> {
        self.insights.iter().filter(move |insight| insight.index == index)
    }

    /// The one that wins the prize, and else the one that comes first.
    pub(super) fn insight_at(&self, index: usize) -> Option<&Insight> {
        let prize = self.spoils.prize().map(|(index, _)| index);
        let wins_prize = |it: &&Insight| it.idea.theme().is_some() && it.payoff.is_some() && it.payoff == prize;
        self.insights_at(index).find(wins_prize).or(self.insights_at(index).next())
    }

    pub(super) fn idea_at(&self, index: usize) -> Option<&Idea> {
        self.insight_at(index).map(|insight| &insight.idea)
    }

    pub(super) fn victim(&self, index: usize) -> Unit {
        let play = self.line[index].play;
        Unit { kind: play.victim().unwrap_or(PieceKind::Pawn), square: play.victim_square() }
    }

    /// The loser's king when this move has been played.
    pub(super) fn king(&self, index: usize) -> Option<Unit> {
        let moved = self.line[..index].iter().skip(1).step_by(2).rfind(|step| step.play.piece() == PieceKind::King);
        let square = moved.map(NamedMove::to).or(self.start.board().king(!self.side))?;
        Some(Unit { kind: PieceKind::King, square })
    }
}

fn tells_check(idea: &Idea) -> bool {
    match idea {
        Idea::DoubleCheck | Idea::ForcesBlock => true,
        Idea::Fork { targets } | Idea::DoubleAttack { targets } => targets[0].kind == PieceKind::King,
        Idea::Skewer { front: unit, .. } | Idea::Discovery { target: unit, .. } => unit.kind == PieceKind::King,
        _ => false,
    }
}
