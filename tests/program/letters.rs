//! The piece letters of other languages, read and written.

use crate::review::{SCHOLAR, mistakes};
use crate::run::{piped, visible_text};
use crate::snapshot::assert_mentions;

fn moves(arguments: &str, game: &str) -> String {
    piped(&format!("scan --fields move {arguments}"), game)
        .ok()
        .split_whitespace()
        .skip(1)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_game_is_read_in_the_letters_with_which_its_moves_are_legal() {
    for game in [
        "1. e4 e5 2. Sf3 Sc6 3. Lc4 De7 4. Tg1 Kd8",
        "1. e4 e5 2. Cf3 Cc6 3. Ac4 De7 4. Tg1 Rd8",
        "1. e4 e5 2. Cf3 Cc6 3. Fc4 De7 4. Tg1 Rd8",
        "1. e4 e5 2. Pf3 Pc6 3. Lc4 De7 4. Tg1 Kd8",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♛e7 4. ♖g1 ♚d8",
    ] {
        assert_eq!(moves("", game), "e4 e5 Nf3 Nc6 Bc4 Qe7 Rg1 Kd8", "{game}");
    }
    assert_eq!(moves("--replay --ply 3", "fen,moves\nstartpos,e4 e5 Sf3\n"), "Nf3");
    assert_eq!(moves("--ply last", "[FEN \"8/P6k/8/8/8/8/8/4K3 w\"] 1. a8=T"), "a8=R");
    assert_eq!(mistakes("", "1. e4 e5 2. Sf3 Sc6 3. Lc4 Dh4 4. Sxh4 *"), ["3...Qh4 blunder"]);
}

#[test]
fn english_comes_first_unless_the_flag_says_otherwise() {
    let either = "[FEN \"7k/8/8/8/8/8/R7/4K3 w\"] 1. Re2";
    assert_eq!([moves("--ply 1", either), moves("--ply 1 --letters fr", either)], ["Re2", "Ke2"]);
    assert_eq!(moves("--ply 1", &format!("{either} Rg8 2. Ta8+")), "Ke2");
    assert_eq!(moves("", "1. e4 e5 2. Pf3"), "e4 e5 f3");
    assert_eq!(moves("--letters es", "1. Nf3 a5 2. Rg1"), "Nf3 a5 Rg1");
    assert_eq!(moves("--ply last", "1. f3 e5 2. g4 Dh4 matt 0-1"), "Qh4#");
    assert_mentions(&piped("scan --letters de", "1. e4 e5 2. Sf3 Bc5").err, "2...Bc5, letters");
    for (game, facts) in [
        ("1. e4 e5 2. Re2", "2.Re2, illegal"),
        ("1. Nf3 Sf6", "Sf6, English"),
        ("1. Sf4", "1.Sf4, illegal, knight"),
        ("1. Sf3 Sf6 2. Sf5", "2.Sf5, illegal"),
    ] {
        piped("scan", game).assert_errors(&[("-:1: ", facts), ("", "1 record")]);
    }
}

#[test]
fn the_flag_sets_the_letters_of_the_prompt_the_text_and_the_pages_but_not_of_data() {
    assert_mentions(&piped("--letters de", "start\ne4\ne5\nSf3\nSc6\ntry Sxe5\nquit").ok(), "2.Sf3, 3.Sxe5??");
    assert_mentions(&piped("--letters es startpos moves e4 e5 Re2 --format line", "").ok(), "PPPPKPPP");
    let named_like_a_move = SCHOLAR.replace("Ada", "Qa1");
    for format in ["text", "html", "worksheet"] {
        let said = visible_text(&piped(&format!("review --letters fr --format {format}"), &named_like_a_move).ok());
        assert!(said.contains("Dxf7#") && !said.contains("Qxf7") && said.contains("Qa1 - Bo"), "{said}");
    }
    assert_mentions(&piped("review --letters figurine", SCHOLAR).ok(), "♕xf7#");
    for command in ["review --format json", "review --format pgn", "scan --format csv"] {
        assert_eq!(piped(&format!("{command} --letters de"), SCHOLAR), piped(command, SCHOLAR));
    }
}
