//! The static build on a web server: offline, upgraded, and wrongly served. `enprise gui` has none of these cases.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::driver::is_firefox;
use crate::folder::Folder;
use crate::page::{DESKTOP, PHONE, Page};
use crate::site::Site;
use crate::{FORK, GAMES};

/// With it and no other word on caching, a browser keeps a file for months.
const LONG_UNCHANGED: &str = "Last-Modified: Mon, 01 Jan 2001 00:00:00 GMT\r\n";

fn on_static_build(test: impl FnOnce(&Page, &Folder)) {
    if std::env::var_os("ENPRISE_STATIC").is_some() {
        let page = Page::blank(if is_firefox() { DESKTOP } else { PHONE });
        let Site::Static(folder) = &page.site else { unreachable!() };
        test(&page, folder);
    }
}

/// Copies the build as if it were a later one, whose page and whose script both say so.
fn later_build(from: &Path, to: &Path, name: &str) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name().to_string_lossy().replace(name, "later"));
        match fs::read_to_string(entry.path()) {
            _ if entry.path().is_dir() => later_build(&entry.path(), &copy, name),
            Ok(text) => {
                let text = text.replace(name, "later").replace("No account.", "Upgraded.");
                let mark = if copy.ends_with("main.js") { "window.isLater = true;" } else { "" };
                fs::write(copy, text + mark).unwrap();
            }
            Err(_) => drop(fs::copy(entry.path(), copy).unwrap()),
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn after_one_visit_it_can_be_installed_and_works_without_a_network() {
    on_static_build(|page, folder| {
        page.visit("");
        page.until("navigator.serviceWorker.controller");
        if !is_firefox() {
            let answer =
                page.driver.post("goog/cdp/execute", json!({ "cmd": "Page.getInstallabilityErrors", "params": {} }));
            assert!(answer.contains(r#""installabilityErrors":[]"#), "{answer}");
        }
        folder.withhold(Some(""));
        page.visit(&format!("?position={FORK}"));
        page.shows("#report .best", "Nd6+");
        page.paste(GAMES);
        page.shows("#review-headline", "2 mistakes");
        assert!(folder.requests().iter().all(|request| !request.contains('?')), "{:?}", folder.requests());
    });
}

#[test]
#[ignore = "needs a browser"]
fn an_upgrade_comes_whole_with_a_reload_and_is_then_kept() {
    on_static_build(|page, folder| {
        let (root, later) = (std::env::var("ENPRISE_STATIC").unwrap(), TempDir::new().unwrap());
        folder.add_headers(LONG_UNCHANGED);
        page.visit("");
        page.until("navigator.serviceWorker.controller");
        let name = page.script("return document.querySelector('script').src.split('/').at(-2)");
        later_build(Path::new(&root), later.path(), name.as_str().unwrap());
        let is_later = || {
            page.browse("refresh");
            page.settle();
            page.script("return [document.body.innerText.includes('Upgraded.'), window.isLater === true]")
        };

        folder.replace_with(later.path().into());
        assert_eq!(is_later(), json!([true, true]));
        page.script(
            "navigator.serviceWorker.ready.then((it) => setInterval(async () => {
                 window.isKept = (await caches.keys()).length === 2 && !it.installing && !it.waiting;
             }, 20))",
        );
        page.until("window.isKept");
        folder.withhold(Some(""));
        assert_eq!(is_later(), json!([true, true]));
    });
}

#[test]
#[ignore = "needs a browser"]
fn a_policy_that_forbids_the_core_and_a_missing_slash_are_named() {
    on_static_build(|page, folder| {
        page.go_to(folder.url.trim_end_matches('/'));
        page.shows("#unstyled", "add a slash");
        assert!(page.is_in_view("#unstyled"));
        folder.add_headers("Content-Security-Policy: default-src 'self'\r\n");
        page.visit("?position=startpos");
        page.shows("#offline", "'wasm-unsafe-eval'");
        assert!(!folder.requests().iter().any(|request| request.ends_with(".wasm")));
    });
}

#[test]
#[ignore = "needs a browser"]
fn until_the_scripts_come_there_is_a_board_and_a_word_that_it_is_loading() {
    on_static_build(|page, folder| {
        folder.withhold(Some(".js"));
        page.go_to(&format!("{}?position=startpos", folder.url));
        page.shows("#reading", "Loading…");
        assert!(page.is_in_view("#squares") && !page.text("body").unwrap().contains("JavaScript"));
    });
}
