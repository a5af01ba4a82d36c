//! A value with its earlier states, and those that were undone.

use std::collections::VecDeque;

use crate::setup::edit;
use crate::text::Result;

/// Bounds the memory of an endless script.
const DEPTH: usize = 1000;

pub(crate) struct Undoable<T> {
    current: T,
    earlier: VecDeque<T>,
    undone: Vec<T>,
}

impl<T> Undoable<T> {
    pub fn new(current: T) -> Undoable<T> {
        Undoable { current, earlier: VecDeque::new(), undone: Vec::new() }
    }

    pub fn get(&self) -> &T {
        &self.current
    }

    pub fn set(&mut self, next: T) {
        self.undone.clear();
        if self.earlier.len() == DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back(std::mem::replace(&mut self.current, next));
    }

    pub fn undo(&mut self) -> Result<()> {
        let earlier = self.earlier.pop_back().ok_or_else(|| edit::nothing_to("undo"))?;
        self.undone.push(std::mem::replace(&mut self.current, earlier));
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let later = self.undone.pop().ok_or_else(|| edit::nothing_to("redo"))?;
        self.earlier.push_back(std::mem::replace(&mut self.current, later));
        Ok(())
    }

    /// Starts afresh, and returns the last state.
    pub fn restart(&mut self, first: T) -> T {
        self.earlier.clear();
        self.undone.clear();
        std::mem::replace(&mut self.current, first)
    }
}
