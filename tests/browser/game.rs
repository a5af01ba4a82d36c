//! The game that the page keeps: its end, its variation, and the edits that would lose it.

use fantoccini::key::Key;

use crate::page::{PHONE, Page};
use crate::site::Site;
use crate::{FORK, PINNED};

const PASTED: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 0-1";

fn listed(page: &Page) -> String {
    page.settle();
    let names = "[...document.querySelectorAll('#moves .move')].map((it) => it.firstChild.data)";
    page.script(&format!("return {names}.join(' ')")).as_str().unwrap().to_owned()
}

#[test]
#[ignore = "needs a browser"]
fn rights_that_are_ticked_on_a_built_board_are_kept_and_used() {
    let page = Page::open("4k3/8/8/8/8/8/8/R3K2R");
    page.click("#castling label:first-child input");
    page.has_fen("4k3/8/8/8/8/8/8/R3K2R w K - 0 1");
    page.click("#flip");
    page.has_in_address("flip");
    page.browse("refresh");
    page.has_fen("4k3/8/8/8/8/8/8/R3K2R w K - 0 1");
    page.click("#play");
    page.drag(&["e1", "g1"]);
    page.shows("#moves", "O-O");
}

#[test]
#[ignore = "needs a browser"]
fn a_move_that_is_replaced_is_gone_from_a_game_that_was_played() {
    let page = Page::open("startpos");
    page.play("e2e4 e7e5 f1a6");
    page.click("#previous");
    page.has_in_address("then=f1a6");
    page.browse("refresh");
    page.settle();
    page.play("g1f3");
    page.shows("#notice", "Undo");
    page.play("b8c6");
    page.click("#first");
    page.click("#last");
    page.shows("#moves [aria-current]", "Nc6");
    assert_eq!(listed(&page), "e4 e5 Nf3 Nc6");
}

#[test]
#[ignore = "needs a browser"]
fn an_edit_that_ends_the_game_says_that_undo_has_it() {
    let page = Page::open("startpos+moves+e4+e5+Bc4+Nc6+Qh5");
    let drag_the_threat = || {
        page.click(".danger .line");
        page.has("#stepper");
        page.drag(&["h5", "f7"]);
    };
    let in_set_up = |control| ["#setup", control].into_iter().for_each(|it| page.click(it));
    let edits: [&dyn Fn(); 3] = [&drag_the_threat, &|| in_set_up("#turn"), &|| in_set_up("#castling input")];
    for edit in edits {
        page.rest();
        edit();
        page.shows("#notice", "Undo brings");
        page.click("#undo");
        page.has_in_address("d1h5");
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_better_move_takes_a_mistakes_place_by_any_means_and_can_be_kept() {
    let page = Page::open("");
    page.paste(PASTED);
    page.shows("#outcome", "Black won");
    page.click("#previous");
    page.shows("#players", "Ada against Bo, 0-1");
    page.lacks("#outcome");
    page.has("#over .better");
    page.photograph("better");

    let offer = page.text("#instead").unwrap();
    let san = offer.split(' ').nth(1).unwrap();
    let before: enprise::Position = "startpos moves e4 e5 Nf3 Nc6".parse().unwrap();
    let [from, to] = before.parse_move(san).map(|play| [play.from(), play.to()].map(|it| it.to_string())).unwrap();
    let from = if from == "f3" { "e5" } else { &from };
    let ways: [&dyn Fn(); 4] = [
        &|| page.drag(&[from, &to]),
        &|| [from, &to].into_iter().for_each(|square| page.click(square)),
        &|| page.enter(san),
        &|| page.click("#instead"),
    ];
    for way in ways {
        page.rest();
        way();
        page.shows("#moves .variation[aria-current]", san);
        assert_eq!(listed(&page), format!("e4 e5 Nf3 Nc6 Nxe5 {san} Nxe5"));
        page.click("#undo");
        page.lacks("#keep");
    }
    page.click("#redo");
    page.click("#first");
    page.click("#moves .move.variation");
    page.photograph("variation");
    page.click("#keep");
    page.shows("#moves .move:not(.variation)[aria-current]", san);
    assert_eq!(listed(&page), format!("e4 e5 Nf3 Nc6 {san} Nxe5 Nxe5"));
    page.enter("pgn");
    page.shows("#answer pre", &format!("3. {san} (3. Nxe5 Nxe5) *"));
}

#[test]
#[ignore = "needs a browser"]
fn the_end_of_a_game_is_in_view_on_a_phone() {
    let page = Page::on(PHONE, "7k/8/5K2/8/8/8/8/6Q1 w&mode=play");
    page.play("g1g6");
    page.shows("#outcome", "draw");
    page.photograph("stalemate");
    assert!(page.is_in_view("#outcome"));
    page.click("#previous");
    page.play("g1g7");
    page.shows("#outcome", "White wins");
}

#[test]
#[ignore = "needs a browser"]
fn castling_through_check_names_the_attacker() {
    let page = Page::open("4k3/8/b7/8/8/8/8/4K2R w K&mode=play");
    for target in ["g1", "h1"] {
        page.drag(&["e1", target]);
        page.shows("#notice", "bishop on a6");
        page.keys(&Key::Escape);
        page.lacks("#notice");
        page.click("e1");
        page.click(target);
        page.shows("#notice", "bishop on a6");
        page.keys(&Key::Escape);
    }
}

#[test]
#[ignore = "needs a browser"]
fn a_lines_buttons_follow_the_piece_that_moves() {
    let page = Page::open("6k1/5ppp/8/8/8/8/8/R3K3 w");
    for (placement, mate) in [("R3K3", "Ra8#"), ("Q3K3", "Qa8#")] {
        page.enter(&format!("6k1/5ppp/8/8/8/8/8/{placement} w"));
        page.shows(".best .line", mate);
        page.click(".best .line");
        page.shows("#steps", mate);
        page.click("#close");
    }
}

#[test]
#[ignore = "needs a browser"]
fn back_keeps_its_board_while_the_server_is_away() {
    let mut page = Page::open(PINNED);
    page.enter(FORK);
    page.has_in_address("4k3/7p");
    page.site.stop();
    page.browse("back");
    page.settle();
    page.click("#marks");
    if let Site::Program { .. } = page.site {
        page.site.restart();
    }
    page.has_fen(PINNED);
    page.browse("forward");
    page.has_fen(FORK);
}

#[test]
#[ignore = "needs a browser"]
fn a_paste_puts_the_tool_down() {
    let page = Page::open(PINNED);
    for tool in ["#erase", "[data-tool='white queen']"] {
        page.click(tool);
        page.paste(FORK);
        page.has_fen(FORK);
        page.click("e4");
        page.shows("#answer", "e4");
        page.click("d4");
        page.has_fen(FORK);
    }
    page.enter("4k3/8/8/8/4R3/8/8/8 b");
    page.shows("#headline", "check");
    page.rest();
    assert!(!page.text("#report").unwrap().contains("can capture"));
}

#[test]
#[ignore = "needs a browser"]
fn a_long_game_on_a_phone_counts_its_mistakes_and_leads_to_each() {
    let page = Page::on(PHONE, "");
    let shuffle: String =
        (3..40).map(|number| format!("{number}. {}", ["Kf1 Kf8 ", "Ke1 Ke8 "][1 - number % 2])).collect();
    page.paste(&format!("1. e4 e5 2. Be2 Be7 {shuffle} 40. Ba6 *"));
    page.has_in_address("e2a6");
    page.rest();
    page.shows("#mistake-count", "mistake");
    assert!(page.is_in_view("#tally") && page.is_in_view("#next-mistake"));
    assert_eq!(page.script("return moves.scrollWidth - moves.clientWidth"), 0);
    page.click("#first");
    page.click("#next-mistake");
    page.has("#verdict[data-sign]");
}

#[test]
#[ignore = "needs a browser"]
fn a_games_own_signs_show_and_outlast_a_reload_and_tab_reaches_its_moves() {
    let page = Page::open("");
    page.paste("1. e4! e5 $6 2. Nf3 Nc6? 3. Nxe5 $2 Nxe5 *");
    page.has_in_address("signs=");
    page.browse("refresh");
    page.shows("#moves", "Nxe5?? (?)");
    assert_eq!(
        page.script("return [...moves.querySelectorAll('.sign')].map((it) => it.innerText).join()"),
        "!,?!,,?,?? (?),"
    );
    page.tab_to("#moves [aria-current]");
    page.keys(&Key::Left.repeat(2));
    page.shows("#moves :focus", "Nc6");
}
