//! Exercises, the course, and the deck with its schedule. It has no clock and no file: both are handed in.

pub(crate) mod attempt;
pub(crate) mod conclusion;
pub(crate) mod course;
pub(crate) mod deck;
mod exercise;
pub(crate) mod goal;
mod marking;
pub(crate) mod plan;
mod posing;
pub(crate) mod record;
pub(crate) mod response;
pub(crate) mod squares;
pub(crate) mod worksheet;

pub use attempt::Attempt;
pub use course::Lesson;
pub use exercise::Exercise;
pub(crate) use exercise::Origin;
#[cfg(feature = "scan")]
pub(crate) use posing::Repeats;
pub use response::{Grade, Response};
