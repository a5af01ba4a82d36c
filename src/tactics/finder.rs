//! Finds the mover's tactic, if it has one that is certain enough to name.

use super::gain_line::{self, Goal, LineBuilder};
use super::idea::{Idea, Insight};
use super::{Interrupted, Search, Tactic, story};
use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind, SquareSet};
use crate::rules::{Core, Move, Position, Status, with_core};
use crate::search::{
    AlphaBeta, Bound, Budget, MATE, MATING, MateProver, Node, OldIteration as Iteration, Score, Spent,
    TranspositionTable, Width, moves_to_mate,
};

const FEW_PIECES: usize = 6;

/// The result of one full search.
#[derive(Clone, Default)]
pub(crate) struct Finding {
    pub tactic: Option<Tactic>,
    /// The best move with its score, be it a tactic or not.
    pub best: Option<(Move, Score)>,
    pub nodes: u64,
    pub is_interrupted: bool,
}

impl Search {
    /// The mover's best move, if it forces mate or wins material. An illegal or finished position has none.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn tactic(&self, position: &Position) -> Result<Option<Tactic>, Interrupted> {
        let finding = self.find(position);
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
        self.find(position).nodes
    }

    pub(crate) fn find(&self, position: &Position) -> Finding {
        with_core!(position, |core| find(core, self))
    }
}

fn find<S: SquareSet>(position: &Core<S>, search: &Search) -> Finding
where
    Position: From<Core<S>>,
{
    if position.is_illegal() || !position.has_legal_move() {
        return Finding::default();
    }
    let (nodes, mut budget) = (share_of(search.nodes, position), Budget::new(search.interrupt.clone()));

    // 1. Look for a mate in up to three, trying every move.
    if let Ok(Some(line)) = short_mate(position, &mut budget, nodes) {
        let best = Some((line[0], MATE - line.len() as Score));
        return Finding {
            tactic: Some(story::tell(position, &line)),
            best,
            nodes: budget.used(),
            is_interrupted: false,
        };
    }

    // 2. Run alpha-beta.
    budget.allow(nodes);
    let (mut engine, root) = (AlphaBeta::new(budget, TranspositionTable::for_nodes(nodes)), Node::root(position));
    let mut iterations = engine.iterative_deepening(&root, root_moves(&engine, &root));
    let best = iterations.last().map(|it| (it.best, it.score));

    // 3. Prove a mate that it found. Failing that, confirm a gain and build its line.
    let mut tactic = None;
    if let Some((play, moves)) = best.and_then(|(play, score)| Some((play, moves_to_mate(score)?))) {
        engine.budget.allow(nodes);
        tactic = long_mate(position, &mut engine, play, moves).ok().flatten().map(|line| story::tell(position, &line));
        iterations.retain(|it| it.score < MATING && it.best == play);
    }
    if tactic.is_none() {
        engine.budget.allow(search.nodes / 8 + nodes / 2);
        tactic = gain(&root, &mut engine, &iterations);
    }

    // 4. A pawn may be poisoned, so a gain of one is checked by a full search for the opponent.
    if let Some(play) = tactic.as_ref().filter(|tactic| tactic.gain == Some(1)).map(|tactic| tactic.play.play) {
        engine.budget.allow(nodes);
        let after = root.after(play);
        let answers = engine.iterative_deepening(&after, engine.ordered_moves(&after));
        tactic.take_if(|_| answers.last().is_some_and(|answer| answer.score >= 0));
    }
    let is_interrupted = engine.budget.is_interrupted;
    Finding { tactic: tactic.filter(|_| !is_interrupted), best, nodes: engine.budget.used(), is_interrupted }
}

/// The best move and its score on a small budget, without proof or line. No mate in one or two is missed.
/// A further `probing` nodes look only for a move that wins 2 more than that.
pub(crate) fn glance<S: SquareSet>(
    position: &Core<S>,
    search: &Search,
    nodes: u64,
    probing: u64,
) -> Option<(Move, Score)> {
    let (mut engine, scaled) = (search.engine(nodes + probing), |nodes| share_of(nodes, position).max(nodes / 4));
    engine.budget.allow(for_mate_in_two(position, nodes));
    if let Ok(Some((moves, play))) = MateProver::new(&mut engine.budget, None).shortest(position, 2, Width::All) {
        return Some((play, MATE + 1 - 2 * Score::from(moves)));
    }
    engine.budget.allow(scaled(nodes));
    let root = Node::root(position);
    let Iteration { depth, best, score } = *engine.iterative_deepening(&root, root_moves(&engine, &root)).last()?;
    engine.budget.allow(scaled(probing));
    let surprise = (score.abs() < MATING).then(|| engine.probe(&root, depth, score + 2)).flatten();
    Some(surprise.map_or((best, score), |play| (play, score + 2)))
}

/// For a board of up to 8×8, where no budget limits this.
pub(crate) fn is_mate_in_two<S: SquareSet>(position: &Core<S>) -> bool {
    let mut budget = Budget::new(None);
    budget.allow(u64::MAX);
    !position.is_illegal()
        && matches!(MateProver::new(&mut budget, None).shortest(position, 2, Width::All), Ok(Some((2, _))))
}

/// Up to 8×8, a mate in one or two is found whatever the budget.
fn for_mate_in_two<S: SquareSet>(position: &Core<S>, nodes: u64) -> u64 {
    if position.size().is_small() { u64::MAX } else { nodes }
}

/// A tie in score goes to the earlier move. So captures come first, and among them those by the king and those that
/// double pawns come last.
fn root_moves<S: SquareSet>(engine: &AlphaBeta, root: &Node<S>) -> Vec<Move> {
    let (mut moves, pawns) =
        (engine.ordered_moves(root), root.position.pieces().like(PieceKind::Pawn.of(root.position.turn())));
    let doubles_pawns = |play: Move| play.arriving() == PieceKind::Pawn && pawns.meets(S::file(play.to().file()));
    moves.sort_by_key(|&play| {
        (!play.is_capture(), play.is_capture() && (doubles_pawns(play) || play.piece() == PieceKind::King))
    });
    moves
}

/// The part of a budget that a position gets. One with few pieces gets less, since its tree is smaller.
pub(crate) fn share_of<S: SquareSet>(nodes: u64, position: &Core<S>) -> u64 {
    let [white, black] = Color::BOTH.map(|color| position.pieces().side(color).len());
    let sixteenths = match white + black {
        _ if white.min(black) < 2 => 1,
        ..=FEW_PIECES => 1,
        7 => 4,
        8..=9 => 8,
        _ => 16,
    };
    nodes * sixteenths / 16
}

fn short_mate<S: SquareSet>(position: &Core<S>, budget: &mut Budget, nodes: u64) -> Result<Option<Vec<Move>>, Spent> {
    let mut prover = MateProver::new(budget, None);
    prover.budget.allow(for_mate_in_two(position, nodes));
    let mut mate = prover.shortest(position, 2, Width::All)?;
    if mate.is_none() {
        prover.budget.allow(nodes / 3);
        mate = prover.mate_within(position, 3, Width::All)?.map(|play| (3, play));
    }
    prover.budget.allow(for_mate_in_two(position, 2 * nodes));
    mate.map(|mate| prover.line(position, mate, Width::All)).transpose()
}

fn long_mate<S: SquareSet>(
    position: &Core<S>,
    engine: &mut AlphaBeta,
    play: Move,
    moves: u32,
) -> Result<Option<Vec<Move>>, Spent> {
    engine.table.put(position.key(), Some(play), MATING, 0, i32::from(u8::MAX), Bound::Lower);
    let mut prover = MateProver::new(&mut engine.budget, Some(&engine.table));
    let most = moves.min(MateProver::LONGEST.into()) as u8;
    for width in [Width::Forcing, Width::All] {
        if let Some(mate) = prover.shortest(position, most, width)? {
            return prover.line(position, mate, width).map(Some);
        }
    }
    Ok(None)
}

fn gain<S: SquareSet>(root: &Node<S>, engine: &mut AlphaBeta, iterations: &[Iteration]) -> Option<Tactic>
where
    Position: From<Core<S>>,
{
    let last = *iterations.last().filter(|it| it.score > 0)?;
    let agreeing = iterations.iter().rev().take_while(|it| it.best == last.best && it.score >= last.score.min(2));
    let agreeing = &iterations[iterations.len() - agreeing.count()..];
    let expected = engine.principal_variation(root, last.best, gain_line::LONGEST);
    if !is_sure(root, engine, agreeing).ok()? {
        return None;
    }
    // The line must show 2 pawns, or all but one of what depth 2 already wins. Later gains are left out.
    let at_once = agreeing.iter().filter(|it| it.depth <= 2).map(|it| it.score - 1).max();
    let at_least = at_once.unwrap_or(0).max(2).min(last.score);
    let depth = agreeing.iter().find(|it| it.score >= at_least)?.depth;

    let goal = Goal { at_least, deepest: last.score, depth };
    let mut builder = LineBuilder { engine, goal };
    let mut lines = builder.lines(root, last.best);
    if lines.is_empty() && at_least > 1 {
        builder.engine.budget.allow(builder.engine.budget.used() / 4);
        lines.extend(builder.line_along(root, &expected).ok()?);
    }
    let tactics = lines.iter().map(|line| story::tell(&root.position, line));
    let mut tactic = tactics
        .min_by_key(|tactic| (tactic.line.len() > 6, tactic.themes.is_empty(), tactic.line.len().div_ceil(2)))?;
    if tactic.line.get(1).is_none_or(|reply| reply.to() != last.best.to())
        && let Some(refutation) = builder.refuted_capture(root, last.best)
        && let [capture, answer] = NamedMove::line(&root.position.after(last.best), refutation, true)[..]
    {
        tactic.insights.push(Insight { idea: Idea::Poisoned { capture, answer }, index: 0, payoff: None });
    }
    Some(tactic)
}

/// Whether a gain can be trusted. `agreeing` is the last iterations, which all found this move and a gain.
fn is_sure<S: SquareSet>(root: &Node<S>, engine: &mut AlphaBeta, agreeing: &[Iteration]) -> Result<bool, Spent> {
    const LEAST_DEPTH: i32 = 3;
    let (first, last) = (agreeing[0], agreeing[agreeing.len() - 1]);
    let walks_into_mate =
        MateProver::new(&mut engine.budget, None).shortest(&root.position.after(last.best), 2, Width::All)?.is_some();
    if walks_into_mate || last.depth < LEAST_DEPTH.min(last.score) {
        return Ok(false);
    }
    if last.score > 1 {
        return Ok(true);
    }
    // One pawn is within the error of a short search. It must hold over three iterations and, unless few pieces are
    // left, no unrelated move may win as much.
    let (is_steady, is_open_board) =
        (last.depth - first.depth >= 2, root.position.pieces().occupied().len() <= FEW_PIECES);
    let takes_the_same = |play: &Move| *play == last.best || (play.is_capture() && play.to() == last.best.to());
    for other in
        engine.ordered_moves(root).into_iter().filter(|play| is_steady && !is_open_board && !takes_the_same(play))
    {
        if engine.score_of(root, other, (last.depth - 4).max(1), (0, 1))? > 0 {
            return Ok(false);
        }
    }
    Ok(is_steady)
}
