//! The index of a class: who needs what, how each is doing, and a link to each sheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use maud::html;

use super::document::{Imprint, write_page};
use crate::coach::class::Progress;
use crate::words::class as words;

/// The names of a player's files, beside the index.
pub(crate) struct Sheets {
    pub review: String,
    pub worksheet: Option<String>,
}

pub(crate) fn write_index(
    rows: &[Progress],
    sheets: &[Sheets],
    imprint: Imprint,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut needs = BTreeMap::<_, Vec<_>>::new();
    for (row, sheets) in rows.iter().zip(sheets) {
        row.practise.into_iter().for_each(|it| needs.entry(it).or_default().push((row.player, sheets)));
    }
    let mut needs: Vec<_> = needs.into_iter().collect();
    needs.sort_by_key(|(_, players)| Reverse(players.len()));
    let table = words::table(rows);
    let page = html! {
        h1 { (words::CLASS) }
        @if !needs.is_empty() {
            h2 { (words::WHO_NEEDS_WHAT) }
            dl.needs {
                @for (weakness, players) in &needs {
                    dt { (words::subject(*weakness)) }
                    dd { @for (name, sheets) in players { a href=(sheets.worksheet.as_ref().unwrap_or(&sheets.review)) { (name) } " " } }
                }
            }
        }
        h2 { (words::PLAYERS) }
        table.class {
            tr { @for cell in &table[0] { th { (cell) } } th { (words::SHEETS) } }
            @for (row, sheets) in table[1..].iter().zip(sheets) {
                tr {
                    @for cell in row { td { (cell) } }
                    td {
                        a href=(sheets.review) { (words::REVIEW) } " "
                        @if let Some(worksheet) = &sheets.worksheet { a href=(worksheet) { (words::WORKSHEET) } }
                    }
                }
            }
        }
        @for line in words::legend(rows) { p { small { (line) } } }
    };
    write_page(words::CLASS, imprint, [page].into_iter(), out)
}
