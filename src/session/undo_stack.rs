//! The changes that can be taken back, and those that were.

use std::collections::VecDeque;

use crate::setup::edit;
use crate::text::Result;

/// Bounds the memory of an endless script.
const DEPTH: usize = 1000;

/// A `C` says how to reverse one change. Carrying it out gives the `C` that reverses that in turn.
pub(crate) struct UndoStack<C> {
    done: VecDeque<C>,
    undone: Vec<C>,
}

impl<C> Default for UndoStack<C> {
    fn default() -> UndoStack<C> {
        UndoStack { done: VecDeque::new(), undone: Vec::new() }
    }
}

impl<C> UndoStack<C> {
    pub fn push(&mut self, reversal: C) {
        self.undone.clear();
        if self.done.len() == DEPTH {
            self.done.pop_front();
        }
        self.done.push_back(reversal);
    }

    pub fn undo(&mut self, carry_out: impl FnOnce(C) -> C) -> Result<()> {
        let reversal = self.done.pop_back().ok_or_else(|| edit::nothing_to("undo"))?;
        self.undone.push(carry_out(reversal));
        Ok(())
    }

    pub fn redo(&mut self, carry_out: impl FnOnce(C) -> C) -> Result<()> {
        let reversal = self.undone.pop().ok_or_else(|| edit::nothing_to("redo"))?;
        self.done.push_back(carry_out(reversal));
        Ok(())
    }
}
