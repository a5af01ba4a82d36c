//! One position's result, its moves in order of merit, and the best play from it.

use std::cmp::Reverse;

use super::idea::{Ground, Point};
use super::prober::Prober;
use super::tables::Stopped;
use super::value::{Value, Wdl};
use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind};
use crate::rules::{Draw, Move, Position, Status};

/// An ending of few pieces, solved exactly. It serialises as the JSON key `ending`.
///
/// ```
/// use enprise::{Position, Search, Wdl};
///
/// let position: Position = "8/4k3/8/3K4/4P3/8/8/8 w".parse()?;
/// let ending = Search::default().ending(&position)?.unwrap();
/// assert_eq!((ending.result, ending.moves[0].san()), (Wdl::Win, "Ke5"));
/// assert!(ending.text().contains("opposition"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ending {
    /// Who is to move.
    pub side: Color,
    /// For that side, with perfect play, and without the fifty-move rule or the game's earlier positions.
    pub result: Wdl,
    /// The winner's moves to mate against the best defence.
    pub mate: Option<u32>,
    /// All the moves that keep the result, the best first.
    pub moves: Vec<NamedMove>,
    /// Every legal move with its value, in the same order.
    pub(crate) ranked: Vec<Rated>,
    pub(crate) value: Value,
    /// The best play: up to the mate, or a few moves of a draw.
    pub(crate) line: Vec<Move>,
    pub(crate) ground: Option<Ground>,
    /// Fifty moves are complete before that line mates.
    pub(crate) is_too_slow: bool,
    pub(crate) start: Position,
}

/// A move with its value for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rated {
    pub play: NamedMove,
    pub value: Value,
    /// Only a best move has one.
    pub point: Option<Point>,
}

impl Ending {
    pub(crate) fn rating_of(&self, play: Move) -> Option<Rated> {
        self.ranked.iter().copied().find(|rated| rated.play.play == play)
    }
}

impl Prober<'_> {
    /// Of moves with one value, `preferred` comes first.
    pub fn ending(&mut self, position: &Position, preferred: Option<Move>) -> Result<Ending, Stopped> {
        const PLIES_OF_A_DRAW: usize = 6;
        let value = self.value(position)?;
        let ranked = self.ranked(position, preferred)?;
        let (mut line, mut end, mut is_too_slow) = (Vec::new(), position.clone(), false);
        let mut next = ranked.first().map(|&(play, ..)| play);
        while let Some(play) = next {
            is_too_slow |= end.draw() == Some(Draw::FiftyMoves) && value != Value::Draw;
            line.push(play);
            end.advance(Some(play));
            next = match value {
                Value::Draw if line.len() == PLIES_OF_A_DRAW || end.draw() == Some(Draw::Material) => None,
                Value::Draw => self.ranked(&end, None)?.first().map(|&(play, ..)| play),
                _ => self.best(&end)?,
            };
        }
        let name = |play| position.named(play);
        let ranked: Vec<_> =
            ranked.into_iter().map(|(play, value, point)| Rated { play: name(play), value, point }).collect();
        Ok(Ending {
            side: position.turn(),
            result: value.wdl(),
            mate: value.mate(),
            moves: ranked.iter().filter(|it| it.value.wdl() == value.wdl()).map(|it| it.play).collect(),
            ground: if ranked.is_empty() { None } else { self.ground(position, value)? },
            ranked,
            value,
            line,
            is_too_slow,
            start: position.clone(),
        })
    }

    /// Of moves with one value, those that take or keep material come first, and then those that have a point.
    fn ranked(
        &mut self,
        position: &Position,
        preferred: Option<Move>,
    ) -> Result<Vec<(Move, Value, Option<Point>)>, Stopped> {
        let mut ranked = Vec::new();
        for &play in position.legal_moves().iter() {
            ranked.push((play, self.value_of(position, play)?, None));
        }
        let best = ranked.iter().map(|&(_, value, _)| value).max();
        let others_fail = ranked.iter().any(|&(_, value, _)| Some(value.wdl()) < best.map(Value::wdl));
        for (play, value, point) in ranked.iter_mut().filter(|(_, value, _)| Some(*value) == best) {
            *point = self.point(position, (*play, *value), others_fail)?;
        }
        // A king belongs in front of the pawn, if there is one.
        let pawn = position.board().pieces().find(|(_, piece)| piece.kind == PieceKind::Pawn);
        let post = pawn.map(|(square, pawn)| square.shifted(0, pawn.color.forward()));
        ranked.sort_by_cached_key(|&(play, value, point)| {
            let after = position.after(play);
            let at_stake = after.legal_moves().iter().map(|reply| reply.winnings()).max().unwrap_or(0);
            let goes_on = after.status() != Status::Stalemate;
            let merit = (value, Some(play) == preferred, goes_on, play.winnings() - at_stake, point.is_some());
            let way = post.zip(after.board().king(position.turn())).map(|(post, king)| post.distance(king));
            (Reverse(merit), way, play.listing_order())
        });
        Ok(ranked)
    }

    fn best(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        let mut best = None;
        for &play in position.legal_moves().iter() {
            let merit = (self.value_of(position, play)?, play.winnings());
            best = best.filter(|&(other, _)| other >= merit).or(Some((merit, play)));
        }
        Ok(best.map(|(_, play)| play))
    }
}
