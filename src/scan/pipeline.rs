//! Runs pieces of work on several threads, and delivers their batches in order.
//!
//! Every thread does the same: it takes the next piece, works on it, and delivers when its turn
//! comes. No thread only reads or only writes, so `n` threads keep `n` cores busy.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Batch;

/// A thread with this much output waits for its turn before it makes more.
const FULL_BATCH: usize = 3 * 1024 * 1024;

/// Delivery has failed, so all work ends.
pub(super) struct Stopped;

type Deliver<'a> = &'a mut (dyn FnMut(&Batch) -> io::Result<()> + Send);

struct Queue<'a> {
    deliver: Deliver<'a>,
    failure: Option<io::Error>,
    /// The number of the piece whose batches go out now.
    turn: u64,
    /// Finished before their turn, so that their threads could go on.
    parked: BTreeMap<u64, Batch>,
    most_parked: usize,
}

struct Shared<'a> {
    queue: Mutex<Queue<'a>>,
    turn_changed: Condvar,
}

/// Where one thread puts its results.
pub(super) struct Outlet<'a, 'b> {
    pub batch: Batch,
    number: u64,
    shared: &'a Shared<'b>,
}

pub(super) fn run<W>(
    threads: usize,
    next_work: impl FnMut() -> Option<W> + Send,
    work_on: impl Fn(W, &mut Outlet) -> Result<(), Stopped> + Sync,
    mut deliver: impl FnMut(&Batch) -> io::Result<()> + Send,
) -> io::Result<()> {
    let supply = Mutex::new(std::iter::from_fn(next_work).fuse().zip(0..));
    let queue = Queue { deliver: &mut deliver, failure: None, turn: 0, parked: BTreeMap::new(), most_parked: threads };
    let shared = Shared { queue: Mutex::new(queue), turn_changed: Condvar::new() };
    let worker = || -> Result<(), Stopped> {
        let mut outlet = Outlet { batch: Batch::default(), number: 0, shared: &shared };
        loop {
            let Some((work, number)) = lock(&supply).next() else { return Ok(()) };
            outlet.number = number;
            work_on(work, &mut outlet)?;
            outlet.finish()?;
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        // The reason for stopping is in the queue.
        let _ = worker();
    });
    lock(&shared.queue).failure.take().map_or(Ok(()), Err)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, 'b> Outlet<'a, 'b> {
    /// Keeps memory bounded, however much one piece of work has to say.
    #[inline]
    pub fn deliver_if_full(&mut self) -> Result<(), Stopped> {
        if self.batch.weight() < FULL_BATCH {
            return Ok(());
        }
        let mut queue = self.wait_until(|queue| queue.turn == self.number)?;
        let outcome = queue.send(&mut self.batch);
        self.shared.turn_changed.notify_all();
        outcome
    }

    fn finish(&mut self) -> Result<(), Stopped> {
        let mut queue = self.wait_until(|queue| queue.turn == self.number || queue.parked.len() < queue.most_parked)?;
        if queue.turn != self.number {
            queue.parked.insert(self.number, std::mem::take(&mut self.batch));
            return Ok(());
        }
        let outcome = queue.send_and_catch_up(&mut self.batch);
        self.shared.turn_changed.notify_all();
        outcome
    }

    fn wait_until(&self, is_ready: impl Fn(&Queue) -> bool) -> Result<MutexGuard<'a, Queue<'b>>, Stopped> {
        let must_wait = |queue: &mut Queue| queue.failure.is_none() && !is_ready(queue);
        let queue = self.shared.turn_changed.wait_while(lock(&self.shared.queue), must_wait);
        Some(queue.unwrap_or_else(PoisonError::into_inner)).filter(|queue| queue.failure.is_none()).ok_or(Stopped)
    }
}

impl Queue<'_> {
    fn send(&mut self, batch: &mut Batch) -> Result<(), Stopped> {
        self.failure = (self.deliver)(batch).err();
        batch.clear();
        if self.failure.is_some() { Err(Stopped) } else { Ok(()) }
    }

    fn send_and_catch_up(&mut self, batch: &mut Batch) -> Result<(), Stopped> {
        self.send(batch)?;
        self.turn += 1;
        while let Some(mut parked) = self.parked.remove(&self.turn) {
            self.send(&mut parked)?;
            self.turn += 1;
        }
        Ok(())
    }
}
