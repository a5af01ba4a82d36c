//! `enprise POSITION`.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::long_work::with_bar;
use super::presenter::Presenter;
use crate::board::Square;
use crate::cli::Exit;
use crate::cli::args::ReportArgs;
use crate::cli::console::Console;
use crate::notation::Letters;
use crate::notation::grid::rows;
use crate::session::{Command, OpenBoard, Scoresheet};
use crate::setup::{self, Draft, Settings, misplaced};
use crate::text::{Error, ErrorKind, Misplaced, Result, closest, printable, quoted};

pub(crate) fn run(args: &ReportArgs, console: &mut Console) -> io::Result<Exit> {
    let mut presenter = Presenter::new(args, console, None);
    match read(&args.position, args.setup.settings(), presenter.style.letters) {
        Ok(sheet) => {
            presenter.finish(&OpenBoard { sheet, first_line: None }, &with_bar(args.search.budget.search()), None)?
        }
        Err(error) => presenter.reject(1, &error)?,
    }
    Ok(presenter.exit())
}

/// The arguments as one position. They are the words of a line, or the rows of a grid. None is a blank board.
pub(crate) fn read(arguments: &[OsString], settings: Settings, letters: Letters) -> Result<Scoresheet> {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let Some(first) = words.first() else { return Ok(Scoresheet::new(Draft::blank(settings.given))) };
    let are_rows =
        words.iter().all(|word| rows::looks_like_row(word, settings.given.size) || rows::is_spare_labels(word));
    let text = letters.line_to_english(&words.join(if are_rows { "\n" } else { " " })).into_owned();
    setup::read(&text, settings).map(|draft| Scoresheet::of_text(&text, draft)).map_err(|error| {
        if misplaced::of(first) == Some(Misplaced::FileName) || Path::new(&arguments[0]).is_file() || first == "-" {
            return Error::new(ErrorKind::NoPosition, format!("{} is a file name, not a position.", quoted(&**first)))
                .with_hint(format!("To read it: enprise scan {}", printable(first)));
        }
        let names_file = words[1..].iter().any(|word| misplaced::of(word) == Some(Misplaced::FileName));
        if let Some(meant) = closest(first, ["scan", "review", "practise"]).filter(|_| names_file) {
            return Error::new(ErrorKind::NoPosition, format!("{} is not a command.", quoted(&**first)))
                .with_hint(format!("Did you mean 'enprise {meant}'?"));
        }
        let is_command = |text: &str| matches!(Command::read(text), Some(Ok(it)) if !matches!(it, Command::Edit(_)));
        if is_command(&text) || is_command(first) {
            return Error::new(ErrorKind::NoPosition, "That is a command of the prompt, not a position.")
                .with_hint((first == "solve").then(|| "Here it is a flag: enprise --solve POSITION".to_owned()));
        }
        if error.kind() == ErrorKind::SeveralPositions {
            return error.with_hint("For many, use a pipe or 'enprise scan'.".to_owned());
        }
        let command = match &words[..] {
            [first, white, black] if first == "queen" && Square::named(white).and(Square::named(black)).is_some() => {
                Some("queens")
            }
            // Not all commands: `queen` is a piece, and no slip for `queens`.
            _ => closest(first, ["scan", "review", "play", "practise", "checkers", "draughts"]),
        };
        error.with_hint(command.map(|command| format!("Did you mean 'enprise {command}'?")))
    })
}
