//! The address, the browser's history, and Undo.

use crate::page::Page;
use crate::{EMPTY, PINNED};

#[test]
#[ignore = "needs a browser"]
fn stored_addresses_open_whole() {
    let page = Page::open("2k/R2_b_-_-_0_1&size=3x2&flip=1");
    page.has_fen("2k/R2 b - - 0 1");
    page.has("#squares :first-child[data-square=c1]");
    page.visit(&format!("?fen={}", PINNED.replace(' ', "%20")));
    page.has_fen(PINNED);
    page.visit("index.html?position=rook+e4+king+e8");
    page.shows("#headline", "in check from the rook on e4");
}

#[test]
#[ignore = "needs a browser"]
fn a_damaged_address_leaves_its_text_to_be_mended() {
    let page = Page::open("8/8/8/8/8/8/8/7X");
    page.shows("#error", "Invalid FEN");
    page.shows("#typed", "8/8/8/8/8/8/8/7X");
    page.visit("?fen=2k/R2");
    page.click("#offer");
    page.has_fen("2k/R2 w - - 0 1");
}

#[test]
#[ignore = "needs a browser"]
fn undo_and_redo_go_through_each_edit_and_outlast_a_reload() {
    let page = Page::open("");
    page.enter("R1k/3/3");
    page.enter("knight b1");
    page.click("#turn");
    page.click("#flip");
    page.has_in_address("R1k/3/1n1_w_-_-_0_1&flip=1");
    page.browse("refresh");
    page.has("#squares :first-child[data-square=c1]");
    for (button, fen) in [("#undo", "R1k/3/1n1 b"), ("#undo", "R1k/3/3 b"), ("#redo", "R1k/3/1n1 b")] {
        page.click(button);
        page.has_in_fen(fen);
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_cleared_position_can_be_had_again() {
    let page = Page::open(PINNED);
    page.click("#clear");
    page.has_fen(EMPTY);
    page.browse("back");
    page.has_fen(PINNED);
    page.browse("forward");
    page.has_fen(EMPTY);
    page.click("#undo");
    page.has_fen(PINNED);
    page.click("#redo");
    page.has_fen(EMPTY);
}

#[test]
#[ignore = "needs a browser"]
fn the_box_the_board_and_the_download_agree_after_leaving_and_coming_back() {
    let page = Page::open(PINNED);
    page.click("#marks");
    page.has_in_address("marks=0");
    page.go_to("about:blank");
    page.browse("back");
    page.has_fen(PINNED);
    page.rest();
    page.lacks("#marks:checked, #over svg");
    assert!(!page.download("worksheet.svg").contains("class=\"best\""));
}

#[test]
#[ignore = "needs a browser"]
fn a_link_with_a_full_stop_after_it_opens_as_without() {
    let page = Page::open(&format!("{PINNED}&marks=0."));
    page.has_fen(PINNED);
    page.lacks("#marks:checked");
    page.visit(&format!("?position={PINNED}."));
    page.has_fen(PINNED);
    page.visit("?mode=solve&lesson=fork).");
    page.shows("#task", "fork");
    page.visit("?position=startpos+moves+e4&white=Smith%20J.");
    page.shows("#players", "Smith J.");
}
