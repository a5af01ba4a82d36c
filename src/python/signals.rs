//! Ctrl-C during work that does not hold the GIL.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use enprise::Search;
use pyo3::prelude::*;

/// How long work goes on before Python's signal handlers get their turn.
pub const PATIENCE: Duration = Duration::from_millis(50);

struct Watch {
    last_look: Instant,
    raised: Option<PyErr>,
}

impl Watch {
    fn is_interrupted(&mut self) -> bool {
        if self.raised.is_none() && self.last_look.elapsed() >= PATIENCE {
            self.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.last_look = Instant::now();
        }
        self.raised.is_some()
    }
}

/// Works on this thread without the GIL. If a signal handler raises, the search gives up and so does this.
pub fn with_search<T: Send>(py: Python, search: &Search, work: impl FnOnce(&Search) -> T + Send) -> PyResult<T> {
    let watch = Arc::new(Mutex::new(Watch { last_look: Instant::now(), raised: None }));
    let shared = Arc::clone(&watch);
    let is_interrupted = move || shared.lock().unwrap_or_else(PoisonError::into_inner).is_interrupted();
    let search = search.clone().with_interrupt(is_interrupted);
    let result = py.detach(|| work(&search));
    let raised = watch.lock().unwrap_or_else(PoisonError::into_inner).raised.take();
    raised.map_or(Ok(result), Err)
}
