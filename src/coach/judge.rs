//! Decides whether a move is a mistake, from one search of the position before it and one of the position after.

use super::evaluation::{Advantage, chances};
use super::mistake::{Cause, Mistake, MistakeKind, Sequel};
use super::situation::Situation;
use crate::analysis::gain_of;
use crate::rules::{Move, Status, with_core};
use crate::search::{MATE, MATING, PAWN, Score};
use crate::tactics::{Search, Tactic, gain};

/// A mistake lowers the winning chances by this many millionths, which no move does in a game that is all but decided.
const LEAST_FALL: i32 = 200_000;
/// A smaller fall is worth a closer look, since a short search often sees only the start of a loss.
const SUSPICIOUS_FALL: i32 = 120_000;
/// The position after the move gets a full search only if a glance at it falls this far below the full search before.
const LASTING_FALL: i32 = 135_000;
/// One pawn is the reason for a mistake only if the score falls by this much, which rounds to two.
const CLEAR_FALL: Score = 150;
/// A lead of this much is a win that can be thrown away.
const WINNING: Score = 250;
/// A search that does not reach the answer to the reply has seen too little.
const LEAST_DEPTH: i32 = 2;

/// All that the value of a move depends on.
pub(super) struct Judge<'a> {
    pub search: &'a Search,
    pub before: &'a Situation,
    pub played: Move,
    pub after: &'a Situation,
}

/// The best move against the one that was played. The scores are the mover's.
struct Comparison {
    better: Move,
    best: Score,
    got: Score,
    /// The material that the better move loses.
    unavoidable: i32,
}

impl Judge<'_> {
    pub fn mistake(&self) -> Option<Mistake> {
        if self.search.solves(&self.before.position) {
            return self.mistake_in_ending();
        }
        let is_missed_mate = || self.before.glance(self.search).score == MATE - 1;
        if self.before.position.is_illegal() || !(self.can_judge() || is_missed_mate()) || !self.is_suspect() {
            return None;
        }
        self.explain(&self.compare()?)
    }

    /// Whether the budget sees enough. It depends on the position before, so that `moves` can say so at no cost.
    pub fn can_judge(&self) -> bool {
        let (before, search) = (self.before, self.search);
        let is_deep = || before.glance(search).depth > LEAST_DEPTH || before.full(search).estimate.depth > LEAST_DEPTH;
        search.solves(&before.position) || (search.can_judge_moves(&before.position) && is_deep())
    }

    /// Step 1: a glance clears most moves.
    pub fn is_suspect(&self) -> bool {
        let expected = self.before.glance(self.search);
        let fall = if expected.best() == Some(self.played) { 2 * SUSPICIOUS_FALL } else { SUSPICIOUS_FALL };
        expected.depth <= LEAST_DEPTH || matters(expected.score, self.got_at_a_glance(), fall)
    }

    /// The same, once the full search has the best move's score.
    pub fn stays_suspect(&self) -> bool {
        let best = self.before.full(self.search).estimate.score;
        self.after.glance(self.search).depth <= LEAST_DEPTH || matters(best, self.got_at_a_glance(), LASTING_FALL)
    }

    fn got_at_a_glance(&self) -> Score {
        self.after.score_of_arrival(self.search, || self.after.glance(self.search))
    }

    /// Step 2: the full search, before and after the move. The best move is then searched from the same ply as the
    /// played one, which rules out a loss that was only beyond the horizon.
    fn compare(&self) -> Option<Comparison> {
        let expected = &self.before.full(self.search).estimate;
        let better = expected.best().filter(|&better| better != self.played)?;
        if !self.stays_suspect() {
            return None;
        }
        let got = self.got();
        if !matters(expected.score, got, LEAST_FALL) {
            return None;
        }
        if self.before.full(self.search).tactic.as_ref().is_some_and(|tactic| tactic.mate.is_some()) {
            return Some(Comparison { better, best: expected.score, got, unavoidable: 0 });
        }
        let (verified, unavoidable) = self.before.verified(self.search);
        let best = expected.score.min(verified);
        matters(best, got, LEAST_FALL).then_some(Comparison { better, best, got, unavoidable })
    }

    /// The move's score by the full search.
    pub fn got(&self) -> Score {
        self.after.score_of_arrival(self.search, || &self.after.sequel(self.search).estimate)
    }

    /// Step 3: names the cause, the plainest first.
    fn explain(&self, &Comparison { better, best, got, unavoidable }: &Comparison) -> Option<Mistake> {
        let (before, after) = (self.before.full(self.search), self.after.sequel(self.search));
        let (reply, fall) = (self.after.punishment(self.search), best - got);
        let netted = if self.after.draw().is_some() { 0 } else { self.netted(&after.estimate.line) };
        let missed = before.tactic_winning(netted + 2).or_else(|| before.tactic_winning(netted + 1));
        let lost = reply.as_ref().map_or(0, |reply| prize(reply) - self.played.winnings());
        let won = missed.as_ref().map_or(0, prize);
        let counts = |pawns: i32| pawns >= 2 || (pawns == 1 && fall >= CLEAR_FALL);
        let draw = self.after.draw().or_else(|| self.after.rescue(&after.estimate));

        let cause = match (draw, self.before.rescue(&before.estimate)) {
            // Once a draw could be claimed, each move that does not end it would be blamed again.
            (Some(_), _) if self.before.draw().is_some() && best < MATING => return None,
            (Some(draw), _) if best >= WINNING => Cause::ThrowsWin(draw),
            (_, Some(draw)) if got <= -WINNING && best == 0 => Cause::ThrowsDraw(draw),
            _ if lost > unavoidable && lost >= won && counts(lost - unavoidable + won) => Cause::Allows,
            _ if won > 0 && counts(won - netted.min(won - 1) + lost) => Cause::Misses,
            // A mate that is put off, with no tactic to show for it, is only a slower win.
            _ if chances(best) - chances(got) < LEAST_FALL => return None,
            _ => return Some(self.deep([best, got].map(Advantage::of_score), better, None)),
        };
        let (kind, line, material) = match (&cause, &reply, &missed) {
            (Cause::Allows, Some(reply), _) => (MistakeKind::Blunder, reply.line.clone(), lost - unavoidable + won),
            (Cause::Misses, _, Some(missed)) => (MistakeKind::Missed, missed.line.clone(), won - netted),
            (Cause::ThrowsWin(_), ..) if self.after.draw().is_none() => {
                (MistakeKind::Blunder, self.after.position.named_line(&after.estimate.line), 0)
            }
            (Cause::ThrowsWin(_), _, Some(missed)) => (MistakeKind::Blunder, missed.line.clone(), 0),
            _ => (
                MistakeKind::Blunder,
                self.before.position.named_line(gain::up_to(&before.estimate.line, gain::LONGEST)),
                0,
            ),
        };
        let loss = if material >= 2 { material } else { (fall + PAWN / 2) / PAWN };
        let mistake = Mistake {
            loss: (best.abs().max(got.abs()) < MATING).then_some(loss),
            reply,
            missed,
            line,
            better_loses_too: self.before.loses_anyway(self.search),
            ..Mistake::new(kind, self.after.position.clone(), self.before.position.named(better), cause)
        };
        Some(mistake.with_themes())
    }

    /// A mistake that only the evaluations show. `punishment` is an engine's line after it, in place of the search's.
    pub fn deep(&self, evaluations: [Advantage; 2], better: Move, punishment: Option<&[Move]>) -> Mistake {
        /// Of a line that ends in nothing definite.
        const PLIES: usize = 6;
        let own = &self.after.sequel(self.search).estimate.line;
        let line = punishment.unwrap_or(own);
        // The search's line is no reason for a fall that it does not see itself.
        let fall = self.before.full(self.search).estimate.score - self.got();
        let is_the_reason = punishment.is_some() || fall >= PAWN;
        let unavoidable = self.before.verified(self.search).1;
        let longest = if punishment.is_some() { gain::LONGEST } else { gain::RELIABLE };
        let lost = |pawns: i32| {
            gain::first(line, self.played.winnings() + unavoidable + pawns).filter(|it| it.plies <= longest)
        };
        // One pawn explains only a small fall.
        let gain = lost(2).or(lost(1).filter(|gain| (PAWN..WINNING).contains(&fall) && gain.plies <= PLIES));
        let mut line = self.after.position.named_line(line);
        let (sequel, plies) = match gain {
            _ if is_the_reason && line.len() % 2 == 1 && line.last().is_some_and(|last| last.is_mate()) => {
                (Sequel::Mate, line.len())
            }
            Some(gain) if is_the_reason => (Sequel::Material, gain.plies),
            _ => {
                let is_pressure = is_the_reason && line.first().is_some_and(|reply| self.is_forcing(reply.play));
                let plies = gain::up_to(punishment.unwrap_or(own), PLIES).len();
                (if is_pressure { Sequel::Pressure } else { Sequel::Unclear }, plies)
            }
        };
        line.truncate(plies);
        let loss = match evaluations {
            [Advantage::Centipawns(had), Advantage::Centipawns(has)] => Some((had.saturating_sub(has) / 50 + 1) / 2),
            _ => None,
        };
        let cause = Cause::Deep { evaluations, sequel, better_line: Vec::new() };
        let mistake =
            Mistake::new(MistakeKind::Deep, self.after.position.clone(), self.before.position.named(better), cause);
        Mistake { loss, line, better_loses_too: self.before.loses_anyway(self.search), ..mistake }
    }

    /// Whether a reply checks, takes other than back, or threatens to win something with the piece that moves.
    fn is_forcing(&self, reply: Move) -> bool {
        with_core!(self.after.position, |core| {
            let again = core.after(reply).with_turn(core.turn());
            let threatens = |play: &Move| play.from() == reply.to() && gain_of(&again, *play) > 0;
            match reply.is_capture() {
                true => !self.played.is_capture() || reply.to() != self.played.to(),
                false => again.is_illegal() || again.legal_moves().iter().any(threatens),
            }
        })
    }

    /// The material that the move wins for good, when these moves follow it.
    pub fn netted(&self, sequel: &[Move]) -> i32 {
        gain::most(&[&[self.played], sequel].concat())
    }

    pub fn mates(&self) -> bool {
        self.after.position.status() == Status::Checkmate
    }
}

/// In pawns. A mate is greater than any gain.
fn prize(tactic: &Tactic) -> i32 {
    tactic.gain.unwrap_or(MATING)
}

/// A mate in one must be played, and a mate in two not let go. Otherwise the winning chances must fall by so much.
fn matters(best: Score, got: Score, fall: i32) -> bool {
    match best {
        _ if best == MATE - 1 => got < best,
        _ if best == MATE - 3 => got < MATING,
        _ => chances(best) - chances(got) >= fall,
    }
}
