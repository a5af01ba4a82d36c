//! Work at the prompt that may take seconds: its progress bar, and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use crate::cli::console;
use crate::tactics::Search;

/// Shows a bar on a terminal while an ending is being solved.
pub(super) fn with_bar(search: Search) -> Search {
    if !io::stderr().is_terminal() || console::is_dumb() {
        return search;
    }
    let shown = Mutex::new(None);
    search.with_progress(move |done, work| {
        let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
        shown.get_or_insert_with(|| bar(work)).set_position(done as u64);
        if let Some(bar) = shown.take_if(|_| done == work) {
            bar.finish_and_clear();
        }
    })
}

fn bar(work: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Solving {wide_bar} {percent:>3}%  Ctrl-C stops it");
    ProgressBar::new(work as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// From now on Ctrl-C sets the flag. Another, while that is still set, ends the program.
pub(super) fn catch_ctrl_c(flag: &Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(flag))?;
    signal_hook::flag::register(SIGINT, Arc::clone(flag)).map(drop)
}
