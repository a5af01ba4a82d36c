//! Exercises, homework and the deck.

use crate::FORK;
use crate::page::{DESKTOP, PHONE, Page};

fn solve_the_fork(page: &Page) {
    page.shows("#task", "win a piece");
    page.play("e4d6");
    page.shows("#response", "is right");
    page.play("d6b5");
    page.shows("#response", "forks");
}

#[test]
#[ignore = "needs a browser"]
fn homework_shows_its_answer_nowhere_until_it_is_asked_for() {
    let page = Page::on(PHONE, FORK);
    page.click("#homework");
    let link = page.text("#notice").unwrap().lines().last().unwrap().to_owned();
    page.go_to(&link);
    page.shows("#task", "White to play and win a piece");
    page.click("e4");
    page.has("[data-square=d6][data-target=unjudged]");
    page.rest();
    page.photograph("homework");
    let all = page.script("return document.body.innerText + location.href").to_string();
    assert!(!["Nd6", "e4d6", "fork"].iter().any(|word| all.contains(word)), "{all}");
    page.lacks("#over svg, [data-target=winning], [data-target=losing]");

    page.click("c5");
    page.shows("#response[data-grade=wrong]", "Rxc5");
    page.photograph("wrong");
    assert!(page.is_in_view("#board") && page.is_in_view("#response"));
    page.click("#clue");
    page.shows("#response", "Look for a fork");
    solve_the_fork(&page);
    page.photograph("solved");
    page.click("#onwards");
    page.shows("#farewell", "0 of 1");
}

#[test]
#[ignore = "needs a browser"]
fn a_link_with_a_set_goes_through_it_and_a_bad_one_says_why() {
    let page = Page::blank(DESKTOP);
    page.visit(&format!("?mode=solve&set={FORK}~r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1."));
    page.shows("#origin-line", "1 of 2");
    page.click("#skip");
    page.shows("#task", "Black to play and mate in one");
    page.click("#give-up");
    page.shows("#response", "Ra1#");
    page.photograph("shown");
    page.visit(&format!("?mode=solve&set={FORK}~8/8/x"));
    page.shows("#notice", "Exercise 2 of the link");
}

#[test]
#[ignore = "needs a browser"]
fn a_lesson_is_answered_with_squares_and_what_went_wrong_is_due_the_next_day() {
    let page = Page::on(PHONE, "");
    page.click("#practise");
    page.shows("#keeping", "Clearing the browser's data");
    page.lacks("#notice:not(:empty)");
    page.photograph("overview");
    page.click("#begin");
    page.shows("#response", "A king is in check");
    page.photograph("lesson");
    page.click("#onwards");
    page.shows("#task", "give check");
    page.lacks("#over svg");
    page.click("#check");
    page.has("#response[data-grade=wrong]");
    let first = enprise::Lesson::all()[0].exercises().next().unwrap();
    page.click(&first.position().checkers()[0].to_string());
    page.photograph("squares");
    page.click("#check");
    page.has("#response[data-grade=right]");

    page.visit("?mode=solve");
    page.shows("[data-lesson=check]", "1 of 24");
    page.shows("#deck-headline", "0 due");
    page.script("const now = window.Date.now; window.Date.now = () => now() + 86400e3");
    page.click("#practise");
    page.shows("#begin", "1 due");
    page.click("#play");
    page.lacks("#practice");
}

#[test]
#[ignore = "needs a browser"]
fn two_tabs_keep_each_others_answers_and_an_import_merges() {
    let page = Page::open(&format!("{FORK}&mode=solve"));
    page.has("#task");
    let first = page.driver.run(page.driver.client.window());
    let second = page.driver.run(page.driver.client.new_window(true)).handle;
    page.driver.run(page.driver.client.switch_to_window(second));
    page.visit(&format!("?position={FORK}&mode=solve"));
    solve_the_fork(&page);
    page.driver.run(page.driver.client.switch_to_window(first));
    solve_the_fork(&page);
    page.click("#onwards");
    page.shows("#deck-headline", "1 exercise, with 0 due today. 2 answers");

    let import = |text: &str| page.upload("#deck-file", text);
    import("1. e4 *");
    page.shows("#notice", "no deck");
    let stored = std::fs::read_to_string("tests/stored/3/deck.jsonl").unwrap();
    import(&stored);
    page.shows("#deck-headline", "7 answers");
    import(&stored);
    page.shows("#notice", "Imported 0");
    page.photograph("deck");
    let export = page.download_by("#export", "deck.jsonl");
    assert!(stored.lines().all(|line| export.contains(line)) && export.starts_with("{\"format\""), "{export}");
}

#[test]
#[ignore = "needs a browser"]
fn without_storage_practice_works_and_says_that_nothing_is_kept() {
    let page = Page::open(FORK);
    page.script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }");
    page.enter("practise");
    solve_the_fork(&page);
    page.shows("#unkept", "not kept");
    page.click("#onwards");
    page.shows("#deck-headline", "1 answer");
}

#[test]
#[ignore = "needs a browser"]
fn a_games_mistakes_are_sent_to_practice() {
    let page = Page::open("startpos+moves+e4+e5+Bc4+Nc6+Qh5+Nf6+Qxf7&level=2&as=black");
    page.click("#practise-mistakes");
    page.shows("#task", "stop the threat");
    page.play("g7g6");
    page.shows("#response", "In the game: 3...Nf6??");
    page.browse("back");
    page.shows("#outcome", "White wins");
}
