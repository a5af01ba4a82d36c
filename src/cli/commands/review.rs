//! `enprise review`.

use std::io::{self, Write};
use std::sync::Arc;

use super::complaints::Complaints;
use super::progress::{self, Consumer};
use super::{inputs, link, scan_output};
use crate::cli::Exit;
use crate::cli::args::{ReviewArgs, ReviewFormat};
use crate::cli::console::Console;
use crate::cli::signals::{self, Caught};
use crate::coach::{GameReview, Mistake, Summary};
use crate::practice::Exercise;
use crate::render::{paper, review_pgn, review_text};
use crate::scan::{Batch, GameText, Item};
use crate::words;

pub(in crate::cli) fn run(args: &ReviewArgs, console: &mut Console) -> io::Result<Exit> {
    // Ctrl-C keeps the review so far, and ends the engines.
    let (files, signal) = (&args.reading.files, signals::catch()?);
    let inputs = inputs::named(files, "games", console)?;
    let results = match args.format {
        ReviewFormat::Link => args.review().start_exercises(inputs),
        format => args.review().start(inputs, format == ReviewFormat::Json),
    };
    let results = results.map_err(io::Error::other)?;
    let mut output = ReviewOutput {
        args,
        console,
        signal: &signal,
        game: None,
        has_mistakes: false,
        summary: Summary::default(),
        reviews: Vec::new(),
        exercises: Vec::new(),
        complaints: Complaints::default(),
    };
    let outcome = match progress::follow(results, files, &mut output).and_then(|()| output.close()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(output.complaints.exit()),
        outcome => outcome,
    };
    signal.obey().and(outcome)
}

struct ReviewOutput<'a> {
    args: &'a ReviewArgs,
    console: &'a mut Console,
    signal: &'a Caught,
    /// The game whose moves are being judged, and its review so far.
    game: Option<(Arc<GameText>, GameReview)>,
    has_mistakes: bool,
    summary: Summary,
    /// For HTML, where the summary comes first.
    reviews: Vec<GameReview>,
    exercises: Vec<Exercise>,
    complaints: Complaints,
}

impl Consumer for ReviewOutput<'_> {
    fn take(&mut self, batch: &Batch) -> io::Result<()> {
        self.has_mistakes |= batch.matches > 0;
        for (text, item) in batch.parts() {
            self.console.write_all(text)?;
            match item {
                Some(Item::Mistake(mistake)) => {
                    self.game.iter_mut().for_each(|(_, review)| review.push(Mistake::clone(mistake)))
                }
                Some(Item::Exercise(exercise)) => self.exercises.push(Exercise::clone(exercise)),
                Some(Item::Game(game)) => self.game = Some((Arc::clone(game), game.empty_review())),
                Some(Item::EndOfGame) => self.end_game(true)?,
                Some(item) => self.complaints.tell(item, self.console)?,
                None => {}
            }
        }
        self.console.flush()
    }

    fn has_had_enough(&self) -> bool {
        let is_full = Some(self.exercises.len() as u64) == self.args.reading.limit;
        self.signal.has_come() || is_full
    }
}

impl ReviewOutput<'_> {
    /// A game that was not judged to its end is left out, unless it has a mistake to show.
    fn end_game(&mut self, is_whole: bool) -> io::Result<()> {
        let Some((game, review)) = self.game.take() else { return Ok(()) };
        let has_mistakes = !review.mistakes().is_empty();
        if !is_whole && !has_mistakes {
            return Ok(());
        }
        self.summary.add(&review);
        match self.args.format {
            ReviewFormat::Text if has_mistakes || self.args.reading.theme.is_empty() => {
                let text = review_text::game(&review, self.console.style);
                writeln!(self.console, "{text}")?;
            }
            ReviewFormat::Pgn => {
                self.console.pass_on(review_pgn::game(&review, &game.pgn, self.args.given()).as_bytes())?
            }
            ReviewFormat::Html if has_mistakes => self.reviews.push(review),
            ReviewFormat::Worksheet => {
                self.exercises.extend(review.exercises());
                self.exercises.truncate(self.args.reading.limit.map_or(usize::MAX, |limit| limit as usize));
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self) -> io::Result<Exit> {
        self.end_game(false)?;
        let is_interrupted = self.signal.has_come();
        let headline = words::review::headline(&self.summary);
        match self.args.format {
            ReviewFormat::Link => {
                link::write(self.args.reading.page.as_deref().unwrap_or_default(), &self.exercises, self.console)?
            }
            _ if self.summary.games() == 0 && (self.complaints.has_failed() || is_interrupted) => {}
            ReviewFormat::Text => {
                self.console.write_all(review_text::summary(&self.summary, self.console.style).as_bytes())?
            }
            ReviewFormat::Html => paper::write_review(&self.summary, &self.reviews, self.console)?,
            ReviewFormat::Worksheet if self.has_mistakes && !is_interrupted => {
                scan_output::write_worksheet(&self.exercises, self.console)?
            }
            ReviewFormat::Worksheet => {
                paper::write_worksheet(&self.exercises, self.console)?;
                self.console.complain(headline)?;
            }
            ReviewFormat::Json | ReviewFormat::Pgn if !self.has_mistakes => self.console.complain(headline)?,
            ReviewFormat::Json | ReviewFormat::Pgn => {}
        }
        if is_interrupted {
            self.console.complain("The review was stopped before its end.")?;
        }
        self.console.flush()?;
        self.complaints.sum_up(self.console)
    }
}
