//! Set up: pieces go anywhere, and the controls always agree with the board.

use fantoccini::key::Key;

use crate::page::{PHONE, Page};
use crate::{EMPTY, PINNED};

const ROOK: &str = "[data-tool='white rook']";

fn place_move_and_remove(page: &Page) {
    page.has("#setup[aria-current]");
    page.drag(&[ROOK, "e4"]);
    page.click("[data-tool='black king']");
    page.click("e8");
    page.shows("#headline", "check from the rook on e4");
    page.drag(&["e4", "a2"]);
    page.has_fen("4k3/8/8/8/8/8/R7/8 w - - 0 1");
    page.drag(&["a2", "#headline"]);
    page.has_fen("4k3/8/8/8/8/8/8/8 w - - 0 1");
    page.click("#erase");
    page.click("e8");
    page.has_fen(EMPTY);
}

#[test]
#[ignore = "needs a browser"]
fn pieces_are_placed_moved_and_removed_with_the_mouse() {
    let page = Page::open("");
    place_move_and_remove(&page);
    page.drag(&[ROOK, "e4"]);
    page.has("[aria-label='e4, white rook']");
    page.right_click("e4");
    page.has_fen(EMPTY);
}

#[test]
#[ignore = "needs a browser"]
fn pieces_are_placed_moved_and_removed_with_a_finger() {
    place_move_and_remove(&Page::on(PHONE, ""));
}

#[test]
#[ignore = "needs a browser"]
fn the_keyboard_alone_is_enough() {
    let page = Page::open("");
    page.tab_to("a8");
    page.keys(&format!("k{}R{}n", Key::Down.repeat(2), Key::Right));
    page.has_in_fen("k7/8/Rn6/8/8/8/8/8 b");
    page.keys(&format!(" {} ", Key::Down));
    page.has_in_fen("k7/8/R7/1n6/8/8/8/8 b");
    page.keys(&Key::Enter);
    page.shows("#answer", "black knight");
    page.keys(&Key::Delete);
    page.has_in_fen("k7/8/R7/8/8/8/8/8 b");

    page.tab_to(ROOK);
    page.keys(" ");
    page.tab_to("b5");
    page.keys(" ");
    page.has_in_fen("k7/8/R7/1R6/8/8/8/8 b");
    page.keys(&format!("{}z", Key::Control));
    page.has_in_fen("k7/8/R7/8/8/8/8/8 b");
    // WebDriver has no Caps Lock, with which a capital comes without Shift.
    page.script(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Z', ctrlKey: true, bubbles: true }))",
    );
    page.has_in_fen("k7/8/R7/1n6/8/8/8/8 b");
    page.keys(&format!("{}{}Z", Key::Control, Key::Shift));
    page.has_in_fen("k7/8/R7/8/8/8/8/8 b");
}

#[test]
#[ignore = "needs a browser"]
fn a_piece_that_space_has_lifted_is_dropped_or_put_back() {
    let page = Page::open("k2/3/3");
    page.tab_to("a3");
    for interruption in [Key::Escape.to_string(), "f".to_owned(), Key::Tab.to_string()] {
        page.keys(" ");
        page.has("[aria-label='a3, black king, lifted']");
        page.keys(&interruption);
        page.lacks(".lifted");
        page.script("document.querySelector('[data-square=a3]').focus()");
    }
    page.keys(&format!(" {}{}", Key::Up, Key::Enter));
    page.has_in_fen("3/k2/3");
}

#[test]
#[ignore = "needs a browser"]
fn a_king_that_is_put_elsewhere_loses_its_rights() {
    let page = Page::open("3k4/8/8/8/8/8/8/R3K2R w KQ");
    page.drag(&["e1", "f1"]);
    page.has_fen("3k4/8/8/8/8/8/8/R4K1R w - - 0 1");
    page.rest();
    assert_eq!(page.script("return report.textContent.includes('O-O')"), false);
    page.drag(&["a1", "a8"]);
    page.shows("#notice", "In Set up the turn does not pass.");
    page.click("#undo");
    page.drag(&["f1", "e1"]);
    page.click("#castling input");
    page.has_fen("3k4/8/8/8/8/8/8/R3K2R w K - 0 1");
}

#[test]
#[ignore = "needs a browser"]
fn a_drag_that_comes_back_or_is_called_off_changes_nothing() {
    let page = Page::open(PINNED);
    for tool in [ROOK, "#erase"] {
        page.click(tool);
        page.drag(&["f3", "h5", "f3"]);
        page.has_fen(PINNED);
        for way in [&["f3", "h5"][..], &["f3", "h5", "f3"], &["f3", "#headline"], &[ROOK, "h5"]] {
            page.carry(way);
            page.has("#ghost");
            page.keys(&Key::Escape);
            page.lacks("#ghost");
            page.let_go();
            page.has_fen(PINNED);
        }
    }
    page.has("#undo[aria-disabled=true]");
}

#[test]
#[ignore = "needs a browser"]
fn a_click_on_a_piece_asks_why_though_a_tool_is_chosen() {
    let page = Page::open(PINNED);
    page.click(ROOK);
    page.click("h2");
    page.shows("#notice", "Click empty squares to place a white rook.");
    page.click("e5");
    page.shows("#answer", "the knight on c6, pinned to the king on e8");
    page.has_fen("4k3/8/2n5/1B2p3/3P4/5N2/7R/4K3 w - - 0 1");
    page.lacks("[data-tool][aria-pressed=true]");
}

#[test]
#[ignore = "needs a browser"]
fn the_size_steps_under_a_still_pointer_and_tells_of_lost_pieces() {
    let page = Page::open(PINNED);
    let place @ [left, top, width, height] = page.place("#width");
    for _ in 0..3 {
        page.click_at((left + width - 10.0, top + height / 2.0 - 4.0));
        assert_eq!(page.place("#width"), place);
    }
    page.has("k8");
    page.lacks("l8");
    page.fill("#height", "7");
    page.shows("#notice", "The board has no room for the black king on e8. Undo brings it back.");
    page.click("#undo");
    page.has("[aria-label='e8, black king']");

    page.fill("#width", "27");
    page.shows("#notice", "26");
    assert_eq!(page.text("#width").as_deref(), Some("11"));
}

#[test]
#[ignore = "needs a browser"]
fn the_worksheet_and_its_answers_have_a_name_each() {
    let page = Page::open(PINNED);
    page.keys("f");
    page.has("#squares :first-child[data-square=h1]");
    let answers = page.download("answers.svg");
    assert!(answers.contains(r#"<g class="best" transform="translate(628.0 472.0)"#));
    page.click("#marks");
    page.lacks("#over svg");
    assert!(!page.download("worksheet.svg").contains("class=\"best\""));
}
