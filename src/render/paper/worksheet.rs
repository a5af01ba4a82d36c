//! Six diagrams to a sheet, and the answers on a sheet of their own.

use std::io::{self, Write};

use maud::{Markup, html};

use super::document::{diagram, in_memory, write_page};
use crate::analysis::NamedMove;
use crate::practice::Exercise;
use crate::rules::with_core;
use crate::words::phrases::numbered_line;
use crate::words::review as words;

const TO_A_SHEET: usize = 6;

/// A page of HTML to print: six diagrams to a sheet, and the answers on a sheet of their own.
pub fn worksheet_html(exercises: &[Exercise]) -> String {
    in_memory(|out| write_worksheet(exercises, out))
}

pub(crate) fn write_worksheet(exercises: &[Exercise], out: &mut impl Write) -> io::Result<()> {
    let sheets = exercises.chunks(TO_A_SHEET).zip((1..).step_by(TO_A_SHEET)).map(|(six, first)| sheet(six, first));
    let last = match exercises {
        [] => html! { p { (words::NO_EXERCISES) } },
        _ => answers(exercises),
    };
    write_page(words::WORKSHEET, sheets.chain([last]), out)
}

fn sheet(exercises: &[Exercise], first: usize) -> Markup {
    html! {
        section.sheet {
            header { h1 { (words::WORKSHEET) } span.name { (words::SOLVERS_NAME) } }
            @for (exercise, number) in exercises.iter().zip(first..) {
                figure {
                    figcaption { b { (number) "." } " " (exercise.task()) }
                    (diagram(exercise.position(), &[], exercise.position().turn()))
                }
            }
        }
    }
}

fn answers(exercises: &[Exercise]) -> Markup {
    html! {
        section.answers {
            h1 { (words::ANSWERS) }
            ol {
                @for exercise in exercises {
                    @let (start, moves) = (exercise.position(), exercise.line.iter().copied());
                    li {
                        b { (numbered_line(start, &with_core!(start, |core| NamedMove::line(core, moves, true)))) } br;
                        @if let Some(tactic) = exercise.tactic() { (tactic.text()) br; }
                        small { (exercise.source()) }
                    }
                }
            }
        }
    }
}
