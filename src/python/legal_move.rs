//! The class `Move`.

use pyo3::prelude::*;
use pyo3::types::PyType;

/// A move, as `Position.legal_moves` lists it. Its `str` is its SAN.
#[pyclass(frozen, eq, hash, module = "enprise")]
#[derive(PartialEq, Eq, Hash)]
pub struct Move {
    /// In standard algebraic notation: `Nxf7+`.
    #[pyo3(get)]
    pub san: String,
    /// In UCI: `g5f7`.
    #[pyo3(get)]
    pub uci: String,
}

#[pymethods]
impl Move {
    #[new]
    fn new(san: String, uci: String) -> Move {
        Move { san, uci }
    }

    fn __str__(&self) -> &str {
        &self.san
    }

    fn __repr__(&self) -> String {
        format!("Move({:?}, {:?})", self.san, self.uci)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, &str)) {
        (py.get_type::<Move>(), (&self.san, &self.uci))
    }
}
