//! Encodings, compression, EPD, grids, several files, and threads.

use crate::run::{CHECK, KINGS, enprise, gzip, piped};
use crate::snapshot::{Snapshot, assert_mentions};

fn samples() -> [String; 4] {
    [
        format!("# é\n# FEN\n{KINGS} id \"é\";\n\n{CHECK}\n"),
        format!("id,FEN\né,{KINGS}\n\nb,{CHECK}\n"),
        "[White \"é\"]\n\n1. e4 {a\nb} e5 ; c\n2. Nf3 *\n\n[White \"b\"]\n\n1. d4 *\n".to_owned(),
        "K.\n.P\n\n2 k .\n1 . R\n  a b\n".to_owned(),
    ]
}

#[test]
fn every_format_reads_the_same_however_it_is_saved() {
    for text in samples() {
        let expected = piped("scan --format json", &text).ok();
        assert!(expected.lines().count() >= 2);
        let utf16 =
            |bom: &str, order: fn(u16) -> [u8; 2]| format!("{bom}{text}").encode_utf16().flat_map(order).collect();
        let (head, tail) = text.as_bytes().split_at(text.len() / 2);
        let zstd = |bytes| zstd::encode_all(bytes, 1).unwrap();
        let forms: [Vec<u8>; 12] = [
            format!("\u{feff}{text}").into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.trim_end().into(),
            text.chars().map(|symbol| symbol as u8).collect(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            gzip(utf16("\u{feff}", u16::to_le_bytes)),
            [gzip(head), gzip(tail)].concat(),
            [zstd(head), zstd(tail)].concat(),
            [&b"\x50\x2a\x4d\x18\0\0\0\0"[..], &zstd(text.as_bytes())].concat(),
        ];
        for (index, form) in forms.iter().enumerate() {
            assert_eq!(piped("scan --format json", form).ok(), expected, "form {index} of {text}");
        }
    }
}

#[test]
fn a_comment_is_no_csv_header() {
    assert_eq!(piped("scan --format json", format!("# FEN\n{KINGS} id \"a, b\";")).objects()[0]["id"], "a, b");
}

#[test]
fn untidy_epd_is_read() {
    for (rest, fields, id) in [
        ("w K - id \"one; two\"; c0 \"x\";", "w K - 0 1", Some("one; two")),
        ("w  K  -  0  0", "w K - 0 1", None),
        ("w KQkq - ; bm Rh8 + ; id Suite 15 - a\0", "w K - 0 1", Some("Suite 15 - a")),
        ("b - -1 12 ; bm b4", "b - - 1 12", None),
        ("w - - - ; bm Qf3;", "w - - 0 1", None),
        ("w - -\tc0 \"id \\\"no\\\"\"; hmvc 3; fmvn 9; id \"yes\"", "w - - 3 9", Some("yes")),
        ("w - - 0 7 bm Rh8+ dm 26", "w - - 0 7", None),
        ("w - - 0 7 [0.5]", "w - - 0 7", None),
    ] {
        let object = piped("scan --format json", format!("4k3/8/8/8/8/8/8/4K2R {rest}\n")).objects().remove(0);
        assert_eq!((&object["fen"], object["id"].as_str()), (&format!("4k3/8/8/8/8/8/8/4K2R {fields}").into(), id));
    }
}

#[test]
fn a_bad_record_costs_only_itself() {
    let mut prose = Snapshot::new();
    let outcome = prose.piped("scan", format!("oops\n{KINGS}\n8/8/8 w\n{CHECK}\n"));
    assert_eq!((outcome.code, outcome.column(0)), (1, vec!["-:2", "-:4"]));
    outcome.assert_errors(&[("-:1: ", "oops, FEN"), ("-:3: ", "FEN, 3 ranks, --size 8x3"), ("", "2 records")]);
    prose.piped("scan", format!("{KINGS} {CHECK}")).assert_errors(&[("-:1: ", "second, FEN"), ("", "1 record")]);
}

#[test]
fn a_cut_off_file_is_an_error_after_its_good_part() {
    let mut prose = Snapshot::new();
    let text: String = (1..40_000).map(|number| format!("4k3/8/8/8/8/8/8/4K3 w - - 0 {number}\n")).collect();
    let whole = piped("scan", &text).ok();
    for packed in [gzip(&text), zstd::encode_all(text.as_bytes(), 1).unwrap()] {
        let outcome = piped("scan", &packed[..packed.len() / 2]);
        let good = outcome.out.lines().count();
        assert!(good > 10_000 && whole.starts_with(&outcome.out));
        let place = format!("-:{}: ", good + 1);
        assert_eq!(outcome.code, 1);
        outcome.assert_errors(&[(&place, "cut off")]);
        prose.add("half of a compressed file", &outcome.err[place.len()..]);
    }
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let outcome = piped("scan missing.fen Cargo.toml/a -", KINGS);
    assert_eq!((outcome.code, outcome.column(3)), (1, vec![KINGS]));
    assert!(outcome.errors()[0].starts_with("missing.fen: ") && outcome.errors()[1].starts_with("Cargo.toml/a: "));
    assert_eq!(enprise("scan --count").ok(), "0\n");
}

#[test]
fn input_overrules_the_guess() {
    let mut prose = Snapshot::new();
    assert_eq!(piped("scan --input pgn --count", "e4").ok(), "1\n");
    assert_mentions(prose.piped("scan --input fen", "K.\n..").errors().last().unwrap(), "2 records");
    prose.piped("scan --input csv", "a,b\n").assert_errors(&[("-: ", "column, FEN")]);
}

#[test]
fn text_from_the_input_stays_text() {
    let line = format!("{KINGS} id \"a\x1b[2J\t\u{9b}\u{202e}\";");
    let json = piped("scan --format json", &line);
    assert_eq!(json.objects()[0]["id"], "a\x1b[2J\t\u{9b}\u{202e}");
    assert!(json.out.trim_end().bytes().all(|byte| (b' '..=b'~').contains(&byte)));
    assert!(piped("scan --format text", &line).ok().starts_with("-:1  a\u{fffd}[2J \u{fffd}\u{fffd}\n"));
}

#[test]
fn output_is_the_same_on_any_number_of_threads() {
    let game = "[Event \"?\"]\n\n1. e4 d5 2. Bb5+ c6 3. exd5 cxb5 *\n\n";
    let games: String =
        (0..6000).map(|index| if index % 97 == 0 { "[Event \"?\"]\n1. e5 *\n" } else { game }).collect();
    let lines = format!("{KINGS}\n{CHECK}\nbad\n").repeat(8000);
    for (input, format) in [(&games, "line"), (&games, "json --ply 3"), (&games, "original"), (&lines, "text")] {
        let [one, two, eight] =
            [1, 2, 8].map(|threads| piped(&format!("scan --format {format} --threads {threads}"), input));
        assert!(one.out.len() > 200_000 && one == two && one == eight, "{format}");
    }
}
