//! A value with its earlier states.

use std::collections::VecDeque;

use crate::notation::{Result, edit};

/// Bounds the memory of an endless script.
const DEPTH: usize = 1000;

pub(crate) struct Undoable<T> {
    current: T,
    earlier: VecDeque<T>,
}

impl<T> Undoable<T> {
    pub fn new(current: T) -> Undoable<T> {
        Undoable { current, earlier: VecDeque::new() }
    }

    pub fn get(&self) -> &T {
        &self.current
    }

    pub fn set(&mut self, next: T) {
        if self.earlier.len() == DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back(std::mem::replace(&mut self.current, next));
    }

    pub fn undo(&mut self) -> Result<()> {
        self.current = self.earlier.pop_back().ok_or_else(edit::nothing_to_undo)?;
        Ok(())
    }

    /// Starts afresh, and returns the last state.
    pub fn restart(&mut self, first: T) -> T {
        self.earlier.clear();
        std::mem::replace(&mut self.current, first)
    }
}
