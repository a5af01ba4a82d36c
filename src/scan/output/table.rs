//! The CSV format.

use serde_json::Value;

use super::batch::Batch;
use crate::render::key::Key;
use crate::render::{Field, Report};
use crate::scan::Scan;

const USUAL_FIELDS: &str = "source id ply move fen turn status checkers hanging tags";
const SEARCH_FIELDS: &str = " tactic.san tactic.mate tactic.gain tactic.themes danger.san";

pub(crate) fn usual_fields(searches: bool) -> Vec<Field> {
    let names = [USUAL_FIELDS, if searches { SEARCH_FIELDS } else { "" }].concat();
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}

/// A kept name that is also a field's is told from it by a prefix.
pub(crate) fn kept_columns(scan: &Scan) -> Vec<String> {
    let fields: Vec<String> = scan.fields.iter().map(Field::to_string).collect();
    scan.keep.iter().map(|name| if fields.contains(name) { format!("kept.{name}") } else { name.clone() }).collect()
}

pub(crate) fn header(scan: &Scan) -> Batch {
    let (mut table, mut batch) = (CsvTable::default(), Batch::default());
    for name in scan.fields.iter().map(Field::to_string).chain(kept_columns(scan)) {
        table.write_text(&name, &mut batch.text);
    }
    table.end_row(&mut batch.text);
    batch
}

#[derive(Default)]
pub(crate) struct CsvTable {
    /// Built at the first cell, since most scans need none.
    writer: Option<Box<csv_core::Writer>>,
    is_in_row: bool,
    cell: Vec<u8>,
}

impl CsvTable {
    pub fn write_row(&mut self, report: &Report, out: &mut Vec<u8>) {
        let is_stdin = report.source.is_some_and(|source| source.file == "-");
        for field in report.fields {
            match field.key {
                Key::Fen => crate::notation::fen::write(report.position(), &mut self.cell),
                key => {
                    flatten(&field.value(report), &mut self.cell);
                    if key == Key::Id || (matches!(key, Key::Source | Key::File) && !is_stdin) {
                        self.disarm();
                    }
                }
            }
            self.end_cell(out);
        }
        for value in report.kept.1 {
            self.write_text(&value.as_ref().map(|value| value.text()).unwrap_or_default(), out);
        }
        self.end_row(out);
    }

    #[cfg(feature = "cli")]
    pub fn write_values(&mut self, values: &[Value], out: &mut Vec<u8>) {
        for value in values {
            flatten(value, &mut self.cell);
            self.write_text("", out);
        }
        self.end_row(out);
    }

    fn write_text(&mut self, text: &str, out: &mut Vec<u8>) {
        self.cell.extend(text.as_bytes());
        self.disarm();
        self.end_cell(out);
    }

    /// Puts an apostrophe before a cell that a spreadsheet would run.
    fn disarm(&mut self) {
        let cell = String::from_utf8_lossy(&self.cell);
        let is_number = cell.parse::<f64>().is_ok() && cell.contains(|symbol: char| symbol.is_ascii_digit());
        let formula = cell.trim_start().strip_prefix(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if cell.starts_with(['\t', '\r']) || (formula.is_some_and(|rest| !rest.is_empty()) && !is_number) {
            self.cell.insert(0, b'\'');
        }
    }

    fn end_cell(&mut self, out: &mut Vec<u8>) {
        let writer = self.writer.get_or_insert_default();
        // A closing quote, a comma, an opening quote, and each byte twice.
        append(out, 3 + 2 * self.cell.len(), |room| {
            let comma = if self.is_in_row { writer.delimiter(room).1 } else { 0 };
            comma + writer.field(&self.cell, &mut room[comma..]).2
        });
        self.is_in_row = true;
        self.cell.clear();
    }

    fn end_row(&mut self, out: &mut Vec<u8>) {
        append(out, 3, |room| self.writer.get_or_insert_default().terminator(room).1);
        self.is_in_row = false;
    }
}

fn append(out: &mut Vec<u8>, most: usize, write: impl FnOnce(&mut [u8]) -> usize) {
    let start = out.len();
    out.resize(start + most, 0);
    let length = write(&mut out[start..]);
    out.truncate(start + length);
}

/// A list is joined by spaces. An object stands for its move, its square or its kind, or else for its lists of moves.
fn flatten(value: &Value, cell: &mut Vec<u8>) {
    let word = match value {
        Value::Null => return,
        Value::Array(items) => return items.iter().for_each(|item| flatten(item, cell)),
        Value::Object(object) => {
            return match ["san", "uci", "square", "kind", "result"].iter().find_map(|&key| object.get(key)) {
                Some(name) => flatten(name, cell),
                None => ["capture", "block", "flee"].iter().for_each(|key| flatten(&value[key], cell)),
            };
        }
        Value::String(text) => text,
        Value::Bool(_) | Value::Number(_) => &value.to_string(),
    };
    cell.extend((!cell.is_empty()).then_some(b' '));
    cell.extend(word.as_bytes());
}
