//! The server of `enprise gui`, without a browser.

#[path = "../support/server.rs"]
mod process;

use std::io::{Read, Write};
use std::net::TcpStream;

use process::Server;
use serde_json::Value;

use crate::run::enprise;
use crate::snapshot::{Snapshot, assert_mentions};

impl Server {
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
fn the_url_holds_the_moves_that_were_given() {
    let server = Server::start("startpos moves e4 e5 Ba6");
    let query = server.url.split_once('?').unwrap().1;
    assert_eq!(server.json(&format!("/page/view?{query}"))["ply"], 3);
    assert_eq!(server.json(&format!("/page/findings?{query}"))["verdict"]["sign"], "??");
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
    assert_eq!(status, 414);
    assert_mentions(serde_json::from_str::<Value>(&body).unwrap()["error"].as_str().unwrap(), "64 KiB");
    Snapshot::new().add("a request of 65537 bytes", &body);
}

#[test]
fn a_body_is_taken_only_from_the_page_and_up_to_64_mib() {
    let server = Server::start("");
    let own = format!("http://{}", server.address());
    let post = |path: &str, origin: &str, length: usize| {
        let head = format!("Host: {}\r\nOrigin: {origin}\r\nContent-Length: {length}", server.address());
        server.send(&format!("POST {path} HTTP/1.1\r\n{head}\r\n\r\nposition=startpos")).0
    };
    assert_eq!([post("/page/view", &own, 17), post("/api/analysis", &own, 17)], [200, 405]);
    assert_eq!(["http://example.com", "http://localhost:1", "null"].map(|it| post("/page/view", it, 17)), [403; 3]);
    assert_eq!(post("/page/view", &own, (64 << 20) + 1), 413);
}

#[test]
fn a_port_in_use_is_a_clear_error() {
    let server = Server::start("");
    let port = server.address().split(':').nth(1).unwrap();
    let outcome = enprise(&format!("gui --no-open --port {port}"));
    assert_eq!(outcome.code, 1);
    outcome.assert_errors(&[("", &format!("{port}, --port"))]);
    Snapshot::new().add("$ enprise gui --port PORT", &outcome.err.replace(port, "PORT"));
}

#[cfg(unix)]
#[test]
fn it_prefers_one_port_and_says_when_that_is_in_use() {
    let line = "for name in a b; do enprise gui --no-open > $name 2>&1 & pids+=($!); until grep -qs Ctrl-C $name; do sleep 0.05; done; done;\
                kill ${pids[@]}; cat a b";
    let said = crate::run::shell(line, tempfile::tempdir().unwrap().path()).out;
    // Something else on this machine may have the port.
    let [usual, others] = ["127.0.0.1:6464/", "Port 6464 is in use"].map(|it| said.matches(it).count());
    assert!(usual + others == 2 && others > 0, "{said}");
}
