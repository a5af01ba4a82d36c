//! A list of moves on the stack.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::Move;
use crate::board::{Square, SquareSet};

/// Moves, as a slice. The list is on the stack up to 256 of them, which is more than any game allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    on_stack: ArrayVec<Move, 256>,
    /// All the moves, once there are more.
    on_heap: Vec<Move>,
}

impl MoveList {
    #[inline]
    pub(crate) fn push(&mut self, play: Move) {
        if self.on_stack.try_push(play).is_err() {
            self.spill(play);
        }
    }

    /// Adds a move to each of the squares.
    #[inline(always)]
    pub(crate) fn add<S: SquareSet>(&mut self, targets: S, move_to: impl Fn(Square) -> Move) {
        if self.on_stack.remaining_capacity() >= S::CAPACITY {
            self.on_stack.extend(targets.iter().map(move_to));
        } else {
            targets.iter().for_each(|to| self.push(move_to(to)));
        }
    }

    #[cold]
    fn spill(&mut self, play: Move) {
        if self.on_heap.is_empty() {
            self.on_heap.extend(&self.on_stack);
        }
        self.on_heap.push(play);
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [Move] {
        if self.on_heap.is_empty() { &mut self.on_stack } else { &mut self.on_heap }
    }

    pub(crate) fn sort_for_listing(&mut self) {
        self.as_mut_slice().sort_by_key(|play| play.listing_order());
    }
}

impl Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        if self.on_heap.is_empty() { &self.on_stack } else { &self.on_heap }
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        Moves { list: self, next: 0 }
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves {
    list: MoveList,
    next: usize,
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let play = *self.list.get(self.next)?;
        self.next += 1;
        Some(play)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.list.len() - self.next, Some(self.list.len() - self.next))
    }
}

impl ExactSizeIterator for Moves {}
