//! Searches each of some moves for its consequence, so that no list advises a losing one.

use crate::analysis::{NamedMove, gain_of};
use crate::board::SquareSet;
use crate::rules::{Core, Move, Status};
use crate::search::{AlphaBeta, MATE, MATING, MateProver, Node, Score, Spent, Width};
use crate::tactics::{Search, share_of};

/// The depth is limited so that a learner can follow the reply that is named.
const DEEPEST: i32 = 6;

#[derive(Clone, Copy)]
pub(crate) struct Rating {
    pub play: NamedMove,
    pub consequence: Consequence,
}

/// What a move leads to against the best reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Consequence {
    Mates,
    Stalemates,
    /// The material that is won or lost, with the best reply.
    Nets(i32, Option<NamedMove>),
    /// The reply starts a mate in one or two, which is proved.
    IsMated(NamedMove),
}

/// Empty if the budget does not cover even a quiescence search after each move.
pub(super) fn rate<S: SquareSet>(position: &Core<S>, moves: &[Move], search: &Search, nodes: u64) -> Vec<Rating> {
    let (mut engine, root) = (search.engine(share_of(nodes, position)), Node::root(position));
    let mut found = Vec::new();
    for depth in 0..=DEEPEST {
        match moves.iter().map(|&play| score_and_reply(&mut engine, &root, play, depth)).collect() {
            Ok(deeper) => found = deeper,
            Err(Spent) => break,
        }
    }
    engine.budget.allow(nodes);
    let mut prover = MateProver::new(&mut engine.budget, None);
    let rating = |(&play, (score, reply)): (&Move, (Score, Option<Move>))| {
        let (after, mut proof) = (position.after(play), None);
        if score < -MATING {
            proof = prover.shortest(&after, 2, Width::All).ok().flatten();
        }
        let consequence = match (after.status(), proof) {
            (Status::Checkmate, _) => Consequence::Mates,
            (Status::Stalemate, _) => Consequence::Stalemates,
            (_, Some((_, reply))) => Consequence::IsMated(NamedMove::new(&after, reply)),
            _ => Consequence::Nets(score, reply.map(|reply| NamedMove::new(&after, reply))),
        };
        Rating { play: NamedMove::new(position, play), consequence }
    };
    moves.iter().zip(found).map(rating).collect()
}

/// A capture that plainly wins is the reply to name, even where a trade in between would win more.
fn score_and_reply<S: SquareSet>(
    engine: &mut AlphaBeta,
    root: &Node<S>,
    play: Move,
    depth: i32,
) -> Result<(Score, Option<Move>), Spent> {
    let (score, node) = (engine.score_of(root, play, depth, (-MATE, MATE))?, root.after(play));
    if score > 0 && score >= play.winnings() || score == 0 && !play.is_capture() {
        return Ok((score, None));
    }
    let mut replies = engine.ordered_moves(&node);
    let gain = |reply: Move| if reply.winnings() > 0 { gain_of(&node.position, reply) } else { -1 };
    replies.sort_by_cached_key(|&reply| -gain(reply));
    for reply in replies {
        let enough = if score > -MATING && gain(reply) > 1 { (-score).min(2) } else { -score };
        if engine.score_of(&node, reply, depth - 1, (enough - 1, enough))? >= enough {
            return Ok((score, Some(reply)));
        }
    }
    Ok((score, None))
}
