//! Whatever stands for a position: text, a `Position`, or a python-chess board.

use std::borrow::Cow;
use std::fmt::Display;

use enprise::{Color, Entered, Size};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{wrong_type, wrong_value};
use crate::position::Position;

/// It can be read without the GIL.
pub enum PositionSource {
    Text(String),
    Position(Py<Position>),
}

impl PositionSource {
    pub fn of(value: &Bound<PyAny>, name: impl Display) -> PyResult<PositionSource> {
        Ok(match value.cast::<Position>() {
            Ok(position) => PositionSource::Position(position.clone().unbind()),
            Err(_) => PositionSource::Text(text_of(value, name)?.to_string_lossy().into_owned()),
        })
    }

    pub fn read(&self, size: Option<Size>, turn: Option<Color>) -> Result<Cow<'_, Entered>, enprise::Error> {
        match self {
            PositionSource::Text(text) => Entered::parse_with(text, size, turn).map(Cow::Owned),
            PositionSource::Position(position) if size.is_none() && turn.is_none() => {
                Ok(Cow::Borrowed(position.get().entered()))
            }
            PositionSource::Position(position) => {
                let (fen, size) = position.get().as_text(size);
                Entered::parse_with(&fen, size, turn).map(Cow::Owned)
            }
        }
    }
}

/// A board is known by its method `fen`, so that python-chess need not be installed.
#[inline]
pub fn text_of<'py>(value: &Bound<'py, PyAny>, name: impl Display) -> PyResult<Bound<'py, PyString>> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.clone());
    }
    let py = value.py();
    let no_position = || wrong_type(&name, "a str, a Position or a python-chess Board", value);
    let fen = value.getattr_opt(intern!(py, "fen"))?.filter(Bound::is_callable).ok_or_else(no_position)?;
    match value.getattr_opt(intern!(py, "uci_variant"))? {
        Some(variant) if variant.ne("chess")? => {
            Err(wrong_value(format!("{name}: The board is of the variant {variant:?}, which has other rules.")))
        }
        _ => fen.call0()?.cast_into().map_err(|_| no_position()),
    }
}
