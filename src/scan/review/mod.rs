//! The mistakes in games. A scan reads the games, and a second pipeline judges their moves.

mod judge;
mod tasks;

use std::path::PathBuf;
use std::sync::Arc;

use super::output::objects::Objects;
use super::run::pipeline;
use super::run::results::Results;
use super::sources::input::Input;
use super::{Job, Output, Scan};
use crate::engine::engines::{self, Engines};
use crate::text::Result;
use judge::Judge;
use tasks::Tasks;

/// Unless more threads are asked for. Each runs an engine, which may take much memory.
const MOST_ENGINES: usize = 8;
/// One suspect takes as long as dozens of innocent moves, with which the other threads go on.
const MOVES_AHEAD: usize = 64;

/// Reviews the games of files, with the work of [`Search::review`](crate::Search::review) spread over threads.
///
/// ```
/// use enprise::scan::{Event, Input, Review};
///
/// let input = Input::reader("game", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0".as_bytes());
/// let events: Vec<Event> = Review::default().objects(vec![input])?.collect();
/// assert!(matches!(&events[..], [Event::Object(json)] if json.contains(r#""move":"Nf6""#)));
/// # Ok::<(), enprise::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// Of this, `input`, `size`, `player`, `themes`, `search`, `limit`, `shard` and `threads` apply.
    pub scan: Scan,
    /// Whether to ignore the games' `[%eval]` comments.
    pub no_evals: bool,
    /// A UCI program whose evaluations are used in place of those comments.
    pub engine: Option<PathBuf>,
}

impl Review {
    /// Starts the review. Each mistake comes as the JSON object of the position after it, with the key `mistake`.
    ///
    /// # Errors
    ///
    /// If no thread can be started. Any later fault comes as an [`Event`](super::Event).
    pub fn objects(self, inputs: Vec<Input>) -> Result<Objects> {
        self.start(inputs, true).map(Objects::new)
    }

    pub(crate) fn start(self, inputs: Vec<Input>, as_json: bool) -> Result<Results> {
        let Scan { input, size, shard, limit, threads, ref player, ref search, .. } = self.scan;
        let reading =
            Scan { input, size, shard, player: player.clone(), replay: true, threads: Some(1), ..Scan::default() };
        let games = Arc::new(Job::new(reading, Output::Games)).batches(inputs)?;
        let engines = self.engine.clone().map(|path| Arc::new(Engines::new(path, search.nodes())));
        let threads = match self.scan.thread_count() {
            cores if threads.is_none() && engines.is_some() => cores.min(MOST_ENGINES),
            count => count,
        };
        let guard = (Arc::new(()), engines.clone().map(engines::Guard));
        let tasks = Tasks::new(games, &self, &guard.0);
        let judge = Judge { scan: self.scan, engines, as_json };
        let batches = pipeline::start(threads, MOVES_AHEAD, tasks, move |task, outlet| judge.work_on(task, outlet))?;
        Ok(Results::new(batches, &Scan { limit, ..Scan::default() }).guarding(guard))
    }
}
