//! A position of any size: the public wrapper of a `Core`, whose bitboards are chosen by the board's size.

use std::hash::{Hash, Hasher};

use super::state::{LastMove, Origin, PositionState};
use super::{Core, Move, MoveList, Setup, Wing};
use crate::board::{Board, Color, Large, Pieces, Size, Small, Square, SquareSet};

/// A board of up to 26×26 with a side to move, castling rights, an en passant square, and the move that led to it.
///
/// It need not be one that a game could reach. It parses from a FEN, a grid or piece lines, and displays as a FEN.
/// Two positions are equal if their FENs are. The default is the starting position. Up to 8×8 it clones and plays
/// without allocating.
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
#[derive(Clone)]
pub struct Position(pub(crate) Storage);

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a small position must copy without allocating")]
pub(crate) enum Storage {
    Small(Core<Small>),
    Large(Box<Core<Large>>),
}

/// Runs generic code on a position's core. Apart from the PGN reader's fast path, only this asks about the storage.
macro_rules! with_core {
    ($position:expr, |$core:ident| $body:expr) => {
        match &$position.0 {
            $crate::rules::Storage::Small($core) => $body,
            $crate::rules::Storage::Large(boxed) => {
                let $core = &**boxed;
                $body
            }
        }
    };
    (mut $position:expr, |$core:ident| $body:expr) => {
        match &mut $position.0 {
            $crate::rules::Storage::Small($core) => $body,
            $crate::rules::Storage::Large(boxed) => {
                let $core = &mut **boxed;
                $body
            }
        }
    };
}

pub(crate) use with_core;

impl From<Core<Small>> for Position {
    fn from(core: Core<Small>) -> Position {
        Position(Storage::Small(core))
    }
}

impl From<Core<Large>> for Position {
    fn from(core: Core<Large>) -> Position {
        Position(Storage::Large(Box::new(core)))
    }
}

impl Position {
    /// The board has a playable size.
    pub(crate) fn new(board: Board, setup: &Setup) -> Position {
        match board.size().is_small() {
            true => Core::<Small>::new(Pieces::new(board), setup).into(),
            false => Core::<Large>::new(Pieces::new(board), setup).into(),
        }
    }

    pub(crate) fn without_rights(board: Board, turn: Option<Color>) -> Position {
        Position::new(board, &Setup { turn, ..Setup::default() })
    }

    /// The pieces.
    pub fn board(&self) -> &Board {
        with_core!(self, |core| core.pieces().board())
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.state().turn
    }

    /// The number of the move that is about to be played, which starts at 1.
    pub fn move_number(&self) -> u32 {
        self.state().clocks.fullmove
    }

    /// The half-moves since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.state().clocks.halfmoves
    }

    /// How many of the positions before it could come back. After 75 moves the game is over.
    pub(crate) fn reversible_plies(&self) -> u32 {
        self.halfmove_clock().min(150)
    }

    /// The legal moves, in an order that depends on nothing but the position. None takes a king.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        with_core!(self, |core| core.legal_moves())
    }

    /// The squares of all pieces that attack a king, sorted.
    pub fn checkers(&self) -> Vec<Square> {
        with_core!(self, |core| core.all_checkers().sorted())
    }

    /// The squares of the mover's pieces that are pinned to its king, sorted.
    pub fn pinned(&self) -> Vec<Square> {
        with_core!(self, |core| core.pinned().sorted())
    }

    /// The move that led here. There is none after a null move, or once the board or the turn has been changed.
    pub fn last_move(&self) -> Option<Move> {
        self.arrival()?.play
    }

    /// A 64-bit hash that is equal for positions that repeat: the move counters do not count.
    /// It is the same on every machine, but may change with a release.
    pub fn key(&self) -> u64 {
        with_core!(self, |core| core.key())
    }

    /// Perft: the number of ways to play `depth` half-moves from here, by which move generators are compared.
    pub fn perft(&self, depth: u8) -> u64 {
        with_core!(self, |core| perft(core, depth))
    }

    pub(crate) fn size(&self) -> Size {
        self.board().size()
    }

    pub(crate) fn state(&self) -> &PositionState {
        with_core!(self, |core| core.state())
    }

    /// The last move or null move, with its number.
    pub(crate) fn arrival(&self) -> Option<&LastMove> {
        with_core!(self, |core| core.last_move())
    }

    /// The half-moves played since the position was set up.
    pub(crate) fn ply(&self) -> u32 {
        self.arrival().map_or(0, |last| last.ply)
    }

    /// The position in which the last move was played.
    pub(crate) fn before(&self) -> Option<Position> {
        with_core!(self, |core| core.before().map(Position::from))
    }

    pub(crate) fn turn_is_guessed(&self) -> bool {
        matches!(with_core!(self, |core| core.origin()), Origin::SetUp { turn_is_guessed: true, .. })
    }

    pub(crate) fn set_turn(&mut self, color: Color) {
        with_core!(mut self, |core| core.set_turn(color));
    }

    /// The same board as if `color` were to move. Only the true mover may take en passant.
    pub(crate) fn with_turn(&self, color: Color) -> Position {
        with_core!(self, |core| core.with_turn(color).into())
    }

    /// Plays a legal move, or passes.
    pub(crate) fn advance(&mut self, play: Option<Move>) {
        with_core!(mut self, |core| match play {
            Some(play) => core.play(play),
            None => core.pass(),
        });
    }

    /// After a legal move, or a pass.
    pub(crate) fn after(&self, play: impl Into<Option<Move>>) -> Position {
        let mut after = self.clone();
        after.advance(play.into());
        after
    }

    /// What would set this position up again.
    pub(crate) fn setup(&self) -> Setup {
        with_core!(self, |core| Setup {
            turn: (!self.turn_is_guessed()).then_some(core.turn()),
            castling: core.castling_claims(),
            en_passant: core.passed_square(),
            clocks: core.state().clocks,
        })
    }

    /// The position by itself: its turn is no guess, and no move has led to it.
    pub(crate) fn standalone(&self) -> Position {
        Position::new(self.board().clone(), &Setup { turn: Some(self.turn()), ..self.setup() })
    }

    /// This position with its pieces rearranged by hand. Rights that still hold are kept.
    pub(crate) fn with_board(&self, board: Board) -> Position {
        let mut setup = Setup { castling: with_core!(self, |core| core.claims_that_outlast(&board)), ..self.setup() };
        setup.en_passant.take_if(|square| !board.size().contains(*square));
        let mut position = Position::new(board, &setup);
        with_core!(mut position, |core| core.forget_dropped_rights());
        position
    }

    /// Whether some right to castle has its king or its rook off the usual square.
    pub(crate) fn has_chess960_rights(&self) -> bool {
        let is_unusual = |(color, wing): (Color, Wing)| {
            let rook = with_core!(self, |core| core.castling_rook(color, wing));
            rook.zip(self.board().king(color))
                .is_some_and(|(rook, king)| rook.file() != wing.corner() || king.file() != 4)
        };
        Color::BOTH.into_iter().flat_map(|color| Wing::BOTH.map(|wing| (color, wing))).any(is_unusual)
    }

    /// All that the rule of repetition compares.
    pub(crate) fn identity(&self) -> impl Eq + Hash {
        let en_passant = with_core!(self, |core| core.legal_en_passant());
        (self.board(), self.turn(), self.state().castling.bits(), en_passant)
    }
}

fn perft<S: SquareSet>(position: &Core<S>, depth: u8) -> u64 {
    let Some(below) = depth.checked_sub(1) else { return 1 };
    let mut moves = MoveList::default();
    position.add_moves(!S::EMPTY, !S::EMPTY, &mut moves);
    if below == 0 {
        return moves.len() as u64;
    }
    let mut leaves = 0;
    for &play in &moves {
        let mut after = position.clone();
        after.play(play);
        leaves += perft(&after, below);
    }
    leaves
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.identity() == other.identity() && self.state().clocks == other.state().clocks
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.key(), self.state().clocks).hash(hasher);
    }
}
