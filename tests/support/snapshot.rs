//! Two ways to test prose without pinning its wording: the facts that it must name, and a snapshot of all of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;

/// The prose that one test saw. When dropped, it must equal `tests/snapshots/CRATE/MODULE/TEST.txt`, which
/// `UPDATE_EXPECT=1 cargo test` rewrites. A test has at most one.
pub struct Snapshot {
    path: PathBuf,
    entries: Vec<String>,
}

impl Snapshot {
    pub fn new() -> Snapshot {
        // The harness names each test's thread after it.
        let test = thread::current().name().unwrap().replace("::", "/");
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(env!("CARGO_CRATE_NAME"));
        Snapshot { path: folder.join(test).with_extension("txt"), entries: Vec::new() }
    }

    /// Adds the input, quoted with `>`, and what was said about it.
    pub fn add(&mut self, input: &str, output: &str) {
        let quoted = input.lines().map(|line| format!("> {line}"));
        let lines = quoted.chain(output.trim_end().lines().map(str::to_owned));
        self.entries.push(lines.map(|line| format!("{}\n", line.trim_end())).collect());
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        // Where a fact has failed, the prose is neither compared nor rewritten.
        if !thread::panicking() {
            fs::create_dir_all(self.path.parent().unwrap()).unwrap();
            expect_test::expect_file![&self.path].assert_eq(&self.entries.join("\n"));
        }
    }
}

/// The text on one line, wherever it was wrapped.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a word of the text starts with the fact. A fact that is one word in lower case matches in any case,
/// and a number matches only whole.
pub fn mentions(text: &str, fact: &str) -> bool {
    let (text, fact) = (unwrapped(text), unwrapped(fact));
    let text = if fact.chars().all(char::is_lowercase) { text.to_lowercase() } else { text };
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    text.match_indices(&fact).any(|(at, _)| {
        let is_inside_word = text[..at].ends_with(char::is_alphanumeric) && fact.starts_with(char::is_alphanumeric);
        let is_inside_number = fact.ends_with(is_digit) && text[at + fact.len()..].starts_with(is_digit);
        !is_inside_word && !is_inside_number
    })
}

/// The facts are moves, squares, pieces, terms or commands, as in `"Nd6+, fork, b5"`, and may come in any order.
#[track_caller]
pub fn assert_mentions(text: &str, facts: &str) {
    for fact in facts.split(", ") {
        assert!(!fact.is_empty() && mentions(text, fact), "no {fact:?} in\n{text}");
    }
}
