//! Exercises, the course, and an attempt at an exercise.

use std::sync::{Mutex, MutexGuard, PoisonError};

use enprise::{Exercise, Lesson};
use pyo3::prelude::*;
use serde_json::json;

use crate::errors::rejected;
use crate::options::Options;
use crate::position::move_text;
use crate::signals;
use crate::source::PositionSource;

/// The exercise in a position as JSON, which is null if it makes no fair one.
#[pyfunction]
pub fn exercise(position: &Bound<PyAny>, options: Options) -> PyResult<String> {
    let source = PositionSource::of(position, "position")?;
    let entered = source.read(options.size()?, options.turn()?).map_err(rejected)?;
    let find = |search: &enprise::Search| json!(search.exercise(entered.position()).ok().flatten()).to_string();
    signals::with_search(position.py(), &options.search()?, find)
}

/// The whole course as JSON.
#[pyfunction]
pub fn lessons() -> String {
    let object = |lesson: &Lesson| {
        let exercises: Vec<_> = lesson.exercises().collect();
        json!({ "name": lesson.name(), "title": lesson.title(), "text": lesson.text(), "exercises": exercises })
    };
    json!(Lesson::all().iter().map(object).collect::<Vec<_>>()).to_string()
}

/// The compiled half of `enprise.Attempt`.
#[pyclass(frozen, module = "enprise._native")]
pub struct Attempt(Mutex<enprise::Attempt>);

impl Attempt {
    fn inner(&self) -> MutexGuard<'_, enprise::Attempt> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Attempt {
    #[new]
    fn new(exercise: &str, options: Options) -> PyResult<Attempt> {
        let exercise: Exercise = exercise.parse().map_err(rejected)?;
        Ok(Attempt(enprise::Attempt::new(&exercise, &options.search()?).into()))
    }

    fn answer(&self, py: Python, answer: &Bound<PyAny>) -> PyResult<String> {
        let text = move_text(answer, "answer")?;
        py.detach(|| self.inner().answer(&text)).map(|response| json!(response).to_string()).map_err(rejected)
    }

    fn hint(&self, py: Python) -> String {
        py.detach(|| self.inner().hint())
    }

    fn fen(&self, py: Python) -> String {
        py.detach(|| self.inner().position().to_string())
    }

    fn is_over(&self, py: Python) -> bool {
        py.detach(|| self.inner().is_over())
    }
}
