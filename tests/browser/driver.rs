//! A headless browser behind its WebDriver: Chromium, or Firefox if `ENPRISE_BROWSER` says so.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

const CHROMIUM_FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-smooth-scrolling",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub struct Driver {
    pub client: Client,
    runtime: Runtime,
    process: Process,
}

struct Process {
    child: Child,
    address: String,
}

pub fn is_firefox() -> bool {
    std::env::var("ENPRISE_BROWSER").is_ok_and(|name| name == "firefox")
}

fn capabilities(downloads: &Path) -> Value {
    if is_firefox() {
        let prefs = json!({
            "browser.download.dir": downloads,
            "browser.download.folderList": 2,
            "browser.download.alwaysOpenPanel": false,
            "browser.download.viewableInternally.enabledTypes": "",
            "general.smoothScroll": false,
        });
        return json!({ "moz:firefoxOptions": { "args": ["--headless"], "prefs": prefs } });
    }
    // Chromium refuses to start its sandbox as root.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    let flags: Vec<_> = CHROMIUM_FLAGS.into_iter().chain(is_root.then_some("--no-sandbox")).collect();
    json!({ "goog:chromeOptions": { "args": flags, "prefs": { "download.default_directory": downloads } } })
}

impl Process {
    /// `None` if the port that it picked was taken before it could listen there.
    fn start() -> Option<Process> {
        let (program, arguments, greeting) = match is_firefox() {
            true => ("geckodriver", &["--port=0", "--websocket-port=0"][..], "Listening on"),
            false => ("chromedriver", &["--port=0"][..], "started successfully"),
        };
        let child = Command::new(program).args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let child = child.unwrap_or_else(|error| panic!("{program} must be on the path: {error}"));
        let mut process = Process { child, address: String::new() };
        let mut lines = BufReader::new(process.child.stdout.take()?).lines().map_while(Result::ok);
        let started = lines.find(|line| line.contains(greeting))?;
        // A full pipe would stop it.
        std::thread::spawn(move || lines.count());
        process.address = format!("127.0.0.1:{}", started.rsplit([' ', ':']).next()?.trim_end_matches('.'));
        Some(process)
    }
}

impl Driver {
    pub fn start(downloads: &Path) -> Driver {
        let process = (0..3).find_map(|_| Process::start()).expect("the WebDriver starts");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities(downloads)).unwrap());
        let client = runtime.block_on(builder.connect(&format!("http://{}", process.address))).unwrap();
        Driver { client, runtime, process }
    }

    #[track_caller]
    pub fn run<T>(&self, command: impl Future<Output = Result<T, fantoccini::error::CmdError>>) -> T {
        self.runtime.block_on(command).unwrap()
    }

    /// For the commands that the client lacks, or has only in part. Returns the start of the answer.
    #[track_caller]
    pub fn post(&self, command: &str, body: Value) -> String {
        let (session, body) = (self.run(self.client.session_id()).unwrap(), body.to_string());
        let (address, length) = (&self.process.address, body.len());
        let head = format!("POST /session/{session}/{command} HTTP/1.1\r\nHost: {address}\r\nContent-Length: {length}");
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let mut answer = [0; 2048];
        let length = stream.read(&mut answer).unwrap();
        let answer = String::from_utf8_lossy(&answer[..length]).into_owned();
        assert!(answer.starts_with("HTTP/1.1 200"), "{body}: {answer}");
        answer
    }

    /// Firefox has no way to play a phone, and keeps its window to a least width.
    pub fn set_screen(&self, width: u32, height: u32, is_phone: bool) {
        if is_firefox() {
            let toolbars = self.run(self.client.execute("return outerHeight - innerHeight", Vec::new()));
            return self.run(self.client.set_window_size(width, height + toolbars.as_u64().unwrap() as u32));
        }
        let emulate = |command, params| self.post("goog/cdp/execute", json!({ "cmd": command, "params": params }));
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone });
        emulate("Emulation.setDeviceMetricsOverride", screen);
        emulate("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_phone }));
    }
}

impl Drop for Driver {
    /// Ending the process alone would leave the browser running.
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
