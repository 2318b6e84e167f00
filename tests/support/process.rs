//! The bot as a process.

use std::io::Read;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::api::{Api, TOKEN};
use super::{until, until_true};

pub const SECRET: &str = "s3cret";

pub struct Bot {
    api: Arc<Api>,
    pub folder: tempfile::TempDir,
    settings: Vec<(&'static str, String)>,
    /// The binary is run through this command, if there is one.
    wrapper: &'static [&'static str],
    child: Option<Child>,
    log: Arc<Mutex<Vec<u8>>>,
    pub address: String,
    client: reqwest::Client,
}

impl Bot {
    /// The bot is not started yet.
    pub fn new(api: &Arc<Api>) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let settings = [
            ("TELOXIDE_TOKEN", TOKEN),
            ("TELOXIDE_API_URL", &api.url),
            ("HANGMAN_PACING", "off"),
            ("RUST_LOG", "trace"),
        ];
        Self {
            api: api.clone(),
            folder: tempfile::tempdir().unwrap(),
            settings: settings.map(|(name, value)| (name, value.to_owned())).into(),
            wrapper: &[],
            child: None,
            log: Arc::default(),
            address,
            // A kept connection would not outlive a restart.
            client: reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap(),
        }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.settings.push((name, value.to_owned()));
        self
    }

    pub fn under(mut self, wrapper: &'static [&'static str]) -> Self {
        self.wrapper = wrapper;
        self
    }

    pub fn listening(self) -> Self {
        let address = self.address.clone();
        self.with("HANGMAN_LISTEN", &address)
    }

    pub fn with_webhook(self) -> Self {
        self.listening()
            .with("HANGMAN_WEBHOOK_URL", "https://example.org/hook")
            .with("HANGMAN_WEBHOOK_SECRET", SECRET)
    }

    pub fn started(mut self) -> Self {
        self.start();
        self
    }

    fn command(&self) -> Command {
        let words = [self.wrapper, &[env!("CARGO_BIN_EXE_hangman")]].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]);
        command.env_clear().envs(self.settings.clone()).current_dir(&self.folder);
        command
    }

    /// Runs another command with the bot's settings, to its end: success, output and errors.
    pub fn run(&self, args: &[&str]) -> (bool, String, String) {
        let output = self.command().args(args).output().unwrap();
        (
            output.status.success(),
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    pub fn start(&mut self) {
        let api = self.api.clone();
        let starts = || api.requests("deletewebhook").len() + api.requests("setwebhook").len();
        let before = starts();
        let mut child = self.command().arg("bot").stderr(Stdio::piped()).spawn().unwrap();
        // The log goes through a pipe, so that it still works when a test fills the disk.
        let mut errors = child.stderr.take().unwrap();
        let log = self.log.clone();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(read @ 1..) = errors.read(&mut buffer) {
                log.lock().unwrap().extend(&buffer[..read]);
            }
        });
        self.child = Some(child);
        until_true("the bot starts", || starts() > before);
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(self.child.as_ref().unwrap())
    }

    /// Returns the exit status, unless the signal killed it.
    pub fn stop(&mut self, signal: Signal) -> Option<i32> {
        kill_process(self.pid(), signal).unwrap();
        self.exit_status()
    }

    pub fn exit_status(&mut self) -> Option<i32> {
        until("the bot exits", || self.child.as_mut().unwrap().try_wait().unwrap()).code()
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("hangman.db")
    }

    /// Waits until a timer is set in the SQLite store, and makes all of them due.
    pub fn hasten_timers(&self) {
        let store = rusqlite::Connection::open(self.database()).unwrap();
        until_true("a timer is set", || store.execute("UPDATE timers SET due = 0", []).unwrap() > 0);
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.log.lock().unwrap()).into_owned()
    }

    #[track_caller]
    pub fn logs(&self, wanted: &str) {
        until_true(wanted, || self.log().contains(wanted));
    }

    /// Returns the status and the body. The status is 0 if there was no answer.
    fn http(&self, request: impl FnOnce(reqwest::Client) -> reqwest::RequestBuilder) -> (u16, String) {
        let exchange = async {
            let answer = request(self.client.clone()).send().await?;
            reqwest::Result::Ok((answer.status().as_u16(), answer.text().await?))
        };
        self.api.runtime.block_on(exchange).unwrap_or_default()
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        self.http(|client| client.get(format!("http://{}{path}", self.address)))
    }

    pub fn post(&self, secret: &str, body: impl ToString) -> u16 {
        self.answer_to(secret, body).0
    }

    pub fn answer_to(&self, secret: &str, body: impl ToString) -> (u16, String) {
        let url = format!("http://{}/hook", self.address);
        let (status, answer) = self.http(|client| {
            client.post(url).header("x-telegram-bot-api-secret-token", secret).body(body.to_string())
        });
        // The webhook's answer may carry a call, which is held to the same limits as any other.
        if let Ok(call) = serde_json::from_str::<Value>(&answer) {
            let method = call["method"].as_str().unwrap().to_lowercase();
            self.api.world().check_limits(&method, &call).ok();
        }
        (status, answer)
    }

    /// Retries, as Telegram does.
    pub fn deliver(&self, update: &Value) {
        until_true("the webhook takes an update", || self.post(SECRET, update) == 200);
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            child.kill().ok();
            child.wait().ok();
        }
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("the bot's log:\n{log}");
        } else {
            assert!([TOKEN, "spoon", "panicked"].iter().all(|secret| !log.contains(secret)), "{log}");
            let breaches = self.api.world().breaches.clone();
            assert!(breaches.is_empty(), "{breaches:#?}");
        }
    }
}
