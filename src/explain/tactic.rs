//! Which moves of a tactic's line to tell, and how its mate or its gain follows from them.

use super::clause::{Clause, Impact};
use super::haul::Haul;
use crate::analysis::NamedMove;
use crate::board::PieceKind;
use crate::rules::Move;
use crate::tactics::Tactic;
use crate::tactics::idea::{Idea, Insight, Unit};
use crate::tactics::spoils::Spoils;

/// A tactic's move, and what is said of it.
#[derive(Clone)]
pub(crate) struct Account {
    pub play: NamedMove,
    pub claim: Claim,
}

#[derive(Clone)]
pub(crate) enum Claim {
    Mates(Mate),
    /// A quiet first move has no `opening`.
    ForcesMate {
        moves: u32,
        opening: Option<Clause>,
        finish: Option<Finish>,
    },
    /// With an `opening`, the gain is told of the later move that it leads to.
    Wins {
        opening: Option<Box<(Clause, Later)>>,
        gain: Gain,
        haul: Haul,
    },
    /// The first move shows nothing by itself. `point` is a later move that has an idea.
    WinsLater {
        haul: Haul,
        point: Option<Box<(Later, Clause)>>,
    },
}

#[derive(Clone)]
pub(crate) enum Finish {
    /// The second move, which mates.
    Mate(Later, Mate),
    /// The last move of a longer mate, if its pattern has a name.
    Pattern(NamedMove, Pattern),
}

/// A later move of the line, and the way to it.
#[derive(Clone)]
pub(crate) struct Later {
    pub way: Way,
    pub play: NamedMove,
}

#[derive(Clone)]
pub(crate) enum Way {
    After(Vec<NamedMove>),
    /// Too long to list, but it ends with a promotion and the capture of the new piece.
    ByPromotion {
        promotion: NamedMove,
        capture: NamedMove,
    },
    TooLong,
}

#[derive(Clone)]
pub(crate) enum Gain {
    /// The move takes this piece, and that is all.
    Undefended(Unit),
    /// The move takes this piece, at the haul's price.
    Piece(Unit),
    /// The move only promotes, so the haul says it all.
    Promotion,
    /// The clause says it all.
    Evident(Clause),
    /// The haul follows from the clause, which may have named its one piece.
    Follows { clause: Clause, is_prize_named: bool },
    /// The haul sums up the whole line.
    InAll(Clause),
}

#[derive(Clone)]
pub(crate) struct Mate {
    pub pattern: Option<Pattern>,
    /// The king, and why it is lost.
    pub reason: Option<(Unit, MateReason)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Pattern {
    Smothered,
    BackRank,
    DoubleCheck,
}

#[derive(Clone, Copy)]
pub(crate) enum MateReason {
    ShutIn,
    PinnedGuard(Unit),
    PinnedBlocker(Unit),
    Backed { by: Unit, piece: PieceKind },
    Uncovers(Unit),
    CheckedBy(PieceKind),
}

impl Account {
    /// Whether it says that its move mates, forces mate or threatens it.
    pub(super) fn tells_of_mate(&self) -> bool {
        let first = match &self.claim {
            Claim::Mates(_) | Claim::ForcesMate { .. } => return true,
            Claim::Wins { opening: Some(opening), .. } => &opening.0,
            Claim::Wins {
                gain: Gain::Evident(clause) | Gain::Follows { clause, .. } | Gain::InAll(clause), ..
            } => clause,
            Claim::Wins { .. } | Claim::WinsLater { .. } => return false,
        };
        matches!(first.effect, Some(Impact::ThreatensMate { .. }))
    }
}

impl Tactic {
    pub(crate) fn account(&self) -> Account {
        let claim = match self.mate {
            Some(1) => Claim::Mates(self.mate_at(0)),
            Some(moves) => self.forced_mate(moves),
            None => self.material_claim(),
        };
        Account { play: self.play, claim }
    }

    /// As the answer to a move, whose own capture counts: a trade is a trade.
    pub(crate) fn account_after(&self, played: Move) -> Account {
        let Spoils { taken: [lost, mut won], made: [conceded, made] } = Spoils::after(Some(played), &self.line);
        won.iter_mut().for_each(|(index, _)| *index -= 1);
        Tactic { spoils: Spoils { taken: [won, lost], made: [made, conceded] }, ..self.clone() }.account()
    }

    fn material_claim(&self) -> Claim {
        let (first, second, haul) = (self.clause(0), self.second_step(), Haul::new(self.side, &self.spoils));
        if first.says_nothing() {
            let point = second.map(|index| Box::new((self.later(index), self.clause(index))));
            return Claim::WinsLater { haul, point: point.filter(|point| point.1.has_idea()) };
        }
        match (second, self.gain_at(second.unwrap_or(0))) {
            // One capture of several explains nothing, and the line shows them all.
            (Some(_), Gain::InAll(clause)) if !clause.has_idea() => {
                Claim::Wins { opening: None, gain: Gain::InAll(first), haul }
            }
            // Likewise, its idea is all that a later move needs.
            (Some(index), Gain::InAll(clause)) => Claim::Wins {
                opening: Some(Box::new((first, self.later(index)))),
                gain: Gain::InAll(clause.without_capture()),
                haul,
            },
            (_, gain) => Claim::Wins { opening: second.map(|index| Box::new((first, self.later(index)))), gain, haul },
        }
    }

    fn forced_mate(&self, moves: u32) -> Claim {
        let opening = Some(self.clause(0)).filter(|clause| *clause != Clause::only(self.quiet_deed(0)));
        let last = self.line.len() - 1;
        let finish = match moves {
            2 => Some(Finish::Mate(self.later(last), self.mate_at(last))),
            _ => self.pattern_at(last).map(|pattern| Finish::Pattern(self.line[last], pattern)),
        };
        Claim::ForcesMate { moves, opening, finish }
    }

    fn gain_at(&self, index: usize) -> Gain {
        let (play, prize, is_single) = (self.line[index].play, self.spoils.prize(), self.spoils.count() == 1);
        let is_free = self.spoils.taken[1].is_empty() && prize.map(|(_, kind)| kind) == play.victim();
        // A move that does nothing but collect needs no second clause to say so.
        if is_single && self.insights_at(index).all(|insight| matches!(insight.idea, Idea::Undefended(_))) {
            match prize {
                _ if self.line.len() == 1 && self.idea_at(0).is_some() && is_free => {
                    return Gain::Undefended(self.victim(0));
                }
                Some((at, kind)) if at == index && Some(kind) == play.victim() => return Gain::Piece(self.victim(at)),
                None if play.promotion().is_some() => return Gain::Promotion,
                _ => {}
            }
        }
        let (clause, is_prize_named) = (self.clause(index), self.names_prize(index));
        match index {
            0 if play.promotion().is_none() => Gain::Follows { clause, is_prize_named },
            0 if self.line.len() == 1 => Gain::Evident(clause),
            1.. if is_prize_named && is_single && !self.is_given_up(0) => Gain::Follows { clause, is_prize_named },
            _ => Gain::InAll(clause),
        }
    }

    /// Whether the clause of this move names the greatest piece that is won.
    fn names_prize(&self, index: usize) -> bool {
        let Some((prize, _)) = self.spoils.prize() else { return false };
        index == prize || self.insight_at(index).is_some_and(|insight| insight.payoff == Some(prize))
    }

    /// The later move without which the first would not be understood: the one with the idea, or the one that collects.
    fn second_step(&self) -> Option<usize> {
        let mut later = (2..self.line.len()).step_by(2);
        let promotion = later.clone().rfind(|&index| self.line[index].play.promotion().is_some());
        let prize = self.spoils.prize().map(|(index, _)| index).filter(|_| self.spoils.made[0].is_empty());
        let is_mere_exchange = self.line.iter().all(|step| step.to() == self.play.to());
        let wins_by_itself = self.insight_at(0).is_some_and(|it| it.payoff.is_some() && it.payoff == prize);
        if is_mere_exchange && prize == Some(0) || wins_by_itself && !self.is_given_up(0) {
            return None;
        }
        let cashes_in =
            |&index: &usize| self.insight_at(index).is_some_and(|it| it.payoff.is_some() && it.idea.theme().is_some());
        let is_the_point = |index: &usize| {
            cashes_in(index) && (self.names_prize(*index) || self.is_given_up(index - 2) || prize == Some(0))
        };
        let wins_back = || later.clone().rfind(|&index| self.line[index].play.is_capture());
        let collects = prize.filter(|&index| index > 0).or(promotion).or_else(wins_back);
        let is_a_blow = |it: &Insight| matches!(it.idea, Idea::Discovery { .. } | Idea::ThreatensMate { .. });
        let has_idea = |index: usize| self.insights_at(index).any(|it| it.idea.theme().is_some() || is_a_blow(it));
        let sets_up = |&index: &usize| self.insight_at(index).is_some_and(is_a_blow) && Some(index) < collects;
        let blow = later.clone().find(sets_up).filter(|_| !has_idea(0));
        later.find(is_the_point).or(blow).or(collects)
    }

    fn later(&self, index: usize) -> Later {
        let way = match self.line[..index] {
            [_, _, _, _, .., promotion, capture]
                if promotion.play.promotion().is_some() && capture.to() == promotion.to() =>
            {
                Way::ByPromotion { promotion, capture }
            }
            _ if index > 4 => Way::TooLong,
            _ => Way::After(self.line[1..index].to_vec()),
        };
        Later { way, play: self.line[index] }
    }

    fn pattern_at(&self, index: usize) -> Option<Pattern> {
        match self.idea_at(index)? {
            Idea::SmotheredMate => Some(Pattern::Smothered),
            Idea::BackRankMate => Some(Pattern::BackRank),
            Idea::DoubleCheck => Some(Pattern::DoubleCheck),
            _ => None,
        }
    }

    fn mate_at(&self, index: usize) -> Mate {
        let piece = self.line[index].play.arriving();
        let reason = self.insights_at(index).find_map(|insight| match insight.idea {
            Idea::SmotheredMate | Idea::BackRankMate => Some(MateReason::ShutIn),
            Idea::PinnedGuard { guard, .. } => Some(MateReason::PinnedGuard(guard)),
            Idea::PinnedBlocker { blocker } => Some(MateReason::PinnedBlocker(blocker)),
            Idea::Backed { by } if index == 0 => Some(MateReason::Backed { by, piece }),
            Idea::Discovery { by, .. } => Some(MateReason::Uncovers(by)),
            _ => None,
        });
        let reason = reason.or((index == 0).then_some(MateReason::CheckedBy(piece)));
        Mate { pattern: self.pattern_at(index), reason: self.king(index).zip(reason) }
    }
}
