//! Small screens and odd boards.

use crate::PINNED;
use crate::page::{DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Page};

#[test]
#[ignore = "needs a browser"]
fn the_board_and_its_tray_fit_every_screen() {
    for screen in [DESKTOP, (320, 568), PHONE, PHONE_ON_ITS_SIDE, (768, 1024)] {
        let page = Page::blank(screen);
        for size in ["8x8", "4x12", "26x3", "26x26"] {
            page.visit(&format!("?position=rook+a1+king+c3&size={size}"));
            for part in ["header", "#redo", "#board", "#white-palette", "#black-palette", "#erase"] {
                assert!(page.is_in_view(part), "{part} of {size} on {screen:?}");
            }
            let excess = page.script("return document.body.scrollWidth - document.documentElement.clientWidth");
            assert_eq!(excess, 0, "{size} on {screen:?}");
            page.photograph(&format!("{size}-on-{}x{}", screen.0, screen.1));
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_large_board_zooms_on_a_phone() {
    let page = Page::on(PHONE, "rook+a1+king+z26&size=26x26");
    page.click("#zoom");
    assert!(page.place("a1")[2] >= 44.0);
    assert_eq!(page.script("return getComputedStyle(files).fontSize"), "14px");
    page.click("[data-tool='white queen']");
    page.click("m13");
    page.has("[aria-label='m13, white queen']");
    assert!(page.is_in_view("#files :nth-child(13)") && page.is_in_view("#ranks :nth-child(14)"));
    page.photograph("zoomed");
}

#[test]
#[ignore = "needs a browser"]
fn an_answer_opens_in_view_and_closes() {
    for screen in [PHONE, PHONE_ON_ITS_SIDE] {
        let page = Page::on(screen, PINNED);
        for place in ["0", "innerHeight"] {
            page.script(&format!("scrollTo(0, {place})"));
            page.click("e1");
            page.shows("#answer", "white king");
            assert!(page.is_in_view("#answer p") && page.is_in_view("#close-card"), "{screen:?}");
            page.click("#close-card");
            page.lacks("#card");
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn what_the_controls_below_have_done_is_in_view() {
    for screen in [PHONE, PHONE_ON_ITS_SIDE] {
        let page = Page::on(screen, PINNED);
        page.fill("#height", "7");
        page.shows("#notice", "no room");
        assert!(page.is_in_view("#notice") && page.is_in_view("#height"), "{screen:?}");
        page.click("#start");
        assert!(page.is_in_view("#board"), "{screen:?}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_new_report_does_not_scroll_the_page() {
    let page = Page::on(PHONE_ON_ITS_SIDE, "");
    page.click("#height");
    let place = page.place("#height");
    page.click("#typed");
    page.paste(PINNED);
    page.shows("#report", "Best");
    page.click("#height");
    assert_eq!(page.place("#height"), place);
}
