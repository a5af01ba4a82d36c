//! bzip2, xz and zip, whole and damaged.

use std::io::{Cursor, Write};

use zip::CompressionMethod::{self, Bzip2, Deflated, Stored};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::run::{CHECK, KINGS, gzip, piped};
use crate::snapshot::Snapshot;

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn xz(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(0)).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A streamed archive states each member's size after its data.
fn zip(members: &[(&str, &[u8])], options: SimpleFileOptions, is_streamed: bool) -> Vec<u8> {
    fn fill<W: Write + std::io::Seek>(
        mut zip: ZipWriter<W>,
        members: &[(&str, &[u8])],
        options: SimpleFileOptions,
    ) -> W {
        for (name, content) in members {
            zip.start_file(*name, options).unwrap();
            zip.write_all(content).unwrap();
        }
        zip.finish().unwrap()
    }
    match is_streamed {
        true => fill(ZipWriter::new_stream(Vec::new()), members, options).into_inner(),
        false => fill(ZipWriter::new(Cursor::new(Vec::new())), members, options).into_inner(),
    }
}

fn by(method: CompressionMethod) -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(method)
}

fn many_fens() -> String {
    (1..40_000).map(|number| format!("4k3/8/8/8/8/8/8/4K3 w - - 0 {number}\n")).collect()
}

#[test]
fn several_streams_and_padding_read_as_one_text() {
    let text = many_fens();
    let (head, tail) = text.as_bytes().split_at(text.len() / 2);
    let expected = piped("scan", &text).ok();
    for packed in [
        [bzip2(head), bzip2(tail)].concat(),
        [xz(head), vec![0; 8], xz(tail)].concat(),
        [gzip(head), vec![0; 70_000], gzip(tail), vec![0; 512]].concat(),
    ] {
        assert!(piped("scan", packed).ok() == expected);
    }
}

#[test]
fn a_zip_archive_gives_its_text_members_in_order() {
    let (packed, fens) = (gzip(CHECK), many_fens());
    let members: [(&str, &[u8]); 7] = [
        ("b/games.pgn", b"1. e4 *"),
        ("__MACOSX/b/._games.pgn", b"\0\x05\x16\x07 Mac OS X"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR PK\x07\x08 and more than twelve bytes"),
        ("empty.txt", b""),
        ("many.fen", fens.as_bytes()),
        ("a.fen.gz", &packed),
        ("é.csv", &[b"fen\n", KINGS.as_bytes()].concat()),
    ];
    for options in [by(Stored), by(Deflated), by(Deflated).large_file(true)] {
        for is_streamed in [false, true] {
            let outcome = piped("scan", zip(&members, options, is_streamed));
            let sources = outcome.column(0);
            assert_eq!((outcome.err.as_str(), sources.len()), ("", 40_002));
            assert_eq!(
                [&sources[..2], &sources[40_000..]].concat(),
                ["-/b/games.pgn:1:1.e4", "-/many.fen:1", "-/a.fen.gz:1", "-/é.csv:2"]
            );
        }
    }
    assert_eq!(piped("scan --count", zip(&members[..5], by(Bzip2), false)).ok(), "40000\n");
}

#[test]
fn an_archive_without_text_says_what_it_is() {
    let mut prose = Snapshot::new();
    for (members, facts) in [
        (&[][..], "zip, text"),
        (&[("a.bin", &b"x\x01\x02y"[..])], "zip, text"),
        (&[("docProps/app.xml", b"<a/>"), ("xl/workbook.xml", b"<b/>")], "spreadsheet"),
    ] {
        let outcome = piped("scan", zip(members, by(Deflated), false));
        assert_eq!(outcome.code, 1);
        outcome.assert_errors(&[("-: ", facts)]);
        prose.add(&format!("{:?}", Vec::from_iter(members.iter().map(|(name, _)| name))), &outcome.err);
    }
}

#[test]
fn a_cut_off_archive_costs_only_what_follows() {
    let text = many_fens();
    let zipped = |method, is_streamed| zip(&[("a", text.as_bytes())], by(method), is_streamed);
    let forms = [
        bzip2(text.as_bytes()),
        xz(text.as_bytes()),
        zipped(Deflated, false),
        zipped(Deflated, true),
        zipped(Stored, true),
    ];
    for (index, packed) in forms.iter().enumerate() {
        let outcome = piped("scan", &packed[..packed.len() * 2 / 3]);
        let good = outcome.column(3);
        assert!(good.len() > 10_000 && text.lines().take(good.len()).eq(good), "{index}");
        assert!(outcome.errors().len() == 1 && outcome.err.contains("cut off"), "{index}: {}", outcome.err);
    }
}

#[test]
fn a_damaged_or_locked_member_costs_no_other() {
    let whole = zip(&[("a", KINGS.as_bytes()), ("b", CHECK.as_bytes())], by(Stored), false);
    for (at, bits, cause) in [(14, 1, "checksum"), (6, 1, "password"), (8, 14, "method")] {
        let mut archive = whole.clone();
        archive[at] ^= bits;
        let outcome = piped("scan", archive);
        assert!(
            outcome.errors().len() == 1 && outcome.err.starts_with("-/a") && outcome.err.contains(cause),
            "{outcome:?}"
        );
        assert_eq!((outcome.code, outcome.column(0)), (1, vec!["-/b:1"]));
    }
}

#[test]
fn an_xz_window_has_up_to_128_mib() {
    // The block's header follows the stream's twelve bytes. Its fifth byte is the window, and its last four are a CRC.
    let with_window = |log: u8| {
        let mut file = xz(KINGS.as_bytes());
        file[16] = 2 * (log - 12);
        let mut sum = flate2::Crc::new();
        sum.update(&file[12..20]);
        file[20..24].copy_from_slice(&sum.sum().to_le_bytes());
        file
    };
    assert_eq!(piped("scan --count", with_window(27)).ok(), "1\n");
    let over = piped("scan", with_window(28));
    over.assert_errors(&[("-: ", "xz, 128 MiB")]);
    Snapshot::new().add("a window of 256 MiB", &over.err);
}

/// A stored member whose size follows it, in a descriptor without a signature.
fn bare_member(name: &[u8], extra: &[u8], content: &str) -> Vec<u8> {
    let [name_length, extra_length] = [name, extra].map(|field| (field.len() as u16).to_le_bytes());
    let size = (content.len() as u32).to_le_bytes();
    let header = [&b"PK\x03\x04\x14\0\x08"[..], &[0; 19], &name_length, &extra_length, name, extra].concat();
    [&header, content.as_bytes(), &checksum(content.as_bytes()), &size, &size].concat()
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum().to_le_bytes()
}

#[test]
fn unusual_archives_are_read_as_unzip_and_bzip2_read_them() {
    let unicode_path = [&b"up\x07\0\x01"[..], &checksum(b"?"), "ж".as_bytes()].concat();
    let members = [bare_member(b"M\x81ller", b"", KINGS), bare_member(b"?", &unicode_path, CHECK)].concat();
    for start in [&b""[..], b"PK\x07\x08", b"PK00"] {
        let outcome = piped("scan", [start, &members, b"PK\x01\x02", &[0; 42]].concat());
        assert_eq!((outcome.column(0), outcome.code), (vec!["-/Müller:1", "-/ж:1"], 0));
    }
    assert_eq!(piped("scan", [bzip2(KINGS.as_bytes()), vec![0; 512]].concat()).ok(), piped("scan", KINGS).ok());
    let inner = zip(&[("a.fen", KINGS.as_bytes())], by(Deflated), false);
    let outcome = piped("scan", zip(&[("inner.zip", &inner), ("b.fen", KINGS.as_bytes())], by(Deflated), false));
    outcome.assert_errors(&[("-/inner.zip: ", "zip archive, unpack")]);
    assert_eq!(outcome.column(0), ["-/b.fen:1"]);
}
