//! The `line` format: source, status, checkers and FEN, with tabs between them.

use super::report::{Report, written};
use crate::notation::fen;
use crate::text::printable;

impl Report<'_> {
    /// Source, status, checkers and FEN, with tabs between them and a line break after them.
    pub fn line(&self) -> String {
        written(|out| self.write_line(out))
    }

    pub(crate) fn write_line(&self, out: &mut Vec<u8>) {
        self.write_source(printable, out);
        out.push(b'\t');
        out.extend(self.study().status().name().as_bytes());
        let mut separator = b'\t';
        for square in self.position().checkers() {
            out.push(std::mem::replace(&mut separator, b','));
            out.extend(square.name().bytes());
        }
        out.extend(if separator == b',' { &b"\t"[..] } else { b"\t-\t" });
        fen::write(self.position(), out);
        out.push(b'\n');
    }
}
