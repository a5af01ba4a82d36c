//! A move that has been played: the mistake that it is, or else what it does.

use super::tactic::Account;
use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind};
use crate::coach::evaluation::Advantage;
use crate::coach::mistake::Cause;
use crate::coach::{Mistake, MistakeKind, Outlook};
use crate::rules::{Move, Outcome, Status};
use crate::tactics::Tactic;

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
    /// An engine's line from that move on, if it has more than that move.
    pub engine_line: Vec<NamedMove>,
    pub outcome: Option<Outcome>,
}

pub(crate) enum Judgement {
    Best(Account),
    Safe,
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
    /// Its side's evaluations before it and after it.
    Lowers([Advantage; 2]),
    /// A mistake of which no more is known.
    Unexplained,
}

/// On the move that led to the position, whose outcome is given. `None` without a search, or without such a move.
pub(crate) fn verdict(outlook: &Outlook, outcome: Option<Outcome>) -> Option<Verdict> {
    let position = outlook.study.position();
    let played = position.last_move().filter(|_| outlook.search.is_some())?;
    let end = outcome.filter(|outcome| outcome.is_final());
    // No move allows anything once the rules have ended the game.
    let has_reply = matches!(end, None | Some(Outcome::Recorded { .. }));
    if let Some(mistake) = outlook.mistake().filter(|mistake| has_reply || mistake.kind == MistakeKind::Missed) {
        return Some(Verdict { outcome, ..mistake.verdict() });
    }
    let judgement = judgement(outlook, played, outlook.ruling()?.reply.as_ref().filter(|_| has_reply), end);
    let is_threat_news = end.is_none() && !matches!(&judgement, Judgement::Best(account) if account.tells_of_mate());
    let preferred = outlook.tactic_before().map(|tactic| tactic.play).filter(|other| other.play != played);
    Some(Verdict {
        played: position.last_numbered()?.to_string(),
        side: !position.turn(),
        mistake: None,
        threats: if is_threat_news { outlook.study.threats().to_vec() } else { Vec::new() },
        better: preferred.filter(|_| !matches!(judgement, Judgement::Checkmate)),
        judgement,
        engine_line: Vec::new(),
        outcome,
    })
}

/// Of a move that is no mistake. `reply` is the tactic that wins more than the move took.
fn judgement(outlook: &Outlook, played: Move, reply: Option<&Tactic>, end: Option<Outcome>) -> Judgement {
    let made = outlook.tactic_before().filter(|tactic| tactic.play.play == played);
    // The search after a move sees further than the one before it, unless that proved a mate.
    if let Some(tactic) = made.filter(|tactic| reply.is_none() || tactic.mate.is_some()) {
        return Judgement::Best(tactic.account());
    }
    match (outlook.study.status(), reply, end) {
        (Status::Checkmate, ..) => Judgement::Checkmate,
        (Status::Stalemate, ..) => Judgement::Stalemate,
        (_, Some(reply), _) => Judgement::Allows(reply.account()),
        (.., Some(Outcome::Recorded { .. })) => Judgement::Last,
        (.., Some(_)) => Judgement::EndsGame,
        _ if outlook.follows_offer() => Judgement::Offers(played.piece()),
        _ => Judgement::Safe,
    }
}

impl Mistake {
    /// The verdict on the move by itself, which says nothing of the game's end.
    pub(crate) fn verdict(&self) -> Verdict {
        let is_stalemate = self.position.status() == Status::Stalemate;
        let (judgement, better, line) = match (self.kind, self.tactic().map(Tactic::account), &self.cause) {
            (MistakeKind::Missed, Some(tactic), _) => (Judgement::Misses { tactic, is_stalemate }, None, None),
            (_, Some(reply), _) => (Judgement::Allows(reply), self.better, None),
            (_, _, Cause::Deep { evaluations, better_line, .. }) => {
                (Judgement::Lowers(*evaluations), self.better, Some(better_line))
            }
            _ => (Judgement::Unexplained, self.better, None),
        };
        Verdict {
            played: self.position.last_numbered().unwrap_or_default().to_string(),
            side: self.side,
            mistake: Some(self.kind),
            judgement,
            threats: Vec::new(),
            better,
            engine_line: line.filter(|line| line.len() > 1).cloned().unwrap_or_default(),
            outcome: None,
        }
    }
}
