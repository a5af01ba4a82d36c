//! `enprise` at the end of a pipe.

use std::io;

use super::line_source::{Piped, Read};
use super::presenter::Presenter;
use crate::cli::Exit;
use crate::cli::args::ReportArgs;
use crate::cli::console::Console;
use crate::session::{Editor, Event, Mode};
use crate::setup::Draft;

pub(crate) fn run(args: &ReportArgs, console: &mut Console) -> io::Result<Exit> {
    let mode = Mode::Script { is_strict: args.strict };
    let mut presenter = Presenter::new(args, console, Some(mode));
    let settings = args.setup.settings();
    let mut editor = Editor::new(Draft::blank(settings.given), settings, mode);
    let mut input = Piped::default();
    loop {
        let read = input.next(presenter.console)?;
        let events = match &read {
            Read::Line(text) => editor.feed(text, input.line()),
            Read::Unreadable(error) => editor.feed_unreadable(error.clone(), input.line()),
            Read::End | Read::Interrupted => editor.end(),
        };
        for event in &events {
            presenter.present(event, editor.board(), input.line())?;
        }
        if matches!(read, Read::End) || matches!(events.last(), Some(Event::Quit)) {
            return Ok(presenter.exit());
        }
    }
}
