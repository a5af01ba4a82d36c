//! Reads commands and answers them. Searches run in turn on a second thread, so that `stop` and `isready` are heard.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{SyncSender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use super::limits::Limits;
use super::output::Output;
use super::setting::{Options, Setting};
use super::thinking::Task;
use crate::cli::chance;
use crate::text::lines;

/// How many searches may wait for their turn before no more is read.
const MOST_WAITING: usize = 1024;

/// Runs until `quit` or the end of the input. After that end, searches get `grace` to finish.
pub(crate) fn serve(input: impl BufRead, output: impl Write + Send, grace: Duration) -> io::Result<()> {
    let output = &Output::new(output);
    let ((tasks, waiting), (finish, finished)) = (sync_channel::<Task>(MOST_WAITING), channel());
    thread::scope(|scope| {
        thread::Builder::new()
            .spawn_scoped(scope, move || finish.send(waiting.iter().try_for_each(|task| task.answer(output))))?;
        let mut server = Server {
            output,
            tasks,
            setting: Some(Setting::default()),
            options: Options::default(),
            is_stopped: Arc::default(),
            last_is_infinite: false,
        };
        let outcome = server.read_all(input);
        let Server { tasks, is_stopped, last_is_infinite, .. } = server;
        drop(tasks);
        let is_hopeless = outcome.is_err() || last_is_infinite;
        let in_time = finished.recv_timeout(if is_hopeless { Duration::ZERO } else { grace });
        is_stopped.store(true, Relaxed);
        outcome.and(in_time.or_else(|_| finished.recv()).unwrap_or(Ok(())))
    })
}

struct Server<'a, W> {
    output: &'a Output<W>,
    tasks: SyncSender<Task>,
    /// `None` after a bad `position`.
    setting: Option<Setting>,
    options: Options,
    /// Shared by the searches that were asked for since the last `stop`.
    is_stopped: Arc<AtomicBool>,
    last_is_infinite: bool,
}

impl<W: Write> Server<'_, W> {
    fn read_all(&mut self, mut input: impl BufRead) -> io::Result<()> {
        let mut line = Vec::new();
        // Input that cannot be read has ended.
        while input.by_ref().take(lines::LONGEST as u64).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
            let text = String::from_utf8_lossy(lines::trim(&line));
            let words: Vec<&str> = text.split_whitespace().collect();
            if line.len() == lines::LONGEST && !line.ends_with(b"\n") {
                self.setting.take_if(|_| words.first() == Some(&"position"));
                self.output.remark(lines::too_long("line"))?;
                let _ = input.skip_until(b'\n');
            } else if words.first() == Some(&"quit") {
                self.stop();
                break;
            } else {
                self.obey(&words)?;
            }
            line.clear();
        }
        Ok(())
    }

    fn obey(&mut self, words: &[&str]) -> io::Result<()> {
        let mut fault = None;
        match words {
            ["uci", ..] => self.output.say(format_args!(
                "id name enprise {}\nid author {}\n{}\nuciok",
                env!("CARGO_PKG_VERSION"),
                env!("CARGO_PKG_AUTHORS"),
                Options::offered()
            ))?,
            ["isready", ..] => self.output.say("readyok")?,
            ["ucinewgame", ..] => (self.setting, self.options.luck) = (Some(Setting::default()), chance::seed()),
            ["setoption", "name", rest @ ..] => fault = self.options.set(rest).err(),
            ["position", rest @ ..] => self.setting = Setting::read(rest).map_err(|why| fault = Some(why)).ok(),
            ["go", rest @ ..] => self.go(rest)?,
            ["stop" | "ponderhit", ..] => self.stop(),
            _ => {}
        }
        fault.map_or(Ok(()), |fault| self.output.remark(fault))
    }

    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        // Behind an infinite search, this one would never get its turn.
        if self.last_is_infinite {
            self.stop();
        }
        let (setting, options) = (self.setting.clone(), self.options);
        let limits = Limits::read(words, &setting.clone().unwrap_or_default().position);
        self.last_is_infinite = limits.is_infinite;
        let task = Task { setting, options, limits, is_stopped: self.is_stopped.clone() };
        // The thread that thinks ends early only when it cannot write.
        self.tasks.send(task).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn stop(&mut self) {
        std::mem::take(&mut self.is_stopped).store(true, Relaxed);
        self.last_is_infinite = false;
    }
}
