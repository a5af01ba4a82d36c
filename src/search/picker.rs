//! Move ordering, in stages: the hash move, good captures, refutations, checks, and the other moves by their history.

use super::evaluation::pawn_attacks;
use super::history::History;
use super::see::loses_material;
use crate::board::{PieceKind, SquareSet};
use crate::rules::{Core, Move, MoveList};

const GOOD_CAPTURE: i32 = 1 << 20;
const REFUTATION: i32 = 1 << 18;
const CHECK: i32 = 1 << 16;
const BAD_CAPTURE: i32 = History::MOST / 8;
const UNDERPROMOTION: i32 = -(1 << 20);

/// The moves still to try at all nodes of the current line, each with its rank: the higher, the sooner.
pub(super) type Ranked = Vec<(i32, Move)>;

enum Stage {
    HashMove,
    MakeCaptures,
    GoodCaptures,
    Rest,
}

/// Hands out one node's legal moves. Most nodes need only the first few, so the others are neither made nor sorted.
pub(super) struct Picker<S> {
    stage: Stage,
    /// Known once the quiet moves are made.
    checks: Option<Checks<S>>,
    hash_move: Option<Move>,
    ply: usize,
    /// Where this node's moves start among the ranked ones.
    pub floor: usize,
}

impl<S: SquareSet> Picker<S> {
    pub fn new(hash_move: Option<Move>, ply: usize, ranked: &Ranked) -> Picker<S> {
        Picker { stage: Stage::HashMove, checks: None, hash_move, ply, floor: ranked.len() }
    }

    #[inline(always)]
    pub fn next(&mut self, position: &Core<S>, history: &History, ranked: &mut Ranked) -> Option<Move> {
        loop {
            match self.stage {
                Stage::HashMove => {
                    self.stage = Stage::MakeCaptures;
                    if self.hash_move.is_some_and(|play| position.allows(play)) {
                        return self.hash_move;
                    }
                }
                Stage::MakeCaptures => {
                    self.stage = Stage::GoodCaptures;
                    self.rank_captures(position, ranked);
                }
                Stage::GoodCaptures => match best_index(ranked, self.floor) {
                    Some(index) if ranked[index].0 >= GOOD_CAPTURE => {
                        if !loses_material(position, ranked[index].1) {
                            return Some(ranked.swap_remove(index).1);
                        }
                        ranked[index].0 += BAD_CAPTURE - GOOD_CAPTURE;
                    }
                    _ => {
                        self.stage = Stage::Rest;
                        self.rank_quiet_moves(position, history, ranked);
                    }
                },
                Stage::Rest => return take_best(ranked, self.floor),
            }
        }
    }

    /// For most moves this needs no new position.
    #[inline(always)]
    pub fn gives_check(&self, position: &Core<S>, play: Move) -> bool {
        match &self.checks {
            Some(checks) if checks.is_plain(play) => checks.posts[play.piece() as usize].has(play.to()),
            _ => position.gives_check(play),
        }
    }

    /// Drops moves in one pass, which is quicker than picking each in its turn.
    #[inline(always)]
    pub fn drop_unless_check(&self, position: &Core<S>, ranked: &mut Ranked, is_futile: impl Fn(Move) -> bool) {
        for index in (self.floor..ranked.len()).rev() {
            if !self.gives_check(position, ranked[index].1) && is_futile(ranked[index].1) {
                ranked.swap_remove(index);
            }
        }
    }

    #[inline(always)]
    fn rank_captures(&self, position: &Core<S>, ranked: &mut Ranked) {
        let mut moves = MoveList::default();
        add_captures_and_promotions(position, &mut moves);
        for &play in moves.iter().filter(|&&play| Some(play) != self.hash_move) {
            ranked.push((if is_underpromotion(play) { UNDERPROMOTION } else { GOOD_CAPTURE } + mvv_lva(play), play));
        }
    }

    #[inline(always)]
    fn rank_quiet_moves(&mut self, position: &Core<S>, history: &History, ranked: &mut Ranked) {
        let (pieces, mover, mut moves) = (position.pieces(), position.turn(), MoveList::default());
        position.add_moves(!position.pawns_about_to_promote(), !pieces.side(!mover), &mut moves);
        let (posts, perils) = (self.checks.insert(Checks::of(position)).posts, pawn_attacks(pieces, !mover));
        let refutations = history.refutations(position, self.ply);
        for &play in moves.iter().filter(|&&play| !play.is_capture() && Some(play) != self.hash_move) {
            let is_officer = play.piece() != PieceKind::Pawn;
            let bonus = match refutations.iter().position(|&refutation| refutation == Some(play)) {
                Some(index) => REFUTATION - index as i32 * 2 * History::MOST,
                None if is_officer && perils.has(play.to()) => -2 * History::MOST,
                None if posts[play.piece() as usize].has(play.to()) => CHECK,
                None if is_officer && perils.has(play.from()) => History::MOST,
                None => 0,
            };
            ranked.push((bonus + history.merit(mover, play), play));
        }
    }
}

#[inline(always)]
pub(super) fn add_captures_and_promotions<S: SquareSet>(position: &Core<S>, moves: &mut MoveList) {
    let (pieces, promoting) = (position.pieces(), position.pawns_about_to_promote());
    position.add_moves(!S::EMPTY, pieces.side(!position.turn()), moves);
    if !promoting.is_empty() {
        position.add_moves(promoting, !pieces.occupied(), moves);
    }
    if position.passed_square().is_some() {
        position.en_passant_candidates().filter(|&play| position.is_legal(play)).for_each(|play| moves.push(play));
    }
}

pub(super) fn is_underpromotion(play: Move) -> bool {
    play.promotion().is_some_and(|kind| kind != PieceKind::Queen)
}

/// Ranks captures: the most valuable victim first, and then the least valuable attacker.
#[inline(always)]
pub(crate) fn mvv_lva(play: Move) -> i32 {
    8 * play.winnings() - play.piece() as i32
}

/// Takes out the move with the highest rank above `floor`.
#[inline(always)]
pub(super) fn take_best(ranked: &mut Ranked, floor: usize) -> Option<Move> {
    best_index(ranked, floor).map(|index| ranked.swap_remove(index).1)
}

#[inline(always)]
fn best_index(ranked: &Ranked, floor: usize) -> Option<usize> {
    // The rank and the index share a word, so that the loop has no branch.
    let keys = ranked[floor..].iter().zip(0u32..).map(|(&(rank, _), index)| i64::from(rank) << 32 | i64::from(!index));
    keys.max().map(|key| floor + !(key as u32) as usize)
}

/// How the mover can give check.
struct Checks<S> {
    /// By kind, the squares from which a piece would.
    posts: [S; 6],
    /// The pieces that stand between a slider and the king.
    shields: S,
}

impl<S: SquareSet> Checks<S> {
    fn of(position: &Core<S>) -> Checks<S> {
        let (pieces, enemy) = (position.pieces(), !position.turn());
        let Some(king) = pieces.king(enemy) else { return Checks { posts: [S::EMPTY; 6], shields: S::EMPTY } };
        let from = |kind: PieceKind| pieces.attacks(king, kind.of(enemy));
        let (diagonal, straight) = (from(PieceKind::Bishop), from(PieceKind::Rook));
        Checks {
            posts: [from(PieceKind::Pawn), from(PieceKind::Knight), diagonal, straight, diagonal | straight, S::EMPTY],
            shields: pieces.attackers_and_shields(king, !enemy).1,
        }
    }

    /// Whether the move checks exactly if it lands on a post.
    fn is_plain(&self, play: Move) -> bool {
        !(self.shields.has(play.from()) || play.is_castling() || play.is_en_passant() || play.promotion().is_some())
    }
}
