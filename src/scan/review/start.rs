//! Starts a review's threads and engines.

use std::sync::Arc;

use super::Review;
use super::tasks::Tasks;
use super::worker::Worker;
use crate::engine::{Engines, EnginesGuard};
use crate::scan::job::{Job, ScanFormat};
use crate::scan::run::pipeline;
use crate::scan::run::results::Results;
use crate::scan::{Input, Objects, Scan};
use crate::text::Result;

/// Unless more threads are asked for. Each runs an engine, which may take much memory.
const MOST_ENGINES: usize = 8;
/// One suspect takes as long as dozens of innocent moves, with which the other threads go on.
const MOVES_AHEAD: usize = 64;

impl Review {
    /// Starts the review. Each mistake comes as the JSON object of the position after it, with the key `mistake`.
    ///
    /// # Errors
    ///
    /// If no thread can be started. Any later fault comes as an [`Event`](crate::scan::Event).
    pub fn objects(self, inputs: Vec<Input>) -> Result<Objects> {
        self.start(inputs, true).map(Objects::new)
    }

    pub(crate) fn start(self, inputs: Vec<Input>, as_json: bool) -> Result<Results> {
        let Scan { input, size, shard, limit, threads, ref player, ref search, .. } = self.scan;
        let reading =
            Scan { input, size, shard, player: player.clone(), replay: true, threads: Some(1), ..Scan::default() };
        let games = Arc::new(Job::new(reading, ScanFormat::Games)).batches(inputs)?;
        let engines = self.engine.clone().map(|path| Arc::new(Engines::new(path, search.nodes())));
        let threads = match self.scan.thread_count() {
            cores if threads.is_none() && engines.is_some() => cores.min(MOST_ENGINES),
            count => count,
        };
        let guard = (Arc::new(()), engines.clone().map(EnginesGuard));
        let tasks = Tasks::new(games, &self, &guard.0);
        let worker = Worker { scan: self.scan, engines, as_json };
        let batches = pipeline::start(threads, MOVES_AHEAD, tasks, move |task, outlet| worker.work_on(task, outlet))?;
        Ok(Results::new(batches, &Scan { limit, ..Scan::default() }).guarding(guard))
    }
}
