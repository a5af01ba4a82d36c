//! `enprise scan`: opens the files and shows the progress.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::task::Poll;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::args::ScanArgs;
use super::console::{self, Console};
use super::scan_output::ScanOutput;
use super::{Exit, advice};
use crate::scan::{Input, Job, Output, Scan};

const QUIET_AT_FIRST: Duration = Duration::from_secs(1);

pub(super) fn run(args: ScanArgs, console: &mut Console) -> io::Result<Exit> {
    let given = args.board.given();
    let scan = Scan {
        input: args.input,
        size: given.size,
        turn: given.turn,
        replay: args.replay,
        only: args.only.into_iter().map(|words| words.0).collect(),
        not: args.not.into_iter().flat_map(|words| words.0).collect(),
        themes: args.theme.into_iter().flat_map(|themes| themes.0).collect(),
        tactics: args.search.tactics,
        search: args.search.budget.search(),
        player: args.player,
        ply: args.ply,
        threads: args.threads.map(usize::from),
    };
    let format = if args.count { Output::Count } else { args.format };
    let way_to_the_rest = (!args.view.full).then_some(advice::FULL_REPORT);
    let job = Job { scan: scan.clone(), output: format, style: args.view.applied_to(console.style), way_to_the_rest };
    let is_typed = args.files.iter().any(|path| is_stdin(path)) && io::stdin().is_terminal();
    if is_typed {
        console.complain("Reading positions from the keyboard. Ctrl-D ends the input.")?;
    }

    let bar = progress_bar(&args.files);
    let wants_bar = io::stderr().is_terminal() && !console::is_dumb() && !is_typed;
    let inputs = args.files.iter().map(|path| input(path.clone(), bar.clone())).collect();
    let shares_terminal = console.is_terminal;
    let mut output = ScanOutput::new(&scan, format, args.out_dir.as_deref(), console)?;
    let mut batches = job.start(inputs).map_err(io::Error::other)?;
    let outcome = loop {
        if wants_bar && bar.is_hidden() && bar.elapsed() >= QUIET_AT_FIRST {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        let batch = match batches.poll(QUIET_AT_FIRST) {
            Poll::Ready(Some(batch)) => batch,
            Poll::Ready(None) => break Ok(()),
            Poll::Pending => continue,
        };
        let disturbs_bar = batch.parts().any(|(text, item)| item.is_some() || (shares_terminal && !text.is_empty()));
        let written = if disturbs_bar { bar.suspend(|| output.write(&batch)) } else { output.write(&batch) };
        if written.is_err() {
            break written;
        }
    };
    bar.finish_and_clear();
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(output.exit()),
        outcome => outcome.and_then(|()| output.close()),
    }
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn input(path: PathBuf, bar: ProgressBar) -> Input {
    Input::opened_by(path.to_string_lossy().into_owned(), move || match is_stdin(&path) {
        true => Ok(Box::new(bar.wrap_read(io::stdin()))),
        false => Ok(Box::new(bar.wrap_read(File::open(path)?))),
    })
}

/// Counts the bytes as they are stored. The size of a pipe is unknown, so it gets no bar, only the count.
fn progress_bar(files: &[PathBuf]) -> ProgressBar {
    let size = |path: &PathBuf| match fs::metadata(path) {
        _ if is_stdin(path) => None,
        Ok(file) => file.is_file().then_some(file.len()),
        Err(_) => Some(0),
    };
    let total: Option<u64> = files.iter().map(size).sum();
    let template = if total.is_some() { "{wide_bar} {percent:>3}%  {eta} left" } else { "{spinner} {bytes} read" };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style)
}
