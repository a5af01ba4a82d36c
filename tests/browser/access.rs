//! The page for those who do not see it, or see it otherwise.

use fantoccini::key::Key;
use serde_json::json;

use crate::page::{DESKTOP, PHONE, Page};
use crate::{FORK, GAMES, PINNED};

#[track_caller]
fn audit(page: &Page, name: &str) {
    page.rest();
    page.until("document.getAnimations().length === 0");
    if page.script("return window.axe === undefined") == true {
        let axe = std::fs::read_to_string(".ci/node_modules/axe-core/axe.min.js");
        page.script(&axe.expect("`npm ci --prefix .ci` installs axe-core"));
    }
    let faults = page.script(
        "return axe.run().then(({ violations }) => violations
             .filter(({ impact }) => impact === 'serious' || impact === 'critical')
             .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)))",
    );
    assert_eq!(faults, json!([]), "{name}");
}

#[test]
#[ignore = "needs a browser"]
fn axe_finds_no_serious_fault_on_any_screen() {
    let (fork, board) = (format!("?position={FORK}"), format!("?position={PINNED}"));
    let screens: [(&str, &[&str]); 8] = [
        ("", &["#home [data-way=play]"]),
        ("?position=startpos+moves+e4+e5+Ba6&level=8", &["#play-on", "#resign", "#debrief button", "#try-again"]),
        ("?position=7k/P7/8/8/8/8/8/K7_w&mode=play", &["a7", "a8"]),
        (&board, &["#summary", "e5", "#answer .line", "#close", "#erase"]),
        ("?position=8/8/x", &[]),
        ("?mode=solve", &["#begin", "#onwards", "#check"]),
        (&format!("{fork}&mode=solve"), &["#clue", "#give-up", "#onwards"]),
        ("?mode=review", &[]),
    ];
    for screen in [DESKTOP, PHONE] {
        let page = Page::blank(screen);
        let go_through = |first: &str, presses: &[&str]| {
            audit(&page, first);
            for press in presses {
                page.click(press);
                audit(&page, &format!("{first} after {press} on {screen:?}"));
            }
        };
        for (address, presses) in screens {
            page.visit(address);
            go_through(address, presses);
        }
        page.upload("#games-file", format!("{GAMES}\n[White \"Ada\"]\n\n1. e4 e5 2. Ke3 *"));
        page.shows("#review-headline", "in 3 games");
        go_through("a review", &["#faults summary", "#recurring summary", "#games .mistake"]);
    }
}

#[test]
#[ignore = "needs a browser"]
fn moves_and_verdicts_are_announced_once() {
    let page = Page::open("startpos+moves+e4+e5+Bc4+Nc6+Qh5");
    page.rest();
    page.play("g8f6");
    page.shows("[role=log]", "Black: the knight goes from g8 to f6.");
    page.shows("[role=log]", "3...Nf6?? allows Qxf7#");
    page.click("#flip");
    page.rest();
    assert_eq!(page.text("[role=log]").unwrap().matches("Nf6??").count(), 1);

    page.visit("?position=startpos&level=1");
    page.play("e2e4");
    page.shows("[role=log]", "Black plays 1...");
    page.visit(&format!("?position={FORK}&mode=solve"));
    page.shows("[role=log]", "White to play and win a piece");
    page.play("e4c5");
    page.shows("[role=log]", "Wrong");
}

#[test]
#[ignore = "needs a browser"]
fn the_focus_goes_on_from_a_button_that_is_gone() {
    let page = Page::open("startpos+moves+e4+e5+Ba6&level=8");
    page.has("#play-on");
    page.tab_to("#play-on");
    page.keys(&Key::Enter);
    page.has("#squares :focus");
    page.shows("#news", "takes your bishop");
    page.tab_to("#resign");
    page.keys(&Key::Enter);
    page.has("#again:focus");
}
