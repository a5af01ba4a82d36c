//! The JSON object of a report. Each key is worked out only if it is written.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::field::FieldOf;
use super::{Report, json_writer};
use crate::notation::fen;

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
    Mistake,
    Why,
}

impl Key {
    /// In the order of the object.
    pub const NAMED: [(Key, &str); 25] = [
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
        (Key::Mistake, "mistake"),
        (Key::Why, "why"),
    ];
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_unit_variant("Key", *self as u32, Key::NAMED[*self as usize].1)
    }
}

/// One key's value in one report.
pub(super) struct Entry<'a, 'r>(pub &'a Report<'r>, pub Key);

impl Serialize for Entry<'_, '_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Entry(report, key) = *self;
        let (study, position, source) = (report.study(), report.position(), report.source);
        match key {
            Key::Source => report.source_name().serialize(out),
            Key::Id => report.id.serialize(out),
            Key::File => source.map(|source| source.file).serialize(out),
            Key::Line => source.map(|source| source.line).serialize(out),
            Key::Ply => {
                Some(position.ply()).filter(|&ply| ply > 0 || source.is_some_and(|it| it.is_game)).serialize(out)
            }
            Key::Move => position.last_san().as_deref().serialize(out),
            Key::Fen => fen::of(position).serialize(out),
            Key::Turn => position.turn().serialize(out),
            Key::Status => study.status().serialize(out),
            Key::Checkers => position.checkers().serialize(out),
            Key::CanCapture => report.can_capture().serialize(out),
            Key::Escapes => study.escapes().serialize(out),
            Key::Checks => study.checks().serialize(out),
            Key::Threats => study.threats().serialize(out),
            Key::Captures => study.captures().serialize(out),
            Key::Forbidden => study.forbidden().serialize(out),
            Key::Hanging => study.hanging().serialize(out),
            Key::Motifs => out.collect_seq(study.motifs()),
            Key::Problems => study.problems().serialize(out),
            Key::Dropped => study.dropped().serialize(out),
            Key::Tags => study.tags().serialize(out),
            Key::Tactic => report.outlook.tactic().serialize(out),
            Key::Danger => report.outlook.danger().serialize(out),
            Key::Mistake => report.mistake.or_else(|| report.outlook.mistake()).serialize(out),
            Key::Why => report.explained_square().serialize(out),
        }
    }
}

impl Serialize for Report<'_> {
    /// The object of [`Report::json`].
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let is_present = |key| match key {
            Key::Tactic | Key::Danger => self.outlook.search.is_some(),
            Key::Mistake => self.mistake.is_some(),
            Key::Why => self.why.is_some(),
            _ => true,
        };
        let mut object = out.serialize_map(None)?;
        for &(key, _) in Key::NAMED.iter().filter(|&&(key, _)| self.fields.is_empty() && is_present(key)) {
            object.serialize_entry(&key, &Entry(self, key))?;
        }
        for &field in self.fields {
            object.serialize_entry(&format_args!("{field}"), &FieldOf(self, field))?;
        }
        if self.is_row {
            self.kept.0.iter().zip(self.kept.1).try_for_each(|(name, value)| object.serialize_entry(name, value))?;
        } else if !self.kept.0.is_empty() {
            object.serialize_entry("kept", &KeptOf(self))?;
        }
        object.end()
    }
}

struct KeptOf<'a, 'r>(&'a Report<'r>);

impl Serialize for KeptOf<'_, '_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (names, values) = self.0.kept;
        out.collect_map(names.iter().zip(values))
    }
}

impl Report<'_> {
    pub(crate) fn write_json(&self, out: &mut Vec<u8>) {
        json_writer::write_line(self, out);
    }
}
