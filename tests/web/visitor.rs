//! Someone who uses the page by plain requests, as its script would.

// The tests and the benchmark each use their own part of this.
#![allow(dead_code)]

use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, channel};

use hmac::{Hmac, KeyInit, Mac};
use regex::Regex;
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::runtime::Runtime;
use url::form_urlencoded::Serializer;

use crate::support::api::TOKEN;

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
static BUTTON: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<button([^>]*)>(.*?)</button>").unwrap());
static DECORATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)<svg.*?</svg>|<span [^>]*aria-hidden="true">.*?</span>|<[^>]*>"#).unwrap()
});

pub struct Visitor {
    address: String,
    pub authorization: String,
    pub place: String,
    /// The last screen that was sent.
    pub screen: String,
    /// Everything that was ever sent.
    pub received: String,
    client: reqwest::Client,
}

pub struct Answer {
    pub status: u16,
    pub body: String,
}

impl Answer {
    pub fn field(&self, name: &str) -> Option<String> {
        let update: Value = serde_json::from_str(&self.body).ok()?;
        update[name].as_str().map(str::to_owned)
    }

    pub fn toast(&self) -> String {
        self.field("toast").unwrap_or_default()
    }
}

fn hmac(key: &[u8], message: &str) -> Vec<u8> {
    let mut mac = Hmac::<Sha256>::new_from_slice(key).unwrap();
    mac.update(message.as_bytes());
    mac.finalize().into_bytes().to_vec()
}

/// What Telegram would give the Mini App of the bot that has this token.
pub fn init_data(token: &str, person: i64, seconds_ago: i64) -> String {
    let date = (jiff::Timestamp::now().as_second() - seconds_ago).to_string();
    let user = json!({"id": person, "first_name": "Ann", "language_code": "en"}).to_string();
    let signature = hmac(&hmac(b"WebAppData", token), &format!("auth_date={date}\nuser={user}"));
    let hash: String = signature.iter().map(|byte| format!("{byte:02x}")).collect();
    Serializer::new(String::new())
        .extend_pairs([("auth_date", date), ("user", user), ("hash", hash)])
        .finish()
}

fn text_of(html: &str) -> String {
    html_escape::decode_html_entities(&DECORATION.replace_all(html, "")).into_owned()
}

fn attribute(attributes: &str, name: &str) -> Option<String> {
    let (_, rest) = attributes.split_once(&format!(" {name}=\""))?;
    Some(html_escape::decode_html_entities(rest.split('"').next()?).into_owned())
}

impl Visitor {
    pub fn new(address: &str, authorization: &str) -> Self {
        static CLIENT: LazyLock<reqwest::Client> =
            // A kept connection would not outlive a restart.
            LazyLock::new(|| {
                reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap()
            });
        Self {
            address: address.to_owned(),
            authorization: authorization.to_owned(),
            place: String::new(),
            screen: String::new(),
            received: String::new(),
            client: CLIENT.clone(),
        }
    }

    pub fn from_telegram(address: &str, person: i64) -> Self {
        Self::new(address, &format!("tma {}", init_data(TOKEN, person, 0)))
    }

    #[track_caller]
    pub fn guest(address: &str, code: &str, nickname: &str) -> Self {
        let mut guest = Self::new(address, "");
        let answer = guest.join(code, nickname);
        assert!(answer.field("pass").is_some(), "{}", answer.body);
        guest
    }

    pub fn join(&mut self, code: &str, nickname: &str) -> Answer {
        self.post("join", json!({"code": code, "nickname": nickname}))
    }

    pub fn post(&mut self, route: &str, content: Value) -> Answer {
        self.send(route, &rand::random::<u64>().to_string(), content.to_string().into())
    }

    /// Requests with the same `name` are tries of one move.
    pub fn send(&mut self, route: &str, name: &str, body: Vec<u8>) -> Answer {
        self.try_send(route, name, body).unwrap()
    }

    /// The same, for a server that may be gone before it has answered.
    pub fn try_send(&mut self, route: &str, name: &str, body: Vec<u8>) -> reqwest::Result<Answer> {
        let request = self.request(reqwest::Method::POST, route).header("x-move", name).body(body);
        let answer = RUNTIME.block_on(async {
            let response = request.send().await?;
            reqwest::Result::Ok(Answer { status: response.status().as_u16(), body: response.text().await? })
        })?;
        self.received += &answer.body;
        if let Some(screen) = answer.field("screen") {
            self.screen = screen;
        }
        if let Some(place) = answer.field("place") {
            self.place = place;
        }
        if let Some(pass) = answer.field("pass") {
            self.authorization = format!("Guest {pass}");
        }
        Ok(answer)
    }

    fn request(&self, method: reqwest::Method, route: &str) -> reqwest::RequestBuilder {
        let request = self.client.request(method, format!("http://{}/app/{route}", self.address));
        request.header("authorization", &self.authorization).header("x-place", &self.place)
    }

    pub fn open(&mut self) -> Answer {
        self.post("open", json!({}))
    }

    /// Returns the text of what is seen.
    pub fn look(&mut self) -> String {
        self.post("look", json!({}));
        self.text()
    }

    pub fn write(&mut self, text: &str) -> Answer {
        self.post("move", json!({"text": text}))
    }

    pub fn tap(&mut self, data: &str) -> Answer {
        self.post("move", json!({"key": data}))
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> Answer {
        self.tap(&self.key(label))
    }

    #[track_caller]
    pub fn key(&self, label: &str) -> String {
        self.of_button(label, "data-key")
    }

    /// An attribute of the button that has this label.
    #[track_caller]
    pub fn of_button(&self, label: &str, name: &str) -> String {
        let found = BUTTON.captures_iter(&self.screen).find(|button| {
            text_of(&button[2]) == label || attribute(&button[1], "aria-label").as_deref() == Some(label)
        });
        let Some(button) = found else { panic!("no button {label} in {}", self.text()) };
        attribute(&button[1], name).unwrap()
    }

    #[track_caller]
    pub fn guess(&mut self, letters: &str) {
        for letter in letters.to_uppercase().chars() {
            self.press(&letter.to_string());
        }
    }

    pub fn text(&self) -> String {
        text_of(&self.screen)
    }

    /// The stamps that are pushed from now on. The stream closes with the first one after this is dropped.
    pub fn watch(&self) -> Receiver<String> {
        let (stamps, received) = channel();
        let mut response =
            RUNTIME.block_on(async { self.request(reqwest::Method::GET, "changes").send().await }).unwrap();
        assert_eq!(response.status(), 200);
        RUNTIME.spawn(async move {
            while let Ok(Some(chunk)) = response.chunk().await {
                for stamp in
                    String::from_utf8_lossy(&chunk).lines().filter_map(|line| line.strip_prefix("data: "))
                {
                    if stamps.send(stamp.to_owned()).is_err() {
                        return;
                    }
                }
            }
        });
        received
    }
}
