//! Starts a review's threads and engines.

use std::sync::Arc;

use super::Review;
use super::tasks::Tasks;
use super::worker::{Product, Worker};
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
        self.start(Product::Json, inputs).map(Objects::new)
    }

    /// Starts a search for exercises, each of which comes as the JSON of an [`Exercise`](crate::Exercise). They are
    /// made of the games' mistakes, and of each puzzle and position in which something can be won or saved.
    ///
    /// # Errors
    ///
    /// As for [`Review::objects`].
    pub fn exercises(self, inputs: Vec<Input>) -> Result<Objects> {
        self.start(Product::Exercise, inputs).map(Objects::new)
    }

    /// Starts the review of a class. At its end each player comes as one JSON object, in order of name, with the keys
    /// `player`, `games`, `moves`, `mistakes`, `per_100`, `earlier`, `later`, `few_games` and `practise`.
    /// Each row counts all of a player's games, so `limit` does not apply.
    ///
    /// # Errors
    ///
    /// As for [`Review::objects`].
    pub fn by_player(mut self, inputs: Vec<Input>) -> Result<Objects> {
        self.scan.limit = None;
        self.start(Product::Mistake, inputs).map(Objects::of_class)
    }

    pub(crate) fn start(self, product: Product, inputs: Vec<Input>) -> Result<Results> {
        let Scan { input, size, turn, shard, limit, threads, letters, ref rating, ref search, .. } = self.scan;
        let (players, rating) = (self.scan.wanted_players().cloned().collect(), rating.clone());
        let turn = turn.filter(|_| product == Product::Exercise);
        let reading = Scan {
            input,
            size,
            turn,
            shard,
            players,
            letters,
            rating,
            replay: true,
            threads: Some(1),
            ..Scan::default()
        };
        let format = match product {
            Product::Exercise => ScanFormat::Practice,
            Product::Annotation => ScanFormat::Everything,
            Product::Mistake | Product::Json => ScanFormat::Games,
        };
        let games = Job::new(reading, format).start(inputs)?;
        let engines = self.engine.clone().map(|path| Arc::new(Engines::new(path, search.nodes())));
        let threads = match self.scan.thread_count() {
            cores if threads.is_none() && engines.is_some() => cores.min(MOST_ENGINES),
            count => count,
        };
        let guard = (Arc::new(()), engines.clone().map(EnginesGuard));
        let tasks = Tasks::new(games, &self, &guard.0);
        let worker = Worker { scan: self.scan, engines, product };
        let batches = pipeline::start(threads, MOVES_AHEAD, tasks, move |task, outlet| worker.work_on(task, outlet))?;
        let results = Results::new(batches, &Scan { limit, ..Scan::default() }).guarding(guard);
        Ok(if product == Product::Exercise { results.without_repeats() } else { results })
    }
}
