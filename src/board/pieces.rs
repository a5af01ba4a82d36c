//! A board's pieces as sets of squares, and who attacks what. Legality, pins and exchanges all ask here.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::{Board, ByColor, Cell, Color, Piece, PieceKind, Size, Small, Square, SquareSet};

/// Every square that these methods take is on the board.
#[derive(Clone, Debug)]
pub(crate) struct Pieces<S> {
    board: Board,
    kinds: [S; 6],
    sides: ByColor<S>,
    area: S,
}

impl Pieces<Small> {
    /// An 8×8 board from the bytes of its cells, in the order of a FEN. `None` if a side has two kings.
    #[inline(always)]
    pub fn of_cells<S: Simd>(cells: u8x64<S>) -> Option<Pieces<Small>> {
        let mut kinds = [Small::EMPTY; 6];
        for kind in PieceKind::ALL {
            kinds[kind as usize] =
                Small((cells & !Cell::BLACK).simd_eq(Cell::of(kind.of(Color::White)).0).to_bitmask());
        }
        let (empty, black) = (cells.simd_eq(0).to_bitmask(), cells.simd_ge(Cell::BLACK).to_bitmask());
        let sides = ByColor::new(Small(!empty ^ black), Small(black));
        if Color::BOTH.iter().any(|&color| (kinds[PieceKind::King as usize] & sides[color]).has_many()) {
            return None;
        }
        let board = Board::standard(cells.to_array().map(Cell));
        Some(Pieces { board, kinds, sides, area: !Small::EMPTY })
    }
}

impl<S: SquareSet> Pieces<S> {
    /// The board has a size that `S` is for.
    pub fn new(board: Board) -> Pieces<S> {
        let (mut kinds, mut sides) = ([S::EMPTY; 6], ByColor::new(S::EMPTY, S::EMPTY));
        for (square, piece) in board.pieces() {
            kinds[piece.kind as usize] |= S::of(square);
            sides[piece.color] |= S::of(square);
        }
        Pieces { kinds, sides, area: S::area(board.size()), board }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// All squares of the board.
    pub fn area(&self) -> S {
        self.area
    }

    pub fn cell(&self, square: Square) -> Cell {
        S::cell(&self.board, square)
    }

    pub fn occupied(&self) -> S {
        self.sides[Color::White] | self.sides[Color::Black]
    }

    pub fn side(&self, color: Color) -> S {
        self.sides[color]
    }

    pub fn kind(&self, kind: PieceKind) -> S {
        self.kinds[kind as usize]
    }

    pub fn like(&self, piece: Piece) -> S {
        self.kind(piece.kind) & self.side(piece.color)
    }

    /// A side's pieces other than its pawns and its king.
    pub fn officers(&self, color: Color) -> S {
        self.side(color) & !self.kind(PieceKind::Pawn) & !self.kind(PieceKind::King)
    }

    pub fn king(&self, color: Color) -> Option<Square> {
        self.like(PieceKind::King.of(color)).first()
    }

    /// The pieces on these squares, as one reads a diagram.
    pub fn on(&self, squares: S) -> impl Iterator<Item = (Square, Piece)> {
        squares.iter().filter_map(|square| Some((square, self.cell(square).piece()?)))
    }

    /// Puts a piece on a free square.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.kinds[piece.kind as usize] |= S::of(square);
        self.sides[piece.color] |= S::of(square);
        *S::cell_mut(&mut self.board, square) = Cell::of(piece);
    }

    pub fn lift(&mut self, square: Square) {
        self.kinds.iter_mut().for_each(|kind| *kind &= !S::of(square));
        Color::BOTH.into_iter().for_each(|color| self.sides[color] &= !S::of(square));
        *S::cell_mut(&mut self.board, square) = Cell::EMPTY;
    }

    /// Empties one square, and puts a piece on the other in place of whatever stands there.
    #[inline(always)]
    pub fn shift(&mut self, from: Square, to: Square, piece: Piece) {
        // The same steps for every set, so that the compiler takes them side by side.
        let others = !(S::of(from) | S::of(to));
        let update = |set: &mut S, gains: bool| *set = *set & others | if gains { S::of(to) } else { S::EMPTY };
        self.kinds.iter_mut().enumerate().for_each(|(kind, set)| update(set, kind == piece.kind as usize));
        Color::BOTH.into_iter().for_each(|color| update(&mut self.sides[color], color == piece.color));
        *S::cell_mut(&mut self.board, from) = Cell::EMPTY;
        *S::cell_mut(&mut self.board, to) = Cell::of(piece);
    }

    /// The squares that a piece attacks from there, whatever stands on them. Some may be off the board.
    #[inline]
    pub fn attacks(&self, from: Square, piece: Piece) -> S {
        S::attacks(piece, from, self.occupied(), self.size())
    }

    /// The squares that a slider would come to attack if the first piece on each of its lines were gone.
    pub fn attacks_through_one(&self, from: Square, piece: Piece) -> S {
        let direct = self.attacks(from, piece);
        S::attacks(piece, from, self.occupied() & !direct, self.size()) & !direct
    }

    /// Every piece of side `by` that attacks `target`, whatever stands there.
    #[inline(never)]
    pub fn attackers(&self, target: Square, by: Color) -> S {
        self.attackers_among(self.occupied(), target, by)
    }

    /// The same if only the `occupied` squares held their pieces, or something that blocks.
    ///
    /// A piece attacks a square if the same piece of the other colour would attack it from there.
    #[inline(always)]
    pub fn attackers_among(&self, occupied: S, target: Square, by: Color) -> S {
        let mut attackers = self.stepping_attackers(target, by);
        for kind in [PieceKind::Bishop, PieceKind::Rook] {
            let in_range = S::range(kind.of(by), target) & self.sliding_like(kind) & self.side(by);
            if !in_range.is_empty() {
                attackers |= S::attacks(kind.of(by), target, occupied, self.size()) & in_range;
            }
        }
        attackers & occupied
    }

    /// The pieces that would attack `color`'s king once its piece has gone from one square to another, and taken
    /// whatever stood there, leaving these squares occupied.
    pub fn king_attackers_after(&self, from: Square, to: Square, color: Color, occupied: S) -> S {
        let Some(king) = self.king(color) else { return S::EMPTY };
        self.attackers_among(occupied, if from == king { to } else { king }, !color) & !S::of(to)
    }

    /// The attackers that are this very piece.
    pub fn attackers_like(&self, target: Square, piece: Piece) -> S {
        self.unblocked(self.in_range(target, piece), target)
    }

    /// The pieces like this one that would attack a square if nothing stood in their way.
    pub fn in_range(&self, target: Square, piece: Piece) -> S {
        S::range(piece.kind.of(!piece.color), target) & self.like(piece)
    }

    /// Those of some squares that have no piece between them and the target.
    #[inline(always)]
    pub fn unblocked(&self, mut squares: S, target: Square) -> S {
        for from in squares.iter() {
            squares ^= if S::between(target, from).meets(self.occupied()) { S::of(from) } else { S::EMPTY };
        }
        squares
    }

    /// The attackers of a square, and the pieces of either side that are all that shields it from one more.
    #[inline(always)]
    pub fn attackers_and_shields(&self, target: Square, by: Color) -> (S, S) {
        let (mut attackers, mut shields) = (self.stepping_attackers(target, by), S::EMPTY);
        let in_range = |kind: PieceKind| S::range(kind.of(by), target) & self.sliding_like(kind);
        for slider in ((in_range(PieceKind::Bishop) | in_range(PieceKind::Rook)) & self.side(by)).iter() {
            let between = S::between(target, slider) & self.occupied();
            attackers |= if between.is_empty() { S::of(slider) } else { S::EMPTY };
            shields |= if between.has_many() { S::EMPTY } else { between };
        }
        (attackers, shields)
    }

    fn stepping_attackers(&self, target: Square, by: Color) -> S {
        let in_range = |kind: PieceKind| S::range(kind.of(!by), target) & self.kind(kind);
        (in_range(PieceKind::Pawn) | in_range(PieceKind::Knight) | in_range(PieceKind::King)) & self.side(by)
    }

    /// The rooks or the bishops, and the queens.
    fn sliding_like(&self, kind: PieceKind) -> S {
        self.kind(kind) | self.kind(PieceKind::Queen)
    }

    /// The bits that tell this board from any other of its size.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.kinds.iter().chain([&self.sides[Color::White]]).flat_map(|set| set.words())
    }
}
