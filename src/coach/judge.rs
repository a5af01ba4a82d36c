//! Decides by the search whether a move is a mistake.

use super::mistake::{Mistake, MistakeKind};
use super::natural;
use super::search_cache::SearchCache;
use crate::analysis::NamedMove;
use crate::board::PieceKind;
use crate::rules::{Move, Position, Status, with_core};
use crate::search::{MATE, MATING, Score, later_by};
use crate::tactics::{self, Interrupted, Search, Tactic};

/// Another move must come out this many pawns better.
const MARGIN: Score = 2;
/// A lead of this many pawns decides a game.
const DECISIVE: Score = 6;
/// How many natural moves are searched in the hope of naming one as the better move.
const MOST_RIVALS: usize = 3;

impl Search {
    /// What is wrong with the move that led to the position, if a coach would point at it.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn mistake(&self, position: &Position) -> Result<Option<Mistake>, Interrupted> {
        self.unless_interrupted(|search| judge(position, search, [&SearchCache::default(), &SearchCache::default()]))
    }
}

/// Judges the move that led to `after`. The caches are those of the positions before and after it.
pub(super) fn judge(
    after: &Position,
    search: &Search,
    [cache_before, cache_after]: [&SearchCache; 2],
) -> Option<Mistake> {
    let before = &after.before().filter(|before| !before.is_illegal())?;
    let judge = Judge { search, before, played: after.last_move()?, after, cache_before, cache_after };
    if !judge.is_suspect() {
        return None;
    }
    let comparison = judge.compare()?;
    let comparison = judge.verify(comparison).filter(|verified| judge.matters(verified))?;
    judge.explain(comparison)
}

struct Judge<'a> {
    search: &'a Search,
    before: &'a Position,
    played: Move,
    after: &'a Position,
    cache_before: &'a SearchCache,
    cache_after: &'a SearchCache,
}

/// The best move against the one that was played. Scores are the mover's, from the position before.
#[derive(Clone, Copy)]
struct Comparison<'a> {
    best_move: Move,
    best: Score,
    got: Score,
    /// The mover's tactic, if it starts with the best move.
    missed: Option<&'a Tactic>,
    /// The opponent's tactic after the move.
    reply: Option<&'a Tactic>,
}

impl<'a> Judge<'a> {
    /// Step 1: a short search clears most moves. Losing one pawn against another move already makes a suspect, since
    /// a short search often sees only the start of a larger loss.
    fn is_suspect(&self) -> bool {
        let Some((expected, best)) = self.cache_before.glance(self.before, self.search) else { return false };
        let got = score_of(self.played, self.after, self.cache_after.glance(self.after, self.search));
        let margin = if expected == self.played { MARGIN } else { 1 };
        falls_short(best, got, margin) && (best >= MATING || !self.stays_decided(best + 1, got - 1))
    }

    /// Step 2: the full search, before and after the move. `None` unless another move is better by the margin.
    fn compare(&self) -> Option<Comparison<'a>> {
        let before = self.cache_before.full(self.before, Some(self.search));
        let (best_move, best) = before.best.filter(|&(best_move, _)| best_move != self.played)?;
        let after = self.cache_after.full(self.after, Some(self.search));
        let got = score_of(self.played, self.after, after.best);
        let missed = before.tactic.as_ref().filter(|tactic| tactic.play.play == best_move);
        falls_short(best, got, MARGIN).then_some(Comparison {
            best_move,
            best,
            got,
            missed,
            reply: after.tactic.as_ref(),
        })
    }

    /// Step 3: searches the best move from the same ply as the played one, to rule out a horizon effect. A mate of
    /// the opponent's that was not proved counts only as the material of its tactic, and without one there is no case.
    fn verify(&self, mut comparison: Comparison<'a>) -> Option<Comparison<'a>> {
        if comparison.best < MATING {
            comparison.best = comparison.best.min(self.search_after(comparison.best_move));
        }
        if comparison.got < -MATING && comparison.reply.is_none_or(|reply| reply.mate.is_none()) {
            comparison.got = self.played.winnings() - comparison.reply?.gain?;
        }
        Some(comparison)
    }

    /// Step 4: a missed mate in one, or a mate in two that is let go, always matters. Any other loss must still reach
    /// the margin, in a game that is not decided either way.
    fn matters(&self, &Comparison { best, got, missed, .. }: &Comparison) -> bool {
        match missed.and_then(|tactic| tactic.mate) {
            Some(1) => true,
            Some(2) if got < MATING => true,
            _ => falls_short(best, got, MARGIN) && !self.stays_decided(best, got),
        }
    }

    /// Step 5: a loss is a mistake only if a tactic explains it, the mover's or the opponent's.
    fn explain(&self, Comparison { best_move, best, got, missed, reply }: Comparison) -> Option<Mistake> {
        let reply = reply.filter(|_| got < 0);
        let kind = match (reply, missed) {
            (Some(_), Some(_)) if got > -MATING && best > -got => MistakeKind::Missed,
            (Some(_), _) => MistakeKind::Blunder,
            (None, Some(_)) => MistakeKind::Missed,
            (None, None) => return None,
        };
        let better = if missed.is_some() { best_move } else { self.most_natural(best_move, best) };
        Some(Mistake {
            kind,
            side: self.before.turn(),
            loss: (best.abs().max(got.abs()) < MATING).then_some(best - got),
            better: Some(with_core!(self.before, |core| NamedMove::new(core, better))),
            reply: reply.cloned(),
            missed: missed.cloned(),
            position: self.after.clone(),
            ply: self.after.ply(),
            evaluated: None,
        })
    }

    /// Where the best move only avoids a loss, many moves may score as well. This picks the most natural of them.
    fn most_natural(&self, best_move: Move, best: Score) -> Move {
        let rivals = with_core!(self.before, |core| natural::rivals(core, best_move, best, self.search));
        let mut rivals = rivals.into_iter().filter(|&play| play != self.played).take(MOST_RIVALS);
        rivals.find(|&play| self.search_after(play) >= best).unwrap_or(best_move)
    }

    /// The score of another move, by a search of the position after it on half the budget.
    fn search_after(&self, play: Move) -> Score {
        let mut after = self.before.clone();
        after.advance(Some(play));
        let reply = with_core!(after, |core| tactics::glance(core, self.search, self.search.nodes / 2, 0));
        score_of(play, &after, reply)
    }

    /// Whether the same side has a decisive lead after either move. A stalemate throws any lead away.
    fn stays_decided(&self, best: Score, got: Score) -> bool {
        let lead = material_lead(self.before);
        self.after.status() != Status::Stalemate && (lead + got >= DECISIVE || lead + best <= -DECISIVE)
    }
}

/// A move's score for its mover, given the position after it and the opponent's best reply there.
fn score_of(play: Move, after: &Position, reply: Option<(Move, Score)>) -> Score {
    match (after.status(), reply) {
        (Status::Checkmate, _) => MATE - 1,
        (Status::Stalemate, _) => 0,
        (_, Some((_, score))) if score.abs() > MATING => -later_by(score, 1),
        (_, reply) => play.winnings() - reply.map_or(0, |(_, score)| score),
    }
}

/// A mate in one must be played. Any other mate may be slower, as long as it is not let go.
fn falls_short(best: Score, got: Score, margin: Score) -> bool {
    match (best, got) {
        _ if best == MATE - 1 => got < best,
        (MATING.., MATING..) => false,
        _ => best > -MATING && best - got >= margin,
    }
}

/// The mover's material less the opponent's.
fn material_lead(position: &Position) -> Score {
    with_core!(position, |core| {
        let pieces = core.pieces().on(core.pieces().occupied() & !core.pieces().kind(PieceKind::King));
        pieces.map(|(_, piece)| if piece.color == core.turn() { piece.kind.value() } else { -piece.kind.value() }).sum()
    })
}
