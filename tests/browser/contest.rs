//! A game against the program.

use enprise::{Position, Search};

use crate::page::{DESKTOP, PHONE, Page};

const MARKS: &str = "[data-target=winning], [data-target=losing], [data-target=safe], [data-sign], #over .best";

#[test]
#[ignore = "needs a browser"]
fn a_game_begins_from_the_form_and_outlasts_a_reload() {
    let page = Page::on(PHONE, "");
    page.click("#versus");
    page.script("level.value = 3");
    page.photograph("challenge");
    page.click("#as-black");
    page.shows("#news", "White plays 1.");
    assert!(page.place("h1")[1] < page.place("h8")[1], "Black's side is at the bottom");
    page.play("e7e6");
    page.shows("#news", "White plays 2.");
    page.has_in_address("level=3&as=black");
    page.until("new URLSearchParams(location.search).get('moves').split('_').length === 3");
    page.browse("refresh");
    page.shows("#players", "enprise level 3 against You");
    page.shows("#news", "White plays 2.");
    page.click("#undo");
    page.shows("#news", "White plays 1.");
    page.click("#hint");
    page.shows("#answer", "Look for");
}

#[test]
#[ignore = "needs a browser"]
fn the_coach_stops_a_blunder_and_nothing_else_gives_the_game_away() {
    for screen in [DESKTOP, PHONE] {
        let page = Page::on(screen, "startpos+moves+e4+e5&level=8");
        page.click("f1");
        page.has("[data-square=a6][data-target=unjudged]");
        page.rest();
        page.lacks(MARKS);
        page.lacks("#card");
        page.click("a6");
        page.shows("#coaching", "2.Ba6?? allows");
        page.photograph(&format!("blunder-{}", screen.0));
        assert!(page.is_in_view("#take-back") && !page.text("#coaching").unwrap().contains("Better"));
        page.click("#take-back");
        page.shows("#moves [aria-current]", "e5");

        page.play("f1a6");
        page.click("#play-on");
        page.shows("#news", "takes your bishop on a6");
        page.rest();
        page.lacks(MARKS);
        page.click("#resign");
        page.shows("#outcome", "Black wins: White has resigned");
        page.shows("#debrief", "2.Ba6??");
        page.photograph(&format!("resigned-{}", screen.0));
        let pgn = page.download_by("#save-game", "game.pgn");
        assert!(pgn.contains("[Black \"enprise level 8\"]") && pgn.trim_end().ends_with("xa6 0-1"), "{pgn}");
        page.click("#debrief button");
        page.click("#instead");
        page.shows("#news", "Black plays 2...");
    }
}

#[test]
#[ignore = "needs a browser"]
fn without_the_coach_a_blunder_is_simply_answered() {
    let page = Page::open("startpos+moves+e4+e5&level=8&coach=0");
    page.play("f1a6");
    page.shows("#news", "takes your bishop");
    page.lacks("#coaching");
    page.click("#undo");
    page.click("#undo");
    page.shows("#news", "without a coach");
}

#[test]
#[ignore = "needs a browser"]
fn a_board_without_a_king_is_refused_with_the_cause() {
    let page = Page::open("rook+e4+king+e8");
    page.click("#versus");
    page.click("#as-white");
    page.shows("#notice", "both kings");
}

/// Plays White as a weak player would: every fourth move at random, and half of those taken back when offered.
fn play_to_the_end(page: &Page) {
    let (mut random, search) = (fastrand::Rng::with_seed(2), Search::default().with_nodes(1000));
    while page.text("#outcome").is_none() {
        let position: Position = page.fen().parse().unwrap();
        let advised = search.advice(&position).unwrap().unwrap().play.as_move();
        let play = if random.u8(..4) == 0 { random.choice(position.legal_moves()).unwrap() } else { advised };
        [play.from(), play.to()].iter().for_each(|square| page.click(&square.to_string()));
        if play.promotion().is_some() {
            page.click("#promotion button");
        }
        page.rest();
        if page.text("#take-back").is_some() {
            page.click(if random.bool() { "#take-back" } else { "#play-on" });
            page.rest();
        }
    }
    page.shows("#debrief", "istakes");
}

#[test]
#[ignore = "needs a browser"]
fn a_whole_game_on_a_small_board_ends_in_its_review() {
    let page = Page::on(PHONE, "rnbqk/ppppp/5/PPPPP/RNBQK w&level=8");
    play_to_the_end(&page);
    page.photograph("game-over");
    page.click("#again");
    page.shows("#news", "You play White against level 8");
}
