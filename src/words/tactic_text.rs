//! A tactic in a learner's words. Each clause speaks of the board as it is when its move is played.

use serde::ser::{Serialize, Serializer};

use super::phrases::{a_piece, moves, price, spoils_won};
use crate::analysis::{NamedMove, Sans, balance};
use crate::board::{Color, PieceKind, Square};
use crate::tactics::idea::{Duty, Idea, Insight, Unit};
use crate::tactics::{Tactic, Theme};
use crate::text::{in_words, joined, listed};

impl Tactic {
    /// What it does and why, in a learner's words. The wording may change with a release.
    pub fn text(&self) -> String {
        format!("{} {}", self.play.san(), self.predicate())
    }

    /// The text after the move's name.
    pub(crate) fn predicate(&self) -> String {
        match self.mate {
            Some(1) => format!("{}.", self.mating_clause(0)),
            Some(moves) => self.mate_in(moves),
            None => self.winning(),
        }
    }

    fn mate_in(&self, moves: u32) -> String {
        let (opening, last) = (self.clause(0), self.line.len() - 1);
        let opening = if opening == self.quiet_deed(0) { String::new() } else { opening + ", and " };
        let forces = format!("{opening}forces mate in {} moves.", in_words(moves as usize));
        match moves {
            2 => format!("{forces} {} {}.", self.leading_to(last), self.mating_clause(last)),
            _ => match self.pattern_at(last) {
                Some(pattern) => format!("{forces} It can end with {}, {pattern}.", self.line[last].san()),
                None => forces,
            },
        }
    }

    fn winning(&self) -> String {
        let (index, is_named) = match self.second_step() {
            None => (0, self.names_prize(0)),
            Some(index) => (index, self.names_prize(index)),
        };
        let opening =
            if index == 0 { String::new() } else { format!("{}. {} ", self.clause(0), self.leading_to(index)) };
        let (play, prize) = (self.line[index].play, self.spoils.prize());
        let is_plain =
            self.insights_at(index).all(|it| matches!(it.idea, Idea::Undefended(_))) && self.spoils.count() == 1;
        let promotes = index == 0 && play.promotion().is_some();
        // A move that does nothing but collect needs no second clause to say so.
        opening
            + &match self.idea_at(index) {
                Some(Idea::Undefended(_)) if is_plain && self.line.len() == 1 => {
                    format!("wins {}.", self.victim(0).replacen("the", "the undefended", 1))
                }
                _ if is_plain && prize.is_some_and(|(at, kind)| at == index && Some(kind) == play.victim()) => {
                    format!("wins {}{}.", self.victim(index), price(&self.spoils, self.side))
                }
                _ if is_plain && prize.is_none() && play.promotion().is_some() => {
                    format!("{}.", spoils_won(&self.spoils, false, self.side))
                }
                _ if promotes && self.line.len() == 1 => format!("{}.", self.clause(0)),
                _ if !promotes && (index == 0 || (is_named && !self.is_given_up(0) && self.spoils.count() == 1)) => {
                    format!("{}, and {}.", self.clause(index), spoils_won(&self.spoils, is_named, self.side))
                }
                _ => format!(
                    "{}. In all, {} {}.",
                    self.clause(index),
                    self.side.player(),
                    spoils_won(&self.spoils, false, self.side)
                ),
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

    /// Whether the piece that makes this move is taken for much less, and not avenged at once.
    fn is_given_up(&self, index: usize) -> bool {
        let is_here =
            |later: usize| self.line.get(index + later).is_some_and(|step| step.to() == self.line[index].to());
        is_here(1) && balance(&self.line[index..=index + 1 + usize::from(is_here(2))]) <= -2
    }

    /// `After Kxf7, Ng5+`.
    fn leading_to(&self, index: usize) -> String {
        let san = self.line[index].san();
        match self.line[..index] {
            [_, _, _, _, .., new, taker] if new.play.promotion().is_some() && taker.to() == new.to() => {
                format!("Later {} promotes. After {}, {san}", new.san(), taker.san())
            }
            _ if index > 4 => format!("Later {san}"),
            _ => format!("After {}, {san}", joined(moves(&self.line[1..index]), " ")),
        }
    }

    fn insights_at(&self, index: usize) -> impl Iterator<Item = &Insight> {
        self.insights.iter().filter(move |insight| insight.index == index)
    }

    /// The one that wins the prize, and else the one that comes first.
    fn insight_at(&self, index: usize) -> Option<&Insight> {
        let prize = self.spoils.prize().map(|(index, _)| index);
        let wins_prize = |it: &&Insight| it.idea.theme().is_some() && it.payoff.is_some() && it.payoff == prize;
        self.insights_at(index).find(wins_prize).or(self.insights_at(index).next())
    }

    fn idea_at(&self, index: usize) -> Option<&Idea> {
        self.insight_at(index).map(|insight| &insight.idea)
    }

    fn victim(&self, index: usize) -> String {
        let play = self.line[index].play;
        the(Unit { kind: play.victim().unwrap_or(PieceKind::Pawn), square: play.victim_square() })
    }

    /// The loser's king when the move with this index has been played.
    fn king(&self, index: usize) -> String {
        let moved = self.line[..index].iter().skip(1).step_by(2).rfind(|step| step.play.piece() == PieceKind::King);
        let square = moved.map(NamedMove::to).or(self.start.board().king(!self.side));
        square.map_or("the king".to_owned(), |square| the(Unit { kind: PieceKind::King, square }))
    }

    /// What the move with this index does.
    fn clause(&self, index: usize) -> String {
        let idea = self.idea_at(index);
        let others =
            self.insights_at(index).map(|insight| &insight.idea).filter(|_| self.line[index].play.winnings() == 0);
        let effect = idea.into_iter().chain(others).find_map(|idea| self.effect(index, idea));
        let mut parts = self.deeds(index, effect.is_some());
        parts.extend(effect);
        let deeds = if parts.is_empty() { self.quiet_deed(index) } else { listed(parts, "and") };
        match idea {
            Some(Idea::RemovesGuard { duty }) => format!("takes {} that guards {}", self.victim(index), guarded(*duty)),
            Some(Idea::PinnedGuard { guard, behind }) => {
                let guard = if deeds.ends_with(&the(*guard)) { "it".to_owned() } else { the(*guard) };
                format!("{deeds} while {guard} is pinned to {}", the(*behind))
            }
            _ => match self.insights_at(index).last().map(|insight| &insight.idea) {
                Some(Idea::Poisoned { capture, answer }) => {
                    format!("{deeds} ({} would lose to {})", capture.san(), answer.san())
                }
                _ => deeds,
            },
        }
    }

    /// What anyone can see the move do: give up, take, promote, check.
    fn deeds(&self, index: usize, has_effect: bool) -> Vec<String> {
        let (play, mut deeds) = (self.line[index].play, Vec::new());
        match (self.is_given_up(index), play.victim()) {
            (true, Some(_)) => deeds.push(format!("gives up the {} for {}", play.piece(), self.victim(index))),
            (true, None) => deeds.push(format!("offers the {}", play.piece())),
            (false, Some(_)) if play.is_en_passant() => deeds.push(format!("takes {} en passant", self.victim(index))),
            (false, Some(_)) => deeds.push(format!("takes {}", self.victim(index))),
            (false, None) => {}
        }
        deeds.extend(play.promotion().map(|kind| format!("promotes to {}", a_piece(kind))));
        if self.line[index].gives_check() && !self.idea_at(index).is_some_and(tells_check) {
            match deeds.last_mut() {
                Some(deed) => *deed += " with check",
                None => deeds.push(if has_effect {
                    "gives check".to_owned()
                } else {
                    format!("checks {}", self.king(index))
                }),
            }
        }
        deeds
    }

    fn effect(&self, index: usize, idea: &Idea) -> Option<String> {
        let all = |units: &[Unit]| listed(units.iter().map(|&unit| the(unit)), "and");
        Some(match idea {
            Idea::DoubleCheck => format!("gives double check to {}", self.king(index)),
            Idea::Discovery { by, target } if target.kind == PieceKind::King => {
                format!("uncovers a check from {}", the(*by))
            }
            Idea::Discovery { by, target } => format!("uncovers an attack on {} by {}", the(*target), the(*by)),
            Idea::Fork { targets } => format!("forks {}", all(targets)),
            Idea::DoubleAttack { targets } => format!("attacks {} at once", all(targets)),
            Idea::Skewer { front, behind } => format!("skewers {} and {} behind it", the(*front), the(*behind)),
            Idea::Pins { front, behind } => format!("pins {} to {}", the(*front), the(*behind)),
            Idea::AttacksPinned { front, behind } => {
                format!("attacks {} while it is pinned to {}", the(*front), the(*behind))
            }
            Idea::Traps { prey } => format!("leaves {} no safe square", the(*prey)),
            Idea::Deflects { guard, duty }
                if guard.kind == PieceKind::King && !self.line[index + 1].play.is_capture() =>
            {
                format!("drives {} away from {}", the(*guard), guarded(*duty))
            }
            Idea::Deflects { guard, duty } => format!("draws {} away from guarding {}", the(*guard), guarded(*duty)),
            Idea::AttacksGuard { guard, duty } => format!("attacks {} that guards {}", the(*guard), guarded(*duty)),
            Idea::Lures { prey, to } if prey.kind == PieceKind::King => format!("lures the king to {to}"),
            Idea::Lures { prey, to } => format!("lures {} to {to}", the(*prey)),
            Idea::ThreatensMate { mate, target: None } => format!("threatens mate with {}", mate.san()),
            Idea::ThreatensMate { mate, target: Some(target) } => {
                format!("threatens both {} and mate with {}", the(*target), mate.san())
            }
            Idea::ForcesBlock => format!("checks {}, which cannot move", self.king(index)),
            Idea::HeadsForPromotion { is_imminent: true } => "threatens to promote".to_owned(),
            Idea::HeadsForPromotion { .. } => "heads for promotion".to_owned(),
            Idea::PassedPawn => "pushes the passed pawn".to_owned(),
            Idea::Attacks { target } => format!("attacks {}", the(*target)),
            _ => return None,
        })
    }

    /// For a move that neither takes nor checks, and has no idea with a name.
    fn quiet_deed(&self, index: usize) -> String {
        let play = self.line[index].play;
        let taker = self.line.get(index + 1).filter(|reply| reply.to() == play.to()).map(|reply| reply.play.piece());
        match play.piece() {
            kind if taker == Some(kind) && kind != PieceKind::Pawn => format!("offers to trade {kind}s"),
            kind if taker.is_some() => format!("offers the {kind}"),
            _ if play.is_castling() => "castles".to_owned(),
            PieceKind::King if index == 0 && self.start.is_check() => "steps out of check".to_owned(),
            kind if index == 0 && self.start.is_check() => format!("blocks the check with the {kind}"),
            PieceKind::Pawn => format!("pushes the pawn to {}", play.to()),
            kind => format!("brings the {kind} to {}", play.to()),
        }
    }

    fn pattern_at(&self, index: usize) -> Option<&'static str> {
        match self.idea_at(index)? {
            Idea::SmotheredMate => Some("a smothered mate"),
            Idea::BackRankMate => Some("a back-rank mate"),
            Idea::DoubleCheck => Some("mate by double check"),
            _ => None,
        }
    }

    fn mating_clause(&self, index: usize) -> String {
        let (king, kind) = (self.king(index), self.pattern_at(index).unwrap_or("checkmate"));
        let reason = |idea: &Idea| match idea {
            Idea::SmotheredMate | Idea::BackRankMate => Some(format!("{king} is shut in by its own pieces")),
            Idea::PinnedGuard { guard, .. } => Some(format!("{} is pinned to {king}, and cannot take", the(*guard))),
            Idea::PinnedBlocker { blocker } => Some(format!("{} is pinned to {king}, and cannot block", the(*blocker))),
            Idea::Backed { by } => {
                Some(format!("{} guards the {}, and {king} has no way out", the(*by), self.line[index].play.arriving()))
            }
            Idea::Discovery { by, .. } => Some(format!("it uncovers {}, and {king} has no way out", the(*by))),
            _ => None,
        };
        match self.insights_at(index).find_map(|insight| reason(&insight.idea)) {
            Some(reason) => format!("is {kind}: {reason}"),
            None if index == 0 => {
                format!("is {kind}: the {} checks {king}, which has no way out", self.play.play.arriving())
            }
            None => format!("is {kind}"),
        }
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

fn the(unit: Unit) -> String {
    format!("the {} on {}", unit.kind, unit.square)
}

fn guarded(duty: Duty) -> String {
    match duty {
        Duty::Piece(unit) => the(unit),
        Duty::Square(square) => Square::to_string(&square),
    }
}

impl Serialize for Tactic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Object<'a> {
            #[serde(flatten)]
            play: NamedMove,
            side: Color,
            mate: Option<u32>,
            gain: Option<i32>,
            line: Sans<'a>,
            themes: &'a [Theme],
            text: String,
        }
        let Tactic { play, side, mate, gain, ref line, ref themes, .. } = *self;
        Object { play, side, mate, gain, line: Sans(line), themes, text: self.text() }.serialize(serializer)
    }
}
