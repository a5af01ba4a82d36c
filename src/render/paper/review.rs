//! A review: the summary, and a diagram for each mistake.

use std::io::{self, Write};

use maud::{Markup, html};

use super::document::{diagram, in_memory, write_page};
use crate::analysis::NamedMove;
use crate::coach::{GameReview, Mistake, Summary};
use crate::explain::marks::{Arrow, Mark};
use crate::rules::{Move, Position};
use crate::words::review::{self as words, SummaryTable};

/// A page of HTML that needs no other file: the summary of the games, and a diagram for each mistake.
pub fn review_html(reviews: &[GameReview]) -> String {
    in_memory(|out| write_review(&reviews.iter().collect(), reviews, out))
}

/// Games without mistakes show only in the summary, so they may be left out of `reviews`.
pub(crate) fn write_review(summary: &Summary, reviews: &[GameReview], out: &mut impl Write) -> io::Result<()> {
    let head = html! {
        h1 { (words::REVIEW) }
        p { (words::headline(summary)) }
        @if let Some(advice) = words::advice(summary) { p.advice { (advice) } }
        @for rows in words::tables(summary) { (table(&rows)) }
        @if summary.mistakes() > 0 { p { (words::ARROWS) } }
    };
    let games = reviews.iter().filter(|review| !review.mistakes().is_empty()).map(game);
    write_page(words::REVIEW, [head].into_iter().chain(games), out)
}

fn table(rows: &SummaryTable) -> Markup {
    html! {
        table {
            @for (index, row) in rows.iter().enumerate() {
                tr { @for cell in row { @if index == 0 { th { (cell) } } @else { td { (cell) } } } }
            }
        }
    }
}

fn game(review: &GameReview) -> Markup {
    let title = review.title();
    html! {
        section.game {
            @if !title.is_empty() { h2 { (title) } }
            @for figure in review.mistakes().iter().filter_map(figure) { (figure) }
        }
    }
}

fn figure(mistake: &Mistake) -> Option<Markup> {
    let (position, best) = board_and_best_move(mistake)?;
    let arrow = |arrow, play: Option<Move>| play.map(|play| Mark::Arrow(arrow, play.from(), play.to()));
    let arrows = [arrow(Arrow::Played, mistake.position.last_move()), arrow(Arrow::Best, best.map(|best| best.play))];
    let marks: Vec<_> = arrows.into_iter().flatten().collect();
    Some(html! {
        figure {
            (diagram(&position, &marks, mistake.side))
            figcaption { p { (mistake.text()) } @if let Some(line) = words::evidence(mistake) { p.line { (line) } } }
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
