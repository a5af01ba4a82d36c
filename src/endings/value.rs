//! What a position or a move is worth with perfect play.

use std::cmp::Ordering;
use std::fmt;

use serde::{Serialize, Serializer};

/// Win, draw or loss, for the side to move. It displays as its name in lower case, and a win is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wdl {
    /// The other side mates, whatever the mover does.
    Loss,
    /// Neither side can force mate.
    Draw,
    /// The mover mates, whatever the other side does.
    Win,
}

/// A result with the winner's moves to mate. A quicker win and a slower loss are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Loss(u8),
    Draw,
    Win(u8),
}

impl Value {
    /// Of the move that leads to a position of this value, for the side that makes it.
    pub fn of_arrival(self) -> Value {
        match self {
            Value::Loss(moves) => Value::Win(moves.saturating_add(1)),
            Value::Draw => Value::Draw,
            Value::Win(moves) => Value::Loss(moves),
        }
    }

    pub fn wdl(self) -> Wdl {
        match self {
            Value::Loss(_) => Wdl::Loss,
            Value::Draw => Wdl::Draw,
            Value::Win(_) => Wdl::Win,
        }
    }

    pub fn mate(self) -> Option<u32> {
        match self {
            Value::Loss(moves) | Value::Win(moves) => Some(moves.into()),
            Value::Draw => None,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Win(own), Value::Win(other)) => other.cmp(own),
            _ => (self.wdl(), self.mate()).cmp(&(other.wdl(), other.mate())),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Wdl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["loss", "draw", "win"][*self as usize])
    }
}

impl Serialize for Wdl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
