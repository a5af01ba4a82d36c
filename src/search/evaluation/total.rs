//! Counts both sides' features, and sums them.

use super::army::Army;
use super::endgame::{self, WHOLE};
use super::feature::Pair;
use super::tally::Tally;
use super::weights::Feature;
use super::{king, pawns, threats};
use crate::board::PieceKind::{Bishop, Knight, Pawn, Queen, Rook};
use crate::board::{ByColor, Color, SquareSet};
use crate::rules::Core;
use crate::search::score::{PAWN, Score};

/// The mover's standing, without a look at any move. Without both kings it is the material.
pub(crate) fn evaluate<S: SquareSet>(position: &Core<S>) -> Score {
    S::accelerated(
        #[inline(always)]
        || {
            let Some(count) = Count::<S, Pair>::of(position) else { return material(position) };
            let lead = tapered(count.tallies[position.turn()] - count.tallies[!position.turn()], count.phase);
            lead * count.winning_chances(position, lead) / WHOLE
        },
    )
}

/// The mover's lead by the usual values of 1, 3, 3, 5 and 9 pawns.
pub(crate) fn material<S: SquareSet>(position: &Core<S>) -> Score {
    let of = |color| {
        let kinds = [Pawn, Knight, Bishop, Rook, Queen].into_iter();
        kinds.map(|kind| kind.value() * position.pieces().like(kind.of(color)).len() as Score).sum::<Score>()
    };
    PAWN * (of(position.turn()) - of(!position.turn()))
}

fn tapered(amount: Pair, phase: i32) -> Score {
    (amount.middlegame() * phase + amount.endgame() * (WHOLE - phase)) / WHOLE
}

/// Both sides' features, counted.
pub(crate) struct Count<S, T> {
    white: Army<S>,
    black: Army<S>,
    pub tallies: ByColor<T>,
    pub phase: i32,
}

impl<S: SquareSet, T: Tally> Count<S, T> {
    /// `None` without both kings.
    #[inline(always)]
    pub fn of(position: &Core<S>) -> Option<Count<S, T>> {
        let pieces = position.pieces();
        let (white_king, black_king) = (pieces.king(Color::White)?, pieces.king(Color::Black)?);
        let (mut for_white, mut for_black) = (T::default(), T::default());
        let white = Army::survey(pieces, Color::White, [white_king, black_king], &mut for_white);
        let black = Army::survey(pieces, Color::Black, [black_king, white_king], &mut for_black);
        let white_race = add_side(position, &white, &black, &mut for_white);
        let black_race = add_side(position, &black, &white, &mut for_black);
        pawns::add_race(white_race, black_race, &mut for_white);
        pawns::add_race(black_race, white_race, &mut for_black);
        let phase = endgame::phase(pieces, [&white, &black]);
        Some(Count { white, black, tallies: ByColor::new(for_white, for_black), phase })
    }

    /// The part of the mover's lead, or of its deficit, that counts.
    #[inline(always)]
    pub fn winning_chances(&self, position: &Core<S>, lead: Score) -> i32 {
        match if lead > 0 { position.turn() } else { !position.turn() } {
            Color::White => endgame::winning_chances(position.pieces(), &self.white, &self.black),
            Color::Black => endgame::winning_chances(position.pieces(), &self.black, &self.white),
        }
    }
}

/// Counts the features that need both sides' attacks, and returns what [`pawns::add_passed`] does.
#[inline(always)]
fn add_side<S: SquareSet>(position: &Core<S>, us: &Army<S>, them: &Army<S>, tally: &mut impl Tally) -> Option<u16> {
    tally.add_if(Feature::ToMove, 0, position.turn() == us.color);
    pawns::add_structure(us, them, tally);
    king::add_shelter(position, us, them, tally);
    king::add_attack(position.pieces(), us, them, tally);
    threats::add_threats(position, us, them, tally);
    endgame::add_drive(position.pieces(), us, them, tally);
    pawns::add_passed(position, us, them, tally)
}
