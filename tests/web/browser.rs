//! Headless Chromium, driven through `chromedriver`. It can reach loopback and nothing else.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{until, until_true};
use crate::visitor::RUNTIME;

pub const SMALL_PHONE: Screen = Screen { width: 320, height: 568 };
pub const PROJECTOR: Screen = Screen { width: 1920, height: 1080 };
/// WebDriver's names for these keys.
pub const ENTER: &str = "\u{e007}";
pub const TAB: &str = "\u{e004}";
/// A toast is soon gone, and a busy machine could miss it.
const KEEP_MESSAGES: &str = "window.allMessages = '';
    new MutationObserver(() => (allMessages += document.getElementById('messages')?.textContent))
        .observe(document, { subtree: true, childList: true })";

#[derive(Clone, Copy)]
pub struct Screen {
    width: u32,
    height: u32,
}

pub struct Browser {
    driver: Child,
    session: String,
    client: reqwest::Client,
}

fn arguments() -> Vec<&'static str> {
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--accept-lang=en",
    ];
    // Chromium does not start as root with its sandbox.
    if rustix::process::geteuid().is_root() {
        arguments.push("--no-sandbox");
    }
    arguments
}

fn port_of(driver: &mut Child) -> u16 {
    let lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
    let port_in =
        |line: String| line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok();
    lines.map(Result::unwrap).find_map(port_in).expect("chromedriver did not start")
}

impl Browser {
    pub fn new(screen: Screen) -> Self {
        let mut command = Command::new("chromedriver");
        command.arg("--port=0").stdout(Stdio::piped());
        let mut driver = command.spawn().expect("chromedriver must be on the path");
        let session = format!("http://127.0.0.1:{}/session", port_of(&mut driver));
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut browser = Self { driver, session, client };

        let wanted =
            json!({"goog:chromeOptions": {"args": arguments()}, "goog:loggingPrefs": {"browser": "SEVERE"}});
        let session = browser.command("", json!({"capabilities": {"alwaysMatch": wanted}}));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        let metrics =
            json!({"width": screen.width, "height": screen.height, "deviceScaleFactor": 1, "mobile": false});
        browser.devtools("Emulation.setDeviceMetricsOverride", metrics);
        browser.run_in_each_document(KEEP_MESSAGES);
        browser
    }

    fn request(&self, method: Method, path: &str, parameters: Value) -> Result<Value, String> {
        let request =
            self.client.request(method, format!("{}{path}", self.session)).body(parameters.to_string());
        let exchange = async { request.send().await?.text().await };
        let answer = RUNTIME.block_on(exchange).map_err(|error| error.to_string())?;
        let value = serde_json::from_str::<Value>(&answer).unwrap()["value"].take();
        if value.get("error").is_some() { Err(value["message"].to_string()) } else { Ok(value) }
    }

    #[track_caller]
    fn command(&self, path: &str, parameters: Value) -> Value {
        self.request(Method::POST, path, parameters).unwrap()
    }

    fn devtools(&self, command: &str, parameters: Value) {
        self.command("/goog/cdp/execute", json!({"cmd": command, "params": parameters}));
    }

    pub fn run_in_each_document(&self, script: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    }

    /// Runs a function's body in the page, and waits for a promise that it returns.
    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        self.command("/execute/sync", json!({"script": script, "args": []}))
    }

    pub fn open(&self, url: &str) {
        self.command("/url", json!({"url": url}));
    }

    pub fn reload(&self) {
        self.command("/refresh", json!({}));
    }

    pub fn set_offline(&self, is_offline: bool) {
        let conditions = json!({"offline": is_offline, "latency": 0, "throughput": 0});
        self.command("/chromium/network_conditions", json!({"network_conditions": conditions}));
    }

    pub fn prefer(&self, feature: &str, value: &str) {
        self.devtools("Emulation.setEmulatedMedia", json!({"features": [{"name": feature, "value": value}]}));
    }

    /// Clicks with the pointer, as soon as there is a button with this label.
    #[track_caller]
    pub fn press(&self, label: &str) {
        self.click(&format!("//button[.='{label}' or @aria-label='{label}' or span[.='{label}']]"));
    }

    #[track_caller]
    pub fn fill(&self, field: &str, text: &str) {
        self.click(&format!("//*[@name='{field}']"));
        self.type_keys(text);
    }

    #[track_caller]
    fn click(&self, xpath: &str) {
        until(xpath, || {
            let found =
                self.request(Method::POST, "/element", json!({"using": "xpath", "value": xpath})).ok()?;
            let id = found.as_object()?.values().next()?.as_str()?;
            self.request(Method::POST, &format!("/element/{id}/click"), json!({})).ok()
        });
    }

    pub fn type_keys(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": strokes.collect::<Vec<Value>>()});
        self.command("/actions", json!({"actions": [keyboard]}));
    }

    /// This includes what is said to a screen reader.
    pub fn text(&self) -> String {
        self.run("return document.body.innerText").as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn sees(&self, wanted: &str) -> String {
        until(wanted, || Some(self.text()).filter(|text| text.contains(wanted)))
    }

    /// Waits until a toast or an alert has said this, since the page was loaded.
    #[track_caller]
    pub fn is_told(&self, wanted: &str) {
        until_true(wanted, || self.run("return allMessages").as_str().unwrap().contains(wanted));
    }

    #[track_caller]
    pub fn assert_nothing_scrolls(&self) {
        self.settle();
        let scrolls = "return [document.documentElement, document.querySelector('main')]
            .some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)";
        assert_eq!(self.run(scrolls), false, "{}", self.text());
    }

    /// Runs axe-core in the light theme and in the dark.
    #[track_caller]
    pub fn assert_accessible(&self) {
        let path =
            std::env::var("HANGMAN_TEST_AXE").expect("HANGMAN_TEST_AXE must name axe-core's axe.min.js");
        self.run(&std::fs::read_to_string(path).unwrap());
        for theme in ["dark", "light"] {
            self.prefer("prefers-color-scheme", theme);
            self.settle();
            let violations = self.run(
                "return axe.run().then(({ violations }) =>
                    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html + node.failureSummary)]))",
            );
            assert_eq!(violations, json!([]), "{theme}: {}", self.text());
        }
    }

    /// Takes all that moves to its end.
    fn settle(&self) {
        self.run(
            "return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
                .then(() => document.getAnimations().forEach((animation) => animation.finish()))",
        );
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let log = self.request(Method::POST, "/se/log", json!({"type": "browser"}));
        if std::thread::panicking() {
            let text = self.request(
                Method::POST,
                "/execute/sync",
                json!({"script": "return document.body.innerText", "args": []}),
            );
            eprintln!("the page: {text:?}\nits log: {log:?}");
        }
        self.request(Method::DELETE, "", json!({})).ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
        if !std::thread::panicking() {
            // A failed request is no fault, but an error of the script or a breach of the policy is.
            let log = log.unwrap();
            let faults: Vec<&Value> =
                log.as_array().unwrap().iter().filter(|entry| entry["source"] != "network").collect();
            assert!(faults.is_empty(), "{faults:?}");
        }
    }
}
