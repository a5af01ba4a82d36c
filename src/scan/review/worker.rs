//! Does one task of a review: asks the engine about a move, has it judged, and writes the mistake.

use std::sync::Arc;

use super::tasks::Task;
use crate::coach::game_text::GameText;
use crate::coach::replay::MoveUnderReview;
use crate::coach::{Mistake, Weakness};
use crate::engine::Engines;
use crate::practice::Exercise;
use crate::render::{Report, Source};
use crate::scan::Scan;
use crate::scan::output::batch::{Batch, Item};
use crate::scan::run::pipeline::{Outlet, Stopped};
use crate::tactics::Search;
use crate::text::Result;

pub(super) struct Worker {
    pub scan: Scan,
    pub engines: Option<Arc<Engines>>,
    pub product: Product,
}

/// What is made of a mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Product {
    Mistake,
    /// The same, among all else that the files hold.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the program writes PGN"))]
    Annotation,
    Json,
    Exercise,
}

impl Worker {
    pub fn work_on(&self, task: Task, outlet: &Outlet<Batch>) -> std::result::Result<(), Stopped> {
        let mut batch = Batch::default();
        let search = self.scan.search.clone().with_interrupt(outlet.interrupt());
        let outcome = match task {
            Task::Pose(puzzle) => {
                let exercise = search.exercise_of_record(&puzzle.position, &puzzle.solution);
                self.set(exercise.map(|exercise| exercise.found_at(&puzzle.place, None)), &mut batch);
                Ok(())
            }
            Task::Tell(item) => return outlet.send(item.into()),
            Task::TryEngine => self.engines.as_ref().map_or(Ok(()), |engines| engines.try_one()),
            Task::Judge { game, play, reached } => {
                batch.reached = reached;
                let mistake = self.mistake(&play, &search);
                mistake.map(|mistake| mistake.into_iter().for_each(|it| self.write(it, &game, &search, &mut batch)))
            }
        };
        if let Err(error) = outcome {
            batch.push(Item::Failed(error.into()));
            batch.is_last = true;
        }
        outlet.send(batch)
    }

    fn mistake(&self, play: &MoveUnderReview, search: &Search) -> Result<Option<Mistake>> {
        if let Some(engines) = &self.engines {
            play.evaluate(|position| engines.evaluate(position))?;
        }
        Ok(play.mistake(search).filter(|mistake| self.scan.wants_one_of(Weakness::behind(mistake))))
    }

    fn write(&self, mistake: Mistake, game: &GameText, search: &Search, batch: &mut Batch) {
        match self.product {
            Product::Mistake | Product::Annotation => batch.push(Item::Mistake(Box::new(mistake))),
            Product::Json => {
                let mut report = Report::new(&mistake.position);
                report.source = Some(Source { file: &game.file, line: game.line, is_record: true, is_game: true });
                (report.id, report.mistake) = (game.id.as_deref(), Some(&mistake));
                report.write_json(&mut batch.text);
            }
            Product::Exercise => {
                let exercise = search.exercise_of(&mistake);
                return self.set(exercise.map(|it| it.found_at(&game.empty_review().title(), None)), batch);
            }
        }
        batch.count_match(self.scan.limit);
    }

    fn set(&self, exercise: Option<Exercise>, batch: &mut Batch) {
        if let Some(exercise) = exercise.filter(|it| self.scan.wants_one_of(it.themes.iter().copied())) {
            batch.push(Item::Exercise(Box::new(exercise)));
            batch.count_match(self.scan.limit);
        }
    }
}
