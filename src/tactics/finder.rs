//! Finds the mover's tactic, or decides to say nothing.

use super::gain_line::Goal;
use super::idea::{Idea, Insight};
use super::{Search, Tactic, story};
use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind, SquareSet};
use crate::rules::{Core, Move, Position};
use crate::search::alpha_beta::{AlphaBeta, Node};
use crate::search::budget::{Budget, Spent};
use crate::search::deepen::Round;
use crate::search::mate::{Prover, Width};
use crate::search::score::{MATE, MATING, Score, moves_to_mate};
use crate::search::table::{Bound, Table};

const FEW_PIECES: usize = 6;

/// All that one search found out.
#[derive(Clone, Default)]
pub(crate) struct Finding {
    pub tactic: Option<Tactic>,
    /// The best move with its score, be it a tactic or not.
    pub best: Option<(Move, Score)>,
    pub nodes: u64,
    pub is_interrupted: bool,
}

pub(crate) fn find<S: SquareSet>(position: &Core<S>, search: &Search) -> Finding
where
    Position: From<Core<S>>,
{
    if position.is_illegal() || !position.has_legal_move() {
        return Finding::default();
    }
    let (nodes, mut budget) = (share_of(search.nodes, position), Budget::new(search.interrupt.clone()));

    // 1. Short mates are looked for in full.
    if let Ok(Some(line)) = short_mate(position, &mut budget, nodes) {
        let best = Some((line[0], MATE - line.len() as Score));
        return Finding {
            tactic: Some(story::tell(position, &line)),
            best,
            nodes: budget.used(),
            is_interrupted: false,
        };
    }

    // 2. The search proper.
    budget.allow(nodes);
    let (mut engine, root) = (AlphaBeta::new(budget, Table::for_nodes(nodes)), Node::root(position));
    let mut rounds = engine.deepen(&root, root_moves(&engine, &root));
    let best = rounds.last().map(|round| (round.best, round.score));

    // 3. A mate that it saw must be proved, and a gain must be sure and be shown.
    let mut tactic = None;
    if let Some((play, moves)) = best.and_then(|(play, score)| Some((play, moves_to_mate(score)?))) {
        engine.budget.allow(nodes);
        tactic = long_mate(position, &mut engine, play, moves).ok().flatten().map(|line| story::tell(position, &line));
        rounds.retain(|round| round.score < MATING && round.best == play);
    }
    if tactic.is_none() {
        engine.budget.allow(search.nodes / 8 + nodes / 2);
        tactic = gain(&root, &mut engine, &rounds);
    }

    // 4. A free pawn is the usual bait, so the other side gets a search of its own.
    if let Some(play) = tactic.as_ref().filter(|tactic| tactic.gain == Some(1)).map(|tactic| tactic.play.play) {
        engine.budget.allow(nodes);
        let after = root.after(play);
        let answers = engine.deepen(&after, engine.ordered_moves(&after));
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
    if let Ok(Some((moves, play))) = Prover::new(&mut engine.budget, None).shortest(position, 2, Width::All) {
        return Some((play, MATE + 1 - 2 * Score::from(moves)));
    }
    engine.budget.allow(scaled(nodes));
    let root = Node::root(position);
    let Round { depth, best, score } = *engine.deepen(&root, root_moves(&engine, &root)).last()?;
    engine.budget.allow(scaled(probing));
    let surprise = (score.abs() < MATING).then(|| engine.probe(&root, depth, score + 2)).flatten();
    Some(surprise.map_or((best, score), |play| (play, score + 2)))
}

/// For a board of up to 8×8, where no budget limits this.
pub(crate) fn is_mate_in_two<S: SquareSet>(position: &Core<S>) -> bool {
    let mut budget = Budget::new(None);
    budget.allow(u64::MAX);
    !position.is_illegal()
        && matches!(Prover::new(&mut budget, None).shortest(position, 2, Width::All), Ok(Some((2, _))))
}

/// Up to 8×8, a mate in one or two is found whatever the budget.
fn for_mate_in_two<S: SquareSet>(position: &Core<S>, nodes: u64) -> u64 {
    if position.size().is_small() { u64::MAX } else { nodes }
}

/// Of equal moves the first stays best. So a pawn capture that doubles pawns, which a coach would frown at, comes
/// after the other captures.
fn root_moves<S: SquareSet>(engine: &AlphaBeta, root: &Node<S>) -> Vec<Move> {
    let (mut moves, pawns) =
        (engine.ordered_moves(root), root.position.pieces().like(PieceKind::Pawn.of(root.position.turn())));
    let doubles_pawns = |play: Move| play.arriving() == PieceKind::Pawn && pawns.meets(S::file(play.to().file()));
    moves.sort_by_key(|&play| {
        (!play.is_capture(), play.is_capture() && (doubles_pawns(play) || play.piece() == PieceKind::King))
    });
    moves
}

/// A board of a few pieces is seen through sooner, and should answer at once.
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
    let mut prover = Prover::new(budget, None);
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
    engine.table.put(position.key(), Some(play), MATING, 0, i32::from(u8::MAX), Bound::AtLeast);
    let mut prover = Prover::new(&mut engine.budget, Some(&engine.table));
    let most = moves.min(Prover::LONGEST.into()) as u8;
    for width in [Width::Forcing, Width::All] {
        if let Some(mate) = prover.shortest(position, most, width)? {
            return prover.line(position, mate, width).map(Some);
        }
    }
    Ok(None)
}

fn gain<S: SquareSet>(root: &Node<S>, engine: &mut AlphaBeta, rounds: &[Round]) -> Option<Tactic>
where
    Position: From<Core<S>>,
{
    let last = *rounds.last().filter(|round| round.score > 0)?;
    let agreeing = rounds.iter().rev().take_while(|round| round.best == last.best && round.score >= last.score.min(2));
    let agreeing = &rounds[rounds.len() - agreeing.count()..];
    let expected = engine.expected_line(root, last.best);
    if !is_sure(root, engine, agreeing).ok()? {
        return None;
    }
    // What the first few half-moves win belongs to the idea. What comes later is another story.
    let at_once = agreeing.iter().filter(|round| round.depth <= 2).map(|round| round.score - 1).max();
    let at_least = at_once.unwrap_or(0).max(2).min(last.score);
    let depth = agreeing.iter().find(|round| round.score >= at_least)?.depth;

    let goal = Goal { at_least, deepest: last.score, depth };
    let mut lines = engine.gain_lines(root, last.best, goal);
    if lines.is_empty() && at_least > 1 {
        engine.budget.allow(engine.budget.used() / 4);
        lines.extend(engine.gain_line_along(root, &expected, goal).ok()?);
    }
    let tactics = lines.iter().map(|line| story::tell(&root.position, line));
    let mut tactic = tactics
        .min_by_key(|tactic| (tactic.line.len() > 6, tactic.themes.is_empty(), tactic.line.len().div_ceil(2)))?;
    if tactic.line.get(1).is_none_or(|reply| reply.to() != last.best.to())
        && let Some(refutation) = engine.refuted_capture(root, last.best, goal)
        && let [capture, answer] = NamedMove::line(&root.position.after(last.best), refutation, true)[..]
    {
        tactic.insights.push(Insight { idea: Idea::Poisoned { capture, answer }, index: 0, payoff: None });
    }
    Some(tactic)
}

/// `agreeing` is the last rounds, which all found this move and a gain.
fn is_sure<S: SquareSet>(root: &Node<S>, engine: &mut AlphaBeta, agreeing: &[Round]) -> Result<bool, Spent> {
    const LEAST_DEPTH: i32 = 3;
    let (first, last) = (agreeing[0], agreeing[agreeing.len() - 1]);
    let walks_into_mate =
        Prover::new(&mut engine.budget, None).shortest(&root.position.after(last.best), 2, Width::All)?.is_some();
    if walks_into_mate || last.depth < LEAST_DEPTH.min(last.score) {
        return Ok(false);
    }
    if last.score > 1 {
        return Ok(true);
    }
    // One pawn is within the error of a short search. It must hold from depth to depth, and hang on this very move,
    // except on a board that is too empty to hide anything.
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
