//! Bytes as people save them: compressed, in UTF-16, with a BOM, in Latin-1.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use bzip2::bufread::BzDecoder;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;
use lzma_rust2::{Action, Status, XzStream};

use crate::text::lines::BOM;
use crate::text::{Error, ErrorKind, Utf16};

pub(crate) type Stream = Box<dyn Read + Send>;

/// The largest window of zstd and xz, as a power of two: 128 MiB.
const WINDOW_LOG: u32 = 27;
/// What an xz decoder needs besides its window, with room to spare.
const XZ_OVERHEAD_KIB: u32 = 1024;

/// The text of a stream, in UTF-8 or in the one-byte encoding that it came in.
pub(crate) fn open(stream: Stream) -> io::Result<Stream> {
    let (head, stream) = peek(stream)?;
    let (head, stream) = match head[..] {
        [0x1f, 0x8b, ..] => unpacked(Members::new(stream, GzDecoder::new, GzDecoder::get_mut, GzDecoder::into_inner))?,
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            let mut decoder = zstd::Decoder::new(stream)?;
            decoder.window_log_max(WINDOW_LOG)?;
            unpacked(decoder)?
        }
        [b'B', b'Z', b'h', b'1'..=b'9'] => {
            unpacked(Members::new(stream, BzDecoder::new, BzDecoder::get_mut, BzDecoder::into_inner))?
        }
        [0xfd, b'7', b'z', b'X'] => {
            let most_kib = (1 << WINDOW_LOG) / 1024 + XZ_OVERHEAD_KIB;
            unpacked(Xz(XzStream::new_mem_limit(true, most_kib), BufReader::new(stream)))?
        }
        _ => (head, stream),
    };
    let encoding = match Utf16::of(&head) {
        Some(Utf16::LittleEndian) => UTF_16LE,
        Some(Utf16::BigEndian) => UTF_16BE,
        None if head.starts_with(BOM) => return without_bom(stream),
        None => return Ok(stream),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).strip_bom(true).build(stream)))
}

fn unpacked(decoder: impl Read + Send + 'static) -> io::Result<(Vec<u8>, Stream)> {
    peek(Box::new(Unpacked(decoder)))
}

/// The first four bytes, and the whole stream again. Never waits past a line of plain text.
pub(crate) fn peek(mut stream: Stream) -> io::Result<(Vec<u8>, Stream)> {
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

type Packed = BufReader<Stream>;

/// As gzip and bzip2 themselves do, this passes over the zeros with which a tape or a block device pads a member.
struct Members<D> {
    current: Option<D>,
    start: fn(Packed) -> D,
    rest: fn(&mut D) -> &mut Packed,
    finish: fn(D) -> Packed,
}

impl<D> Members<D> {
    fn new(stream: Stream, start: fn(Packed) -> D, rest: fn(&mut D) -> &mut Packed, finish: fn(D) -> Packed) -> Self {
        Members { current: Some(start(BufReader::with_capacity(1 << 15, stream))), start, rest, finish }
    }
}

impl<D: Read> Read for Members<D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.current {
            let length = member.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let rest = (self.rest)(member);
            match rest.fill_buf()?.iter().take_while(|&&byte| byte == 0).count() {
                0 if rest.buffer().is_empty() => self.current = None,
                0 => self.current = self.current.take().map(self.finish).map(self.start),
                zeros => rest.consume(zeros),
            }
        }
        Ok(0)
    }
}

/// The crate's own reader gives nothing of a chunk that is cut off, which may be megabytes of text.
struct Xz(XzStream, BufReader<Stream>);

impl Read for Xz {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let packed = self.1.fill_buf()?;
            let step = self.0.process(packed, buffer, if packed.is_empty() { Action::Finish } else { Action::Run })?;
            self.1.consume(step.bytes_consumed);
            match step.bytes_produced {
                0 if step.bytes_consumed > 0 => {}
                0 if step.status != Status::StreamEnd && !buffer.is_empty() => {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
                length => return Ok(length),
            }
        }
    }
}

/// Puts a decompressor's errors into a user's words.
pub(crate) struct Unpacked<R>(pub R);

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(in_plain_words)
    }
}

pub(crate) fn in_plain_words(error: io::Error) -> io::Error {
    let over_limit = |kind| {
        let message = format!("The {kind} window is over the limit of {} MiB.", 1 << (WINDOW_LOG - 20));
        io::Error::other(Error::new(ErrorKind::Limit, message))
    };
    match error.kind() {
        _ if error.raw_os_error().is_some() || error.get_ref().is_some_and(|inner| inner.is::<Error>()) => error,
        io::ErrorKind::UnexpectedEof => refusal("The compressed data is cut off."),
        io::ErrorKind::OutOfMemory => over_limit("xz"),
        _ if error.to_string().contains("too much memory") => over_limit("zstd"),
        _ => refusal(&format!("The compressed data is damaged: {error}.")),
    }
}

pub(crate) fn refusal(message: &str) -> io::Error {
    io::Error::other(Error::new(ErrorKind::Format, message))
}

/// All of a small file, such as one that holds a board.
#[cfg(feature = "cli")]
pub(crate) fn whole_text(file: std::fs::File, limit: usize) -> crate::text::Result<String> {
    let mut bytes = Vec::new();
    open(Box::new(file))?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    super::foreign::refuse_known_binary(&bytes)?;
    if bytes.len() > limit {
        Err(crate::text::lines::over_limit("file", limit))
    } else {
        Ok(crate::text::decoded(&bytes).into_owned())
    }
}
