//! The user's engine, started once for each thread that needs it at the same time.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::process::{self, Process};
use super::uci::{self, Engine};
use crate::coach::evaluation::Evaluation;
use crate::rules::Position;
use crate::text::{Error, ErrorKind, Result, printable};

pub(crate) struct Engines {
    path: PathBuf,
    nodes: u64,
    running: Mutex<Running>,
}

#[derive(Default)]
struct Running {
    idle: Vec<Engine>,
    processes: Vec<Process>,
    is_closed: bool,
}

/// Ends all engines when it is dropped, whatever the threads are waiting for.
pub(crate) struct EnginesGuard(pub Arc<Engines>);

impl Drop for EnginesGuard {
    fn drop(&mut self) {
        let running = std::mem::replace(&mut *self.0.running(), Running { is_closed: true, ..Running::default() });
        running.idle.into_iter().for_each(Engine::dismiss);
    }
}

impl Engines {
    pub fn new(path: PathBuf, nodes: u64) -> Engines {
        Engines { path, nodes, running: Mutex::default() }
    }

    pub fn try_one(&self) -> Result<()> {
        self.with_one(|_| Ok(()))
    }

    pub fn evaluate(&self, position: &Position) -> Result<Option<Evaluation>> {
        if uci::is_playable(position) {
            self.with_one(|engine| engine.evaluate(position, self.nodes))
        } else {
            Ok(None)
        }
    }

    fn with_one<T>(&self, work: impl FnOnce(&mut Engine) -> std::result::Result<T, String>) -> Result<T> {
        let idle = self.running().idle.pop();
        let outcome = idle.map_or_else(|| self.start(), Ok).and_then(|mut engine| {
            let result = work(&mut engine)?;
            self.running().idle.push(engine);
            Ok(result)
        });
        let name = printable(&self.path.to_string_lossy()).into_owned();
        outcome.map_err(|fault| Error::new(ErrorKind::Engine, format!("The engine {name} {fault}")))
    }

    fn start(&self) -> std::result::Result<Engine, String> {
        let mut running = self.running();
        if running.is_closed {
            return Err("is no longer wanted.".to_owned());
        }
        let (process, conversation) = process::start(&self.path).map_err(|error| {
            let is_bare_name = error.kind() == std::io::ErrorKind::NotFound && self.path.components().count() == 1;
            let advice = if is_bare_name { " Give its whole path, such as /usr/games/stockfish." } else { "" };
            format!("cannot be started: {}.{advice}", Error::from(error))
        })?;
        running.processes.push(process);
        drop(running);
        Engine::greet(conversation)
    }

    fn running(&self) -> MutexGuard<'_, Running> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
