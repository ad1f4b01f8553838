//! Headless Chromium or Firefox, controlled through WebDriver.

use rocks_tests::wait_until;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const CHROMIUM_FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run \
    --disable-sync --disable-background-networking --disable-component-update --mute-audio";

/// WebDriver's code points for the keys that have no character.
pub const BACKSPACE: &str = "\u{e003}";
pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e006}";
pub const ESCAPE: &str = "\u{e00c}";
pub const LEFT: &str = "\u{e012}";
pub const UP: &str = "\u{e013}";
pub const RIGHT: &str = "\u{e014}";
pub const DOWN: &str = "\u{e015}";

#[derive(Clone, Copy, PartialEq)]
pub enum BrowserKind {
    Chromium,
    Firefox,
}

pub struct Browser {
    kind: BrowserKind,
    driver: Child,
    session_url: String,
    profile: TempDir,
}

impl Browser {
    pub fn start(kind: BrowserKind) -> Browser {
        let (name, port_prefix) = match kind {
            BrowserKind::Chromium => ("chromedriver", "successfully on port "),
            BrowserKind::Firefox => ("geckodriver", "Listening on 127.0.0.1:"),
        };
        let profile = tempfile::tempdir().unwrap();
        let mut command =
            Command::new(std::env::var_os(name.to_uppercase()).unwrap_or(name.into()));
        command.arg("--port=0").env("TMPDIR", profile.path());
        if kind == BrowserKind::Firefox {
            command.arg("--websocket-port=0").stderr(Stdio::null());
        }
        let driver = command.stdout(Stdio::piped()).spawn();
        let mut driver = driver.unwrap_or_else(|error| panic!("cannot start {name}: {error}"));
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines();
        let port =
            lines.find_map(|line| Some(line.ok()?.split_once(port_prefix)?.1.replace('.', "")));
        // The driver would block on a full pipe.
        std::thread::spawn(move || lines.count());
        let mut browser = Browser {
            kind,
            driver,
            session_url: format!(
                "http://127.0.0.1:{}/session",
                port.expect("a port is printed")
            ),
            profile,
        };
        let capabilities = json!({ "alwaysMatch": browser.get_capabilities() });
        let session = browser.post_command("", json!({ "capabilities": capabilities }));
        browser.session_url += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.post_command("/timeouts", json!({ "script": 180_000 }));
        browser.resize_window(1400, 1000);
        // Discard the logs of the browser's own start page.
        browser.open_url("about:blank");
        browser.take_log("performance");
        browser.take_log("browser");
        browser
    }

    fn get_capabilities(&self) -> Value {
        if self.kind == BrowserKind::Firefox {
            // Without DNS, Firefox's background services connect to nothing.
            let preferences = json!({
                "network.dns.disabled": true,
                "network.captive-portal-service.enabled": false,
                "network.connectivity-service.enabled": false,
                "dom.events.testing.asyncClipboard": true,
                "media.volume_scale": "0.0",
            });
            return json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": preferences } });
        }
        let mut flags = Vec::from_iter(CHROMIUM_FLAGS.split(' ').map(String::from));
        flags.push(format!("--user-data-dir={}", self.profile.path().display()));
        let is_root = self.profile.path().metadata().unwrap().uid() == 0;
        flags.extend(is_root.then(|| "--no-sandbox".to_string()));
        json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "ALL", "performance": "ALL" },
        })
    }

    #[track_caller]
    fn post_command(&self, path: &str, body: Value) -> Value {
        let request = minreq::post(format!("{}{path}", self.session_url));
        let request = request.with_header("Content-Type", "application/json");
        let response = request.with_body(body.to_string()).send().unwrap();
        let mut json: Value = serde_json::from_slice(response.as_bytes()).unwrap();
        let error = &json["value"]["message"];
        assert_eq!(response.status_code, 200, "{body:.300}: {error}");
        json["value"].take()
    }

    pub fn open_url(&self, url: &str) {
        self.post_command("/url", json!({ "url": url }));
    }

    pub fn resize_window(&self, width: u32, height: u32) {
        self.post_command("/window/rect", json!({ "width": width, "height": height }));
    }

    /// Sends a command of the DevTools protocol, which only Chromium has.
    pub fn call_devtools(&self, command: &str, parameters: Value) -> Value {
        let body = json!({ "cmd": command, "params": parameters });
        self.post_command("/goog/cdp/execute", body)
    }

    /// Emulates a touch screen of this size in CSS pixels.
    pub fn emulate_phone(&self, width: u32, height: u32) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 2, "mobile": true });
        self.call_devtools("Emulation.setDeviceMetricsOverride", metrics);
        let touch = json!({ "enabled": true });
        self.call_devtools("Emulation.setTouchEmulationEnabled", touch);
    }

    /// `media` is `screen` or `print`, and `color_scheme` is `light` or `dark`.
    pub fn emulate_media(&self, media: &str, color_scheme: &str) {
        let features = json!([{ "name": "prefers-color-scheme", "value": color_scheme }]);
        let parameters = json!({ "media": media, "features": features });
        self.call_devtools("Emulation.setEmulatedMedia", parameters);
    }

    /// `expression` may use `await`, `$` to select one element and `$$` to select all.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
             const $$ = (selector) => [...document.querySelectorAll(selector)];
             return (async () => ({expression}))();"
        );
        self.post_command("/execute/sync", json!({ "script": script, "args": [] }))
    }

    #[track_caller]
    pub fn get_text(&self, selector: &str) -> String {
        let text = self.evaluate(&format!("$({selector:?})?.textContent ?? ''"));
        text.as_str().unwrap().to_string()
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        let is_true = || self.evaluate(&format!("Boolean({condition})")) == true;
        assert!(wait_until(is_true), "timed out waiting for {condition}");
    }

    /// Whether the element is wholly in the viewport, with no other element over its top edge.
    #[track_caller]
    pub fn is_on_screen(&self, selector: &str) -> bool {
        self.evaluate(&format!(
            "((element, {{ top, bottom, left, right }} = element.getBoundingClientRect()) =>
                top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth &&
                element.contains(document.elementFromPoint((left + right) / 2, top + 2))
            )($({selector:?}))"
        )) == true
    }

    #[track_caller]
    pub fn click_element(&self, selector: &str) {
        self.drag_pointer(selector, &[(0, 0)], "mouse");
    }

    /// Drags a `mouse` or a `touch` pointer through `points`, relative to the element's centre.
    #[track_caller]
    pub fn drag_pointer(&self, selector: &str, points: &[(i32, i32)], pointer_type: &str) {
        let origin = self.evaluate(&format!(
            "($({selector:?}).scrollIntoView({{ block: 'center' }}), $({selector:?}))"
        ));
        let moves = points.iter().map(|(x, y)| {
            json!({ "type": "pointerMove", "origin": origin, "x": x, "y": y, "duration": 0 })
        });
        let mut actions: Vec<Value> = moves.collect();
        actions.insert(1, json!({ "type": "pointerDown", "button": 0 }));
        actions.push(json!({ "type": "pointerUp", "button": 0 }));
        self.perform_actions(json!({
            "type": "pointer",
            "id": pointer_type,
            "parameters": { "pointerType": pointer_type },
            "actions": actions,
        }));
    }

    /// Presses and releases one key for each character, in the element that has the focus.
    pub fn press_keys(&self, keys: &str) {
        let create_actions =
            |key: char| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let actions = Vec::from_iter(keys.chars().flat_map(create_actions));
        self.perform_actions(json!({ "type": "key", "id": "keys", "actions": actions }));
    }

    /// Replaces the text of an input or a text area by typing.
    pub fn fill_field(&self, selector: &str, text: &str) {
        self.click_element(selector);
        self.evaluate(&format!("$({selector:?}).select()"));
        self.press_keys(&text.replace('\n', ENTER));
    }

    pub fn read_clipboard(&self) -> Value {
        if self.kind == BrowserKind::Chromium {
            let permissions = json!({ "permissions": ["clipboardReadWrite"] });
            self.call_devtools("Browser.grantPermissions", permissions);
        }
        self.evaluate("await navigator.clipboard.readText()")
    }

    fn perform_actions(&self, source: Value) {
        self.post_command("/actions", json!({ "actions": [source] }));
    }

    /// geckodriver has no logs.
    fn take_log(&self, log_type: &str) -> Vec<String> {
        if self.kind == BrowserKind::Firefox {
            return Vec::new();
        }
        let entries = self.post_command("/se/log", json!({ "type": log_type }));
        let messages = entries.as_array().unwrap().iter().map(|it| &it["message"]);
        messages.map(|it| it.as_str().unwrap().into()).collect()
    }

    /// The names of the games that the current page has requested. In Chromium it also asserts that
    /// since the last call, every request was below `book_url` and the console stayed empty.
    #[track_caller]
    pub fn list_requested_games(&self, book_url: &str) -> Vec<String> {
        let page_url = self.evaluate("location.href");
        assert_eq!(self.take_log("browser"), [""; 0], "at {page_url}");
        for entry in self.take_log("performance") {
            let event = &serde_json::from_str::<Value>(&entry).unwrap()["message"];
            if event["method"] == "Network.requestWillBeSent" {
                let url = event["params"]["request"]["url"].as_str().unwrap();
                let is_local = url.starts_with(book_url) || url.starts_with("data:");
                assert!(is_local, "{url} is outside {book_url}");
            }
        }
        let names =
            "$$('script[src]').flatMap((it) => /\\/play\\/(.*)\\.js$/.exec(it.src)?.[1] ?? [])";
        serde_json::from_value(self.evaluate(names)).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = minreq::delete(&self.session_url).send();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
