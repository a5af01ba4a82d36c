//! Move generation. It makes legal moves only, by the check and pin masks of `legality.rs`.

use super::{Core, Move, MoveList, PROMOTIONS, Wing};
use crate::board::{Cell, PieceKind, Square, SquareSet};

const OFFICERS: [PieceKind; 4] = [PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook, PieceKind::Queen];

impl<S: SquareSet> Core<S> {
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.moves_between(!S::EMPTY, !S::EMPTY)
    }

    /// The legal moves from some squares to some others.
    #[inline]
    pub fn moves_between(&self, from: S, to: S) -> MoveList {
        let mut moves = MoveList::default();
        self.add_moves(from, to, &mut moves);
        moves
    }

    /// The same, added to a list that need not then be moved.
    pub fn add_moves(&self, from: S, to: S, moves: &mut MoveList) {
        S::accelerated(
            #[inline(always)]
            || self.generate(from, to, moves),
        );
    }

    #[inline(always)]
    fn generate(&self, from: S, to: S, moves: &mut MoveList) {
        let (landings, unpinned) = (self.landings() & to, from & !self.pinned());
        self.add_pawn_moves(unpinned, landings, moves);
        self.add_officer_moves(PieceKind::Knight, unpinned, landings, moves);
        self.add_officer_moves(PieceKind::Bishop, unpinned, landings, moves);
        self.add_officer_moves(PieceKind::Rook, unpinned, landings, moves);
        self.add_officer_moves(PieceKind::Queen, unpinned, landings, moves);
        for pinned in (from & self.pinned()).iter() {
            self.add_pinned_moves(pinned, landings & self.freedom_of(pinned), moves);
        }
        if let Some(king) = self.king().filter(|&king| from.has(king)) {
            self.add_king_steps(king, to, moves);
        }
        // Neither lands on an enemy piece.
        if to.meets(!self.pieces().side(!self.turn())) {
            self.add_special_moves(moves, |play| from.has(play.from()) && to.has(play.to()));
        }
    }

    pub fn has_legal_move(&self) -> bool {
        // The king first, since in check it is by far the likeliest to have a move.
        self.king().is_some_and(|king| self.king_targets(king).iter().any(|to| self.is_safe_for_king(king, to)))
            || !self.legal_moves().is_empty()
    }

    pub fn allows(&self, play: Move) -> bool {
        let mut moves = MoveList::default();
        if self.size().contains(play.from()) && self.size().contains(play.to()) {
            self.add_moves(S::of(play.from()), S::of(play.to()), &mut moves);
        }
        moves.contains(&play)
    }

    /// Whether the enemy king is attacked after a legal move.
    pub fn gives_check(&self, play: Move) -> bool {
        self.after(play).is_checked()
    }

    /// Adds the legal moves that give check, in a position where the enemy is not in check already.
    #[inline(always)]
    pub fn add_checks(&self, moves: &mut MoveList) {
        let (pieces, mover) = (self.pieces(), self.turn());
        let Some(king) = pieces.king(!mover) else { return };

        // A piece that is pinned, or may uncover a slider or promote, has each of its moves tried.
        let doubtful = (pieces.attackers_and_shields(king, mover).1 | self.pawns_about_to_promote() | self.pinned())
            & pieces.side(mover);
        if !doubtful.is_empty() {
            let mut tried = MoveList::default();
            self.add_moves(doubtful, !S::EMPTY, &mut tried);
            tried.iter().filter(|&&play| self.gives_check(play)).for_each(|&play| moves.push(play));
        }
        self.add_special_moves(moves, |play| !doubtful.has(play.from()) && self.gives_check(play));

        // Any other checks exactly if it lands where its kind attacks the king.
        let landings = self.landings();
        let posts = |kind: PieceKind| pieces.attacks(king, kind.of(!mover)) & landings;
        self.add_pawn_moves(!doubtful, posts(PieceKind::Pawn), moves);
        for kind in OFFICERS {
            if !pieces.like(kind.of(mover)).is_empty() {
                self.add_officer_moves(kind, !doubtful, posts(kind), moves);
            }
        }
    }

    #[inline(always)]
    fn add_officer_moves(&self, kind: PieceKind, among: S, landings: S, moves: &mut MoveList) {
        let (pieces, piece) = (self.pieces(), kind.of(self.turn()));
        for from in (pieces.like(piece) & among).iter() {
            let targets = pieces.attacks(from, piece) & landings;
            moves.add(targets, |to| Move::new(kind, from, to, pieces.cell(to)));
        }
    }

    #[inline(always)]
    fn add_king_steps(&self, king: Square, among: S, moves: &mut MoveList) {
        for to in (self.king_targets(king) & among).iter() {
            if self.is_safe_for_king(king, to) {
                moves.push(Move::new(PieceKind::King, king, to, self.pieces().cell(to)));
            }
        }
    }

    /// Where the king could step if no enemy attacked anything.
    pub fn king_targets(&self, king: Square) -> S {
        S::range(PieceKind::King.of(self.turn()), king) & self.open_squares()
    }

    /// The king is lifted, so that it cannot hide behind itself.
    #[inline(always)]
    pub(super) fn is_safe_for_king(&self, king: Square, to: Square) -> bool {
        self.pieces().attackers_among(self.pieces().occupied() ^ S::of(king), to, !self.turn()).is_empty()
    }

    fn add_pinned_moves(&self, from: Square, landings: S, moves: &mut MoveList) {
        match self.pieces().cell(from).kind() {
            Some(PieceKind::Pawn) => self.add_pawn_moves(S::of(from), landings, moves),
            Some(kind) => self.add_officer_moves(kind, S::of(from), landings, moves),
            None => {}
        }
    }

    /// All the pawns go at once, by shifting their set.
    #[inline(always)]
    fn add_pawn_moves(&self, among: S, landings: S, moves: &mut MoveList) {
        let (pieces, forward) = (self.pieces(), self.turn().forward());
        let pawns = pieces.like(PieceKind::Pawn.of(self.turn())) & among;
        let (free, prey) = (!pieces.occupied(), pieces.side(!self.turn()) & landings);
        let one_step = pawns.shifted(0, forward) & free;
        let two_steps = (one_step & self.double_step_rank()).shifted(0, forward) & free & landings;
        let step =
            |to, files: i16, ranks: i16, victim| Move::new(PieceKind::Pawn, S::step(to, -files, -ranks), to, victim);

        let last_rank = S::rank(self.promotion_rank());
        let [left, right] = [-1, 1].map(|files| pawns.shifted(files, forward) & prey);
        moves.add(left & !last_rank, |to| step(to, -1, forward, pieces.cell(to)));
        moves.add(right & !last_rank, |to| step(to, 1, forward, pieces.cell(to)));
        moves.add(one_step & landings & !last_rank, |to| step(to, 0, forward, Cell::EMPTY));
        moves.add(two_steps, |to| step(to, 0, 2 * forward, Cell::EMPTY));
        if !last_rank.meets(left | right | one_step) {
            return;
        }
        for (targets, files) in [(left, -1), (right, 1), (one_step & landings, 0)] {
            for to in (targets & last_rank).iter() {
                PROMOTIONS
                    .into_iter()
                    .for_each(|kind| moves.push(step(to, files, forward, pieces.cell(to)).promoting_to(kind)));
            }
        }
    }

    /// En passant and castling move more than one piece, so no mask settles them.
    fn add_special_moves(&self, moves: &mut MoveList, is_wanted: impl Fn(Move) -> bool) {
        if self.state().double_stepper.is_some() {
            let captures = self.en_passant_candidates();
            captures.filter(|&play| self.is_legal(play) && is_wanted(play)).for_each(|play| moves.push(play));
        }
        if self.may_still_castle(self.turn()) {
            for wing in Wing::BOTH {
                if let Some(play) = self.legal_castling(wing).filter(|&play| is_wanted(play)) {
                    moves.push(play);
                }
            }
        }
    }
}
