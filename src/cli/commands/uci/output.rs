//! The engine's output, which the thread that reads commands shares with the one that thinks.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use crate::text::printable;

pub(super) struct Output<W>(Mutex<W>);

impl<W: Write> Output<W> {
    pub fn new(writer: W) -> Output<W> {
        Output(Mutex::new(writer))
    }

    /// Sends a line at once.
    pub fn say(&self, line: impl Display) -> io::Result<()> {
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        writer.write_all(format!("{line}\n").as_bytes())?;
        writer.flush()
    }

    /// A message for the user, which a GUI shows.
    pub fn remark(&self, message: impl Display) -> io::Result<()> {
        self.say(format_args!("info string {}", printable(&message.to_string())))
    }
}
