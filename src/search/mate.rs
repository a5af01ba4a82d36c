//! The mate search. It tries every defence, so unlike alpha-beta's mates, its mates are proved.

use std::collections::HashMap;

use super::budget::{Budget, Spent};
use super::table::TranspositionTable;
use crate::board::SquareSet;
use crate::rules::{Core, Move, MoveList};

/// Which of the attacker's moves are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    /// Checks, and the hash move of the alpha-beta search.
    Forcing,
    All,
}

/// What has been proved about a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The shortest mate proved so far.
    mate: Option<(u8, Move)>,
    /// By width: there is no mate in this many moves.
    none_within: [u8; 2],
}

pub(crate) struct MateProver<'a> {
    pub budget: &'a mut Budget,
    hints: Option<&'a TranspositionTable>,
    known: HashMap<u64, Known>,
    /// Killer moves: by the attacker's moves left, the defence that last held.
    last_defences: [Option<Move>; MateProver::LONGEST as usize + 1],
}

impl<'a> MateProver<'a> {
    pub const LONGEST: u8 = 32;
    /// About 6 MiB.
    const MOST_KNOWN: usize = 100_000;

    pub fn new(budget: &'a mut Budget, hints: Option<&'a TranspositionTable>) -> MateProver<'a> {
        MateProver { budget, hints, known: HashMap::new(), last_defences: [None; _] }
    }

    /// The number of moves and the first move of the shortest mate in at most `most`, at this width.
    pub fn shortest<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        most: u8,
        width: Width,
    ) -> Result<Option<(u8, Move)>, Spent> {
        for moves in 1..=most {
            if let Some(play) = self.mate_within(position, moves, width)? {
                return Ok(Some((moves, play)));
            }
        }
        Ok(None)
    }

    /// A move that mates in at most that many, whatever the defence.
    pub fn mate_within<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        moves: u8,
        width: Width,
    ) -> Result<Option<Move>, Spent> {
        self.budget.spend(S::NODE_COST)?;
        let mut checks = MoveList::default();
        if moves == 1 {
            position.add_checks(&mut checks);
            self.budget.spend(S::NODE_COST * checks.len() as u64 / 2)?;
            let mates = checks.iter().filter(|&&play| !position.after(play).has_legal_move());
            return Ok(mates.min_by_key(|play| play.listing_order()).copied());
        }
        let key = position.key();
        let mut known = self.known.get(&key).copied().unwrap_or_default();
        match known.mate {
            Some((length, play)) if length <= moves => return Ok(Some(play)),
            _ if known.none_within[width as usize..].iter().any(|&none| none >= moves) => return Ok(None),
            _ => {}
        }

        position.add_checks(&mut checks);
        let hint = self.hints.and_then(|table| table.get(key)?.best).filter(|&play| position.allows(play));
        let others = if width == Width::All { position.legal_moves() } else { MoveList::default() };
        let quiet = others.iter().filter(|play| !checks.contains(play));
        let mut found = None;
        for &play in hint.iter().chain(checks.iter().chain(quiet).filter(|&&play| Some(play) != hint)) {
            if self.is_lost(&position.after(play), moves - 1, width)? {
                found = Some(play);
                break;
            }
        }

        match found {
            Some(play) => known.mate = Some((moves, play)),
            None => known.none_within[width as usize] = moves,
        }
        if self.known.len() < MateProver::MOST_KNOWN {
            self.known.insert(key, known);
        }
        Ok(found)
    }

    /// Whether the mover is mated now, or after each of its moves in at most that many.
    fn is_lost<S: SquareSet>(&mut self, position: &Core<S>, moves: u8, width: Width) -> Result<bool, Spent> {
        let mut defences = position.legal_moves();
        self.budget.spend(S::NODE_COST * (1 + defences.len() as u64 / 32))?;
        let last = self.last_defences[usize::from(moves)];
        let likeliest =
            defences.iter().enumerate().max_by_key(|&(_, &play)| play.winnings() + 2 * i32::from(Some(play) == last));
        let Some((likeliest, _)) = likeliest else { return Ok(position.is_checked()) };
        defences.as_mut_slice().swap(0, likeliest);
        for &defence in &defences {
            if self.mate_within(&position.after(defence), moves, width)?.is_none() {
                self.last_defences[usize::from(moves)] = Some(defence);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The moves of a proved mate, against the defence that lasts longest.
    ///
    /// The last three moves of a long mate are searched in full, so that the line ends with the shortest mate.
    pub fn line<S: SquareSet>(
        &mut self,
        position: &Core<S>,
        (moves, first): (u8, Move),
        width: Width,
    ) -> Result<Vec<Move>, Spent> {
        let after = position.after(first);
        let mut defences = after.legal_moves();
        defences.as_mut_slice().sort_by_key(|&defence| unnaturalness(&after, first, defence));
        let mut longest: Vec<Move> = Vec::new();
        for &defence in &defences {
            let next = after.after(defence);
            let short = self.shortest(&next, (moves - 1).min(2), Width::All)?;
            let Some(mate) = (if short.is_some() { short } else { self.shortest(&next, moves - 1, width)? }) else {
                return Err(Spent);
            };
            if 2 * usize::from(mate.0) > longest.len() {
                let rest = self.line(&next, mate, width)?;
                if 1 + rest.len() > longest.len() {
                    longest = [vec![defence], rest].concat();
                }
            }
        }
        Ok([vec![first], longest].concat())
    }
}

/// Orders defences that last equally long: taking the attacking piece, other captures, then moves near the king.
fn unnaturalness<S: SquareSet>(position: &Core<S>, attack: Move, defence: Move) -> impl Ord + use<S> {
    let king = position.king().unwrap_or(defence.to());
    (defence.to() != attack.to(), -defence.winnings(), defence.to().distance(king), defence.listing_order())
}
