//! The keys of a report's JSON object.

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Source,
    Id,
    File,
    Line,
    Ply,
    Move,
    Fen,
    Turn,
    Status,
    Checkers,
    CanCapture,
    Escapes,
    Checks,
    Threats,
    Captures,
    Forbidden,
    Hanging,
    Motifs,
    Problems,
    Dropped,
    Tags,
    Tactic,
    Danger,
    Advice,
    Ending,
    Mistake,
    Why,
}

impl Key {
    /// In the order of the object.
    pub const NAMED: [(Key, &str); 27] = [
        (Key::Source, "source"),
        (Key::Id, "id"),
        (Key::File, "file"),
        (Key::Line, "line"),
        (Key::Ply, "ply"),
        (Key::Move, "move"),
        (Key::Fen, "fen"),
        (Key::Turn, "turn"),
        (Key::Status, "status"),
        (Key::Checkers, "checkers"),
        (Key::CanCapture, "can_capture"),
        (Key::Escapes, "escapes"),
        (Key::Checks, "checks"),
        (Key::Threats, "threats"),
        (Key::Captures, "captures"),
        (Key::Forbidden, "forbidden"),
        (Key::Hanging, "hanging"),
        (Key::Motifs, "motifs"),
        (Key::Problems, "problems"),
        (Key::Dropped, "dropped"),
        (Key::Tags, "tags"),
        (Key::Tactic, "tactic"),
        (Key::Danger, "danger"),
        (Key::Advice, "advice"),
        (Key::Ending, "ending"),
        (Key::Mistake, "mistake"),
        (Key::Why, "why"),
    ];
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_unit_variant("Key", *self as u32, Key::NAMED[*self as usize].1)
    }
}
