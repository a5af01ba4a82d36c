//! The review of a file of games. That it equals the command's is for `tests/program/page_review.rs`.

use fantoccini::key::Key;
use serde_json::json;

use crate::GAMES;
use crate::page::{DESKTOP, PHONE, Page, Screen};

fn review(screen: Screen, file: impl AsRef<[u8]>) -> Page {
    let page = Page::blank(screen);
    page.visit("?mode=review");
    page.upload("#games-file", file);
    page
}

#[test]
#[ignore = "needs a browser"]
fn a_file_leads_to_its_mistakes_a_second_try_the_worksheet_and_practice() {
    for screen in [DESKTOP, PHONE] {
        let page = review(screen, GAMES);
        let photograph = |step| page.photograph(&format!("review-{step}-{}", screen.0));
        page.shows("#review-headline", "2 mistakes in 2 games.");
        page.shows("#player", "0");
        photograph("list");
        assert!(page.is_in_view("#games .mistake"));
        assert!(page.download_by("#worksheet", "worksheet.html").contains("Ada: Find the tactic"));

        page.click("#games li:last-child .title");
        page.shows("#tally", "1 mistake");
        page.has("#markers [data-sign='??']");
        assert!(page.place("h1")[1] < page.place("h8")[1], "Black's side is at the bottom");
        page.click("#next-mistake");
        page.shows("#verdict", "3...Nf6?? allows Qxf7#");
        photograph("mistake");
        assert!(page.is_in_view("#board") && page.is_in_view("#verdict"));
        page.click("#first");
        page.click("#markers span");
        page.click("#try-again");
        page.shows("#task", "Black to play and stop the threat");
        page.lacks("#over svg, #verdict");
        page.play("g7g6");
        page.has("#response[data-grade=right]");
        photograph("again");
        page.click("#onwards");
        page.shows("#verdict", "3...Nf6??");

        page.click("#my-games");
        page.click("#practise-games");
        page.shows("#origin-line", "Ada - Bo");
        page.click("#give-up");
        page.click("#onwards");
        page.shows("#deck-headline", "2 exercises");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_keyboard_alone_goes_through_a_review() {
    let page = Page::blank(DESKTOP);
    let press = |target: &str| {
        page.has(target);
        page.tab_to(target);
        page.keys(&Key::Enter);
    };
    page.visit("");
    press("#home [data-way=games]");
    page.paste(GAMES.split_inclusive("0-1").next().unwrap());
    page.has("#player:focus");
    page.keys("A");
    press("#games .title");
    press("#next-mistake");
    press("#try-again");
    press("#give-up");
    press("#onwards");
    press("#my-games");
    page.has("#games .title:focus");
}

#[test]
#[ignore = "needs a browser"]
fn a_long_review_shows_its_first_games_and_can_be_stopped_and_continued() {
    let page = review(PHONE, GAMES.repeat(2000));
    page.shows("#games .mistake", "3.Nxe5??");
    page.shows("#review-count", "of 4000 games");
    page.click("#stop");
    page.shows("#review-count", "Stopped after");
    page.photograph("review-stopped");
    page.click("#stop");
    let count = page.script("return games.children.length");
    page.until(&format!("games.children.length > {count} + 1"));
}

#[test]
#[ignore = "needs a browser"]
fn a_bad_file_gets_its_message_in_view_and_the_good_games_are_still_reviewed() {
    let page = review(PHONE, format!("[White \"<i>Ada</i>\"]\n\n1. e4 e5 2. Ke3 *\n\n{GAMES}"));
    page.shows("#faults", "1 game could not be read to the end");
    assert!(page.is_in_view("#faults"));
    page.click("#faults summary");
    page.shows("#faults", "mine.pgn:1: On line 3");
    page.script("player.value = -1; player.dispatchEvent(new Event('change'))");
    page.shows("#review-headline", "in 3 games");
    page.shows("#games", "<i>Ada</i>");
    page.photograph("review-faults");
    for (file, message) in [(vec![b' '; (8 << 20) + 1], "up to 8 MiB"), (b"Dear coach,".into(), "no game in PGN")] {
        page.upload("#games-file", file);
        page.shows("#upload.fault", message);
        assert!(page.is_in_view("#upload"));
        page.shows("#review-headline", "in 3 games");
    }
}

#[test]
#[ignore = "needs a browser"]
fn games_that_are_pasted_or_dropped_on_a_board_are_reviewed() {
    let page = Page::open("startpos");
    page.paste(GAMES);
    page.shows("#review-headline", "in 2 games");
    page.browse("back");
    page.has("#board");
    let file = format!("new File([{}], 'dropped.pgn')", json!(GAMES.repeat(2)));
    let transfer = format!("const dataTransfer = new DataTransfer(); dataTransfer.items.add({file});");
    page.script(&format!("{transfer} board.dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true }}))"));
    page.shows("#review-headline", "in 4 games");
}
