//! Text that is typed or pasted.

use fantoccini::key::Key;

use crate::page::Page;
use crate::{EMPTY, FORK, PINNED, START};

const NARROW: &str = "rnqknr/pppppp/6/6/6/6/PPPPPP/RNQKNR w - - 0 1";

#[test]
#[ignore = "needs a browser"]
fn a_good_fen_replaces_a_bad_one_wherever_it_is_pasted() {
    let page = Page::open("");
    for (place, fen) in [("#typed", PINNED), ("#fen", FORK), ("#headline", START)] {
        page.click(place);
        page.paste("8/8/8/8/8/8/8/7X w");
        page.shows("#error", "Invalid FEN");
        page.paste(fen);
        page.has_fen(fen);
        assert_eq!([page.text("#typed"), page.text("#error")].map(Option::unwrap_or_default), ["", ""]);
    }
    page.click("#setup");
    page.fill("#fen", PINNED);
    page.has("[aria-label='b5, white bishop']");
}

#[test]
#[ignore = "needs a browser"]
fn a_copied_fen_pastes_back() {
    let page = Page::open(PINNED);
    page.click("#copy");
    page.shows("#copy", "Copied");
    page.click("#clear");
    page.has_fen(EMPTY);
    page.shows("#copy", "Copy FEN");
    page.keys(&format!("{}v", Key::Control));
    page.has_fen(PINNED);
}

#[test]
#[ignore = "needs a browser"]
fn the_pages_own_fen_and_address_load_in_a_new_tab() {
    let page = Page::open("");
    page.click("#typed");
    page.paste(NARROW);
    page.shows("#offer", "Load it on a board of 6×8");
    assert!(!page.text("#error").unwrap().contains("--size"));
    page.click("#offer");
    page.has_fen(NARROW);
    page.click("#play");
    page.play("a2a4");
    page.has_in_address("a2a4");
    let (address, fen) = (page.script("return location.href"), page.fen());

    page.visit("");
    page.paste(address.as_str().unwrap());
    page.has_fen(&fen);
    page.shows("#moves", "a4");
}

#[test]
#[ignore = "needs a browser"]
fn an_error_is_shown_as_text_and_leaves_the_board_alone() {
    let page = Page::open(PINNED);
    page.enter("move <img/src=x>");
    page.shows("#error", "'<img/src=x>' is not a move.");
    page.shows("#typed", "move <img/src=x>");
    page.paste(&"8/".repeat(40_000));
    page.shows("#error", "over the limit of 64 KiB");
    page.has_fen(PINNED);
}

#[test]
#[ignore = "needs a browser"]
fn the_field_takes_the_prompts_lines() {
    let page = Page::open(FORK);
    for (line, answer) in [("best", "Nd6+"), ("try Nd6", "1.Nd6+"), ("help fork", "fork")] {
        page.enter(line);
        page.shows("#answer", answer);
    }
    page.has("#answer svg");
    page.enter("Nd6");
    page.shows("#verdict:not([data-sign])", "best");
    page.enter("undo");
    page.has_fen(FORK);
}

#[test]
#[ignore = "needs a browser"]
fn a_slow_answer_does_not_overwrite_a_newer_one() {
    let page = Page::open("");
    page.rest();
    page.script(&format!(
        "const [ask, post] = [fetch, Worker.prototype.postMessage];
         const delay = (text) => new Promise((resume) => setTimeout(resume, text.includes('typed=start') ? 500 : 0));
         window.fetch = (url, options) => delay(url).then(() => ask(url, options));
         Worker.prototype.postMessage = function (message, ports) {{
             delay(message.query).then(() => post.call(this, message, ports));
         }};
         start.click();
         typed.value = '{PINNED}';
         entry.requestSubmit();"
    ));
    page.has_fen(PINNED);
    page.click("#undo");
    page.has_fen(START);
}

#[test]
#[ignore = "needs a browser"]
fn each_hint_on_a_board_gives_more_away() {
    let page = Page::open(FORK);
    for (line, answer) in [("hint", "Look for"), ("hint", "Move the knight"), ("help", "goto"), ("hint", "forks")] {
        page.enter(line);
        page.shows("#answer", answer);
    }
    page.click("#start");
    page.has_fen(START);
    page.enter("hint");
    page.shows("#answer", "Look for");
}
