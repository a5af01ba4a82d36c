//! The two searches of a position: a glance, and the full search that also finds its tactic.

use super::estimate::{Estimate, deepen, scored};
use super::shares::Shares;
use super::{Interrupted, Search, Tactic, claim, gain, mates, story};
use crate::analysis::NamedMove;
use crate::board::SquareSet;
use crate::endings::{Ending, Value};
use crate::rules::{Core, Move, Position, Status, with_core};
use crate::search::{Iteration, MATE, MATING, PAWN, Root, Score, Searcher, moves_to_mate};

/// The result of one full search.
#[derive(Clone, Default)]
pub(crate) struct Finding {
    pub estimate: Estimate,
    /// Its line is the start of the estimate's.
    pub tactic: Option<Tactic>,
    pub solved: Option<Solved>,
    pub nodes: u64,
    pub is_interrupted: bool,
}

/// An ending in its game, where a move may also repeat the position or complete fifty moves.
#[derive(Clone)]
pub(crate) struct Solved {
    pub ending: Ending,
    /// Every move with its value in the game, the one to play first.
    pub in_game: Vec<(NamedMove, Value)>,
}

impl Solved {
    pub fn best(&self) -> Option<(NamedMove, Value)> {
        self.in_game.first().copied()
    }
}

impl Search {
    /// The mover's best move, if it forces mate or wins material. An illegal or finished position has none.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn tactic(&self, position: &Position) -> Result<Option<Tactic>, Interrupted> {
        let finding = self.find(position, &[]);
        if finding.is_interrupted { Err(Interrupted) } else { Ok(finding.tactic) }
    }

    /// The tactic that the other side would have, were it to move. There is none while the mover is in check.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn danger(&self, position: &Position) -> Result<Option<Tactic>, Interrupted> {
        if position.status() != Status::Safe { Ok(None) } else { self.tactic(&position.with_turn(!position.turn())) }
    }

    /// How many nodes of its budget [`Search::tactic`] spends on a position.
    pub fn nodes_spent(&self, position: &Position) -> u64 {
        self.find(position, &[]).nodes
    }

    /// The full search. Here and in the methods below, `earlier` has the keys of the game's earlier positions.
    pub(crate) fn find(&self, position: &Position, earlier: &[u64]) -> Finding {
        let finding = with_core!(position, |core| {
            let shares = self.shares(core);
            let mut searcher = self.searcher(shares.easy + shares.rest + shares.unstable, earlier);
            let (estimate, tactic) = find(core, earlier, &mut searcher, shares);
            let (nodes, is_interrupted) = (searcher.budget.used(), searcher.budget.is_interrupted);
            Finding { estimate, tactic, solved: None, nodes, is_interrupted }
        });
        let stopped = Finding { nodes: finding.nodes, is_interrupted: true, ..Finding::default() };
        let mut finding = match finding {
            Finding { is_interrupted: true, .. } => stopped,
            _ if self.solves(position) => self.overruled(finding, position, earlier).unwrap_or(stopped),
            _ => finding,
        };
        finding.tactic.take_if(|_| position.is_finished(earlier));
        finding
    }

    /// A short search, which misses no mate in one or two.
    pub(crate) fn glance(&self, position: &Position, earlier: &[u64]) -> Estimate {
        with_core!(position, |core| {
            let nodes = self.shares(core).glance;
            let mut searcher = self.searcher(nodes, earlier);
            match mates::in_two(core, &mut searcher.budget, nodes) {
                Some(line) => Estimate::of_mate(line),
                None => Estimate::among(core, |_| true, &mut searcher, nodes),
            }
        })
    }

    /// The best of the moves other than this one.
    pub(crate) fn best_but(&self, position: &Position, earlier: &[u64], play: Move) -> Estimate {
        with_core!(position, |core| {
            let nodes = self.shares(core).rest;
            Estimate::among(core, |other| other != play, &mut self.searcher(nodes, earlier), nodes)
        })
    }

    /// The moves that a shallow search puts within a margin of its best one, the best first.
    pub(crate) fn shortlist(&self, position: &Position, earlier: &[u64], margin: Score) -> Vec<Move> {
        const DEPTH: i32 = 4;
        with_core!(position, |core| {
            let nodes = self.shares(core).glance;
            let mut searcher = self.searcher(nodes, earlier);
            let mut ranked: Vec<_> = core.legal_moves().iter().map(|&play| (-MATE, play)).collect();
            searcher.budget.allow(nodes);
            let mut shortlist = Vec::new();
            for depth in 1..=DEPTH {
                let mut floor = -MATE;
                for (score, play) in &mut ranked {
                    let Ok(found) = searcher.score_of(core, *play, depth, (floor, MATE)) else { return shortlist };
                    (*score, floor) = (found, floor.max(found - margin));
                }
                ranked.sort_by_key(|&(score, _)| -score);
                shortlist = ranked.iter().take_while(|(score, _)| *score > floor).map(|&(_, play)| play).collect();
            }
            shortlist
        })
    }
}

fn find<S: SquareSet>(
    position: &Core<S>,
    earlier: &[u64],
    searcher: &mut Searcher,
    shares: Shares,
) -> (Estimate, Option<Tactic>)
where
    Position: From<Core<S>>,
{
    if position.is_illegal() || !position.has_legal_move() {
        return (Estimate::unsearched(position), None);
    }
    let mate = |line: Vec<Move>| (Estimate::of_mate(line.clone()), Some(story::tell(position, &line)));

    // 1. Look for a mate in up to three, trying every move.
    let short_mate = mates::in_two(position, &mut searcher.budget, shares.proof);
    if let Some(line) = short_mate.or_else(|| mates::in_three(position, &mut searcher.budget, shares)) {
        return mate(line);
    }

    // 2. Run alpha-beta, for longer the harder the choice is.
    let mut root = Root::new(position);
    if deepen(searcher, &mut root, shares.easy)
        && !is_easy(scored(&root))
        && deepen(searcher, &mut root, shares.rest)
        && !is_stable(root.iterations())
    {
        deepen(searcher, &mut root, shares.unstable);
    }
    let Some(best) = scored(&root).last() else { return (Estimate::unsearched(position), None) };
    let mut estimate = Estimate::from(best);

    // 3. Where the line wins something later on, let the defender think longer.
    if estimate.score.abs() < MATING && gain::first(&estimate.line, 1).is_some_and(|gain| gain.plies > 2) {
        searcher.set_game(&[earlier, &[position.key()]].concat());
        let defence = Estimate::among(&position.after(best.best), |_| true, searcher, shares.defence);
        searcher.set_game(earlier);
        if defence.depth >= estimate.depth {
            estimate = defence.preceded_by(best.best);
        }
    }

    // 4. Prove a mate that it saw.
    searcher.budget.allow(shares.proof);
    if let Some(Ok(Some(line))) =
        moves_to_mate(estimate.score).map(|moves| mates::proved(position, searcher, best.best, moves))
    {
        return mate(line);
    }

    // 5. Failing that, claim what its line wins against the best defence.
    claim::gain(position, earlier, estimate, scored(&root), searcher, shares)
}

/// Whether the last three iterations agree on a move that wins a piece at once, and with it the game.
fn is_easy(iterations: &[Iteration]) -> bool {
    let [.., first, second, last] = iterations else { return false };
    [first, second, last].iter().all(|it| it.best == last.best && (4 * PAWN..MATING).contains(&it.score))
        && gain::first(&last.line, 3).is_some_and(|gain| gain.plies <= 3)
}

/// Whether the last four iterations agree on the move, and on its score to within half a pawn.
fn is_stable(iterations: &[Iteration]) -> bool {
    let Some(recent @ [.., last]) = iterations.last_chunk::<4>() else { return false };
    recent.iter().all(|it| it.best == last.best && (it.score - last.score).abs() <= PAWN / 2)
}

impl Finding {
    /// The tactic if it mates, and else with as much of its line as it takes to win so many pawns.
    pub fn tactic_winning(&self, at_least: i32) -> Option<Tactic> {
        let tactic = self.tactic.as_ref()?;
        if tactic.gain.is_none_or(|gain| gain >= at_least) {
            return Some(tactic.clone());
        }
        let gain = gain::first(&self.estimate.line, at_least)?;
        let shown =
            &self.estimate.line[..Some(gain.plies).filter(|&it| it <= gain::RELIABLE.max(tactic.line.len() + 2))?];
        Some(with_core!(tactic.start, |core| story::tell(core, shown)))
    }
}
