//! One question about many positions, on threads that last for one call, so that a fork finds no pool.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;

use enprise::Search;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::errors::{rejected_in, wrong_type};
use crate::options::Options;
use crate::question::ReportOptions;
use crate::signals::PATIENCE;
use crate::source::PositionSource;

/// Enough that handing a block over costs little beside the work on it.
const LONGEST_BLOCK: usize = 512;
const BLOCKS_AHEAD: usize = 64;

/// A block's reports as a JSON array, or its first rejected position with its index.
type BlockReports = Result<String, (usize, enprise::Error)>;

struct BlockJob {
    sources: Vec<PositionSource>,
    question: ReportOptions,
    block_length: usize,
    next_block: AtomicUsize,
    is_unwanted: Arc<AtomicBool>,
}

/// The reports as dicts, in order.
#[pyfunction]
pub fn analyse_many<'py>(positions: &Bound<'py, PyAny>, options: Options) -> PyResult<Bound<'py, PyList>> {
    let (py, question) = (positions.py(), ReportOptions::new(&options)?);
    let threads = options.threads()?.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
    let sources = sources(positions)?;
    // Some searches take far longer than others, so they are shared out one by one.
    let block_length = if question.searches { 1 } else { (sources.len() / threads / 8).clamp(1, LONGEST_BLOCK) };
    let job = Arc::new(BlockJob { sources, question, block_length, next_block: 0.into(), is_unwanted: Arc::default() });
    let (sender, receiver) = sync_channel(BLOCKS_AHEAD);
    let mut workers = Vec::new();
    for _ in 0..threads.min(job.blocks()) {
        let (job, sender) = (Arc::clone(&job), sender.clone());
        match thread::Builder::new().name("enprise".to_owned()).spawn(move || job.work(&sender)) {
            Ok(worker) => workers.push(worker),
            Err(error) if workers.is_empty() => return Err(error.into()),
            Err(_) => break,
        }
    }
    drop(sender);
    let results = gather(py, receiver, job.blocks());
    job.is_unwanted.store(true, Ordering::Relaxed);
    py.detach(|| workers.into_iter().for_each(|worker| drop(worker.join())));
    results
}

fn sources(positions: &Bound<PyAny>) -> PyResult<Vec<PositionSource>> {
    if positions.is_instance_of::<PyString>() || positions.is_instance_of::<PyBytes>() {
        return Err(wrong_type("positions", "an iterable of positions", positions));
    }
    let source = |(index, position): (usize, PyResult<Bound<PyAny>>)| {
        positions.py().check_signals()?;
        PositionSource::of(&position?, format_args!("positions[{index}]"))
    };
    positions.try_iter()?.enumerate().map(source).collect()
}

/// Makes the dicts of each block while the threads work on later ones.
fn gather(py: Python, mut receiver: Receiver<(usize, BlockReports)>, blocks: usize) -> PyResult<Bound<PyList>> {
    let (loads, results, mut early) = (py.import("json")?.getattr("loads")?, PyList::empty(py), HashMap::new());
    let mut block = 0;
    while block < blocks {
        py.check_signals()?;
        if let Some(answers) = early.remove(&block) {
            let json: String = Result::map_err(answers, |(at, error)| rejected_in(format!("positions[{at}]"), error))?;
            results.call_method1("extend", (loads.call1((json,))?,))?;
            block += 1;
            continue;
        }
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(PATIENCE).map(|first| (first, receiver))) {
            Ok((first, receiver)) => early.extend([first].into_iter().chain(receiver.try_iter().take(BLOCKS_AHEAD))),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("A thread of enprise failed.")),
        }
    }
    Ok(results)
}

impl BlockJob {
    fn blocks(&self) -> usize {
        self.sources.len().div_ceil(self.block_length)
    }

    fn work(&self, sender: &SyncSender<(usize, BlockReports)>) {
        let is_unwanted = Arc::clone(&self.is_unwanted);
        let search = self.question.search.clone().with_interrupt(move || is_unwanted.load(Ordering::Relaxed));
        let blocks = std::iter::repeat_with(|| self.next_block.fetch_add(1, Ordering::Relaxed));
        for block in blocks.take_while(|&block| block < self.blocks()) {
            if sender.send((block, self.answers(block, &search))).is_err() {
                return;
            }
        }
    }

    fn answers(&self, block: usize, search: &Search) -> BlockReports {
        let sources = self.sources.iter().enumerate().skip(block * self.block_length).take(self.block_length);
        let wanted = sources.take_while(|_| !self.is_unwanted.load(Ordering::Relaxed));
        let objects = wanted.map(|(index, source)| self.question.json(source, search).map_err(|error| (index, error)));
        Ok(format!("[{}]", objects.collect::<Result<Vec<_>, _>>()?.join(",")))
    }
}
