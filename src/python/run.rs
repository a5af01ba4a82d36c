//! A scan or a review, taken step by step by the Python half.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::time::{Duration, Instant};

use enprise::scan::{Event, Input, Objects};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{of_fault, of_note, rejected};
use crate::feed::{self, Feed};
use crate::options::Options;
use crate::signals::PATIENCE;

/// A poll does not return when a stream needs more bytes, so with a file object the polls are short.
const PATIENCE_WITH_FEEDS: Duration = Duration::from_micros(200);
/// Each step takes the GIL again, which is slow if other threads want it too.
const MOST_BYTES_A_STEP: usize = 64 * 1024;

type Start = Box<dyn FnOnce() -> Result<Objects, enprise::Error> + Send>;

/// Its threads start at the first step, so until then it outlives a fork.
#[pyclass(frozen, module = "enprise._native")]
pub struct Run {
    state: Mutex<RunState>,
    /// The process that has its threads.
    owner: std::sync::OnceLock<u32>,
}

#[derive(Default)]
struct RunState {
    start: Option<Start>,
    objects: Option<Objects>,
    /// Each with the index of its input.
    feeds: Vec<(usize, Feed)>,
    /// What ended the last stretch of objects.
    put_back: Option<Event>,
}

enum Polled {
    Objects(Vec<String>),
    Other(Event),
    Hungry(usize),
    Waiting,
    End,
}

/// A path, or the name of a file object in a tuple.
#[derive(FromPyObject)]
pub enum Named<'py> {
    Stream((Bound<'py, PyString>,)),
    Path(PathBuf),
}

/// Prepares a scan. With `fields`, its objects are flat rows.
#[pyfunction]
pub fn scan(inputs: Vec<Named>, options: Options) -> PyResult<Run> {
    let scan = options.scan()?;
    Ok(Run::new(inputs, move |inputs| if scan.fields.is_empty() { scan.objects(inputs) } else { scan.rows(inputs) }))
}

/// Prepares a review.
#[pyfunction]
pub fn review(inputs: Vec<Named>, options: Options) -> PyResult<Run> {
    let (review, by_player) = (options.review()?, options.flag("by_player")?);
    Ok(Run::new(inputs, move |inputs| if by_player { review.by_player(inputs) } else { review.objects(inputs) }))
}

/// Prepares a search for exercises.
#[pyfunction]
pub fn exercises(inputs: Vec<Named>, options: Options) -> PyResult<Run> {
    let review = options.review()?;
    Ok(Run::new(inputs, move |inputs| review.exercises(inputs)))
}

impl Run {
    fn new(
        named: Vec<Named>,
        start: impl FnOnce(Vec<Input>) -> Result<Objects, enprise::Error> + Send + 'static,
    ) -> Run {
        let (mut inputs, mut feeds) = (Vec::new(), Vec::new());
        for (index, named) in named.into_iter().enumerate() {
            inputs.push(match named {
                Named::Path(path) => Input::path(path),
                Named::Stream((name,)) => {
                    let (feed, stream) = feed::open();
                    feeds.push((index, feed));
                    Input::reader(name.to_string_lossy(), stream)
                }
            });
        }
        let state = RunState { start: Some(Box::new(move || start(inputs))), feeds, ..RunState::default() };
        Run { state: state.into(), owner: Default::default() }
    }

    fn state(&self) -> MutexGuard<'_, RunState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_inherited(&self) -> bool {
        self.owner.get().is_some_and(|&owner| owner != std::process::id())
    }
}

#[pymethods]
impl Run {
    /// The next JSON objects; the index of a file object to read from; a bad record's error or a note; or `None` at
    /// the end. An input that cannot be read raises.
    fn step(&self, py: Python) -> PyResult<Py<PyAny>> {
        self.owner.get_or_init(std::process::id);
        if self.is_inherited() {
            return Err(PyRuntimeError::new_err(
                "This iterator was started before a fork, which left its threads behind.",
            ));
        }
        loop {
            py.check_signals()?;
            return match py.detach(|| self.state().step()).map_err(rejected)? {
                Polled::Objects(objects) => objects.into_py_any(py),
                Polled::Hungry(index) => index.into_py_any(py),
                Polled::Other(Event::Rejected(fault)) => of_fault(fault).into_py_any(py),
                Polled::Other(Event::Note(file, note)) => of_note(file, &note).into_py_any(py),
                Polled::Other(Event::Failed(fault)) => Err(of_fault(fault)),
                Polled::Other(_) | Polled::Waiting => continue,
                Polled::End => Ok(py.None()),
            };
        }
    }

    /// Passes on what was read from a file object. No bytes are its end.
    fn supply(&self, index: usize, chunk: &[u8]) {
        if let Some((_, feed)) = self.state().feeds.iter().find(|(other, _)| *other == index) {
            feed.supply(chunk.to_vec());
        }
    }

    /// Stops the threads and the engines.
    fn close(&self, py: Python) {
        if !self.is_inherited() {
            py.detach(|| drop(std::mem::take(&mut *self.state())));
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        // After a fork, the engines are the parent's, and a lock may be held by a thread that is not there.
        if self.is_inherited() {
            std::mem::forget(std::mem::take(&mut self.state));
        }
    }
}

impl RunState {
    fn step(&mut self) -> Result<Polled, enprise::Error> {
        if let Some(start) = self.start.take() {
            self.objects = Some(start()?);
        }
        if let Some(event) = self.put_back.take() {
            return Ok(Polled::Other(event));
        }
        let Some(objects) = &mut self.objects else { return Ok(Polled::End) };
        let (began, patience) = (Instant::now(), if self.feeds.is_empty() { PATIENCE } else { PATIENCE_WITH_FEEDS });
        while began.elapsed() < PATIENCE {
            // Asked before the poll: if a stream wants bytes and the poll then finds no work, all before is answered.
            let hungry = self.feeds.iter().find(|(_, feed)| feed.is_hungry());
            match (objects.poll(patience), hungry) {
                (Poll::Ready(Some(Event::Object(first))), _) => {
                    let stretch;
                    (stretch, self.put_back) = at_hand(first, objects);
                    return Ok(Polled::Objects(stretch));
                }
                (Poll::Ready(event), _) => return Ok(event.map_or(Polled::End, Polled::Other)),
                (Poll::Pending, Some(&(index, _))) if objects.is_idle() => return Ok(Polled::Hungry(index)),
                (Poll::Pending, _) => {}
            }
        }
        Ok(Polled::Waiting)
    }
}

/// The objects that can be had without waiting, and any other event that follows them.
fn at_hand(first: String, objects: &mut Objects) -> (Vec<String>, Option<Event>) {
    let (mut bytes, mut stretch) = (first.len(), vec![first]);
    while bytes < MOST_BYTES_A_STEP {
        match objects.poll(Duration::ZERO) {
            Poll::Ready(Some(Event::Object(object))) => {
                bytes += object.len();
                stretch.push(object);
            }
            Poll::Ready(event) => return (stretch, event),
            Poll::Pending => break,
        }
    }
    (stretch, None)
}
