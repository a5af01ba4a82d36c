//! Bytes as text. The static page reads files too, and must do without the large tables of `encoding_rs`.

use std::borrow::Cow;

use yore::code_pages::CP1252;

#[derive(Clone, Copy)]
pub(crate) enum Utf16 {
    LittleEndian,
    BigEndian,
}

/// UTF-8 where it is that, and else Windows-1252, of which Latin-1 is a part.
pub(crate) fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes), Cow::from)
}

impl Utf16 {
    /// The byte order, if these first bytes look like UTF-16.
    pub fn of(head: &[u8]) -> Option<Utf16> {
        match head {
            [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..] => Some(Utf16::LittleEndian),
            [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..] => Some(Utf16::BigEndian),
            _ => None,
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        let unit = [u16::from_le_bytes, u16::from_be_bytes][self as usize];
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    }
}
