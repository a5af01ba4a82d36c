//! Six diagrams to a sheet, and the answers on a sheet of their own.

use std::io::{self, Write};

use maud::{Markup, html};

use super::document::{Imprint, diagram, in_memory, write_page};
use crate::practice::Exercise;
use crate::practice::worksheet::Keyed;
use crate::tactics::{Search, Tactic};
use crate::words::phrases::numbered_line;
use crate::words::review as words;

const TO_A_SHEET: usize = 6;

/// A page of HTML to print: six diagrams to a sheet, and the answers on a sheet of their own. It searches each
/// position for other first moves that are right too.
pub fn worksheet_html(exercises: &[Exercise]) -> String {
    let keyed: Vec<_> = exercises.iter().map(|exercise| exercise.clone().keyed(&Search::default())).collect();
    in_memory(|out| write_worksheet(&keyed, Imprint::default(), out))
}

pub(crate) fn write_worksheet(exercises: &[Keyed], imprint: Imprint, out: &mut impl Write) -> io::Result<()> {
    let sheets =
        exercises.chunks(TO_A_SHEET).zip((1..).step_by(TO_A_SHEET)).map(|(six, first)| sheet(six, first, imprint));
    let last = match exercises {
        [] => html! { p { (words::NO_EXERCISES) } },
        _ => answers(exercises, imprint),
    };
    write_page(words::WORKSHEET, imprint, sheets.chain([last]), out)
}

fn sheet(exercises: &[Keyed], first: usize, imprint: Imprint) -> Markup {
    html! {
        section.sheet {
            header {
                h1 { (words::heading(words::WORKSHEET, imprint.player)) }
                @if imprint.player.is_none() { span.name { (words::SOLVERS_NAME) } }
            }
            @for (Keyed { exercise, .. }, number) in exercises.iter().zip(first..) {
                figure {
                    figcaption { b { (number) "." } " " (exercise.task()) }
                    (diagram(exercise.position(), &[], exercise.position().turn()))
                }
            }
        }
    }
}

fn answers(exercises: &[Keyed], Imprint { player, letters, .. }: Imprint) -> Markup {
    html! {
        section.answers {
            h1 { (words::heading(words::ANSWERS, player)) }
            ol {
                @for Keyed { exercise, explanation, alternatives } in exercises {
                    @let line = numbered_line(exercise.position(), &exercise.position().named_line(&exercise.line));
                    @let explanation = explanation.clone().or_else(|| exercise.tactic().map(Tactic::text));
                    li {
                        b { (letters.applied_to(&line)) } br;
                        @if let Some(text) = explanation { (letters.applied_to(&text)) br; }
                        @if let Some(others) = words::alternatives(alternatives) { b { (letters.applied_to(&others)) } br; }
                        small { (exercise.source()) }
                    }
                }
            }
        }
    }
}
