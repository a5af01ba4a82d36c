//! `enprise gui`, started on a free port and ended with the test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

pub struct Server {
    process: Child,
    pub url: String,
}

impl Server {
    pub fn start(arguments: &str) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_enprise"));
        command
            .args(["gui", "--no-open"])
            .args(arguments.split_whitespace())
            .args(if arguments.contains("--port") { &[][..] } else { &["--port", "0"] })
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { process, url }
    }

    /// Its host and port.
    pub fn address(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
