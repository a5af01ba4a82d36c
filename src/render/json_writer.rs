//! Writes JSON as `serde_json` does, but copies the words that need no escape.
//!
//! A report is hundreds of keys and squares of a few letters each, and `serde_json` spent more time on those than the
//! analysis takes. It still writes every other string.

use std::io;

use serde::ser::{self, Impossible, Serialize, Serializer};
use serde_json::ser::Formatter;
use serde_json::{Error, Result};

use crate::text::is_unprintable;

pub(crate) fn write_line(value: &impl Serialize, out: &mut Vec<u8>) {
    value.serialize(Writer(out)).expect("a Vec takes any write, and a report has only lists and objects");
    out.push(b'\n');
}

pub(crate) fn line(value: &impl Serialize) -> Vec<u8> {
    let mut out = Vec::new();
    write_line(value, &mut out);
    out
}

/// Printable ASCII, less the two that JSON escapes.
static IS_PLAIN: [bool; 256] = {
    let (mut is_plain, mut byte) = ([false; 256], b' ');
    while byte <= b'~' {
        is_plain[byte as usize] = byte != b'"' && byte != b'\\';
        byte += 1;
    }
    is_plain
};

/// Each item of a list or an object ends with a comma, and the last one is taken back.
struct Writer<'a>(&'a mut Vec<u8>);

impl Writer<'_> {
    fn by_serde_json(self, value: &(impl Serialize + ?Sized)) -> Result<()> {
        value.serialize(&mut serde_json::Serializer::with_formatter(self.0, ForTerminals))
    }

    #[inline]
    fn put(self, text: &str) -> Result<()> {
        self.0.extend_from_slice(text.as_bytes());
        Ok(())
    }

    /// The name of a field or a variant, which needs no check.
    #[inline(always)]
    fn put_own_word(&mut self, word: &'static str) {
        self.0.push(b'"');
        self.0.extend_from_slice(word.as_bytes());
        self.0.push(b'"');
    }

    #[inline]
    fn open(self, bracket: u8) -> Result<Self> {
        self.0.push(bracket);
        Ok(self)
    }

    #[inline(always)]
    fn item(&mut self, value: &(impl Serialize + ?Sized), end: u8) -> Result<()> {
        value.serialize(Writer(self.0)).map(|()| self.0.push(end))
    }

    #[inline]
    fn close(self, bracket: u8) -> Result<()> {
        self.0.pop_if(|last| *last == b',');
        self.open(bracket).map(drop)
    }
}

macro_rules! left_to_serde_json {
    ($($method:ident($type:ty))*) => {$(
        fn $method(self, value: $type) -> Result<()> {
            self.by_serde_json(&value)
        }
    )*};
}

macro_rules! in_no_report {
    ($($method:ident($($type:ty),*))*) => {$(
        fn $method(self, $(_: $type),*) -> Result<Impossible<(), Error>> {
            Err(ser::Error::custom(stringify!($method)))
        }
    )*};
}

impl Serializer for Writer<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTuple = Impossible<(), Error>;
    type SerializeTupleStruct = Impossible<(), Error>;
    type SerializeTupleVariant = Impossible<(), Error>;
    type SerializeStructVariant = Impossible<(), Error>;

    left_to_serde_json! {
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_f32(f32) serialize_f64(f64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_bytes(&[u8])
        serialize_bool(bool) serialize_char(char)
    }

    in_no_report! {
        serialize_tuple(usize) serialize_tuple_struct(&str, usize)
        serialize_tuple_variant(&str, u32, &str, usize) serialize_struct_variant(&str, u32, &str, usize)
    }

    #[inline]
    fn serialize_str(self, text: &str) -> Result<()> {
        let start = self.0.len();
        self.0.push(b'"');
        // For so few bytes one loop beats a search and a copy.
        for byte in text.bytes() {
            if !IS_PLAIN[usize::from(byte)] {
                self.0.truncate(start);
                return self.by_serde_json(text);
            }
            self.0.push(byte);
        }
        self.put("\"")
    }

    fn serialize_unit(self) -> Result<()> {
        self.put("null")
    }

    fn serialize_none(self) -> Result<()> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_unit_struct(self, _: &str) -> Result<()> {
        self.serialize_unit()
    }

    #[inline(always)]
    fn serialize_unit_variant(mut self, _: &str, _: u32, name: &'static str) -> Result<()> {
        self.put_own_word(name);
        Ok(())
    }

    /// The way for a raw value, which only `serde_json` knows.
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result<()> {
        self.by_serde_json(value)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, name: &str, value: &T) -> Result<()> {
        self.collect_map([(name, value)])
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        self.open(b'[')
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        self.open(b'{')
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self> {
        self.open(b'{')
    }
}

impl ser::SerializeSeq for Writer<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.item(value, b',')
    }

    fn end(self) -> Result<()> {
        self.close(b']')
    }
}

impl ser::SerializeMap for Writer<'_> {
    type Ok = ();
    type Error = Error;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        self.item(key, b':')
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        self.item(value, b',')
    }

    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

impl ser::SerializeStruct for Writer<'_> {
    type Ok = ();
    type Error = Error;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<()> {
        self.put_own_word(name);
        self.0.push(b':');
        self.item(value, b',')
    }

    fn end(self) -> Result<()> {
        self.close(b'}')
    }
}

/// JSON lets DEL and the C1 controls stand as they are, but a terminal obeys them.
struct ForTerminals;

impl Formatter for ForTerminals {
    fn write_string_fragment<W: ?Sized + io::Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        text.chars().try_for_each(|character| match is_unprintable(character) {
            true => write!(out, "\\u{:04x}", u32::from(character)),
            false => out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }

    fn write_raw_fragment<W: ?Sized + io::Write>(&mut self, out: &mut W, json: &str) -> io::Result<()> {
        // Outside a string, a tab is only a space.
        self.write_string_fragment(out, &json.replace('\t', " "))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Position, Report, Search};

    #[test]
    fn it_writes_what_serde_json_would() {
        let (mut random, search) = (fastrand::Rng::with_seed(2), Search::default().with_nodes(0));
        let mut position = Position::default();
        while let Some(play) = random.choice(position.legal_moves()).filter(|_| position.ply() < 150) {
            position.advance(Some(play));
            let mut report = Report::new(&position).with_why(play.to()).with_search(&search);
            report.id = random.choice(["plain", "\"q\"", "a\\b", "tab\t,", "é♞", "", "[,"]);
            assert_eq!(report.json().trim_end(), serde_json::to_string(&report).unwrap());
        }
    }
}
