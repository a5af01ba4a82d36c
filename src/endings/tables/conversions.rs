//! What is legal in one placement, for all squares of Black's king at once, and the moves that leave its table.

use super::material::{Man, Placement, without};
use crate::board::{Board, Color, PieceKind, Pieces, Size, Square, SquareSet};
use crate::rules::{Core, Move, Setup};

/// A board's size, with what is slow to work out on a large one.
pub(super) struct Geometry<S> {
    pub size: Size,
    area: S,
    /// By both squares.
    between: Vec<S>,
}

/// A capture or a pawn's move.
pub(super) struct Conversion<S> {
    pub after: Placement,
    /// Black's king on one of these is in its way.
    pub path: S,
    /// The placement after an answer en passant, if it allows one.
    pub en_passant: Option<Placement>,
}

pub(super) fn occupied<S: SquareSet>(men: &Placement) -> S {
    men.iter().fold(S::EMPTY, |all, man| all | S::of(man.square))
}

impl<S: SquareSet> Geometry<S> {
    /// `squares` are all those of the board, in the order of [`Size::index_of`].
    pub fn new(size: Size, squares: &[Square]) -> Geometry<S> {
        let between = squares.iter().flat_map(|&one| squares.iter().map(move |&other| S::between(one, other)));
        Geometry { size, area: S::area(size), between: between.collect() }
    }

    #[inline]
    pub fn between(&self, one: Square, other: Square) -> S {
        self.between[self.size.index_of(one) * self.size.area() + self.size.index_of(other)]
    }

    #[inline]
    pub fn attacks(&self, man: Man, occupied: S) -> S {
        S::attacks(man.piece, man.square, occupied, self.size) & self.area
    }

    /// Where Black's king may stand with White to move, and so where it may step.
    pub fn unattacked(&self, men: &Placement) -> S {
        let (occupied, white) = (occupied::<S>(men), men.iter().filter(|man| man.piece.color == Color::White));
        white.fold(self.area & !occupied, |free, &man| free & !self.attacks(man, occupied))
    }

    /// Where it may stand with Black to move: where White's king is not in check.
    pub fn lawful(&self, men: &Placement) -> S {
        let (occupied, king) = (occupied::<S>(men), men[0].square);
        let black = men.iter().filter(|man| man.piece.color == Color::Black);
        let checkers = black.filter(|&&man| self.attacks(man, occupied).has(king));
        let free = self.area & !occupied & !self.attacks(men[0], occupied);
        checkers.fold(free, |free, checker| free & self.between(checker.square, king))
    }

    /// Of a side's pieces, whether or not they leave its king in check.
    pub fn conversions(&self, men: &Placement, side: Color, conversions: &mut Vec<Conversion<S>>) {
        let occupied = occupied(men);
        conversions.clear();
        for (index, &man) in men.iter().enumerate().filter(|(_, man)| man.piece.color == side && !man.is_pawn()) {
            for (prey, &Man { piece, square }) in men.iter().enumerate().skip(1) {
                if piece.color != side && self.attacks(man, occupied).has(square) {
                    let mut after = men.clone();
                    after[index].square = square;
                    let path = self.between(man.square, square);
                    conversions.push(Conversion { after: without(&after, prey), path, en_passant: None });
                }
            }
        }
        if men.iter().any(|man| man.piece == PieceKind::Pawn.of(side)) {
            self.add_pawn_moves(men, side, conversions);
        }
    }

    /// The rules make these, on a board without kings, where no check can forbid one.
    fn add_pawn_moves(&self, men: &Placement, side: Color, conversions: &mut Vec<Conversion<S>>) {
        let mut pieces = Pieces::<S>::new(Board::empty(self.size));
        men[1..].iter().for_each(|man| pieces.put(man.square, man.piece));
        let position = Core::new(pieces, &Setup { turn: Some(side), ..Setup::default() });
        for &play in position.moves_between(position.pieces().kind(PieceKind::Pawn), !S::EMPTY).iter() {
            let path = self.between(play.from(), play.to()) | S::of(play.to());
            if !path.has(men[0].square) {
                let after = played(men, play);
                let en_passant = position.after(play).legal_en_passant().map(|answer| played(&after, answer));
                conversions.push(Conversion { after, path, en_passant });
            }
        }
    }
}

fn played(men: &Placement, play: Move) -> Placement {
    let moved = |&man: &Man| match man.square == play.from() {
        true => Man { piece: play.arriving().of(man.piece.color), square: play.to() },
        false => man,
    };
    men.iter().filter(|man| man.square != play.victim_square()).map(moved).collect()
}
