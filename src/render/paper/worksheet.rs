//! Six diagrams to a sheet, and the answers on a sheet of their own.

use std::io::{self, Write};

use maud::{Markup, html};

use super::{diagram, write_page};
use crate::coach::Exercise;

const TO_A_SHEET: usize = 6;

pub(crate) fn write_worksheet(exercises: &[Exercise], out: &mut impl Write) -> io::Result<()> {
    let sheets = exercises.chunks(TO_A_SHEET).zip((1..).step_by(TO_A_SHEET)).map(|(six, first)| sheet(six, first));
    let last = match exercises {
        [] => html! { p { "There is no tactic to find." } },
        _ => answers(exercises),
    };
    write_page("Find the tactic", sheets.chain([last]), out)
}

fn sheet(exercises: &[Exercise], first: usize) -> Markup {
    html! {
        section.sheet {
            header { h1 { "Find the tactic" } span.name { "Name" } }
            @for (exercise, number) in exercises.iter().zip(first..) {
                figure {
                    figcaption { b { (number) "." } " " (exercise.task) }
                    (diagram(&exercise.position, &[], exercise.position.turn()))
                }
            }
        }
    }
}

fn answers(exercises: &[Exercise]) -> Markup {
    html! {
        section.answers {
            h1 { "Answers" }
            ol {
                @for exercise in exercises {
                    li { b { (exercise.line) } br; (exercise.answer) br; small { (exercise.source) } }
                }
            }
        }
    }
}
