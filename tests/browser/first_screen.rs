//! The first screen, and the four ways in.

use crate::PINNED;
use crate::page::{DESKTOP, PHONE, Page};

const OF_SETTING_UP: &str = "#fen, #width, #castling, #download, #palettes, #turn";

#[test]
#[ignore = "needs a browser"]
fn it_names_itself_and_each_way_in_has_only_its_own_controls() {
    for screen in [DESKTOP, PHONE] {
        let page = Page::blank(screen);
        page.visit("?utm_source=mail");
        page.shows("header", "enprise");
        page.shows("#purpose", "chess coach");
        page.lacks("#board");
        page.photograph(&format!("home-{}", screen.0));
        for (way, part) in [("practise", "#lessons"), ("games", "#choose"), ("setup", "#palettes"), ("play", "#level")]
        {
            let button = format!("#home [data-way={way}]");
            assert!(page.is_in_view(&button), "{way} on {screen:?}");
            page.click(&button);
            page.has(part);
            page.has(&format!("#ways [data-way={way}][aria-current]"));
            assert_eq!(page.text(OF_SETTING_UP).is_some(), way == "setup", "{way}");
            page.browse("back");
            page.has("#home");
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn an_empty_board_outlasts_a_reload_and_a_paste_on_the_first_screen_opens_its_board() {
    let page = Page::open(PINNED);
    page.click("#clear");
    page.has_in_address("mode=setup");
    page.browse("refresh");
    page.has("#palettes");
    page.click("h1 button");
    page.has("#home");
    page.paste(PINNED);
    page.shows("#report", "Best");
    page.browse("back");
    page.has("#home");
}

#[test]
#[ignore = "needs a browser"]
fn a_game_is_still_there_after_a_look_at_another_screen() {
    let page = Page::open("startpos+moves+e4+e5&level=3");
    for screen in ["#my-games", "h1 button"] {
        page.click(screen);
        page.click(if screen == "#my-games" { "#play" } else { "#home [data-way=play]" });
        page.shows("#moves [aria-current]", "e5");
        page.lacks("#challenge");
    }
}

#[test]
#[ignore = "needs a browser"]
fn play_returns_to_an_unfinished_game_from_a_reviewed_one() {
    let page = Page::open("startpos+moves+d4+d5&level=3");
    page.paste(crate::GAMES);
    page.click("#games .mistake");
    page.has("#try-again");
    page.click("#practise");
    page.shows("#resume", "Pasted text");
    page.click("#play");
    page.shows("#moves [aria-current]", "d5");
    page.has("#resign");
}
