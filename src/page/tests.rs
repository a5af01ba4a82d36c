//! What the page is told. How it shows that is for the tests in a browser.

use expect_test::expect_file;
use serde_json::{Value, json};

const RIGHTS: &str = "position=3k4/8/8/8/8/8/8/R3K2R_w_KQ";
const SCHOLAR: &str = "position=startpos+moves+e4+e5+Bc4+Nc6+Qh5+Nf6";

fn ask(kind: &str, query: &str) -> Value {
    serde_json::from_str(&super::answer(&format!("/page/{kind}"), query).body).unwrap()
}

fn view(query: &str) -> Value {
    ask("view", query)
}

fn typed(query: &str, text: &str) -> Value {
    view(&format!("{query}&{}", serde_urlencoded::to_string([("typed", text)]).unwrap()))
}

/// Sends a change with the address that came with a view, as the page does.
fn then(shown: &Value, change: &str) -> Value {
    view(&format!("{}&{change}", shown["game"].as_str().unwrap()))
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

fn ending(query: &str, label: &str) -> Value {
    last_step(query, label)["caption"].take()
}

/// The stepper at the end of the line that is listed under this label.
fn last_step(query: &str, label: &str) -> Value {
    let findings = ask("findings", query);
    let mut lines = findings["blocks"].as_array().unwrap().iter().flat_map(|block| block["lines"].as_array().unwrap());
    let name = lines.find(|line| line["label"] == label).unwrap()["name"].as_str().unwrap();
    view(&format!("{query}&line={name}&step=99"))["stepper"].take()
}

#[test]
fn edits_give_the_next_address() {
    for (edit, position) in [
        ("put=black+king+b3", "1k1/3/R2"),
        ("lift=a1&drop=c3", "2R/3/3"),
        ("lift=a1&drop=a1", "2k/3/R2"),
        ("lift=a1", "2k/3/3"),
        ("resize=2x2", "2/R1"),
        ("resize=4x3", "2k1/4/R3&size=4x3"),
        ("mode=play&play=a1c1", "2k/3/2R_b_-_-_1_1&from=2k/3/R2&moves=a1c1&played=1"),
        ("typed=clear", "3/3/3"),
        ("typed=K.%0A.P", "k1/1P"),
    ] {
        assert_eq!(view(&format!("position=2k/3/R2&{edit}"))["game"], format!("position={position}"), "{edit}");
    }
}

#[test]
fn addresses_of_every_form_open_whole() {
    for (query, fen) in [
        ("", "8/8/8/8/8/8/8/8 w - - 0 1"),
        ("position=4k3/8/8/8/4R3/8/8/8", "4k3/8/8/8/4R3/8/8/8 b - - 0 1"),
        ("position=r3k3/8/8/3pP3/8/8/8/4K2R_w_Kq_d6_0_30&flip", "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 30"),
        ("position=2k/R2_b_-_-_0_1&size=3x2", "2k/R2 b - - 0 1"),
        ("position=K_w_-_-_0_1&size=1x1", "K w - - 0 1"),
        ("position=rook+a1+king+c2&size=3x2", "2k/R2 w - - 0 1"),
        ("size=2x3", "2/2/2 w - - 0 1"),
        ("fen=2k/3/R2+b", "2k/3/R2 b - - 0 1"),
        ("position=2k/3/R2_b&from=startpos&moves=e4&then=x&main=y&utm_source=z", "2k/3/R2 b - - 0 1"),
    ] {
        assert_eq!(view(query)["fen"], fen, "{query}");
    }
    assert_eq!(view("flip")["flip"], true);
}

#[test]
fn a_right_to_castle_goes_when_its_king_or_rook_is_put_elsewhere() {
    for (edit, rights) in [
        ("lift=e1&drop=f1", "-"),
        ("put=white+king+b1", "-"),
        ("lift=h1&drop=g1", "Q"),
        ("lift=a1", "K"),
        ("lift=d8&drop=c8", "KQ"),
        ("resize=9x8", "-"),
    ] {
        assert_eq!(
            view(&format!("{RIGHTS}&{edit}"))["fen"].as_str().unwrap().split(' ').nth(2),
            Some(rights),
            "{edit}"
        );
    }
}

#[test]
fn every_move_that_is_offered_is_judged_and_can_be_played() {
    for (query, ways) in [
        ("position=r3k3/1P6/8/3pP3/8/8/8/R3K2R_w_KQq_d6", 38),
        ("position=k7/8/8/8/8/8/8/5KR1_w_G", 13),
        ("position=k25/22P3/26/23K2_w&size=26x4", 9),
    ] {
        let shown = view(query);
        assert_eq!(each(&shown["legal"], "uci").len(), ways, "{query}");
        for (from, uci) in each(&shown["legal"], "from").into_iter().zip(each(&shown["legal"], "uci")) {
            assert!(ask("groups", &format!("{query}&square={from}"))[uci].is_string(), "{uci}");
            let after = then(&shown, &format!("play={uci}"));
            assert_eq!((&after["turn"], &then(&after, "")["ply"]), (&json!("black"), &json!(1)), "{uci}");
        }
    }
}

#[test]
fn a_move_by_hand_is_refused_in_a_players_words() {
    for (query, reason) in [
        ("position=startpos&play=e7e5", "White's move"),
        ("position=startpos&play=e2e5", "e2 to e5"),
        ("position=k2/b2/R1K_b&play=a2b3", "rook on a1"),
        ("position=startpos+moves+f3+e5+g4+Qh4&play=a2a3", "over"),
    ] {
        let refusal = view(query);
        assert!(refusal["error"].to_string().contains(reason) && refusal["hint"].is_null(), "{refusal}");
    }
}

#[test]
fn a_move_that_leaves_a_pasted_game_is_a_variation_which_outlasts_a_step_out_of_it() {
    let varied = then(&then(&view(SCHOLAR), "go=1"), "play=c7c5");
    assert_eq!(each(&varied["moves"], "san"), ["e4", "e5", "c5", "Bc4", "Nc6", "Qh5", "Nf6"]);
    assert_eq!((&varied["moves"][2]["is_variation"], &varied["last_ply"]), (&json!(true), &json!(2)));
    let outside = then(&varied, "go=1");
    assert_eq!((&outside["last_ply"], &outside["effect"]["is_edit"]), (&json!(6), &json!(false)));
    for way_back in ["go_variation=2", "play=c7c5"] {
        assert_eq!(then(&outside, way_back)["game"], varied["game"]);
    }
    assert!(then(&outside, "play=d7d5")["effect"]["notice"].as_str().unwrap().contains("Undo"));
}

/// Seeded edits of every kind, from boards of every provenance.
#[test]
fn every_edit_reads_back_from_its_address_and_none_loses_moves_in_silence() {
    const TYPED: [&str; 10] = [
        "turn+black",
        "castling+KQ",
        "castling+q",
        "castling+-",
        "keep",
        "flip",
        "start",
        "goto+2",
        "1.+d4+d5+2.+c4+1-0",
        "next",
    ];
    let mut random = fastrand::Rng::with_seed(21);
    for start in ["position=r3k2r/8/8/8/8/8/8/R3K2R", SCHOLAR, "position=startpos", "position=k2/3/K1R"].repeat(5) {
        let mut shown = view(start);
        for _ in 0..25 {
            let mut any = |list: &str, key| random.choice(each(&shown[list], key)).unwrap_or("a1a1").to_owned();
            let changes = [
                format!("play={}", any("legal", "uci")),
                format!("play={}", any("legal", "uci")),
                format!("play={}", any("legal", "uci")),
                format!("lift={}&drop={}", any("squares", "name"), any("squares", "name")),
                format!("{}={}", random.choice(["go", "go_main", "go_variation"]).unwrap(), random.usize(..5)),
                format!("typed={}", random.choice(TYPED).unwrap()),
            ];
            let change = random.choice(&changes).unwrap();
            let next = then(&shown, change);
            if next["error"].is_string() {
                continue;
            }
            let context = format!("{}&{change}", shown["game"]);
            for key in ["fen", "game", "moves", "legal", "outcome", "players"] {
                assert_eq!(then(&next, "")[key], next[key], "{key} after {context}");
            }
            let kept = each(&next["moves"], "subject");
            let has_lost = each(&shown["moves"], "subject").iter().any(|subject| !kept.contains(subject));
            assert!(!has_lost || next["effect"]["notice"].to_string().contains("Undo"), "{context}");
            shown = next;
        }
    }
}

#[test]
fn a_pasted_games_names_and_result_stay_text_through_every_step() {
    let pasted = typed("", "[White \"A&b=c <i>\"]\n[Black \"Bö\"]\n\n1. e4 e5 2. Qh5 0-1");
    for (shown, is_at_end) in [(then(&pasted, "go=1"), false), (then(&pasted, "go=3"), true)] {
        assert_eq!(shown["players"], "A&b=c <i> against Bö, 0-1");
        assert_eq!(shown["outcome"].is_string(), is_at_end);
    }
    let verdict = ask("findings", pasted["subject"].as_str().unwrap())["verdict"]["text"].take();
    assert!(verdict.as_str().unwrap().ends_with(pasted["outcome"].as_str().unwrap()), "{verdict}");
}

#[test]
fn the_field_takes_games_and_moves_that_go_on() {
    for (text, moves) in [
        ("Nf3", "e4 e5 Nf3"),
        ("g1 f3", "e4 e5 Nf3"),
        ("2. Nf3 Nc6", "e4 e5 Nf3 Nc6"),
        ("knight f3", "e4 e5 Nf3"),
        ("bc4", "e4 e5 Bc4"),
        ("Nf3 Nc6 d4", "e4 e5 Nf3 Nc6 d4"),
        ("1. Nf3 Nc6", "Nf3 Nc6"),
        ("[White \"A\"]\n\n1. d4 {x} d5 (1... f5) 2. c4 1-0", "d4 d5 c4"),
        ("https://lichess.org/analysis/pgn/c4_c5", "c4 c5"),
    ] {
        assert_eq!(each(&typed("position=startpos+moves+e4+e5", text)["moves"], "san").join(" "), moves, "{text}");
    }
    assert_eq!(typed("", "1. e4 e5 2. Ke3")["error"], "'2.Ke3' is an illegal move for White.");
}

#[test]
fn the_field_takes_the_prompts_lines() {
    let query = "position=4k3/7p/8/1r6/4N3/8/7P/4K3_w";
    for (line, answer) in
        [("best", "Nd6+"), ("moves e4", "Nd6+"), ("try Nd6", "1.Nd6+"), ("help skewer", "line"), ("help", "goto")]
    {
        assert_eq!(typed(query, line)["effect"]["question"], line);
        assert!(ask("card", &format!("{query}&question={line}"))["lines"].to_string().contains(answer), "{line}");
    }
    for (line, wish) in [("back", "undo"), ("redo", "redo"), ("show all", "show-all")] {
        assert_eq!(typed(query, line)["effect"]["wish"], wish);
    }
    assert_eq!(typed(query, "flip")["flip"], true);
    assert_eq!(typed(query, "save x")["error"], "'save' and 'load' work only at a terminal.");
}

#[test]
fn a_board_that_is_not_square_gets_an_offer_and_no_advice_about_a_flag() {
    let refusal = typed("", "2k/R2 b");
    assert_eq!((&refusal["size"], &refusal["hint"]), (&json!("3x2"), &Value::Null));
    for query in ["typed_size=3x2", "size=3x2"] {
        assert_eq!(typed(query, "2k/R2 b")["fen"], "2k/R2 b - - 0 1");
    }
}

#[test]
fn a_game_has_a_limit_and_a_repetition_is_told() {
    let game = |rounds| typed("", &format!("1. {}", "Nf3 Nf6 Ng1 Ng8 ".repeat(rounds)));
    let outcome = game(2)["outcome"].take();
    let verdict = ask("findings", game(2)["subject"].as_str().unwrap())["verdict"]["text"].take();
    assert!(outcome.to_string().contains("claim") && verdict.as_str().unwrap().ends_with(outcome.as_str().unwrap()));
    assert_eq!(then(&game(2), "go=7")["outcome"], Value::Null);
    assert_eq!(then(&game(250), "play=e2e4")["error"], "A game on the page has up to 1000 half-moves.");
}

#[test]
fn the_verdict_the_lists_sign_and_the_groups_all_know_what_would_repeat() {
    let before = view("position=startpos+moves+e4+e5+Nf3+Qh4+Nxh4+Nf6+Nf3+Ng8+Nh4+Nf6+Nf3+Ng8");
    assert_eq!(ask("groups", &format!("{}&square=f3", before["subject"].as_str().unwrap()))["f3h4"], "losing");
    let after = then(&before, "play=f3h4");
    let subject = after["subject"].as_str().unwrap();
    assert_eq!(each(&after["moves"], "subject").last(), Some(&subject));
    assert_eq!(
        [&ask("findings", subject)["verdict"]["sign"], &ask("judged", subject)["mistake"].take()["sign"]],
        ["??", "??"]
    );
}

#[test]
fn a_quiet_board_gets_advice_and_a_hints_step_comes_with_the_request() {
    assert!(each(&ask("findings", "position=startpos")["blocks"], "topic").contains(&"advice"));
    let query = "position=4k3/7p/8/1r6/4N3/8/7P/4K3_w";
    assert_eq!([&typed(query, "hint")["effect"]["is_hint"], &typed(query, "best")["effect"]["is_hint"]], [true, false]);
    for (hints, told) in [(0, "fork"), (1, "e4"), (2, "Nd6+"), (usize::MAX, "Nd6+")] {
        let hint = ask("card", &format!("{query}&question=hint&hints={hints}"))["lines"].to_string();
        assert!(hint.contains(told) && hint.contains("d6") == (hints > 1), "{hint}");
    }
}

#[test]
fn the_findings_lead_with_what_matters_and_tell_it_once() {
    let findings = ask("findings", SCHOLAR);
    assert_eq!(
        (&findings["verdict"]["sign"], &ask("judged", SCHOLAR)["mistake"].take()),
        (&json!("??"), &findings["verdict"])
    );
    assert_eq!(each(&findings["blocks"], "topic")[..3], ["best", "danger", "urgent"]);
    let blocks = findings["blocks"].as_array().unwrap();
    let leading = blocks.iter().filter(|block| block["is_folded"] == false);
    assert_eq!(leading.flat_map(|block| each(&block["lines"], "label")).collect::<Vec<_>>(), ["Qxf7#", "Nxh5"]);
    assert!(!findings.to_string().contains("Dropped"));
    assert!(!findings["drawings"][0]["layers"][1].as_str().unwrap().contains("capture"));
}

#[test]
fn the_end_of_a_line_says_why_nobody_takes_back() {
    let pinned = "position=4k3/8/2n5/1B2p3/3P4/5N2/8/4K3_w";
    let mut prose = String::new();
    for (query, label, facts) in [
        ("position=3q2k1/1b1r1ppp/1n3n2/3p4/5N2/1BNR4/3R1PPP/3Q2K1_w", "Ncxd5", "pawn Bxd5 Rxd5 Nbxd5 Nfxd5 b7 f4"),
        (pinned, "dxe5", "check bishop b5"),
        (pinned, "Bxc6+", "c6"),
    ] {
        let caption = ending(query, label).to_string();
        assert!(facts.split(' ').all(|fact| caption.contains(fact)), "{caption}");
        prose += &format!("{caption}\n");
    }
    expect_file!["../../tests/snapshots/page/the_end_of_a_line.txt"].assert_eq(&prose);
}

#[test]
fn a_refuted_capture_is_not_summed_up_before_its_end() {
    let (query, label) = ("position=4k3/8/8/3pP3/8/8/8/4K3_w_-_d6", "exd6 (en passant)");
    assert_eq!(last_step(query, label)["is_cut_short"], true);
    expect_file!["../../tests/snapshots/page/a_refuted_capture.txt"].assert_eq(&format!("{}\n", ending(query, label)));
}

#[test]
fn an_ending_is_solved_in_steps_and_is_then_in_the_findings() {
    const BOARD: &str = "position=6/4k1/1p4/4P1/1K4/6_w";
    assert_eq!(typed(BOARD, "solve")["effect"]["wish"], "solve");
    assert!(typed(SCHOLAR, "solve")["error"].as_str().unwrap().contains("four pieces"));
    let shares = std::iter::repeat_with(|| ask("solve", BOARD).as_f64().unwrap());
    let parts: Vec<_> = shares.take_while(|&share| share < 1.0).take(100).collect();
    assert!((2..100).contains(&parts.len()) && parts.iter().all(|&share| share > 0.0), "{parts:?}");

    let [before, after] = ["", "&solve=1"].map(|switch| ask("findings", &format!("{BOARD}{switch}")));
    assert_eq!([&before["can_solve"], &after["can_solve"]], [true, false]);
    let report: Value =
        serde_json::from_str(&super::answer("/api/analysis", &format!("{BOARD}&solve=1")).body).unwrap();
    let result = report["ending"]["text"].as_str().unwrap().split(['.', ',']).next().unwrap();
    assert!(after["blocks"].to_string().contains(result), "{after}");
}

#[test]
fn a_second_try_is_set_only_where_the_marking_would_not_call_the_mistake_good() {
    let plan = |game: &str| ask("plan", &format!("{game}&again=1&deck=&now=2026-01-02T10:00:00Z"));
    assert_eq!(plan(SCHOLAR)[0]["exercise"]["played"], "g8f6");
    let only_by_evaluations = "position=startpos+moves+e4+e5+h4&evals=0.3_0.3_-4";
    assert_eq!(ask("judged", only_by_evaluations)["mistake"]["sign"], "??");
    assert!(plan(only_by_evaluations)["error"].as_str().unwrap().contains("too deep"));
}

#[test]
fn a_variation_that_is_kept_has_the_games_players_and_evaluations() {
    let game = typed("", "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 {[%eval 0.3]} e5 2. Nf3 Nc6 3. Bb5 1-0");
    let kept = ["go=3", "play=d7d6", "typed=keep"].into_iter().fold(game, |shown, change| then(&shown, change));
    assert_eq!(kept["players"], "Ada against Bo");
    assert!(kept["game"].as_str().unwrap().contains("evals=0.3___&"), "{}", kept["game"]);
}
