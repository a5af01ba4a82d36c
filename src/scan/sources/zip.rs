//! Walks a zip archive from its front, so that it may come through a pipe or be cut off.
//!
//! The `zip` crate needs the directory at the end for any member whose size follows its data, and that is how
//! macOS and web services write them all.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use flate2::{Crc, Decompress, FlushDecompress, Status};
use yore::code_pages::CP437;

use super::decode::{self, Stream, Unpacked};

const MEMBER: &[u8] = b"PK\x03\x04";
const END_OF_DIRECTORY: &[u8] = b"PK\x05\x06";
const DIRECTORY: &[u8] = b"PK\x01\x02";
const DESCRIPTOR: &[u8] = b"PK\x07\x08";
/// They start an archive that was to be split, and needed only one part.
const ONE_PART: [&[u8]; 2] = [DESCRIPTOR, b"PK00"];
pub(crate) const STARTS: [&[u8]; 4] = [MEMBER, END_OF_DIRECTORY, ONE_PART[0], ONE_PART[1]];
/// A descriptor, with its own signature or the next one.
const DESCRIPTOR_LENGTH: usize = 16;
/// The ids of extra fields.
const ZIP64: u64 = 1;
const UNICODE_PATH: u64 = 0x7075;

/// It shares its stream with the reader of its current member.
#[derive(Clone)]
pub(crate) struct Archive(Arc<Mutex<(ArchiveStream, Option<Member>)>>);

impl Archive {
    pub fn new(stream: Stream) -> Archive {
        Archive(Arc::new(Mutex::new((ArchiveStream { stream, buffer: Vec::new(), at: 0 }, None))))
    }

    /// Passes over what is left of the current member, and returns the next one's name and content.
    pub fn next_member(&self) -> io::Result<Option<(String, Stream)>> {
        let (source, current) = &mut *self.lock();
        current.take().map_or(Ok(()), |member| member.skip(source))?;
        if source.peek(MEMBER.len())?.get(..MEMBER.len()).is_some_and(|start| ONE_PART.contains(&start)) {
            source.consume(MEMBER.len());
        }
        let signature = source.peek(MEMBER.len())?;
        if signature.starts_with(DIRECTORY) || signature.starts_with(END_OF_DIRECTORY) {
            return Ok(None);
        }
        let (name, member) = Member::from_header(source)?;
        *current = Some(member);
        Ok(Some((name, Box::new(Unpacked(self.clone())))))
    }

    fn lock(&self) -> MutexGuard<'_, (ArchiveStream, Option<Member>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Archive {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (source, current) = &mut *self.lock();
        current.as_mut().map_or(Ok(0), |member| member.read(source, buffer))
    }
}

enum Method {
    Stored,
    Deflated(Box<Decompress>),
    /// bzip2, zstd or xz, which is unpacked and checked as a file of that kind is.
    Wrapped,
    Unread(&'static str),
}

struct Member {
    method: Method,
    /// `None` where only the descriptor after the data tells it.
    stored_size: Option<u64>,
    has_descriptor: bool,
    is_zip64: bool,
    checksum: u32,
    taken: u64,
    given: u64,
    sum: Crc,
    has_ended: bool,
}

impl Member {
    fn from_header(source: &mut ArchiveStream) -> io::Result<(String, Member)> {
        let header = source.bytes(30)?;
        if !header.starts_with(MEMBER) {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "a member's header is missing"));
        }
        let (flags, method, checksum) = (number(&header[6..8]), number(&header[8..10]), number(&header[14..18]));
        let name = source.bytes(number(&header[26..28]) as usize)?;
        let extra = source.bytes(number(&header[28..30]) as usize)?;
        let (zip64, has_descriptor) =
            (extra_field(&extra, ZIP64).and_then(|it| it.get(8..16)).map(number), flags & 8 != 0);
        let size = zip64.filter(|_| header[18..22] == [0xff; 4]).unwrap_or(number(&header[18..22]));
        let method = match method {
            _ if flags & 1 != 0 => Method::Unread("It needs a password."),
            0 => Method::Stored,
            8 => Method::Deflated(Box::new(Decompress::new(false))),
            12 | 93 | 95 => Method::Wrapped,
            _ => Method::Unread("It is packed by a method other than deflate, bzip2, zstd and xz."),
        };
        let member = Member {
            method,
            stored_size: (!has_descriptor).then_some(size),
            has_descriptor,
            is_zip64: zip64.is_some(),
            checksum: checksum as u32,
            taken: 0,
            given: 0,
            sum: Crc::new(),
            has_ended: false,
        };
        Ok((member_name(&name, &extra), member))
    }

    fn read(&mut self, source: &mut ArchiveStream, buffer: &mut [u8]) -> io::Result<usize> {
        if let Method::Unread(cause) = self.method {
            return Err(decode::refusal(cause));
        }
        let length = self.unpack(source, buffer)?;
        self.sum.update(&buffer[..length]);
        let is_checked = length == 0 && !buffer.is_empty() && !matches!(self.method, Method::Wrapped);
        if is_checked && self.sum.sum() != self.checksum {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "a member's checksum does not match"));
        }
        Ok(length)
    }

    /// Where the size is known, damage costs only this member.
    fn skip(mut self, source: &mut ArchiveStream) -> io::Result<()> {
        if self.stored_size.is_some() {
            self.method = Method::Stored;
        }
        let mut buffer = vec![0; if self.has_ended { 0 } else { ArchiveStream::READ_SIZE }];
        while self.unpack(source, &mut buffer)? > 0 {}
        Ok(())
    }

    fn unpack(&mut self, source: &mut ArchiveStream, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended && !buffer.is_empty() {
            let left = self.stored_size.map_or(usize::MAX, |size| (size - self.taken).try_into().unwrap_or(usize::MAX));
            let data = source.peek(if self.has_descriptor { DESCRIPTOR_LENGTH } else { left.min(1) })?;
            let data = &data[..data.len().min(left)];
            let (taken, given, is_end) = match &mut self.method {
                Method::Deflated(inflater) => {
                    let status = inflater.decompress(data, buffer, FlushDecompress::None)?;
                    let (taken, given) = (inflater.total_in() - self.taken, inflater.total_out() - self.given);
                    (taken as usize, given as usize, status == Status::StreamEnd)
                }
                _ => {
                    let (length, is_end) = match self.has_descriptor {
                        true => before_descriptor(data, self.taken),
                        false => (data.len(), data.len() == left),
                    };
                    let given = length.min(buffer.len());
                    buffer[..given].copy_from_slice(&data[..given]);
                    (given, given, is_end && given == length)
                }
            };
            source.consume(taken);
            (self.taken, self.given) = (self.taken + taken as u64, self.given + given as u64);
            if is_end {
                self.end(source)?;
            } else if taken + given == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            if given > 0 {
                return Ok(given);
            }
        }
        Ok(0)
    }

    fn end(&mut self, source: &mut ArchiveStream) -> io::Result<()> {
        self.has_ended = true;
        if self.has_descriptor {
            let signature = if source.peek(DESCRIPTOR.len())?.starts_with(DESCRIPTOR) { DESCRIPTOR.len() } else { 0 };
            let sizes = if self.is_zip64 || self.taken.max(self.given) >= u32::MAX.into() { 16 } else { 8 };
            self.checksum = number(&source.bytes(signature + 4 + sizes)?[signature..][..4]) as u32;
        }
        Ok(())
    }
}

/// How much of the data is surely content, and whether the descriptor follows that. It is recognised by its size field,
/// and by its own signature or, if it has none, by that of what comes next.
fn before_descriptor(data: &[u8], taken: u64) -> (usize, bool) {
    let descriptor_near = |signature: usize| {
        let (start, size) = match data.get(signature..signature + 4)? {
            DESCRIPTOR => (signature, signature + 8),
            MEMBER | DIRECTORY => (signature.checked_sub(12)?, signature - 8),
            _ => return None,
        };
        (number(data.get(size..size + 4)?) as u32 == (taken + start as u64) as u32).then_some(start)
    };
    let descriptor = memchr::memmem::find_iter(data, b"PK").find_map(descriptor_near);
    (descriptor.unwrap_or(data.len().saturating_sub(DESCRIPTOR_LENGTH - 1)), descriptor.is_some())
}

/// Many programs write UTF-8 without saying so, and no real name in code page 437 looks like that.
fn member_name(name: &[u8], extra: &[u8]) -> String {
    let mut sum = Crc::new();
    sum.update(name);
    let unicode = extra_field(extra, UNICODE_PATH).and_then(|field| field.split_at_checked(5));
    let unicode = unicode.filter(|(head, _)| number(&head[1..]) == u64::from(sum.sum())).map(|(_, name)| name);
    str::from_utf8(unicode.unwrap_or(name)).map_or_else(|_| CP437.decode(name).into_owned(), str::to_owned)
}

fn extra_field(mut extra: &[u8], id: u64) -> Option<&[u8]> {
    loop {
        let head = extra.split_off(..4)?;
        let field = extra.split_off(..number(&head[2..]) as usize)?;
        if number(&head[..2]) == id {
            return Some(field);
        }
    }
}

fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// A buffered stream that can look a few bytes ahead.
struct ArchiveStream {
    stream: Stream,
    buffer: Vec<u8>,
    at: usize,
}

impl ArchiveStream {
    const READ_SIZE: usize = 32 * 1024;

    /// At least that many bytes, unless the stream ends first.
    fn peek(&mut self, least: usize) -> io::Result<&[u8]> {
        if self.buffer.len() - self.at < least {
            self.buffer.drain(..std::mem::take(&mut self.at));
            self.stream.by_ref().take(least.max(ArchiveStream::READ_SIZE) as u64).read_to_end(&mut self.buffer)?;
        }
        Ok(&self.buffer[self.at..])
    }

    fn bytes(&mut self, length: usize) -> io::Result<Vec<u8>> {
        let bytes = self.peek(length)?.get(..length).ok_or(io::ErrorKind::UnexpectedEof)?.to_vec();
        self.consume(length);
        Ok(bytes)
    }

    fn consume(&mut self, length: usize) {
        self.at += length;
    }
}
