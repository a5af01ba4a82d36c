//! `--format link`: one address that opens a set of exercises on the page.

use std::io::{self, Write};

use crate::cli::console::Console;
use crate::page::homework;
use crate::practice::Exercise;

pub(super) fn write(page: &str, exercises: &[Exercise], console: &mut Console) -> io::Result<()> {
    match exercises {
        [] => console.complain("Note: there is no link, as there is no exercise to set."),
        _ => writeln!(console, "{page}?{}", homework::query(exercises.iter().map(Exercise::position))),
    }
}
