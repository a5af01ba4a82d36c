//! The verdict on a move that has been played.

use super::phrases::{either, line};
use super::status::outcome;
use super::tactic::{predicate, which};
use crate::coach::evaluation::Advantage;
use crate::coach::{Mistake, MistakeKind};
use crate::explain::verdict::{Judgement, Verdict};

impl Mistake {
    /// The move and what is wrong with it, in a learner's words. The wording may change with a release.
    pub fn text(&self) -> String {
        verdict(&self.verdict())
    }

    pub(crate) fn sign(&self) -> &'static str {
        sign(self.kind)
    }
}

impl Verdict {
    /// `?` or `??`, if the move is a mistake.
    pub fn sign(&self) -> Option<&'static str> {
        self.mistake.map(sign)
    }
}

fn sign(kind: MistakeKind) -> &'static str {
    if kind == MistakeKind::Missed { "?" } else { "??" }
}

pub(crate) fn verdict(verdict: &Verdict) -> String {
    let Verdict { played, side, threats, engine_line, .. } = verdict;
    let mut sentences = vec![format!("{played}{} {}", verdict.sign().unwrap_or_default(), judgement(verdict))];
    if !threats.is_empty() {
        sentences.push(format!("{} now threatens mate with {}.", side.player(), either(threats)));
    }
    sentences.extend(verdict.better.map(|better| match verdict.mistake {
        Some(_) => format!("Better was {}.", better.san()),
        None => format!("The search prefers {}.", better.san()),
    }));
    if !engine_line.is_empty() {
        sentences.push(format!("The engine's line: {}.", line(engine_line)));
    }
    sentences.extend(verdict.outcome.map(outcome));
    sentences.join(" ")
}

fn judgement(verdict: &Verdict) -> String {
    match &verdict.judgement {
        Judgement::Best(tactic) => format!("is the best move: it {}", predicate(tactic)),
        Judgement::Safe => "is safe: the search finds no way to punish it.".to_owned(),
        Judgement::Offers(piece) => format!("offers the {piece}, and the search finds no clear gain for either side."),
        Judgement::Checkmate => "is checkmate.".to_owned(),
        Judgement::Stalemate => "is stalemate.".to_owned(),
        Judgement::EndsGame => "ends the game.".to_owned(),
        Judgement::Last => "is the last move.".to_owned(),
        Judgement::Allows(reply) => format!("allows {}", which(reply)),
        Judgement::Misses { tactic, is_stalemate: true } => format!("is stalemate, and misses {}", which(tactic)),
        Judgement::Misses { tactic, is_stalemate: false } => format!("misses {}", which(tactic)),
        Judgement::Lowers(evaluations) => {
            let [before, after] = evaluations.map(evaluation);
            format!("lowers {}'s evaluation from {before} to {after}.", verdict.side.player())
        }
        Judgement::Unexplained => "is a mistake.".to_owned(),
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
