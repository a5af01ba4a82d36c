//! Bytes as people save them: compressed, in UTF-16, with a BOM, in Latin-1.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::notation::lines::BOM;

pub(crate) type Stream = Box<dyn Read + Send>;

/// The largest zstd window, as a power of two: 128 MiB.
const ZSTD_WINDOW_LOG: u32 = 27;

/// The text of a stream, in UTF-8 or in the one-byte encoding that it came in.
pub(crate) fn open(stream: Stream) -> io::Result<Stream> {
    let (head, stream) = peek(stream)?;
    let unsupported = |kind| Err(io::Error::other(format!("This is {kind}. Only plain, gzip and zstd text is read.")));
    let (head, stream) = match head[..] {
        [0x1f, 0x8b, ..] => peek(Box::new(Unpacked(flate2::read::MultiGzDecoder::new(stream))))?,
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            let mut decoder = zstd::Decoder::new(stream)?;
            decoder.window_log_max(ZSTD_WINDOW_LOG)?;
            peek(Box::new(Unpacked(decoder)))?
        }
        [b'P', b'K', 3, 4] => return unsupported("a zip archive or a spreadsheet"),
        [b'B', b'Z', b'h', b'1'..=b'9'] => return unsupported("a bzip2 file"),
        [0xfd, b'7', b'z', b'X'] => return unsupported("an xz file"),
        _ => (head, stream),
    };
    let encoding = match head[..] {
        [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff] => UTF_16BE,
        _ if head.starts_with(BOM) => return without_bom(stream),
        _ => return Ok(stream),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).strip_bom(true).build(stream)))
}

/// The first four bytes, and the whole stream again. Never waits past a line of plain text.
fn peek(mut stream: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let (mut head, mut length) = ([0; 4], 0);
    let is_plain_line = |head: &[u8]| head.len() > 1 && head.contains(&b'\n') && !head.contains(&0);
    while length < head.len() && !is_plain_line(&head[..length]) {
        match stream.read(&mut head[length..]) {
            Ok(0) => return Ok((head[..length].to_vec(), Box::new(Cursor::new(head[..length].to_vec())))),
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok((head[..length].to_vec(), Box::new(Cursor::new(head[..length].to_vec()).chain(stream))))
}

fn without_bom(mut stream: Stream) -> io::Result<Stream> {
    stream.read_exact(&mut [0; BOM.len()])?;
    Ok(stream)
}

/// Puts a decompressor's errors into a user's words.
struct Unpacked<R>(R);

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            _ if error.raw_os_error().is_some() => error,
            io::ErrorKind::UnexpectedEof => io::Error::other("The compressed data is cut off."),
            _ if error.to_string().contains("too much memory") => {
                io::Error::other("The zstd window is over the limit of 128 MiB.")
            }
            _ => io::Error::other(format!("The compressed data is damaged: {error}.")),
        })
    }
}

/// UTF-8 where it is that, and else Windows-1252, of which Latin-1 is a part.
pub(crate) fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}
