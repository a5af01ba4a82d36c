//! A review: the summary, and a diagram for each mistake.

use std::io::{self, Write};

use maud::{Markup, html};

use super::{diagram, write_page};
use crate::board::Color;
use crate::coach::Mistake;
use crate::coach::summary::{Summary, Table};
use crate::render::marks::{Arrow, Mark};
use crate::rules::Position;

/// The summary comes first, so the rest waits here.
#[derive(Default)]
pub(crate) struct ReviewPage {
    games: Vec<(String, Vec<Figure>)>,
}

struct Figure {
    position: Position,
    marks: Vec<Mark>,
    side: Color,
    text: String,
    line: Option<String>,
}

impl ReviewPage {
    /// A blunder is shown as it left the board, and any other mistake as it found it.
    pub fn add_game(&mut self, title: String, mistakes: &[Mistake]) {
        let figure = |mistake: &Mistake| {
            let (position, best) = match mistake.tactic() {
                Some(tactic) => (tactic.start.clone(), Some(tactic.play)),
                None => (mistake.position.before()?, mistake.better),
            };
            let played = mistake.position.last_move().map(|it| Mark::Arrow(Arrow::Played, it.from(), it.to()));
            let marks = played.into_iter().chain(best.map(|it| Mark::Arrow(Arrow::Best, it.from(), it.to()))).collect();
            Some(Figure { position, marks, side: mistake.side, text: mistake.text(), line: mistake.tactic_line() })
        };
        if !mistakes.is_empty() {
            self.games.push((title, mistakes.iter().filter_map(figure).collect()));
        }
    }

    pub fn write(&self, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
        let head = html! {
            h1 { "Review" }
            p { (summary.headline()) }
            @if let Some(advice) = summary.advice() { p.advice { (advice) } }
            @for rows in summary.tables() { (table(&rows)) }
            @if !self.games.is_empty() { p { "The dashed arrow is the move that was played, and the solid one the best move on the board shown." } }
        };
        write_page(
            "Review",
            [head].into_iter().chain(self.games.iter().map(|(title, figures)| game(title, figures))),
            out,
        )
    }
}

fn table(rows: &Table) -> Markup {
    html! {
        table {
            @for (index, row) in rows.iter().enumerate() {
                tr { @for cell in row { @if index == 0 { th { (cell) } } @else { td { (cell) } } } }
            }
        }
    }
}

fn game(title: &str, figures: &[Figure]) -> Markup {
    html! {
        section.game {
            h2 { (title) }
            @for figure in figures {
                figure {
                    (diagram(&figure.position, &figure.marks, figure.side))
                    figcaption { p { (figure.text) } @if let Some(line) = &figure.line { p.line { (line) } } }
                }
            }
        }
    }
}
