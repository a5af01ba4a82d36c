//! Takes the results of long work as they come, and shows how far it has got.

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::task::Poll;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::inputs;
use crate::cli::console;
use crate::scan::{Batch, Results};

const QUIET_AT_FIRST: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

pub(super) trait Consumer {
    fn take(&mut self, batch: &Batch) -> io::Result<()>;

    fn has_had_enough(&self) -> bool {
        false
    }
}

/// The work has stopped when this returns.
pub(super) fn follow(mut results: Results, files: &[PathBuf], consumer: &mut impl Consumer) -> io::Result<()> {
    let (bar, shares_terminal) = (bar(inputs::size(files)), io::stdout().is_terminal());
    let wants_bar = io::stderr().is_terminal() && !console::is_dumb() && !inputs::are_typed(files);
    let mut outcome = Ok(());
    while outcome.is_ok() && !consumer.has_had_enough() {
        if wants_bar && bar.is_hidden() && bar.elapsed() >= QUIET_AT_FIRST {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        match results.poll(TICK) {
            Poll::Ready(Some(batch)) => {
                bar.set_position(bar.position().max(batch.reached));
                let disturbs_bar =
                    batch.parts().any(|(text, item)| item.is_some() || (shares_terminal && !text.is_empty()));
                outcome = if disturbs_bar { bar.suspend(|| consumer.take(&batch)) } else { consumer.take(&batch) };
            }
            Poll::Ready(None) => break,
            Poll::Pending => bar.tick(),
        }
    }
    bar.finish_and_clear();
    outcome
}

fn bar(total: Option<u64>) -> ProgressBar {
    let template = if total.is_some() { "{wide_bar} {percent:>3}%  {left}" } else { "{spinner} {bytes} read" };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style.with_key("left", time_left))
}

/// By the pace of all the work so far, since one move may take a hundred times as long as the next.
fn time_left(state: &ProgressState, out: &mut dyn fmt::Write) {
    let done = f64::from(state.fraction());
    if let Ok(left) = Duration::try_from_secs_f64(state.elapsed().as_secs_f64() * (1.0 - done) / done) {
        // The bar is drawn into a string, which takes any write.
        let _ = write!(out, "{:#} left", HumanDuration(left));
    }
}
