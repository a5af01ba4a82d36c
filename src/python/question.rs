//! What is asked about a position, and the report that answers it.

use enprise::{Color, Field, Report, Search, Size, Square};
use pyo3::prelude::*;

use crate::errors::{rejected, wrong_value};
use crate::options::{Keyword, Options};
use crate::signals;
use crate::source::PositionSource;

pub struct ReportOptions {
    size: Option<Size>,
    turn: Option<Color>,
    fields: Vec<Field>,
    why: Option<Square>,
    flip: bool,
    pub searches: bool,
    pub search: Search,
}

impl ReportOptions {
    pub fn new(options: &Options) -> PyResult<ReportOptions> {
        let fields = options.fields()?;
        Ok(ReportOptions {
            size: options.size()?,
            turn: options.turn()?,
            why: options.get("why", Keyword::parsed)?,
            flip: options.flag("flip")?,
            searches: options.wants_search()? || fields.iter().any(|field| field.needs_search()),
            search: options.search()?,
            fields,
        })
    }

    pub fn json(&self, source: &PositionSource, search: &Search) -> Result<String, enprise::Error> {
        Ok(self.report(&*source.read(self.size, self.turn)?, search).json())
    }

    fn report<'a>(&'a self, entered: &'a enprise::Entered, search: &'a Search) -> Report<'a> {
        let report = Report::of_entered(entered).with_fields(&self.fields);
        let report = if self.searches { report.with_search(search) } else { report };
        let report = if self.flip { report.flipped() } else { report };
        self.why.into_iter().fold(report, Report::with_why)
    }

    fn answer(&self, position: &Bound<PyAny>, write: fn(&Report) -> String) -> PyResult<String> {
        let source = PositionSource::of(position, "position")?;
        let entered = source.read(self.size, self.turn).map_err(rejected)?;
        signals::with_search(position.py(), &self.search, |search| {
            let size = entered.position().board().size();
            match self.why.filter(|&square| enprise::why(entered.position(), square).is_none()) {
                Some(square) => Err(wrong_value(format!("why: A board of {size} has no square {square}."))),
                None => Ok(write(&self.report(&entered, search))),
            }
        })?
    }
}

/// The report as JSON.
#[pyfunction]
pub fn analyse(position: &Bound<PyAny>, options: Options) -> PyResult<String> {
    let question = ReportOptions::new(&options)?;
    if question.why.is_some() && !question.fields.is_empty() {
        return Err(wrong_value("why cannot go with fields, which name all the keys.".to_owned()));
    }
    question.answer(position, |report| report.json())
}

/// The report as text.
#[pyfunction]
pub fn explain(position: &Bound<PyAny>, options: Options) -> PyResult<String> {
    ReportOptions::new(&options)?.answer(position, |report| report.text())
}
