//! The shape of the source: each folder imports only from those before it, and no files import in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

const ORDER: &str = "board rules text notation setup analysis search endings tactics opponent coach practice explain words \
                     render session page queens draughts engine scan cli fuzz";
/// Crates of their own, which see only the public API.
const OTHER_CRATES: [&str; 3] = ["bin", "python", "wasm"];

/// `["scan", "run", "work"]`.
type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    /// The path that each `use` gives a name to.
    names: BTreeMap<String, ModulePath>,
    /// The paths in its code. To re-export an item is not to use it.
    used: Vec<ModulePath>,
}

fn read_folder(folder: &Path, parent: &[String], modules: &mut BTreeMap<ModulePath, Module>) {
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        let own = if name == "mod" || name == "lib" { parent.to_vec() } else { [parent, &[name]].concat() };
        if file.is_dir() && !OTHER_CRATES.contains(&own[0].as_str()) {
            read_folder(&file, &own, modules);
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            modules.insert(own, parse(&fs::read_to_string(&file).unwrap()));
        }
    }
}

fn parse(source: &str) -> Module {
    let no_code = Regex::new(r##"(?s)//[^\n]*|'\\?"'|r#".*?"#|"(?:[^"\\]|\\.)*"|pub\(in [^)]*\)"##).unwrap();
    let imports = Regex::new(r"(?m)^ *(pub[^ ]* )?use ([^;]+);").unwrap();
    let paths = Regex::new("[[:word:]]+(::[[:word:]]+)+").unwrap();
    let code = no_code.replace_all(source.split("#[cfg(test)]\nmod tests {").next().unwrap(), "");
    let mut module = Module::default();
    for import in imports.captures_iter(&code) {
        for (name, path) in expand(&import[2]) {
            module.used.extend(import.get(1).is_none().then(|| path.clone()));
            module.names.insert(name, path);
        }
    }
    module.used.extend(paths.find_iter(&imports.replace_all(&code, "")).map(|path| segments(path.as_str())));
    module
}

fn segments(path: &str) -> ModulePath {
    path.split("::").map(str::trim).filter(|segment| !matches!(*segment, "" | "self")).map(str::to_owned).collect()
}

/// The names and paths of a tree such as `a::{self, b::{c, d as e}}`.
fn expand(tree: &str) -> Vec<(String, ModulePath)> {
    let (mut prefixes, mut found) = (Vec::new(), Vec::new());
    for part in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (text, mark) = part.split_at(part.len() - 1);
        if mark == "{" {
            prefixes.push(text);
        } else if !text.trim().is_empty() {
            let (text, alias) = text.split_once(" as ").map_or((text, None), |(text, alias)| (text, Some(alias)));
            let path = segments(&(prefixes.concat() + text));
            found.push((alias.unwrap_or(path.last().unwrap()).trim().to_owned(), path));
        }
        prefixes.truncate(prefixes.len() - usize::from(mark == "}"));
    }
    found
}

/// The module that defines what a path names. For another crate's item, that is the module that it is used in.
fn resolve(modules: &BTreeMap<ModulePath, Module>, from: &[String], path: &[String]) -> ModulePath {
    let Some((first, rest)) = path.split_first() else { return from.to_vec() };
    let child = [from, &path[..1]].concat();
    match (first.as_str(), modules[from].names.get(first)) {
        ("crate", _) => resolve(modules, &[], rest),
        ("super", _) => resolve(modules, &from[..from.len() - 1], rest),
        _ if modules.contains_key(&child) => resolve(modules, &child, rest),
        (_, Some(named)) if named[0] != *first => resolve(modules, from, &[named, rest].concat()),
        _ => from.to_vec(),
    }
}

/// For each file of the library, the other files that it uses.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut modules = BTreeMap::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    let mut imports = BTreeMap::new();
    for (own, module) in &modules {
        let others = module.used.iter().map(|path| resolve(&modules, own, path)).filter(|other| other != own);
        imports.insert(own.join("/"), others.map(|other| other.join("/")).collect::<BTreeSet<_>>());
    }
    assert!(imports["rules/core"].contains("board/pieces"), "a re-export leads to the file that defines the item");
    imports
}

#[test]
fn a_folder_imports_only_from_those_before_it() {
    let place = |file: &str| {
        let folder = file.split('/').next();
        ORDER.split_whitespace().position(|it| Some(it) == folder).unwrap_or_else(|| panic!("{file} has no place"))
    };
    let mut wrong = Vec::new();
    for (file, others) in imports() {
        wrong.extend(
            others.iter().filter(|other| place(other) > place(&file)).map(|other| format!("{file} -> {other}")),
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_files_import_in_a_circle() {
    let imports = imports();
    let leads_to = |start: &String, end: &String| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(file) = waiting.pop() {
            waiting.extend(imports[file].iter().filter(|&other| seen.insert(other)));
        }
        seen.contains(end)
    };
    let mut wrong = Vec::new();
    for (file, others) in &imports {
        wrong.extend(others.iter().filter(|other| leads_to(other, file)).map(|other| format!("{file} -> {other}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
