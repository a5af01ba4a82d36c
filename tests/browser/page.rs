//! A server, a browser, and what a person does with them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};

use crate::server::Server;

const FLAGS: [&str; 8] = [
    "--headless",
    "--window-size=1280,960",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub struct Page {
    pub server: Option<Server>,
    browser: Client,
    driver: Driver,
}

struct Driver {
    process: Child,
    address: String,
}

impl Driver {
    fn start() -> Driver {
        let mut command = Command::new("chromedriver");
        let mut process = command.arg("--port=0").stdout(Stdio::piped()).spawn().expect("chromedriver is on the path");
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let started = lines.find(|line| line.contains("started successfully")).unwrap();
        Driver { address: format!("127.0.0.1:{}", started.rsplit(' ').next().unwrap().trim_end_matches('.')), process }
    }

    /// For what WebDriver itself has no command for. Returns when the answer begins.
    fn post(&self, path: &str, body: &str) -> std::io::Result<()> {
        let mut stream = TcpStream::connect(&self.address)?;
        write!(
            stream,
            "POST {path} HTTP/1.1\r\nHost: {}\r\nContent-Length: {}\r\n\r\n{body}",
            self.address,
            body.len()
        )?;
        stream.read_exact(&mut [0])
    }
}

impl Drop for Driver {
    /// Asked to shut down, it takes its browser with it. Killed, it would not.
    fn drop(&mut self) {
        let _ = self.post("/shutdown", "{}");
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Page {
    pub async fn open(position: &str) -> Page {
        let (server, driver) = (Server::start(position), Driver::start());
        // Chromium refuses to start its sandbox as root.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
        let flags: Vec<_> = FLAGS.into_iter().chain(is_root.then_some("--no-sandbox")).collect();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("goog:chromeOptions".to_owned(), json!({ "args": flags }))].into_iter().collect());
        let browser = builder.connect(&format!("http://{}", driver.address)).await.unwrap();
        browser.goto(&server.url).await.unwrap();
        let page = Page { server: Some(server), browser, driver };
        page.shows("#headline", "to move").await;
        page
    }

    async fn find(&self, selector: &str) -> Element {
        self.browser.wait().for_element(Locator::Css(selector)).await.unwrap()
    }

    pub async fn script(&self, script: &str) -> Value {
        self.browser.execute(script, Vec::new()).await.unwrap()
    }

    /// Waits until there is such an element with this in its value or text.
    pub async fn shows(&self, selector: &str, text: &str) {
        let read = format!(
            "const it = document.querySelector({}); return it && (it.value || it.textContent)",
            json!(selector)
        );
        let start = Instant::now();
        loop {
            let seen = self.script(&read).await;
            if seen.as_str().is_some_and(|seen| seen.contains(text)) {
                return;
            }
            assert!(start.elapsed() < Duration::from_secs(30), "{selector} shows {seen}, not {text:?}");
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
    }

    pub async fn click(&self, selector: &str) {
        self.find(selector).await.click().await.unwrap();
    }

    pub async fn drag(&self, from: &str, to: &str) {
        let to_element = |element| PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        let actions = MouseActions::new("mouse".to_owned())
            .then(to_element(self.find(from).await))
            .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
            .then(to_element(self.find(to).await))
            .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
        self.browser.perform_actions(actions).await.unwrap();
    }

    /// Types at whatever has the focus.
    pub async fn keys(&self, keys: &str) {
        self.browser.active_element().await.unwrap().send_keys(keys).await.unwrap();
    }

    pub async fn enter(&self, line: &str) {
        let field = self.find("#typed").await;
        field.clear().await.unwrap();
        field.send_keys(&format!("{line}{}", Key::Enter)).await.unwrap();
    }

    pub async fn reload(&self) {
        self.browser.refresh().await.unwrap();
    }

    pub async fn become_phone(&self) {
        let screen = json!({ "width": 375, "height": 667, "deviceScaleFactor": 1, "mobile": true });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": screen });
        let session = self.browser.session_id().await.unwrap().unwrap();
        self.driver.post(&format!("/session/{session}/goog/cdp/execute"), &command.to_string()).unwrap();
    }

    /// Leaves a picture in `target/tmp`, for a person to look at.
    pub async fn photograph(&self, name: &str) {
        let picture = self.browser.screenshot().await.unwrap();
        std::fs::write(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")), picture).unwrap();
    }
}
