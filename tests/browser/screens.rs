//! Small screens and odd boards.

use crate::page::{DESKTOP, PHONE, PHONE_ON_ITS_SIDE, Page};
use crate::{PINNED, START};

#[test]
#[ignore = "needs a browser"]
fn the_board_and_its_tray_fit_every_screen() {
    for screen in [DESKTOP, (320, 568), PHONE, PHONE_ON_ITS_SIDE, (768, 1024)] {
        let page = Page::blank(screen);
        for size in ["8x8", "4x12", "26x3", "26x26"] {
            page.visit(&format!("?position=rook+a1+king+c3&size={size}"));
            for part in ["header", "#setup", "#board", "#white-palette", "#black-palette", "#erase"] {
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

#[test]
#[ignore = "needs a browser"]
fn on_a_laptop_the_board_uses_the_height() {
    let page = Page::open(START);
    for height in [800, 900] {
        page.driver.set_screen(1280, height, false);
        assert!(page.is_in_view("#board") && page.place("#board")[3] > 0.95 * f64::from(height), "{height}");
        assert!(page.is_in_view("#typed"));
    }
}

#[test]
#[ignore = "needs a browser"]
fn on_a_small_phone_the_verdict_is_in_view_with_the_board_and_no_hint_needs_a_mouse() {
    let page = Page::on((375, 553), "startpos+moves+e4+e5+Bc4+Nc6+Qh5");
    page.play("g8f6");
    page.shows("#verdict", "Better was");
    page.photograph("small-phone");
    assert!(page.is_in_view("#board") && page.is_in_view("#verdict"));
    page.click("#setup");
    page.click("#erase");
    if page.script("return matchMedia('(pointer: coarse)').matches") == true {
        page.shows("#notice", "Tap pieces to take them off. Tap its button again to stop.");
    }
}

#[test]
#[ignore = "needs a browser"]
fn on_a_phone_the_message_about_a_bad_link_or_paste_is_in_view() {
    let page = Page::on(PHONE, &PINNED[..12]);
    page.has("#error:not(:empty)");
    assert!(page.is_in_view("#error"));
    for address in ["", "?position=startpos"] {
        page.visit(address);
        page.paste("8/8/8/8/8/8/8/7X w");
        page.shows("#error", "Invalid FEN");
        assert!(page.is_in_view("#error"), "{address}");
    }
}
