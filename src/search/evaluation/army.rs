//! One side's pieces: where they stand and what they attack. The other terms read these attack maps.

use super::geometry::{RANK_BANDS, rank_band};
use super::tally::Tally;
use super::weights::Feature;
use crate::board::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::{Color, Pieces, Square, SquareSet};

/// By a number of squares, its band: one square more matters most to a piece that has few.
const REACH_BANDS: [u8; 17] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8, 8, 8, 9];

pub(super) struct Army<S> {
    pub color: Color,
    pub king: Square,
    pub pawns: S,
    pub officers: S,
    /// What the officers are worth, in pawns.
    pub force: i32,
    /// By kind, the squares that such pieces attack.
    attacks_by: [S; 6],
    pub attacks: S,
    pub attacks_twice: S,
    /// How many officers attack a square round the enemy king.
    pub king_attackers: usize,
}

impl<S: SquareSet> Army<S> {
    /// Maps the attacks, and counts all that a piece earns by itself.
    #[inline(always)]
    pub fn survey(
        pieces: &Pieces<S>,
        color: Color,
        [king, enemy_king]: [Square; 2],
        tally: &mut impl Tally,
    ) -> Army<S> {
        let pawns = pieces.like(Pawn.of(color));
        let mut army = Army {
            color,
            king,
            pawns,
            officers: pieces.officers(color),
            force: 0,
            attacks_by: [S::EMPTY; 6],
            attacks: S::EMPTY,
            attacks_twice: S::EMPTY,
            king_attackers: 0,
        };
        army.note_attacks(King, S::range(King.of(color), king) & pieces.area());
        tally.add_placement(pieces.size(), King.of(color), king);
        for files in [-1, 1] {
            army.note_attacks(Pawn, pawns.shifted(files, color.forward()) & pieces.area());
        }
        for pawn in pawns.iter() {
            tally.add(Feature::Piece, Pawn as usize, 1);
            tally.add_placement(pieces.size(), Pawn.of(color), pawn);
        }
        if !army.officers.is_empty() {
            let ring = S::range(King.of(!color), enemy_king) & pieces.area();
            let zone = ring | ring.shifted(0, -color.forward());
            let room = !(pawns | S::of(king) | pawn_attacks(pieces, !color));
            army.survey_officers(pieces, Knight, room, zone, tally);
            army.survey_officers(pieces, Bishop, room, zone, tally);
            army.survey_officers(pieces, Rook, room, zone, tally);
            army.survey_officers(pieces, Queen, room, zone, tally);
            army.add_posts(pieces, tally);
        }
        army
    }

    pub fn attacks_by(&self, kind: PieceKind) -> S {
        self.attacks_by[kind as usize]
    }

    #[inline(always)]
    fn note_attacks(&mut self, kind: PieceKind, attacks: S) {
        self.attacks_by[kind as usize] |= attacks;
        self.attacks_twice |= self.attacks & attacks;
        self.attacks |= attacks;
    }

    #[inline(always)]
    fn survey_officers(&mut self, pieces: &Pieces<S>, kind: PieceKind, room: S, zone: S, tally: &mut impl Tally) {
        let (piece, officer) = (kind.of(self.color), kind as usize - 1);
        // A battery counts as two attacks: a bishop looks through its queen, and a rook through its queen or rook.
        let transparent = match kind {
            Bishop => pieces.kind(Queen),
            Rook => pieces.kind(Queen) | pieces.kind(Rook),
            _ => S::EMPTY,
        };
        let occupied = pieces.occupied() ^ (transparent & self.officers);
        for from in pieces.like(piece).iter() {
            let attacks = S::attacks(piece, from, occupied, pieces.size()) & pieces.area();
            self.note_attacks(kind, attacks);
            self.force += kind.value();
            tally.add(Feature::Piece, kind as usize, 1);
            tally.add_placement(pieces.size(), kind.of(self.color), from);
            let band = REACH_BANDS[(attacks & room).len().min(REACH_BANDS.len() - 1)];
            tally.add(Feature::Reach, 10 * officer + usize::from(band), 1);
            if attacks.meets(zone) {
                self.king_attackers += 1;
                tally.add(Feature::ZoneHits, officer, (attacks & zone).len());
            }
            if kind == Bishop {
                let its_colour = if from.is_dark() { S::DARK } else { !S::DARK };
                tally.add(Feature::BishopPawns, 0, (self.pawns & its_colour).len().min(8));
            } else if kind == Rook {
                let file = S::file(from.file());
                tally.add_if(Feature::RookFile, (!file.meets(pieces.kind(Pawn))).into(), !file.meets(self.pawns));
            }
        }
    }

    /// The bishop pair, outposts and development.
    #[inline(always)]
    fn add_posts(&self, pieces: &Pieces<S>, tally: &mut impl Tally) {
        let (size, color) = (pieces.size(), self.color);
        let [knights, bishops, queens] = [Knight, Bishop, Queen].map(|kind| pieces.like(kind.of(color)));
        tally.add_if(Feature::TwoBishops, 0, bishops.has_both_colours());

        let contested = pawn_attacks(pieces, !color);
        let posts = self.attacks_by(Pawn) & !contested & !contested.ahead(-color.forward());
        for post in (posts & (knights | bishops)).iter() {
            tally.add_if(Feature::Outpost, bishops.has(post).into(), rank_band(size, color, post) >= RANK_BANDS / 2);
        }

        let home = S::rank(size.rank_of(color, 0));
        let undeveloped = ((knights | bishops) & home).len();
        tally.add(Feature::Undeveloped, 0, undeveloped);
        tally.add(Feature::EarlyQueen, 0, undeveloped * usize::from(queens.meets(!home)));
    }
}

/// The squares of the board that a side's pawns attack.
#[inline(always)]
pub(crate) fn pawn_attacks<S: SquareSet>(pieces: &Pieces<S>, color: Color) -> S {
    pieces.like(Pawn.of(color)).diagonally_ahead(color.forward()) & pieces.area()
}
