//! The page in a browser, and what a person sees on it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::driver::Driver;
use crate::site::Site;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub type Screen = (u32, u32);
pub const DESKTOP: Screen = (1280, 800);
pub const PHONE: Screen = (360, 640);
pub const PHONE_ON_ITS_SIDE: Screen = (740, 360);

pub struct Page {
    pub driver: Driver,
    pub site: Site,
    /// `mouse` or `touch`.
    pub pointer: &'static str,
    downloads: TempDir,
}

/// A square's name stands for its selector.
pub fn selector(target: &str) -> String {
    let is_square = target.get(1..).is_some_and(|rank| rank.parse::<u8>().is_ok());
    json!(if is_square { format!("[data-square={target}]") } else { target.to_owned() }).to_string()
}

#[track_caller]
fn poll<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) => assert!(start.elapsed() < PATIENCE, "{complaint}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Page {
    /// A browser that has yet to visit the page. On any screen but the desktop's, the pointer is a finger.
    pub fn blank(screen: Screen) -> Page {
        let downloads = TempDir::new().unwrap();
        let driver = Driver::start(downloads.path());
        driver.set_screen(screen.0, screen.1, screen != DESKTOP);
        Page { driver, site: Site::start(), pointer: if screen == DESKTOP { "mouse" } else { "touch" }, downloads }
    }

    /// Further parameters may follow the position. Without one, the board is empty.
    pub fn on(screen: Screen, position: &str) -> Page {
        let page = Page::blank(screen);
        page.visit(&if position.is_empty() { "?mode=setup".to_owned() } else { format!("?position={position}") });
        page
    }

    pub fn open(position: &str) -> Page {
        Page::on(DESKTOP, position)
    }

    pub fn visit(&self, address: &str) {
        self.go_to(&format!("{}{}", self.site.url(), address.replace(' ', "_")));
        self.settle();
    }

    pub fn go_to(&self, url: &str) {
        self.driver.run(self.driver.client.goto(url));
    }

    /// `back`, `forward` or `refresh`.
    pub fn browse(&self, command: &str) {
        self.driver.post(command, json!({}));
    }

    #[track_caller]
    pub fn script(&self, script: &str) -> Value {
        self.driver.run(self.driver.client.execute(script, Vec::new()))
    }

    /// Waits until an expression is true.
    #[track_caller]
    pub fn until(&self, condition: &str) {
        poll(|| (self.script(&format!("return Boolean({condition})")) == true).then_some(()).ok_or(condition.into()));
    }

    /// Waits until the board has followed all that was done to it, and fails if a script has thrown.
    #[track_caller]
    pub fn settle(&self) {
        self.until("document.body?.ariaBusy === 'false'");
        let watch = "if (!window.thrown) addEventListener('error', (event) => thrown.push(event.message));";
        assert_eq!(self.script(&format!("{watch} return window.thrown ??= []")), json!([]));
    }

    /// Waits for the search too.
    #[track_caller]
    pub fn rest(&self) {
        self.until("![...document.querySelectorAll('[aria-busy=true]')].some((it) => it.checkVisibility())");
    }

    /// The value or the text of the first such element that is not hidden.
    #[track_caller]
    pub fn text(&self, target: &str) -> Option<String> {
        let find = format!("[...document.querySelectorAll({})].find((it) => it.checkVisibility())", selector(target));
        let text = self.script(&format!("const it = {find}; return it && (it.value || it.innerText || '')"));
        text.as_str().map(str::to_owned)
    }

    #[track_caller]
    pub fn shows(&self, target: &str, part: &str) {
        poll(|| match self.text(target) {
            Some(text) if text.contains(part) => Ok(()),
            seen => Err(format!("{target} shows {seen:?}, not {part:?}")),
        });
    }

    #[track_caller]
    pub fn has(&self, target: &str) {
        self.shows(target, "");
    }

    #[track_caller]
    pub fn lacks(&self, target: &str) {
        self.settle();
        assert_eq!(self.text(target), None, "{target}");
    }

    #[track_caller]
    pub fn has_fen(&self, fen: &str) {
        self.has_in_fen(fen);
        self.settle();
        assert_eq!(self.fen(), fen);
    }

    #[track_caller]
    pub fn has_in_fen(&self, part: &str) {
        poll(|| Some(self.fen()).filter(|fen| !fen.contains(part)).map_or(Ok(()), Err));
    }

    /// Its box shows only in Set up, but always follows the board.
    pub fn fen(&self) -> String {
        self.script("return document.getElementById('fen')?.value").as_str().unwrap_or_default().to_owned()
    }

    /// Waits until the address has caught up with the board.
    #[track_caller]
    pub fn has_in_address(&self, part: &str) {
        self.until(&format!("location.search.includes({})", json!(part)));
    }

    /// Left, top, width and height, on the screen.
    #[track_caller]
    pub fn place(&self, target: &str) -> [f64; 4] {
        let find = format!("document.querySelector({}).getBoundingClientRect()", selector(target));
        serde_json::from_value(self.script(&format!("const it = {find}; return [it.x, it.y, it.width, it.height]")))
            .unwrap()
    }

    /// Whether all of it is on the screen, without scrolling.
    #[track_caller]
    pub fn is_in_view(&self, target: &str) -> bool {
        let [left, top, width, height] = self.place(target);
        let [right, bottom]: [f64; 2] =
            serde_json::from_value(self.script("return [innerWidth, innerHeight]")).unwrap();
        width > 0.0 && left.min(top) > -1.0 && left + width < right + 1.0 && top + height < bottom + 1.0
    }

    /// Presses the button, and reads the file that must come under this name.
    #[track_caller]
    pub fn download(&self, name: &str) -> String {
        self.download_by("#download", name)
    }

    #[track_caller]
    pub fn download_by(&self, button: &str, name: &str) -> String {
        self.click(button);
        let path = self.downloads.path().join(name);
        let read = || std::fs::read_to_string(&path).ok().filter(|file| file.ends_with('\n'));
        poll(|| read().ok_or(format!("{name} does not arrive")))
    }

    /// Chooses a file with this content in a file field.
    #[track_caller]
    pub fn upload(&self, field: &str, content: impl AsRef<[u8]>) {
        let path = self.downloads.path().join("mine.pgn");
        std::fs::write(&path, content).unwrap();
        let field = self.driver.run(self.driver.client.find(fantoccini::Locator::Css(field)));
        self.driver.run(field.send_keys(path.to_str().unwrap()));
    }

    /// Leaves a picture in `target/tmp`, for a person to look at.
    pub fn photograph(&self, name: &str) {
        self.rest();
        self.until("document.getAnimations().length === 0");
        let picture = self.driver.run(self.driver.client.screenshot());
        std::fs::write(format!("{}/{}-{name}.png", env!("CARGO_TARGET_TMPDIR"), self.site.name()), picture).unwrap();
    }
}
