//! What a record holds besides its positions: tags, cells, opcodes or keys.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::cells::Cells;
use super::csv::CsvColumns;
use super::row;
use crate::notation::fen::epd;
use crate::notation::pgn::Remarks;
use crate::notation::pgn::Tags;
use crate::render::Kept;
use crate::text::{Error, ErrorKind, Result, decoded};

#[derive(Clone, Copy)]
pub(crate) enum Values<'a> {
    None,
    Operations(&'a [u8]),
    Cells(&'a CsvColumns, &'a Cells),
    Object(&'a JsonRecord<'a>),
    Tags(&'a Tags<'a>),
}

impl Values<'_> {
    pub fn id(self) -> Option<String> {
        match self {
            Values::None => None,
            Values::Operations(operations) => epd::operand(operations, "id").map(|id| text(&id)),
            Values::Cells(columns, cells) => cells.get(columns.id?).filter(|id| !id.is_empty()).map(text),
            Values::Object(object) => object.text(row::ID).filter(|id| !id.is_empty()),
            Values::Tags(tags) => tags.id(),
        }
    }

    /// Whether the record is one of Lichess's puzzles.
    pub fn is_puzzle(self) -> bool {
        match self {
            Values::Cells(columns, _) => columns.is_puzzles,
            Values::Object(object) => object.text(row::PUZZLE_ID).is_some(),
            _ => false,
        }
    }

    pub fn rating(self) -> Option<u32> {
        self.get("Rating")?.text().trim().parse::<f64>().ok().map(|rating| rating as u32)
    }

    pub fn get(self, name: &str) -> Option<Kept> {
        let found = match self {
            Values::None => None,
            Values::Operations(operations) => {
                let operand = epd::operand(operations, name).or_else(|| epd::operand(operations, &name.to_lowercase()));
                operand.map(|operand| text(&operand))
            }
            Values::Cells(columns, cells) => {
                let column = named(columns.names.iter().map(String::as_str).zip(0..), name)?;
                cells.get(column).map(text)
            }
            Values::Object(object) => {
                let value = named(object.0.iter().map(|(key, &value)| (key.as_str(), value)), name)?;
                return Some(Kept::Json(value.to_owned()));
            }
            Values::Tags(tags) => tags.value(name),
        };
        found.map(Kept::Text)
    }
}

/// The value of a move's `[%name …]`.
pub(crate) fn command(remarks: &Remarks, name: &str) -> Option<Kept> {
    let found = remarks.commands().into_iter().find(|(other, _)| other.eq_ignore_ascii_case(name.as_bytes()));
    found.map(|(_, value)| Kept::Text(text(value)))
}

/// Case counts only where two names differ in nothing else.
fn named<'a, T>(values: impl Iterator<Item = (&'a str, T)>, name: &str) -> Option<T> {
    let alike = values.filter(|(other, _)| other.eq_ignore_ascii_case(name));
    alike.min_by_key(|&(other, _)| other != name).map(|(_, value)| value)
}

fn text(bytes: &[u8]) -> String {
    decoded(bytes).into_owned()
}

/// A line of JSON, with its values as they are written.
pub(crate) struct JsonRecord<'a>(BTreeMap<String, &'a RawValue>);

impl JsonRecord<'_> {
    pub fn read(line: &str) -> Result<JsonRecord<'_>> {
        serde_json::from_str(line).map(JsonRecord).map_err(|error| {
            let column = error.column();
            let rest = line.get(column.saturating_sub(1)..).unwrap_or_default();
            let message = match error.classify() {
                serde_json::error::Category::Data => "The line is no JSON object.".to_owned(),
                serde_json::error::Category::Eof => "The JSON object does not end on its line.".to_owned(),
                // Python writes these for floats that JSON has no number for.
                _ if ["NaN", "Infinity"].iter().any(|word| rest.starts_with(word)) => {
                    format!("JSON has no NaN or Infinity, as at column {column}. Write null there.")
                }
                _ => format!("The JSON is malformed at column {column}."),
            };
            Error::new(ErrorKind::Format, message)
        })
    }

    /// The value of the first of these keys that it has, as a cell of CSV would hold it.
    pub fn text(&self, names: &[&str]) -> Option<String> {
        Some(Kept::Json(self.value(names)?.to_owned()).text().into_owned())
    }

    /// A string or a list of strings. Anything else would be taken for a comment of PGN.
    pub fn moves(&self) -> Result<Option<String>> {
        let moves = self.text(row::MOVES);
        if moves
            .as_deref()
            .is_some_and(|it| it.starts_with(['[', '{']) && Some(it) == self.value(row::MOVES).map(RawValue::get))
        {
            let error = Error::new(ErrorKind::Format, "The moves are objects or lists, which are not read.");
            return Err(error.with_hint("Write them as a string, or as a list of strings.".to_owned()));
        }
        Ok(moves)
    }

    fn value(&self, names: &[&str]) -> Option<&RawValue> {
        Some(names.iter().find_map(|name| self.0.iter().find(|(key, _)| row::is_named(key.as_bytes(), name)))?.1)
    }
}
