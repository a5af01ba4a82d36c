//! Files of kinds that are not read. Each gets one message that says what it is.

use crate::text::{Error, ErrorKind, Result, lines};

const AS_CSV: &str = "Export it as CSV.";
const UNPACK: &str = "Unpack it first.";

/// Whether a line has control characters that no text has. One may be a slip, and some suites end a line with a NUL.
pub(crate) fn is_binary(line: &[u8]) -> bool {
    has_controls(lines::trim(line))
}

fn has_controls(bytes: &[u8]) -> bool {
    bytes.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).nth(1).is_some()
}

/// `head` is the file's start, up to the end of a binary line.
pub(crate) fn binary(head: &[u8]) -> Error {
    known_binary(head).unwrap_or_else(|| Error::new(ErrorKind::Binary, "This is binary data, and no text."))
}

/// For where the format is not in doubt, and a damaged first line should cost only itself.
pub(crate) fn refuse_known_binary(head: &[u8]) -> Result<()> {
    let is_suspect =
        has_controls(lines::first(head)) || [b"%PDF", b"\x89PNG"].iter().any(|magic| head.starts_with(*magic));
    is_suspect.then(|| known_binary(head)).flatten().map_or(Ok(()), Err)
}

fn known_binary(head: &[u8]) -> Option<Error> {
    let extension = match head {
        [b'P', b'A', b'R', b'1', ..] => "parquet",
        _ => infer::get(head)?.extension(),
    };
    let (kind, advice) = match extension {
        "parquet" => ("a Parquet file", Some(AS_CSV)),
        "sqlite" => ("an SQLite database", Some(AS_CSV)),
        "xlsx" | "ods" | "xls" | "doc" | "msi" => return Some(office_file()),
        "tar" => ("a tar archive", Some(UNPACK)),
        "zip" => ("a zip archive", Some(UNPACK)),
        "lz4" => ("an lz4 file", Some(UNPACK)),
        "pdf" => ("a PDF file", None),
        _ => (&*format!("binary data of the kind {extension}"), None),
    };
    Some(unread(ErrorKind::Binary, kind, advice))
}

/// Whether a zip archive with this member is a spreadsheet or its like.
pub(crate) fn is_part_of_office_file(name: &str) -> bool {
    let starts = ["[Content_Types].xml", "_rels/", "docProps/", "xl/", "Configurations2/", "Index/Document.iwa"];
    name == "mimetype" || starts.iter().any(|start| name.starts_with(start))
}

pub(crate) fn office_file() -> Error {
    unread(ErrorKind::Binary, "a spreadsheet or another office file", Some(AS_CSV))
}

pub(crate) fn json_array() -> Error {
    unread(ErrorKind::Format, "a JSON array", Some("jq -c '.[]' puts one object on each line."))
}

pub(crate) fn json_on_many_lines() -> Error {
    unread(ErrorKind::Format, "JSON with an object on many lines", Some("jq -c . puts each object on one line."))
}

fn unread(kind: ErrorKind, what: &str, advice: Option<&str>) -> Error {
    Error::new(kind, format!("This is {what}, which is not read.")).with_hint(advice.map(str::to_owned))
}
