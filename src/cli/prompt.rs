//! `enprise` at a terminal.

use std::io;

use super::Exit;
use super::args::ReportArgs;
use super::completion::{Assistant, Vocabulary};
use super::console::Console;
use super::line_source::{Keyboard, Read};
use super::presenter::{Presenter, change_line};
use crate::analysis::Study;
use crate::board::{Color, PieceKind};
use crate::editor::{Editor, Event, Mode};
use crate::notation::Draft;
use crate::notation::words::joined;
use crate::report::{diagram, marks, status_text, text};

const FULL_SIDE: usize = 16;

/// What the prompt asks for next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    WhitePiece,
    BlackPieces,
    BlackIsFull,
    Anything,
    GridRow,
}

impl Stage {
    fn of(editor: &Editor, has_limits: bool) -> Stage {
        let draft = editor.draft();
        match (draft.count(Color::White), draft.count(Color::Black)) {
            _ if editor.is_reading_grid() => Stage::GridRow,
            (0, _) if !draft.is_whole() => Stage::WhitePiece,
            _ if draft.is_whole() => Stage::Anything,
            (_, FULL_SIDE..) if has_limits => Stage::BlackIsFull,
            _ => Stage::BlackPieces,
        }
    }

    fn introduction(self, has_limits: bool) -> Option<String> {
        Some(match self {
            Stage::WhitePiece => format!("Choose a white piece ({}) and its position:", joined(PieceKind::ALL, " or ")),
            Stage::BlackPieces => {
                let how_many = if has_limits { " (1-16)" } else { "" };
                format!("\nNow enter the black pieces{how_many}. Type 'done' when finished:")
            }
            Stage::BlackIsFull => format!("Black's side is full, with {FULL_SIDE} pieces. Type 'done' to finish."),
            Stage::Anything | Stage::GridRow => return None,
        })
    }

    fn prompt(self) -> &'static str {
        match self {
            Stage::WhitePiece => "Enter white piece and position: ",
            Stage::BlackPieces => "Enter black piece and position (or 'done'): ",
            Stage::BlackIsFull | Stage::Anything => "Enter a command (or 'done'): ",
            Stage::GridRow => "Enter the next row: ",
        }
    }
}

pub(super) fn run(args: &ReportArgs, console: &mut Console) -> io::Result<Exit> {
    let settings = args.setup.settings();
    let mut presenter = Presenter::new(args, console, false);
    let mut editor = Editor::new(Draft::blank(settings.given), settings, Mode::Terminal);
    let mut keyboard = Keyboard::open("history")?;
    let (mut introduced, mut line) = (None, 0);
    loop {
        let stage = Stage::of(&editor, !settings.no_limits);
        if !keyboard.is_in_paste() && stage != Stage::GridRow && introduced.replace(stage) != Some(stage) {
            for text in stage.introduction(!settings.no_limits).iter().flat_map(|text| text.lines()) {
                presenter.console.guide(text::wrapped(text, presenter.style) + "\n")?;
            }
        }
        let vocabulary = Vocabulary::Chess(Box::new(editor.draft().position.clone()));
        let assistant = Assistant { vocabulary, has_color: presenter.style.color };
        if !keyboard.is_in_paste() {
            presenter.note_prompt();
        }
        let events = match keyboard.next(stage.prompt(), assistant, presenter.console)? {
            Read::Line(text) => {
                line += 1;
                editor.feed(&text, line)
            }
            Read::Unreadable(error) => vec![Event::Rejected { line, error }],
            Read::Interrupted => {
                editor.drop_grid();
                continue;
            }
            Read::End if keyboard.has_failed => return Ok(Exit::Rejected),
            Read::End if stage != Stage::GridRow && !editor.draft().is_open() => vec![Event::Quit],
            Read::End => editor.end(),
        };
        let is_finished = events.iter().any(|event| matches!(event, Event::Finished(_)));
        for event in &events {
            presenter.present(event, editor.board(), line)?;
            if !is_finished {
                confirm(event, editor.draft(), &mut presenter, keyboard.is_in_paste())?;
            }
        }
        // A paste with several boards goes on to its end.
        if (is_finished && !keyboard.is_in_paste()) || matches!(events.last(), Some(Event::Quit)) {
            presenter.has_rejected = false;
            return Ok(presenter.exit());
        }
    }
}

/// Shows a person what a pipe needs no word about.
fn confirm(event: &Event, draft: &Draft, presenter: &mut Presenter, is_in_paste: bool) -> io::Result<()> {
    let style = presenter.style;
    let text = match event {
        Event::Added(square, piece) if !presenter.is_chatty() => change_line(*piece, "added at", *square),
        Event::Removed(square, piece) => change_line(*piece, "removed from", *square),
        Event::Refused { .. } => "  'help' lists the commands, and 'quit' leaves.\n".to_owned(),
        Event::Changed if is_in_paste => return Ok(()),
        Event::Changed if !draft.is_open() => "The board is empty.\n".to_owned(),
        Event::Changed => {
            let headline = status_text::headline(&Study::new(&draft.position));
            format!(
                "{}{}\n",
                diagram::draw(draft.board(), &marks::of_checks(draft.board()), style),
                text::wrapped(&headline, style)
            )
        }
        _ => return Ok(()),
    };
    presenter.console.guide(text)
}
