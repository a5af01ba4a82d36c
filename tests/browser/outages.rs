//! When the server goes away, and when it comes back. The static page needs it only to load.

use crate::page::{DESKTOP, Page};
use crate::site::Site;
use crate::{FORK, PINNED};

#[test]
#[ignore = "needs a browser"]
fn a_line_closes_without_the_server_and_the_page_goes_on_when_that_is_back() {
    let mut page = Page::open(PINNED);
    page.click("[aria-label^='white dxe5']");
    page.click("#next");
    page.site.stop();
    page.click("#close");
    page.has_fen(PINNED);
    if let Site::Program { address, .. } = &page.site {
        let port = address.rsplit(':').next().unwrap();
        page.shows("#offline", &format!("enprise gui --no-open --port {port}"));
        page.photograph("offline");
        page.download("answers.svg");
        page.drag(&["f3", "h1"]);
        page.has("[aria-label='f3, white knight']");
        page.enter("rook a1");
        page.shows("#typed", "rook a1");
        page.site.restart();
        page.until("offline.hidden");
    }
    page.lacks("#offline");
    page.enter(FORK);
    page.has_fen(FORK);
    page.shows("#report .best", "Nd6+");
}

#[test]
#[ignore = "needs a browser"]
fn the_box_the_board_and_the_download_agree_without_the_server() {
    let mut page = Page::open(PINNED);
    page.has("#over .best");
    page.site.stop();
    page.click("#marks");
    page.lacks("#marks:checked, #over svg");
    assert!(!page.download("worksheet.svg").contains("class=\"best\""));
    page.click("#marks");
    page.has("#over .best");
    assert!(page.download("answers.svg").contains("class=\"best\""));
}

#[test]
#[ignore = "needs a browser"]
fn the_page_loads_only_from_its_own_folder_and_the_static_one_sends_nothing() {
    let page = Page::blank(DESKTOP);
    if let Site::Static(folder) = &page.site {
        folder.withhold(Some(".wasm"));
        page.visit("?position=startpos");
        page.shows("#offline", "The page cannot load its core.");
        folder.withhold(None);
    } else {
        page.visit("?position=startpos");
    }
    page.shows("#headline", "to move");
    page.enter("1. e4 e5 2. Ba6");
    page.shows("#verdict", "Ba6??");
    let loaded = page.script("return performance.getEntriesByType('resource').map((entry) => entry.name)");
    let loaded: Vec<String> = serde_json::from_value(loaded).unwrap();
    assert!(!loaded.is_empty() && loaded.iter().all(|url| url.starts_with(&page.site.url())), "{loaded:?}");
    if let Site::Static(folder) = &page.site {
        assert!(folder.requests()[1..].iter().all(|request| !request.contains('?')), "{:?}", folder.requests());
    }
}
