//! A position, and how a move changes it.

use super::castling::{CastlingClaim, CastlingRights};
use super::{Move, en_passant};
use crate::board::{Board, ByColor, Color, PieceKind, Size, Square};

/// The last two fields of a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    pub halfmoves: u32,
    pub fullmove: u32,
}

impl Default for Clocks {
    fn default() -> Clocks {
        Clocks { halfmoves: 0, fullmove: 1 }
    }
}

/// What the input says about a position besides its board, before anyone has checked it against that.
#[derive(Default)]
pub(crate) struct Setup {
    pub turn: Option<Color>,
    pub castling: arrayvec::ArrayVec<CastlingClaim, 4>,
    pub en_passant: Option<Square>,
    pub clocks: Clocks,
}

/// A board of up to 26×26 with a side to move, castling rights and an en passant square.
///
/// It need not be one that a game could reach. It parses from a FEN, a grid or piece lines, and
/// displays as a FEN.
///
/// ```
/// use enprise::{Color, Position, Status};
///
/// let position: Position = "rook e4 king e8".parse()?;
/// assert_eq!(position.turn(), Color::Black);
/// assert_eq!(position.status(), Status::Check);
/// assert_eq!(position.to_string(), "4k3/8/8/8/4R3/8/8/8 b - - 0 1");
/// # Ok::<(), enprise::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    state: State,
}

#[derive(Clone, Copy, Debug)]
struct State {
    turn: Color,
    turn_is_guessed: bool,
    castling: CastlingRights,
    en_passant: Option<Square>,
    clocks: Clocks,
    /// One attacker of each side's king. Nearly every question starts with this one.
    checker: ByColor<Option<Square>>,
    dropped: DroppedRights,
}

/// Rights that the input claimed and the board cannot have.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DroppedRights {
    /// One bit for each file where a rook was said to be.
    pub castling: ByColor<u8>,
    pub en_passant: Option<Square>,
}

impl Position {
    /// Drops the rights that cannot be used. Without a stated turn, the side in check moves, else White.
    #[inline(always)]
    pub(crate) fn new(board: Board, setup: &Setup) -> Position {
        Position { state: State::of(&board, setup), board }
    }

    pub(crate) fn without_rights(board: Board, turn: Option<Color>) -> Position {
        Position::new(board, &Setup { turn, ..Setup::default() })
    }

    /// The pieces.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.state.turn
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn turn_is_guessed(&self) -> bool {
        self.state.turn_is_guessed
    }

    pub(crate) fn clocks(&self) -> Clocks {
        self.state.clocks
    }

    pub(crate) fn is_checked(&self, color: Color) -> bool {
        self.state.checker[color].is_some()
    }

    pub(super) fn checker(&self, color: Color) -> Option<Square> {
        self.state.checker[color]
    }

    pub(super) fn castling(&self) -> CastlingRights {
        self.state.castling
    }

    /// The square that a pawn has just passed, whether or not anything can capture there.
    pub(super) fn passed_square(&self) -> Option<Square> {
        self.state.en_passant
    }

    pub(super) fn dropped_rights(&self) -> DroppedRights {
        self.state.dropped
    }

    /// The same board as if `color` were to move. Only the true mover may take en passant.
    pub(crate) fn with_turn(&self, color: Color) -> Position {
        let mut position = self.clone();
        position.set_turn(color);
        position
    }

    pub(crate) fn set_turn(&mut self, color: Color) {
        let state = &mut self.state;
        state.en_passant = state.en_passant.filter(|_| color == state.turn);
        state.turn = color;
        state.turn_is_guessed = false;
    }

    /// This position with its pieces rearranged by hand. Rights that still hold are kept.
    pub(crate) fn with_board(&self, board: Board) -> Position {
        let mut position = Position::new(
            board,
            &Setup {
                turn: (!self.turn_is_guessed()).then_some(self.turn()),
                castling: self.castling_claims().collect(),
                en_passant: self.passed_square(),
                clocks: self.clocks(),
            },
        );
        position.state.dropped = DroppedRights::default();
        position
    }

    #[inline(always)]
    pub(crate) fn copy_from(&mut self, source: &Position) {
        self.board.copy_from(&source.board);
        self.state = source.state;
    }

    pub(crate) fn after(&self, play: Move) -> Position {
        let mut position = self.clone();
        position.play(play);
        position
    }

    /// Plays a legal move.
    #[inline(always)]
    pub(crate) fn play(&mut self, play: Move) {
        let mover = self.turn();
        let lands_on_enemy = self.board.holds_prey(play.to, !mover);
        play.carry_out(&mut self.board, mover);

        self.end_turn(lands_on_enemy | (play.piece == PieceKind::Pawn));

        let state = &mut self.state;
        state.checker[mover] = None;
        state.checker[!mover] = self.board.any_checker(!mover);
        state.castling.update(self.board.size(), play, mover);
        let is_double_step = (play.piece == PieceKind::Pawn) & (play.from.rank().abs_diff(play.to.rank()) == 2);
        state.en_passant = is_double_step.then_some(play.from.shifted(0, mover.forward()));
    }

    /// A null move.
    pub(crate) fn pass(&mut self) {
        self.end_turn(false);
    }

    fn end_turn(&mut self, resets_clock: bool) {
        let clocks = &mut self.state.clocks;
        clocks.halfmoves = if resets_clock { 0 } else { clocks.halfmoves.saturating_add(1) };
        clocks.fullmove = clocks.fullmove.saturating_add(u32::from(self.state.turn == Color::Black));
        self.state.dropped = DroppedRights::default();
        self.set_turn(!self.turn());
    }
}

impl State {
    fn of(board: &Board, setup: &Setup) -> State {
        let mut checker = ByColor::default();
        for color in Color::BOTH {
            checker[color] = board.any_checker(color);
        }
        let only_black_is_checked = checker[Color::Black].is_some() && checker[Color::White].is_none();
        let turn = setup.turn.unwrap_or(if only_black_is_checked { Color::Black } else { Color::White });

        let mut dropped = DroppedRights::default();
        let mut castling = CastlingRights::default();
        for &claim in &setup.castling {
            if let Err((color, file)) = castling.grant(board, claim) {
                dropped.castling[color] |= 1 << file;
            }
        }
        let en_passant = setup.en_passant.filter(|&square| en_passant::was_just_passed(board, square, !turn));
        dropped.en_passant = setup.en_passant.filter(|_| en_passant.is_none());
        State {
            turn,
            turn_is_guessed: setup.turn.is_none(),
            castling,
            en_passant,
            clocks: setup.clocks,
            checker,
            dropped,
        }
    }
}
