//! `--format line`: source, status, checkers and FEN, with tabs between them.

use super::Report;
use crate::notation::fen;

pub(super) fn write(report: &Report, out: &mut Vec<u8>) {
    let position = report.study.position();
    out.extend(report.shown_source().as_bytes());
    out.push(b'\t');
    out.extend(report.study.status().name().as_bytes());
    let mut separator = b'\t';
    for square in position.checkers() {
        out.push(std::mem::replace(&mut separator, b','));
        out.extend(square.name().as_bytes());
    }
    out.extend(if separator == b',' { &b"\t"[..] } else { b"\t-\t" });
    fen::write(position, out);
    out.push(b'\n');
}
