//! A move that has been played, in words: the mistake that it is, or else what it does.

use serde::ser::{Serialize, Serializer};

use super::phrases::moves;
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::coach::evaluation::Advantage;
use crate::coach::{Mistake, MistakeKind, Outlook};
use crate::rules::Status;
use crate::tactics::{Tactic, Theme};
use crate::text::joined;

impl Mistake {
    /// The move and what is wrong with it, in a learner's words. The wording may change with a release.
    pub fn text(&self) -> String {
        format!("{}{} {}", self.position.last_numbered().unwrap_or_default(), self.sign(), self.predicate())
    }

    /// `?` or `??`.
    pub(crate) fn sign(&self) -> &'static str {
        if self.kind == MistakeKind::Missed { "?" } else { "??" }
    }

    fn predicate(&self) -> String {
        let better = self.better.map(|better| format!(" Better was {}.", better.san())).unwrap_or_default();
        let gives_stalemate = if self.position.status() == Status::Stalemate { "is stalemate, and " } else { "" };
        match (self.kind, self.tactic(), &self.evaluated) {
            (MistakeKind::Missed, Some(tactic), _) => format!("{gives_stalemate}misses {}", which(tactic)),
            (_, Some(reply), _) => format!("allows {}{better}", which(reply)),
            (_, _, Some((verdicts, line))) => {
                let ([had, has], side) = (verdicts.map(evaluation), self.side.player());
                let line = (line.len() > 1).then(|| format!(" The engine's line: {}.", joined(moves(line), " ")));
                format!("lowers {side}'s evaluation from {had} to {has}.{better}{}", line.unwrap_or_default())
            }
            _ => format!("is a mistake.{better}"),
        }
    }
}

fn evaluation(advantage: Advantage) -> String {
    match advantage {
        Advantage::Centipawns(-4..=4) => "0.0".to_owned(),
        Advantage::Centipawns(lead) => format!("{:+.1}", f64::from(lead) / 100.0),
        Advantage::Mate(moves @ 0..) => format!("mate in {moves}"),
        Advantage::Mate(moves) => format!("being mated in {}", moves.unsigned_abs()),
    }
}

/// `Nd6+, which forks…`.
pub(crate) fn which(tactic: &Tactic) -> String {
    format!("{}, which {}", tactic.play.san(), tactic.predicate())
}

/// About the move that led to the position. `None` without a search, or without such a move.
pub(crate) fn of(outlook: &Outlook) -> Option<String> {
    let position = outlook.study.position();
    let (played, name) = (position.last_move().filter(|_| outlook.search.is_some())?, position.last_numbered()?);
    if let Some(mistake) = outlook.mistake() {
        return Some(mistake.text());
    }
    let costs = |reply: &&Tactic| reply.gain.is_none_or(|gain| gain > played.winnings());
    let (had, reply) = (outlook.tactic_before(), outlook.tactic().filter(costs));
    let (made, other) = (had.filter(|it| it.play.play == played), had.filter(|it| it.play.play != played));
    // The search after a move sees further than the one before it, unless that proved a mate.
    if let Some(tactic) = made.filter(|tactic| reply.is_none() || tactic.mate.is_some()) {
        return Some(format!("{name} is the best move: it {}", tactic.predicate()));
    }
    let stronger = other.map(|tactic| format!(" The search prefers {}.", tactic.play.san())).unwrap_or_default();
    Some(match (outlook.study.status(), reply) {
        (Status::Checkmate, _) => format!("{name} is checkmate."),
        (Status::Stalemate, _) => format!("{name} is stalemate: a draw.{stronger}"),
        (_, Some(reply)) => format!("{name} allows {}{stronger}", which(reply)),
        _ if outlook.follows_offer() => {
            format!(
                "{name} offers the {}, and the search finds no clear gain for either side.{stronger}",
                played.piece()
            )
        }
        _ => format!("{name} is safe: the search finds no way to punish it.{stronger}"),
    })
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Object<'a> {
            kind: MistakeKind,
            side: Color,
            loss: Option<i32>,
            better: Option<NamedMove>,
            reply: Option<&'a Tactic>,
            themes: &'a [Theme],
            text: String,
        }
        let Mistake { kind, side, loss, better, ref reply, .. } = *self;
        Object { kind, side, loss, better, reply: reply.as_ref(), themes: self.themes(), text: self.text() }
            .serialize(serializer)
    }
}
