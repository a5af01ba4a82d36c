//! A review: the summary, and a diagram for each mistake.

use std::io::{self, Write};

use maud::{Markup, html};

use super::document::{Imprint, diagram, in_memory, write_page};
use crate::analysis::NamedMove;
use crate::coach::{GameReview, Mistake, Summary};
use crate::explain::marks::{Arrow, Mark};
use crate::notation::Letters;
use crate::rules::{Move, Position};
use crate::words::review::{self as words, SummaryTable};

/// A page of HTML that needs no other file: the summary of the games, and a diagram for each mistake.
pub fn review_html(reviews: &[GameReview]) -> String {
    in_memory(|out| write_review(&reviews.iter().collect(), reviews, None, Imprint::default(), out))
}

/// Games without mistakes show only in the summary, so they may be left out of `reviews`. `class` is a table
/// of the players, with its legend.
pub(crate) fn write_review(
    summary: &Summary,
    reviews: &[GameReview],
    class: Option<(SummaryTable, Vec<String>)>,
    imprint: Imprint,
    out: &mut impl Write,
) -> io::Result<()> {
    let head = html! {
        h1 { (words::heading(words::REVIEW, imprint.player)) }
        p { (words::headline(summary)) }
        @if let Some(advice) = words::advice(summary) { p.advice { (advice) } }
        @for rows in words::tables(summary) { (table(&rows, imprint.letters)) }
        @if let Some(note) = words::note_on_kinds(summary) { p { (note) } }
        @if let Some((rows, legend)) = class { (table(&rows, Letters::English)) @for line in legend { p { (line) } } }
        @if summary.mistakes() > 0 { p { (words::ARROWS) } }
    };
    let games = reviews.iter().filter(|review| !review.mistakes().is_empty() || review.is_partial);
    write_page(words::REVIEW, imprint, [head].into_iter().chain(games.map(|it| game(it, imprint.letters))), out)
}

fn table(rows: &SummaryTable, letters: Letters) -> Markup {
    html! {
        table {
            @for (index, row) in rows.iter().enumerate() {
                tr { @for cell in row { @if index == 0 { th { (cell) } } @else { td { (letters.applied_to(cell)) } } } }
            }
        }
    }
}

fn game(review: &GameReview, letters: Letters) -> Markup {
    let title = review.title();
    html! {
        section.game {
            @if !title.is_empty() { h2 { (title) } }
            @for figure in review.mistakes().iter().filter_map(|it| figure(it, letters)) { (figure) }
            @if review.is_partial { p { (words::PARTIAL) } }
        }
    }
}

fn figure(mistake: &Mistake, letters: Letters) -> Option<Markup> {
    let (position, best) = board_and_best_move(mistake)?;
    let arrow = |arrow, play: Option<Move>| play.map(|play| Mark::along(play, arrow));
    let arrows = [arrow(Arrow::Played, mistake.position.last_move()), arrow(Arrow::Best, best.map(|best| best.play))];
    let marks: Vec<_> = arrows.into_iter().flatten().collect();
    Some(html! {
        figure {
            (diagram(&position, &marks, mistake.side))
            figcaption {
                p { (letters.applied_to(&mistake.text())) }
                @if let Some(line) = words::evidence(mistake) { p.line { (letters.applied_to(&line)) } }
            }
        }
    })
}

/// A mistake that is punished is shown after it was played, and any other before.
fn board_and_best_move(mistake: &Mistake) -> Option<(Position, Option<NamedMove>)> {
    match mistake.evidence() {
        Some((start, line)) => Some((start, line.first().copied())),
        None => Some((mistake.position.before()?, mistake.better)),
    }
}
