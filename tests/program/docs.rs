//! The examples in the README and in `docs/` are what the program prints. `UPDATE_EXPECT=1` makes them so.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::elision::{fits, refitted};
use crate::run::{ENPRISE, command, enprise, piped, shell};

/// Held to read or rewrite a page, since the tests run at once.
static PAGES: Mutex<()> = Mutex::new(());

fn read(path: impl AsRef<Path>) -> String {
    let _held = PAGES.lock();
    fs::read_to_string(path).unwrap()
}

/// Replaces an outdated part of a page, or without `UPDATE_EXPECT` says what it should be.
fn rewrite(path: &Path, old: &str, new: &str) -> Result<(), String> {
    if old == new {
        return Ok(());
    }
    if std::env::var_os("UPDATE_EXPECT").is_none() {
        return Err(format!("{} is out of date, and UPDATE_EXPECT=1 would write:\n{new}", path.display()));
    }
    let _held = PAGES.lock();
    fs::write(path, fs::read_to_string(path).unwrap().replacen(old, new, 1)).unwrap();
    Ok(())
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md")).chain(["README.md".into()]);
    paths.map(|path| (path.clone(), read(path))).collect()
}

/// The commands of a `console` block, each with what it prints.
fn examples(block: &str) -> impl Iterator<Item = (&str, &str)> {
    block.split("\n$ ").skip(1).map(|example| example.split_once('\n').unwrap_or((example, "")))
}

/// Asked of a whole block, since one command may read what the one before it wrote.
fn needs_a_tool(block: &str) -> bool {
    examples(block).flat_map(|(command, _)| command.split(' ')).any(|word| ["jq", "parallel"].contains(&word))
}

/// The block with what its commands print now.
fn rerun(block: &str, folder: &Path) -> Result<String, String> {
    let mut new = String::new();
    for (command, shown) in examples(block) {
        let output = shell(&format!("exec 2>&1; {command}"), folder).out;
        let [shown, printed] = [shown, &output].map(|text| text.trim_end().lines().collect::<Vec<_>>());
        let lines = if fits(&shown, &printed) { Some(shown) } else { refitted(&shown, &printed) };
        let lines =
            lines.ok_or(format!("the lines that it shows are gone, so rewrite by hand:\n$ {command}\n{output}"))?;
        new += &format!("\n$ {command}");
        new.extend(lines.iter().map(|line| format!("\n{line}")));
    }
    Ok(new + "\n")
}

/// Runs the chosen `console` blocks of each page among the files of `docs/examples`, and counts their commands.
fn check_blocks(is_chosen: impl Fn(&str) -> bool) -> usize {
    let mut failures = Vec::new();
    let mut count = 0;
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        for example in fs::read_dir("docs/examples").unwrap().map(Result::unwrap) {
            fs::copy(example.path(), folder.path().join(example.file_name())).unwrap();
        }
        let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for block in blocks.filter(|block| is_chosen(block)) {
            let new = rerun(block, folder.path()).map_err(|fault| format!("In {}, {fault}", path.display()));
            let fenced = |block: &str| format!("```console{block}```");
            failures.extend(new.and_then(|new| rewrite(&path, &fenced(block), &fenced(&new))).err());
            count += examples(block).count();
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    count
}

#[test]
fn console_blocks_print_what_they_show() {
    assert!(check_blocks(|block| !needs_a_tool(block)) > 30);
}

#[test]
#[ignore = "needs jq and GNU parallel on the path"]
fn console_blocks_with_other_tools_print_what_they_show() {
    assert!(check_blocks(needs_a_tool) > 0);
}

#[test]
fn the_readme_shows_the_prompt_as_it_is() {
    let readme = read("README.md");
    let shown = readme.split("```text\n$ enprise\n").nth(1).unwrap().split("```").next().unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut command = command(ENPRISE);
    command.env("TERM", "dumb").env("HOME", home.path());
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    let mut seen = String::new();
    for (prompt, typed) in
        shown.lines().filter(|line| line.starts_with("Enter ")).filter_map(|line| line.split_once(": "))
    {
        seen += &format!("{}{prompt}: {typed}\n", terminal.exp_string(&format!("{prompt}: ")).unwrap());
        terminal.send_line(typed).unwrap();
    }
    let seen = (seen + &terminal.exp_eof().unwrap()).replace("\r\n", "\n");
    rewrite(Path::new("README.md"), shown, &seen).unwrap_or_else(|fault| panic!("{fault}"));
}

#[test]
fn the_diagram_is_the_programs_own() {
    let stored = fs::read_to_string("docs/diagram.svg").unwrap();
    let fen = stored.split("<desc>").nth(1).unwrap().split('<').next().unwrap();
    expect_test::expect_file!["../../docs/diagram.svg"].assert_eq(&enprise(&format!("{fen} --format svg")).ok());
}

#[test]
fn every_flag_and_json_key_is_documented() {
    let docs: String = pages().into_iter().map(|(_, page)| page).collect();
    let help: String = ["", "scan", "review", "play", "practise", "checkers", "gui"]
        .map(|command| enprise(&format!("{command} --help")).out)
        .concat();
    for flag in
        help.split_whitespace().filter(|word| word.starts_with("--")).map(|word| word.trim_end_matches([',', '.', ']']))
    {
        assert!(docs.contains(&format!("`{flag}")), "{flag}");
    }
    let reference = read("docs/json.md");
    for key in enprise("startpos --why e4 --tactics --format json").objects()[0].as_object().unwrap().keys() {
        assert!(reference.contains(&format!("| `{key}` |")), "{key}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_and_the_index_has_every_page() {
    let anchor = |heading: &str| {
        let kept = heading.chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it));
        kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
    };
    let index = read("docs/README.md");
    for (path, page) in pages() {
        assert!(path.ends_with("README.md") || index.contains(&format!("({})", path.file_name().unwrap().display())));
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || read(&target).lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{link} in {}", path.display());
        }
    }
}

#[test]
fn each_theme_has_a_board_that_shows_it() {
    let page = read("docs/tactics.md");
    let sections: Vec<&str> = page.split("\n### `").skip(1).collect();
    assert_eq!(sections.len(), 14);
    for section in sections {
        let (theme, fen) = (section.split('`').next().unwrap(), section.split("$ enprise '").nth(1).unwrap());
        let fen = fen.split('\'').next().unwrap();
        assert_eq!(piped(&format!("scan --count --theme {theme}"), fen).ok(), "1\n", "{theme}");
    }
}
