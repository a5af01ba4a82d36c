//! A position, generic over its bitboards, and how a move changes it.

use super::castling_rights::CastlingRights;
use super::state::{DroppedRights, LastMove, Origin, PositionState};
use super::{Move, Setup, double_step};
use crate::board::{Color, PieceKind, Pieces, Size, Square, SquareSet};

/// The rules, the analysis and the search are generic over this, so that none of their queries asks about storage.
#[derive(Clone, Debug)]
pub(crate) struct Core<S> {
    pieces: Pieces<S>,
    /// The pieces that attack the mover's king.
    checkers: S,
    /// The mover's pieces that are all that shields its king from a slider.
    pinned: S,
    state: PositionState,
    origin: Origin,
    /// The side that is not to move is in check.
    is_illegal: bool,
}

impl<S: SquareSet> Core<S> {
    /// Drops the rights that cannot be used. Without a stated turn, the side in check moves, else White.
    #[inline(always)]
    pub fn new(pieces: Pieces<S>, setup: &Setup) -> Core<S> {
        let turn = setup.turn.unwrap_or_else(|| {
            let only_black_is_checked = is_checked(&pieces, Color::Black) && !is_checked(&pieces, Color::White);
            if only_black_is_checked { Color::Black } else { Color::White }
        });
        let (castling, refused) = CastlingRights::granted(&pieces, &setup.castling);
        let passed = setup.en_passant.filter(|&square| double_step::was_just_passed(pieces.board(), square, !turn));
        let dropped = DroppedRights { castling: refused, en_passant: setup.en_passant.filter(|_| passed.is_none()) };
        let (checkers, pinned) = checkers_and_pinned(&pieces, turn);
        Core {
            checkers,
            pinned,
            state: PositionState {
                turn,
                castling,
                double_stepper: passed.map(|square| S::step(square, 0, -turn.forward()).compact()),
                clocks: setup.clocks,
            },
            origin: Origin::SetUp { turn_is_guessed: setup.turn.is_none(), dropped },
            is_illegal: is_checked(&pieces, !turn),
            pieces,
        }
    }

    pub fn pieces(&self) -> &Pieces<S> {
        &self.pieces
    }

    pub fn size(&self) -> Size {
        self.pieces.size()
    }

    pub fn state(&self) -> &PositionState {
        &self.state
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn turn(&self) -> Color {
        self.state.turn
    }

    /// The mover's king.
    pub fn king(&self) -> Option<Square> {
        self.pieces.king(self.turn())
    }

    pub fn checkers(&self) -> S {
        self.checkers
    }

    pub fn pinned(&self) -> S {
        self.pinned
    }

    /// Whether the mover's king is attacked.
    pub fn is_checked(&self) -> bool {
        !self.checkers.is_empty()
    }

    pub fn is_illegal(&self) -> bool {
        self.is_illegal
    }

    pub fn last_move(&self) -> Option<&LastMove> {
        if let Origin::Played(last) = &self.origin { Some(last) } else { None }
    }

    /// A hash of all that the rule of repetition compares, so without the move counters.
    pub fn key(&self) -> u64 {
        // Both halves of a wide product depend on every bit of the factors.
        let mixed = |key: u64, word: u64| {
            let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product >> 64) as u64 ^ product as u64
        };
        let passed = self
            .state
            .double_stepper
            .and_then(|_| self.legal_en_passant())
            .map_or(0, |capture| 1 + capture.to().file());
        let rights =
            [self.turn() as u16, self.state.castling.bits(), passed, self.size().width() << 8 | self.size().height()];
        let rights = rights.iter().fold(0, |word, &part| word << 16 | u64::from(part));
        self.pieces.words().fold(mixed(0x243f_6a88_85a3_08d3, rights), mixed)
    }

    /// Plays a legal move.
    #[inline(always)]
    pub fn play(&mut self, play: Move) {
        let mover = self.turn();
        if play.is_en_passant() || play.is_castling() {
            self.play_with_second_piece(play);
        } else {
            self.pieces.shift(play.from(), play.to(), play.arriving().of(mover));
        }
        let is_pawn = play.piece() == PieceKind::Pawn;
        self.end_turn(Some(play), is_pawn | play.is_capture());
        self.state.castling.update(play, mover);
        let is_double_step = is_pawn & (S::step(play.from(), 0, 2 * mover.forward()) == play.to());
        self.state.double_stepper = is_double_step.then_some(play.to().compact());
        self.is_illegal = false;
        (self.checkers, self.pinned) = checkers_and_pinned(&self.pieces, !mover);
    }

    #[cold]
    fn play_with_second_piece(&mut self, play: Move) {
        let mover = self.turn();
        self.pieces.lift(play.from());
        match play.rook_step() {
            Some((from, to)) => self.pieces.shift(from, to, PieceKind::Rook.of(mover)),
            None => self.pieces.lift(play.victim_square()),
        }
        self.pieces.put(play.to(), play.piece().of(mover));
    }

    #[inline(always)]
    pub fn after(&self, play: Move) -> Core<S> {
        let mut after = self.clone();
        after.play(play);
        after
    }

    /// A null move.
    pub fn pass(&mut self) {
        self.end_turn(None, false);
        self.state.double_stepper = None;
        self.look_at_kings();
    }

    #[inline(always)]
    fn end_turn(&mut self, play: Option<Move>, resets_clock: bool) {
        let ply = self.last_move().map_or(1, |last| last.ply.saturating_add(1));
        self.origin = Origin::Played(LastMove { play, before: self.state, was_illegal: self.is_illegal, ply });
        let PositionState { turn, clocks, .. } = &mut self.state;
        clocks.halfmoves = std::hint::select_unpredictable(resets_clock, 0, clocks.halfmoves.saturating_add(1));
        clocks.fullmove = clocks.fullmove.saturating_add(u32::from(*turn == Color::Black));
        *turn = !*turn;
    }

    /// The position in which the last move was played. That one knows no move before it.
    pub fn before(&self) -> Option<Core<S>> {
        let last = self.last_move()?;
        let (mut before, mover) = (self.clone(), last.before.turn);
        if let Some(play) = last.play {
            before.pieces.lift(play.to());
            if let Some(victim) = play.victim() {
                before.pieces.put(play.victim_square(), victim.of(!mover));
            } else if let Some((from, to)) = play.rook_step() {
                before.pieces.shift(to, from, PieceKind::Rook.of(mover));
            }
            before.pieces.put(play.from(), play.piece().of(mover));
        }
        (before.state, before.origin) = (last.before, Origin::STATED);
        before.look_at_kings();
        Some(before)
    }

    /// Says who moves. If that is the other side, no move led here, and nothing can be taken en passant.
    pub fn set_turn(&mut self, color: Color) {
        let changes = color != self.turn();
        match &mut self.origin {
            Origin::SetUp { turn_is_guessed, .. } => *turn_is_guessed = false,
            Origin::Played(_) if changes => self.origin = Origin::STATED,
            Origin::Played(_) => {}
        }
        if changes {
            (self.state.turn, self.state.double_stepper) = (color, None);
            self.look_at_kings();
        }
    }

    /// The same board as if `color` were to move.
    pub fn with_turn(&self, color: Color) -> Core<S> {
        let mut position = self.clone();
        position.set_turn(color);
        position
    }

    /// Forgets the rights that the input claimed in vain.
    pub(super) fn forget_dropped_rights(&mut self) {
        if let Origin::SetUp { dropped, .. } = &mut self.origin {
            *dropped = DroppedRights::NONE;
        }
    }

    fn look_at_kings(&mut self) {
        (self.checkers, self.pinned) = checkers_and_pinned(&self.pieces, self.turn());
        self.is_illegal = is_checked(&self.pieces, !self.turn());
    }
}

#[inline(always)]
fn checkers_and_pinned<S: SquareSet>(pieces: &Pieces<S>, color: Color) -> (S, S) {
    let Some(king) = pieces.king(color) else { return (S::EMPTY, S::EMPTY) };
    let (checkers, shields) = pieces.attackers_and_shields(king, !color);
    (checkers, shields & pieces.side(color))
}

fn is_checked<S: SquareSet>(pieces: &Pieces<S>, color: Color) -> bool {
    pieces.king(color).is_some_and(|king| !pieces.attackers(king, !color).is_empty())
}
