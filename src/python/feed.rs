//! The bytes of a Python file object, on their way to a scan's threads.
//!
//! The thread that iterates does the reading. So no other touches Python, Ctrl-C ends a read that blocks, and none
//! is under way when the file is closed or the interpreter exits.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

/// Dropping this ends its stream.
pub struct Feed {
    chunks: Sender<Vec<u8>>,
    is_hungry: Arc<AtomicBool>,
}

pub struct FedStream {
    chunks: Receiver<Vec<u8>>,
    is_hungry: Arc<AtomicBool>,
    chunk: Cursor<Vec<u8>>,
    has_ended: bool,
}

pub fn open() -> (Feed, FedStream) {
    let ((sender, receiver), is_hungry) = (channel(), Arc::default());
    let feed = Feed { chunks: sender, is_hungry: Arc::clone(&is_hungry) };
    (feed, FedStream { chunks: receiver, is_hungry, chunk: Cursor::default(), has_ended: false })
}

impl Feed {
    /// Whether its stream is waiting for a chunk.
    pub fn is_hungry(&self) -> bool {
        self.is_hungry.load(Ordering::Acquire)
    }

    /// An empty chunk is the end.
    pub fn supply(&self, chunk: Vec<u8>) {
        self.is_hungry.store(false, Ordering::Release);
        // A scan that has reached its limit wants no more.
        let _ = self.chunks.send(chunk);
    }
}

impl Read for FedStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.has_ended && self.chunk.position() == self.chunk.get_ref().len() as u64 {
            self.is_hungry.store(true, Ordering::Release);
            let chunk = self.chunks.recv().map_err(|_| io::ErrorKind::BrokenPipe)?;
            (self.has_ended, self.chunk) = (chunk.is_empty(), Cursor::new(chunk));
        }
        self.chunk.read(buffer)
    }
}
