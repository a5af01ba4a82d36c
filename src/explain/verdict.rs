//! A move that has been played: the mistake that it is, or else what it does.

use super::haul::Haul;
use super::tactic::Account;
use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind};
use crate::coach::evaluation::Advantage;
use crate::coach::mistake::{Cause, Sequel};
use crate::coach::ruling::{Group, Ruling};
use crate::coach::{Mistake, MistakeKind, Outlook};
use crate::endings::idea::Point;
use crate::endings::{Value, Wdl};
use crate::rules::{Move, Outcome, Position, Status};
use crate::tactics::DrawBy;

pub(crate) struct Verdict {
    /// The move, with its number.
    pub played: String,
    pub side: Color,
    /// What kind of mistake it is, if it is one.
    pub mistake: Option<MistakeKind>,
    pub judgement: Judgement,
    /// The mates in one that it threatens, unless the judgement tells of them.
    pub threats: Vec<NamedMove>,
    /// The move to play instead, unless the judgement names it.
    pub better: Option<NamedMove>,
    /// The best move loses something too.
    pub is_loss_unavoidable: bool,
    /// An engine's line from that move on, if it has more than that move.
    pub engine_line: Vec<NamedMove>,
    pub outcome: Option<Outcome>,
}

pub(crate) enum Judgement {
    Best(Account),
    /// It wins, and is not the tactic's move.
    Wins,
    Safe,
    /// It forces a draw that is yet to come.
    Draws(DrawBy),
    /// The budget saw too little, or else the position was illegal.
    Unjudged {
        was_illegal: bool,
    },
    /// The piece can be taken, and the search finds no gain for either side.
    Offers(PieceKind),
    Checkmate,
    Stalemate,
    /// It brings about one of the other draws.
    EndsGame,
    /// The game's record ends here.
    Last,
    Allows(Account),
    Misses {
        tactic: Account,
        is_stalemate: bool,
    },
    /// It turns a win into a draw by itself. It may have missed a mate in one.
    DrawsAtOnce(DrawBy, Option<NamedMove>),
    /// It turns a win into a draw, which starts with this reply.
    AllowsDraw(DrawBy, NamedMove),
    /// The better move drew so. The reply starts the opponent's tactic, if there is one.
    GivesUpDraw(DrawBy, Option<NamedMove>),
    /// A line from this reply ends in mate, which is not proved.
    LeadsToMate(NamedMove),
    /// Likewise, in this loss.
    LeadsToLoss(NamedMove, Haul),
    /// Its side's evaluations before it and after it, and the reply if that takes or threatens something.
    Lowers([Advantage; 2], Option<NamedMove>),
    /// In a solved ending, it has the best result that there is. The fifty-move rule may come before its mate.
    Keeps {
        value: Value,
        point: Option<Point>,
        is_too_slow: bool,
    },
    /// There it has a worse one than the better move. The point is that of the reply.
    SpoilsEnding {
        had: Wdl,
        got: Value,
        reply: NamedMove,
        point: Option<Point>,
    },
    /// A mistake of which no more is known.
    Unexplained,
}

impl Verdict {
    /// For one who is still to find the better move.
    pub fn without_better(self) -> Verdict {
        let judgement = match self.judgement {
            Judgement::DrawsAtOnce(draw, _) => Judgement::DrawsAtOnce(draw, None),
            other => other,
        };
        Verdict { better: None, judgement, ..self }
    }
}

/// On the move that led to the position, whose outcome is given. `None` without a search, or without such a move.
pub(crate) fn verdict(outlook: &Outlook, outcome: Option<Outcome>) -> Option<Verdict> {
    if let Some(mistake) = outlook.mistake() {
        return Some(Verdict { outcome, ..mistake.verdict() });
    }
    let (position, ruling) = (outlook.study.position(), outlook.ruling()?);
    let played = position.last_move()?;
    let judgement = judgement(outlook, played, ruling, outcome);
    let is_threat_news = !outcome.is_some_and(Outcome::is_final)
        && !matches!(&judgement, Judgement::Best(account) if account.tells_of_mate());
    let preferred = outlook.tactic_before().map(|tactic| tactic.play).filter(|other| other.play != played);
    Some(Verdict {
        played: position.last_numbered()?.to_string(),
        side: !position.turn(),
        mistake: None,
        threats: if is_threat_news { outlook.study.threats().to_vec() } else { Vec::new() },
        better: preferred.filter(|_| !matches!(judgement, Judgement::Checkmate)),
        is_loss_unavoidable: ruling.is_unavoidable && ruling.exact.is_none(),
        judgement,
        engine_line: Vec::new(),
        outcome,
    })
}

/// Of a move that is no mistake.
fn judgement(outlook: &Outlook, played: Move, ruling: &Ruling, outcome: Option<Outcome>) -> Judgement {
    // In a solved ending, the result says more than a gain does.
    if let Some(tactic) = ruling.made.as_ref().filter(|it| ruling.exact.is_none() || it.mate.is_some()) {
        return Judgement::Best(tactic.account());
    }
    let was_illegal = || outlook.study.position().arrival().is_some_and(|last| last.was_illegal);
    match (outlook.study.status(), &ruling.reply, outcome, ruling.draw) {
        (Status::Checkmate, ..) => Judgement::Checkmate,
        (Status::Stalemate, ..) => Judgement::Stalemate,
        (_, _, None, _) if let Some(value) = ruling.exact => {
            let point = outlook.ending_before().and_then(|ending| ending.rating_of(played)?.point);
            Judgement::Keeps { value, point, is_too_slow: outlook.ending().is_some_and(|ending| ending.is_too_slow) }
        }
        (_, Some(reply), ..) => Judgement::Allows(reply.account_after(played)),
        (.., Some(Outcome::Recorded { .. } | Outcome::Resignation { .. }), _) => Judgement::Last,
        (.., Some(end), _) if end.is_final() => Judgement::EndsGame,
        _ if ruling.group == Group::Unjudged => Judgement::Unjudged { was_illegal: was_illegal() },
        _ if ruling.group == Group::Winning => Judgement::Wins,
        (.., Some(draw)) => Judgement::Draws(draw),
        _ if outlook.follows_offer() => Judgement::Offers(played.piece()),
        _ => Judgement::Safe,
    }
}

impl Mistake {
    /// The verdict on the move by itself, which says nothing of the game's end.
    pub(crate) fn verdict(&self) -> Verdict {
        let judgement = self.judgement().unwrap_or(Judgement::Unexplained);
        let names_better = matches!(judgement, Judgement::Misses { .. } | Judgement::DrawsAtOnce(_, Some(_)));
        let engine_line = match &self.cause {
            Cause::Deep { better_line, .. } if better_line.len() > 1 => better_line.clone(),
            _ => Vec::new(),
        };
        Verdict {
            played: self.position.last_numbered().unwrap_or_default().to_string(),
            side: self.side,
            mistake: Some(self.kind),
            threats: Vec::new(),
            better: self.better.filter(|_| !names_better),
            is_loss_unavoidable: self.better_loses_too && matches!(self.cause, Cause::Allows | Cause::Deep { .. }),
            judgement,
            engine_line,
            outcome: None,
        }
    }

    fn judgement(&self) -> Option<Judgement> {
        let reply = self.line.first().copied().filter(|_| !self.has_missed_line());
        Some(match self.cause {
            Cause::Allows => Judgement::Allows(self.reply.as_ref()?.account_after(self.position.last_move()?)),
            Cause::Misses => Judgement::Misses {
                tactic: self.missed.as_ref()?.account(),
                is_stalemate: self.position.status() == Status::Stalemate,
            },
            Cause::ThrowsWin(draw) => match reply {
                Some(reply) => Judgement::AllowsDraw(draw, reply),
                None => Judgement::DrawsAtOnce(draw, self.better.filter(NamedMove::is_mate)),
            },
            Cause::ThrowsDraw(draw) => Judgement::GivesUpDraw(draw, self.reply.as_ref().map(|reply| reply.play)),
            Cause::SpoilsEnding { had, got, point } => Judgement::SpoilsEnding { had, got, reply: reply?, point },
            Cause::Deep { sequel: Sequel::Mate, .. } => Judgement::LeadsToMate(reply?),
            Cause::Deep { sequel: Sequel::Material, .. } => {
                Judgement::LeadsToLoss(reply?, Haul::new(self.side, &self.spoils()))
            }
            Cause::Deep { evaluations, sequel, .. } => {
                Judgement::Lowers(evaluations, reply.filter(|_| sequel == Sequel::Pressure))
            }
        })
    }

    /// Whether its line is the one that it missed, and not the one that punishes it.
    pub(crate) fn has_missed_line(&self) -> bool {
        self.line.first() == self.better.as_ref()
    }

    /// The line that bears out its sentence, and the position from which that is played.
    pub(crate) fn evidence(&self) -> Option<(Position, &[NamedMove])> {
        match self.cause {
            Cause::Deep { sequel: Sequel::Unclear, .. } => None,
            _ if self.has_missed_line() => Some((self.position.before()?, &self.line)),
            _ => Some((self.position.clone(), &self.line)),
        }
    }
}
