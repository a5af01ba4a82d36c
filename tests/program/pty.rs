//! Types at a program through a real pseudo-terminal.

use std::path::Path;

use rexpect::session::{PtySession, spawn_command};

use crate::run::{ENPRISE, command};

pub const WHITE: &str = "Enter white piece and position: ";
pub const BLACK: &str = "Enter black piece and position (or 'done'): ";

pub struct Terminal(PtySession);

impl Terminal {
    /// Runs a line of shell in which `$0` is the program, and then shows its status.
    pub fn run(line: &str, home: &Path) -> Terminal {
        let mut command = command("sh");
        command.args(["-c", &format!("stty cols 120 rows 50; {line}; echo \"status $?\""), ENPRISE]);
        command.env("TERM", "xterm").env("HOME", home);
        Terminal(spawn_command(command, Some(20_000)).unwrap())
    }

    pub fn keys(&mut self, keys: &str) -> &mut Terminal {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Terminal {
        self.before(text);
        self
    }

    /// What is shown up to the text. The library hands each byte over as a character.
    #[track_caller]
    pub fn before(&mut self, text: &str) -> String {
        let seen = self.0.exp_string(&text.bytes().map(char::from).collect::<String>()).unwrap();
        String::from_utf8_lossy(&seen.chars().map(|byte| byte as u8).collect::<Vec<_>>()).replace("\r\n", "\n")
    }
}

pub fn with_home(test: impl FnOnce(&Path)) {
    test(tempfile::tempdir().unwrap().path());
}

pub fn with_prompt(test: impl FnOnce(&mut Terminal)) {
    with_home(|home| test(Terminal::run("\"$0\"", home).shows(WHITE)));
}
