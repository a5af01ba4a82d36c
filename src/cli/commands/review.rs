//! `enprise review`.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

use super::complaints::Complaints;
use super::progress::{self, Consumer};
use super::{inputs, scan_output};
use crate::cli::Exit;
use crate::cli::args::file_args::{ReviewArgs, ReviewFormat};
use crate::cli::console::Console;
use crate::coach::summary::Summary;
use crate::coach::{Exercise, Mistake};
use crate::notation::pgn::annotate;
use crate::render::paper::ReviewPage;
use crate::render::{paper, review_text};
use crate::scan::review::Found;
use crate::scan::{Batch, GameText, Item};

pub(crate) fn run(args: &ReviewArgs, console: &mut Console) -> io::Result<Exit> {
    let (files, signal) = (&args.reading.files, catch_signals()?);
    let inputs = inputs::named(files, "games", console)?;
    let results = args.review().start(inputs, args.format == ReviewFormat::Json).map_err(io::Error::other)?;
    let mut output = Output {
        args,
        console,
        signal: &signal,
        game: None,
        mistakes: Vec::new(),
        has_mistakes: false,
        summary: Summary::default(),
        page: ReviewPage::default(),
        exercises: Vec::new(),
        complaints: Complaints::default(),
    };
    let outcome = match progress::follow(results, files, &mut output).and_then(|()| output.close()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(output.complaints.exit()),
        outcome => outcome,
    };
    match signal.load(Ordering::Relaxed) {
        0 => outcome,
        signal => signal_hook::low_level::emulate_default_handler(signal as i32).and(outcome),
    }
}

/// So that Ctrl-C keeps the review so far, and ends the engines.
fn catch_signals() -> io::Result<Arc<AtomicUsize>> {
    let caught = Arc::default();
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    Ok(caught)
}

struct Output<'a> {
    args: &'a ReviewArgs,
    console: &'a mut Console,
    signal: &'a AtomicUsize,
    /// The game whose moves are being judged, and its mistakes so far.
    game: Option<Arc<GameText>>,
    mistakes: Vec<Mistake>,
    has_mistakes: bool,
    summary: Summary,
    page: ReviewPage,
    exercises: Vec<Exercise>,
    complaints: Complaints,
}

impl Consumer for Output<'_> {
    fn take(&mut self, batch: &Batch) -> io::Result<()> {
        self.has_mistakes |= batch.matches > 0;
        for (text, item) in batch.parts() {
            self.console.write_all(text)?;
            match item {
                Some(Item::Mistake(found)) => self.add(found),
                Some(Item::Game(game)) => {
                    self.summary.games += 1;
                    self.game = Some(Arc::clone(game));
                }
                Some(Item::EndOfGame) => self.end_game(true)?,
                Some(item) => self.complaints.tell(item, self.console)?,
                None => {}
            }
        }
        self.console.flush()
    }

    fn has_had_enough(&self) -> bool {
        let is_full = Some(self.exercises.len() as u64) == self.args.reading.limit;
        self.signal.load(Ordering::Relaxed) != 0 || is_full
    }
}

impl Output<'_> {
    fn add(&mut self, found: &Found) {
        // A tactic that both sides overlook stays on the board for several moves, and is one exercise.
        let key_move = |mistake: &Mistake| mistake.tactic().map(|tactic| (tactic.side, tactic.play.play));
        let is_new = self.mistakes.iter().all(|earlier| key_move(earlier) != key_move(&found.mistake));
        if is_new && self.args.format == ReviewFormat::Worksheet {
            self.exercises.extend(found.exercise.clone());
        }
        self.summary.add(&found.mistake, &found.source);
        self.mistakes.push(found.mistake.clone());
    }

    /// Of a game that was not judged to its end, nothing may say that it has no mistakes.
    fn end_game(&mut self, is_whole: bool) -> io::Result<()> {
        let (Some(game), mistakes) = (self.game.take(), std::mem::take(&mut self.mistakes)) else { return Ok(()) };
        match self.args.format {
            _ if !is_whole && mistakes.is_empty() => self.summary.games -= 1,
            ReviewFormat::Text if mistakes.is_empty() && !self.args.reading.theme.is_empty() => {}
            ReviewFormat::Text => {
                let text = review_text::game(&game.title(), &mistakes, self.console.style);
                self.console.write_all(text.as_bytes())?;
            }
            ReviewFormat::Pgn => {
                let annotations: Vec<_> = mistakes.iter().map(Mistake::annotation).collect();
                self.console.pass_on(annotate::annotated(&game.pgn, self.args.given(), &annotations).as_bytes())?;
            }
            ReviewFormat::Html => self.page.add_game(game.title(), &mistakes),
            ReviewFormat::Json | ReviewFormat::Worksheet => {}
        }
        Ok(())
    }

    fn close(&mut self) -> io::Result<Exit> {
        self.end_game(false)?;
        let is_interrupted = self.signal.load(Ordering::Relaxed) != 0;
        let headline = self.summary.headline();
        match self.args.format {
            _ if self.summary.games == 0 && (self.complaints.has_failed() || is_interrupted) => {}
            ReviewFormat::Text => {
                self.console.write_all(review_text::summary(&self.summary, self.console.style).as_bytes())?
            }
            ReviewFormat::Html => self.page.write(&self.summary, self.console)?,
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
