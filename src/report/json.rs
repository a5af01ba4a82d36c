//! `--format json`: one object on one line.

use serde::Serialize;

use super::{Report, Source};
use crate::analysis::{Analysis, Dropped, NamedMove, Tag, Why};
use crate::board::{Color, PieceKind};
use crate::notation::words::is_unprintable;

#[derive(Serialize)]
struct Object<'a> {
    source: String,
    id: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<usize>,
    ply: Option<u32>,
    r#move: Option<&'a str>,
    fen: String,
    #[serde(flatten)]
    analysis: &'a Analysis,
    dropped: Option<DroppedObject>,
    tags: Vec<Tag>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
}

#[derive(Serialize)]
struct DroppedObject {
    side: Color,
    #[serde(flatten)]
    reply: NamedMove,
    mate: bool,
    victim: Option<PieceKind>,
    loss: Option<i32>,
}

pub(super) fn write(report: &Report, out: &mut Vec<u8>) {
    let (study, analysis) = (report.study, report.analysis());
    let (file, line) = match report.source {
        Source::Argument => (None, None),
        Source::Prompt { line } => (Some("-"), Some(line)),
        Source::File { name, line, .. } => (Some(name), Some(line)),
    };
    let san = study.last_move().map(|last| last.san());
    let dropped = study.dropped().map(|dropped| {
        let (victim, loss) = match dropped {
            Dropped::Mate(_) => (None, None),
            Dropped::Capture { reply, loss } => (Some(reply.victim), Some(*loss)),
        };
        DroppedObject { side: !analysis.turn, reply: dropped.reply(), mate: loss.is_none(), victim, loss }
    });
    let object = Object {
        source: report.source_name(),
        id: report.id,
        file,
        line,
        ply: study
            .last_move()
            .map(|last| last.ply)
            .or(matches!(report.source, Source::File { is_game: true, .. }).then_some(0)),
        r#move: san.as_deref(),
        fen: study.position().to_string(),
        analysis: &analysis,
        dropped,
        tags: study.tags(),
        why: report.why.map(|square| Why::of(square, study.position().board(), &analysis)),
    };
    let start = out.len();
    write_line(&object, out);
    if [report.id, file].into_iter().flatten().any(|text| text.contains(is_unprintable)) {
        escape_unprintable(out, start);
    }
}

/// An object with one key, such as `{"error":"…"}`.
pub(crate) fn single(key: &str, value: &str) -> Vec<u8> {
    let mut out = Vec::new();
    write_line(&serde_json::json!({ key: value }), &mut out);
    out
}

fn write_line(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value).expect("a Vec takes any write, and every key is a string");
    out.push(b'\n');
}

/// JSON lets DEL and the C1 controls stand as they are, but a terminal obeys them.
fn escape_unprintable(out: &mut Vec<u8>, start: usize) {
    for character in String::from_utf8_lossy(&out.split_off(start)).chars() {
        if is_unprintable(character) && character != '\n' {
            out.extend(format!("\\u{:04x}", u32::from(character)).as_bytes());
        } else {
            out.extend(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
    }
}
