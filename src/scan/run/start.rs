//! Starts a scan's threads.

use std::sync::Arc;

use super::objects::Objects;
use super::results::Results;
use super::{examine, pipeline, work};
use crate::scan::job::{Job, ScanFormat};
use crate::scan::output::table;
use crate::scan::{Input, Scan};
use crate::text::Result;

impl Scan {
    /// Starts the scan. Each matching position comes as the JSON object of its report.
    ///
    /// # Errors
    ///
    /// If no thread can be started. Any later fault comes as an [`Event`](crate::scan::Event).
    pub fn objects(self, inputs: Vec<Input>) -> Result<Objects> {
        Job::new(self, ScanFormat::Json).start(inputs).map(Objects::new)
    }

    /// As [`Scan::objects`], but each object has the columns of CSV as its keys, so kept values stand beside the fields.
    ///
    /// ```
    /// use enprise::scan::{Event, Input, Scan};
    ///
    /// let mut scan = Scan::default();
    /// (scan.fields, scan.keep) = (vec!["move".parse()?], vec!["White".into()]);
    /// let first = scan.rows(vec![Input::reader("game", "[White \"me\"]\n\n1. e4 *".as_bytes())])?.next();
    /// assert_eq!(first, Some(Event::Object(r#"{"move":"e4","White":"me"}"#.into())));
    /// # Ok::<(), enprise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no thread can be started. Any later fault comes as an [`Event`](crate::scan::Event).
    pub fn rows(self, inputs: Vec<Input>) -> Result<Objects> {
        let job = Job::new(self, ScanFormat::Csv);
        let kept_columns = Some(table::kept_columns(&job.scan));
        Job { output: ScanFormat::Json, kept_columns, ..job }.start(inputs).map(Objects::new)
    }
}

impl Job {
    pub fn start(self, inputs: Vec<Input>) -> Result<Results> {
        let job = Arc::new(self);
        let (shared, supply) = (Arc::clone(&job), work::Supply::new(Arc::clone(&job), inputs));
        // A search takes one record at a time, and some take far longer than others.
        let lead = if job.searches() { 8 } else { 2 };
        let examine = move |work, outlet: &pipeline::Outlet<_>| examine::examine(&shared, work, outlet);
        let results = Results::new(pipeline::start(job.scan.thread_count(), lead, supply, examine)?, &job.scan);
        Ok(if job.output == ScanFormat::Csv { results.after(table::header(&job.scan)) } else { results })
    }
}
