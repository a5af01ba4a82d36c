//! Judges one move.

use std::sync::Arc;

use super::Found;
use super::tasks::{Stop, Task};
use crate::coach::evaluation::Evaluation;
use crate::coach::{Exercise, Mistake, Outlook};
use crate::engine::engines::Engines;
use crate::render::{Report, Source};
use crate::scan::Scan;
use crate::scan::output::batch::{Batch, GameText, Item};
use crate::scan::run::pipeline::{Outlet, Stopped};
use crate::tactics::Search;
use crate::text::Result;

pub(super) struct Judge {
    pub scan: Scan,
    pub engines: Option<Arc<Engines>>,
    pub as_json: bool,
}

impl Judge {
    pub fn work_on(&self, task: Task, outlet: &Outlet<Batch>) -> std::result::Result<(), Stopped> {
        let mut batch = Batch::default();
        let outcome = match task {
            Task::Tell(item) => return outlet.send(item.into()),
            Task::TryEngine => self.engines.as_ref().map_or(Ok(()), |engines| engines.try_one()),
            Task::Judge { game, before, after, reached } => {
                batch.reached = reached;
                let search = self.scan.search.clone().with_interrupt(outlet.interrupt());
                let mistake = self.mistake(&before, &after, &search);
                mistake.map(|mistake| mistake.into_iter().for_each(|it| self.write(it, &game, &mut batch)))
            }
        };
        if let Err(error) = outcome {
            batch.push(Item::Failed(error.into()));
            batch.is_last = true;
        }
        outlet.send(batch)
    }

    fn mistake(&self, before: &Stop, after: &Stop, search: &Search) -> Result<Option<Mistake>> {
        // The later one first, since another thread may be at work on the earlier.
        let (has, had) = (self.evaluation(after)?, self.evaluation(before)?);
        let mistake =
            Outlook::new(&after.position, Some(search)).sharing(&before.findings, &after.findings).weigh(had.zip(has));
        Ok(mistake.filter(|mistake| self.scan.wants_one_of(mistake.themes())))
    }

    fn evaluation<'a>(&self, stop: &'a Stop) -> Result<Option<&'a Evaluation>> {
        let evaluate = || match (Evaluation::of_stalemate(&stop.position), &self.engines) {
            (None, Some(engines)) => engines.evaluate(&stop.position),
            (known, _) => Ok(known),
        };
        stop.evaluation.get_or_init(evaluate).as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    fn write(&self, mistake: Mistake, game: &GameText, batch: &mut Batch) {
        let mut report = Report::new(&mistake.position);
        report.source = Some(Source { file: &game.file, line: game.line, is_record: true, is_game: true });
        (report.id, report.mistake) = (game.id.as_deref(), Some(&mistake));
        if self.as_json {
            report.write_json(&mut batch.text);
        } else {
            let (source, exercise) = (report.source_name(), mistake.tactic().map(|it| Exercise::new(it, &report)));
            batch.push(Item::Mistake(Box::new(Found { mistake, source, exercise })));
        }
        batch.count_match(self.scan.limit);
    }
}
