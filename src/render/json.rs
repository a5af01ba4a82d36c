//! The JSON object of a report. Each key is worked out only if it is written.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use super::field::Field;
use super::json_writer;
use super::key::Key;
use super::report::{Report, written};
use crate::analysis::{NamedMove, Sans, Why};
use crate::board::Color;
use crate::coach::{Advice, Mistake, MistakeKind, Reason};
use crate::endings::{Ending, Wdl};
use crate::notation::fen;
use crate::tactics::{Tactic, Theme};

/// One key's value in one report.
struct Entry<'a, 'r>(pub &'a Report<'r>, pub Key);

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
            Key::Advice => report.outlook.advice().serialize(out),
            Key::Ending => report.outlook.ending().serialize(out),
            Key::Mistake => report.mistake.or_else(|| report.outlook.mistake()).serialize(out),
            Key::Why => report.why.and_then(|square| Why::of(study, square)).serialize(out),
        }
    }
}

impl Field {
    /// A part of a list is the list of that part of each item.
    pub(crate) fn value(self, report: &Report) -> Value {
        let whole = serde_json::to_value(Entry(report, self.key)).unwrap_or_default();
        let Some(part) = self.part else { return whole };
        let part_of = |mut object: Value| object.get_mut(part).map(Value::take).unwrap_or_default();
        match whole {
            Value::Array(items) => items.into_iter().map(part_of).collect(),
            _ => part_of(whole),
        }
    }
}

/// A field's value in one report.
struct FieldOf<'a, 'r>(pub &'a Report<'r>, pub Field);

impl Serialize for FieldOf<'_, '_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let FieldOf(report, field) = *self;
        if field.part.is_some() { field.value(report).serialize(out) } else { Entry(report, field.key).serialize(out) }
    }
}

impl Serialize for Report<'_> {
    /// The object of [`Report::json`].
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let is_present = |key| match key {
            Key::Tactic | Key::Danger | Key::Advice | Key::Ending => self.outlook.search.is_some(),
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
    /// One JSON object, with a line break after it.
    pub fn json(&self) -> String {
        written(|out| self.write_json(out))
    }

    pub(crate) fn write_json(&self, out: &mut Vec<u8>) {
        json_writer::write_line(self, out);
    }
}

impl Serialize for Tactic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct TacticObject<'a> {
            #[serde(flatten)]
            play: NamedMove,
            side: Color,
            mate: Option<u32>,
            gain: Option<i32>,
            line: Sans<'a>,
            themes: &'a [Theme],
            text: String,
        }
        let Tactic { play, side, mate, gain, ref line, ref themes, .. } = *self;
        TacticObject { play, side, mate, gain, line: Sans(line), themes, text: self.text() }.serialize(serializer)
    }
}

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct AdviceObject<'a> {
            #[serde(flatten)]
            play: NamedMove,
            side: Color,
            score: Option<i32>,
            line: Sans<'a>,
            reasons: Vec<Reason>,
            text: String,
        }
        let Advice { play, side, score, ref line, .. } = *self;
        AdviceObject { play, side, score, line: Sans(line), reasons: self.reasons(), text: self.text() }
            .serialize(serializer)
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct EndingObject<'a> {
            result: Wdl,
            mate: Option<u32>,
            moves: &'a [NamedMove],
            text: String,
        }
        let Ending { result, mate, ref moves, .. } = *self;
        EndingObject { result, mate, moves, text: self.text() }.serialize(serializer)
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct MistakeObject<'a> {
            kind: MistakeKind,
            side: Color,
            loss: Option<i32>,
            better: Option<NamedMove>,
            reply: Option<&'a Tactic>,
            themes: &'a [Theme],
            line: Sans<'a>,
            text: String,
        }
        let Mistake { kind, side, loss, better, ref reply, .. } = *self;
        let (reply, themes, line) = (reply.as_ref(), self.themes(), Sans(&self.line));
        MistakeObject { kind, side, loss, better, reply, themes, line, text: self.text() }.serialize(serializer)
    }
}
