//! `--format line`: source, status, checkers and FEN, with tabs between them.

use super::Report;
use crate::notation::fen;
use crate::notation::words::printable;

pub(super) fn write(report: &Report, out: &mut Vec<u8>) {
    let position = report.study.position();
    let mut line = String::with_capacity(160);
    line.extend([&printable(&report.source_name().to_string()), "\t", report.study.status().name(), "\t"]);
    let checkers = position.checkers();
    for (index, square) in checkers.iter().enumerate() {
        line.extend([if index > 0 { "," } else { "" }, &square.name()]);
    }
    line.push_str(if checkers.is_empty() { "-\t" } else { "\t" });
    fen::write(position, &mut line);
    line.push('\n');
    out.extend(line.as_bytes());
}
