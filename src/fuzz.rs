//! What must hold for any input to each parser. The fuzzer in `tests/fuzz` and the seeded tests below call these.

use std::task::Poll;
use std::time::Duration;

use chrono::NaiveDate;

use crate::draughts::{CheckersBoard, CheckersGame, CheckersSession, Rules};
use crate::notation::moves::{move_syntax, move_text};
use crate::notation::pgn::annotate::{Annotation, annotated};
use crate::notation::{Given, fen, grid, pgn};
use crate::practice::deck::{self, Deck};
use crate::render::{Report, Style, diagram};
use crate::rules::Position;
use crate::scan::{Input, InputFormat, Item, Job, Scan, ScanFormat};
use crate::session::{FrontEnd, Scoresheet, Session, SessionEvent};
use crate::setup::{Draft, Settings};
use crate::text::{Error, is_unprintable};

type FuzzTarget = (&'static str, fn(&[u8]), &'static [&'static str]);

/// Each parser's name, its check, and inputs to start from.
pub const TARGETS: [FuzzTarget; 16] = [
    (
        "script",
        script,
        &[
            "white king e1, rook a1 black king e8\nwhy e8\nmove Ra8\nundo\nremove a1\nknigt 4e\nR.\n.k\nstart\nturn black\ndone\n",
            "white: Ke1, rooks a1 h1; pawns f2 g2 black Ke8 f7\ncastling KQ\ntry O-O\nmove e1 g1\nf5\nback\nredo\nmoves f2\nhelp fork\nnext\n",
            "1. e4 {a} e5 (1... c5) 2. Nf3 1-0\nundo\nbc4\nknight f6\ngoto 1...\nd5\nkeep\nredo\ngoto end\nNc6 Bb5\npgn\n",
        ],
    ),
    (
        "fen",
        any_fen,
        &[
            "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQha d6 3 20 moves exd6 O-O",
            "https://lichess.org/editor/k2/1P1/R1K_b_-_-",
            "[FEN \"9k/10/10/10/10/10/10/10/P9/K9\"]",
        ],
    ),
    (
        "epd",
        |bytes| scanned(bytes, Some(InputFormat::Fen)),
        &["# a\nk2/3/R1K b - -1 2; bm Kb3; id \"a\\\";b\"; hmvc 4;\r\nstartpos\0\n"],
    ),
    ("grid", any_grid, &["3 ♚ . r\n2 . P .\n1 K . .\n  a b c\n\nK.\r\n.P\n"]),
    ("san", any_move, &["bxa8=Q+ O-O-O e5d6 Ra1-a8# exd6e.p. ♘c3 0-0 e1h1 -- b8(N)"]),
    (
        "pgn",
        any_games,
        &[
            "[White \"A \\\"]\n[FEN \"startpos\"]\n\n1. e4 {a\n1. b} d5 (1... e5 $1) 2.exd5 ; c\n%d\n-- 1-0\n\n1. d4 *[A \"b\"] 1. f3 e5 2. g4",
        ],
    ),
    (
        "csv",
        |bytes| scanned(bytes, None),
        &["Title\nid;Fen;Moves\n\"a\n\"\"b\";k2/3/R1K b;a3b3 a1a3\n;;\nc;\"3/3/3\";\n"],
    ),
    (
        "jsonl",
        |bytes| scanned(bytes, None),
        &[
            "{\"id\": 1.0, \"FEN\": \"k2/3/R1K\", \"turn\": \"b\", \"moves\": [\"Kb3\"]}\n\n{\"fen\": \"3/3/3\", \"id\": {}}",
        ],
    ),
    ("archive", any_archive, &["0k2/3/R1K b\n", "1k2/3/R1K b\n", "2k2/3/R1K b\n", "3k2/3/R1K b\n", "4k2/3/R1K b\n"]),
    (
        "annotated",
        annotated_game,
        &["{a} [White “A”]\n1. e4!? {a {b}} (1. d4 ; }\n) e5+- [x y] 2. ♘f3 N $1\n\nWell played.\nNc6 1-0 on time"],
    ),
    (
        "page-file",
        page_file,
        &["[White \"Zoë\"]\n[FEN \"k2/3/R1K b\"]\n\n1... Kb3? {[%eval #2]} 2. Ra3 $4 {[%eval -1.5]} -- *\n\n1. e4 e4"],
    ),
    (
        "page",
        page_query,
        &[
            "position=k2/3/R1K_b_-_-_0_1&then=a3b3_a1a2&main=a3b3_c1b1&go=2&flip=1&line=white_a1a3_etc&step=1",
            "fen=startpos+moves+e4+d5&play=e4d5&typed=1.+e4+e5+2.+Nf3%0Awhy+e4&typed_size=8x8&mode=setup",
            "position=startpos+moves+e4+e5&then=g1f3&evals=0.3__%23-2&signs=1-2_3-4&as=black&white=A&result=1-0",
            "position=startpos+moves+e4&level=2&as=white&seed=1&coach=0&reply=e7e5&take_back=1",
            "position=r3k3/8/8/8/8/8/8/R3K2R_w_KQq&lift=e1&drop=f1&put=black+king+b3&resize=8x7&marks=0",
        ],
    ),
    (
        "uci",
        uci_session,
        &[
            "uci\nsetoption name Skill Level value 2\nposition startpos moves e2e4 d7d5\ngo wtime 90 winc 1 movestogo 2\nisready\nquit\n",
            "setoption name UCI_Chess960 value true\nposition fen 1k6/8/8/8/8/8/p7/5KR1 w G - 98 9 moves f1g1\ngo infinite searchmoves a2a1q\nstop\ngo depth 2 nodes 9",
        ],
    ),
    (
        "deck",
        any_deck,
        &[concat!(
            "{\"format\":\"enprise-deck\",\"version\":3}\n",
            "{\"type\":\"exercise\",\"fen\":\"k2/3/R1K b - - 0 1\",\"goal\":\"escape\",\"line\":\"a3b3\",\"played\":\"a3b3\"}\n",
            "{\"type\":\"answer\",\"exercise\":\"k2/3/R1K b - -\",\"at\":\"2026-01-02T10:00:00+01:00\",\"end\":\"solved\"}\n",
            "{\"type\":\"answer\",\"exercise\":\"k2/3/R1K b - -\",\"at\":\"9999-12-31T23:00:00Z\",\"wrong\":2}\n{\"ty",
        )],
    ),
    ("checkers-moves", checkers_moves, &["C3D4\nf6-e5\nmoves\nD4xF6\nundo\nD4F6H8\ng7 e5\n"]),
    (
        "checkers-board",
        checkers_board,
        &[
            "Board is:\nA B C D E F G H\nX.K.-.-. 1\n.-.O.-.- 2\n-.-.-.-. 3\n.-.Q.-.- 4\n-.-.X.-.\n.-.-.-.-\n-.-.-.-.\n.-.-.-.O 8\n",
        ],
    ),
];

fn check_error(error: &Error) {
    let in_full = error.in_full();
    assert!(!error.to_string().is_empty() && !in_full.contains(is_unprintable), "{error:?}");
}

/// A program can cut the text at the error's span.
fn check_error_in(text: &str, error: &Error) {
    check_error(error);
    assert!(error.span().is_none_or(|span| text.get(span).is_some()), "{error:?}");
}

/// Every format renders it, and its FEN and its printed board read back.
fn check_position(position: &Position) {
    let mut report = Report::new(position);
    report.why = position.board().pieces().next().map(|(square, _)| square);
    assert!([report.text(), report.line(), report.json(), report.svg()].iter().all(|text| text.ends_with('\n')));
    let (written, given) = (position.to_string(), Given { size: Some(position.size()), turn: None });
    assert_eq!(fen::read(written.as_bytes(), given).unwrap().position.to_string(), written);
    for (glyphs, flip) in [(false, false), (true, true)] {
        let printed = diagram::draw(position.board(), &[], Style { glyphs, flip, ..Style::default() });
        assert_eq!(printed.parse::<Position>().unwrap().board(), position.board(), "{printed}");
    }
}

fn script(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    text.parse::<Position>().err().iter().for_each(|error| check_error_in(&text, error));
    for front_end in [FrontEnd::Script { is_strict: false }, FrontEnd::Terminal] {
        let mut session = Session::new(Scoresheet::new(Draft::blank(Given::default())), Settings::default(), front_end);
        session.search = crate::Search::default().with_nodes(0);
        for line in text.lines() {
            let (before, had_grid) = (session.sheet().pgn(), session.is_reading_grid());
            if let [SessionEvent::Rejected { error, .. }] = &session.feed(line, 1)[..] {
                check_error(error);
                assert!(had_grid || session.sheet().pgn() == before);
            }
        }
        check_position(session.position());
        let (sheet, given) = (session.sheet(), Given { size: Some(session.position().size()), turn: None });
        let (read_back, _) = crate::Game::first_of(&sheet.pgn(), given).unwrap().unwrap();
        assert!(read_back.positions().eq(sheet.game().positions()), "{}", sheet.pgn());
    }
}

/// The address that comes with a board opens that board.
fn page_query(bytes: &[u8]) {
    let view = |query: &str| serde_json::from_str::<serde_json::Value>(&crate::page::answer("/page/view", query).body);
    let shown = view(&String::from_utf8_lossy(bytes)).unwrap();
    let Some(game) = shown["game"].as_str() else { return assert!(shown["error"].is_string()) };
    let reopened = view(game).unwrap();
    for key in ["fen", "mode", "moves"] {
        assert_eq!(reopened[key], shown[key], "{game}");
    }
}

/// Each game that the page lists can be reviewed, and its address opens with the moves that were judged.
fn page_file(bytes: &[u8]) {
    let ask = |kind: &str, query: &str| -> serde_json::Value {
        serde_json::from_str(&crate::page::answer(&format!("/page/{kind}"), query).body).unwrap()
    };
    let query = |pairs: &[(&str, &str)]| serde_urlencoded::to_string(pairs).unwrap() + "&name=a";
    let listing =
        ask("games", &query(&[("base64", &base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes))]));
    let Some(game) = listing["games"].get(0) else { return assert!(listing["error"].is_string()) };
    let reviewed =
        ask("review", &query(&[("pgn", game["pgn"].as_str().unwrap()), ("line", "1"), ("is_partial", "true")]));
    let moves = ask("view", reviewed["address"].as_str().unwrap())["moves"].take();
    let subjects = moves.as_array().unwrap().iter().map(|entry| &entry["subject"]);
    assert!(subjects.eq(reviewed["judged"].as_array().unwrap().iter().map(|pair| &pair[0])), "{reviewed}");
}

fn any_fen(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for outcome in [text.parse(), Position::from_fen(&text)] {
        outcome.err().iter().for_each(|error| check_error_in(&text, error));
    }
    fen::read(bytes, Given::default()).map_or_else(|error| check_error(&error), |line| check_position(&line.position));
}

fn any_grid(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    crate::Board::from_check_grid(&text).err().iter().for_each(|error| check_error_in(&text, error));
    let check_board = |board| check_position(&Position::without_rights(board, None));
    grid::read(&text, None).map_or_else(|error| check_error(&error), check_board);
    scanned(bytes, Some(InputFormat::Grid));
}

fn any_move(bytes: &[u8]) {
    let wide = format!("k25/22P1P1/{}21R3R/K25 w", "26/".repeat(22));
    for fen in ["r3k2r/1P6/8/3pP3/8/8/8/RN2K2R w KQkq d6", &wide] {
        let position = fen::read(fen.as_bytes(), Given::default()).unwrap().position;
        for word in move_syntax::split(bytes) {
            match move_text::read(&position, word) {
                Ok(Some(play)) => {
                    assert!(position.legal_moves().contains(&play));
                    for name in [position.san(play).unwrap(), play.to_string()] {
                        assert_eq!(move_text::read(&position, name.as_bytes()), Ok(Some(play)));
                    }
                }
                Ok(None) => {}
                Err(error) => check_error(&error),
            }
        }
    }
}

fn any_games(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    crate::read_games(&text).filter_map(Result::err).for_each(|error| check_error_in(&text, &error));
    scanned(bytes, None);
}

/// With annotations, a game reads as the same positions, and without a fault.
fn annotated_game(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut reader = pgn::Reader::new(text.as_bytes());
    let Some(tags) = reader.next_game().filter(|_| reader.start(Given::default()).is_ok()) else { return };
    let (game, _) = crate::Game::read(&mut reader, tags, Given::default());
    let annotation = Annotation { ply: 1, sign: "??", comment: "a }".to_owned(), variation: "1. h3".to_owned() };
    let annotations = &[annotation][..game.moves().len().min(1)];
    let written =
        annotated(&text[reader.finish_record()], Given::default(), crate::notation::Letters::English, annotations);
    let read_back = crate::read_games(&written).next().unwrap_or(Ok(crate::Game::default()));
    assert!(read_back.is_ok_and(|other| other.positions().eq(game.positions())), "{written}");
}

/// The first byte chooses how an archive starts, and the rest is its data.
fn any_archive(bytes: &[u8]) {
    const STARTS: [&[u8]; 5] = [
        b"PK\x03\x04\x14\0\x08\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0a",
        b"PK\x03\x04",
        b"BZh91AY&SY",
        b"\xfd7zXZ\0\0\x01\x69\x22\xde\x36",
        b"\x1f\x8b\x08\0\0\0\0\0\0\0",
    ];
    let Some((&choice, data)) = bytes.split_first() else { return };
    let input = Input::reader("-", std::io::Cursor::new([STARTS[usize::from(choice) % STARTS.len()], data].concat()));
    all_that_is_said(Job::new(Scan { threads: Some(1), ..Scan::default() }, ScanFormat::Line), input);
}

/// Hands out a few bytes at a time, as a slow pipe does.
struct Trickle(std::io::Cursor<Vec<u8>>, usize);

impl std::io::Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// The result does not depend on how the bytes arrive.
fn scanned(bytes: &[u8], format: Option<InputFormat>) {
    for output in [ScanFormat::Json, ScanFormat::Csv, ScanFormat::Original] {
        let [at_once, slowly] = [usize::MAX, 1 + bytes.len() / 100].map(|step| {
            let scan =
                Scan { input: format, replay: true, keep: vec!["id".to_owned()], threads: Some(1), ..Scan::default() };
            let input = Input::reader("-", Trickle(std::io::Cursor::new(bytes.to_vec()), step));
            all_that_is_said(Job::new(scan, output), input).escape_ascii().to_string()
        });
        assert_eq!(at_once, slowly);
    }
}

fn all_that_is_said(job: Job, input: Input) -> Vec<u8> {
    let (mut batches, mut said) = (job.start(vec![input]).unwrap(), Vec::new());
    while let Poll::Ready(Some(batch)) = batches.poll(Duration::MAX) {
        for (text, item) in batch.parts() {
            said.extend(text);
            if let Some(Item::Rejected(fault) | Item::Failed(fault)) = item {
                check_error(&fault.error);
                said.extend(fault.to_string().bytes());
            }
        }
    }
    said
}

/// It ends, says only what UCI knows, and answers each `go` with one move.
fn uci_session(bytes: &[u8]) {
    let mut said = Vec::new();
    crate::cli::serve_uci(bytes, &mut said, Duration::ZERO).unwrap();
    let said = String::from_utf8(said).unwrap();
    let starts = ["id ", "option ", "uciok", "readyok", "info ", "bestmove "];
    assert!(said.lines().all(|line| starts.iter().any(|start| line.starts_with(start))), "{said}");
    assert!(!said.replace('\n', "").contains(is_unprintable), "{said}");

    let lines = bytes.split(|&byte| byte == b'\n').filter(|line| line.len() < crate::text::lines::LONGEST);
    let lines: Vec<_> = lines.map(|line| String::from_utf8_lossy(crate::text::lines::trim(line))).collect();
    let commands = lines.iter().filter_map(|line| line.split_whitespace().next()).take_while(|&word| word != "quit");
    let answers = said.lines().filter(|line| line.starts_with("bestmove "));
    assert_eq!(answers.count(), commands.filter(|&word| word == "go").count(), "{said}");
}

/// However it ends, a line that is added to it counts, and what is due can be set.
fn any_deck(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let deck = match Deck::read(&text) {
        Ok(deck) => deck,
        Err(error) => return check_error(&error),
    };
    for record in deck.due(NaiveDate::MAX) {
        let search = crate::Search::default().with_nodes(0);
        let reveal = |exercise| drop(crate::Attempt::new(&exercise, &search).reveal());
        record.exercise().map_or_else(|error| check_error(&error), reveal);
    }
    let answer = r#"{"type":"answer","exercise":"a","at":"2026-01-01T00:00:00Z","end":"shown"}"#;
    let longer = Deck::read(&format!("{text}{}{answer}\n", deck::lines::preamble(&text, &text))).unwrap();
    assert_eq!(longer.summary(NaiveDate::MAX).all.answers, deck.summary(NaiveDate::MAX).all.answers + 1);
}

fn checkers_moves(bytes: &[u8]) {
    for rules in [Rules::Simple, Rules::English] {
        let mut session = CheckersSession::new(CheckersGame::new(CheckersBoard::start(), rules, None));
        for line in String::from_utf8_lossy(bytes).lines() {
            let before = session.game().board;
            if let Err(error) = session.feed(line) {
                check_error(&error);
                assert_eq!(session.game().board, before);
            }
        }
    }
}

fn checkers_board(bytes: &[u8]) {
    match CheckersBoard::read(&String::from_utf8_lossy(bytes)) {
        Ok(board) => {
            let game = CheckersGame::new(board, Rules::English, None);
            let boards = game.legal_moves().into_iter().map(|path| game.after(&path).board).chain([board]);
            boards.for_each(|board| assert_eq!(CheckersBoard::read(&board.to_string()), Ok(board)));
        }
        Err(error) => check_error(&error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Color, PieceKind, Size};

    #[test]
    fn mutated_inputs_keep_every_property() {
        let mut random = fastrand::Rng::with_seed(11);
        for (name, check, seeds) in TARGETS {
            for seed in seeds.iter().cycle().take(1500) {
                let mut input = seed.as_bytes().to_vec();
                for _ in 0..random.usize(..4) {
                    let (at, from) = (random.usize(..input.len()), random.usize(..seed.len()));
                    let borrowed = seed.bytes().skip(from).take(random.usize(..6));
                    let stray = (random.u8(..4) == 0).then(|| random.u8(..));
                    input.splice(at..input.len().min(at + random.usize(..3)), borrowed.chain(stray));
                }
                let outcome = std::panic::catch_unwind(|| check(&input));
                assert!(outcome.is_ok(), "{name}: {}", input.escape_ascii());
            }
        }
    }

    #[test]
    fn utf16_is_told_however_its_first_line_arrives() {
        for input in [&b"#\0\n\0k\0"[..], b"\0\n\0k", b"\n\0k\0"] {
            scanned(input, Some(InputFormat::Fen));
        }
    }

    #[test]
    fn a_comment_of_any_kind_waits_for_the_game_that_it_introduces() {
        for comment in ["{a}", "% a", "# a", "; a", "[%clk 1]", "[a]", "{a} ; b", "{a {b}\nsome more\nwords}"] {
            scanned(format!("Some words\n{comment}\n1. e4 *\n{comment}\n1. d4 *\n").as_bytes(), Some(InputFormat::Pgn));
        }
    }

    #[test]
    fn a_game_without_tags_reads_back_whatever_precedes_its_first_move() {
        for game in ["1. (1. d4) e4 *", "1. $1 {or 1. d4} e4 *", "[a\n(1. d4) e6 *"] {
            annotated_game(game.as_bytes());
        }
    }

    #[test]
    fn boards_of_every_size_read_back() {
        let mut random = fastrand::Rng::with_seed(5);
        for size in (0..26 * 26).filter_map(|index| Size::new(index % 26 + 1, index / 26 + 1)) {
            let mut board = Board::empty(size);
            for square in size.squares() {
                let piece = PieceKind::ALL[random.usize(..6)].of(Color::BOTH[random.usize(..2)]);
                if random.u16(..size.width() + 1) == 0 {
                    // A second king is simply left out.
                    let _ = board.place(square, piece);
                }
            }
            check_position(&Position::without_rights(board, None));
        }
    }
}
