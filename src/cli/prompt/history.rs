//! The lines typed in earlier runs. Failing to read or keep them is never fatal.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::{FileHistory, History as _};

use crate::text::lines::LONGEST;
use crate::text::printable;

/// The file, if there is a home to keep it in.
pub(crate) struct History(Option<PathBuf>);

fn private_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("enprise");
    fs::create_dir_all(&folder).ok()?;
    #[cfg(unix)]
    let _ = fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Some(folder)
}

/// True once for each name, as far as that can be remembered.
pub(crate) fn is_first_time(name: &str) -> bool {
    let marker = private_folder().map(|folder| fs::File::create_new(folder.join(name)));
    !matches!(marker, Some(Err(error)) if error.kind() == ErrorKind::AlreadyExists)
}

impl History {
    pub fn load(name: &str, lines: &mut FileHistory) -> History {
        let Some(path) = private_folder().map(|folder| folder.join(name)) else { return History(None) };
        // A damaged file would stop every later line from being kept. It is set aside, not lost.
        if matches!(lines.load(&path), Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData) {
            let damaged = fs::read(&path).unwrap_or_default();
            if fs::rename(&path, path.with_extension("damaged")).is_ok() {
                let readable = damaged.split(|&byte| byte == b'\n').filter_map(|line| str::from_utf8(line).ok());
                let _ = lines.clear();
                let history = History(Some(path));
                history.add(readable.filter(|line| *line != "#V2"), lines);
                return history;
            }
        }
        History(Some(path))
    }

    /// Appends at once, so that a killed program and a second prompt lose nothing.
    pub fn add(&self, typed: impl IntoIterator<Item = impl AsRef<str>>, lines: &mut FileHistory) {
        for line in typed {
            let line = line.as_ref();
            if !line.trim().is_empty() && line.len() <= LONGEST {
                let _ = lines.add(&printable(line));
            }
        }
        if let Some(path) = &self.0 {
            let _ = lines.append(path);
        }
    }
}
