//! The compiled half of the Python package. It converts arguments and results, and holds no rule of chess.

mod errors;
mod feed;
mod legal_move;
mod many;
mod options;
mod position;
mod practice;
mod question;
mod run;
mod signals;
mod source;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        legal_move::Move,
        many::analyse_many,
        position::Position,
        practice::{Attempt, exercise, lessons},
        question::{analyse, explain},
        run::{Run, exercises, review, scan},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `enprise` program, and returns its exit status.
    #[pyfunction]
    fn main(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| enprise::__main_with(&arguments))
    }
}
