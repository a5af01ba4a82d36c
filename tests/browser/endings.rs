//! Solving an ending.

use crate::page::Page;

#[test]
#[ignore = "needs a browser"]
fn an_ending_is_solved_on_request_and_stays_solved_after_a_move() {
    let page = Page::open("4k/4r/5/5/KQ3 w - - 0 1");
    page.has("#solve");
    page.click("#solve");
    page.shows("#leading", "White mates in");
    page.lacks("#solve");
    page.photograph("solved");
    page.fill("#typed", "Ka2");
    page.shows("#verdict", "keeps the win");
}

#[test]
#[ignore = "needs a browser"]
fn a_move_ends_a_long_solve() {
    let page = Page::open("8/8/3k4/2p5/5P2/4K3/8/8 w - - 0 1");
    page.fill("#typed", "solve");
    page.has("#solving");
    page.photograph("solving");
    page.fill("#typed", "Ke4");
    page.has_fen("8/8/3k4/2p5/4KP2/8/8/8 b - - 1 1");
    page.lacks("#solving");
    page.has("#solve");
}
