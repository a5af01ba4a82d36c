//! The server of `enprise gui`, without a browser.

#[path = "../support/server.rs"]
mod process;

use std::io::{Read, Write};
use std::net::TcpStream;

use process::Server;
use serde_json::Value;

use crate::run::enprise;

impl Server {
    fn address(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }

    /// The status, the headers and the body.
    fn send(&self, request: &str) -> (u16, String, String) {
        let (mut stream, mut answer) = (TcpStream::connect(self.address()).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    fn get(&self, path: &str) -> (u16, String, String) {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.address()))
    }

    fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.get(path).2).unwrap()
    }
}

#[test]
fn the_first_line_is_a_loopback_url_that_holds_the_position() {
    let server = Server::start("rook a1 king c2 --size 3x2 --turn black");
    assert!(server.url.starts_with("http://127.0.0.1:"));
    assert!(server.url.ends_with("/?position=2k/R2_b_-_-_0_1&size=3x2"), "{}", server.url);
}

#[test]
fn the_api_answers_as_the_command_line_does() {
    let server = Server::start("");
    let (status, _, body) = server.get("/api/analysis?position=rook+e4%20king+e8&why=e5");
    assert_eq!((status, body), (200, enprise("rook e4 king e8 --why e5 --format json").ok()));
    for path in ["?position=rook+z9", "", "?position=startpos&turn=red", "?position=%ff", "?position=a&position=b"] {
        let path = format!("/api/analysis{path}");
        assert!(server.get(&path).0 == 400 && server.json(&path)["error"].is_string(), "{path}");
    }
}

#[test]
fn edits_give_the_next_position() {
    let server = Server::start("");
    for (edit, query) in [
        ("put=black+king+b3", "1k1/3/R2"),
        ("lift=a1&drop=c3", "2R/3/3"),
        ("lift=a1", "2k/3/3"),
        ("resize=2x2", "2/R1"),
        ("typed=move+Rc1", "2k/3/2R_b_-_-_1_1"),
        ("typed=clear", "3/3/3"),
        ("typed=K.%0A.P", "k1/1P"),
    ] {
        assert_eq!(server.json(&format!("/page/view?position=2k/3/R2&{edit}"))["query"], format!("?position={query}"));
    }
}

#[test]
fn the_field_takes_the_prompts_lines() {
    let server = Server::start("");
    let typed = |line| server.get(&format!("/page/view?position=4k3/7p/8/1r6/4N3/8/7P/4K3_w&typed={line}")).2;
    for (line, answer) in [
        ("moves+e4", "Winning: Nd6+"),
        ("try+Nd6", "is the best move"),
        ("help+skewer", "steps aside"),
        ("flip", r#""flip":true"#),
        ("back", r#""history":"undo""#),
        ("redo", r#""history":"redo""#),
        ("save+x", "only at a terminal"),
    ] {
        assert!(typed(line).contains(answer), "{line}");
    }
}

#[test]
fn the_page_keeps_the_last_move_and_so_tells_what_it_dropped() {
    let server = Server::start("startpos moves e4 e5 Ba6");
    let query = server.url.split_once('?').unwrap().1;
    assert!(server.get(&format!("/page/view?{query}")).2.contains("Dropped: 2.Ba6"));
    assert!(!server.get(&format!("/page/view?{query}&typed=turn+white")).2.contains("Dropped"));
    assert!(!server.get("/page/view?position=3/3").2.contains("--size"));
}

#[test]
fn the_page_has_a_strict_policy_and_a_foreign_host_is_refused() {
    let server = Server::start("");
    let (status, head, _) = server.get("/");
    assert!(status == 200 && head.contains("content-security-policy: default-src 'none'") && !head.contains("unsafe"));
    for (host, status) in
        [("localhost:1", 200), ("example.com", 403), ("localhost.example.com", 403), ("localhost:1@a", 403)]
    {
        assert_eq!(server.send(&format!("GET / HTTP/1.1\r\nHost: {host}\r\n\r\n")).0, status, "{host}");
    }
    assert_eq!(server.get("/page/../Cargo.toml").0, 404);
}

#[test]
fn a_request_has_up_to_64_kib() {
    let server = Server::start("");
    let with_length = |length: usize| {
        let (start, end) = ("GET /api/analysis?position=startpos", " HTTP/1.1\r\nHost: localhost\r\n\r\n");
        server.send(&format!("{start}{}{end}", "+".repeat(length - start.len() - end.len())))
    };
    assert_eq!(with_length(65536).0, 200);
    let (status, _, body) = with_length(65537);
    assert_eq!((status, body.as_str()), (414, r#"{"error":"The request is over the limit of 64 KiB."}"#));
}

#[test]
fn a_port_in_use_is_a_clear_error() {
    let server = Server::start("");
    let port = server.address().split(':').nth(1).unwrap();
    let outcome = enprise(&format!("gui --no-open --port {port}"));
    assert_eq!(
        (outcome.code, outcome.err),
        (1, format!("Port {port} is in use. Leave out --port to get a free one.\n"))
    );
}
