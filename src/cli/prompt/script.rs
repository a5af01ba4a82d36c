//! `enprise` at the end of a pipe.

use std::io;

use super::keepsake::Keepsake;
use super::line_source::{Lines, Piped, Read};
use super::practising;
use super::presenter::{self, Presenter};
use crate::cli::Exit;
use crate::cli::args::ReportArgs;
use crate::cli::console::Console;
use crate::session::{FrontEnd, Scoresheet, SessionEvent, Terms};

/// It begins with the game, if there is one.
pub(crate) fn run(args: &ReportArgs, game: Option<(Scoresheet, Terms)>, console: &mut Console) -> io::Result<Exit> {
    let front_end = FrontEnd::Script { is_strict: args.strict };
    let mut presenter = Presenter::new(args, console, Some(front_end));
    let mut session = presenter::new_session(args, front_end, presenter.style.letters);
    if !presenter.open(game, &mut session)? {
        return Ok(Exit::Rejected);
    }
    let (mut input, mut keepsake) = (Piped::default(), Keepsake::default());
    loop {
        keepsake.set(presenter.parting_words(session.sheet()))?;
        let read = input.next(presenter.console)?;
        let events = match &read {
            Read::Line(text) => session.feed(text, input.line()),
            Read::Unreadable(error) => session.feed_unreadable(error.clone(), input.line()),
            Read::End | Read::Interrupted => session.end(),
        };
        for event in &events {
            presenter.present(event, &session, input.line())?;
            if let SessionEvent::Practise(asked) = event {
                practising::run(*asked, &session, Lines::Piped(&mut input), &mut presenter)?;
            }
        }
        if matches!(read, Read::End) || matches!(events.last(), Some(SessionEvent::Quit)) {
            return Ok(presenter.exit());
        }
    }
}
