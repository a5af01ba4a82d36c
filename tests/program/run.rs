//! Starts a program and collects what it says.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::snapshot::{Snapshot, assert_mentions};

pub const ENPRISE: &str = env!("CARGO_BIN_EXE_enprise");
pub const KINGS: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
pub const CHECK: &str = "4k3/8/8/8/8/8/8/r3K3 w - - 0 1";

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
    pub code: i32,
}

impl Outcome {
    /// Stdout, of a run that had nothing to complain about.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""));
        self.out
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of each line of `--format line`.
    pub fn column(&self, index: usize) -> Vec<&str> {
        self.out.lines().map(|line| line.split('\t').nth(index).unwrap()).collect()
    }

    pub fn errors(&self) -> Vec<&str> {
        self.err.lines().collect()
    }

    /// Stderr has these messages and no others. Each is given by its start and its facts, which its hint may hold.
    #[track_caller]
    pub fn assert_errors(&self, expected: &[(&str, &str)]) {
        let joined = self.err.replace("\n ", " ");
        assert_eq!(joined.lines().count(), expected.len(), "{}", self.err);
        for (message, (start, facts)) in joined.lines().zip(expected) {
            assert_mentions(message.strip_prefix(start).unwrap_or_else(|| panic!("no {start:?} in {message}")), facts);
        }
    }
}

impl Snapshot {
    /// Runs the program as [`piped`] does, and keeps all that it says.
    pub fn piped(&mut self, arguments: &str, input: impl AsRef<str>) -> Outcome {
        let outcome = piped(arguments, input.as_ref());
        let errors: String = outcome.err.lines().map(|line| format!("stderr: {line}\n")).collect();
        self.add(&format!("$ enprise {arguments}\n{}", input.as_ref()), &format!("{}{errors}", outcome.out));
        outcome
    }

    pub fn enprise(&mut self, arguments: &str) -> Outcome {
        self.piped(arguments, "")
    }
}

/// With no environment but the path, so that no test depends on the terminal, locale or CI that runs it.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A program may end without reading all of it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Outcome {
        out: text(&output.stdout),
        err: text(&output.stderr),
        code: output.status.code().unwrap(),
        bytes: output.stdout,
    }
}

pub fn with_args(arguments: &[&str]) -> Outcome {
    run(command(ENPRISE).args(arguments), "")
}

/// The arguments are split at spaces.
pub fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run(command(ENPRISE).args(arguments.split_whitespace()), input)
}

pub fn enprise(arguments: &str) -> Outcome {
    piped(arguments, "")
}

/// Runs a line of shell in a folder, with the programs on the path.
#[cfg(unix)]
pub fn shell(line: &str, folder: &std::path::Path) -> Outcome {
    let programs = std::path::Path::new(ENPRISE).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    run(command("bash").args(["-c", line]).env("PATH", path).env("HOME", folder).current_dir(folder), "")
}

/// What a reader sees of HTML or SVG, one element to a line.
pub fn visible_text(page: &str) -> String {
    let markup = regex::Regex::new("(?s)<style.*?</style>|<[^>]*>").unwrap();
    markup.split(page).map(str::trim).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}
