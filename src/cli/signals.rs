//! Puts off the signals that end a program, so that it can hand over the user's work first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use signal_hook::consts::TERM_SIGNALS;

/// The signal that has come, or 0.
#[derive(Clone, Default)]
pub(super) struct Caught(Arc<AtomicUsize>);

pub(super) fn catch() -> io::Result<Caught> {
    let caught = Caught::default();
    for &signal in TERM_SIGNALS.iter().chain(hang_up()) {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught.0), signal as usize)?;
    }
    Ok(caught)
}

/// The signal of a terminal that closes, unless `nohup` has asked to ignore it. Only Linux tells that.
#[cfg(unix)]
fn hang_up() -> Option<&'static i32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = u64::from_str_radix(status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(), 16).ok()?;
    Some(&signal_hook::consts::SIGHUP).filter(|&signal| ignored & (1 << (signal - 1)) == 0)
}

#[cfg(not(unix))]
fn hang_up() -> Option<&'static i32> {
    None
}

impl Caught {
    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    /// Ends the program as that signal would have, if one has come.
    pub fn obey(&self) -> io::Result<()> {
        match self.0.load(Relaxed) {
            0 => Ok(()),
            signal => signal_hook::low_level::emulate_default_handler(signal as i32),
        }
    }
}
