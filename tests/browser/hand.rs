//! What a person does to the page, as the browser's own input. Each act waits until the board has followed it.

use fantoccini::key::Key;
use serde_json::{Value, json};

use crate::page::{Page, selector};

fn button(kind: &str, button: u8) -> Value {
    json!({ "type": kind, "button": button })
}

fn move_to(x: f64, y: f64) -> Value {
    json!({ "type": "pointerMove", "duration": 0, "x": x as i32, "y": y as i32 })
}

impl Page {
    #[track_caller]
    fn point(&self, actions: &[Value]) {
        let parameters = json!({ "pointerType": self.pointer });
        let source = json!({ "type": "pointer", "id": self.pointer, "parameters": parameters, "actions": actions });
        self.driver.post("actions", json!({ "actions": [source] }));
    }

    /// Scrolls only if that is needed to reach it.
    #[track_caller]
    fn centre(&self, target: &str) -> (f64, f64) {
        self.has(target);
        let find = format!("document.querySelector({})", selector(target));
        self.script(&format!("{find}.scrollIntoView({{ block: 'nearest', inline: 'nearest' }})"));
        // A finger lands on what has been painted.
        self.script("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(0))))");
        let [left, top, width, height] = self.place(target);
        (left + width / 2.0, top + height / 2.0)
    }

    #[track_caller]
    fn reach(&self, target: &str) -> Value {
        let (x, y) = self.centre(target);
        move_to(x, y)
    }

    #[track_caller]
    pub fn click_at(&self, (x, y): (f64, f64)) {
        self.point(&[move_to(x, y), button("pointerDown", 0), button("pointerUp", 0)]);
        self.settle();
    }

    /// A finger's click comes a little after the finger has left, so this waits for it.
    #[track_caller]
    pub fn click(&self, target: &str) {
        let place = self.centre(target);
        let note = format!(
            "(event) => (window.hit = Boolean(event.target.closest({})) || event.target.outerHTML)",
            selector(target)
        );
        self.script(&format!("window.hit = null; addEventListener('click', {note}, {{ capture: true, once: true }})"));
        self.click_at(place);
        self.until("window.hit !== null");
        assert_eq!(self.script("return window.hit"), true, "something covers {target}");
        self.settle();
    }

    /// The page has time to change between the two clicks.
    #[track_caller]
    pub fn double_click(&self, target: &str) {
        let (down, up) = (button("pointerDown", 0), button("pointerUp", 0));
        let pause = json!({ "type": "pause", "duration": 120 });
        self.point(&[self.reach(target), down.clone(), up.clone(), pause, down, up]);
        self.settle();
    }

    #[track_caller]
    pub fn right_click(&self, target: &str) {
        self.point(&[self.reach(target), button("pointerDown", 2), button("pointerUp", 2)]);
        self.settle();
    }

    #[track_caller]
    fn carrying(&self, way: &[&str]) -> Vec<Value> {
        let mut actions: Vec<_> = way.iter().map(|target| self.reach(target)).collect();
        actions.insert(1, button("pointerDown", 0));
        actions
    }

    #[track_caller]
    pub fn drag(&self, way: &[&str]) {
        self.point(&[self.carrying(way), vec![button("pointerUp", 0)]].concat());
        self.settle();
    }

    /// Drags, and keeps the button down until [`Page::let_go`].
    #[track_caller]
    pub fn carry(&self, way: &[&str]) {
        self.point(&self.carrying(way));
    }

    #[track_caller]
    pub fn let_go(&self) {
        self.point(&[button("pointerUp", 0)]);
        self.settle();
    }

    /// Drags moves such as `e2e4 e7e5`.
    #[track_caller]
    pub fn play(&self, moves: &str) {
        for step in moves.split(' ') {
            self.drag(&[&step[..2], &step[2..]]);
        }
    }

    /// Types at whatever has the focus. Control and Shift stay down to the end.
    #[track_caller]
    pub fn keys(&self, keys: &str) {
        let is_modifier = |key: &char| Key::Control.contains(*key) || Key::Shift.contains(*key);
        let action = |kind, key: char| json!({ "type": kind, "value": key });
        let mut actions = Vec::new();
        for key in keys.chars() {
            actions.push(action("keyDown", key));
            actions.extend((!is_modifier(&key)).then(|| action("keyUp", key)));
        }
        actions.extend(keys.chars().filter(is_modifier).map(|key| action("keyUp", key)));
        self.driver.post("actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }));
        self.settle();
    }

    #[track_caller]
    pub fn tab_to(&self, target: &str) {
        let has_focus = format!("return document.activeElement.matches({})", selector(target));
        let (forwards, backwards) = (Key::Tab.to_string(), format!("{}{}", Key::Shift, Key::Tab));
        // Past either end of the page lie the browser's own controls.
        let is_behind = format!(
            "return (document.activeElement.compareDocumentPosition(document.querySelector({})) & 2) > 0",
            selector(target)
        );
        let key = if self.script(&is_behind) == true { backwards } else { forwards };
        for _ in 0..50 {
            if self.script(&has_focus) == true {
                return;
            }
            self.keys(&key);
        }
        panic!("Tab does not reach {target}");
    }

    /// Replaces what a box holds, and presses Enter.
    #[track_caller]
    pub fn fill(&self, target: &str, text: &str) {
        self.click(target);
        self.keys(&format!("{}a", Key::Control));
        self.keys(&format!("{text}{}", Key::Enter));
    }

    #[track_caller]
    pub fn enter(&self, line: &str) {
        self.fill("#typed", line);
    }

    /// Through the clipboard, at whatever has the focus.
    #[track_caller]
    pub fn paste(&self, text: &str) {
        let copy = format!("event.clipboardData.setData('text/plain', {}); event.preventDefault();", json!(text));
        self.script(&format!("addEventListener('copy', (event) => {{ {copy} }}, {{ once: true }})"));
        self.keys(&format!("{}c", Key::Control));
        self.keys(&format!("{}v", Key::Control));
    }
}
