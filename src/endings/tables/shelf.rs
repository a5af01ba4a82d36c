//! The tables that the process has solved, which all its threads share.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::material::Material;
use super::solver::solve;
use super::table::{Table, Tables};
use crate::search::Interrupt;

/// Beyond this many bytes, the tables that were used least lately are dropped.
const MOST_MEMORY: usize = 192 << 20;
/// Work on fewer placements than this is over before anyone could read of its progress.
const LONG_WORK: usize = 200_000;

static SHELF: LazyLock<Mutex<Shelf>> = LazyLock::new(Mutex::default);
static SOLVER_IS_FREE: Condvar = Condvar::new();

/// Is told how many placements of a long solve are done, and of how many. It ends with all, even if it is interrupted.
pub(crate) type Progress = Arc<dyn Fn(usize, usize) + Send + Sync>;

/// Whom a solve answers to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Watch<'a> {
    pub interrupt: Option<&'a Interrupt>,
    pub progress: Option<&'a Progress>,
}

/// The interrupt stopped a solve. The tables that it had finished are kept.
#[derive(Debug)]
pub(crate) struct Stopped;

#[derive(Default)]
struct Shelf {
    /// Each with the time of its last use.
    tables: HashMap<Material, (Arc<Table>, u64)>,
    time: u64,
    memory: usize,
    /// One thread solves at a time, so no table is solved twice, and more threads need no more memory.
    is_solving: bool,
}

/// The right to solve.
struct Turn;

pub(in crate::endings) fn fetch(material: &Material, watch: Watch) -> Result<Arc<Table>, Stopped> {
    let shelved = lock().get(material);
    shelved.map_or_else(|| Ok(stock(std::slice::from_ref(material), watch)?.swap_remove(0)), Ok)
}

/// The tables of these materials. Those that are missing are solved, after all that they lead to.
pub(in crate::endings) fn stock(materials: &[Material], watch: Watch) -> Result<Vec<Arc<Table>>, Stopped> {
    let is_interrupted = || watch.interrupt.is_some_and(|interrupt| interrupt());
    let mut shelf = lock();
    loop {
        if let Some(tables) = materials.iter().map(|material| shelf.get(material)).collect() {
            return Ok(tables);
        } else if !shelf.is_solving {
            break;
        }
        drop(SOLVER_IS_FREE.wait_timeout(shelf, Duration::from_millis(20)));
        if is_interrupted() {
            return Err(Stopped);
        }
        shelf = lock();
    }
    let (mut known, mut missing) = (Tables::new(), Vec::new());
    materials.iter().for_each(|material| shelf.plan(material, &mut known, &mut missing));
    let _turn = Turn::take(shelf);

    let (work, mut done) = (missing.iter().map(Material::placements).sum(), 0);
    let tell = |done: usize| watch.progress.filter(|_| work >= LONG_WORK).map(|tell| tell(done, work));
    let solved = missing.into_iter().try_for_each(|material| {
        tell(done);
        done += material.placements();
        let table = Arc::new(solve(&material, &known, &is_interrupted).ok_or(Stopped)?);
        lock().put(Arc::clone(&table));
        known.insert(material, table);
        Ok(())
    });
    tell(work);
    solved.map(|()| materials.iter().map(|material| Arc::clone(&known[material])).collect())
}

fn lock() -> MutexGuard<'static, Shelf> {
    SHELF.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    fn get(&mut self, material: &Material) -> Option<Arc<Table>> {
        let (table, last_use) = self.tables.get_mut(material)?;
        self.time += 1;
        *last_use = self.time;
        Some(Arc::clone(table))
    }

    /// Puts a solved material into `known`. An unsolved one goes into `missing`, after all that it leads to.
    fn plan(&mut self, material: &Material, known: &mut Tables, missing: &mut Vec<Material>) {
        if let Some(table) = self.get(material) {
            known.insert(material.clone(), table);
        } else if !missing.contains(material) {
            material.successors().iter().for_each(|successor| self.plan(successor, known, missing));
            missing.push(material.clone());
        }
    }

    fn put(&mut self, table: Arc<Table>) {
        self.memory += table.memory();
        self.tables.insert(table.material().clone(), (table, self.time));
        while self.memory > MOST_MEMORY {
            // To drop a table that is in use would free nothing.
            let idle = self.tables.iter().filter(|(_, (table, _))| Arc::strong_count(table) == 1);
            let Some(oldest) = idle.min_by_key(|(_, (_, last_use))| *last_use).map(|it| it.0.clone()) else { return };
            self.memory -= self.tables.remove(&oldest).map_or(0, |(table, _)| table.memory());
        }
    }
}

impl Turn {
    fn take(mut shelf: MutexGuard<Shelf>) -> Turn {
        shelf.is_solving = true;
        Turn
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock().is_solving = false;
        SOLVER_IS_FREE.notify_all();
    }
}
