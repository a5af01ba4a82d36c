//! The page, in headless Chromium. These need `chromedriver` on the path, and run with
//! `cargo test --test browser -- --ignored`.
#![cfg(feature = "gui")]

mod page;
#[path = "../support/server.rs"]
mod server;

use fantoccini::key::Key;
use page::Page;

const PINNED: &str = "4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w - - 0 1";

#[tokio::test]
#[ignore = "needs a browser"]
async fn pieces_are_placed_moved_and_removed_with_the_mouse() {
    let page = Page::open("").await;
    page.drag("[data-tool='white rook']", "#squares [data-square=e4]").await;
    page.click("[data-tool='black king']").await;
    page.click("#squares [data-square=e8]").await;
    page.shows("#headline", "Black to move, in check from the rook on e4.").await;
    page.drag("#squares [data-square=e4]", "#squares [data-square=a1]").await;
    page.shows("#fen", "4k3/8/8/8/8/8/8/R7 w").await;
    page.drag("#squares [data-square=a1]", "h1").await;
    page.shows("#fen", "4k3/8/8/8/8/8/8/8 w").await;
    page.click("[data-tool=erase]").await;
    page.click("#squares [data-square=e8]").await;
    page.shows("#fen", "8/8/8/8/8/8/8/8 w").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_pasted_fen_is_explained_and_stepped_through() {
    let page = Page::open(PINNED).await;
    page.click("#fen").await;
    page.keys(&format!("{}ac", Key::Control)).await;
    page.click("#clear").await;
    page.shows("#fen", "8/8/8/8/8/8/8/8").await;
    page.click("#typed").await;
    page.keys(&format!("{}v", Key::Control)).await;
    page.shows("#report", "pins the knight on c6 to the king on e8").await;

    page.click("#squares [data-square=e5]").await;
    page.shows("#why", "the knight on c6, pinned to the king on e8").await;
    page.click("[aria-label^='black exd4']").await;
    page.shows("#caption", "Before exd4.").await;
    page.click("#next").await;
    page.shows("#caption", "After exd4, Black is up 1.").await;
    page.click("#next").await;
    page.shows("#caption", "material is even, and the exchange is over").await;
    page.shows("[aria-label='d4, white knight']", "").await;
    page.shows("#fen", PINNED).await;
    page.photograph("exchange").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_error_is_shown_as_text_and_leaves_the_board_alone() {
    let page = Page::open(PINNED).await;
    page.enter("<b>x</b>/8").await;
    page.shows("#error", "Invalid FEN").await;
    page.enter("move <img/src=x>").await;
    page.shows("#error", "'<img/src=x>' is not a move.").await;
    page.shows("#typed", "move <img/src=x>").await;
    page.shows("#fen", PINNED).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn undo_takes_back_each_edit_and_the_address_restores_the_board() {
    let page = Page::open("").await;
    page.enter("R1k/3/3").await;
    page.enter("knight b1").await;
    page.click("#turn").await;
    page.shows("#fen", "R1k/3/1n1 w").await;
    page.click("#undo").await;
    page.click("#undo").await;
    page.shows("#fen", "R1k/3/3 b").await;
    page.click("#width").await;
    page.keys(&format!("{}{}", Key::Up, Key::Tab)).await;
    page.click("#flip").await;
    page.shows("#squares :first-child[data-square=d1]", "").await;
    page.reload().await;
    page.shows("#fen", "R1k1/4/4 b").await;
    page.shows("#squares :first-child[data-square=d1]", "").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_keyboard_alone_is_enough() {
    let page = Page::open("").await;
    // Past the eight buttons of the upper palette lies a8.
    page.keys(&Key::Tab.repeat(9)).await;
    page.keys(&format!("k{}R{}n", Key::Down.repeat(2), Key::Right)).await;
    page.shows("#fen", "k7/8/Rn6/8/8/8/8/8 b").await;
    page.keys(&format!(" {} ", Key::Down)).await;
    page.shows("#fen", "k7/8/R7/1n6/8/8/8/8 b").await;
    page.keys(&Key::Enter).await;
    page.shows("#why", "On b5 stands a black knight.").await;
    page.keys(&Key::Delete).await;
    page.shows("#fen", "k7/8/R7/8/8/8/8/8 b").await;
    page.keys(&format!("{}z", Key::Control)).await;
    page.shows("#fen", "k7/8/R7/1n6/8/8/8/8 b").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_slow_answer_does_not_overwrite_a_newer_one() {
    let page = Page::open("").await;
    page.script(
        "const quick = fetch;
         window.fetch = async (...request) => {
             window.fetch = quick;
             const answer = await quick(...request);
             await new Promise((resume) => setTimeout(resume, 700));
             setTimeout(() => document.body.classList.add('answered'), 200);
             return answer;
         };",
    )
    .await;
    page.enter("startpos").await;
    page.enter(PINNED).await;
    page.shows("body.answered", "").await;
    page.shows("#fen", PINNED).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn without_the_server_the_page_says_so_and_keeps_the_position() {
    let mut page = Page::open(PINNED).await;
    page.server = None;
    page.enter("rook a1").await;
    page.shows("#offline:not([hidden])", "The server does not answer.").await;
    page.shows("#fen", PINNED).await;
    page.shows("#typed", "rook a1").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_phone_shows_the_board_and_the_answer_together() {
    let page = Page::open(PINNED).await;
    page.become_phone().await;
    page.click("#squares [data-square=e5]").await;
    page.shows("#why", "On e5").await;
    assert_eq!(
        page.script("return [innerWidth, document.documentElement.scrollWidth]").await,
        serde_json::json!([375, 375])
    );
    assert_eq!(page.script("return why.getBoundingClientRect().top + 100 < innerHeight").await, true);
    page.photograph("phone").await;
}
