//! What a line wins, piece by piece.

use crate::analysis::NamedMove;
use crate::board::{PieceKind, Square};
use crate::rules::Move;

/// Even trades are left out, a knight for a bishop too. A piece that is made and then taken counts as its pawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spoils {
    /// For the side that starts the line, and then for the other: what it takes with which move, the greatest first.
    pub taken: [Vec<(usize, PieceKind)>; 2],
    /// What each side's pawns become.
    pub made: [Vec<PieceKind>; 2],
}

impl Spoils {
    pub fn of(moves: &[Move]) -> Spoils {
        let mut spoils = Spoils::default();
        let mut promoted: Vec<(Square, usize, PieceKind)> = Vec::new();
        for (index, play) in moves.iter().enumerate() {
            let side = index % 2;
            if let Some(victim) = play.victim() {
                let was_pawn = promoted.extract_if(.., |(square, ..)| *square == play.to()).count() > 0;
                spoils.taken[side].push((index, if was_pawn { PieceKind::Pawn } else { victim }));
            }
            promoted.iter_mut().filter(|(square, ..)| *square == play.from()).for_each(|piece| piece.0 = play.to());
            promoted.extend(play.promotion().map(|kind| (play.to(), side, kind)));
        }
        promoted.into_iter().for_each(|(_, side, kind)| spoils.made[side].push(kind));

        spoils.cancel_trades();
        spoils.taken.iter_mut().for_each(|taken| taken.sort_by_key(|&(_, kind)| std::cmp::Reverse(kind as u8)));
        spoils
    }

    /// Of a line, with the move before it if that counts.
    pub fn after(first: Option<Move>, line: &[NamedMove]) -> Spoils {
        Spoils::of(&first.into_iter().chain(line.iter().map(NamedMove::as_move)).collect::<Vec<_>>())
    }

    /// The greatest piece that is won, and the move that takes it.
    pub fn prize(&self) -> Option<(usize, PieceKind)> {
        self.taken[0].first().copied()
    }

    /// How many pieces the side that starts the line wins or makes.
    pub fn count(&self) -> usize {
        self.taken[0].len() + self.made[0].len()
    }

    /// Each loss is set against the nearest gain of the same kind, and then of the same worth.
    fn cancel_trades(&mut self) {
        let [won, lost] = &mut self.taken;
        let is_alike: [fn(PieceKind, PieceKind) -> bool; 2] = [|a, b| a == b, |a, b| a.value() == b.value()];
        for is_alike in is_alike {
            lost.retain(|&(index, kind)| {
                let trades = (0..won.len()).filter(|&at| is_alike(won[at].1, kind));
                trades.min_by_key(|&at| won[at].0.abs_diff(index)).map(|at| won.remove(at)).is_none()
            });
        }
    }
}
