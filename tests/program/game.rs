//! The game that the prompt and the pipe keep: its end, its PGN, its review and its variation.

use std::fs;
use std::path::Path;

use enprise::Game;
use serde_json::Value;

use crate::pty::{Terminal, with_home};
use crate::run::piped;
use crate::snapshot::{Snapshot, assert_mentions, unwrapped};

const SCHOLAR: &str = "start\ne4\ne5\nBc4\nNc6\nQh5\nNf6\nQxf7#\n";
const LESSON: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n[Annotator \"Coach\"]\n\n\
                      1. e4 {Best by test.} e5 2. Nf3 (2. f4 exf4) Nc6 3. Nxe5?? Nxe5 0-1\n";

/// What each line is answered with, at a terminal of 80 columns in the home folder.
fn typed_in(home: &Path, lines: &str) -> Vec<String> {
    let mut terminal = Terminal::run("cd; stty cols 80 -echo; TERM=dumb \"$0\"", home);
    terminal.keys(&format!("{lines}\nquit\n"));
    let seen = terminal.before("status 0");
    let prompts = ["position: ", "(or 'done'): ", "of the game: ", "(y/n): "];
    let marked = prompts.iter().fold(seen, |seen, prompt| seen.replace(prompt, "\0"));
    let without_prompt = |answer: &str| answer.rsplit_once('\n').map_or("", |(answer, _)| answer).to_owned();
    marked.split('\0').skip(1).take(lines.lines().count()).map(without_prompt).collect()
}

fn typed(lines: &str) -> Vec<String> {
    typed_in(tempfile::tempdir().unwrap().path(), lines)
}

fn last(lines: &str) -> String {
    unwrapped(&typed(lines).pop().unwrap())
}

fn moves_of(pgn: &str) -> String {
    unwrapped(pgn.trim().rsplit("\n\n").next().unwrap())
}

fn last_object(script: &str) -> Value {
    piped("--format json", format!("{script}\nquit")).objects().pop().unwrap()
}

#[test]
fn every_end_of_a_game_ends_the_verdict_and_leads_the_report() {
    let shuffle = |rounds| format!("start\n{}Nf3\nNf6\nNg1\nNg8", "Nf3\nNf6\nNg1\nNg8\n".repeat(rounds));
    let mut prose = Snapshot::new();
    for (script, facts) in [
        (SCHOLAR.trim_end(), "White, checkmate"),
        ("7k/8/5K2/8/8/8/8/6Q1 w\nQg6", "draw, stalemate"),
        ("4k3/8/8/8/8/8/4r3/4K2B w\nKxe2", "draw, mate"),
        (&shuffle(1), "draw, claim, three"),
        (&shuffle(3), "draw, five"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 99 90\nRa2", "draw, claim, fifty"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 149 90\nRa2", "draw, moves"),
    ] {
        let out = piped("", script).ok();
        let (verdicts, report) = out.split_once("\n\n8 ").unwrap();
        let leading = report.split("\n\n").nth(1).unwrap().lines().next().unwrap();
        assert_mentions(leading, facts);
        assert_mentions(verdicts.lines().last().unwrap(), facts);
        prose.add(script.lines().last().unwrap(), &format!("{}\n{leading}", verdicts.lines().last().unwrap()));
    }
    assert!(!piped("", shuffle(0)).ok().contains("draw"));
}

#[test]
fn a_repetition_counts_the_moves_that_came_with_a_fen() {
    let moves = "startpos moves Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
    assert_mentions(last_object(&format!("{moves}\ntry Ng8"))["verdict"].as_str().unwrap(), "draw, claim");
    assert_mentions(&piped(&format!("{moves} Ng8"), "").ok(), "draw, claim");
}

#[test]
fn pgn_has_the_seven_tags_the_result_and_the_start() {
    let pgn = last_object(&format!("{SCHOLAR}pgn"))["pgn"].as_str().unwrap().to_owned();
    let tags = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n";
    assert_eq!(pgn, format!("{tags}[Result \"1-0\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"));

    for (script, tag, moves) in [
        ("k4/5/5/5/K3R b - - 0 7\nKb5\nRe5+", "[SetUp \"1\"]\n[FEN \"k4/5/5/5/K3R b - - 0 7\"]", "7... Kb5 8. Re5+ *"),
        ("k7/8/8/8/8/8/8/5KR1 w G\nO-O", "[Variant \"Chess960\"]", "1. O-O *"),
        ("startpos moves d4 d5\nc4\ne6\nundo\nc6", "[Result \"*\"]", "1. d4 d5 2. c4 c6 *"),
        ("start\ne4\ne5\nundo\nundo\nredo", "[Result \"*\"]", "1. e4 *"),
    ] {
        let pgn = piped("--no-tactics", format!("{script}\npgn\nquit")).ok();
        assert!(pgn.contains(tag) && moves_of(&pgn) == moves && pgn.parse::<Game>().is_ok(), "{pgn}");
    }
}

#[test]
fn review_names_the_mistakes_that_the_command_does() {
    let own = last_object(&format!("{SCHOLAR}review"));
    let by_command = piped("review --format json", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#").objects();
    assert_eq!((own["mistakes"].as_array().unwrap().len(), by_command.len()), (1, 1));
    assert_eq!((&own["mistakes"][0]["ply"], &own["mistakes"][0]["mistake"]), (&6.into(), &by_command[0]["mistake"]));
    assert_mentions(&piped("--no-tactics", format!("{SCHOLAR}review\nquit")).ok(), "3...Nf6??, Qxf7#");
}

#[test]
fn each_line_about_a_game_gets_one_object_even_if_it_fails() {
    let lines =
        ["review", "keep", "goto 3", "save game.pgn", "load game.pgn", "pgn", "e4", "goto 1", "goto x", "review"];
    let objects = piped("--format json", format!("start\n{}\nquit", lines.join("\n"))).objects();
    let keys: Vec<_> = objects.iter().map(|object| object.as_object().unwrap().keys().next().unwrap()).collect();
    assert_eq!(keys, ["error", "error", "error", "error", "error", "pgn", "fen", "error", "mistakes"]);
}

#[test]
fn a_saved_game_loads_whole() {
    with_home(|home| {
        fs::write(home.join("lesson.pgn"), LESSON.replace('\n', "\r\n")).unwrap();
        let answers = typed_in(home, "load lesson.pgn\nsave copy.pgn\nclear\nload copy.pgn\npgn");
        assert_mentions(&unwrapped(&answers[0]), "Ada, Bo, Black won");
        let copy = fs::read_to_string(home.join("copy.pgn")).unwrap();
        assert_eq!(moves_of(&copy), "1. e4 {Best by test.} 1... e5 2. Nf3 (2. f4 exf4) 2... Nc6 3. Nxe5?? Nxe5 0-1");
        assert!(copy.contains("[Black \"Bo\"]\n[Result \"0-1\"]\n[Annotator \"Coach\"]\n"), "{copy}");
        assert_eq!(answers[4].trim(), copy.trim());
    });
}

#[test]
fn a_bad_file_names_its_line_and_costs_no_game() {
    with_home(|home| {
        fs::write(home.join("bad.pgn"), "[White \"Ada\"]\n\n1. e4 e5\n2. Ke3 *").unwrap();
        let answers = typed_in(home, "start\nd4\nload bad.pgn\npgn");
        assert_mentions(&unwrapped(&answers[2]), "bad.pgn, line 4, 2.Ke3");
        assert_eq!(moves_of(&answers[3]), "1. d4 *");
    });
}

#[test]
fn another_move_in_a_pasted_game_is_a_variation_which_can_be_made_the_game() {
    let pasted = "[White \"Ada\"]\n\n1. e4 e5 2. Nf3 Nc6\n3. Nxe5 Nxe5 0-1\n";
    let varied = "1. e4 e5 2. Nf3 Nc6 3. Nxe5 (3. Bb5 a6) 3... Nxe5 0-1";
    for (lines, moves) in [
        ("undo\nundo\nBb5\na6", varied),
        ("goto 3\nBb5\na6\ngoto start", varied),
        ("goto 3...\nBb5\na6", varied),
        ("goto 3\nBb5\na6\nkeep", "1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Nxe5 Nxe5) 3... a6 *"),
        ("goto 3\nBb5\na6\nkeep\nundo", varied),
        ("d4", "1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 (3... Nxe5 4. d4) 0-1"),
    ] {
        assert_eq!(moves_of(&typed(&format!("{pasted}{lines}\npgn")).pop().unwrap()), moves, "{lines}");
    }
}

#[test]
fn a_file_of_several_games_is_not_replaced_without_saying_so() {
    with_home(|home| {
        fs::write(home.join("club.pgn"), LESSON.repeat(2)).unwrap();
        let mut terminal = Terminal::run("cd; TERM=dumb \"$0\"", home);
        terminal.keys("load club.pgn\nsave club.pgn\nn\nquit\n").shows("holds several games").shows("status 0");
        assert_eq!(fs::read_to_string(home.join("club.pgn")).unwrap(), LESSON.repeat(2));
    });
}

#[test]
fn a_list_of_moves_names_its_slip_and_move_one_starts_a_game() {
    let answers = typed("start\ne4 e5\nNf3 Nc6 Bb6\npgn\n1. d4\npgn\nundo");
    assert_mentions(&unwrapped(&answers[2]), "Bb6, illegal");
    assert_eq!([moves_of(&answers[3]), moves_of(&answers[5])], ["1. e4 e5 *", "1. d4 *"]);
    assert_mentions(&unwrapped(&answers[6]), "1...e5");
}

#[test]
fn a_paste_may_have_gaps_between_its_lines_or_lack_its_moves() {
    let spaced = "[White \"Ada\"]\n\n[Black \"Bo\"]\n\n1. e4 e5\n\n2. Nf3 Nc6 *\npgn";
    assert_eq!(moves_of(&typed(spaced).pop().unwrap()), "1. e4 e5 2. Nf3 Nc6 *");
    assert_mentions(&last("[White \"Ada\"]\n[Black \"Bo\"]\n*"), "no moves");
    assert!(last("[White \"Ada\"]\n[FEN \"k2/3/K1R b\"]\n*\nfen").starts_with("k2/3/K1R b"));
}

#[test]
fn the_better_move_is_played_in_the_mistakes_place() {
    let game = "start\ne4\ne5\nNf3\nNc6\n";
    let better = last_object(&format!("{game}try Nxe5"))["mistake"]["better"]["san"].as_str().unwrap().to_owned();
    let answers = typed(&format!("{game}Nxe5\nh3\n{better}\npgn"));
    assert_mentions(&unwrapped(&answers[6]), "Black's move");
    assert!(!answers[6].contains("turn"), "{}", answers[6]);
    assert_mentions(&unwrapped(&answers[7]), "3.Nxe5, undo");
    assert_eq!(moves_of(&answers[8]), format!("1. e4 e5 2. Nf3 Nc6 3. {better} *"));
}

#[test]
fn whatever_ends_a_game_says_that_undo_has_it() {
    let edits =
        ["turn black", "castling -", "remove a2", "white queen a3", "clear", "start", "k2/3/K1R", "1. d4 d5", "next"];
    let script = edits.map(|edit| format!("{edit}\nundo\npgn\n")).concat();
    let answers = typed(&format!("start\ne4\ne5\n{script}turn white"));
    for (edit, answers) in edits.iter().zip(answers[3..].chunks(3)) {
        assert!(answers[0].contains("'undo'") && moves_of(&answers[2]) == "1. e4 e5 *", "{edit}: {answers:?}");
    }
    assert!(!answers.last().unwrap().contains("undo"));
}

#[test]
fn a_person_may_name_a_move_loosely_and_a_script_may_not() {
    let loose = "start\ne4\ne5\nknight f3\nknight to c6\nbc4\npawn d5\npawn d5\nqueen takes d5\nNc3 Qd8\npgn";
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 d5 4. exd5 Qxd5 5. Nc3 Qd8 *";
    assert_eq!(moves_of(&typed(loose).pop().unwrap()), moves);
    assert!(last("startpos moves e4 e5 b3 b5 d3 Nc6 c4 bxc4\nbc4\nfen").contains("/2P1P3/3P4/"));
    assert_mentions(&last("start\ne4\ne5\nwhite knight f3"), "White knight added at f3");
    assert_mentions(&last("start\ne4\ne5\nknight f5"), "illegal, 'white knight f5'");
    assert_mentions(&last("start\nknight f3"), "Black knight added at f3, 'move knight f3'");

    let script = piped("--no-tactics", "start\ne4\ne5\nbc4\nknight f3\nquit");
    assert!(script.code == 1 && script.out.starts_with("Black knight added at f3"), "{script:?}");
}

#[test]
fn a_refused_move_gets_its_reason() {
    let mut prose = Snapshot::new();
    for (position, play, facts) in [
        ("4k3/8/b7/8/8/8/8/4K2R w K", "O-O", "f1, bishop on a6"),
        ("4k3/8/b7/8/8/8/8/4K2R w K", "e1g1", "f1, bishop on a6"),
        ("4k3/8/b7/8/8/8/8/4K2R w K", "e1h1", "f1, bishop on a6"),
        ("4k1r1/8/8/8/8/8/8/4K2R w K", "O-O", "g1, rook on g8"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K", "O-O", "check, rook on e7"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O", "knight on b1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves Rh2 Kd8 Rh1 Ke8", "O-O", "no right"),
        ("4k3/8/2n5/1B6/8/8/8/4K3 b", "Nd4", "knight on c6, pinned, bishop on b5"),
        ("4k3/8/8/8/8/8/r7/4K3 w", "Ke2", "e2, rook on a2"),
        ("4k3/4r3/8/8/8/8/P7/4K3 w", "a3", "check, rook on e7"),
        ("startpos moves e4 a6 e5 d5 a3 h6", "exd6", "en passant, pawn on d5"),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6", "exd6", "pinned, rook on h5"),
        ("startpos", "Bc4", "pawn on e2"),
        ("startpos", "exd3", "d3, empty"),
        ("startpos moves f3 e5 g4 Qh4", "a3", "over"),
    ] {
        let refusal = piped("--format line", format!("{position}\ntry {play}\nquit")).err;
        assert_mentions(&refusal, facts);
        prose.add(&format!("{position}: {play}"), &refusal);
    }
}

#[test]
fn a_word_that_is_no_command_gets_the_nearest_one() {
    for (word, command) in
        [("rematch", "'play'"), ("puzzle", "'practise'"), ("lesson", "'practise list'"), ("xyzzy", "'help'")]
    {
        let refusal = piped("", format!("start\n{word}\nquit")).err;
        assert!(refusal.starts_with("line 2: Invalid input. Please use") && refusal.contains(command), "{refusal}");
    }
}

#[test]
fn no_line_is_wider_than_the_terminal() {
    let name = "a-folder-that-is-not-there/with-a-long-name.pgn";
    let lines = format!("knigt e4\nlesson\nhelp\nhelp perpetual\n{SCHOLAR}review\nsave {name}\nknight f6\nshow all");
    for line in typed(&lines).iter().flat_map(|answer| answer.lines()) {
        assert!(line.chars().count() <= 80, "{line}");
    }
}

#[test]
fn a_long_game_in_a_pipe_is_kept_whole() {
    let script = format!("start\n{}undo\npgn\nquit", "Nf3\nNf6\nNg1\nNg8\n".repeat(10_000));
    let pgn = piped("--format json", script).objects()[0]["pgn"].as_str().unwrap().to_owned();
    assert_eq!(pgn.parse::<Game>().unwrap().moves().len(), 39_999);
}
