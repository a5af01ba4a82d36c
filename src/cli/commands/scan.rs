//! `enprise scan`.

use std::io;

use super::scan_output::ScanOutput;
use super::{inputs, progress};
use crate::cli::args::ScanArgs;
use crate::cli::console::Console;
use crate::cli::{Exit, advice};
use crate::scan::{Job, Scan, ScanFormat};

pub(in crate::cli) fn run(args: &ScanArgs, console: &mut Console) -> io::Result<Exit> {
    let (format, files) = (args.output(), &args.reading.files);
    let way_to_the_rest = (!args.view.full).then_some(advice::FULL_REPORT);
    let scan = Scan { letters: console.style.letters, ..args.scan() };
    let search = scan.search.clone();
    let job = Job { style: args.view.applied_to(console.style), way_to_the_rest, ..Job::new(scan, format) };
    let inputs = inputs::named(files, "positions", console)?;
    let mut output = ScanOutput::new(format, args.out_dir.as_deref(), console)?;
    match progress::follow(job.start(inputs).map_err(io::Error::other)?, files, &mut output) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe && format == ScanFormat::Svg => {
            Err(io::Error::other("The list of files was closed before all diagrams were written."))
        }
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(output.complaints.exit()),
        outcome => outcome.and_then(|()| output.close(args.reading.page.as_deref(), &search)),
    }
}
