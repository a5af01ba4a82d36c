//! The summary of a deck, and the list of lessons.

use std::io::{self, Write};

use serde_json::json;

use crate::cli::chance;
use crate::cli::console::Console;
use crate::practice::deck::Deck;
use crate::render::{json_writer, plain, review_text};
use crate::words::course;

pub(crate) fn sum_up(deck: &Deck, is_json: bool, console: &mut Console) -> io::Result<()> {
    let summary = deck.summary(chance::now().date_naive());
    if is_json {
        return console.write_all(&json_writer::line(&summary));
    }
    let tables: String =
        course::tables(&summary).iter().map(|table| format!("\n{}", review_text::table(table))).collect();
    writeln!(console, "{}", plain::wrapped(&course::headline(&summary), console.style))?;
    console.write_all(tables.as_bytes())
}

pub(crate) fn list_lessons(deck: &Deck, is_json: bool, console: &mut Console) -> io::Result<()> {
    let lessons = deck.lessons();
    match is_json {
        true => console.write_all(&json_writer::line(&json!({ "lessons": lessons }))),
        false => console.write_all(review_text::table(&course::lessons(&lessons)).as_bytes()),
    }
}
