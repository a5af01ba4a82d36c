//! The verdict on a move that has been played.

use super::ending::{TOO_SLOW, does, mates, to_do};
use super::phrases::{drawn, draws, either, line, loses};
use super::status::outcome;
use super::tactic::{predicate, which};
use crate::coach::evaluation::Advantage;
use crate::coach::{Mistake, MistakeKind};
use crate::endings::{Value, Wdl};
use crate::explain::verdict::{Judgement, Verdict};
use crate::tactics::DrawBy;

impl Mistake {
    /// The move and what is wrong with it, in a learner's words. The wording may change with a release.
    pub fn text(&self) -> String {
        verdict(&self.verdict())
    }

    #[cfg(feature = "cli")]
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
    const UNAVOIDABLE: &str = "every move seems to lose something";
    sentences.extend(match (verdict.better.as_ref().map(|better| better.san()), &verdict.judgement) {
        (Some(better), Judgement::GivesUpDraw(draw, _)) => {
            Some(format!("Better was {better}, which {}.", draws(*draw)))
        }
        (Some(better), &Judgement::SpoilsEnding { had, .. }) => {
            Some(format!("{better} {}.", if had == Wdl::Win { "wins" } else { "draws" }))
        }
        (Some(better), _) if verdict.mistake.is_none() => Some(format!("The search prefers {better}.")),
        (Some(better), _) if verdict.is_loss_unavoidable => Some(format!("Better was {better}, though {UNAVOIDABLE}.")),
        (Some(better), _) => Some(format!("Better was {better}.")),
        (None, _) => verdict.is_loss_unavoidable.then(|| format!("But {UNAVOIDABLE}.")),
    });
    if !engine_line.is_empty() {
        sentences.push(format!("The engine's line: {}.", line(engine_line)));
    }
    sentences.extend(verdict.outcome.map(outcome));
    sentences.join(" ")
}

fn judgement(verdict: &Verdict) -> String {
    match &verdict.judgement {
        Judgement::Best(tactic) => format!("is the best move: it {}", predicate(tactic)),
        Judgement::Wins => "looks winning.".to_owned(),
        Judgement::Draws(draw) => format!("leads to a draw {}.", drawn(*draw)),
        Judgement::Unjudged { was_illegal: true } => "is unjudged: the position was illegal.".to_owned(),
        Judgement::Unjudged { was_illegal: false } => "is unjudged: the search saw too little.".to_owned(),
        Judgement::Safe => "is safe: the search finds no way to punish it.".to_owned(),
        Judgement::Offers(piece) => format!("offers the {piece}, and the search finds no clear gain for either side."),
        Judgement::Checkmate => "is checkmate.".to_owned(),
        Judgement::Stalemate => "is stalemate.".to_owned(),
        Judgement::EndsGame => "ends the game.".to_owned(),
        Judgement::Last => "is the last move.".to_owned(),
        Judgement::Allows(reply) => format!("allows {}", which(reply)),
        Judgement::Misses { tactic, is_stalemate: true } => format!("is stalemate, and misses {}", which(tactic)),
        Judgement::Misses { tactic, is_stalemate: false } => format!("misses {}", which(tactic)),
        Judgement::DrawsAtOnce(draw, None) => format!("{}, and turns a win into a draw.", drawing(*draw)),
        Judgement::DrawsAtOnce(draw, Some(mate)) => {
            format!("{}, and misses {}. That turns a win into a draw.", drawing(*draw), mate.san())
        }
        Judgement::AllowsDraw(draw, reply) => format!("throws away the win: {} {}.", reply.san(), draws(*draw)),
        Judgement::GivesUpDraw(_, None) => "throws away a draw, and seems to lose.".to_owned(),
        Judgement::GivesUpDraw(_, Some(reply)) => format!("throws away a draw, and loses to {}.", reply.san()),
        Judgement::LeadsToMate(reply) => format!("allows {}, which seems to lead to mate.", reply.san()),
        Judgement::LeadsToLoss(reply, haul) => format!("allows {}, and in the end {}.", reply.san(), loses(haul)),
        Judgement::Lowers(evaluations, reply) => {
            let reply = reply.map(|reply| format!("allows {}, and ", reply.san())).unwrap_or_default();
            let [before, after] = evaluations.map(evaluation);
            format!("{reply}lowers {}'s evaluation from {before} to {after}.", verdict.side.player())
        }
        Judgement::Keeps { value, point, is_too_slow } => {
            let point = point.map(|point| format!("{}, and ", does(point))).unwrap_or_default();
            let warning = if *is_too_slow { TOO_SLOW } else { "" };
            match *value {
                Value::Win(moves) => format!("{point}keeps the win: {}.{warning}", mates(verdict.side, moves - 1)),
                Value::Draw => format!("{point}keeps the draw."),
                Value::Loss(moves) => format!("loses, as every move does: {}.{warning}", mates(!verdict.side, moves)),
            }
        }
        Judgement::SpoilsEnding { got, reply, point, .. } => {
            let other = !verdict.side;
            let what = match *point {
                Some(point) => format!("lets {} {}", other.player(), to_do(point)),
                None => format!("allows {}", reply.san()),
            };
            format!(
                "{what}, and {}.",
                if let Value::Loss(moves) = *got { mates(other, moves) } else { "it is a draw".into() }
            )
        }
        Judgement::Unexplained => "is a mistake.".to_owned(),
    }
}

/// What a move does that draws by itself.
fn drawing(draw: DrawBy) -> &'static str {
    match draw {
        DrawBy::Stalemate => "is stalemate",
        DrawBy::Perpetual | DrawBy::Repetition => "repeats the position a third time",
        DrawBy::DeadDraw => "leaves too little material to mate",
        DrawBy::FiftyMoves => "completes fifty moves without a capture or a pawn move",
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
