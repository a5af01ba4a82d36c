//! Which table a position belongs to, and which tables that one leads to.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::symmetry::Symmetry;
use crate::board::{Color, Piece, PieceKind, Size, Square};
use crate::rules::PROMOTIONS;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::endings) struct Man {
    pub piece: Piece,
    pub square: Square,
}

/// All the pieces but Black's king, whose squares are handled as one set.
pub(in crate::endings) type Placement = ArrayVec<Man, 3>;

/// What a table holds: its pieces, White's king first, with each pawn on one square. So every move within a table
/// can be taken back, and every other move leads to a table that is solved before it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::endings) struct Material {
    pub(super) size: Size,
    /// The square of any piece but a pawn is a1.
    pub(super) men: Placement,
}

/// A placement as its table has it.
pub(in crate::endings) struct Entry {
    pub material: Material,
    pub(super) men: Placement,
    pub(super) symmetry: Symmetry,
}

impl Man {
    pub(super) fn is_pawn(&self) -> bool {
        self.piece.kind == PieceKind::Pawn
    }
}

impl Material {
    /// `None` if White has only its king, which needs no table.
    pub fn entry(size: Size, men: &Placement) -> Option<Entry> {
        let image = |symmetry: Symmetry| {
            let mut image: Placement =
                men.iter().map(|&it| Man { square: symmetry.of(it.square, size), ..it }).collect();
            image.sort_unstable_by_key(|it| (it.piece.color as u8, Reverse(it.piece.kind as u8), it.square));
            image
        };
        let pawns = |men: Placement| men.into_iter().filter(Man::is_pawn).map(|pawn| pawn.square);
        let plain = image(Symmetry::default());
        plain.get(1).filter(|second| second.piece.color == Color::White)?;
        let symmetry = match plain.iter().any(Man::is_pawn) {
            true if pawns(image(Symmetry::LEFT_TO_RIGHT)).lt(pawns(plain.clone())) => Symmetry::LEFT_TO_RIGHT,
            true => Symmetry::default(),
            false => Symmetry::towards_a1(plain[0].square, size),
        };
        let men = image(symmetry);
        let anywhere = |&man: &Man| if man.is_pawn() { man } else { Man { square: Square::new(0, 0), ..man } };
        Some(Entry { material: Material { size, men: men.iter().map(anywhere).collect() }, men, symmetry })
    }

    /// Every table that a capture or a pawn's move leads to, and a few more.
    pub(super) fn successors(&self) -> Vec<Material> {
        let mut placements = Vec::new();
        for (index, &man) in self.men.iter().enumerate().skip(1) {
            placements.push(without(&self.men, index));
            for (files, ranks) in [(0, 1), (0, 2), (-1, 1), (1, 1)].into_iter().filter(|_| man.is_pawn()) {
                for arrived in self.arrivals(man, man.square.shifted(files, ranks * man.piece.color.forward())) {
                    let mut men = self.men.clone();
                    men[index] = arrived;
                    let prey = (1..men.len()).filter(|&other| men[other].piece.color != man.piece.color);
                    if files == 0 { placements.push(men) } else { placements.extend(prey.map(|it| without(&men, it))) }
                }
            }
        }
        placements.retain(
            |men| !matches!(men[..], [_, one, other] if one.is_pawn() && other.is_pawn() && one.square == other.square),
        );
        placements.iter().filter_map(|men| Some(Material::entry(self.size, men)?.material)).collect()
    }

    /// What a pawn can be once it has come to a square.
    fn arrivals(&self, pawn: Man, square: Square) -> impl Iterator<Item = Man> {
        let kinds: &[PieceKind] = match square {
            _ if !self.size.contains(square) => &[],
            _ if square.rank() == self.size.rank_of(!pawn.piece.color, 0) => &PROMOTIONS,
            _ => &[PieceKind::Pawn],
        };
        kinds.iter().map(move |kind| Man { piece: kind.of(pawn.piece.color), square })
    }

    /// How many placements it has, which is about how long it takes.
    pub(super) fn placements(&self) -> usize {
        self.men.iter().filter(|man| !man.is_pawn()).map(|_| self.size.area()).product()
    }
}

pub(super) fn without(men: &Placement, index: usize) -> Placement {
    let mut others = men.clone();
    others.remove(index);
    others
}
