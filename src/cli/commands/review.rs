//! `enprise review`.

use std::io::{self, Write};

use super::complaints::Complaints;
use super::progress::{self, Consumer};
use super::{class, inputs, link, new_file, scan_output};
use crate::cli::Exit;
use crate::cli::args::{ReviewArgs, ReviewFormat};
use crate::cli::console::Console;
use crate::cli::signals::{self, Caught};
use crate::coach::class::{Class, Pupil};
use crate::coach::{GameReview, Summary};
use crate::notation::pgn::annotate;
use crate::practice::{Exercise, worksheet};
use crate::render::paper::{self, Imprint};
use crate::render::{json_writer, plain, review_pgn, review_text};
use crate::scan::{Batch, Gatherer, Item, Product, Review, Reviewed};
use crate::text::{ErrorKind, listed, printable};
use crate::words;

pub(in crate::cli) fn run(args: &ReviewArgs, console: &mut Console) -> io::Result<Exit> {
    // Ctrl-C keeps the review so far, and ends the engines.
    let (files, signal) = (&args.reading.files, signals::catch()?);
    let inputs = inputs::named(files, "games", console)?;
    args.out_dir.as_deref().map_or(Ok(()), new_file::make_folder)?;
    let product = match args.format {
        ReviewFormat::Link => Product::Exercise,
        ReviewFormat::Json if !args.by_player => Product::Json,
        ReviewFormat::Pgn => Product::Annotation,
        _ => Product::Mistake,
    };
    let review = args.review(console.style.letters);
    let results = review.clone().start(product, inputs).map_err(io::Error::other)?;
    let mut output = ReviewOutput { args, review, console, signal: &signal, so_far: SoFar::default() };
    output.so_far.class.keeps_reviews = args.out_dir.is_some();
    let outcome = match progress::follow(results, files, &mut output).and_then(|()| output.close()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(output.so_far.complaints.exit()),
        outcome => outcome,
    };
    signal.obey().and(outcome)
}

struct ReviewOutput<'a> {
    args: &'a ReviewArgs,
    review: Review,
    console: &'a mut Console,
    signal: &'a Caught,
    so_far: SoFar,
}

#[derive(Default)]
struct SoFar {
    game: Gatherer,
    mistakes: u64,
    summary: Summary,
    class: Class,
    /// For HTML, where the summary comes first.
    reviews: Vec<GameReview>,
    /// By game.
    exercises: Vec<Vec<Exercise>>,
    /// In PGN, the last thing written was text between games.
    is_in_remarks: bool,
    shortfall: Option<Shortfall>,
    complaints: Complaints,
}

/// Why not all mistakes are told.
#[derive(Clone, Copy)]
enum Shortfall {
    Stopped,
    UnreadFiles,
    AtLimit,
    SomeThemes,
}

impl Shortfall {
    fn was_asked_for(self) -> bool {
        matches!(self, Shortfall::AtLimit | Shortfall::SomeThemes)
    }

    fn sentence(self) -> &'static str {
        match self {
            Shortfall::Stopped => words::review::STOPPED,
            Shortfall::UnreadFiles => words::review::UNREAD_FILES,
            Shortfall::AtLimit => words::review::AT_LIMIT,
            Shortfall::SomeThemes => words::review::SOME_THEMES,
        }
    }
}

impl Consumer for ReviewOutput<'_> {
    fn take(&mut self, batch: &Batch) -> io::Result<()> {
        self.so_far.mistakes += batch.matches;
        for (text, item) in batch.parts() {
            self.console.write_all(text)?;
            item.map_or(Ok(()), |item| self.handle(item))?;
        }
        self.console.flush()
    }

    fn has_had_enough(&self) -> bool {
        self.signal.has_come()
    }
}

impl ReviewOutput<'_> {
    fn handle(&mut self, item: &Item) -> io::Result<()> {
        match item {
            Item::Exercise(exercise) => self.so_far.exercises.push(vec![Exercise::clone(exercise)]),
            Item::Unread(game) => self.write_pgn(&format!("{}\n\n", game.trim_end()))?,
            Item::BetweenGames(text) => {
                let remarks = annotate::remarks(text);
                self.so_far.is_in_remarks |= !remarks.is_empty();
                self.console.pass_on(remarks.as_bytes())?;
            }
            Item::Failed(fault) if fault.error.kind() == ErrorKind::Engine => {
                self.so_far.shortfall = Some(Shortfall::Stopped)
            }
            Item::Failed(fault) if !fault.file.is_empty() => self.so_far.shortfall = Some(Shortfall::UnreadFiles),
            _ => {}
        }
        self.so_far.game.take(item).map_or(Ok(()), |game| self.end_game(game))?;
        self.so_far.complaints.tell(item, self.console)
    }

    fn end_game(&mut self, game: Reviewed) -> io::Result<()> {
        if self.args.by_player || !self.review.scan.players.is_empty() {
            game.enter_in(&mut self.so_far.class);
        }
        let (Reviewed { text, review, .. }, so_far) = (game, &mut self.so_far);
        so_far.summary.add(&review);
        let has_news = !review.mistakes().is_empty() || review.is_partial;
        match self.args.format {
            // The sheets have the games.
            ReviewFormat::Text if self.args.out_dir.is_some() => {}
            ReviewFormat::Text if has_news || self.args.reading.theme.is_empty() => {
                let text = review_text::game(&review, self.console.style);
                writeln!(self.console, "{text}")?;
            }
            ReviewFormat::Pgn => self.write_pgn(&review_pgn::game(
                &review,
                &text.pgn,
                self.review.scan.given(),
                self.review.scan.letters,
            ))?,
            ReviewFormat::Html if has_news => so_far.reviews.push(review),
            ReviewFormat::Worksheet => so_far.exercises.push(review.exercises().collect()),
            _ => {}
        }
        Ok(())
    }

    fn write_pgn(&mut self, game: &str) -> io::Result<()> {
        let gap = if std::mem::take(&mut self.so_far.is_in_remarks) { "\n" } else { "" };
        self.console.pass_on(format!("{gap}{game}").as_bytes())
    }

    fn close(&mut self) -> io::Result<Exit> {
        // A game that was not judged to its end is left out, unless it has a mistake to show.
        let unfinished = self.so_far.game.0.take().filter(|game| !game.review.mistakes().is_empty());
        unfinished.map_or(Ok(()), |game| self.end_game(game))?;
        let is_interrupted = self.signal.has_come();
        if is_interrupted {
            self.so_far.shortfall = Some(Shortfall::Stopped);
        } else if self.review.scan.limit == Some(self.so_far.mistakes) {
            self.so_far.shortfall = self.so_far.shortfall.or(Some(Shortfall::AtLimit));
        } else if !self.args.reading.theme.is_empty() {
            self.so_far.shortfall = self.so_far.shortfall.or(Some(Shortfall::SomeThemes));
        }
        let is_void = self.so_far.summary.games() == 0 && (self.so_far.complaints.has_failed() || is_interrupted);
        if !is_void || self.args.format == ReviewFormat::Link {
            self.write_ending()?;
        }
        // These formats have no place for it.
        let is_data = matches!(self.args.format, ReviewFormat::Json | ReviewFormat::Csv | ReviewFormat::Link);
        let shortfall =
            self.so_far.shortfall.filter(|&it| is_interrupted || (is_data && !is_void && !it.was_asked_for()));
        shortfall.map_or(Ok(()), |shortfall| self.console.complain(shortfall.sentence()))?;
        self.console.flush()?;
        self.so_far.complaints.sum_up(self.console)
    }

    fn write_ending(&mut self) -> io::Result<()> {
        let (args, console, scan) = (self.args, &mut *self.console, &self.review.scan);
        let SoFar { summary, class, reviews, exercises, shortfall, mistakes, .. } = &mut self.so_far;
        let shortfall = shortfall.map(Shortfall::sentence);
        let rows: Vec<_> = class.pupils().map(Pupil::progress).collect();
        let players = Some(listed(rows.iter().map(|row| row.player), "and")).filter(|_| !scan.players.is_empty());
        let imprint =
            Imprint { player: players.as_deref().filter(|it| !it.is_empty()), letters: scan.letters, shortfall };
        match args.format {
            ReviewFormat::Text => {
                console.write_all(review_text::summary(summary, console.style).as_bytes())?;
                shortfall.map_or(Ok(()), |it| writeln!(console, "\n{}", plain::wrapped(it, console.style)))?;
                if args.by_player && !rows.is_empty() {
                    class::write_text(&rows, console)?;
                }
            }
            ReviewFormat::Csv => class::write_csv(&rows, console)?,
            ReviewFormat::Json if args.by_player => {
                rows.iter().try_for_each(|row| console.write_all(&json_writer::line(row)))?
            }
            ReviewFormat::Json => {}
            ReviewFormat::Pgn => shortfall.map_or(Ok(()), |it| writeln!(console, "{{{it}}}"))?,
            ReviewFormat::Html => {
                let class = args.by_player.then(|| (words::class::table(&rows), words::class::legend(&rows)));
                paper::write_review(summary, reviews, class, imprint, console)?
            }
            ReviewFormat::Link => {
                link::write(args.reading.page.as_deref().unwrap_or_default(), &exercises.concat(), console)?
            }
            ReviewFormat::Worksheet => {
                let mut exercises = worksheet::in_teaching_order(std::mem::take(exercises), summary);
                exercises.truncate(args.reading.limit.map_or(usize::MAX, |limit| limit as usize));
                scan_output::write_worksheet(exercises, &scan.search, imprint, *mistakes > 0, console)?;
            }
        }
        if *mistakes == 0 && matches!(args.format, ReviewFormat::Json | ReviewFormat::Pgn | ReviewFormat::Worksheet) {
            console.complain(words::review::headline(summary))?;
        }
        let Some(folder) = &args.out_dir else { return Ok(()) };
        let index = class::write_folder(class, folder, scan, args.reading.limit, Imprint { player: None, ..imprint })?;
        match args.format {
            ReviewFormat::Text => writeln!(console, "\nOpen {} for the sheets.", printable(&index.to_string_lossy())),
            _ => Ok(()),
        }
    }
}
