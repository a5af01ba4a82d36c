//! Stepping through an exchange or a tactic.

use fantoccini::key::Key;

use crate::page::Page;
use crate::{FORK, PINNED};

const CROWDED: &str = "3q2k1/1b1r1ppp/1n3n2/3p4/5N2/1BNR4/3R1PPP/3Q2K1 w";

#[test]
#[ignore = "needs a browser"]
fn a_tactic_steps_by_keyboard_and_gives_the_focus_back() {
    let page = Page::open(FORK);
    page.has(".best .line");
    page.tab_to(".best .line");
    page.keys(&Key::Enter);
    page.shows("#caption", "Before Nd6+.");
    page.keys(&format!("{}{}", Key::Enter, Key::Right.repeat(2)));
    page.shows("#caption", "a rook");
    page.has("[aria-label='b5, white knight']");
    page.keys(&Key::Escape);
    page.has_fen(FORK);
    page.has(".best .line:focus");

    page.keys(&Key::Enter);
    page.tab_to("#close");
    page.keys(&Key::Enter);
    page.has(".best .line:focus");
}

#[test]
#[ignore = "needs a browser"]
fn a_double_click_opens_its_own_line() {
    let page = Page::open(CROWDED);
    for play in ["Nfxd5", "Bxd5", "Ncxd5"] {
        page.double_click(&format!("[aria-label^='white {play}']"));
        page.shows("#caption", &format!("Before {play}."));
        page.click("#close");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_end_says_why_nobody_takes_back() {
    let page = Page::open(CROWDED);
    page.click("[aria-label^='white Nfxd5']");
    page.keys(&Key::End);
    page.shows("#caption", "Bxd5");
    page.photograph("line");
}

#[test]
#[ignore = "needs a browser"]
fn en_passant_is_labelled_and_a_refuted_line_tells_what_follows() {
    let page = Page::open("4k3/8/8/3pP3/8/8/8/4K3 w - d6");
    page.click("#summary");
    page.click("[aria-label^='white exd6 (en passant)']");
    page.shows("#caption", "en passant");
    page.keys(&Key::End);
    page.shows("#caption", "Kxd6");
}

#[test]
#[ignore = "needs a browser"]
fn while_stepping_all_speaks_of_the_board_shown() {
    let after = "4k3/8/2n5/1B2P3/8/5N2/8/4K3 b - - 0 1";
    let page = Page::open(PINNED);
    page.click("[aria-label^='white dxe5']");
    page.click("#next");
    page.has_fen(after);
    page.click("e5");
    page.shows("#answer", "white pawn");
    assert!(page.download("answers.svg").contains(after));
    page.click("#undo");
    page.shows("#caption", "Before dxe5.");
    page.has_fen(PINNED);

    page.click("#redo");
    page.drag(&["f3", "h1"]);
    page.lacks("#stepper");
    page.has_fen("4k3/8/2n5/1B2P3/8/8/8/4K2N b - - 0 1");
    page.click("#undo");
    page.has_fen(PINNED);
}

#[test]
#[ignore = "needs a browser"]
fn the_exchanges_on_a_square_are_stepped_from_its_card() {
    let page = Page::open(CROWDED);
    page.click("d5");
    page.click("#answer [aria-label^='white Bxd5']");
    page.shows("#caption", "Before Bxd5.");
    page.click("#next");
    page.click("d5");
    page.click("#answer [aria-label^='black Nfxd5']");
    page.shows("#caption", "Before Nfxd5.");
}
