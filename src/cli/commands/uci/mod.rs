//! `enprise uci`: the search as an engine for chess GUIs and match runners.

mod limits;
mod output;
mod server;
mod setting;
mod thinking;

pub(crate) use server::serve;

use std::io;
use std::time::Duration;

use crate::cli::Exit;

/// How long the searches that a script asked for may go on once its input has ended.
const GRACE: Duration = Duration::from_secs(10);

pub(in crate::cli) fn run() -> io::Result<Exit> {
    serve(io::stdin().lock(), io::stdout(), GRACE).map(|()| Exit::Success)
}
