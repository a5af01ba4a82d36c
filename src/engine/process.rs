//! Another program, spoken to line by line.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Instant;

use crate::text::lines;

/// Dropping this ends the program, and all that it has started.
pub(crate) struct Process(Child);

pub(crate) struct Conversation {
    input: ChildStdin,
    output: Receiver<String>,
}

pub(crate) fn start(program: &Path) -> io::Result<(Process, Conversation)> {
    let mut command = Command::new(program);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut process = Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let (input, output) = process.0.stdin.take().zip(process.0.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let (sender, receiver) = sync_channel(64);
    thread::Builder::new().spawn(move || {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while output.by_ref().take(lines::LONGEST as u64).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
            && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
        {
            line.clear();
        }
    })?;
    Ok((process, Conversation { input, output: receiver }))
}

impl Conversation {
    /// A failed write is ignored: if the program has ended, the next read reports that.
    pub fn say(&mut self, line: &str) {
        let _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    /// The deadline holds for a program that never stops talking too.
    pub fn hear(&self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
