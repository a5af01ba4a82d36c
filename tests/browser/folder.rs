//! The plainest of web servers, which serves the static build from a sub-folder and notes what it is asked for.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

const SUB_FOLDER: &str = "/club/lessons";

pub struct Folder {
    pub url: String,
    ledger: Arc<Mutex<Ledger>>,
}

#[derive(Default)]
struct Ledger {
    root: PathBuf,
    /// Further lines for each answer's head.
    headers: &'static str,
    requests: Vec<String>,
    /// Paths that end in this are not found.
    withheld: Option<&'static str>,
}

impl Folder {
    pub fn serve(root: PathBuf) -> Folder {
        let (listener, ledger) = (TcpListener::bind("127.0.0.1:0").unwrap(), Ledger { root, ..Ledger::default() });
        let ledger = Arc::new(Mutex::new(ledger));
        let url = format!("http://{}{SUB_FOLDER}/", listener.local_addr().unwrap());
        let folder = Folder { url, ledger: Arc::clone(&ledger) };
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let ledger = Arc::clone(&ledger);
                std::thread::spawn(move || respond(stream, &ledger));
            }
        });
        folder
    }

    pub fn withhold(&self, ending: Option<&'static str>) {
        self.ledger.lock().unwrap().withheld = ending;
    }

    pub fn replace_with(&self, root: PathBuf) {
        self.ledger.lock().unwrap().root = root;
    }

    pub fn add_headers(&self, lines: &'static str) {
        self.ledger.lock().unwrap().headers = lines;
    }

    pub fn requests(&self) -> Vec<String> {
        self.ledger.lock().unwrap().requests.clone()
    }
}

fn respond(mut stream: TcpStream, ledger: &Mutex<Ledger>) -> Option<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let target = head.first()?.split(' ').nth(1)?;
    let (root, headers, withheld) = {
        let mut ledger = ledger.lock().unwrap();
        ledger.requests.push(target.to_owned());
        (ledger.root.clone(), ledger.headers, ledger.withheld)
    };
    // It does not redirect a folder's name to the folder.
    let name = target.split('?').next()?.strip_prefix(SUB_FOLDER).map(|name| name.trim_start_matches('/'));
    let name = name.map(|name| if name.is_empty() { "index.html" } else { name });
    let name = name.filter(|name| withheld.is_none_or(|ending| !name.ends_with(ending)));
    let body = name.and_then(|name| std::fs::read(root.join(name)).ok());
    // Like many an old server, it knows no type for WebAssembly.
    let kind = match name.and_then(|name| name.rsplit('.').next()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let (status, body) = body.map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    let head = format!("HTTP/1.0 {status}\r\n{headers}Content-Type: {kind}\r\nContent-Length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), &body].concat()).ok()
}
