//! The plainest of web servers, which serves the static build from a sub-folder and notes what it is asked for.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

const SUB_FOLDER: &str = "/club/lessons/";

pub struct Folder {
    pub url: String,
    ledger: Arc<Mutex<Ledger>>,
}

#[derive(Default)]
struct Ledger {
    requests: Vec<String>,
    /// Paths that end in this are not found.
    withheld: Option<&'static str>,
}

impl Folder {
    pub fn serve(root: PathBuf) -> Folder {
        let (listener, ledger) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::default());
        let url = format!("http://{}{SUB_FOLDER}", listener.local_addr().unwrap());
        let folder = Folder { url, ledger: Arc::clone(&ledger) };
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (root, ledger) = (root.clone(), Arc::clone(&ledger));
                std::thread::spawn(move || respond(stream, &root, &ledger));
            }
        });
        folder
    }

    pub fn withhold(&self, ending: Option<&'static str>) {
        self.ledger.lock().unwrap().withheld = ending;
    }

    pub fn requests(&self) -> Vec<String> {
        self.ledger.lock().unwrap().requests.clone()
    }
}

fn respond(mut stream: TcpStream, root: &Path, ledger: &Mutex<Ledger>) -> Option<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let target = head.first()?.split(' ').nth(1)?;
    ledger.lock().unwrap().requests.push(target.to_owned());
    let (path, withheld) = (target.split('?').next()?, ledger.lock().unwrap().withheld);
    let name = path.strip_prefix(SUB_FOLDER).map(|name| if name.is_empty() { "index.html" } else { name });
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
    let head = format!("HTTP/1.0 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), &body].concat()).ok()
}
