//! Play: legal moves, their verdicts, and games.

use fantoccini::key::Key;

use crate::page::{PHONE, Page};
use crate::{FORK, START};

/// It has en passant, castling on both wings, and an underpromotion, after which White mates.
const GAME: &str = "e2e4 d7d5 e4d5 c7c5 d5c6 g8f6 c6b7 e7e6 b7a8n f8e7 b1c3 e8g8 d2d4 f6e8 f1d3 a7a6 d1h5 a6a5 \
                    c1d2 a5a4 e1c1 a4a3 h5h7";
const END: &str = "Nnbqnrk1/4bppQ/4p3/8/3P4/p1NB4/PPPB1PPP/2KR2NR b - - 0 12";

/// Plays the whole game, with one way to make a move and one to choose the knight.
fn play_game(page: &Page, name: &str, make_move: impl Fn(usize, &str, &str), choose_knight: impl Fn()) {
    page.has_fen(START);
    for (ply, step) in GAME.split(' ').enumerate() {
        make_move(ply, &step[..2], &step[2..4]);
        if step.ends_with('n') {
            page.has("#promotion");
            page.photograph(&format!("{name}-promotion"));
            choose_knight();
        }
        page.has_in_fen(if ply % 2 == 0 { " b " } else { " w " });
    }
    page.has_fen(END);
    page.shows("#headline", "checkmate");
    page.shows("#moves [aria-current]", "Qxh7#");
    page.photograph(name);
    assert!(page.is_in_view("#outcome"));
}

#[test]
#[ignore = "needs a browser"]
fn a_whole_game_by_mouse() {
    let page = Page::open("");
    page.click("#start");
    page.has("#play[aria-current]");
    let drag_or_click = |ply, from: &str, to: &str| match ply % 3 {
        0 => [from, to].into_iter().for_each(|square| page.click(square)),
        _ => page.drag(&[from, to]),
    };
    play_game(&page, "mouse", drag_or_click, || page.click("#promotion [title='white knight']"));
}

#[test]
#[ignore = "needs a browser"]
fn a_whole_game_by_touch_on_a_phone() {
    let page = Page::on(PHONE, "");
    page.click("#play");
    let place = page.place("#squares");
    let drag_or_tap = |ply, from: &str, to: &str| {
        match ply % 3 {
            0 => page.drag(&[from, to]),
            _ => [from, to].into_iter().for_each(|square| page.click(square)),
        }
        assert_eq!(page.place("#squares"), place);
    };
    play_game(&page, "touch", drag_or_tap, || page.click("#promotion [title='white knight']"));
}

#[test]
#[ignore = "needs a browser"]
fn a_whole_game_by_keyboard() {
    let page = Page::open("");
    page.tab_to("#play");
    page.keys(&Key::Enter);
    page.tab_to("#squares button");
    let press_on = |square: &str, key: &str| {
        let focused = page.script("return document.activeElement.dataset.square");
        let (from, to) = (focused.as_str().unwrap().as_bytes(), square.as_bytes());
        let steps =
            |key: Key, axis: usize, from: &[u8], to: &[u8]| key.repeat(to[axis].saturating_sub(from[axis]).into());
        let across = steps(Key::Right, 0, from, to) + &steps(Key::Left, 0, to, from);
        page.keys(&(across + &steps(Key::Up, 1, from, to) + &steps(Key::Down, 1, to, from) + key));
    };
    let with_enter_or_space = |ply, from: &str, to: &str| {
        [from, to].into_iter().for_each(|square| press_on(square, if ply % 3 == 0 { &Key::Enter } else { " " }));
    };
    play_game(&page, "keyboard", with_enter_or_space, || {
        page.tab_to("#promotion [title='white knight']");
        page.keys(&Key::Enter);
    });
}

#[test]
#[ignore = "needs a browser"]
fn each_move_gets_its_verdict_and_what_matters_leads() {
    let page = Page::open(START);
    page.play("e2e4");
    page.shows("#verdict", "1.e4 is safe");
    page.play("e7e5 f1c4 b8c6 d1h5 g8f6");
    page.shows("#verdict[data-sign='??']", "3...Nf6?? allows Qxf7#");
    page.shows("#leading > :nth-child(1).best", "Qxf7#");
    page.shows("#leading > :nth-child(2).danger", "Nxh5");
    page.shows("#leading > :nth-child(3).urgent", "queen on h5");
    page.has("#over .best");
    page.lacks("#over .capture");
    page.lacks("[aria-label^='white Qxh7']");
    page.photograph("verdict");
    page.click("#summary");
    page.shows("[aria-label^='white Qxh7']", "loses a queen");
    page.play("h5f7");
    page.shows("#headline[data-status=checkmate]", "checkmate");
}

#[test]
#[ignore = "needs a browser"]
fn a_chosen_piece_shows_its_winning_safe_and_losing_squares() {
    let page = Page::open(FORK);
    page.click("#play");
    page.click("e4");
    for (square, group) in [("d6", "winning"), ("g3", "safe"), ("c5", "losing")] {
        page.has(&format!("[data-square={square}][data-target={group}]"));
    }
    page.shows("#answer", "Rxc5");
    page.photograph("choices");
    page.click("a1");
    page.lacks("#squares [data-target]");
    page.carry(&["e4", "d6"]);
    page.has("[data-square=c5][data-target=losing]");
    page.let_go();
    page.shows("#verdict:not([data-sign])", "best");
}

#[test]
#[ignore = "needs a browser"]
fn a_move_that_is_not_legal_goes_back_with_its_reason() {
    let page = Page::open(START);
    for (step, reason) in [("e2e5", "No white pawn can go from e2 to e5."), ("e7e5", "It is White's move.")] {
        page.play(step);
        page.shows("#notice", reason);
    }
    page.drag(&["e2", "#headline"]);
    page.has_fen(START);
    page.has("[aria-label='e2, white pawn']");
    page.has("[aria-label='e5, empty']");
}

#[test]
#[ignore = "needs a browser"]
fn a_promotion_can_be_called_off_and_a_king_castles_onto_its_rook() {
    let fen = "8/1P4k1/8/8/8/8/8/4K2R w K - 0 1";
    let page = Page::open(&format!("{fen}&mode=play"));
    page.play("b7b8");
    page.has("#promotion");
    page.keys(&Key::Escape);
    page.has("[aria-label='b7, white pawn']");
    page.play("b7b8");
    page.has("#promotion");
    page.click_at((900.0, 300.0));
    page.lacks("#promotion");
    page.has_fen(fen);
    page.play("e1h1");
    page.has_fen("8/1P4k1/8/8/8/8/8/5RK1 b - - 1 1");
}

#[test]
#[ignore = "needs a browser"]
fn a_pasted_game_is_stepped_through_with_its_mistakes_marked() {
    let page = Page::open("");
    page.click("#typed");
    page.paste("[White \"<b>Ann</b>\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Bc4 {a comment} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    page.shows("#players", "<b>Ann</b> against Bo");
    page.rest();
    assert_eq!(
        page.script("return [...moves.querySelectorAll('[data-sign]')].map((it) => it.innerText) + ''"),
        "Nf6??"
    );
    page.keys(&Key::Home);
    page.has_fen(START);
    page.keys(&Key::Right.repeat(2));
    page.click("#following");
    page.shows("#moves [aria-current]", "Bc4");
    page.click("#moves [data-sign]");
    page.shows("#verdict", "3...Nf6?? allows Qxf7#");

    page.click("#previous");
    page.play("g7g6");
    page.shows("#moves .variation[aria-current]", "g6");
    page.photograph("variation");
    page.keys(&Key::Left);
    page.keys(&Key::End);
    page.shows("#headline", "checkmate");
}

#[test]
#[ignore = "needs a browser"]
fn moves_do_not_wait_for_the_search() {
    let page = Page::open(START);
    page.rest();
    page.script(
        "const [ask, post] = [fetch, Worker.prototype.postMessage];
         window.fetch = (url, options) => url.startsWith('page/view') ? ask(url, options) : new Promise(() => {});
         Worker.prototype.postMessage = function (message, ports) {
             if (message.path === '/page/view') post.call(this, message, ports);
         };",
    );
    page.play("f2f3 e7e5 g2g4 d8h4");
    page.shows("#headline", "checkmate");
    page.has("#report[aria-busy=true]");
}

#[test]
#[ignore = "needs a browser"]
fn a_promotion_is_chosen_by_two_quick_clicks_or_with_the_arrows() {
    let page = Page::open("7k/P7/8/8/8/8/8/K7 w&mode=play");
    page.click("a7");
    page.double_click("a8");
    page.shows("#moves", "a8=Q");
    page.click("#undo");
    page.drag(&["a7", "a8"]);
    page.keys(&format!("{}{}", Key::Down, Key::Enter));
    page.shows("#moves", "a8=R");
}
