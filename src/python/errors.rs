//! The library's errors as Python's exceptions.

use std::fmt::Display;
use std::io;

use enprise::ErrorKind;
use enprise::scan::{Fault, Note};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

pyo3::import_exception!(enprise._errors, Error);
pyo3::import_exception!(enprise._errors, InputWarning);

pub fn rejected(error: enprise::Error) -> PyErr {
    of_fault(error.into())
}

/// With the argument or the item that it is about.
pub fn rejected_in(place: impl Display, error: enprise::Error) -> PyErr {
    let (message, hint) = worded(&error.into());
    Error::new_err((format!("{place}: {message}"), hint))
}

pub fn of_fault(fault: Fault) -> PyErr {
    let (message, hint) = worded(&fault);
    match fault.error.kind() {
        ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
        _ => Error::new_err((message, hint, Some(fault.file).filter(|file| !file.is_empty()), fault.line)),
    }
}

/// The whole message and its hint, with the keyword that helps.
fn worded(fault: &Fault) -> (String, Option<String>) {
    let advised = |text: &str| match fault.error.kind() {
        ErrorKind::SizeNeeded(size) => format!("{} with size=\"{size}\".", text.trim_end_matches('.')),
        _ => text.to_owned(),
    };
    (advised(&fault.to_string()), fault.error.hint().map(advised))
}

pub fn of_note(file: Option<String>, note: &Note) -> PyErr {
    let advice = match note {
        Note::PuzzlesNotReplayed => ": add ply=1",
        Note::MovesNotReplayed => ": add replay=True",
        _ => "",
    };
    let place = file.as_ref().map(|file| format!(" on {file:?}")).unwrap_or_default();
    InputWarning::new_err((format!("Note{place}: {note}{advice}."), None::<String>, file))
}

pub fn wrong_value(message: String) -> PyErr {
    Error::new_err((message,))
}

pub fn wrong_type(name: impl Display, expected: &str, value: &Bound<PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {expected}, not {found}")),
        Err(error) => error,
    }
}
