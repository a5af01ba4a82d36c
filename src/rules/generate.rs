//! The legal moves. Each is legal as it is made, by the masks of `legality.rs`.

use super::{Core, Move, MoveKind, MoveList, PROMOTIONS, Wing};
use crate::board::{PieceKind, Square, SquareSet};

/// Pawns step twice only on boards with at least this many ranks.
pub(super) const RANKS_FOR_DOUBLE_STEP: u16 = 8;

const OFFICERS: [PieceKind; 4] = [PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook, PieceKind::Queen];

impl<S: SquareSet> Core<S> {
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        self.add_moves(!S::EMPTY, !S::EMPTY, &mut moves);
        moves
    }

    /// Adds the legal moves from some squares to some others.
    pub fn add_moves(&self, from: S, to: S, moves: &mut MoveList) {
        let landings = self.landings() & to;
        self.add_pawn_moves(from, landings, moves);
        self.add_officer_moves(PieceKind::Knight, from, landings, moves);
        self.add_officer_moves(PieceKind::Bishop, from, landings, moves);
        self.add_officer_moves(PieceKind::Rook, from, landings, moves);
        self.add_officer_moves(PieceKind::Queen, from, landings, moves);
        if let Some(king) = self.king().filter(|&king| from.has(king)) {
            moves.0.extend(self.king_steps(king, to));
        }
        self.add_special_moves(moves, |play| from.has(play.from()) && to.has(play.to()));
    }

    pub fn has_legal_move(&self) -> bool {
        // The king first, since in check it is by far the likeliest to have a move.
        self.king().is_some_and(|king| self.king_steps(king, !S::EMPTY).next().is_some())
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
    pub fn add_checks(&self, moves: &mut MoveList) {
        let (pieces, mover) = (self.pieces(), self.turn());
        let Some(king) = pieces.king(!mover) else { return };

        // A piece that may uncover a slider or promote has each of its moves tried.
        let promoting = pieces.kind(PieceKind::Pawn) & S::rank(self.promotion_rank()).shifted(0, -mover.forward());
        let doubtful = (pieces.attackers_and_shields(king, mover).1 | promoting) & pieces.side(mover);
        if !doubtful.is_empty() {
            let mut tried = MoveList::default();
            self.add_moves(doubtful, !S::EMPTY, &mut tried);
            moves.0.extend(tried.iter().copied().filter(|&play| self.gives_check(play)));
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
            let targets = pieces.attacks(from, piece) & landings & self.freedom_of(from);
            moves
                .0
                .extend(targets.iter().map(|to| Move::new(kind, from, to, pieces.cell(to).kind(), MoveKind::Normal)));
        }
    }

    fn king_steps(&self, from: Square, among: S) -> impl Iterator<Item = Move> {
        let (pieces, mover) = (self.pieces(), self.turn());
        let targets = pieces.attacks(from, PieceKind::King.of(mover)) & self.open_squares() & among;
        // Lifted, so that it cannot hide behind itself.
        let without_king = pieces.occupied() ^ S::of(from);
        let safe = targets.iter().filter(move |&to| pieces.attackers_among(without_king, to, !mover).is_empty());
        safe.map(move |to| Move::new(PieceKind::King, from, to, pieces.cell(to).kind(), MoveKind::Normal))
    }

    fn add_pawn_moves(&self, among: S, landings: S, moves: &mut MoveList) {
        let pawns = self.pieces().like(PieceKind::Pawn.of(self.turn())) & among;
        self.add_moves_of_pawns(pawns & !self.pinned(), landings, moves);
        for pawn in (pawns & self.pinned()).iter() {
            self.add_moves_of_pawns(S::of(pawn), landings & self.freedom_of(pawn), moves);
        }
    }

    /// All the pawns go at once, by shifting their set.
    fn add_moves_of_pawns(&self, pawns: S, landings: S, moves: &mut MoveList) {
        let (pieces, forward) = (self.pieces(), self.turn().forward());
        let (free, enemies) = (!pieces.occupied(), pieces.side(!self.turn()));
        let one_step = pawns.shifted(0, forward) & free;
        let two_steps = (one_step & self.double_step_rank()).shifted(0, forward) & free;
        self.add_pawn_landings(pawns.shifted(-1, forward) & enemies & landings, (-1, forward), moves);
        self.add_pawn_landings(pawns.shifted(1, forward) & enemies & landings, (1, forward), moves);
        self.add_pawn_landings(one_step & landings, (0, forward), moves);
        self.add_pawn_landings(two_steps & landings, (0, 2 * forward), moves);
    }

    #[inline(always)]
    fn add_pawn_landings(&self, targets: S, (files, ranks): (i16, i16), moves: &mut MoveList) {
        let step = |to: Square| {
            Move::new(PieceKind::Pawn, to.shifted(-files, -ranks), to, self.pieces().cell(to).kind(), MoveKind::Normal)
        };
        let last_rank = S::rank(self.promotion_rank());
        for to in (targets & !last_rank).iter() {
            moves.0.push(step(to));
        }
        for to in (targets & last_rank).iter() {
            moves.0.extend(PROMOTIONS.map(|kind| step(to).promoting_to(kind)));
        }
    }

    /// En passant and castling move more than one piece, so no mask settles them.
    fn add_special_moves(&self, moves: &mut MoveList, is_wanted: impl Fn(Move) -> bool) {
        let mut offer = |play| {
            if self.is_legal(play) && is_wanted(play) {
                moves.0.push(play);
            }
        };
        if self.passed_square().is_some() {
            self.en_passant_candidates().for_each(&mut offer);
        }
        if self.may_still_castle() {
            Wing::BOTH.into_iter().filter_map(|wing| self.castling_candidate(wing)).for_each(offer);
        }
    }
}
