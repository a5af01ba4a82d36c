//! Prints the game that is being played in a pipe when Ctrl-C ends the program.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

/// What to print. The signals are caught only once there is something.
#[derive(Default)]
pub(super) struct Keepsake(Option<Arc<Mutex<String>>>);

impl Keepsake {
    pub fn set(&mut self, text: String) -> io::Result<()> {
        if self.0.is_none() && !text.is_empty() {
            print_on_signal(Arc::clone(self.0.insert(Arc::default())))?;
        }
        self.0.iter().for_each(|kept| kept.lock().unwrap_or_else(PoisonError::into_inner).clone_from(&text));
        Ok(())
    }
}

/// On a thread of its own, since the main one is then waiting for a line.
fn print_on_signal(text: Arc<Mutex<String>>) -> io::Result<()> {
    let caught = crate::cli::signals::catch()?;
    let watch = move || {
        while !caught.has_come() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        let mut out = io::stdout();
        let _ = out.write_all(text.lock().unwrap_or_else(PoisonError::into_inner).as_bytes()).and(out.flush());
        caught.obey()
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}
