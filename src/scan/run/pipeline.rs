//! Runs pieces of work on several threads, and hands out their results in order.
//!
//! A thread takes the next piece and, in the same step, queues a channel for that piece's results. The consumer
//! empties one channel after the other. All channels are bounded, and so is the memory.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::time::Duration;
use std::{io, thread};

/// The address space that a thread may come to claim: the allocator's arena, its stack and its buffers.
const ROOM_FOR_A_THREAD: usize = 160 << 20;

/// Nobody wants the results any more, so all work ends.
pub(crate) struct Stopped;

/// Where a thread puts the results of one piece of work.
pub(crate) struct Outlet<'a, T> {
    sender: SyncSender<T>,
    is_unwanted: &'a Arc<AtomicBool>,
}

impl<T> Outlet<'_, T> {
    /// Waits while an earlier result of this piece has not been taken.
    pub fn send(&self, result: T) -> Result<(), Stopped> {
        self.sender.send(result).map_err(|_| Stopped)
    }

    /// Tells a search that its result is no longer wanted.
    pub fn interrupt(&self) -> impl Fn() -> bool + Send + Sync + use<T> {
        let is_unwanted = Arc::clone(self.is_unwanted);
        move || is_unwanted.load(Ordering::Relaxed)
    }

    /// For work that may go on for long without a result.
    pub fn go_on(&self) -> Result<(), Stopped> {
        if self.is_unwanted.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}

/// The results. Dropping this stops the threads.
pub(crate) struct Ordered<T> {
    queue: Receiver<Receiver<T>>,
    current: Option<Receiver<T>>,
    is_unwanted: Arc<AtomicBool>,
    has_panicked: Arc<AtomicBool>,
}

/// Set if a worker panics and unwinds, as under Python, so that the consumer knows that results are missing.
struct PanicFlag(Arc<AtomicBool>);

impl Drop for PanicFlag {
    fn drop(&mut self) {
        self.0.fetch_or(thread::panicking(), Ordering::Relaxed);
    }
}

/// Each thread may be `lead` pieces ahead of the consumer.
pub(crate) fn start<W, T: Send + 'static>(
    threads: usize,
    lead: usize,
    pieces: impl Iterator<Item = W> + Send + 'static,
    work_on: impl Fn(W, &Outlet<T>) -> Result<(), Stopped> + Send + Sync + 'static,
) -> io::Result<Ordered<T>> {
    let threads = affordable(threads);
    let (announcer, queue) = sync_channel(lead * threads);
    let [is_unwanted, has_panicked] = [false; 2].map(|flag| Arc::new(AtomicBool::new(flag)));
    let shared = Arc::new((Mutex::new((pieces.fuse(), announcer)), work_on, Arc::clone(&is_unwanted)));
    for index in 0..threads {
        let (shared, has_panicked) = (Arc::clone(&shared), Arc::clone(&has_panicked));
        let worker = move || -> Result<(), Stopped> {
            let _flag = PanicFlag(has_panicked);
            let (supply, work_on, is_unwanted) = &*shared;
            loop {
                let (sender, receiver) = sync_channel(1);
                let piece = {
                    let (pieces, announcer) = &mut *supply.lock().unwrap_or_else(PoisonError::into_inner);
                    let piece =
                        (!is_unwanted.load(Ordering::Relaxed)).then(|| pieces.next()).flatten().ok_or(Stopped)?;
                    announcer.send(receiver).map_err(|_| Stopped)?;
                    piece
                };
                work_on(piece, &Outlet { sender, is_unwanted })?;
            }
        };
        match thread::Builder::new().name("enprise".to_owned()).spawn(worker) {
            Err(error) if index == 0 => return Err(error),
            // A thread that cannot start leaves its share to the others.
            _ => {}
        }
    }
    Ok(Ordered { queue, current: None, is_unwanted, has_panicked })
}

/// Under a limit on its address space, a program with too many threads would abort in the middle of its work.
fn affordable(threads: usize) -> usize {
    if threads <= 2 {
        return threads.max(1);
    }
    let reserve = |_| {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(ROOM_FOR_A_THREAD).ok().map(|()| std::hint::black_box(room))
    };
    (0..threads).map_while(reserve).collect::<Vec<_>>().len().max(2)
}

impl<T> Ordered<T> {
    /// Whether the last poll found no piece being worked on.
    pub fn is_idle(&self) -> bool {
        self.current.is_none()
    }

    /// The next result or the end, unless neither comes in time.
    pub fn poll(&mut self, patience: Duration) -> Poll<Option<T>> {
        loop {
            match self.current.as_ref().map(|current| current.recv_timeout(patience)) {
                Some(Ok(result)) => return Poll::Ready(Some(result)),
                Some(Err(RecvTimeoutError::Timeout)) => return Poll::Pending,
                Some(Err(RecvTimeoutError::Disconnected)) | None => self.current = None,
            }
            match self.queue.recv_timeout(patience) {
                Ok(next) => self.current = Some(next),
                Err(RecvTimeoutError::Timeout) => return Poll::Pending,
                Err(RecvTimeoutError::Disconnected) => {
                    assert!(!self.has_panicked.load(Ordering::Relaxed), "a thread panicked, so results are missing");
                    return Poll::Ready(None);
                }
            }
        }
    }
}

impl<T> Drop for Ordered<T> {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Ordering::Relaxed);
    }
}

#[test]
#[should_panic(expected = "results are missing")]
fn a_panic_of_one_thread_reaches_the_consumer() {
    let work_on = |piece, outlet: &Outlet<u8>| if piece == 3 { panic!("a bug") } else { outlet.send(piece) };
    let mut results = start(2, 2, 0..9, work_on).unwrap();
    while results.poll(Duration::MAX) != Poll::Ready(None) {}
}
